"""The saved runs: the latest on each course, and the first try at each day's shoe."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from sqlite3 import Row

from game.arcade.course import Course
from game.arcade.run import Run
from game.arcade.saved_runs import read_run, rounds_under_way
from game.arcade.today import TodaysShoe
from game.records.gradebook import Gradebook
from game.records.run_table import RunTable, SavedRun
from game.records.scores import bests
from game.records.storage.store import Store
from game.records.storage.stored_values import figure, readable_rows, text
from game.rules.moves import IllegalMove


class Runs:
    def __init__(self, save: Store, gradebook: Gradebook, seeds: Random, clock: Callable[[], float]) -> None:
        self._save = save
        self._gradebook = gradebook
        self._seeds = seeds
        self._clock = clock
        left_open = self._load("on_screen")
        self.table = left_open and RunTable(left_open, save, gradebook, clock)  # of the run on screen

    def saved(self, course: Course) -> Run | None:
        """The run to be resumed. For Today's shoe it is the first try, even once that is over."""
        found = self._load_try(course, again=False)
        return found.run if found and (isinstance(course, TodaysShoe) or not found.run.over) else None

    def under_way(self, course: Course) -> int:
        """The rounds dealt in the run to be resumed, or 0. Unlike `saved`, it is quick enough for a list."""
        return rounds_under_way(self._text(course))

    def read_ahead(self, course: Course, work_out: Callable[..., object]) -> None:
        """Have the course's run played again off the frame, so that resuming a long one takes no time."""
        if rounds_under_way(saved := self._text(course)):
            work_out(_remember, course.key, saved)

    def _text(self, course: Course) -> str:
        query = "SELECT run FROM runs WHERE course = :course AND NOT again"
        row = self._save.read(lambda db: db.rows(query, course=course.key).fetchone())
        return row["run"] if row and isinstance(row["run"], str) else ""

    def open(self, course: Course, afresh: bool = False) -> RunTable:
        """Resume the course's run, or begin one. `afresh` first gives up the one on screen, if it may be."""
        if afresh and self.table and self.table.why_not_restart is None:
            self.table.give_up()
            self.table = None
        self.leave()
        daily = isinstance(course, TodaysShoe)
        # Its score outlives a row that cannot be read.
        again = daily and course.key in self._save.read(bests)
        found = self._load_try(course, again)
        if found is None or found.run.over:
            seed = course.key if daily else f"{self._seeds.getrandbits(64):x}"
            found = SavedRun(Run(course, seed, skipped=course.rounds_to_skip(self._save.read(bests))), again)
        self.table = RunTable(found, self._save, self._gradebook, self._clock)
        self.keep()
        return self.table

    def keep(self) -> None:
        """Save the time spent on the open decision, which no move has saved yet."""
        if self.table and self.table.run.rounds:
            self._save.write([self.table.row()])

    def leave(self) -> None:
        table, self.table = self.table, None
        if table and table.run.rounds:
            self._save.write([table.row(on_screen=False)])

    def mark_helped(self) -> None:
        """The chart is being opened, so a hand left waiting in a run can score no more."""
        if self._save.read(lambda db: db.execute("SELECT 1 FROM runs WHERE NOT helped").fetchone()):
            self._save.write([("UPDATE runs SET helped = 1 WHERE NOT helped", {})])

    def _load_try(self, course: Course, again: bool) -> SavedRun | None:
        return self._load("course = :course AND again = :again", course=course.key, again=again)

    def _load(self, condition: str, **values: object) -> SavedRun | None:
        query = f"SELECT * FROM runs WHERE {condition}"
        found = self._save.read(lambda db: list(readable_rows(db, "runs", db.rows(query, **values), _read)))
        return found[0] if found else None


_replayed = lru_cache(maxsize=32)(read_run)


def _remember(key: str, saved: str) -> None:
    with suppress(ValueError, IllegalMove):  # `_read` reports it, if the run is ever opened
        _replayed(key, saved)


def _read(row: Row) -> SavedRun:
    try:
        run = _replayed(text(row["course"]), text(row["run"]))
    except IllegalMove as error:
        raise ValueError(str(error)) from error
    return SavedRun(run, bool(row["again"]), figure(row["spent"], low=0), bool(row["helped"]))
