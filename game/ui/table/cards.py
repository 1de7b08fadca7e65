"""The cards on the felt, at rest and on the move."""

import math

from game.rules import events as ev
from game.rules.payouts import Outcome
from game.rules.view import HandAt, Phase, View
from game.ui import theme
from game.ui.art import cards as art
from game.ui.art import results
from game.ui.art.cards import BACK
from game.ui.canvas import Canvas
from game.ui.motion import (
    between,
    ease_in_out,
    ease_out,
    in_steps,
    mix,
    overshoot,
    part,
    shudder,
    there_and_back,
)
from game.ui.table.event_timing import wait_before_draw
from game.ui.table.fan import Pose, draw_card
from game.ui.table.layout import TableLayout
from game.ui.table.playback import Moment
from game.ui.table.spreads import DEALER, Spread, hand_before_split, spreads
from game.ui.theme import Align

_TOUCHES_DOWN = 0.9  # of the way; the card slides the rest, flat and sharp
_RISE, _DIMMED, _DIMMING_STEPS = 16, 0.34, 5
_EMPHASIS_SECONDS = 0.32
_UNSEEN_SHRINK = 4  # a moving card may lose this much width at once
_PEEK_STEPS = 8


def draw_moving(canvas: Canvas, name: str, drawn_at: Pose, pose: Pose, turned: float = 1) -> None:
    """The picture for `drawn_at`, moved to `pose`. From 0 to 1, `turned` flips it from back to face."""
    drawn_at = drawn_at.in_flight._replace(angle=0) if turned < 0.5 else drawn_at.in_flight
    picture = canvas.picture(art.card, BACK if turned < 0.5 else name, drawn_at.width, drawn_at.angle)
    zoom = pose.width / drawn_at.width
    canvas.put_moving(picture, pose.at, (zoom * _edge_on(turned), zoom), pose.angle - drawn_at.angle)


def _edge_on(turned: float) -> float:
    return max(0.04, abs(math.cos(math.pi * turned)))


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
            canvas, name, end, Pose(x, y, width * (1 + 0.08 * there_and_back(airborne)), angle), turned
        )


def flight_share(moment: Moment) -> float:
    """How far through its flight the card being dealt is."""
    return part(moment.t, wait_before_draw(moment.event, moment.before), 1)


def draw_cards(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    event, t = moment.event, flight_share(moment)
    if isinstance(event, ev.Cleared):
        _sweep(canvas, layout, moment)
        return
    _draw_empty_place(canvas, layout, moment)
    arriving, earlier = None, spreads(layout, moment.before)
    for at, resting in spreads(layout, moment.after).items():
        dim = _dimming(moment, at)
        for place, (name, pose) in enumerate(resting.cards):
            came_from = _earlier_pose(earlier, event, at, place)
            if came_from is None:
                arriving = name, pose
            elif (at, place) == (DEALER, 1) and isinstance(event, ev.Peeked | ev.HoleTurned):
                _hole_card(canvas, moment, name, pose)
            elif isinstance(event, ev.Busted) and at == event.at and not canvas.reduced_motion:
                _draw_dimmed(canvas, name, pose._replace(x=pose.x + 7 * shudder(part(t, 0.25, 1))), dim)
            elif moment.result:
                _draw_settled(canvas, name, pose, settled_pose(moment.result, at, place, pose), moment, dim)
            else:
                _make_way(canvas, name, pose if canvas.reduced_motion else came_from, pose, t, dim)
    if arriving:
        name, pose = arriving
        travel(
            canvas, name, layout.mouth, pose, 1 - (1 - t) ** 2.4, 1 if name == BACK else part(t, 0.12, 0.56)
        )


def _draw_empty_place(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    """With no hole card, the place of the dealer's second card is marked until it comes."""
    view = moment.before
    if view.rules.hole_card or len(view.dealer) != 1:
        return
    box, width = spreads(layout, view)[DEALER].box, layout.dealer_card
    x, y = box.right - width / 2, box.cy
    coming = view.phase is Phase.DEALING and len(view.seats[0].hands[0].cards) < 2
    with canvas.faded(
        part(moment.t, 0, 1) if coming else 1 - part(moment.result_age, 0, 0.3) * bool(moment.result)
    ):
        canvas.put(canvas.picture(results.second_card_place, width - 10, box.h - 10), (x, y))
        for line, drop in ("Second card", -12), ("after you play", 12):
            canvas.text(line, (x, y + drop), theme.SMALL, theme.FELT_INK, Align.CENTRE, width - 20)


def _draw_dimmed(canvas: Canvas, name: str, pose: Pose, dim: float) -> None:
    draw_card(canvas, name, pose)
    if dim := in_steps(dim, _DIMMING_STEPS):
        canvas.put(canvas.picture(art.silhouette, pose.width, pose.angle), pose.at, _DIMMED * dim)


def _dimming(moment: Moment, at: HandAt) -> float:
    """How much to dim this hand's cards, from 0 to 1. Bust, surrendered and losing hands are dimmed."""
    if isinstance(moment.event, ev.Busted | ev.Surrendered) and moment.event.at == at:
        return part(moment.t, 0, 0.4)
    hands = () if at == DEALER else moment.before.seat_at(at.chair).hands
    if any(hand.bust or hand.surrendered for hand in hands[at.hand : at.hand + 1]):
        return 1
    lost = moment.result and _has_lost(moment.result, at)
    return part(moment.result_age, 0, _EMPHASIS_SECONDS) if lost else 0


def _has_lost(result: View, at: HandAt) -> bool:
    if at == DEALER:
        return result.dealer_total.points > 21 or all(hand.net > 0 for hand in result.every_hand().values())
    return result.hand_at(at).net < 0


def settled_pose(result: View, at: HandAt, place: int, pose: Pose) -> Pose:
    """A winning hand of the player's rises, and a blackjack fans open as well."""
    if at == DEALER or result.hand_at(at).net <= 0 or not result.seat_at(at.chair).yours:
        return pose
    if result.hand_at(at).outcome is Outcome.BLACKJACK:
        return Pose(pose.x + (-5, 5)[place], pose.y + 2, pose.width + 4, (-6, 6)[place])
    return pose._replace(y=pose.y - _RISE / len(result.every_hand()))


def fanning_open(start: Pose, end: Pose) -> list[Pose]:
    """A few sharp pictures cost a frame less than turning one."""
    turning = (1 / 3, 2 / 3) if start.width != end.width else ()
    return [*(end._replace(angle=mix(start.angle, end.angle, share)) for share in turning), end]


def _draw_settled(canvas: Canvas, name: str, start: Pose, end: Pose, moment: Moment, dim: float) -> None:
    t = 1 if canvas.reduced_motion else part(moment.result_age, 0, _EMPHASIS_SECONDS)
    if t < 1 and start.width != end.width:
        x, y = between(start.at, end.at, overshoot(t), arc=26)
        poses = fanning_open(start, end)
        draw_card(canvas, name, poses[min(int(overshoot(t) * len(poses)), len(poses) - 1)]._replace(x=x, y=y))
    else:
        _draw_dimmed(canvas, name, end._replace(y=mix(start.y, end.y, overshoot(t))), dim)


def _earlier_pose(
    earlier: dict[HandAt, Spread], event: ev.Event | None, at: HandAt, place: int
) -> Pose | None:
    if isinstance(event, ev.Split) and (origin := hand_before_split(event.at, at)) != at:
        at, place = origin, 1 if origin == event.at else place
    cards = earlier[at].cards
    return cards[place][1] if place < len(cards) else None


def _make_way(canvas: Canvas, name: str, start: Pose, end: Pose, t: float, dim: float) -> None:
    """The card swaps pictures half-way, at its fastest, so that a full hand is not redrawn every frame."""
    if start == end:
        _draw_dimmed(canvas, name, end, dim)
        return
    t = ease_in_out(part(t, 0, 0.7))
    nearest, now = start if t < 0.5 else end, glide(start, end, t)
    if 0 < t < 1 and abs(start.width - end.width) > _UNSEEN_SHRINK and not dim:
        _flip(canvas, name, nearest, now, 0)
    else:
        _draw_dimmed(canvas, name, nearest._replace(x=now.x, y=now.y), dim)


def _hole_card(canvas: Canvas, moment: Moment, name: str, pose: Pose) -> None:
    if isinstance(moment.event, ev.Peeked):
        lifted = ease_out(min(part(moment.t, 0.08, 0.42), 1 - part(moment.t, 0.66, 0.95)))
        if lift := in_steps(lifted, _PEEK_STEPS):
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
        _flip(
            canvas,
            BACK if t < 0.5 else name,
            pose,
            pose._replace(x=pose.x + 14 * lift, width=pose.width * (1 + 0.08 * lift)),
            t,
        )


def _flip(canvas: Canvas, name: str, drawn_at: Pose, pose: Pose, t: float) -> None:
    """A resting picture turning over, edge on at the half-way point."""
    zoom = pose.width / drawn_at.width
    picture = canvas.picture(art.card, name, drawn_at.width, drawn_at.angle)
    canvas.put_moving(picture, pose.at, (zoom * _edge_on(t), zoom))


def _sweep(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    """Each hand closes up, then goes to the discards as one packet, turning face down. The dealer's leads."""
    pile, result = layout.pile_top(sum(moment.after.discards)), moment.before
    for at, resting in spreads(layout, result).items():
        t = part(moment.t, 0.06, 0.84) if at == DEALER else part(moment.t, 0.22, 1)
        closing, leaving = ease_in_out(part(t, 0, 0.3)), ease_in_out(part(t, 0.3, 1))
        cards = [
            (name, settled_pose(result, at, place, pose)) for place, (name, pose) in enumerate(resting.cards)
        ]
        first, (last_name, last) = cards[0][1], cards[-1]
        if canvas.reduced_motion:
            for name, pose in cards:
                draw_card(canvas, name, pose, 1 - moment.t)
        elif closing < 1:
            for name, pose in cards:
                x, y = between(pose.at, first.at, closing)
                _draw_dimmed(
                    canvas,
                    name,
                    pose._replace(x=x, y=y),
                    _dimming(moment, at) * (1 - part(closing, 0.5, 1)),
                )
        else:
            turned, on_its_way = (
                part(t, 0.3, 0.7),
                glide(first._replace(width=last.width), pile, leaving),
            )
            _flip(canvas, *((last_name, last) if turned < 0.5 else (BACK, pile)), on_its_way, turned)
