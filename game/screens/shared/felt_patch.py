"""A patch of felt, for showing example cards away from the table."""

from pygame import Surface

from game.rules.house_rules import Rules
from game.ui import theme
from game.ui.art import svg
from game.ui.art.looks import Look
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.room import look_of

_RADIUS, _TRIM_INSET = 13, 6


def draw_felt_patch(canvas: Canvas, box: Box, rules: Rules) -> None:
    canvas.put(canvas.picture(_felt_patch, round(box.w), round(box.h), look_of(rules)), box.centre)


def draw_plain_felt(canvas: Canvas, box: Box, rules: Rules) -> None:
    """Draw felt with no pool of light and no trim, for lists."""
    _, shaded, deep = _shades(look_of(rules))
    canvas.panel(box, shaded, _RADIUS, to=deep)


def _shades(look: Look) -> tuple[str, str, str]:
    """The three shades of a patch, which has no room for the brightest light or the darkest corner."""
    _, middle, shaded, dark, _ = look.cloth
    return middle, theme.blend(middle, shaded, 0.55), theme.blend(shaded, dark, 0.37)


def _felt_patch(scale: float, w: float, h: float, look: Look) -> Surface:
    light = svg.radial("pool", (0, -h * 0.15), w * 0.66, *zip((0, 0.6, 1), _shades(look), strict=True))
    felt = svg.rect(-w / 2, -h / 2, w, h, _RADIUS, "url(#pool)")
    inner = Box.around((0, 0), w, h).inset(_TRIM_INSET)
    trim = svg.rect(*inner, _RADIUS - _TRIM_INSET, None, svg.stroke(theme.TRIM_FAINT, 1.1))
    return svg.render(scale, w, h, light + felt + trim)
