"""Chips at rest on the felt: the bets, the player's own stacks and the dealer's tray."""

from collections import Counter
from decimal import Decimal
from functools import lru_cache
from itertools import chain

from game.formatting import write_chips
from game.rules import events as ev
from game.rules.view import Hand, View
from game.ui import theme
from game.ui.art import chips as art
from game.ui.art.chips import Chips, chips_for
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import between, ease_in_out
from game.ui.table.layout import CHIP_SIZE, SPLIT_CHIP_SIZE, Seat, TableLayout, seats
from game.ui.table.playback import Moment
from game.ui.widgets import pill

_ROWS = {
    1: (1,),
    2: (2,),
    3: (1, 2),
    4: (2, 2),
    5: (2, 3),
    6: (3, 3),
    7: (2, 3, 2),
    8: (3, 2, 3),
}  # back row first
_ROW_STEP = 0.78  # of a chip's width
_SPLIT_STACKS = 3  # there is space for so many beneath a split hand
# The player's stacks: (chip value, amount reserved for smaller chips, offset from the centre).
_OWN = (
    (500, 750, (-38, -40)),
    (100, 400, (38, -40)),
    (50, 200, (-74, 14)),
    (25, 75, (0, 22)),
    (10, 0, (74, 14)),
)
_TALLEST_OWN, OWN_CHIP = 14, 68


@lru_cache(maxsize=64)
def stack_places(chips: Chips, size: float = CHIP_SIZE) -> tuple[tuple[Chips, Point], ...]:
    """One stack for each value, largest first, with its place from the middle of them all."""
    stacks = [(value,) * chips.count(value) for value in sorted(set(chips), reverse=True)]
    if size < CHIP_SIZE:
        if len(stacks) > _SPLIT_STACKS:  # the smallest values share the last stack
            stacks[_SPLIT_STACKS - 1 :] = [tuple(chain(*stacks[_SPLIT_STACKS - 1 :]))]
        step = size * 1.02
        return tuple(
            (stack, ((place - (len(stacks) - 1) / 2) * step, 0)) for place, stack in enumerate(stacks)
        )
    rows = _ROWS.get(len(stacks), ())
    step = size * (1.05 if len(stacks) < 5 else 0.94)
    places = [
        ((column - (count - 1) / 2) * step, (row - (len(rows) - 1) / 2) * size * _ROW_STEP)
        for row, count in enumerate(rows)
        for column in range(count)
    ]
    return tuple(zip(stacks, places, strict=True))


def draw_stacks(
    canvas: Canvas,
    chips: Chips,
    at: Point,
    opacity: float = 1,
    size: float = CHIP_SIZE,
    landed: Counter[float] | None = None,
) -> None:
    """With `landed`, only so many of each value are drawn, and the rest keep their places."""
    for whole, (x, y) in stack_places(chips, size):
        if stack := whole if landed is None else whole[: max(0, landed[whole[0]])]:
            canvas.put(canvas.picture(art.stack, stack, size), (at[0] + x, at[1] + y), opacity)


def own_stacks(bank: Decimal) -> list[tuple[Chips, Point]]:
    """The bank as a player would keep it, with plenty of small chips to bet."""
    stacks, left = [], int(bank)
    for value, kept, place in _OWN:
        count = max(0, left - kept) // value
        left -= count * value
        if count:
            stacks.append(((float(value),) * min(count, _TALLEST_OWN), place))
    return [(stack, (float(x), float(y))) for stack, (x, y) in stacks]


def draw_own_stacks(canvas: Canvas, layout: TableLayout, bank: Decimal) -> None:
    for stack, (x, y) in own_stacks(bank):
        canvas.put(
            canvas.picture(art.stack, stack, OWN_CHIP), (layout.own_stacks[0] + x, layout.own_stacks[1] + y)
        )


def draw_plate(canvas: Canvas, layout: TableLayout, words: str) -> None:
    pill(canvas, words, layout.plate, theme.STRONG)


def bet_chips(hand: Hand, opening: Chips) -> Chips:
    """`opening` is the opening bet as the player stacked it."""
    bet = hand.bet / 2 if hand.doubled else hand.bet
    return (opening if sum(opening) == bet else chips_for(bet)) * (1 + hand.doubled)


def draw_bets(canvas: Canvas, layout: TableLayout, moment: Moment, opening: Chips) -> None:
    event, before, after = moment.event, moment.before, moment.after
    for place, hand in enumerate(after.hands):
        split_off = isinstance(event, ev.Split) and place > event.hand
        if hand.outcome is not None or (isinstance(event, ev.Split) and place == event.hand + 1):
            continue
        seat = seats(layout, after)[place]
        earlier = place - split_off
        at = seat.chips
        if before.hands:
            hand = before.hands[earlier]
            if not canvas.reduced_motion:
                at = between(seats(layout, before)[earlier].chips, at, ease_in_out(moment.t))
        draw_stacks(canvas, bet_chips(hand, opening), at, size=seat.chip_size)
        if len(after.hands) > 1:
            pill(canvas, write_chips(hand.bet), _beneath(seat, at), theme.CAPTION)
    if staked := sum(hand.bet for hand in before.hands or after.hands if hand.outcome is None):
        draw_plate(canvas, layout, f"{'Bets' if len(before.hands) > 1 else 'Bet'} {write_chips(staked)}")
    if after.hands:
        _draw_insurance(canvas, layout, before, after, moment.result is not None)


def _beneath(seat: Seat, chips: Point) -> Point:
    return chips[0], chips[1] + seat.chip_size * 0.82


def _draw_insurance(canvas: Canvas, layout: TableLayout, before: View, after: View, settled: bool) -> None:
    x, y = layout.insurance
    if (net := after.insurance_net) is not None:
        # A lone hand's label gives the round's one figure, insurance included.
        amount = f" {write_chips(abs(net))}" if len(after.hands) > 1 or not settled else ""
        words = f"Insurance {'pays' if net > 0 else 'lost'}{amount}"
        pill(canvas, words, (x, y + 30), theme.CAPTION, theme.net_colour(float(net)))
    elif before.insurance:
        draw_stacks(canvas, chips_for(before.insurance), (x, y - 8), size=SPLIT_CHIP_SIZE)
        pill(canvas, f"Insurance {write_chips(before.insurance)}", (x, y + 30), theme.CAPTION)
    elif before.insurance_skipped and not settled:
        pill(canvas, "Too few chips for insurance", (x, y + 30), theme.CAPTION)
