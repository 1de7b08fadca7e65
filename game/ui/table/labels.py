"""Each hand's total, the stamp on a bust, and the tag with its result."""

from decimal import Decimal

from game.formatting import write_chips
from game.rules import events as ev
from game.rules.cards import Total
from game.rules.payouts import Outcome
from game.rules.view import Hand, HandAt, Phase, Seat, View
from game.ui import theme
from game.ui.art import results as art
from game.ui.art.outfit import zoomed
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
from game.ui.table.chips import beneath_split_bet, in_brief
from game.ui.table.layout import FullLayout, TableLayout
from game.ui.table.playback import Moment
from game.ui.table.sparks import draw_sparks
from game.ui.table.spreads import DEALER, Spread, spreads
from game.ui.widgets import pill

_POP_SECONDS = 0.5
_ROOM_FOR_A_WORD = 28  # a badge's radius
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


def player_badge(view: View, at: HandAt) -> BadgeContent:
    total = view.hand_at(at).total
    if total.points >= 21:
        return _badge(total, Badge.BUST if total.points > 21 else Badge.TWENTY_ONE)
    waiting = at != view.turn and (view.phase is Phase.PLAYER_TURN or not view.seat_at(at.chair).yours)
    return _badge(total, Badge.WAITING if waiting else Badge.PLAYER)


def _badge(total: Total, kind: Badge) -> BadgeContent:
    return kind, str(total.points), "soft" if total.soft and total.points < 21 else ""


def draw_badge(canvas: Canvas, content: BadgeContent, at: Point, radius: float, zoom: float = 1) -> None:
    kind, number, word = content
    canvas.put(
        canvas.picture(
            art.badge, radius, canvas.large_text, kind, number, word if radius >= _ROOM_FOR_A_WORD else ""
        ),
        at,
        zoom=zoom,
    )


def draw_active_glow(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    view, event = moment.after, moment.event
    if view.turn and view.phase is Phase.PLAYER_TURN and view.seat.yours and len(view.every_hand()) > 1:
        box = spreads(layout, view)[view.turn].box
        if isinstance(event, ev.PlayerDrew) and not canvas.reduced_motion:
            # It widens as the cards make way, in steps, since each width is a picture.
            t = in_steps(ease_in_out(part(moment.t, 0, 0.7)), 8)
            was = spreads(layout, moment.before)[view.turn].box
            box = Box(*(mix(start, end, t) for start, end in zip(was, box, strict=True)))
        if isinstance(layout, FullLayout) and len(view.seat.hands) > 1:
            _draw_mat(
                canvas,
                [laid.box for at, laid in spreads(layout, view).items() if at.chair == view.turn.chair],
            )
        with canvas.faded(part(moment.t, 0.6, 1) if isinstance(event, ev.Split | ev.TurnStarted) else 1):
            canvas.panel(box.inset(-7), theme.TINT_BRIGHT, 18, theme.IVORY, thick=2.5)


def _draw_mat(canvas: Canvas, hands: list[Box]) -> None:
    """Beneath a split seat's hands, which may reach over a neighbour's circle."""
    left, top, bottom = hands[0].x, min(box.y for box in hands), max(box.bottom for box in hands)
    canvas.panel(
        Box(left, top, max(box.right for box in hands) - left, bottom - top).inset(-7), theme.SHADOW, 18
    )


def draw_labels(canvas: Canvas, layout: TableLayout, moment: Moment, totals: bool = True) -> None:
    """Totals count the cards that have landed, so they read the view from before the event."""
    event, sweeping = moment.event, isinstance(moment.event, ev.Cleared)
    splitting = event.at.chair if isinstance(event, ev.Split) else None
    view = moment.before if splitting is None else moment.after
    start, end = spreads(layout, moment.before), spreads(layout, view if sweeping else moment.after)
    t = 1 if canvas.reduced_motion else ease_in_out(part(flight_share(moment), 0, 0.7))
    shown = 1 if totals else part(moment.result_age, 0, 0.2) if moment.result else 0
    with canvas.faded(1 - part(moment.t, 0, 0.2) if sweeping else 1):
        if view.dealer:
            with canvas.faded(shown):
                place = between(start[DEALER].badge, end[DEALER].badge, t)
                draw_badge(canvas, dealer_badge(view), place, end[DEALER].badge_radius)
            if view.dealer_total.points > 21 and moment.result:
                _draw_stamp(canvas, end[DEALER], part(moment.result_age, 0, 0.3))
        for at, was in start.items():
            if at.chair == splitting:  # the old totals fade before the new ones come
                with canvas.faded(shown * (1 - part(moment.t, 0, 0.25))):
                    draw_badge(canvas, player_badge(moment.before, at), was.badge, was.badge_radius)
        for at, hand in view.every_hand().items():
            was, spread = end[at] if at.chair == splitting else start[at], end[at]
            on_its_way = spread._replace(box=spread.box.moved((was.box.cx - spread.box.cx) * (1 - t), 0))
            if hand.bust and not spread.in_a_pile:
                _draw_stamp(canvas, on_its_way, part(moment.t, 0, 0.6) if event == ev.Busted(at) else 1)
            if hand.surrendered or event == ev.Surrendered(at):
                _draw_flag(canvas, on_its_way, 1 if hand.surrendered else moment.t)
            if len(view.seats) > 1 and len(hand.cards) < 2 and not hand.from_split:
                continue  # its total would hang over the place of the card to come
            with canvas.faded(shown * (part(moment.t, 0.6, 1) if at.chair == splitting else 1)):
                _draw_total(canvas, view, at, between(was.badge, spread.badge, t), spread.badge_radius)
        for seat in moment.result.yours if moment.result else ():
            _draw_tags(canvas, layout, moment, seat)


def _draw_total(canvas: Canvas, view: View, at: HandAt, place: Point, radius: float) -> None:
    """A 21 pops as it is made."""
    hand = view.hand_at(at)
    if not hand.cards:
        return
    made = hand.total.points == 21
    pop = canvas.ease(("21", at), made, _POP_SECONDS if made else 0.01)
    popping = made and pop < 1 and not canvas.reduced_motion
    if popping and view.seat_at(at.chair).yours:
        draw_sparks(canvas, place, pop, 2.6 * radius, 1)
    draw_badge(canvas, player_badge(view, at), place, radius, 1 + 0.4 * there_and_back(pop) * popping)


def _draw_stamp(canvas: Canvas, spread: Spread, t: float) -> None:
    """Below the ranks, which stay readable."""
    width = spread.cards[0][1].width
    size = 54 if spread.box.w > 300 and width > 140 else 36 if spread.box.w > 190 and width > 104 else 26
    picture, at = canvas.picture(art.stamp, "BUST", size), (spread.box.cx, spread.box.bottom - width * 0.62)
    if t < 0.45 and not canvas.reduced_motion:
        zoom = 2 - (t / 0.45) ** 2
        canvas.put_moving(picture, at, (zoom, zoom), opacity=part(t, 0, 0.3))
    else:
        canvas.put(picture, at, part(t, 0, 0.3))


def _draw_flag(canvas: Canvas, spread: Spread, t: float) -> None:
    """It goes up over the hand, and waves once."""
    zoom = 1 if spread.cards[0][1].width > 160 else 0.55
    picture = canvas.picture(zoomed, zoom, art.white_flag, ())
    x, y = spread.box.cx + 24 * zoom, spread.box.cy + 20
    if t < 1 and not canvas.reduced_motion:
        rise, wave = overshoot(part(t, 0, 0.45)), 14 * shudder(part(t, 0.2, 1))
        canvas.put_moving(picture, (x, y + 70 * zoom * (1 - rise)), (1, 1), wave, opacity=part(t, 0, 0.2))
    else:
        canvas.put(picture, (x, y), part(t, 0, 0.3))


def _draw_tags(canvas: Canvas, layout: TableLayout, moment: Moment, seat: Seat) -> None:
    """The result of one of the player's seats. No tag lies over a card."""
    result, first = moment.result, seat.hands[0]
    assert result and first.outcome
    t, laid = part(moment.result_age, 0.1, 0.45), spreads(layout, result)
    if isinstance(layout, FullLayout):
        outcome = first.outcome if len(seat.hands) == 1 else _by_net(seat.net)
        x, y = layout.tag(seat.chair)
        _draw_tag(canvas, in_brief(seat.net), (x, y), theme.STRONG, outcome, t)
        if len(seat.hands) > 1:
            each = [write_chips(hand.net, signed=True) if hand.net else "push" for hand in seat.hands]
            with canvas.faded(t):
                for drop, pair in (30, each[:2]), (48, each[2:]):  # any more on a line would reach the circle
                    canvas.text(" · ".join(pair), (x, y + drop), theme.TINY, theme.WHITE, theme.Align.CENTRE)
    elif len(seat.hands) > 1:
        for at, hand in result.every_hand().items():
            _draw_tag(
                canvas,
                in_brief(hand.net),
                beneath_split_bet(laid[at].chips),
                theme.STRONG,
                _by_net(hand.net),
                t,
            )
    else:
        box, outcome = laid[HandAt()].box, _by_net(result.net) if result.insurance else first.outcome
        below = box.bottom + (28 if first.outcome is Outcome.BLACKJACK else 20)
        _draw_tag(canvas, _in_full(result, first), (box.cx, below), theme.HEADING, outcome, t)


def _draw_tag(canvas: Canvas, words: str, at: Point, style: theme.Style, outcome: Outcome, t: float) -> None:
    won, still = outcome in (Outcome.WIN, Outcome.BLACKJACK), outcome is Outcome.PUSH or canvas.reduced_motion
    drop = 0 if still else 14 * (1 - overshoot(t)) if won else -10 * (1 - ease_out(t))
    with canvas.faded(part(t, 0, 0.5)):
        pill(canvas, words, (at[0], at[1] + drop), canvas.sized(style), *_TAGS[outcome])


def _by_net(net: Decimal) -> Outcome:
    return Outcome.WIN if net > 0 else Outcome.LOSE if net else Outcome.PUSH


def _in_full(result: View, hand: Hand) -> str:
    amount = write_chips(abs(hand.net or hand.bet))
    if result.insurance:
        net = write_chips(abs(result.net))
        in_all = f"you {'win' if result.net > 0 else 'lose'} {net} in all" if result.net else "you break even"
        if hand.blackjack and result.net == hand.bet:
            return f"Even money · you win {net}"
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
