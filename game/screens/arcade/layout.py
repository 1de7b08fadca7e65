"""The measurements of the Arcade's screens."""

from game.ui import page
from game.ui.geometry import Box

GAP = page.GAP
LINE = 30
ACROSS = 4  # tiles in a row
BUTTON = 68
_TILES_HEIGHT = 168
_NEXT_WIDTH, _ENDING_WIDTH = 372, 190
_STRIP = 70  # beneath a room's felt
_SIDE_SHARE = 0.36


class HubLayout:
    def __init__(self, window: Box) -> None:
        content = page.content_box(window)
        head, rest = content.split_top(BUTTON, GAP)
        rooms, tiles = rest.split_top(rest.h - _TILES_HEIGHT - 1.5 * GAP, 1.5 * GAP)
        self.rooms = [tile for row in rooms.rows(2, GAP) for tile in row.columns(ACROSS, GAP)]
        left, rest = tiles.split_left(self.rooms[0].w, GAP)
        self.tiles = left, *rest.split_left(rest.w - left.w - GAP, GAP)
        width = max(_NEXT_WIDTH, left.w)
        self.heading, self.next = head.split_left(head.w - width - GAP, GAP)
        self.ending = self.heading.split_left(self.heading.w - _ENDING_WIDTH)[1]


def felt_and_strip(tile: Box) -> tuple[Box, Box]:
    return tile.split_top(tile.h - _STRIP)


class SideLayout:
    """A piece of table with words beneath it on the left, and a list on the right."""

    def __init__(self, window: Box) -> None:
        content = page.content_box(window)
        self.side, self.list = content.split_left(content.w * _SIDE_SHARE, GAP)
        self.felt, rest = self.side.split_top(self.side.h * 0.46)
        self.words = rest.inset(1.75 * GAP, 1.25 * GAP)


class MatchRow:
    def __init__(self, row: Box) -> None:
        inner = Box.around(row.centre, row.w - 3.5 * GAP, min(row.h - 3 * GAP, 7 * LINE))
        self.number, rest = inner.split_left(BUTTON, 1.5 * GAP)
        words, right = rest.split_left(rest.w - 13 * GAP - 2 * GAP, 2 * GAP)
        self.title, rest = words.split_top(2 * LINE)
        self.about, self.field = rest.split_top(LINE, GAP / 2)
        self.cherries, self.button = right.split_top(right.h - BUTTON - GAP, GAP)


class EndingLayout:
    """Four rooms down each side of the Coach."""

    def __init__(self, window: Box) -> None:
        content = page.content_box(window)
        left, rest = content.split_left(content.w * 0.22, 2 * GAP)
        stage, right = rest.split_left(rest.w - left.w - 2 * GAP, 2 * GAP)
        self.rooms = [*left.rows(4, GAP), *right.rows(4, GAP)]
        stage = Box.around(stage.centre, stage.w, min(stage.h, 860))
        self.title, rest = stage.split_top(3 * LINE)
        self.coach, rest = rest.split_top(rest.h - 6 * LINE - BUTTON - GAP)
        self.count, rest = rest.split_top(3 * LINE, GAP / 2)
        self.words, buttons = rest.split_top(rest.h - BUTTON)
        self.buttons = Box.around(buttons.centre, 44 * GAP, BUTTON).columns(2, GAP)
