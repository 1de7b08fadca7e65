"""What every scene and screen shares: the session, the loop and the sound."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.arcade.matches.forms import Fixture
from game.coach.chart import Cell
from game.practice.chart_regions import ChartRegion
from game.practice.counting.counted_shoe import CountedShoe
from game.practice.counting.steps import Step
from game.records.players import Player, Players
from game.records.settings import Speed
from game.rules.house_rules import Rules
from game.session import Session
from game.ui.art.outfit import Outfit
from game.ui.loop import Loop
from game.ui.scene import Stack
from game.ui.sound import Sound
from game.ui.table.playback import Playback

SPEEDS = {"Relaxed": Speed.RELAXED, "Normal": Speed.NORMAL, "Fast": Speed.FAST}
PACE = {Speed.RELAXED: 0.7, Speed.NORMAL: 1.0, Speed.FAST: 1.8}
_SAID = {"coach": "Coach", "muted": "Mute", "large_text": "Large text", "full_screen": "Full screen"}


class Place(Enum):
    TABLE = auto()  # as the session now has it, with every screen closed
    MENU = auto()
    TABLES = auto()  # the chooser
    CHART = auto()
    PRACTICE = auto()
    ARCADE = auto()
    MATCH_RESULTS = auto()
    TOUR_END = auto()
    RUSH = auto()
    COUNTED_SHOE = auto()  # a new one, on the table
    TRIP = auto()
    PROGRESS = auto()
    HISTORY = auto()
    HELP = auto()
    BACKUPS = auto()
    PLAYERS = auto()
    TROPHIES = auto()


class ProgressTab(Enum):
    RESULTS = auto()
    SKILL = auto()
    MASTERY = auto()
    FAIR = auto()
    SCORES = auto()


class Rematch(NamedTuple):
    """Play a match again, even a day's Cup that has its result."""

    fixture: Fixture


class TripTo(NamedTuple):
    rules: Rules


# A cell or a region stands for its drill, and a counted shoe for its report.
Screen = Place | ProgressTab | Cell | ChartRegion | Step | CountedShoe | TripTo
Destination = Screen | Fixture | Rematch | Player


@dataclass
class Context:
    session: Session
    loop: Loop
    sound: Sound
    random: Random  # for looks and practice hands, never for the shoe
    players: Players | None  # a throwaway game has none
    playback: Playback = field(init=False)  # of the live table, or the match on it
    places_wanted: deque[Destination] = field(default_factory=deque)

    def __post_init__(self) -> None:
        self.playback = Playback(self.session.table.view, self.sound.play)
        self._apply_settings()

    @property
    def stack(self) -> Stack:
        return self.loop.stack

    @property
    def pace(self) -> float:
        settings = self.session.settings
        return PACE[settings.shoe_pace if self.session.counted else settings.speed]

    @property
    def player(self) -> Player | None:
        return self.players.at(self.session.save.folder) if self.players else None

    @property
    def whose_game(self) -> str:
        """The player's name, if there is anyone else that it could be."""
        return self.player.name if self.player and self.players and len(self.players.present) > 1 else ""

    def name_of(self, rules: Rules) -> str:
        return self.session.room_at(rules).name

    def go_to(self, place: Destination) -> None:
        """Ask for a screen. The app opens it before the next input or frame."""
        self.places_wanted.append(place)

    def notify(self, text: str) -> None:
        self.loop.notices.add(text)
        self.loop.redraw()

    def change(self, **settings: object) -> None:
        """Save settings and put them into effect."""
        self.session.change(**settings)
        self._apply_settings()

    def pin_why(self, pinned: bool) -> None:
        self.change(why_pinned=pinned)

    def toggle(self, setting: str) -> None:
        self.change(**{setting: (on := not getattr(self.session.settings, setting))})
        if setting == "speech":
            self.sound.play("button")  # a voice can take some seconds to start
        elif setting in _SAID and self.stack.top.focus != setting:  # a focused switch speaks for itself
            self.loop.narrator.say(f"{_SAID[setting]} {'on' if on else 'off'}.")

    def _apply_settings(self) -> None:
        settings = self.session.settings
        self.sound.volume = 0 if settings.muted else settings.volume / 100
        self.playback.pace = self.pace
        self.loop.canvas.reduced_motion = settings.reduced_motion
        self.loop.canvas.large_text = settings.large_text
        self.loop.narrator.switch(settings.speech)
        self.loop.canvas.wear(Outfit(settings.card_back, settings.hat))
        self.loop.window.set_full_screen(settings.full_screen)
