"""The measurements of the chooser and of Your table."""

from game.ui import page
from game.ui.geometry import REST, Box, split_across

GAP = page.GAP
LINE = 30
ACROSS = 3  # tiles or settings in a row
_SIDE_WIDTH = 400
_BUTTON_HEIGHT, _VERDICT_HEIGHT = 64, 124
_TILE_WORDS = 112
_SETTINGS_SHARE = 0.41


def _three_by_three(box: Box, across: float, down: float) -> list[Box]:
    return [cell for row in box.rows(3, down) for cell in row.columns(ACROSS, across)]


class SidePanel:
    """A table's name on its felt, something about it, its edge, and the button to sit down."""

    def __init__(self, box: Box, banner: float) -> None:
        self.box = box
        self.banner, rest = box.split_top(banner)
        rest = rest.inset(1.5 * GAP, GAP).moved(0, -GAP / 4)
        rest, self.button = rest.split_top(rest.h - _BUTTON_HEIGHT)
        self.body, self.verdict = rest.split_top(rest.h - _VERDICT_HEIGHT - GAP / 2)


class ChooserLayout:
    def __init__(self, window: Box) -> None:
        content = page.content_box(window)
        tiles, side = content.split_left(content.w - _SIDE_WIDTH - GAP, GAP)
        self.tiles = _three_by_three(tiles, GAP, GAP)
        self.side = SidePanel(side, side.h / 3.6)


def tile_parts(tile: Box) -> tuple[Box, Box, Box]:
    """The felt, the rules and the edge."""
    felt, words = tile.split_top(tile.h - _TILE_WORDS)
    words = words.inset(GAP, GAP / 3)
    return felt, *words.split_top(words.h - LINE - GAP / 3)


class YourTableLayout:
    def __init__(self, window: Box) -> None:
        content = page.content_box(window)
        self.sign, lower = content.split_top(content.h * _SETTINGS_SHARE, GAP)
        self.settings = _three_by_three(self.sign.inset(1.5 * GAP, GAP), 2.5 * GAP, GAP)
        self.chart, side = lower.split_left(lower.w - _SIDE_WIDTH - GAP, GAP)
        self.side = SidePanel(side, side.h * 0.34)


def setting_parts(cell: Box) -> tuple[Box, Box]:
    """The line with its name and effect, and its options."""
    return Box.around(cell.centre, cell.w, LINE + 3.2 * GAP).split_top(LINE, GAP / 4)


def bar_buttons(window: Box) -> list[Box]:
    """Paging, Rename, Forget and Plan a trip."""
    return split_across(page.right_of_bar(window, 660), REST, 120, 120, 150, gap=GAP / 2)
