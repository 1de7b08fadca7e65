"""Chips travelling between the bets, the player's own stacks and the dealer's tray."""

from decimal import Decimal

from game.formatting import write_chips
from game.rules import events as ev
from game.ui import theme
from game.ui.art import lettering
from game.ui.art.chips import Chips, chips_for
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import between, ease_in_out, ease_out, part
from game.ui.table.chips import bet_chips, draw_stacks
from game.ui.table.layout import CHIP_SIZE, SPLIT_CHIP_SIZE, TableLayout, seats
from game.ui.table.playback import Moment

# The stretches of a win: from the tray to beside the bet, a rest there, and on to the player.
_PAID, _COLLECTED = (0, 0.42), (0.66, 1)
_REFILL = (100.0, 100.0, 50.0)
AMOUNT = theme.FIGURE.at(52)


def send(canvas: Canvas, chips: Chips, start: Point, end: Point, t: float, size: float = CHIP_SIZE) -> None:
    """Chips that arrive and stay. With reduced motion they fade in where they land."""
    if canvas.reduced_motion:
        draw_stacks(canvas, chips, end, t, size)
    else:
        draw_stacks(canvas, chips, between(start, end, t, arc=30), part(t, 0, 0.15), size)


def take_away(
    canvas: Canvas, chips: Chips, start: Point, end: Point, t: float, size: float = CHIP_SIZE
) -> None:
    """Chips that join the tray or the player's stacks."""
    if canvas.reduced_motion:
        draw_stacks(canvas, chips, start, 1 - t, size)
    else:
        draw_stacks(canvas, chips, between(start, end, t, arc=20), 1 - part(t, 0.8, 1), size)


def draw_chip_flights(
    canvas: Canvas, layout: TableLayout, moment: Moment, opening: Chips, amount: bool
) -> None:
    event, t = moment.event, ease_in_out(moment.t)
    match event:
        case ev.Doubled() | ev.Split():
            seat = seats(layout, moment.after)[event.hand + isinstance(event, ev.Split)]
            chips = bet_chips(moment.before.hands[event.hand], opening)
            send(canvas, chips, layout.own_stacks, seat.chips, t, seat.chip_size)
        case ev.InsuranceTaken():
            send(canvas, chips_for(event.amount), layout.own_stacks, _insurance(layout), t, SPLIT_CHIP_SIZE)
        case ev.InsuranceSettled():
            at, chips = _insurance(layout), chips_for(moment.before.insurance)
            _settle(canvas, layout, chips, event.net, (at, (at[0] + 120, at[1])), SPLIT_CHIP_SIZE, moment.t)
        case ev.HandSettled() if moment.surrendered:
            _halve(canvas, layout, bet_chips(moment.before.hand, opening), chips_for(-event.net), moment.t)
        case ev.HandSettled():
            seat = seats(layout, moment.before)[event.hand]
            beside = layout.winnings if len(moment.before.hands) == 1 else (seat.chips[0], seat.chips[1] - 96)
            chips = bet_chips(moment.before.hands[event.hand], opening)
            _settle(canvas, layout, chips, event.net, (seat.chips, beside), seat.chip_size, moment.t)
            if amount and event.net > 0 and len(moment.before.hands) == 1 and not moment.before.insurance:
                _draw_amount(canvas, event.net, beside, moment.t)
        case ev.Refilled():
            for place in range(4):
                if 0 < (flown := part(moment.t, 0.1 * place, 0.6 + 0.1 * place)) < 1:
                    take_away(canvas, _REFILL, layout.tray, layout.own_stacks, ease_in_out(flown))


def _insurance(layout: TableLayout) -> Point:
    return layout.insurance[0], layout.insurance[1] - 8


def _halve(canvas: Canvas, layout: TableLayout, bet: Chips, half: Chips, t: float) -> None:
    """The bet parts in two: one half for the dealer, and one for the player."""
    (x, y), parting = layout.circle, ease_out(part(t, 0, 0.3))
    if parting < 0.5:
        draw_stacks(canvas, bet, layout.circle, 1 - 2 * parting)
    with canvas.faded(part(parting, 0, 0.5)):
        for side, end in (-1, layout.tray), (1, layout.own_stacks):
            at = between((x, y), (x, y + side * 36 - 8), 1 if canvas.reduced_motion else parting)
            take_away(canvas, half, at, end, ease_in_out(part(t, 0.5, 1)), SPLIT_CHIP_SIZE)


def _settle(
    canvas: Canvas,
    layout: TableLayout,
    bet: Chips,
    net: Decimal,
    places: tuple[Point, Point],
    size: float,
    t: float,
) -> None:
    """`places` is where the bet lies, and where its winnings stop beside it."""
    at, beside = places
    if net <= 0:
        take_away(
            canvas, bet, at, layout.tray if net else layout.own_stacks, ease_in_out(part(t, 0.25, 1)), size
        )
        return
    collected = ease_in_out(part(t, *_COLLECTED))
    take_away(canvas, bet, at, layout.own_stacks, collected, size)
    if t < _COLLECTED[0]:
        send(canvas, chips_for(net), layout.tray, beside, ease_in_out(part(t, *_PAID)), size)
    else:
        take_away(canvas, chips_for(net), beside, layout.own_stacks, collected, size)


def _draw_amount(canvas: Canvas, net: Decimal, beside: Point, t: float) -> None:
    if shown := part(t, 0.3, 0.42) * (1 - part(t, 0.88, 1)):
        rise = 0 if canvas.reduced_motion else 22 * ease_out(part(t, 0.3, 1))
        amount = canvas.picture(lettering.gilded, write_chips(net, signed=True), AMOUNT, lettering.GOLD)
        canvas.put(amount, (beside[0] + 20, beside[1] - 62 - rise), shown)
