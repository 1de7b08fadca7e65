"""A run being played. Like the live table, it saves every move before its events are handed back."""

from collections.abc import Callable
from typing import NamedTuple

from game.arcade.run import Run, RunAndEvents
from game.arcade.saved_runs import write_run
from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe
from game.arcade.tour import TourRun
from game.coach.spot import spot_of
from game.records.gradebook import Gradebook
from game.records.scores import Score, save_score
from game.records.shoe_reports import extend_run_streak
from game.records.storage.schema import Statement, insert
from game.records.storage.store import Store
from game.rules.events import Event
from game.rules.house_rules import Rules
from game.rules.moves import Action, legal_actions
from game.rules.view import View

MODE = "run"  # of its decisions


class SavedRun(NamedTuple):
    run: Run
    again: bool = False  # a later try at Today's shoe, which counts for nothing
    spent: float = 0  # seconds on the decision now facing the player
    helped: bool = False  # the chart has been opened since the run was left


def survival_scores(timed: bool) -> str:
    """The name that they are kept by. Those made with the clocks off are kept apart."""
    return Survival().key + ("" if timed else ":untimed")


def scores_of(run: Run) -> dict[str, int]:
    """What a finished run stores, by name. The first is the one that it is ranked by."""
    match run.course:
        case TourRun(key=key, points_key=points_key):
            return {points_key: run.score, key: run.cherries}
        case TodaysShoe(key=key):
            return {key: run.right, f"{key}:misses": run.decisions - run.right}
        case Survival():
            return {survival_scores(run.timed): run.right}
    raise ValueError(f"{run.course} has no scores")


class RunTable:
    def __init__(
        self, saved: SavedRun, save: Store, gradebook: Gradebook, clock: Callable[[], float]
    ) -> None:
        self.run, self.again, self.spent, helped = saved
        if helped and self.being_tested:
            self.run = self.run.with_chart_seen()
        self._save = save
        self._gradebook = gradebook
        self._clock = clock

    @property
    def view(self) -> View:
        return self.run.view

    @property
    def rules(self) -> Rules:
        return self.run.course.rules

    @property
    def being_tested(self) -> bool:
        """A scored decision is open."""
        return bool(legal_actions(self.view)) and self.run.scored

    @property
    def why_not_restart(self) -> str | None:
        if isinstance(self.run.course, TodaysShoe) and not self.again:
            return "Your first try is the one recorded"
        return "The run is over" if self.run.over else None if self.run.rounds else "The run has not begun"

    def give_up(self) -> None:
        """Survival's score so far is kept, and a hand left unanswered ends the streak, as a miss would."""
        where = {"course": self.run.course.key, "again": self.again}
        statements: list[Statement] = [("DELETE FROM runs WHERE course = :course AND again = :again", where)]
        if isinstance(self.run.course, Survival) and self.run.right:
            statements.append(
                save_score(survival_scores(self.run.timed), Score(self.run.right, self._clock()))
            )
        if self.being_tested and not self.again:
            statements.append(extend_run_streak(False))
        self._save.write(statements)

    def deal(self) -> tuple[Event, ...]:
        return self._move_to(self.run.dealt())

    def think(self, seconds: float, clocks: bool) -> None:
        """Time passes with the cards on show."""
        if clocks:
            self.spent += seconds
        elif self.run.timed:
            self.run = self.run._replace(timed=False)

    def act(self, action: Action, clocks: bool) -> tuple[Event, ...]:
        return self._decide(self.run.played(action, clocks), self.spent if clocks else None)

    def out_of_time(self) -> tuple[Event, ...]:
        return self._decide(self.run.out_of_time(), None)

    def _decide(self, after: RunAndEvents, seconds: float | None) -> tuple[Event, ...]:
        move = after[0].rounds[-1].moves[len(self.run.rounds[-1].moves)]  # the Coach may have made more
        helped = move.late or not self.run.scored or self.again or self.run.looked_up
        decision = self._gradebook.next_decision(spot_of(self.view), move.action, helped)
        statements = self._gradebook.enter(decision._replace(mode=MODE, seconds=seconds))
        if self.run.scored and not self.again:
            statements.append(extend_run_streak(after[0].right > self.run.right))
        return self._move_to(after, *statements)

    def _move_to(self, after: RunAndEvents, *also: Statement) -> tuple[Event, ...]:
        self.run, events = after
        self.spent = 0
        scoreless = isinstance(self.run.course, Survival) and not self.run.right
        results = scores_of(self.run) if self.run.over and not self.again and not scoreless else {}
        scores = [save_score(name, Score(score, self._clock())) for name, score in results.items()]
        self._save.write([self.row(), *also, *scores])
        return events

    def row(self, on_screen: bool = True) -> Statement:
        return insert(
            "runs",
            "REPLACE",
            course=self.run.course.key,
            again=self.again,
            run=write_run(self.run),
            spent=self.spent,
            helped=False,
            on_screen=on_screen,
        )
