"""The Coach's yellow ring. A spark flies to the button from the Coach's finger, and the ring draws itself."""

import math

from game.ui import theme
from game.ui.art import coach as art
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import between, ease_in_out, ease_out, part
from game.ui.table.rail import RADIUS
from game.ui.theme import Align

IDLE_FRAME = 1 / 10  # a slow glow or sway needs no more, and they go on for minutes at a time
_FLIGHT, _DRAWN_BY = 0.26, 0.5  # seconds from the hint
_BREATH_SECONDS = 2.4
_TRAIL = 7
_STEPS = 8  # in which the ring is traced


def draw_ring_glow(canvas: Canvas, box: Box, since: float) -> None:
    """The ring's light, which goes beneath the buttons."""
    breath, age = 0.7, canvas.time - since
    if not canvas.reduced_motion:
        breath = part(age, _FLIGHT, _DRAWN_BY) * (
            0.7 + 0.3 * math.cos(math.tau * (age - _DRAWN_BY) / _BREATH_SECONDS)
        )
        canvas.again(IDLE_FRAME)
    canvas.glow(box.inset(-12), theme.see_through(theme.COACH, 0.85), 12, RADIUS + 8, breath)


def draw_ring(canvas: Canvas, box: Box, since: float, finger: Point | None = None) -> None:
    """A tag marks the button without colour."""
    age = _DRAWN_BY * (1 if canvas.reduced_motion else canvas.since(since, _DRAWN_BY))
    around, tag = box.inset(-7), Box.around((box.cx, box.y - 28), 78, 26)
    if finger:
        _draw_spark(canvas, finger, (box.cx, around.y), age / _FLIGHT)
    drawn = ease_out(part(age, _FLIGHT, _DRAWN_BY))
    if step := math.ceil(drawn * _STEPS):
        canvas.put(canvas.picture(art.ring, around.w, around.h, RADIUS + 6, step / _STEPS), around.centre)
    with canvas.faded(part(drawn, 0.2, 0.8)):
        canvas.panel(tag, theme.COACH, 8)
        canvas.sign("pointer", (tag.cx, tag.bottom + 3), 16, theme.COACH)
        canvas.text("Coach", tag.centre, theme.STRONG, theme.INK, Align.CENTRE)


def _draw_spark(canvas: Canvas, start: Point, end: Point, flown: float) -> None:
    for place in reversed(range(_TRAIL)):
        if 0 < (t := flown - 0.07 * place) < 1:
            at = between(start, end, ease_in_out(t), arc=-70)
            canvas.sign("spark", at, 46 - 5 * place, theme.COACH, 1 - place / _TRAIL)
