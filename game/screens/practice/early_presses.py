"""A move pressed when no hand is waiting for it plays nothing, and says so."""

import math

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import part
from game.ui.scene import Control
from game.ui.widgets import pill, pill_width

TOO_SOON = "Too soon. Wait a moment, then press"
ANSWERED = "This hand is already answered"
_SECONDS = 1.2
_ABOVE, _MARGIN = 30, 16


class EarlyPresses:
    def __init__(self) -> None:
        self._words, self._button, self._at = "", Box(0, 0, 0, 0), -math.inf

    def clear(self) -> None:
        self._at = -math.inf

    def refuse(self, control: Control, words: str, now: float) -> None:
        self._words, self._button, self._at = words, control.box, now

    def draw(self, canvas: Canvas) -> None:
        if (t := canvas.since(self._at, _SECONDS)) < 1:
            reach = pill_width(canvas, self._words, theme.LABEL) / 2 + _MARGIN
            at = min(self._button.cx, canvas.box.right - reach), self._button.y - _ABOVE
            with canvas.faded(1 - part(t, 0.8, 1)):
                pill(canvas, self._words, at, theme.LABEL, theme.INK, theme.IVORY)
