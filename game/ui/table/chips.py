"""The bets on the felt, and chips travelling between them, the bank and the house."""

from decimal import Decimal

from game.formatting import write_chips
from game.rules import events as ev
from game.rules.view import Hand
from game.ui import theme
from game.ui.art import chips as art
from game.ui.art.chips import Chips, chips_for
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import between, ease_in_out, ease_out, mix, part
from game.ui.table.layout import CHIP_SIZE, TableLayout, seats
from game.ui.table.playback import Moment
from game.ui.theme import Align
from game.ui.widgets import pill

_BEHIND = 68  # a second stack, doubled or won, sits this far behind the first
_PAID, _COLLECTED = (0, 0.4), (0.55, 1)  # the two halves of a win


def draw_stack(canvas: Canvas, chips: Chips, at: Point, opacity: float = 1, zoom: float = 1) -> None:
    if chips:
        canvas.put(canvas.picture(art.stack, chips, CHIP_SIZE), at, opacity, zoom)


def draw_bets(canvas: Canvas, layout: TableLayout, moment: Moment, stake: Chips) -> None:
    """`stake` is the opening bet as the player stacked it."""
    event, t = moment.event, ease_in_out(moment.t)
    for place, hand in enumerate(moment.after.hands):
        if hand.outcome is not None:
            continue
        chips, at = _opening(hand, stake), seats(layout, moment.after)[place].chips
        if isinstance(event, ev.BetPlaced):
            _send(canvas, chips, layout.bet_circle, at, t)
            continue
        if isinstance(event, ev.Split) and place == event.hand + 1:
            continue
        earlier = place - (isinstance(event, ev.Split) and place > event.hand)
        if not canvas.reduced_motion:
            at = between(seats(layout, moment.before)[earlier].chips, at, t)
        doubled = moment.before.hands[earlier].doubled
        if doubled:
            draw_stack(canvas, chips, _behind(at))
        draw_stack(canvas, chips, at)
        amount = write_chips(moment.before.hands[earlier].bet)
        canvas.text(amount, (at[0], at[1] + 52), theme.LABEL, align=Align.CENTRE)
    _draw_insurance(canvas, layout, moment)


def _draw_insurance(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    view, (x, y) = moment.before, layout.insurance
    net = moment.after.insurance_net if moment.after.hands else None
    if view.insurance_skipped and moment.after.hands:
        pill(canvas, "Too few chips for insurance", layout.insurance_result, theme.SMALL)
    elif net is not None:
        words = f"Insurance {'pays' if net > 0 else 'lost'}  {write_chips(net, signed=True)}"
        pill(canvas, words, layout.insurance_result, theme.LABEL, theme.net_colour(float(net)))
    elif view.insurance and moment.after.hands:
        draw_stack(canvas, chips_for(view.insurance), (x, y))
        canvas.text(f"Insurance {write_chips(view.insurance)}", (x, y + 52), theme.LABEL, align=Align.CENTRE)


def draw_chip_flights(canvas: Canvas, layout: TableLayout, moment: Moment, stake: Chips) -> None:
    """Drawn last, above the cards."""
    event, t = moment.event, ease_in_out(moment.t)
    match event:
        case ev.Doubled() | ev.Split():
            place = event.hand + isinstance(event, ev.Split)
            at = seats(layout, moment.after)[place].chips
            chips = _opening(moment.after.hands[place], stake)
            _from_bank(canvas, layout, chips, at if isinstance(event, ev.Split) else _behind(at), t)
        case ev.InsuranceTaken():
            _from_bank(canvas, layout, chips_for(event.amount), layout.insurance, t)
        case ev.InsuranceSettled():
            _settle(
                canvas,
                layout,
                [chips_for(moment.before.insurance)],
                event.net,
                layout.insurance,
                moment.t,
            )
        case ev.HandSettled():
            hand = moment.before.hands[event.hand]
            stacks = [_opening(hand, stake)] * (1 + hand.doubled)
            _settle(
                canvas, layout, stacks, event.net, seats(layout, moment.before)[event.hand].chips, moment.t
            )
        case ev.Refilled():
            for place in range(5):
                start = layout.cx - 330 - 16 * place, layout.player_y
                rising = part(moment.t, 0.1 + 0.08 * place, 0.6 + 0.08 * place)
                if rising:
                    _to_bank(canvas, layout, (100, 100), start, ease_in_out(rising))


def _settle(
    canvas: Canvas, layout: TableLayout, stacks: list[Chips], net: Decimal, at: Point, t: float
) -> None:
    spots = [_behind(at, row) for row in range(len(stacks) + 1)]
    if net > 0:
        if t < _COLLECTED[0]:
            paid = ease_out(part(t, *_PAID))
            with canvas.faded(part(paid, 0, 0.3)):
                _send(canvas, chips_for(net), layout.house, spots[-1], paid)
        else:
            stacks = [*stacks, chips_for(net)]
    leaving = ease_in_out(part(t, *_COLLECTED) if net > 0 else part(t, 0.2, 1))
    for chips, spot in reversed(list(zip(stacks, spots, strict=False))):
        if net < 0:
            where = spot if canvas.reduced_motion else between(spot, layout.house, leaving)
            draw_stack(canvas, chips, where, 1 - part(leaving, 0.6, 0.95))
        else:
            _to_bank(canvas, layout, chips, spot, leaving)


def _send(canvas: Canvas, chips: Chips, start: Point, end: Point, t: float) -> None:
    if canvas.reduced_motion:
        draw_stack(canvas, chips, end, t)
    else:
        draw_stack(canvas, chips, between(start, end, t))


def _to_bank(canvas: Canvas, layout: TableLayout, chips: Chips, start: Point, t: float) -> None:
    if canvas.reduced_motion:
        draw_stack(canvas, chips, start, 1 - t)
    else:
        x, y = between(start, layout.bank, t)
        round_the_banner = 900 if start[0] > layout.cx else -900
        draw_stack(
            canvas, chips, (x + round_the_banner * t * (1 - t), y), 1 - part(t, 0.9, 1), mix(1, 0.5, t * t)
        )


def _from_bank(canvas: Canvas, layout: TableLayout, chips: Chips, end: Point, t: float) -> None:
    _to_bank(canvas, layout, chips, end, 1 - t)


def _opening(hand: Hand, stake: Chips) -> Chips:
    bet = hand.bet / 2 if hand.doubled else hand.bet
    return stake if sum(stake) == bet else chips_for(bet)


def _behind(at: Point, rows: int = 1) -> Point:
    return at[0], at[1] - _BEHIND * rows
