"""A patch of felt, for showing example cards away from the table."""

from pygame import Surface

from game.ui import theme
from game.ui.art import svg
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_RADIUS, _TRIM_INSET = 13, 6


def draw_felt_patch(canvas: Canvas, box: Box) -> None:
    canvas.put(canvas.picture(_felt_patch, round(box.w), round(box.h)), box.centre)


def draw_plain_felt(canvas: Canvas, box: Box) -> None:
    """Plainer and quicker to paint, for lists."""
    canvas.panel(box, theme.FELT_SHADED, _RADIUS, to=theme.FELT_DEEP)


def _felt_patch(scale: float, w: float, h: float) -> Surface:
    light = svg.radial(
        "pool", (0, -h * 0.15), w * 0.66, (0, theme.FELT), (0.6, theme.FELT_SHADED), (1, theme.FELT_DEEP)
    )
    felt = svg.rect(-w / 2, -h / 2, w, h, _RADIUS, "url(#pool)")
    inner = Box.around((0, 0), w, h).inset(_TRIM_INSET)
    trim = svg.rect(*inner, _RADIUS - _TRIM_INSET, None, svg.stroke(theme.TRIM_FAINT, 1.1))
    return svg.render(scale, w, h, light + felt + trim)
