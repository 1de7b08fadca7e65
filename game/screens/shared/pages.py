"""A list that is too long for its panel, shown a page at a time."""

from functools import partial

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import REST, Box, split_across
from game.ui.scene import Control
from game.ui.theme import Align
from game.ui.widgets import button, draw_line

_BUTTON, _GAP = 108, 12


class Pages:
    def __init__(self, count: int, things: str) -> None:
        self.count, self._things = count, things
        self._first = 0

    def shown(self, rows: list[Box]) -> list[tuple[int, Box]]:
        """Each with its place in the list."""
        return list(zip(range(self._first, self.count), rows, strict=False))

    def turn(self, rows: list[Box], pages: int) -> None:
        if (first := self._first + pages * len(rows)) < self.count:
            self._first = max(0, first)

    def controls(self, head: Box, rows: list[Box]) -> list[Control]:
        _, earlier, later = split_across(head, REST, _BUTTON, _BUTTON, gap=_GAP)
        ways = [("Earlier", earlier, -1, Command.PAGE_UP)] if self._first else []
        ways += [("More", later, 1, Command.PAGE_DOWN)] if self._first + len(rows) < self.count else []
        return [
            button(
                label.lower(),
                label,
                box,
                partial(self.turn, rows, way),
                commands=(key,),
                hint="",
                name=f"{label} {self._things}",
            )
            for label, box, way, key in ways
        ]

    def draw(self, canvas: Canvas, head: Box, rows: list[Box]) -> None:
        if (shown := len(self.shown(rows))) < self.count:
            words = f"{self._first + 1:,} to {self._first + shown:,} of {self.count:,}"
            draw_line(
                canvas,
                words,
                head._replace(w=head.w - 2 * (_BUTTON + _GAP)),
                theme.SMALL,
                theme.MUTED,
                Align.RIGHT,
            )
