"""Is it fair? What this player has seen, against what fair cards give."""

import math
from enum import Enum, auto
from sqlite3 import Row
from typing import NamedTuple

from game.records.stats.fair_chances import PUSH_CHANCE, WIN_CHANCE, blackjack_chance, bust_chance
from game.records.stats.scope import IN_TABLES, Scope
from game.records.stats.totals import Totals, totals_by_table
from game.records.storage.schema import Save
from game.records.storage.stored_values import readable_rows, table_rules, whole
from game.rules.cards import ACE, TEN
from game.rules.house_rules import CHERRY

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
    """Only those whose expected value is known. Each table's tries count with its own chance."""
    tables = totals_by_table(db, scope)
    blackjacks = [(sums.blackjacks, sums.rounds, blackjack_chance(rules)) for rules, sums in tables.items()]
    found = [
        _rate("Your blackjacks", blackjacks),
        _rate("Dealer busts", _dealer_hands(db, scope), unit="hand"),
    ]
    if CHERRY in tables:
        found += _results(tables[CHERRY], unit="round" if len(tables) == 1 else "Cherry Room round")
    return found


def _results(totals: Totals, unit: str) -> list[Rate]:
    results = (
        ("Wins", totals.wins, WIN_CHANCE),
        ("Pushes", totals.pushes, PUSH_CHANCE),
        ("Losses", totals.rounds - totals.wins - totals.pushes, 1 - WIN_CHANCE - PUSH_CHANCE),
    )
    return [
        _rate(name, [(seen, totals.rounds, chance)], unit, depends_on_moves=True)
        for name, seen, chance in results
    ]


def _dealer_hands(db: Save, scope: Scope) -> list[tuple[int, int, float]]:
    """The dealer does not draw against a bust, so how one plays decides which upcards get played out."""
    query = f"SELECT up, busts, played, rules FROM upcards WHERE day = :day AND {IN_TABLES}"
    return list(readable_rows(db, "upcards", db.rows(query, **scope.values).fetchall(), _read_upcard))


def _read_upcard(row: Row) -> tuple[int, int, float]:
    played, chance = whole(row["played"]), bust_chance(whole(row["up"], ACE, TEN), table_rules(row["rules"]))
    return whole(row["busts"], high=played), played, chance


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
