"""The saved matches: the latest of each on the Tour, and the first and latest tries at each day's Cup."""

from collections.abc import Callable
from datetime import date
from random import Random
from sqlite3 import Row

from game.arcade import today
from game.arcade.matches.forms import Fixture
from game.arcade.matches.match import new_match
from game.arcade.matches.saved import read_match
from game.arcade.tour import TOUR, TourProgress
from game.formatting import quoted
from game.records.gradebook import Gradebook
from game.records.match_table import MatchTable, Stage
from game.records.scores import bests
from game.records.storage.schema import Save
from game.records.storage.store import Store
from game.records.storage.stored_values import readable_rows, text

_ON_THE_TOUR = {fixture.key: fixture for fixture in TOUR}


class Matches:
    def __init__(self, save: Store, gradebook: Gradebook, seeds: Random, clock: Callable[[], float]) -> None:
        self._save = save
        self._gradebook = gradebook
        self._seeds = seeds
        self._clock = clock
        self.table = self._load("on_screen")  # of the match on screen

    def tour(self) -> TourProgress:
        return self._save.read(load_tour)

    def waiting(self) -> dict[str, Stage]:
        """By key, the first tries that are under way, or whose results have yet to be shown."""
        query = "SELECT fixture, stage FROM matches WHERE NOT again AND stage != 'told' ORDER BY fixture"
        rows = self._save.read(lambda db: db.rows(query).fetchall())
        stages = {stage.value: stage for stage in Stage}
        return {key: stages[stage] for key, stage in rows if isinstance(key, str) and stage in stages}

    def todays_cup(self, now: date) -> Fixture:
        """One that was begun on an earlier day comes first."""
        begun = filter(None, map(today.day_of_cup, self.waiting()))
        return today.cup_of(next(begun, now))

    def open(self, fixture: Fixture, rematch: bool = False) -> MatchTable:
        """Resume the match, or begin one. A day's Cup opens on its first try, unless a `rematch` is asked."""
        self.leave()
        daily = today.day_of_cup(fixture.key) is not None
        found = self._load_try(fixture, again=False)
        # Its score outlives a row that cannot be read.
        again = daily and (rematch or not found) and fixture.key in self._save.read(bests)
        found = self._load_try(fixture, again=True) if again else found
        if found is None or (found.stage is Stage.TOLD and (again or not daily)):
            match = new_match(fixture, fixture.key if daily else f"{self._seeds.getrandbits(64):x}")
            found = MatchTable(match, again, Stage.PLAYING, self._save, self._gradebook, self._clock)
        self.table = found
        found.keep()
        return found

    def leave(self) -> None:
        table, self.table = self.table, None
        if table:
            table.catch_up()
            table.keep(on_screen=False)

    def mark_helped(self) -> None:
        """For every match with a hand open, on screen or not."""
        if self.table:
            self.table.mark_helped()
        if self._save.read(
            lambda db: db.execute("SELECT 1 FROM matches WHERE stage = 'hand open'").fetchone()
        ):
            self._save.write([("UPDATE matches SET stage = 'helped' WHERE stage = 'hand open'", {})])

    def _load_try(self, fixture: Fixture, again: bool) -> MatchTable | None:
        return self._load("fixture = :fixture AND again = :again", fixture=fixture.key, again=again)

    def _load(self, condition: str, **values: object) -> MatchTable | None:
        query = f"SELECT * FROM matches WHERE {condition}"
        found = self._save.read(
            lambda db: list(readable_rows(db, "matches", db.rows(query, **values), self._read))
        )
        return found[0] if found else None

    def _read(self, row: Row) -> MatchTable:
        match = read_match(fixture_for(text(row["fixture"])), text(row["match"]))
        stage = Stage(row["stage"])
        if match.decided != (stage in (Stage.DECIDED, Stage.TOLD)):
            raise ValueError("The stage does not match the steps")
        return MatchTable(match, bool(row["again"]), stage, self._save, self._gradebook, self._clock)


def fixture_for(key: str) -> Fixture:
    """Raises ValueError for an unknown key."""
    if day := today.day_of_cup(key):
        return today.cup_of(day)
    if key not in _ON_THE_TOUR:
        raise ValueError(f"{quoted(key)} is not a match")
    return _ON_THE_TOUR[key]


def load_tour(db: Save) -> TourProgress:
    return TourProgress(bests(db), frozenset(id for (id,) in db.execute("SELECT id FROM unlocked")))
