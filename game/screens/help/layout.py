"""Help's measurements. An illustration's own proportions are with the illustration."""

from game.ui import page, theme
from game.ui.geometry import Box
from game.ui.theme import Style

UNIT = 8
LINE = 5 * UNIT  # holds a heading, or a key cap
TABS_WIDTH, TITLE_AT = 1060, 160
_PADDING, _FOOTNOTE = 22, 28
_TALL_TILE = 460  # has space for larger text
_KEYS_PICTURE_SHARE = 0.28

# Illustrations, before they are zoomed to fit their felt
PICTURE_HEIGHT, LARGEST_ZOOM = 186, 1.4
CARD, STRIDE, CHIP = 82, 30, 66
BOARD_HEIGHT = 154
CAPTION_HEIGHT = 34


def body_and_footer(window: Box, footnotes: int) -> tuple[Box, Box]:
    whole = page.content_box(window)
    return whole.split_top(whole.h - UNIT - _FOOTNOTE * footnotes, page.GAP)


def text_style(tile: Box) -> Style:
    return theme.LEAD if tile.h > _TALL_TILE else theme.BODY


def text_width(tile: Box) -> float:
    return tile.inset(_PADDING).w


def tile_parts(tile: Box, text_height: float) -> tuple[Box, Box, Box]:
    """The felt, the heading and the text. The felt takes the height that the others leave."""
    words = Box(tile.x + _PADDING, tile.bottom - 2 * UNIT - text_height, text_width(tile), text_height)
    heading = words._replace(y=words.y - LINE, h=LINE)
    felt = tile.inset(UNIT)
    return felt._replace(h=heading.y - UNIT - felt.y), heading, words


def key_column_parts(column: Box) -> tuple[Box, Box, Box]:
    """The felt, the heading and the list of keys."""
    felt, rest = column.inset(UNIT).split_top(column.h * _KEYS_PICTURE_SHARE, UNIT)
    return felt, *rest.inset(2 * UNIT, UNIT).split_top(LINE, UNIT)
