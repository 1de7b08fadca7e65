"""A dialog that asks for a line of text. While it is open, no letter is a command."""

from collections.abc import Callable

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.dialog import DialogButton, OverlayDialog, dialog_boxes
from game.ui.geometry import Box
from game.ui.scene import Control, Stack
from game.ui.widgets import Tone, draw_line

_FIELD = 640, 58


class TextDialog(OverlayDialog):
    takes_text = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        suggestion: str,
        longest: int,
        why_not: Callable[[str], str | None],
        take: Callable[[str], object],
    ) -> None:
        """Typing replaces the suggestion. What is taken has no spaces round it."""
        keep = DialogButton("OK", self._keep, (Command.CONFIRM,), Tone.CHERRY)
        super().__init__(title, "", (keep, DialogButton("Cancel", stack.pop, (Command.BACK,))))
        self._stack, self._longest, self._why_not, self._take = stack, longest, why_not, take
        self.typed, self._suggested, self._fault = suggestion, True, ""

    def on_text(self, text: str) -> None:
        wanted = ("" if self._suggested else self.typed) + text
        self._change_to(wanted[: self._longest])
        self._fault = f"That is the most: {self._longest} characters" if len(wanted) > self._longest else ""

    def _change_to(self, text: str) -> None:
        self.typed, self._suggested, self._fault = text, False, ""

    def on_command(self, command: Command, control: Control | None) -> bool:
        if command in (Command.UNDO, Command.CLEAR):
            self._change_to(self.typed[:-1] if command is Command.UNDO else "")
            return True
        return super().on_command(command, control)

    def _keep(self) -> None:
        self._fault = self._why_not(self.typed.strip()) or ""
        if not self._fault:
            self._stack.pop()
            self._take(self.typed.strip())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        above, below = dialog_boxes(canvas.box)[2].split_top(_FIELD[1] + 16)
        field = Box.around(above.centre, *_FIELD)
        canvas.panel(field, theme.DARKEST, 12, theme.GOLD)
        line, style = field.inset(18, 12), theme.HEADING
        width = min(line.w, canvas.measure(self.typed, style))
        if self._suggested:
            canvas.panel(line._replace(w=width).inset(-4, 0), theme.NAVY, 4)
        canvas.text(self.typed, (line.x, line.cy), style, space=line.w)
        canvas.block(Box(line.x + width + 3, line.y, 2, line.h), theme.GOLD)
        draw_line(canvas, self._fault, below, theme.LABEL, theme.LOSS)
