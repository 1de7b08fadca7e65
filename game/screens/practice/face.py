"""What flash cards need of one question: its picture, its buttons, and the Coach's words on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from game.practice.plan import Judged
from game.ui.canvas import Canvas, Passage
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.table.layout import layout_for
from game.ui.table.speech_bubble import Speech


class Showing(NamedTuple):
    dealt: float  # from 0 to 1
    shake: float
    totals: bool
    ringed: bool  # its answer is being given
    band_free: bool  # nothing else is written across the middle of the felt


class Face(ABC):
    timed = True  # its seconds are running

    @abstractmethod
    def choices(self, window: Box, pick: Callable[[Any], None], acts_on: Hashable) -> dict[Any, Control]:
        """The button for each answer."""

    def way_on(self, window: Box) -> Control | None:
        """Anything of its own that lies in Deal's place."""
        return None

    def band(self, window: Box) -> Point:
        """Where its verdict is written."""
        return layout_for(window).band

    def on_command(self, scene: Scene, command: Command, control: Control | None) -> bool:
        return False

    @abstractmethod
    def in_words(self, totals: bool) -> Passage:
        """The question, for the voice."""

    @abstractmethod
    def advice(self, totals: bool) -> Speech: ...

    @abstractmethod
    def correction(self, answer: Judged[Any, Any]) -> Speech: ...

    @abstractmethod
    def in_brief(self, answer: Judged[Any, Any]) -> str:
        """The right answer against the one given: "Hit, not stand"."""

    @abstractmethod
    def draw(self, canvas: Canvas, showing: Showing) -> None: ...

    def draw_leaving(self, canvas: Canvas, t: float) -> None:  # noqa: B027
        """As the next is dealt."""
