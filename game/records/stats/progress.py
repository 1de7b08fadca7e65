"""How the player is doing, for one day or for all time. It reads running sums, so size does not slow it."""

import math
from collections.abc import Sequence
from decimal import Decimal
from sqlite3 import Row
from typing import NamedTuple

from game.coach.strategy import known_outcomes
from game.practice.learner import Skill
from game.records.decisions import read_cell
from game.records.stats.fairness import Rate, rates
from game.records.stats.scope import EVERYTHING, IN_TABLES, Scope
from game.records.stats.totals import Totals, load_totals, luck_range, totals_by_table
from game.records.storage.schema import ALL_TIME, Save
from game.records.storage.stored_values import LARGEST, chips, figure, readable_rows, whole
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.rules.payouts import NO_CHIPS

BANK_POINTS = 240
ACCURACY_POINTS = 24


class BankPoint(NamedTuple):
    round: int  # the bank once this round was settled
    bank: Decimal  # before any refill
    refill: Decimal = NO_CHIPS


class Accuracy(NamedTuple):
    """A stretch of answers given without help, at the table or in practice. A close call is right."""

    answers: int
    mistakes: int

    @property
    def share(self) -> float:
        return 1 - self.mistakes / self.answers

    @property
    def whole_percent(self) -> int:
        """The share right, rounded down so that 100 means no mistakes."""
        return 100 * (self.answers - self.mistakes) // self.answers


class Progress(NamedTuple):
    totals: Totals
    bank: list[BankPoint]  # for one table, its running result
    accuracy: list[Accuracy]  # oldest first
    rates: list[Rate]
    luck_range: float | None  # None while a table is waited for
    waiting_for: Rules | None  # a table whose outcomes have yet to be derived

    @property
    def overall(self) -> Accuracy:
        return Accuracy(*(sum(stretch[field] for stretch in self.accuracy) for field in range(2)))


def load_progress(db: Save, scope: Scope = EVERYTHING) -> Progress:
    totals = load_totals(db, scope)
    if not (bank := _result(db, totals, scope) if scope.rules else _bank(db, totals, scope.day)):
        totals = Totals()  # none of its rounds is readable
    tables = totals_by_table(db, scope)
    # Asked first: if the worker finishes meanwhile, the figures are only read once more.
    unknown = next((rules for rules in tables if not known_outcomes(rules)), None)
    return Progress(totals, bank, _accuracy(db, scope), rates(db, scope), luck_range(tables), unknown)


def load_answers(db: Save, day: int) -> dict[Skill, Accuracy]:
    """One day's answers without help, at any table. This alone has no running sum: it scans the decisions."""
    rows = db.rows(
        "SELECT cell, right_move, count(*) AS answers, total(verdict = 'mistake') AS mistakes FROM decisions"
        " WHERE day = :day AND unaided IS NOT NULL GROUP BY cell, right_move",
        day=day,
    ).fetchall()
    return dict(readable_rows(db, "decisions", rows, _read_answers))


def _read_answers(row: Row) -> tuple[Skill, Accuracy]:
    return Skill(read_cell(row["cell"]), Action(row["right_move"])), _read_accuracy(row)


def _result(db: Save, totals: Totals, scope: Scope) -> list[BankPoint]:
    """One table's running result from 0, shown in place of the bank, which all tables share."""
    latest = "SELECT nth, net FROM results WHERE rules = :rules AND round = :round ORDER BY nth DESC LIMIT 1"
    ends = db.rows(latest, round=totals.last_round, **scope.values).fetchall()
    if (end := next(readable_rows(db, "results", ends, _read_result), None)) is None:
        return []
    before, base = end.round - totals.rounds, end.bank - totals.net
    numbers = {*range(before + 1, end.round, math.ceil(totals.rounds / BANK_POINTS)), end.round}
    rows = db.rows(
        f"SELECT nth, net FROM results WHERE rules = :rules AND nth IN ({','.join(map(str, numbers))})"
        " ORDER BY nth",
        **scope.values,
    ).fetchall()
    points = readable_rows(db, "results", rows, _read_result)
    return [BankPoint(0, NO_CHIPS), *(BankPoint(nth - before, net - base) for nth, net, _ in points)]


def _read_result(row: Row) -> BankPoint:
    return BankPoint(whole(row["nth"], 1), chips(row["net"]))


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
    """The bank before the round and after it."""
    bank, refill, net = chips(row["bank"]), chips(row["refill"]), chips(row["net"])
    return BankPoint(row["id"] - 1, bank - refill - net), BankPoint(row["id"], bank - refill, refill)


def _accuracy(db: Save, scope: Scope) -> list[Accuracy]:
    """Stretches of about equal length. Answers are summed in numbered tens."""
    whole_ten = f"typeof(ten) = 'integer' AND +ten BETWEEN 0 AND {LARGEST}"  # the + keeps it off the index
    chosen = f"FROM accuracy WHERE :day IN (day, {ALL_TIME}) AND {IN_TABLES} AND {whole_ten}"
    # Separate subqueries let SQLite find min and max without scanning the rows.
    ends = f"SELECT (SELECT min(ten) {chosen}), (SELECT max(ten) {chosen})"
    first, last = db.rows(ends, **scope.values).fetchone()
    if first is None:
        return []
    numbers: Sequence[int] = range(first, last + 1)
    if scope.rules:  # whose tens have gaps, where other tables were played
        numbers = [ten for (ten,) in db.execute(f"SELECT DISTINCT ten {chosen} ORDER BY ten", scope.values)]
    tens = math.ceil(len(numbers) / ACCURACY_POINTS)
    starts = numbers[::tens]
    sums = (
        f"SELECT :start, total(answers) AS answers, total(mistakes) AS mistakes {chosen}"
        " AND ten BETWEEN :start AND :end"
    )
    found = (
        db.rows(sums, start=start, end=end, **scope.values).fetchone()
        for start, end in zip(starts, [*(start - 1 for start in starts[1:]), last], strict=True)
    )
    rows = [row for row in found if row["answers"]]
    stretches: list[Accuracy] = []
    for answers, mistakes in readable_rows(db, "accuracy", rows, _read_accuracy):
        # A stub of a stretch would swing wildly, so it joins its neighbour.
        if stretches and min(answers, stretches[-1].answers) < tens * 5:
            before = stretches.pop()
            answers, mistakes = answers + before.answers, mistakes + before.mistakes
        stretches.append(Accuracy(answers, mistakes))
    return stretches


def _read_accuracy(row: Row) -> Accuracy:
    answers, mistakes = int(figure(row["answers"], low=1)), int(figure(row["mistakes"]))
    return Accuracy(answers, whole(mistakes, high=answers))
