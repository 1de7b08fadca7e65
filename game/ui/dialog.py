"""A question or a message in a small panel, with its answers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.page import draw_page
from game.ui.scene import Control, Scene, Stack
from game.ui.theme import Align
from game.ui.widgets import Tone, button

_SIZE, _GAP = (880, 350), 24
_ROW, _BUTTON_WIDTH = 68, 280


def dialog_boxes(window: Box) -> tuple[Box, Box, Box, Box]:
    """The panel, and the rows in it for the title, the text and the answers."""
    panel = Box.around(window.centre, *_SIZE)
    title, rest = panel.inset(2 * _GAP, 1.5 * _GAP).split_top(_ROW)
    return panel, title, *rest.split_top(rest.h - _ROW - _GAP / 2, _GAP / 2)


class DialogButton(NamedTuple):
    label: str
    press: Callable[[], object]
    commands: tuple[Command, ...] = ()
    tone: Tone = Tone.PLAIN


class Dialog(Scene):
    def __init__(self, title: str, text: str, answers: Sequence[DialogButton]) -> None:
        self.title, self.text = title, text
        self._answers = answers
        self.focus = "answer 0"

    def on_command(self, command: Command, control: Control | None) -> bool:
        return command is Command.HELP  # Help must not open over an unanswered question

    def controls(self, window: Box) -> list[Control]:
        *_, answers = dialog_boxes(window)
        if not (count := len(self._answers)):
            return []
        row = Box.around(answers.centre, min(_BUTTON_WIDTH * count, answers.w), answers.h).columns(
            count, _GAP
        )
        return [
            button(
                f"answer {place}",
                answer.label,
                cell,
                answer.press,
                commands=answer.commands,
                hint="",
                tone=answer.tone,
            )
            for place, (answer, cell) in enumerate(zip(self._answers, row, strict=True))
        ]

    def draw(self, canvas: Canvas) -> None:
        panel, title, space, _ = dialog_boxes(canvas.box)
        if self.covers_all:
            draw_page(canvas, "Blackjack")
        else:
            canvas.block(canvas.box, theme.SHADE)
        canvas.panel(panel, theme.PANEL, _GAP, theme.BRASS)
        canvas.text(self.title, title.centre, theme.HEADLINE, theme.GOLD, Align.CENTRE)
        spare = max(0.0, space.h - canvas.paragraph_height(self.text, space.w))
        canvas.paragraph(self.text, space.split_top(spare / 3)[1], align=Align.CENTRE)


class OverlayDialog(Dialog):
    """A dialog shown over the screen that it is about."""

    covers_all = False


def ask_before_leaving(stack: Stack, title: str, text: str) -> None:
    """Leave closes the screen that asks."""

    def leave() -> None:
        stack.pop()
        stack.pop()

    answers = DialogButton("Carry on", stack.pop, (Command.BACK,)), DialogButton("Leave", leave)
    stack.push(OverlayDialog(title, text, answers))
