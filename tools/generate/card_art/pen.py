"""Path geometry.

A path is SVG path data with absolute M, L, Q, C and Z commands only, so every number is half of
a point. Angles are in degrees, clockwise from straight up.
"""

import math
import re
from collections.abc import Callable, Iterable

Point = tuple[float, float]

_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_COMMAND = re.compile(r"([MLQC])([^MLQCZ]*)")


def number(value: float) -> str:
    # The nudge keeps exact halves from rounding differently under another platform's sin and cos.
    return f"{round(value + 1e-6, 1) + 0.0:g}"


def _text(*points: Point) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def polar(radius: float, angle: float, centre: Point = (0, 0)) -> Point:
    turn = math.radians(angle)
    return centre[0] + radius * math.sin(turn), centre[1] - radius * math.cos(turn)


def spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * step / (count - 1) for step in range(count)]


def polyline(*points: Point) -> str:
    return f"M{_text(points[0])}L{_text(*points[1:])}"


def polygon(*points: Point) -> str:
    return polyline(*points) + "Z"


def _mapped(path: str, move: Callable[[float, float], Point]) -> str:
    return _POINT.sub(lambda found: _text(move(float(found[1]), float(found[2]))), path)


def moved(path: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scale and turn a path about the origin, then shift it."""
    sin, cos = math.sin(math.radians(turn)) * scale, math.cos(math.radians(turn)) * scale
    return _mapped(path, lambda a, b: (x + a * cos - b * sin, y + a * sin + b * cos))


def mirrored(path: str) -> str:
    return _mapped(path, lambda x, y: (-x, y))


def pair(path: str) -> str:
    return path + mirrored(path)


def symmetric(half: str) -> str:
    """Close one side of an outline with its reflection in x = 0."""
    commands = [
        (letter, [(-float(x), float(y)) for x, y in _POINT.findall(points)])
        for letter, points in _COMMAND.findall(half)
    ]
    back = "".join(
        letter + _text(*reversed(points[:-1]), commands[before][1][-1])
        for before, (letter, points) in reversed(list(enumerate(commands[1:])))
    )
    return f"{half}L{_text(commands[-1][1][-1])}{back}Z"


def fanned(path: str, angles: Iterable[float], x: float = 0, y: float = 0) -> str:
    return "".join(moved(path, x, y, turn=angle) for angle in angles)


def oval(x: float, y: float, across: float, down: float) -> str:
    unit = "M0 -1C.552 -1 1 -.552 1 0C1 .552 .552 1 0 1C-.552 1 -1 .552 -1 0C-1 -.552 -.552 -1 0 -1Z"
    return _mapped(unit, lambda a, b: (x + a * across, y + b * down))


def disc(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def lozenge(x: float, y: float, across: float, down: float) -> str:
    return polygon((x, y - down), (x + across, y), (x, y + down), (x - across, y))


def _bearing(point: Point) -> float:
    return math.degrees(math.atan2(point[0], -point[1])) % 360


def _reach(frame: list[Point], angle: float) -> Point:
    """Where a ray from the origin meets a frame, whose corners run clockwise round the origin."""
    after = min(range(len(frame)), key=lambda corner: (_bearing(frame[corner]) - angle) % 360)
    (ax, ay), (bx, by), (dx, dy) = frame[after - 1], frame[after], polar(1, angle)
    return polar((ax * by - ay * bx) / (dx * (by - ay) - dy * (bx - ax)), angle)


def sunburst(frame: list[Point], count: int) -> str:
    """Even wedges from the origin, cut to a frame here because pygame's renderer cannot clip."""
    width, wedges = 180 / count, ""
    for ray in range(count):
        start = (2 * ray - 0.5) * width
        corners = sorted(((_bearing(corner) - start) % 360, corner) for corner in frame)
        passed = [corner for angle, corner in corners if angle < width]
        wedges += polygon((0, 0), _reach(frame, start), *passed, _reach(frame, start + width))
    return wedges


def _segments(outline: str) -> list[tuple[str, list[Point]]]:
    """An outline's commands, one segment to each, less those that go nowhere."""
    segments: list[tuple[str, list[Point]]] = []
    for letter, text in _COMMAND.findall(outline):
        points = [(float(x), float(y)) for x, y in _POINT.findall(text)]
        for step in [[point] for point in points] if letter == "L" else [points]:
            if not segments or step[-1] != segments[-1][1][-1]:
                segments.append((letter, step))
    return segments


def _without_empty_segments(outline: str) -> str:
    segments, closed = _segments(outline), outline.endswith("Z")
    letter, (*controls, end) = segments[-1]
    if closed and end == segments[0][1][0]:
        segments.pop()
        if controls:
            # Stop the last curve just short, so that Z has a line to draw.
            (x, y), (towards_x, towards_y) = end, controls[-1]
            share = 0.4 / max(math.dist(end, controls[-1]), 0.4)
            segments.append((letter, [*controls, (x + (towards_x - x) * share, y + (towards_y - y) * share)]))
    return "".join(letter + _text(*points) for letter, points in segments) + "Z" * closed


def finished(path: str) -> str:
    """A path as it is written out. pygame's renderer splits a segment of no length a thousand ways."""
    return "".join(_without_empty_segments(outline) for outline in re.findall("M[^M]+", path))
