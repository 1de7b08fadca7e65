"""How the player is doing, for one day or for all time. It reads running sums, so size does not slow it."""

import math
from decimal import Decimal
from sqlite3 import Row
from typing import NamedTuple

from game.coach.chart import Cell, cell_of
from game.coach.spot import Spot
from game.records.decisions import read_cell, read_move
from game.records.stats.fairness import Rate, rates
from game.records.stats.totals import Totals, load_totals
from game.records.storage.schema import ALL_TIME, Save
from game.records.storage.stored_values import chips, figure, readable_rows, whole
from game.rules.moves import Action

BANK_POINTS = 240
ACCURACY_POINTS = 24
HABITS = 5


class BankPoint(NamedTuple):
    round: int  # the bank once this round was settled
    bank: Decimal  # before any refill
    refill: Decimal


class Accuracy(NamedTuple):
    """A stretch of answers given without help, at the table or in practice. A close call is right."""

    answers: int
    mistakes: int

    @property
    def share(self) -> float:
        return 1 - self.mistakes / self.answers

    @property
    def whole_percent(self) -> int:
        """Rounded down, so that 100 means no mistakes."""
        return 100 * (self.answers - self.mistakes) // self.answers


class Habit(NamedTuple):
    """One wrong move with one chart cell, at the table."""

    cell: Cell
    action: Action
    times: int
    cost: float  # in chips
    example: Spot


class Progress(NamedTuple):
    totals: Totals
    bank: list[BankPoint]
    accuracy: list[Accuracy]  # oldest first
    habits: list[Habit]  # costliest first
    rates: list[Rate]

    @property
    def overall(self) -> Accuracy:
        return Accuracy(*(sum(stretch[field] for stretch in self.accuracy) for field in range(2)))


def load_progress(db: Save, day: int = ALL_TIME) -> Progress:
    totals = load_totals(db, day)
    if not (bank := _bank(db, totals, day)):
        totals = Totals()  # none of its rounds is readable
    return Progress(totals, bank, _accuracy(db, day), _habits(db, day), rates(db, totals, day))


def load_answers(db: Save, day: int) -> dict[Cell, Accuracy]:
    """One day's answers without help, by cell. This alone has no running sum: it scans the decisions."""
    rows = db.rows(
        "SELECT cell, count(*) AS answers, total(verdict = 'mistake') AS mistakes FROM decisions"
        " WHERE day = :day AND unaided IS NOT NULL GROUP BY cell",
        day=day,
    ).fetchall()
    return dict(
        readable_rows(db, "decisions", rows, lambda row: (read_cell(row["cell"]), _read_accuracy(row)))
    )


def _bank(db: Save, totals: Totals, day: int) -> list[BankPoint]:
    """Every round of a short record. Of a long one, evenly spaced rounds and the first refill after each."""
    if not totals.rounds:
        return []
    first, last = totals.first_round, totals.last_round
    numbers = {*range(first, last, math.ceil((last - first + 1) / BANK_POINTS)), last}
    if totals.refills:
        next_refill = (
            "SELECT id FROM rounds WHERE refill > 0 AND id BETWEEN :at AND :last ORDER BY id LIMIT 1"
        )
        numbers |= {found["id"] for number in numbers for found in db.rows(next_refill, at=number, last=last)}
    rows = db.rows(
        f"SELECT id, bank, refill, net FROM rounds WHERE id IN ({','.join(map(str, numbers))})"
        f" AND :day IN (day, {ALL_TIME}) ORDER BY id",
        day=day,
    ).fetchall()
    changes = list(readable_rows(db, "rounds", rows, _read_bank))
    return [changes[0][0], *(after for _, after in changes)] if changes else []


def _read_bank(row: Row) -> tuple[BankPoint, BankPoint]:
    """Before the round and after it."""
    bank, refill, net = chips(row["bank"]), chips(row["refill"]), chips(row["net"])
    return BankPoint(row["id"] - 1, bank - refill - net, chips(0)), BankPoint(
        row["id"], bank - refill, refill
    )


def _accuracy(db: Save, day: int) -> list[Accuracy]:
    chosen = f"FROM accuracy WHERE :day IN (day, {ALL_TIME}) AND typeof(ten) = 'integer'"
    # Separate subqueries let SQLite find min and max without scanning the rows.
    ends = f"SELECT (SELECT min(ten) {chosen}), (SELECT max(ten) {chosen})"
    first, last = db.rows(ends, day=day).fetchone()
    if first is None:
        return []
    tens = math.ceil((last - first + 1) / ACCURACY_POINTS)
    sums = (
        f"SELECT :start, total(answers) AS answers, total(mistakes) AS mistakes {chosen}"
        " AND ten BETWEEN :start AND :start + :tens - 1"
    )
    rows = [
        db.rows(sums, day=day, start=start, tens=tens).fetchone() for start in range(first, last + 1, tens)
    ]
    stretches: list[Accuracy] = []
    for answers, mistakes in readable_rows(
        db, "accuracy", [row for row in rows if row["answers"]], _read_accuracy
    ):
        # A stub of a stretch would swing wildly, so it joins its neighbour.
        if stretches and min(answers, stretches[-1].answers) < tens * 5:
            before = stretches.pop()
            answers, mistakes = answers + before.answers, mistakes + before.mistakes
        stretches.append(Accuracy(answers, mistakes))
    return stretches


def _read_accuracy(row: Row) -> Accuracy:
    answers, mistakes = int(figure(row["answers"], low=1)), int(figure(row["mistakes"]))
    return Accuracy(answers, whole(mistakes, high=answers))


def _habits(db: Save, day: int) -> list[Habit]:
    rows = db.rows(
        "SELECT example, times, habits.cost, habits.move, habits.right_move, habits.rules,"
        " cards, up, legal, hands"
        " FROM habits JOIN decisions ON decisions.id = example"
        " WHERE habits.day = :day AND habits.cost > 0"
        " ORDER BY habits.cost DESC, habits.cell LIMIT :count",
        day=day,
        count=HABITS,
    )
    return list(readable_rows(db, "habits", rows.fetchall(), _read_habit))


def _read_habit(row: Row) -> Habit:
    (spot, action, right_move), cost = read_move(row), figure(row["cost"])
    if action is right_move:
        raise ValueError("That is no mistake")
    return Habit(cell_of(spot), action, whole(row["times"], 1), cost, spot)
