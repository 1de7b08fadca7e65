"""Is it fair? What this player has seen, against what fair cards give."""

import math
from enum import Enum, auto
from sqlite3 import Row
from typing import NamedTuple

from game.coach.outcomes import Outcomes
from game.records.stats.fair_chances import blackjack_chance, bust_chance
from game.records.stats.scope import IN_TABLES, Scope
from game.records.stats.totals import Totals, totals_by_table, with_outcomes
from game.records.storage.schema import Save
from game.records.storage.stored_values import readable_rows, table_rules, whole
from game.rules.cards import ACE, TEN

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


def rates(db: Save, scope: Scope) -> list[Rate]:
    """The player's rates, each table with its own chance. Wins, pushes and losses wait for its outcomes."""
    tables = totals_by_table(db, scope)
    blackjacks = [(sums.blackjacks, sums.rounds, blackjack_chance(rules)) for rules, sums in tables.items()]
    return [
        _rate("Your blackjacks", blackjacks),
        _rate("Dealer busts", _dealer_hands(db, scope), unit="hand"),
        *_results(with_outcomes(tables)),
    ]


def _results(tables: list[tuple[Totals, Outcomes]]) -> list[Rate]:
    results = {
        "Wins": [(sums.wins, sums.rounds, fair.win) for sums, fair in tables],
        "Pushes": [(sums.pushes, sums.rounds, fair.push) for sums, fair in tables],
        "Losses": [(sums.rounds - sums.wins - sums.pushes, sums.rounds, fair.loss) for sums, fair in tables],
    }
    return [_rate(name, groups, depends_on_moves=True) for name, groups in results.items() if groups]


def _dealer_hands(db: Save, scope: Scope) -> list[tuple[int, int, float]]:
    """Busts, hands and fair chance by upcard, since how one plays decides which get played out."""
    query = f"SELECT up, busts, played, rules FROM upcards WHERE day = :day AND {IN_TABLES}"
    return list(readable_rows(db, "upcards", db.rows(query, **scope.values).fetchall(), _read_upcard))


def _read_upcard(row: Row) -> tuple[int, int, float]:
    played, chance = whole(row["played"]), bust_chance(whole(row["up"], ACE, TEN), table_rules(row["rules"]))
    return whole(row["busts"], high=played), played, chance


def _rate(
    name: str, groups: list[tuple[int, int, float]], unit: str = "round", depends_on_moves: bool = False
) -> Rate:
    """A rate over groups, each of which is how many times it happened, out of how many, and its chance."""
    return Rate(
        name,
        seen=sum(seen for seen, _, _ in groups),
        tries=sum(tries for _, tries, _ in groups),
        expected=sum(tries * chance for _, tries, chance in groups),
        variance=sum(tries * chance * (1 - chance) for _, tries, chance in groups),
        unit=unit,
        depends_on_moves=depends_on_moves,
    )
