"""Attempts at the Final, as the save holds them: their answers, and a row of `scores` where each ended."""

from collections.abc import Iterator
from sqlite3 import Row
from typing import NamedTuple

from game.coach.mistake_costs import Case
from game.coach.squares import squares_for
from game.coach.strategy import known_strategy
from game.practice.final import MODE, Final, Result
from game.records.decisions import Decision, read_case, read_decision
from game.records.scores import at_table
from game.records.storage.schema import Save, Statement, insert
from game.records.storage.stored_values import (
    LARGEST,
    figure,
    parsed,
    readable_rows,
    seconds,
    table_rules,
    whole,
)
from game.rules.house_rules import Rules
from game.rules.moves import Action

_GIVEN_UP = "final-given-up"
_FEWEST_SQUARES = 281  # of any chart
_LAST_ID = 10**12  # beyond any real decision
# The mode is written out, or SQLite would not use the index of the Final's answers.
_ANSWERS = "FROM decisions WHERE mode = 'final' AND rules = :rules AND id > :after AND id <= :until"


class Attempt(NamedTuple):
    """One that has ended. Its answers are those after one decision, until another."""

    after: int
    until: int
    result: Result | None  # None if it was given up


def save_ending(final: Final, last_decision: int, now: float) -> Statement:
    """An attempt that is not complete is given up."""
    return insert(
        "scores",
        mode=at_table(MODE if final.complete else _GIVEN_UP, final.rules),
        score=final.first_time,
        time=now,
        out_of=len(final.items),
        last_decision=last_decision,
    )


def last_ending(db: Save) -> int:
    """The last decision of any attempt that has ended, or 0."""
    query = "SELECT max(last_decision) FROM scores WHERE typeof(last_decision) = 'integer'"
    return int(db.execute(f"{query} AND last_decision BETWEEN 0 AND {_LAST_ID}").fetchone()[0] or 0)


def under_way(db: Save, rules: Rules) -> Final:
    """With no answers yet, if none is."""
    rows = db.rows(
        f"SELECT id, cell, cards, move, right_move {_ANSWERS} ORDER BY id",
        rules=rules.key,
        after=_end_of(_ended(db, rules)),
        until=LARGEST,
    )
    final = Final(rules)
    for case, right in readable_rows(db, "decisions", rows, _read_answer):
        final = final.answered(case, right)
    return Final(rules) if final.complete else final


def best_pass(db: Save, rules: Rules) -> Result | None:
    """Of equal ones, the earlier."""
    passes = (result for *_, result in _ended(db, rules) if result and result.passed)
    return max(passes, key=lambda result: result.right / result.out_of, default=None)


def last_result(db: Save, rules: Rules) -> Result | None:
    """Of the latest attempt to end, unless that was given up."""
    ended = _ended(db, rules)
    return ended[-1].result if ended else None


def latest_misses(db: Save, rules: Rules) -> list[Decision]:
    """The wrong answers of the attempt under way, or else of the one before."""
    ended = _ended(db, rules)
    span = {"rules": rules.key, "after": _end_of(ended), "until": LARGEST}
    if ended and not db.rows(f"SELECT 1 {_ANSWERS} LIMIT 1", **span).fetchone():
        span |= {"after": ended[-1].after, "until": ended[-1].until}
    rows = db.rows(f"SELECT * {_ANSWERS} AND move != right_move ORDER BY id", **span)
    return list(readable_rows(db, "decisions", rows, read_decision))


def tables_finished(db: Save) -> Iterator[Rules]:
    keys = "SELECT DISTINCT substr(mode, 7) FROM scores WHERE mode = 'final' OR mode GLOB 'final@*'"
    return filter(None, (parsed(lambda row: table_rules(row[0]), row) for row in db.rows(keys).fetchall()))


def _ended(db: Save, rules: Rules) -> list[Attempt]:
    """Oldest first."""
    finished, given_up = at_table(MODE, rules), at_table(_GIVEN_UP, rules)
    attempts: list[Attempt] = []

    def read(row: Row) -> Attempt:
        after = _end_of(attempts)
        until = after if row["last_decision"] is None else whole(row["last_decision"], high=_LAST_ID)
        if row["mode"] == given_up:
            return Attempt(after, until, None)
        out_of = _squares_asked(db, rules, after, until) if row["out_of"] is None else whole(row["out_of"], 1)
        right = whole(int(figure(row["score"])), high=out_of)
        return Attempt(after, until, Result(right, out_of, seconds(row["time"])))

    query = "SELECT * FROM scores WHERE mode IN (:finished, :given_up) ORDER BY id"
    for attempt in readable_rows(db, "scores", db.rows(query, finished=finished, given_up=given_up), read):
        attempts.append(attempt)  # one at a time, as each begins where the last ended
    return attempts


def _end_of(attempts: list[Attempt]) -> int:
    return max((attempt.until for attempt in attempts), default=0)


def _squares_asked(db: Save, rules: Rules, after: int, until: int) -> int:
    """For a Final of the squares alone. Each had one right answer, which spares deriving an unknown chart."""
    if known_strategy(rules):
        return len(squares_for(rules))
    query = f"SELECT count(*) {_ANSWERS} AND move = right_move"
    return max(_FEWEST_SQUARES, int(db.rows(query, rules=rules.key, after=after, until=until).fetchone()[0]))


def _read_answer(row: Row) -> tuple[Case, bool]:
    return read_case(row), Action(row["move"]) is Action(row["right_move"])
