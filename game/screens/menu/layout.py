"""The menu's measurements: places down the left, and two columns of settings."""

from collections.abc import Sequence

from game.ui.geometry import REST, Box, split_down

GAP = 12
ROW = 54
_SIZE, _PADDING = (1500, 800), 3 * GAP
_PLACES_WIDTH, _NAME_WIDTH, _LINK_WIDTH = 290, 134, 290
SWITCH_WIDTH = 7 * GAP


class MenuLayout:
    def __init__(self, window: Box, columns: Sequence[Sequence[str]]) -> None:
        self.panel = Box.around(window.centre, *_SIZE)
        inner = self.panel.inset(_PADDING)
        left, right = inner.split_left(_PLACES_WIDTH, 2 * _PADDING)
        self.divider = Box(left.right + _PADDING, inner.y, 1, inner.h)

        brand, left = left.split_top(ROW, _PADDING - GAP / 2)
        self.logo, self.name = brand.split_left(ROW, GAP)
        self.resume, left = left.split_top(ROW + 1.5 * GAP, 1.5 * GAP)
        self.places, last = left.split_top(left.h - ROW - 2 * GAP, 2 * GAP)
        self.start_over, self.quit = last.columns(2, GAP)

        right, footer = right.split_top(right.h - 3 * GAP)
        self.version, self.link = footer.split_left(footer.w - _LINK_WIDTH)
        self.headings: list[Box] = []
        self.notes: list[Box] = []
        self.rows: dict[str, Box] = {}
        for names, column in zip(columns, right.columns(len(columns), _PADDING), strict=True):
            heading, *rows, note = split_down(column, ROW, *[ROW + GAP / 2] * len(names), REST, gap=1.5 * GAP)
            self.headings.append(heading)
            self.notes.append(note.inset(GAP, 0))
            self.rows |= dict(zip(names, rows, strict=True))


def name_and_control(row: Box) -> tuple[Box, Box]:
    name, control = row.split_left(_NAME_WIDTH)
    return name, control.inset(GAP, 4)
