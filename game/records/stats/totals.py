"""What the finished rounds add up to, and how much of it was the house edge, mistakes and luck."""

import math
from collections.abc import Callable, Mapping
from decimal import Decimal
from sqlite3 import Row
from typing import Any, NamedTuple

from game.coach.outcomes import Outcomes
from game.coach.strategy import known_outcomes
from game.formatting import write_chips
from game.records.stats.scope import EVERYTHING, IN_TABLES, Scope
from game.records.storage.schema import ALL_TABLES, Save
from game.records.storage.stored_values import chips, figure, readable_rows, table_rules, whole
from game.rules.house_rules import Rules
from game.rules.payouts import MIN_BET, NO_CHIPS

NINETEEN_IN_TWENTY = 1.96
SHARED_DEALER = 0.49 / 1.34  # the correlation of two seats in one round: their covariance over a variance


class ResultParts(NamedTuple):
    """A result's three parts, rounded for show and still adding up to it."""

    edge: Decimal
    mistakes: Decimal
    luck: Decimal

    @property
    def edge_name(self) -> str:
        return "Your edge" if self.edge > 0 else "House edge"


class Totals(NamedTuple):
    first_round: int = 0
    last_round: int = 0
    rounds: int = 0
    mistakes: int = 0
    wins: int = 0  # of the first seat, leaving insurance aside
    pushes: int = 0
    blackjacks: int = 0
    refills: int = 0
    wagered: float = 0.0  # opening bets
    wagered_squares: float = 0.0  # of each seat's
    wagered_pairs: float = 0.0  # each bet times each other bet of the same round
    edge: float = 0.0  # negative, unless the rules favour the player
    mistake_cost: float = 0.0
    net: Decimal = NO_CHIPS  # refills are no part of it
    peak: Decimal = NO_CHIPS

    @property
    def luck(self) -> float:
        return float(self.net) - self.edge + self.mistake_cost

    @property
    def parts(self) -> ResultParts:
        places = _places(self.edge)
        edge = Decimal(f"{self.edge:.{places}f}")
        mistakes = -Decimal(f"{self.mistake_cost:.{max(places, _places(self.mistake_cost))}f}")
        return ResultParts(edge, mistakes, self.net - edge - mistakes)

    @property
    def sentence(self) -> str:
        """The result in words: "Down 120: the house edge took 4, mistakes 9, luck 107"."""
        edge, mistakes, luck = self.parts
        result = f"{'Up' if self.net > 0 else 'Down'} {write_chips(abs(self.net))}" if self.net else "Level"
        if edge > 0:
            gave, took = f"the rules gave {write_chips(edge)}", f"mistakes took {write_chips(abs(mistakes))}"
            parts = (
                (gave, f"luck {write_chips(luck)}", took)
                if luck > 0
                else (gave, took, f"luck {write_chips(abs(luck))}")
            )
            return f"{result}: {', '.join(parts)}"
        taken = f"the house edge took {write_chips(abs(edge))}, mistakes {write_chips(abs(mistakes))}"
        if luck > 0:
            return f"{result}: luck gave {write_chips(abs(luck))}, {taken}"
        return f"{result}: {taken}, luck {write_chips(abs(luck))}"


def _places(amount: float) -> int:
    """The decimals to show: none, unless that would turn something into nothing."""
    return 0 if abs(amount) >= 1 else 1 if abs(amount) >= 0.1 else 2


def _read_totals(row: Row) -> Totals:
    readers: dict[type, Callable[[object], Any]] = {int: whole, float: figure, Decimal: chips}
    totals = Totals(**{name: readers[kind](row[name]) for name, kind in Totals.__annotations__.items()})
    whole(totals.rounds, max(1, totals.wins + totals.pushes, totals.blackjacks))
    whole(totals.last_round, totals.first_round)
    figure(totals.wagered_squares, low=MIN_BET**2)
    return totals


def load_totals(db: Save, scope: Scope = EVERYTHING) -> Totals:
    """The scope's totals, which are all zero if it has no rounds or their sums are unreadable."""
    rows = db.rows("SELECT * FROM totals WHERE day = :day AND rules = :rules", **scope.values).fetchall()
    return next(readable_rows(db, "totals", rows, _read_totals), Totals())


def totals_by_table(db: Save, scope: Scope) -> dict[Rules, Totals]:
    query = f"SELECT * FROM totals WHERE day = :day AND {IN_TABLES} AND rules != '{ALL_TABLES}'"
    rows = db.rows(query, **scope.values).fetchall()
    return dict(readable_rows(db, "totals", rows, lambda row: (table_rules(row["rules"]), _read_totals(row))))


def with_outcomes(tables: Mapping[Rules, Totals]) -> list[tuple[Totals, Outcomes]]:
    """Each table's sums beside how its rounds should end. Empty until that is known for them all."""
    known = [(sums, outcomes) for rules, sums in tables.items() if (outcomes := known_outcomes(rules))]
    return known if len(known) == len(tables) else []


def luck_range(tables: Mapping[Rules, Totals]) -> float | None:
    """With these bets, luck stays within this many chips of zero about 19 times in 20."""
    variance = sum(
        outcomes.deviation**2 * (sums.wagered_squares + SHARED_DEALER * sums.wagered_pairs)
        for sums, outcomes in with_outcomes(tables)
    )
    return NINETEEN_IN_TWENTY * math.sqrt(variance) or None
