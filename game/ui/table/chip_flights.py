"""Chips travelling between the bets, their owners and the dealer's tray."""

from decimal import Decimal
from typing import NamedTuple

from game.formatting import write_chips
from game.rules import events as ev
from game.ui import theme
from game.ui.art import lettering
from game.ui.art.chips import Chips, chips_for
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import between, ease_in_out, ease_out, part
from game.ui.table.chips import INSURANCE_CHIP, Opening, bet_chips, draw_stacks
from game.ui.table.layout import CHIP_SIZE, SPLIT_CHIP_SIZE, TableLayout
from game.ui.table.playback import Moment
from game.ui.table.spreads import spreads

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


class _Route(NamedTuple):
    tray: Point
    bet: Point
    beside: Point  # where winnings stop
    purse: Point
    size: float  # of a chip


def draw_chip_flights(canvas: Canvas, layout: TableLayout, moment: Moment, opening: Opening) -> None:
    if isinstance(moment.event, ev.SeatEvent):
        _fly_for_seat(canvas, layout, moment, moment.event, opening.get(moment.event.at.chair))
    elif isinstance(moment.event, ev.Refilled):
        for place in range(4):
            if 0 < (flown := part(moment.t, 0.1 * place, 0.6 + 0.1 * place)) < 1:
                take_away(canvas, _REFILL, layout.tray, layout.own_stacks, ease_in_out(flown))


def _fly_for_seat(
    canvas: Canvas,
    layout: TableLayout,
    moment: Moment,
    event: ev.SeatEvent,
    stacked: Chips | None,
) -> None:
    before, at, t = moment.before, event.at, moment.t
    seat, chair = before.seat_at(at.chair), layout.chairs[at.chair]
    purse, bet = layout.purse(seat), bet_chips(before.hand_at(at), stacked)
    match event:
        case ev.Doubled() | ev.Split():
            to = spreads(layout, moment.after)[at._replace(hand=at.hand + isinstance(event, ev.Split))]
            send(canvas, bet, purse, to.chips, ease_in_out(t), to.chip_size)
        case ev.InsuranceTaken():
            send(canvas, chips_for(event.amount), purse, chair.insurance, ease_in_out(t), INSURANCE_CHIP)
        case ev.InsuranceSettled():
            x, y = chair.insurance
            route = _Route(layout.tray, (x, y), (x + 60, y - 24), purse, INSURANCE_CHIP)
            _settle(canvas, route, chips_for(seat.insurance), event.net, t)
        case ev.HandSettled():
            spread = spreads(layout, before)[at]
            (x, y), in_circle = spread.chips, spread.chips == chair.circle
            route = _Route(
                layout.tray, (x, y), chair.winnings if in_circle else (x, y - 96), purse, spread.chip_size
            )
            if before.hand_at(at).surrendered:
                _halve(canvas, route, bet, chips_for(-event.net), t)
            else:
                _settle(canvas, route, bet, event.net, t)
            if event.net > 0 and len(before.every_hand()) == 1 and not before.insurance:
                _draw_amount(canvas, event.net, route.beside, t)


def _halve(canvas: Canvas, route: _Route, bet: Chips, half: Chips, t: float) -> None:
    """The bet parts in two: one half for the dealer, and one for its owner."""
    (x, y), parting = route.bet, ease_out(part(t, 0, 0.3))
    if parting < 0.5:
        draw_stacks(canvas, bet, route.bet, 1 - 2 * parting, route.size)
    with canvas.faded(part(parting, 0, 0.5)):
        for side, end in (-1, route.tray), (1, route.purse):
            at = between((x, y), (x, y + side * 36 - 8), 1 if canvas.reduced_motion else parting)
            take_away(canvas, half, at, end, ease_in_out(part(t, 0.5, 1)), SPLIT_CHIP_SIZE)


def _settle(canvas: Canvas, route: _Route, bet: Chips, net: Decimal, t: float) -> None:
    tray, at, beside, purse, size = route
    if net <= 0:
        take_away(canvas, bet, at, tray if net else purse, ease_in_out(part(t, 0.25, 1)), size)
        return
    collected = ease_in_out(part(t, *_COLLECTED))
    take_away(canvas, bet, at, purse, collected, size)
    if t < _COLLECTED[0]:
        send(canvas, chips_for(net), tray, beside, ease_in_out(part(t, *_PAID)), size)
    else:
        take_away(canvas, chips_for(net), beside, purse, collected, size)


def _draw_amount(canvas: Canvas, net: Decimal, beside: Point, t: float) -> None:
    if shown := part(t, 0.3, 0.42) * (1 - part(t, 0.88, 1)):
        rise = 0 if canvas.reduced_motion else 22 * ease_out(part(t, 0.3, 1))
        amount = canvas.picture(lettering.gilded, write_chips(net, signed=True), AMOUNT, lettering.GOLD)
        canvas.put(amount, (beside[0] + 20, beside[1] - 62 - rise), shown)
