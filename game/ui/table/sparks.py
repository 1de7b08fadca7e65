"""Sparks thrown outwards, for anything worth a cheer."""

import math

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import ease_out, part

SPARKS = (
    ("spark", 18, theme.GOLD),
    ("spark", 30, theme.IVORY),
    ("star", 20, theme.GOLD),
    ("diamond", 18, theme.CHERRY_BRIGHT),
)
_REACHES = (0.75, 1.15, 0.6, 0.95, 1.05)


def draw_sparks(
    canvas: Canvas, centre: Point, t: float, reach: float, squash: float = 0.36, count: int = 14
) -> None:
    """They fly `reach` across and `squash` times that up and down, as `t` runs from 0 to 1."""
    opacity = part(t, 0, 0.05) * (1 - part(t, 0.5, 1))
    for place in range(count if opacity else 0):
        angle, far = math.tau * (place + 0.3) / count, reach * _REACHES[place % len(_REACHES)] * ease_out(t)
        at = (
            centre[0] + far * math.cos(angle),
            centre[1] + far * squash * math.sin(angle) + reach * 0.08 * t * t,
        )
        shape, size, colour = SPARKS[place % len(SPARKS)]
        canvas.sign(shape, at, size, colour, opacity)
