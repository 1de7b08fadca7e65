"""Help's measurements. An illustration's own proportions are with the illustration."""

from game.ui import page, theme
from game.ui.geometry import REST, Box, split_across, split_down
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


def large_parts(window: Box) -> list[Box]:
    """In large text: the body, a footnote, Earlier and More."""
    body, foot = split_down(page.content_box(window), REST, 2 * LINE, gap=page.GAP)
    return [body, *split_across(foot, REST, 3.5 * LINE, 3.5 * LINE, gap=page.GAP)]


def text_style(tile: Box) -> Style:
    return theme.LEAD if tile.h > _TALL_TILE else theme.BODY


def text_width(tile: Box) -> float:
    return tile.inset(_PADDING).w


def tile_parts(tile: Box, text_height: float, large: bool) -> tuple[Box, Box, Box]:
    """The felt, the heading and the text. The felt takes the height that the others leave."""
    words = Box(tile.x + _PADDING, tile.bottom - 2 * UNIT - text_height, text_width(tile), text_height)
    line = 1.5 * LINE if large else LINE
    heading = words._replace(y=words.y - line, h=line)
    felt = tile.inset(UNIT)
    return felt._replace(h=heading.y - UNIT - felt.y), heading, words


def key_column_parts(column: Box, alone: bool) -> tuple[Box, Box, Box]:
    """The felt, the heading and the list of keys."""
    inner = column.inset(UNIT)
    felt, rest = (
        inner.split_left(inner.w * 0.42, UNIT)
        if alone
        else inner.split_top(column.h * _KEYS_PICTURE_SHARE, UNIT)
    )
    return felt, *rest.inset(2 * UNIT, UNIT).split_top(LINE, UNIT)
