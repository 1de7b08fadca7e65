"""Is it fair? What this player has seen, against what fair cards give."""

import math
from enum import Enum, auto
from sqlite3 import Row
from typing import NamedTuple

from game.records.stats.totals import Totals
from game.records.storage.schema import Save
from game.records.storage.stored_values import readable_rows, whole
from game.rules.cards import ACE, TEN
from game.rules.house_rules import CHERRY

BLACKJACK_CHANCE = (
    2 * CHERRY.full_counts[0] * CHERRY.full_counts[-1] / (CHERRY.shoe_size * (CHERRY.shoe_size - 1))
)
# For rounds played by the chart, insurance aside.
WIN_CHANCE, PUSH_CHANCE = 0.4335, 0.0877
# By upcard from ace to ten, for a dealer who has no blackjack and plays the hand out.
BUST_CHANCES = (0.1670, 0.3535, 0.3742, 0.3958, 0.4184, 0.4228, 0.2619, 0.2437, 0.2292, 0.2302)

# Five rates are shown together. With the usual 95% range, a fair game would often have one outside.
NINETY_NINE_IN_A_HUNDRED = 2.576
FEWEST_TRIES = 100
FEWEST_EXPECTED = 10  # below this, counts do not follow a bell curve


class Finding(Enum):
    TOO_FEW = auto()
    NORMAL = auto()
    LOW = auto()
    HIGH = auto()


class Rate(NamedTuple):
    name: str
    seen: int
    tries: int
    expected: float  # a count, like `seen`
    variance: float
    unit: str = "round"  # what one try is
    depends_on_moves: bool = False  # so leaving the chart shifts it

    @property
    def margin(self) -> float:
        """Fair cards keep the count within this of the expected one, 99 times in 100."""
        return NINETY_NINE_IN_A_HUNDRED * math.sqrt(self.variance)

    @property
    def finding(self) -> Finding:
        if self.tries < FEWEST_TRIES or self.expected < FEWEST_EXPECTED:
            return Finding.TOO_FEW
        if abs(self.seen - self.expected) <= self.margin:
            return Finding.NORMAL
        return Finding.LOW if self.seen < self.expected else Finding.HIGH


def rates(db: Save, totals: Totals, day: int) -> list[Rate]:
    rounds, wins, pushes = totals.rounds, totals.wins, totals.pushes
    return [
        _rate("Your blackjacks", [(totals.blackjacks, rounds, BLACKJACK_CHANCE)]),
        _rate("Dealer busts", _dealer_hands(db, day), unit="hand"),
        _rate("Wins", [(wins, rounds, WIN_CHANCE)], depends_on_moves=True),
        _rate("Pushes", [(pushes, rounds, PUSH_CHANCE)], depends_on_moves=True),
        _rate(
            "Losses", [(rounds - wins - pushes, rounds, 1 - WIN_CHANCE - PUSH_CHANCE)], depends_on_moves=True
        ),
    ]


def _dealer_hands(db: Save, day: int) -> list[tuple[int, int, float]]:
    """The dealer does not draw against a bust, so how one plays decides which upcards get played out."""
    rows = db.rows("SELECT up, busts, played FROM upcards WHERE day = :day", day=day)
    return list(readable_rows(db, "upcards", rows.fetchall(), _read_upcard))


def _read_upcard(row: Row) -> tuple[int, int, float]:
    played = whole(row["played"])
    return whole(row["busts"], high=played), played, BUST_CHANCES[whole(row["up"], ACE, TEN) - 1]


def _rate(
    name: str, groups: list[tuple[int, int, float]], unit: str = "round", depends_on_moves: bool = False
) -> Rate:
    """Each group is how many times it happened, out of how many, and its chance."""
    return Rate(
        name,
        seen=sum(seen for seen, _, _ in groups),
        tries=sum(tries for _, tries, _ in groups),
        expected=sum(tries * chance for _, tries, chance in groups),
        variance=sum(tries * chance * (1 - chance) for _, tries, chance in groups),
        unit=unit,
        depends_on_moves=depends_on_moves,
    )
