"""The frame that every full screen shares: a backdrop, a top bar, a title and a way back."""

from collections.abc import Callable

from game.ui import theme
from game.ui.art import cloth
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.theme import Align
from game.ui.widgets import link

GAP, RADIUS = 16, 18  # between panels, and of their corners
_LARGEST = 1760, 1080
_MARGIN = 2 * GAP, 1.5 * GAP
PADDING = 26, 22
_TITLE_LINE, _TITLE_WIDTH = 28, 580
_BAR_PADDING = 14, 10
_BACK_ARROW, _LETTER = 52, 11  # widths; controls are laid out with no canvas to measure text on


def content_box(window: Box) -> Box:
    """The space beneath the top bar: at least 1536 by 790, and centred once the window is far larger."""
    space = window.split_top(cloth.BAR_HEIGHT)[1].inset(*_MARGIN)
    return Box.around(space.centre, min(space.w, _LARGEST[0]), min(space.h, _LARGEST[1]))


def _in_bar(width: float) -> Box:
    across, down = _BAR_PADDING
    return Box(across, down, width, cloth.BAR_HEIGHT - 2 * down)


def right_of_bar(window: Box, width: float) -> Box:
    """A box at the right of the top bar, for a screen's own controls."""
    box = _in_bar(width)
    return box._replace(x=window.right - box.right)


def back_link(press: Callable[[], object], label: str = "Back") -> Control:
    box = _in_bar(_BACK_ARROW + _LETTER * len(label))
    return link("back", label, box, press, commands=(Command.BACK,), sign="left")


def draw_bar(canvas: Canvas, title: str = "") -> None:
    canvas.cover(canvas.picture(cloth.bar, canvas.pixels[0]))
    canvas.name(
        title, (canvas.box.cx, cloth.BAR_HEIGHT / 2), theme.TITLE, align=Align.CENTRE, space=_TITLE_WIDTH
    )


def draw_page(canvas: Canvas, title: str) -> None:
    canvas.cover(canvas.picture(cloth.backdrop, canvas.pixels))
    draw_bar(canvas, title)


def draw_card_panel(canvas: Canvas, box: Box, heading: str = "") -> Box:
    """A panel with an optional heading. Returns the space inside it."""
    canvas.panel(box, theme.PANEL, RADIUS, theme.RULE)
    inner = box.inset(*PADDING)
    if not heading:
        return inner
    title, rest = inner.split_top(_TITLE_LINE, GAP)
    canvas.text(heading, (title.x, title.cy), theme.TITLE, theme.GOLD, space=title.w)
    return rest
