"""The chart's shape: its cells, and the plays that they can hold. `strategy.py` fills it in."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from game.coach.spot import Spot, lone_hand
from game.rules.cards import ACE, TEN
from game.rules.house_rules import Rules
from game.rules.moves import INSURANCE_ANSWERS, Action

WEAK, STRONG = (2, 3, 4, 5, 6), (7, 8, 9, TEN, ACE)
UPCARDS = (*WEAK, *STRONG)


class Kind(Enum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    INSURANCE = "insurance"


class Cell(NamedTuple):
    kind: Kind
    total: int  # for a pair, the value of one card
    up: int

    @property
    def key(self) -> str:
        """The cell's name in a save: "hard 16 10"."""
        return f"{self.kind.value} {self.total} {self.up}"

    @classmethod
    def from_key(cls, key: str) -> "Cell":
        kind, total, up = key.split()
        return cls(Kind(kind), int(total), int(up))


INSURANCE = Cell(Kind.INSURANCE, 0, ACE)


class Play(Enum):
    """A chart entry: the move, and what to do when it is not allowed."""

    HIT = (Action.HIT, Action.HIT)
    STAND = (Action.STAND, Action.STAND)
    DOUBLE_OR_HIT = (Action.DOUBLE, Action.HIT)
    DOUBLE_OR_STAND = (Action.DOUBLE, Action.STAND)
    SPLIT = (Action.SPLIT, Action.SPLIT)
    SURRENDER_OR_HIT = (Action.SURRENDER, Action.HIT)
    SURRENDER_OR_STAND = (Action.SURRENDER, Action.STAND)
    SURRENDER_OR_SPLIT = (Action.SURRENDER, Action.SPLIT)
    DECLINE = (Action.DECLINE, Action.DECLINE)

    @property
    def move(self) -> Action:
        return self.value[0]

    @property
    def fallback(self) -> Action:
        return self.value[1]


Chart = Mapping[Cell, Play]


def cell_of(spot: Spot) -> Cell:
    """A pair that cannot be split is played by its total."""
    if spot.insurance:
        return INSURANCE
    if Action.SPLIT in spot.legal:
        return Cell(Kind.PAIR, spot.cards[0], spot.up)
    return cell_by_total(spot)


def cell_by_total(spot: Spot) -> Cell:
    points, soft = spot.total
    return Cell(Kind.SOFT if soft else Kind.HARD, points, spot.up)


def move_by(chart: Chart, spot: Spot) -> Action:
    """The chart's move, which is always legal now."""
    if Action.HIT not in spot.legal and Action.SPLIT in spot.legal:
        return Action.SPLIT  # split aces can only stand on 12 or split again
    play = chart[cell_of(spot)]
    return play.move if play.move in spot.legal else play.fallback


def typical_spot(cell: Cell, rules: Rules) -> Spot:
    """The commonest hand of a chart cell."""
    kind, total, up = cell
    if kind is Kind.INSURANCE:
        return Spot((TEN, TEN), ACE, frozenset(INSURANCE_ANSWERS), rules=rules)
    if kind is Kind.PAIR:
        return lone_hand((total, total), up, rules)
    if kind is Kind.SOFT:
        spot = lone_hand((ACE, total - 11), up, rules)
    elif total == 20:
        spot = lone_hand((TEN, 6, 4), up, rules)
    else:
        high = TEN if total >= 12 else 2 if total == 4 else total // 2 + 1
        spot = lone_hand((high, total - high), up, rules)
    # Soft 12 and hard 4 are pairs with too few chips to split, and so too few to double.
    return spot.without(Action.SPLIT, Action.DOUBLE) if Action.SPLIT in spot.legal else spot


# The rows a player can be asked about: 21 stands by itself.
ROWS = {
    Kind.HARD: tuple(range(4, 21)),
    Kind.SOFT: tuple(range(12, 21)),
    Kind.PAIR: UPCARDS,
}
# The totals that no two cards make but a pair.
PAIR_TOTALS = ((Kind.HARD, 4), (Kind.HARD, 20), (Kind.SOFT, 12))
CELLS = (*(Cell(kind, total, up) for kind in ROWS for total in ROWS[kind] for up in UPCARDS), INSURANCE)

PAIR_NAMES = ("aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens")


def upcard_name(up: int) -> str:
    return {ACE: "an ace", 8: "an 8", TEN: "a ten"}.get(up, f"a {up}")


def cell_name(cell: Cell) -> str:
    """A cell in the player's words: "16 against a ten", "soft 18 against a 9"."""
    if cell.kind is Kind.INSURANCE:
        return "insurance"
    if cell.kind is Kind.PAIR:
        hand = PAIR_NAMES[cell.total - 1]
    else:
        hand = f"soft {cell.total}" if cell.kind is Kind.SOFT else str(cell.total)
    return f"{hand} against {upcard_name(cell.up)}"
