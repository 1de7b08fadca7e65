"""The live table, its shuffler and its save. Every move is saved before its events are handed back."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import asdict
from decimal import Decimal
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple, TypeVar

from game.coach.chart import chart_move
from game.coach.grading import Grade
from game.coach.odds_engine.decision_odds import DecisionOdds, decision_odds
from game.coach.spot import Spot, spot_of
from game.practice import learner as learning
from game.practice.learner import Learner
from game.records import decisions, live_game, rounds, scores
from game.records.background_export import Exporter
from game.records.backups import Contents
from game.records.csv_export import ExportError, export
from game.records.decisions import Decision
from game.records.gradebook import Gradebook
from game.records.live_game import LiveGame
from game.records.scores import Score
from game.records.settings import OddsShown, Settings, changed, load_settings, save_settings
from game.records.storage import schema
from game.records.storage.folder import AlreadyOpen, default_folder
from game.records.storage.integrity import (
    Damaged,
    Newer,
    cause_of,
    check_pages,
    is_disk_trouble,
    load_copy,
    readable,
)
from game.records.storage.schema import Save, Statement
from game.records.storage.store import State, Store
from game.rules.events import Event
from game.rules.moves import Action, IllegalMove, why_not_bet
from game.rules.shoe import Shoe, stack
from game.rules.view import Phase, View
from game.worker import Worker

__all__ = ["AlreadyOpen", "ExportError", "Feedback", "Score", "Session", "default_folder", "export"]

T = TypeVar("T")


class Feedback(NamedTuple):
    spot: Spot
    action: Action
    bet: Decimal
    helped: bool
    grade: Grade | None  # None until the worker has it


class Session:
    def __init__(
        self,
        folder: Path | None,
        *,
        seed: int | None = None,
        cards: str = "",
        clock: Callable[[], float] = time.time,
        background: bool = True,
    ) -> None:
        """With no folder the game is a throwaway. `seed` and `cards` apply to a new game only.

        Without `background`, slow work is done inside `poll`.
        Raises AlreadyOpen, or ValueError for bad cards.
        """
        self.folder = folder
        self.clock = clock
        self._background = background
        self._random = SystemRandom() if seed is None else Random(seed)
        self._worker = Worker()
        self._latest: Decision | None = None
        self._grades_due = False
        self.settings = Settings()
        self._game = live_game.new_game(stack(Shoe.shuffled(self._random), cards))
        self._gradebook = Gradebook(self._worker, Learner())
        self._store = Store(folder)
        self.exporter = Exporter(self._store)
        try:
            saved = self._store.open(self._load)
        except BaseException:
            self._store.close()
            raise
        if saved:
            self._game, self.settings, self._gradebook = saved
            self._random = SystemRandom()
        else:
            self._store.begin(self._new_save(self._game))

    def _load(self, db: Save) -> tuple[LiveGame, Settings, Gradebook]:
        with readable("the game"):
            game, last_id = live_game.load_game(db), decisions.last_decision(db)
        gradebook = Gradebook(self._worker, decisions.load_learner(db), last_id, decisions.load_ungraded(db))
        return game, load_settings(db), gradebook

    def _new_save(self, game: LiveGame) -> Save:
        db = schema.empty_save()
        schema.commit(db, [live_game.save_game(game), *save_settings(asdict(self.settings))])
        return db

    # The table

    @property
    def view(self) -> View:
        """The live view, which is ahead of the screen."""
        return self._game.view

    @property
    def needs_shuffle(self) -> bool:
        return self._game.table.needs_shuffle

    def clear(self) -> tuple[Event, ...]:
        """Sweep the settled round, and reshuffle if the cut card is out."""
        if self.view.phase is not Phase.BETTING:
            return ()
        game, events = self._cleared()
        if events:
            self._move_to(game)
        return events

    def deal(self, bet: int) -> tuple[Event, ...]:
        # Checked first, so that a refused bet does not use up a shuffle.
        if reason := why_not_bet(self.view, bet):
            raise IllegalMove(reason)
        game, swept = self._cleared()
        game, events = game.dealt(bet)
        self._move_to(game)
        self._latest = None
        return swept + events

    def act(self, action: Action, helped: bool) -> tuple[Event, ...]:
        before = self._game
        game, events = before.played(action)
        spot = spot_of(before.view)
        decision = self._decision(spot, action, helped or before.helped)._replace(
            round=before.round,
            step=len(before.moves or ""),
            bet=before.view.hand.bet,
            unseen=before.view.unseen if self.settings.odds is OddsShown.THIS_SHOE else None,
        )
        streak = before.ring_streak + 1 if decision.helped and action is chart_move(spot) else 0
        self._move_to(game._replace(ring_streak=streak), *self._gradebook.enter(decision))
        self._latest = decision
        self._start_worker()
        return events

    def _cleared(self) -> live_game.GameAndEvents:
        return (
            self._game.reshuffled(Shoe.shuffled(self._random)) if self.needs_shuffle else self._game.cleared()
        )

    def _move_to(self, game: LiveGame, *also: Statement) -> None:
        finished = [rounds.save_round(game, self.clock())] if game.settled else []
        self._store.write([live_game.save_game(game), *also, *finished])
        self._game = game

    # The Coach

    @property
    def helped(self) -> bool:
        """The decision now facing the player has had help."""
        return self._game.helped

    def mark_helped(self) -> None:
        if not self.helped and self.view.phase is not Phase.BETTING:
            self._move_to(self._game._replace(helped=True))

    @property
    def ring_streak(self) -> int:
        """Helped decisions in a row that followed the chart."""
        return self._game.ring_streak

    @property
    def feedback(self) -> Feedback | None:
        """On the latest decision of this round."""
        if (latest := self._latest) is None:
            return None
        grade = self._gradebook.grade(latest.spot, latest.action, latest.unseen)
        return Feedback(latest.spot, latest.action, latest.bet, latest.helped, grade)

    def numbers(self, spot: Spot, unseen: tuple[int, ...] | None = None) -> DecisionOdds | None:
        """None until the worker has them."""
        return self._worker.ask(decision_odds, spot, unseen)

    def grade(self, spot: Spot, action: Action) -> Grade | None:
        """None until the worker has it."""
        return self._gradebook.grade(spot, action)

    # Practice

    @property
    def learner(self) -> Learner:
        """An answer off the chart reaches it with its grade, because a close call is not a miss."""
        return self._gradebook.learner

    def practise(self, spot: Spot, action: Action, mode: str, helped: bool = False) -> None:
        if action not in spot.legal:
            raise IllegalMove(f"{action} is not allowed with this hand")
        self._store.write(self._gradebook.enter(self._decision(spot, action, helped)._replace(mode=mode)))
        self._start_worker()

    def _decision(self, spot: Spot, action: Action, helped: bool) -> Decision:
        return Decision(self._gradebook.last_id + 1, self.clock(), spot, action, helped)

    def record_score(self, mode: str, score: float) -> None:
        self._store.write([scores.save_score(mode, Score(score, self.clock()))])

    def best_scores(self, mode: str, count: int = 5) -> list[Score]:
        return self.read(lambda db: scores.best_scores(db, mode, count))

    # The save

    def change(self, **settings: object) -> None:
        """Raises ValueError for an unknown setting or a bad value."""
        if (updated := changed(self.settings, settings)) != self.settings:
            self._store.write(save_settings(settings))
            self.settings = updated

    def read(self, query: Callable[[Save], T]) -> T:
        """Run one of the queries in game.records on the save."""
        return self._store.read(query)

    @property
    def changes(self) -> int:
        """Grows with every write or row found unreadable, so a screen can tell when to read again."""
        return self._store.changes

    def export_rounds(self, file: Path) -> None:
        """Write the finished rounds as CSV while the game goes on. A notice says how it went."""
        self.exporter.start(file)
        if not self._background:
            self.exporter.wait()

    @property
    def saving(self) -> bool:
        """False while progress is not reaching the disk. A throwaway game has nothing to fail at."""
        return self._store.state in (State.SAVING, State.THROWAWAY)

    @property
    def has_save(self) -> bool:
        """This game is on the disk, so starting over would keep a backup of it."""
        return self._store.state is State.SAVING

    def take_notices(self) -> list[str]:
        notices = self._store.notices
        return [notices.popleft() for _ in range(len(notices))]

    @property
    def contents(self) -> Contents:
        return Contents(self.read(lambda db: rounds.count_rounds(db, rounds.Which.ALL)), self.view.bank)

    def back_up(self) -> Path | None:
        """Keep a copy of the game as it stands. If that fails, a notice says why."""
        try:
            return self._store.back_up()
        except (OSError, sqlite3.Error, AlreadyOpen) as error:
            self._store.notices.append(f"No backup could be made: {cause_of(error)}.")
            return None

    def start_over(self) -> None:
        """Keep the save as a backup and begin again with the same settings. A notice says how it went."""
        self._switch_to(
            self._new_save(live_game.new_game(Shoe.shuffled(self._random))), "A new game has begun."
        )

    def restore(self, backup: Path) -> bool:
        """Go back to a backup, keeping the settings, and this game as another. A notice says how it went."""
        try:
            db, _ = load_copy(backup)
            check_pages(db)
            schema.commit(db, save_settings(asdict(self.settings)))
            return self._switch_to(db, "The backup is restored.")
        except (OSError, sqlite3.Error, Damaged, Newer) as error:
            cause = (
                cause_of(error) if is_disk_trouble(error) else "it is not a save that this version can read"
            )
            self._store.notices.append(f"{backup.name} could not be restored, so nothing changed: {cause}.")
            return False

    def _switch_to(self, db: Save, news: str) -> bool:
        game, _, gradebook = self._load(db)
        self.exporter.wait()
        try:
            kept = self._store.switch_to(db)
        except (OSError, sqlite3.Error, AlreadyOpen) as error:
            self._store.notices.append(
                f"The save could not be replaced ({cause_of(error)}), so nothing changed."
            )
            return False
        self._game, self._gradebook, self._latest, self._grades_due = game, gradebook, None, True
        if kept:
            self._store.notices.append(f"{news} The game you were playing is kept in Backups, as {kept}")
        return True

    def warm_up(self) -> None:
        """Begin the slow work that the first frame did not wait for."""
        self._worker.ask(learning.warm_up)
        self._worker.ask(decision_odds, Spot((10, 6), 10, frozenset({Action.HIT, Action.STAND})), None)
        self._grades_due = True
        self._start_worker()
        self._store.check_in_background()

    def _start_worker(self) -> None:
        if self._background:
            self._worker.start()

    def poll(self) -> bool:
        """Take in finished work and retry a failed save. True if anything changed."""
        news = self._collect()
        while not self._background and self._worker.work_here():
            news |= self._collect()
        if not self._background and self._store.state is State.BEHIND:
            self._store.catch_up()
        self._store.attend()
        return news or bool(self._store.notices)

    def _collect(self) -> bool:
        news = self._worker.collect()
        self._grades_due |= news
        if self._grades_due and not self._store.busy:
            self._grades_due = False
            if statements := self._gradebook.mark():
                self._store.write(statements)
                return True
        return news

    def close(self) -> None:
        self.exporter.wait()
        self._worker.stop()
        self._collect()
        self._store.close()
