"""Easing. Every animation is a function of time, so it can be skipped, paused or drawn between steps."""

import math

from game.ui.geometry import Point


def clamp(t: float) -> float:
    return 0.0 if t < 0 else 1.0 if t > 1 else t


def part(t: float, start: float, end: float) -> float:
    """Progress through the stretch of `t` from `start` to `end`."""
    return clamp((t - start) / (end - start))


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """An easing that goes a little past the end before it settles."""
    return 1 + 2.4 * (t - 1) ** 3 + 1.4 * (t - 1) ** 2


def there_and_back(t: float) -> float:
    return math.sin(math.pi * t) if 0 < t < 1 else 0.0


def shudder(t: float) -> float:
    """A shake between -1 and 1 that dies away."""
    return math.sin(t * math.pi * 7) * (1 - t)


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def between(start: Point, end: Point, t: float, arc: float = 0) -> Point:
    """A point on the way, lifted by `arc` at the middle."""
    return mix(start[0], end[0], t), mix(start[1], end[1], t) - arc * 4 * t * (1 - t)


def in_steps(t: float, steps: int) -> float:
    """Progress rounded to a few steps, so that most frames leave a large, brief change alone."""
    return round(t * steps) / steps
