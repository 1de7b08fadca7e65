"""What every scene and screen shares: the session, the loop, the sound and the way to other screens."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from random import Random

from game.coach.chart import Cell
from game.records.settings import Speed
from game.session import Session
from game.ui.loop import Loop
from game.ui.scene import Scene, Stack
from game.ui.sound import Sound
from game.ui.table.playback import Playback

PACE = {Speed.RELAXED: 0.7, Speed.NORMAL: 1.0, Speed.FAST: 1.8}


class Place(Enum):
    MENU = "Menu"
    CHART = "Chart"
    PRACTICE = "Practice"
    PROGRESS = "Progress"
    HISTORY = "History"
    HELP = "Help"
    BACKUPS = "Backups"


@dataclass
class Context:
    session: Session
    loop: Loop
    sound: Sound
    random: Random  # for looks and practice hands, never for the shoe
    screen_for: Callable[["Context", Place | Cell], Scene]
    sit_down: Callable[["Context"], None]  # closes every screen and shows the session's table afresh
    playback: Playback = field(init=False)  # of the live table

    def __post_init__(self) -> None:
        self.playback = Playback(self.session.view, self.sound.play)
        self._apply_settings()

    @property
    def stack(self) -> Stack:
        return self.loop.stack

    @property
    def pace(self) -> float:
        return PACE[self.session.settings.speed]

    def open(self, place: Place | Cell) -> None:
        """Push a screen; for a chart cell, its drill."""
        if place not in (Place.MENU, Place.HELP):
            # The save is ahead of the screen, and these screens read the save.
            self.playback.finish()
        if place in (Place.CHART, Place.PRACTICE) or isinstance(place, Cell):
            self.session.mark_helped()  # they show the chart
        self.stack.push(self.screen_for(self, place))

    def notify(self, text: str) -> None:
        self.loop.notices.add(text)
        self.loop.redraw()

    def change(self, **settings: object) -> None:
        """Save settings and put them into effect."""
        self.session.change(**settings)
        self._apply_settings()

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.session.settings, setting)})

    def _apply_settings(self) -> None:
        settings = self.session.settings
        self.sound.volume = 0 if settings.muted else settings.volume / 100
        self.playback.pace = self.pace
        self.loop.canvas.reduced_motion = settings.reduced_motion
        self.loop.window.set_full_screen(settings.full_screen)
