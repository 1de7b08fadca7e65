"""A question or a message in a small panel, with its answers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import draw_page
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button


class DialogButton(NamedTuple):
    label: str
    press: Callable[[], object]
    keys: tuple[int, ...] = ()
    tone: Tone = Tone.PLAIN


class Dialog(Scene):
    def __init__(self, title: str, text: str, answers: Sequence[DialogButton]) -> None:
        self.title, self.text = title, text
        self._answers = answers
        self.focus = "answer 0"

    def on_key(self, key: int) -> bool:
        return key == pygame.K_F1  # a question is answered before anything else opens

    def _box(self, window: Box) -> Box:
        return Box.around(window.centre, 820, 340)

    def controls(self, window: Box) -> list[Control]:
        box = self._box(window)
        row = Box.around((box.cx, box.bottom - 72), 280 * len(self._answers), 68).columns(
            len(self._answers), 24
        )
        return [
            button(
                f"answer {place}",
                answer.label,
                cell,
                answer.press,
                keys=answer.keys,
                hint="",
                tone=answer.tone,
            )
            for place, (answer, cell) in enumerate(zip(self._answers, row, strict=True))
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.box)
        if self.covers_all:
            draw_page(canvas, "Blackjack")
        else:
            canvas.block(canvas.box, theme.SHADE)
        canvas.panel(box, theme.PANEL, 22, theme.BRASS)
        canvas.text(self.title, (box.cx, box.y + 64), theme.HEADLINE, theme.GOLD, Align.CENTRE)
        space = Box(box.x + 50, box.y + 104, box.w - 100, 116)
        spare = max(0.0, space.h - canvas.paragraph_height(self.text, space.w))
        canvas.paragraph(self.text, space.split_top(spare / 2.5)[1], align=Align.CENTRE)


class OverlayDialog(Dialog):
    """Asked over the screen that it is about."""

    covers_all = False
