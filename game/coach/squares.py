"""The chart as a player sees it. Totals that are all played alike share a row, and so share its squares."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby

from game.coach.chart import INSURANCE, UPCARDS, Cell, Kind, Play
from game.coach.strategy import play_for
from game.rules.cards import ACE
from game.rules.house_rules import Rules


def rank_name(value: int) -> str:
    return "A" if value == ACE else str(value)


def row_name(kind: Kind, total: int) -> str:
    if kind is Kind.PAIR:
        return f"{rank_name(total)},{rank_name(total)}"
    return f"A,{rank_name(total - 11)}" if kind is Kind.SOFT else str(total)


@lru_cache(maxsize=16)
def printed_rows(rules: Rules) -> Mapping[Kind, Mapping[str, tuple[int, ...]]]:
    """Each row's label and totals. The first total stands for the rest."""

    def plays(total: int) -> list[Play]:
        return [play_for(Cell(Kind.HARD, total, up), rules) for up in UPCARDS]

    low = [tuple(alike)[::-1] for _, alike in groupby(range(4, 9), plays)]
    high = [tuple(alike) for _, alike in groupby(range(17, 21), plays)]
    return {
        Kind.HARD: {_label(totals): totals for totals in (*low, *((n,) for n in range(9, 17)), *high)},
        Kind.SOFT: {row_name(Kind.SOFT, total): (total,) for total in range(13, 21)},
        Kind.PAIR: {row_name(Kind.PAIR, card): (card,) for card in UPCARDS},
    }


@lru_cache(maxsize=16)
def squares_for(rules: Rules) -> tuple[tuple[Cell, ...], ...]:
    """The cells of each square."""
    squares = (
        tuple(Cell(kind, total, up) for total in totals)
        for kind, rows in printed_rows(rules).items()
        for totals in rows.values()
        for up in UPCARDS
    )
    return (*squares, (INSURANCE,))


def count_squares(cells: Iterable[Cell], rules: Rules) -> int:
    """How many squares hold any of these cells."""
    wanted = set(cells)
    return sum(not wanted.isdisjoint(square) for square in squares_for(rules))


def _label(totals: tuple[int, ...]) -> str:
    if len(totals) == 1:
        return str(totals[0])
    return f"{min(totals)}+" if 20 in totals else f"{min(totals)}–{max(totals)}"
