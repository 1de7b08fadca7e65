"""A shower of confetti in the rooms' colours, as a function of time."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from pygame import Surface

from game.ui import theme
from game.ui.art import svg
from game.ui.art.looks import Look
from game.ui.canvas import Canvas

_COUNT, _POSES = 150, 6
_FALL = 2.6, 4.0  # seconds, for the quickest and the slowest
_COLOURS = (
    theme.GOLD,
    theme.IVORY,
    theme.CHERRY_BRIGHT,
    *(theme.blend(look.cloth.bright, theme.WHITE, 0.3) for look in list(Look)[:5]),
)


class _Piece(NamedTuple):
    across: float  # shares of the window, and of the time there is to set off in
    delay: float
    seconds: float
    phase: float
    colour: str


@cache
def _pieces() -> list[_Piece]:
    random = Random(21)
    return [
        _Piece(random.random(), random.random() ** 2, random.uniform(*_FALL), random.uniform(0, 9), colour)
        for colour in random.choices(_COLOURS, k=_COUNT)
    ]


def draw_confetti(canvas: Canvas, t: float, seconds: float) -> None:
    """Thickest at first. The last piece has left the window after `seconds`."""
    for piece in _pieces():
        fallen = (t - piece.delay * (seconds - _FALL[1])) / piece.seconds
        if 0 < fallen < 1:
            x = piece.across * canvas.box.w + 34 * math.sin(2.4 * t + piece.phase)
            pose = int(12 * t + 3 * piece.phase) % _POSES
            canvas.put(canvas.picture(_paper, piece.colour, pose), (x, fallen * (canvas.box.h + 40) - 20))


def _paper(scale: float, colour: str, pose: int) -> Surface:
    turn = pose / _POSES
    height = 3 + 9 * abs(math.cos(math.pi * turn))
    return svg.render(
        scale, 26, 26, svg.group(f"rotate({180 * turn})", svg.rect(-10, -height / 2, 20, height, 2, colour))
    )
