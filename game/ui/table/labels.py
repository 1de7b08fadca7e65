"""Each hand's total, the stamp on a bust, and the tag with its result."""

from decimal import Decimal

from game.formatting import write_chips
from game.rules import events as ev
from game.rules.cards import Total
from game.rules.payouts import Outcome
from game.rules.view import Hand, Phase, View
from game.ui import theme
from game.ui.art import results as art
from game.ui.art.results import Badge
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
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
from game.ui.table.cards import flight_share
from game.ui.table.layout import DEALER, Seat, TableLayout, seats
from game.ui.table.playback import Moment
from game.ui.table.sparks import draw_sparks
from game.ui.widgets import pill

_POP_SECONDS = 0.5
# Each tag's ink, fill and edge.
_TAGS = {
    Outcome.BLACKJACK: (theme.INK, theme.GOLD, theme.IVORY),
    Outcome.WIN: (theme.INK, theme.GAIN, theme.IVORY),
    Outcome.PUSH: (theme.IVORY, theme.NAVY, theme.LUCK),
    Outcome.LOSE: (theme.IVORY, theme.DARKEST, theme.LOSS),
    Outcome.BUST: (theme.IVORY, theme.DARKEST, theme.LOSS),
    Outcome.SURRENDER: (theme.IVORY, theme.SURRENDER, theme.IVORY),
}
BadgeContent = tuple[Badge, str, str]


def dealer_badge(view: View) -> BadgeContent:
    total = view.dealer_total
    if total.soft and len(view.dealer) == 1:
        return Badge.DEALER, "A", ""
    return _badge(total, Badge.BUST if total.points > 21 else Badge.DEALER)


def player_badge(view: View, place: int) -> BadgeContent:
    total = view.hands[place].total
    if total.points >= 21:
        return _badge(total, Badge.BUST if total.points > 21 else Badge.TWENTY_ONE)
    waiting = view.phase is Phase.PLAYER_TURN and place != view.active
    return _badge(total, Badge.WAITING if waiting else Badge.PLAYER)


def _badge(total: Total, kind: Badge) -> BadgeContent:
    return kind, str(total.points), "soft" if total.soft and total.points < 21 else ""


def draw_badge(canvas: Canvas, content: BadgeContent, at: Point, radius: float, zoom: float = 1) -> None:
    canvas.put(canvas.picture(art.badge, radius, *content), at, zoom=zoom)


def stamp_size(seat: Seat) -> float:
    return 54 if seat.box.w > 300 else 36


def draw_active_glow(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    view = moment.after
    if view.active is not None and len(view.hands) > 1:
        box = seats(layout, view)[view.active].box
        fresh = isinstance(moment.event, ev.Split | ev.TurnStarted)
        if isinstance(moment.event, ev.PlayerDrew) and not canvas.reduced_motion:
            # It widens as the cards make way, in steps, since each width is a picture.
            t = in_steps(ease_in_out(part(moment.t, 0, 0.7)), 8)
            was = seats(layout, moment.before)[view.active].box
            box = Box(*(mix(start, end, t) for start, end in zip(was, box, strict=True)))
        with canvas.faded(part(moment.t, 0.6, 1) if fresh else 1):
            canvas.panel(box.inset(-7), theme.TINT_BRIGHT, 18, theme.IVORY, thick=2.5)


def draw_labels(canvas: Canvas, layout: TableLayout, moment: Moment, totals: bool = True) -> None:
    """Totals count the cards that have landed, so they read the view from before the event."""
    event = moment.event
    split, sweeping = isinstance(event, ev.Split), isinstance(event, ev.Cleared)
    view = moment.after if split else moment.before
    start, end = seats(layout, view), seats(layout, view if sweeping else moment.after)
    t = 1 if canvas.reduced_motion else ease_in_out(part(flight_share(moment), 0, 0.7))
    shown = 1 if totals else part(moment.result_age, 0, 0.2) if moment.result else 0
    with canvas.faded(1 - part(moment.t, 0, 0.2) if sweeping else 1):
        if view.dealer:
            at = between(start[DEALER].badge, end[DEALER].badge, t)
            if shown:
                with canvas.faded(shown):
                    draw_badge(canvas, dealer_badge(view), at, end[DEALER].badge_radius)
            if view.dealer_total.points > 21 and moment.result:
                _draw_stamp(canvas, end[DEALER], part(moment.result_age, 0, 0.3))
        if split:  # the old totals fade before the new ones come
            with canvas.faded(shown * (1 - part(moment.t, 0, 0.25))):
                for place in range(len(moment.before.hands)):
                    seat = seats(layout, moment.before)[place]
                    draw_badge(canvas, player_badge(moment.before, place), seat.badge, seat.badge_radius)
        for place, hand in enumerate(view.hands):
            if hand.bust:
                _draw_stamp(canvas, start[place], part(moment.t, 0, 0.6) if event == ev.Busted(place) else 1)
            if moment.surrendered:
                _draw_flag(canvas, start[place], moment.t if event == ev.Surrendered() else 1)
            if shown:
                with canvas.faded(part(moment.t, 0.6, 1) if split else shown):
                    at = between(start[place].badge, end[place].badge, t)
                    _draw_total(canvas, view, place, at, end[place])
            if moment.result:
                _draw_tag(canvas, moment.result, place, start[place], part(moment.result_age, 0.1, 0.45))


def _draw_total(canvas: Canvas, view: View, place: int, at: Point, seat: Seat) -> None:
    """A 21 pops as it is made."""
    hand = view.hands[place]
    made = hand.total.points == 21
    pop = canvas.ease(("21", place), made, _POP_SECONDS if made else 0.01) if made or hand.cards else 0
    popping = made and pop < 1 and not canvas.reduced_motion
    if popping:
        draw_sparks(canvas, at, pop, 2.6 * seat.badge_radius, 1)
    if hand.cards:
        draw_badge(
            canvas, player_badge(view, place), at, seat.badge_radius, 1 + 0.4 * there_and_back(pop) * popping
        )


def _draw_stamp(canvas: Canvas, seat: Seat, t: float) -> None:
    """Below the ranks, which stay readable."""
    picture = canvas.picture(art.stamp, "BUST", stamp_size(seat))
    at = seat.box.cx, seat.box.bottom - seat.cards[0][1].width * 0.62
    if t < 0.45 and not canvas.reduced_motion:
        zoom = 2 - (t / 0.45) ** 2
        canvas.put_moving(picture, at, (zoom, zoom), opacity=part(t, 0, 0.3))
    else:
        canvas.put(picture, at, part(t, 0, 0.3))


def _draw_flag(canvas: Canvas, seat: Seat, t: float) -> None:
    """It goes up over the hand, and waves once."""
    picture, (x, y) = canvas.picture(art.white_flag), seat.box.centre
    if t < 1 and not canvas.reduced_motion:
        rise, wave = overshoot(part(t, 0, 0.45)), 14 * shudder(part(t, 0.2, 1))
        canvas.put_moving(picture, (x + 24, y + 90 - 70 * rise), (1, 1), wave, opacity=part(t, 0, 0.2))
    else:
        canvas.put(picture, (x + 24, y + 20), part(t, 0, 0.3))


def _draw_tag(canvas: Canvas, result: View, place: int, seat: Seat, t: float) -> None:
    hand = result.hands[place]
    assert hand.outcome is not None
    ease = overshoot if hand.net > 0 else ease_out
    drop = 0 if canvas.reduced_motion or not hand.net else (14 if hand.net > 0 else -10) * (1 - ease(t))
    one = len(result.hands) == 1
    with canvas.faded(part(t, 0, 0.5)):
        at = seat.box.cx, seat.box.bottom + (18 if one else -4) + 10 * hand.blackjack * (hand.net > 0) + drop
        colours = _TAGS[_by_net(result.net) if one and result.insurance else hand.outcome]
        pill(canvas, tag_words(result, hand), at, theme.HEADING if one else theme.STRONG, *colours)


def _by_net(net: Decimal) -> Outcome:
    return Outcome.WIN if net > 0 else Outcome.LOSE if net else Outcome.PUSH


def tag_words(result: View, hand: Hand) -> str:
    amount = write_chips(abs(hand.net or hand.bet))
    if len(result.hands) > 1:
        return f"Win {amount}" if hand.net > 0 else f"Lose {amount}" if hand.net else "Push"
    if result.insurance:
        net = write_chips(abs(result.net))
        in_all = f"you {'win' if result.net > 0 else 'lose'} {net} in all" if result.net else "you break even"
        # Or "Pays 3 to 2" would stand beside a figure that looks short.
        less = ", less insurance" if hand.outcome is Outcome.BLACKJACK else ""
        return f"{_cause(result, hand)}{less} · {in_all}"
    paid = (
        f"you win {amount}"
        if hand.net > 0
        else f"you lose {amount}"
        if hand.net
        else f"your {amount} comes back"
    )
    return f"{_cause(result, hand)} · {paid}"


def _cause(result: View, hand: Hand) -> str:
    points, dealer = hand.total.points, result.dealer_total.points
    if hand.surrendered:
        return "Surrendered"
    if hand.bust:
        return "Over 21"
    if result.dealer_blackjack:
        return "Two blackjacks" if hand.blackjack else "Dealer’s blackjack"
    if hand.blackjack:
        return f"Pays {result.rules.blackjack_pays.replace(':', ' to ')}"
    if dealer > 21:
        return "Dealer busts"
    if points == dealer:
        return f"Both {points}"
    return f"{points} beats {dealer}" if points > dealer else f"Dealer’s {dealer} beats {points}"
