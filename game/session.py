"""One player's game while it is open: the live table, the practice record, the settings and their save."""

import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from typing import TypeVar

from game.coach.odds_engine.decision_odds import DecisionOdds, decision_odds
from game.coach.reasons import explain
from game.coach.spot import Spot
from game.coach.strategy import Derivation, known_strategy, strategy_for
from game.practice.trip_plan import TripPlan
from game.records import live_game
from game.records.background_export import Exporter
from game.records.counted_table import CountedTable
from game.records.gradebook import Gradebook
from game.records.live_game import LiveGame
from game.records.live_table import LiveTable
from game.records.matches import Matches
from game.records.opening import find_game, playable
from game.records.played_table import PlayedTable
from game.records.practice_record import PracticeRecord
from game.records.settings import Settings, changed, load_settings, save_settings
from game.records.storage import reading, schema
from game.records.storage.faults import FAULTS, Newer, cause_of, is_disk_trouble
from game.records.storage.schema import Save
from game.records.storage.store import Store
from game.records.strategies import load_strategy, save_strategy
from game.records.trophy_case import TrophyCase, save_stacked
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.rooms import CUSTOM, ROOMS, Room, room_of
from game.rules.shoe import Shoe, with_cards_on_top
from game.worker import Worker

T = TypeVar("T")

_UNNAMED = "Unnamed table"
_HANDED_ON = "speech", "large_text", "full_screen"
PATIENCE_SECONDS = 4  # for a save that is busy at the start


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
        self.trip = TripPlan(rules)  # as the planner was left
        self.save = Store(folder, background)
        self.exporter = Exporter(self.save, background)
        self._worker = Worker(background)
        self._derivation: Derivation | None = None
        self._match_seed = seed  # apart from the shuffler, so that a match changes no shoe
        self._shuffler = SystemRandom() if seed is None else Random(seed)
        shoe = with_cards_on_top(Shoe.shuffled(self._shuffler, rules.decks), cards)
        self._new_game = partial(self._new_save, live_game.new_game(shoe, rules), cards)
        self.is_new = False
        self.worth_retrying = False  # the save could not be read, but may be in a moment
        try:
            if not self.open_save(PATIENCE_SECONDS):
                self.save.use(self._new_game())
                self._play()
        except BaseException:
            self.save.close()
            raise

    def beside(self, folder: Path) -> "Session":
        """Another player's game. Raises AlreadyOpen."""
        other = Session(folder, clock=self.clock, background=self._worker.background)
        if other.is_new:  # or whoever added them might be left unable to find the way back
            other.change(**{name: getattr(self.settings, name) for name in _HANDED_ON})
        return other

    def open_save(self, patience: float = 0) -> bool:
        """Play the folder's game. False if it cannot be opened, and is left alone. Raises AlreadyOpen."""
        save, new = self.save, self._new_game()
        if save.folder is None:
            return False
        with suppress(OSError, sqlite3.Error):  # the first write meets this fault again, and reports it
            save.lock.take()
        try:
            opened, notice = find_game(save.folder, patience, new)
        except Newer:
            save.trouble, self.worth_retrying = "the save is from a newer version of Blackjack", False
            notice = f"The save in {save.folder} is from a newer version of Blackjack."
            save.notify(f"{notice} It is left untouched, and this game is not being saved.")
        except (OSError, sqlite3.Error) as error:
            if not is_disk_trouble(error):
                raise
            save.trouble, self.worth_retrying = cause_of(error), True
        else:
            if notice:
                save.notify(notice)
            self.is_new = opened.db is new
            if not self.is_new:
                self._shuffler = SystemRandom()
            self.settings, self.worth_retrying = load_settings(opened.db), False
            save.begin(opened)
            self._play()
            return True
        save.lock.release()
        return False

    def _play(self) -> None:
        game = self.save.read(live_game.load_game)
        if not self.save.read(lambda db: load_strategy(db, game.view.rules)):
            strategy_for(game.view.rules)  # now, and not in the frame that first asks
        self.gradebook = gradebook = self.save.read(lambda db: Gradebook(db, self._worker, self.clock))
        self.table = LiveTable(
            game, self.save, gradebook, self._shuffler, self.clock, lambda: self.settings.count
        )
        self.counted: CountedTable | None = None  # while one is on screen
        self.practice = PracticeRecord(self.save, gradebook, self.clock)
        self.matches = Matches(self.save, gradebook, Random(self._match_seed), self.clock)
        self.trophies = TrophyCase(self.save, gradebook, self.clock)
        for setting in "card_back", "hat":  # settings carry over from another game, and prizes do not
            if not self.trophies.may_wear(f"{setting}:{getattr(self.settings, setting)}"):
                self.change(**{setting: getattr(Settings(), setting)})

    def _new_save(self, game: LiveGame, stacked: str = "") -> Save:
        db, settings = schema.empty_save(), save_settings(asdict(self.settings))
        table = live_game.save_game(game), schema.new_name(), *save_strategy(game.view.rules)
        schema.commit(db, [*table, *settings, *save_stacked(stacked)])
        return db

    @property
    def playing(self) -> PlayedTable:
        """The match or the counted shoe on screen, or else free play."""
        return self.matches.table or self.counted or self.table

    @property
    def rules(self) -> Rules:
        """Of the table where the player sits."""
        return self.playing.rules

    def room_at(self, rules: Rules) -> Room:
        """Under the player's own name for it, if they have given one."""
        room = room_of(rules)
        return room._replace(
            name=self.settings.table_names.get(rules, _UNNAMED if room.id == CUSTOM else room.name)
        )

    def back_to_free_play(self) -> None:
        self.matches.leave()
        self.counted = None

    def begin_counted_shoe(self, random: Random) -> None:
        rules = self.rules
        self.back_to_free_play()
        self.counted = CountedTable(rules, self.gradebook, random)

    def mark_helped(self) -> None:
        """A chart, a ring or a hint has been seen, so every hand that is open has had help."""
        self.table.mark_helped()
        self.matches.mark_helped()

    def change(self, **settings: object) -> None:
        """Raises ValueError for an unknown setting or a bad value."""
        if (updated := changed(self.settings, settings)) != self.settings:
            self.save.write_soon(save_settings(settings))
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

    def decline_later_state(self) -> None:
        """As a game of its own, this one has no later state to be asked about again."""
        self.save.write_soon([schema.new_name()])
        self.save.note_game()
        self.save.back_up_daily()

    def restore(self, backup: Path) -> bool:
        """It goes on as a game of its own, so that the one left behind is no later state of it."""
        try:
            db = playable(reading.load(backup))
        except FAULTS as error:
            cause = cause_of(error) if is_disk_trouble(error) else "this version cannot read it"
            self.save.notify(f"{backup.name} could not be restored, so nothing changed: {cause}.")
            return False
        schema.commit(db, [*save_settings(asdict(self.settings)), schema.new_name()])
        return self._switch_to(db, "The backup is restored.")

    def _switch_to(self, db: Save, news: str) -> bool:
        self.exporter.wait()
        try:
            kept = self.save.switch_to(db)
        except FAULTS as error:
            self.save.notify(f"The save could not be replaced ({cause_of(error)}), so nothing changed.")
            return False
        self._play()
        self.gradebook.resume()
        if kept:
            self.save.notify(f"{news} The game you were playing is kept in Backups.")
        return True

    # Slow work

    def warm_up(self) -> None:
        """Begin what the first frame did not wait for."""
        for room in ROOMS:  # the chooser shows every edge at once
            self._worker.ask(strategy_for, room.rules)
        self.odds(Spot((10, 6), 10, frozenset({Action.HIT, Action.STAND})))
        self.gradebook.resume()
        self.save.back_up_daily()  # if the last sitting left none

    def poll(self) -> bool:
        """Take in finished work. True if anything changed."""
        news = self._collect()
        if not self._worker.background:
            while self._worker.work_here():
                news |= self._collect()
        self.save.attend()
        return self.trophies.check(self.rules, self.matches.table) or news

    def _collect(self) -> bool:
        news = self._worker.collect()
        self.gradebook.due |= news
        if self.gradebook.due and (grades := self.gradebook.mark()):
            self.save.write_soon(grades)
            return True
        return news

    def close(self) -> None:
        self.derive(None)
        self.exporter.wait()
        self._worker.stop()
        self._collect()
        self.save.close()
