"""The menu's measurements: places down the left, settings down the right."""

from collections.abc import Collection

from game.ui.geometry import Box

GAP = 12
ROW = 54
_SIZE, _PADDING = (1080, 860), 3 * GAP
_PLACES_WIDTH, _NAME_WIDTH, _LINK_WIDTH = 310, 220, 290
SWITCH_WIDTH = 7 * GAP


class MenuLayout:
    def __init__(self, window: Box, settings: Collection[str]) -> None:
        self.panel = Box.around(window.centre, *_SIZE)
        inner = self.panel.inset(_PADDING)
        left, right = inner.split_left(_PLACES_WIDTH, 2 * _PADDING)
        self.divider = Box(left.right + _PADDING, inner.y, 1, inner.h)

        brand, left = left.split_top(ROW, _PADDING - GAP / 2)
        self.logo, self.name = brand.split_left(ROW, GAP)
        self.resume, left = left.split_top(ROW + 1.5 * GAP, 1.5 * GAP)
        self.places, last = left.split_top(left.h - ROW - 2 * GAP, 2 * GAP)
        self.start_over, self.quit = last.columns(2, GAP)

        self.heading, right = right.split_top(ROW, _PADDING - GAP / 2)
        rows, beneath = right.split_top(right.h - ROW - 3 * GAP)
        self.rows = dict(zip(settings, rows.rows(len(settings), GAP * 2 / 3), strict=True))
        self.note, footer = beneath.split_top(GAP / 2)[1].split_top(4 * GAP)
        self.version, self.link = footer.split_left(footer.w - _LINK_WIDTH)


def name_and_control(row: Box) -> tuple[Box, Box]:
    name, control = row.split_left(_NAME_WIDTH)
    return name, control.inset(GAP, 1)
