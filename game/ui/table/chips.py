"""Chips at rest on the felt: the bets, and the player's own stacks."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from itertools import chain

from game.formatting import write_chips
from game.rules import events as ev
from game.rules.view import Hand, Seat
from game.ui import theme
from game.ui.art import chips as art
from game.ui.art.chips import Chips, chips_for
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import between, ease_in_out
from game.ui.table.layout import CHIP_SIZE, SPLIT_CHIP_SIZE, Chair, FullLayout, TableLayout
from game.ui.table.playback import Moment
from game.ui.table.spreads import hand_before_split, spreads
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
INSURANCE_CHIP = 40

Opening = Mapping[int, Chips]  # by chair: the player's opening bets, as they stacked them


@lru_cache(maxsize=64)
def stack_places(chips: Chips, size: float = CHIP_SIZE) -> tuple[tuple[Chips, Point], ...]:
    """One stack for each value, largest first, with its place from the middle of them all."""
    stacks = [(value,) * chips.count(value) for value in sorted(set(chips), reverse=True)]
    if size <= SPLIT_CHIP_SIZE:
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


def _draw_stake(canvas: Canvas, chair: Chair, words: str) -> None:
    pill(canvas, words, chair.stake, theme.STRONG if chair.alone else theme.CAPTION)


def draw_next_bet(
    canvas: Canvas, chair: Chair, chips: Chips, name: str, landed: Counter[float] | None = None
) -> None:
    """Only a large circle has room to `name` the bet."""
    amount = write_chips(int(sum(chips)))
    draw_stacks(canvas, chips, chair.circle, size=chair.chip_size, landed=landed)
    _draw_stake(canvas, chair, f"{name} {amount}" if chair.alone else amount)


def bet_chips(hand: Hand, stacked: Chips | None) -> Chips:
    bet = hand.bet / 2 if hand.doubled else hand.bet
    return (stacked if stacked and sum(stacked) == bet else chips_for(bet)) * (1 + hand.doubled)


def draw_bets(canvas: Canvas, layout: TableLayout, moment: Moment, opening: Opening) -> None:
    event, before, after = moment.event, moment.before, moment.after
    earlier, later, full = spreads(layout, before), spreads(layout, after), isinstance(layout, FullLayout)
    piles: dict[tuple[Point, float], Chips] = defaultdict(tuple)  # at a full table, a seat has just one
    for at, hand in after.every_hand().items():
        origin = hand_before_split(event.at, at) if isinstance(event, ev.Split) else at
        in_flight = isinstance(event, ev.Split) and origin == event.at != at
        if hand.outcome is not None or in_flight:
            continue
        lies, size = later[at].chips, later[at].chip_size
        if before.hands:
            hand = before.hand_at(origin)
            lies = (
                lies if canvas.reduced_motion else between(earlier[origin].chips, lies, ease_in_out(moment.t))
            )
        piles[lies, size] += bet_chips(hand, opening.get(at.chair))
    for (lies, size), chips in piles.items():
        draw_stacks(canvas, chips, lies, size=size)
        if len(after.hands) > 1 and not (full or moment.result):
            pill(canvas, write_chips(Decimal(sum(chips))), beneath_split_bet(lies), theme.CAPTION)
    for was, seat in zip(before.seats, after.seats, strict=True):
        chair = layout.chairs[seat.chair]
        if bets := [hand.bet for hand in was.hands or seat.hands if hand.outcome is None]:
            _draw_stake(canvas, chair, _stake_words(bets, len(was.hands) > 1, full))
        elif moment.result and not seat.yours:
            _draw_rivals_result(canvas, chair, seat)
        if was.insurance and seat.insurance and seat.insurance_net is None:
            draw_stacks(canvas, chips_for(was.insurance), chair.insurance, size=INSURANCE_CHIP)
    if after.hands:
        _draw_insurance_note(canvas, layout.insurance_note, moment)


def beneath_split_bet(chips: Point) -> Point:
    return chips[0], chips[1] + SPLIT_CHIP_SIZE * 0.82


def _stake_words(bets: list[Decimal], split: bool, full: bool) -> str:
    if full:
        return " + ".join(map(write_chips, bets)) if len(bets) == 2 else write_chips(sum(bets))
    return f"{'Bets' if split else 'Bet'} {write_chips(sum(bets))}"


def in_brief(net: Decimal) -> str:
    return f"{'Win' if net > 0 else 'Lose'} {write_chips(abs(net))}" if net else "Push"


def _draw_rivals_result(canvas: Canvas, chair: Chair, seat: Seat) -> None:
    if seat.hands:
        net = seat.net + (seat.insurance_net or 0)
        pill(canvas, in_brief(net), chair.stake, theme.CAPTION, theme.net_colour(float(net)))


def _draw_insurance_note(canvas: Canvas, at: Point, moment: Moment) -> None:
    before, after, settled = moment.before, moment.after, moment.result is not None
    if (net := after.insurance_net) is not None:
        # A lone hand's label gives the round's one figure, insurance included.
        amount = f" {write_chips(abs(net))}" if len(after.every_hand()) > 1 or not settled else ""
        words = f"Insurance {'pays' if net > 0 else 'lost'}{amount}"
        pill(canvas, words, at, theme.CAPTION, theme.net_colour(float(net)))
    elif before.insurance:
        pill(canvas, f"Insurance {write_chips(before.insurance)}", at, theme.CAPTION)
    elif not settled and any(seat.insurance_skipped for seat in before.yours):
        pill(canvas, "Too few chips for insurance", at, theme.CAPTION)
