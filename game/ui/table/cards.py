"""The cards on the felt, at rest and on the move."""

import math

import pygame

from game.rules import events as ev
from game.ui.art import cards as art
from game.ui.art.cards import BACK
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import between, ease_in_out, ease_out, mix, part, shudder, there_and_back
from game.ui.table.fan import Pose, draw_card
from game.ui.table.layout import DEALER, Seat, TableLayout, seats
from game.ui.table.playback import Moment

_TOUCHES_DOWN = 0.92  # of the way; the card slides the rest, flat and sharp
_DEALER_PAUSE = 0.3  # of each of the dealer's draws: time to read the last total


def draw_moving(canvas: Canvas, name: str, drawn_at: Pose, pose: Pose, turned: float = 1) -> None:
    """The picture for `drawn_at`, moved to `pose`. From 0 to 1, `turned` flips it from back to face."""
    if turned < 0.5:
        picture = canvas.picture(art.card, BACK, drawn_at.width, 0)
        angle = pose.angle
    else:
        level = drawn_at.in_flight.angle
        picture = canvas.picture(art.card, name, drawn_at.width, level)
        angle = pose.angle - level
    canvas.put(_squeezed(picture, turned), pose.at, 1, pose.width / drawn_at.width, angle)


def glide(start: Pose, end: Pose, t: float, arc: float = 0) -> Pose:
    return Pose(
        *between(start.at, end.at, t, arc), mix(start.width, end.width, t), mix(start.angle, end.angle, t)
    )


def travel(canvas: Canvas, name: str, start: Pose, end: Pose, t: float, turned: float = 1) -> None:
    """A card on its way to rest. With reduced motion it fades in where it will lie."""
    x, y = between(start.at, end.at, t, arc=-14)
    airborne = t / _TOUCHES_DOWN
    if canvas.reduced_motion:
        draw_card(canvas, name, end, t)
    elif airborne >= 1:
        draw_card(canvas, name, end._replace(x=x, y=y))
    elif t > 0:
        _, _, width, angle = glide(start, end, airborne)
        draw_moving(
            canvas, name, end, Pose(x, y, width * (1 + 0.1 * there_and_back(airborne)), angle), turned
        )


def draw_cards(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    event, t = moment.event, moment.t
    if isinstance(event, ev.Cleared):
        _sweep(canvas, layout, moment)
        return
    if isinstance(event, ev.DealerDrew) and not moment.before.hole_down and moment.before.dealer:
        t = part(t, _DEALER_PAUSE, 1)
    arriving, earlier = None, seats(layout, moment.before)
    for seat, resting in seats(layout, moment.after).items():
        for place, (name, pose) in enumerate(resting.cards):
            came_from = _earlier_pose(earlier, event, seat, place)
            if came_from is None:
                arriving = name, pose
            elif (seat, place) == (DEALER, 1) and isinstance(event, ev.Peeked | ev.HoleTurned):
                _hole_card(canvas, moment, name, pose)
            elif isinstance(event, ev.Busted) and seat == event.hand and not canvas.reduced_motion:
                draw_card(canvas, name, pose._replace(x=pose.x + 9 * shudder(t)))
            else:
                _shift(canvas, name, came_from, pose, ease_in_out(t))
    if arriving:
        name, pose = arriving
        travel(
            canvas, name, layout.mouth, pose, 1 - (1 - t) ** 2.4, 1 if name == BACK else part(t, 0.18, 0.64)
        )


def _earlier_pose(earlier: dict[int, Seat], event: ev.Event | None, seat: int, place: int) -> Pose | None:
    if isinstance(event, ev.Split) and seat > event.hand:
        seat, place = seat - 1, 1 if seat == event.hand + 1 else place
    cards = earlier[seat].cards
    return cards[place][1] if place < len(cards) else None


def _shift(canvas: Canvas, name: str, start: Pose, end: Pose, t: float) -> None:
    """Making room. The card swaps pictures half-way, so a full hand is not redrawn every frame."""
    if start == end or canvas.reduced_motion:
        draw_card(canvas, name, end)
    else:
        drawn = start if t < 0.5 else end
        x, y = between(start.at, end.at, t)
        draw_card(canvas, name, drawn._replace(x=x, y=y))


def _hole_card(canvas: Canvas, moment: Moment, name: str, pose: Pose) -> None:
    if isinstance(moment.event, ev.Peeked):
        lift = round(12 * ease_out(min(part(moment.t, 0.08, 0.42), 1 - part(moment.t, 0.66, 0.95)))) / 12
        if lift:
            back = canvas.picture(art.card, BACK, pose.width, pose.angle)
            canvas.put(canvas.picture(art.peeked, back, pose.width, pose.angle, lift), pose.at)
        else:
            draw_card(canvas, BACK, pose)
    elif canvas.reduced_motion:
        draw_card(canvas, BACK, pose)
        draw_card(canvas, name, pose, moment.t)
    else:
        t = ease_in_out(part(moment.t, 0, 0.9))
        lift = there_and_back(t)
        _flip(canvas, BACK if t < 0.5 else name, pose, (pose.x + 20 * lift, pose.y), t, 1 + 0.1 * lift)


def _flip(canvas: Canvas, name: str, pose: Pose, at: Point, t: float, zoom: float = 1) -> None:
    """A resting picture turning over, edge on at the half-way point. Scaling is far cheaper than rotating."""
    picture = canvas.picture(art.card, name, pose.width, pose.angle)
    canvas.put(_squeezed(picture, t, zoom), at)


def _squeezed(picture: pygame.Surface, turned: float, zoom: float = 1) -> pygame.Surface:
    if not 0 < turned < 1:
        return picture
    return pygame.transform.smoothscale_by(picture, (zoom * max(0.04, abs(math.cos(math.pi * turned))), zoom))


def _sweep(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    """Each hand closes up, then goes to the tray as one packet, turning face down."""
    pile = layout.pile_top(sum(moment.after.discards))
    closing, leaving = ease_in_out(part(moment.t, 0, 0.3)), ease_in_out(part(moment.t, 0.3, 1))
    for seat in seats(layout, moment.before).values():
        first = seat.cards[0][1]
        if canvas.reduced_motion:
            for name, pose in seat.cards:
                draw_card(canvas, name, pose, 1 - moment.t)
        elif closing < 1:
            for name, pose in seat.cards:
                x, y = between(pose.at, first.at, closing)
                draw_card(canvas, name, pose._replace(x=x, y=y))
        else:
            turned = part(moment.t, 0.3, 0.7)
            name, pose = seat.cards[-1] if turned < 0.5 else (BACK, pile)
            _flip(canvas, name, pose, between(first.at, pile.at, leaving), turned)
