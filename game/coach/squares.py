"""The chart as a player sees it. Totals that are all played alike share a row, and so share its squares."""

from game.coach.chart import INSURANCE, UPCARDS, Cell, Kind
from game.rules.cards import ACE


def rank_name(value: int) -> str:
    return "A" if value == ACE else str(value)


def row_name(kind: Kind, total: int) -> str:
    if kind is Kind.PAIR:
        return f"{rank_name(total)},{rank_name(total)}"
    return f"A,{rank_name(total - 11)}" if kind is Kind.SOFT else str(total)


# Each row's label and totals. The first total stands for the rest.
PRINTED_ROWS: dict[Kind, dict[str, tuple[int, ...]]] = {
    Kind.HARD: {"4–8": (8, 7, 6, 5, 4), **{str(n): (n,) for n in range(9, 17)}, "17+": (17, 18, 19, 20)},
    Kind.SOFT: {row_name(Kind.SOFT, total): (total,) for total in range(13, 21)},
    Kind.PAIR: {row_name(Kind.PAIR, card): (card,) for card in UPCARDS},
}
# The cells of each square.
SQUARES: tuple[tuple[Cell, ...], ...] = (
    *(
        tuple(Cell(kind, total, up) for total in totals)
        for kind, rows in PRINTED_ROWS.items()
        for totals in rows.values()
        for up in UPCARDS
    ),
    (INSURANCE,),
)
