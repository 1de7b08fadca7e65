"""With large text, whatever has the focus or the pointer is also written large, white on black."""

from game.ui import theme
from game.ui.art import lettering
from game.ui.canvas import LINE_SPACING, Canvas
from game.ui.geometry import Box

_STYLE = theme.LABEL.at(38)
_MARGIN, _PADDING = 4, (20, 4)
_MOST_LINES = 4


def draw_caption(canvas: Canvas, words: str, about: Box) -> None:
    """In the top left corner, where it hides least, unless that would hide what it is about."""
    space = canvas.box.w - 2 * (_MARGIN + _PADDING[0])
    lines = lettering.wrap(canvas.scale, words, _STYLE, space)[:_MOST_LINES]
    width = max(canvas.measure(line, _STYLE) for line in lines) + 2 * _PADDING[0]
    box = Box(_MARGIN, _MARGIN, width, len(lines) * _STYLE.size * LINE_SPACING + 2 * _PADDING[1])
    if box.overlaps(about):
        box = box._replace(y=about.bottom + 3 * _MARGIN)
    canvas.panel(box, theme.BLACK, 10, theme.WHITE, thick=2.5)
    for line, row in zip(lines, box.inset(*_PADDING).rows(len(lines)), strict=True):
        canvas.text(line, (row.x, row.cy), _STYLE, theme.WHITE)
