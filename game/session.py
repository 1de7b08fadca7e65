"""One player's game while it is open: the live table, the practice record, the settings and their save."""

import gc
import sqlite3
import time
from collections.abc import Callable, Hashable
from dataclasses import asdict
from pathlib import Path
from random import Random, SystemRandom
from typing import TypeVar

from game.coach.odds_engine.decision_odds import DecisionOdds, decision_odds
from game.coach.reasons import explain
from game.coach.spot import Spot
from game.coach.strategy import Derivation, known_strategy, strategy_for
from game.practice import learner, next_step
from game.records import live_game
from game.records.background_export import Exporter
from game.records.gradebook import Gradebook
from game.records.live_game import LiveGame
from game.records.live_table import LiveTable
from game.records.practice_record import PracticeRecord
from game.records.runs import Runs
from game.records.settings import Settings, changed, load_settings, save_settings
from game.records.storage import schema
from game.records.storage.damage_checks import (
    Damaged,
    Newer,
    cause_of,
    check_pages,
    is_disk_trouble,
    load_copy,
    readable,
)
from game.records.storage.folder import AlreadyOpen
from game.records.storage.schema import Save
from game.records.storage.store import State, Store
from game.records.strategies import load_strategy, save_strategy
from game.records.trophy_case import TrophyCase, save_stacked
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.shoe import Shoe, with_cards_on_top
from game.worker import Worker

T = TypeVar("T")


class Session:
    def __init__(
        self,
        folder: Path | None,
        *,
        seed: int | None = None,
        cards: str = "",
        rules: Rules = CHERRY,
        clock: Callable[[], float] = time.time,
        background: bool = True,
    ) -> None:
        """With no folder the game is a throwaway. `seed`, `cards` and `rules` apply to a new game only.

        Without `background`, slow work is done inside `poll`.
        Raises AlreadyOpen, or ValueError for bad cards.
        """
        self.clock = clock
        self.settings = Settings()
        self.save = Store(folder)
        self.exporter = Exporter(self.save, background)
        self._worker = Worker(background)
        self._derivation: Derivation | None = None
        self._run_seed = seed  # apart from the shuffler, so that a run changes no shoe
        self._shuffler = SystemRandom() if seed is None else Random(seed)
        new_game = live_game.new_game(
            with_cards_on_top(Shoe.shuffled(self._shuffler, rules.decks), cards), rules
        )
        try:
            saved = self.save.open(lambda db: (self._load(db), load_settings(db)))
        except BaseException:
            self.save.close()
            raise
        if saved:
            loaded, self.settings = saved
            self._shuffler = SystemRandom()
        else:
            self.save.begin(self._new_save(new_game, cards))
            loaded = self.save.read(self._load)
        self._play(*loaded)

    def _load(self, db: Save) -> tuple[LiveGame, Gradebook]:
        with readable("the game"):
            game, gradebook = live_game.load_game(db), Gradebook(db, self._worker, self.clock)
        if not load_strategy(db, game.view.rules):
            strategy_for(game.view.rules)  # now, and not in the frame that first asks
        return game, gradebook

    def _play(self, game: LiveGame, gradebook: Gradebook) -> None:
        self.gradebook = gradebook
        self.table = LiveTable(game, self.save, gradebook, self._shuffler, self.clock)
        self.practice = PracticeRecord(self.save, gradebook, self.clock)
        self.runs = Runs(self.save, gradebook, Random(self._run_seed), self.clock)
        self.trophies = TrophyCase(self.save, gradebook, self.clock)
        for setting in "card_back", "hat":  # settings carry over from another game, and prizes do not
            if not self.trophies.may_wear(f"{setting}:{getattr(self.settings, setting)}"):
                self.change(**{setting: getattr(Settings(), setting)})

    def _new_save(self, game: LiveGame, stacked: str = "") -> Save:
        db, settings = schema.empty_save(), save_settings(asdict(self.settings))
        schema.commit(
            db,
            [live_game.save_game(game), *save_strategy(game.view.rules), *settings, *save_stacked(stacked)],
        )
        return db

    def change(self, **settings: object) -> None:
        """Raises ValueError for an unknown setting or a bad value."""
        if (updated := changed(self.settings, settings)) != self.settings:
            self.save.write(save_settings(settings))
            self.settings = updated

    def odds(self, spot: Spot, unseen: tuple[int, ...] | None = None) -> DecisionOdds | None:
        """None until the worker has them."""
        return self._worker.ask(decision_odds, spot, unseen)

    def work_out(self, function: Callable[..., T], *arguments: Hashable) -> T | None:
        """A pure function's answer, found off the frame. None until it is ready."""
        self._worker.start()
        return self._worker.ask(function, *arguments)

    def explained(self, spot: Spot) -> bool:
        """Has the worker work out the Coach's reason. Once this is true, reading it takes no time."""
        return self._worker.ask(explain, spot) is not None

    def derive(self, rules: Rules | None) -> float:
        """Work out a table's strategy off the frame, giving up any other. The progress, 1 when done."""
        if self._derivation and self._derivation.rules != rules:
            self._derivation.abandoned, self._derivation = True, None
        if rules is None or known_strategy(rules):
            return 1
        if self._derivation is None:
            if self.save.read(lambda db: load_strategy(db, rules)):
                return 1
            self._derivation = Derivation(rules)
        self.work_out(self._derivation.run)
        return self._derivation.progress

    # Changing games. The settings stay, the old game is kept as a backup, and a notice says how it went.

    def start_over(self) -> None:
        new_game = live_game.new_game(Shoe.shuffled(self._shuffler))
        self._switch_to(self._new_save(new_game), "A new game has begun.")

    def restore(self, backup: Path) -> bool:
        try:
            db, _ = load_copy(backup)
            check_pages(db)
            schema.commit(db, save_settings(asdict(self.settings)))
            return self._switch_to(db, "The backup is restored.")
        except (OSError, sqlite3.Error, Damaged, Newer) as error:
            cause = cause_of(error) if is_disk_trouble(error) else "this version cannot read it"
            self.save.notify(f"{backup.name} could not be restored, so nothing changed: {cause}.")
            return False

    def _switch_to(self, db: Save, news: str) -> bool:
        loaded = self._load(db)
        self.exporter.wait()
        try:
            kept = self.save.switch_to(db)
        except (OSError, sqlite3.Error, AlreadyOpen) as error:
            self.save.notify(f"The save could not be replaced ({cause_of(error)}), so nothing changed.")
            return False
        self._play(*loaded)
        self.gradebook.resume()
        if kept:
            self.save.notify(f"{news} The game you were playing is kept in Backups.")
        return True

    # Slow work

    def warm_up(self) -> None:
        """Begin what the first frame did not wait for."""
        # Asked first, so done last. What has been loaded by then stays, and need not slow each collection.
        self._worker.ask(gc.freeze)
        self._worker.ask(learner.warm_up)
        self._worker.ask(next_step.warm_up, self.table.rules)
        self.odds(Spot((10, 6), 10, frozenset({Action.HIT, Action.STAND})))
        self.gradebook.resume()
        self.save.check_in_background()
        self._worker.release()

    def poll(self) -> bool:
        """Take in finished work. True if anything changed."""
        news = self._collect()
        if not self._worker.background:
            while self._worker.work_here():
                news |= self._collect()
            if self.save.state is State.BEHIND:
                self.save.catch_up()
        self.save.attend()
        return self.trophies.check(self.table.rules, self.runs.table) or news

    def _collect(self) -> bool:
        news = self._worker.collect()
        self.gradebook.due |= news
        if self.gradebook.due and not self.save.busy and (grades := self.gradebook.mark()):
            self.save.write(grades)
            return True
        return news

    def close(self) -> None:
        self.runs.keep()
        self.derive(None)
        self.exporter.wait()
        self._worker.stop()
        self._collect()
        self.save.close()
