"""Common ways of straying from the chart. Each lesson replaces one, and the strategy says what it costs."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.coach.chart import INSURANCE, STRONG, UPCARDS, WEAK, Cell, Chart, Kind, cell_of, move_by
from game.coach.spot import Spot
from game.rules.cards import ACE, TEN
from game.rules.moves import Action


class Habit(NamedTuple):
    cells: tuple[Cell, ...]
    instead: Callable[[Chart, Spot], Action]  # the move in those cells

    def move(self, chart: Chart, spot: Spot) -> Action:
        return self.instead(chart, spot) if cell_of(spot) in self.cells else move_by(chart, spot)


def _cells(kind: Kind, totals: Iterable[int], ups: tuple[int, ...] = UPCARDS) -> tuple[Cell, ...]:
    return tuple(Cell(kind, total, up) for total in totals for up in ups)


def _never(action: Action) -> Callable[[Chart, Spot], Action]:
    return lambda chart, spot: move_by(chart, spot.without(action))


def _ace_always_eleven(_: Chart, spot: Spot) -> Action:
    return Action.STAND if spot.total.points >= 17 or spot.up in WEAK else Action.HIT


HABITS = {
    "hit": Habit(_cells(Kind.HARD, range(12, 18), STRONG), lambda *_: Action.STAND),
    "stand": Habit(_cells(Kind.HARD, range(12, 17), WEAK), lambda *_: Action.HIT),
    "doubles": Habit(_cells(Kind.HARD, range(8, 12)), _never(Action.DOUBLE)),
    "soft": Habit(_cells(Kind.SOFT, range(13, 20)), _ace_always_eleven),
    "aces": Habit(_cells(Kind.PAIR, (ACE, 8, 5, TEN)), _never(Action.SPLIT)),
    "pairs": Habit(_cells(Kind.PAIR, (2, 3, 4, 6, 7, 9)), _never(Action.SPLIT)),
    "soft-doubles": Habit(_cells(Kind.SOFT, range(13, 20), WEAK), _never(Action.DOUBLE)),
    "surrender": Habit(
        _cells(Kind.HARD, range(14, 18), STRONG[1:]) + _cells(Kind.PAIR, (7, 8), STRONG[1:]),
        _never(Action.SURRENDER),
    ),
    "insurance": Habit(
        (INSURANCE,), lambda _, spot: Action.INSURE if spot.total.points >= 20 else Action.DECLINE
    ),
}
