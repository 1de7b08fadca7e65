"""What the finished rounds add up to, and how much of it was the house edge, mistakes and luck."""

import math
import sqlite3
from decimal import Decimal
from typing import NamedTuple

from game.records.storage.stored_values import Row, chips, figure, whole
from game.rules.payouts import MIN_BET, NO_CHIPS

ROUND_DEVIATION = 1.154  # the standard deviation of a round played by the chart, in opening bets
NINETEEN_IN_TWENTY = 1.96


class Parts(NamedTuple):
    """Rounded for show, and still adding up to the result."""

    edge: Decimal
    mistakes: Decimal
    luck: Decimal


class Totals(NamedTuple):
    first_round: int = 0
    last_round: int = 0
    rounds: int = 0
    mistakes: int = 0
    wins: int = 0  # rounds, leaving insurance aside
    pushes: int = 0
    blackjacks: int = 0
    refills: int = 0
    wagered: float = 0.0  # opening bets
    wagered_squares: float = 0.0
    edge: float = 0.0  # negative
    mistake_cost: float = 0.0
    net: Decimal = NO_CHIPS  # refills are no part of it
    peak: Decimal = NO_CHIPS

    @property
    def luck(self) -> float:
        return float(self.net) - self.edge + self.mistake_cost

    @property
    def luck_range(self) -> float:
        """With these bets, luck stays within this many chips of zero about 19 times in 20."""
        return NINETEEN_IN_TWENTY * ROUND_DEVIATION * math.sqrt(self.wagered_squares)

    @property
    def parts(self) -> Parts:
        places = _places(self.edge)
        edge = Decimal(f"{self.edge:.{places}f}")
        mistakes = -Decimal(f"{self.mistake_cost:.{max(places, _places(self.mistake_cost))}f}")
        return Parts(edge, mistakes, self.net - edge - mistakes)

    @property
    def sentence(self) -> str:
        """Such as "Down 120: the house edge took 4, mistakes 9, luck 107"."""
        edge, mistakes, luck = self.parts
        result = f"{'Up' if self.net > 0 else 'Down'} {write_size(self.net)}" if self.net else "Level"
        taken = f"the house edge took {write_size(edge)}, mistakes {write_size(mistakes)}"
        if luck > 0:
            return f"{result}: luck gave {write_size(luck)}, {taken}"
        return f"{result}: {taken}, luck {write_size(luck)}"


def _places(amount: float) -> int:
    """Whole chips, unless that would turn something into nothing."""
    return 0 if abs(amount) >= 1 else 1 if abs(amount) >= 0.1 else 2


def write_size(amount: Decimal) -> str:
    """Without its sign: "1,204", "0.04"."""
    return f"{abs(amount).normalize():,f}"


def write_part(amount: Decimal) -> str:
    """With its sign: "+1,204", "−0.04", "0"."""
    return ("+" if amount > 0 else "−" if amount < 0 else "") + write_size(amount)


def totals_rows(db: sqlite3.Connection, day: int) -> list[Row]:
    """One, or none for a day without rounds."""
    return db.execute(f"SELECT day, {', '.join(Totals._fields)} FROM totals WHERE day = ?", (day,)).fetchall()


def read_totals(row: Row) -> Totals:
    totals = Totals._make((*map(whole, row[1:9]), *map(figure, row[9:13]), *map(chips, row[13:])))
    whole(totals.rounds, max(1, totals.wins + totals.pushes, totals.blackjacks))
    whole(totals.last_round, totals.first_round)
    figure(totals.wagered_squares, low=MIN_BET**2)
    return totals


def load_totals(db: sqlite3.Connection, day: int) -> Totals:
    """Raises ValueError if they are unreadable."""
    return next(map(read_totals, totals_rows(db, day)), Totals())
