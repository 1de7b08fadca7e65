"""Between rounds, the Coach asks for the running count."""

from collections.abc import Callable
from dataclasses import replace

from game.coach.count import write_count
from game.context import Context
from game.practice.counting.questions import counts_to
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import REST, Box, split_across, split_down
from game.ui.number_row import NumberRow
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, draw_line

_PANEL, _PAD, _HEAD, _GO = (1560, 214), 16, 52, 200
_REACH = 16  # either way; it goes further in such steps, to take in a count that is beyond it
_RIGHT_SECONDS = 0.9


def _boxes(window: Box) -> list[Box]:
    """The panel, its heading and its numbers. It lies over the rail, so that the cards still show."""
    panel = Box.around((window.cx, window.h - _PANEL[1] / 2 - 6), *_PANEL)
    return [panel, *split_down(panel.inset(_PAD, _PAD - 4), _HEAD, REST, gap=6)]


class CountCheck(Scene):
    covers_all = False

    def __init__(
        self,
        context: Context,
        running: int,
        take: Callable[[int], object],
        covered: Callable[[], list[Control]] = list,
    ) -> None:
        """Any controls that the panel has `covered` are lifted above it."""
        self._covered = covered
        self._context, self._running, self._take = context, running, take
        self._reach = _REACH * (1 + (abs(running) + 2) // _REACH)
        self._counts = dict(zip(counts_to(self._reach), range(-self._reach, self._reach + 1), strict=True))
        self._row = NumberRow(list(self._counts))
        self._said: int | None = None
        self._waited = 0.0

    def _answer(self, option: str) -> None:
        self._said, self.focus = self._counts[option], None
        self._take(self._said)
        self._context.sound.play("right" if self._said == self._running else "wrong")

    def step(self, seconds: float) -> None:
        self._waited += seconds if self._said == self._running else 0
        if self._waited >= _RIGHT_SECONDS:
            self._context.stack.pop()

    def controls(self, window: Box) -> list[Control]:
        top = _boxes(window)[0].y - 8
        lifted = (replace(one, box=one.box.moved(0, min(0, top - one.box.bottom))) for one in self._covered())
        return [*self._answers(window), *lifted]

    def _answers(self, window: Box) -> list[Control]:
        _, head, numbers = _boxes(window)
        if self._said is not None:
            box = split_across(head, REST, _GO)[1]
            stack = self._context.stack
            return [
                button("go on", "Go on", box, stack.pop, commands=(*GO_ON, Command.BACK), tone=Tone.CHERRY)
            ]
        zero, rest = numbers.split_left(90, 6)
        above, below = (row.columns(self._reach, 5) for row in rest.rows(2, 8))
        return self._row.controls([*reversed(below), zero, *above], self._answer, None)

    def on_command(self, command: Command, control: Control | None) -> bool:
        if command is Command.BACK and self._said is None:
            self._context.notify("Give your best guess, and I will tell you the count.")
        wanted = self._said is None or command is Command.CONFIRM
        return wanted and self._row.on_command(self, command, control, self._context.loop.now)

    @property
    def _words(self) -> str:
        if self._said is None:
            return f"What is the running count?  {self._row.typed}".strip()
        count = write_count(self._running)
        return (
            f"Right: {count}"
            if self._said == self._running
            else f"It is {count}, not {write_count(self._said)}"
        )

    def draw(self, canvas: Canvas) -> None:
        panel, head, _ = _boxes(canvas.box)
        canvas.panel(panel, theme.PANEL, 20, theme.COACH)
        if self._said is None:
            draw_line(canvas, self._words, head, theme.TITLE, theme.COACH, Align.LEFT)
            draw_line(canvas, "Click it, or type it", head, theme.BODY, theme.SOFT, Align.RIGHT)
            return
        right = self._said == self._running
        verdict, note = panel.inset(0, 2 * _PAD).split_top(2 * _HEAD)
        draw_line(canvas, self._words, verdict, theme.DISPLAY, theme.GAIN if right else theme.LOSS)
        draw_line(canvas, "" if right else f"Carry on from {write_count(self._running)}.", note, theme.LEAD)
