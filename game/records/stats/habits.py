"""Mistakes, at the table and in Practice, gathered by the rule of the chart that they break."""

from collections.abc import Iterable
from sqlite3 import Row
from typing import NamedTuple

from game.coach.sentences import Sentence, Slip, slip_for
from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.records.decisions import read_move
from game.records.stats.scope import EVERYTHING, IN_TABLES, Scope
from game.records.storage.schema import Save
from game.records.storage.stored_values import figure, parsed, whole
from game.rules.house_rules import Rules
from game.rules.moves import Action, plays_allowed

HABITS = 5


class _Mistake(NamedTuple):
    """One wrong move with one square and right move, at one table."""

    example: Spot
    action: Action
    times: int
    chips: float
    bets: float


class PlayersHabit(NamedTuple):
    slip: Slip
    times: int
    chips: float  # what it cost at the table
    bets: float  # what it costs in bets, so that Practice weighs in and a large stake does not
    example: Spot
    rule_here: Sentence | None  # that it breaks at the player's present table, if it is a mistake there


class Diagnosis(NamedTuple):
    habits: list[PlayersHabit]  # costliest first, but a single miss after any that was repeated
    left_out: set[tuple[str, object]]  # for `Save.left_out`


def load_mistakes(db: Save, scope: Scope = EVERYTHING) -> tuple[Row, ...]:
    """The rows that `diagnose` reads."""
    return tuple(
        db.rows(
            "SELECT example, times, habits.cost, bets, habits.move, habits.right_move, habits.rules,"
            " cards, up, legal, hands"
            f" FROM (SELECT * FROM habits WHERE day = :day AND {IN_TABLES}) AS habits"
            " JOIN decisions ON decisions.id = example",
            **scope.values,
        )
    )


def diagnose(rows: Iterable[Row], here: Rules) -> Diagnosis:
    """The costliest habits. Ask off the frame: there can be thousands of rows, and a strategy to derive."""
    by_slip: dict[Slip, list[_Mistake]] = {}
    alike: dict[object, Slip] = {}  # two tables may word one rule differently
    left_out: set[tuple[str, object]] = set()
    for row in rows:
        if (mistake := parsed(_read_mistake, row)) is None:
            left_out.add(("habits", row["example"]))
        elif mistake.action is not chart_move(mistake.example):  # or the chart has changed: nothing to mend
            slip = slip_for(mistake.example, mistake.action)
            slip = alike.setdefault((slip.sentence.play, slip.straying, slip.move), slip)
            by_slip.setdefault(slip, []).append(mistake)
    habits = [_habit(slip, mistakes, here) for slip, mistakes in by_slip.items()]
    habits.sort(key=lambda habit: (habit.times == 1, -habit.bets, habit.slip.title))
    return Diagnosis(habits[:HABITS], left_out)


def _habit(slip: Slip, mistakes: list[_Mistake], here: Rules) -> PlayersHabit:
    commonest = sorted(mistakes, key=lambda mistake: (-mistake.times, -mistake.bets))
    rules_here = ((mistake, rule) for mistake in commonest if (rule := _rule_at(here, mistake)))
    typical, rule_here = next(rules_here, (commonest[0], None))
    return PlayersHabit(
        slip,
        times=sum(mistake.times for mistake in mistakes),
        chips=sum(mistake.chips for mistake in mistakes),
        bets=sum(mistake.bets for mistake in mistakes),
        example=typical.example,
        rule_here=rule_here,
    )


def _rule_at(table: Rules, mistake: _Mistake) -> Sentence | None:
    spot = mistake.example
    legal = spot.legal if spot.insurance else spot.legal & plays_allowed(table, spot.cards, spot.hands)
    there = spot._replace(rules=table, legal=legal)
    if mistake.action not in legal or chart_move(there) is not chart_move(spot):
        return None
    return slip_for(there, mistake.action).sentence


def _read_mistake(row: Row) -> _Mistake:
    spot, action, right_move = read_move(row)
    chips, bets = figure(row["cost"], low=0), figure(row["bets"], low=0)
    if action is right_move or not bets:
        raise ValueError("That is no mistake")
    return _Mistake(spot, action, whole(row["times"], 1), chips, bets)
