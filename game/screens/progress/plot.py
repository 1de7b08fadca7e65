"""Axes, grid lines and shaded curves."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Surface

from game.ui import theme
from game.ui.art import svg
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.theme import Align

AXIS = theme.SMALL
GRID = theme.RULE


class Plot(NamedTuple):
    box: Box
    across: tuple[float, float]  # the values at the left and right
    up: tuple[float, float]  # the values at the bottom and top

    def x(self, value: float) -> float:
        left, right = self.across
        return self.box.x + self.box.w * (value - left) / (right - left)

    def y(self, value: float) -> float:
        bottom, top = self.up
        return self.box.bottom - self.box.h * (value - bottom) / (top - bottom)

    def at(self, x: float, y: float) -> Point:
        return self.x(x), self.y(y)


def round_steps(low: float, high: float, most: int) -> list[int]:
    """Round whole numbers, evenly spaced, that enclose a range in about `most` steps."""
    rough = max(1.0, (high - low) / most)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first = math.floor(low / step)
    return [step * place for place in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def draw_grid(canvas: Canvas, plot: Plot, levels: Sequence[float], write: Callable[[float], str]) -> None:
    for level in levels:
        canvas.block(Box(plot.box.x, plot.y(level), plot.box.w, 1), GRID)
        canvas.text(write(level), (plot.box.x - 12, plot.y(level)), AXIS, theme.MUTED, Align.RIGHT)


def draw_counts(canvas: Canvas, plot: Plot, name: str) -> None:
    """Whole numbers along the bottom, after the axis's name."""
    y = plot.box.bottom + 22
    taken = canvas.text(name, (plot.box.x, y), AXIS, theme.MUTED)
    for count in round_steps(*plot.across, most=max(2, int(plot.box.w // 100))):
        if plot.box.x + taken + 44 < plot.x(count) <= plot.box.right:
            canvas.text(f"{count:,}", (plot.x(count), y), AXIS, theme.MUTED, Align.CENTRE)


class Curve(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    thick: float = 2.6


def draw_curves(canvas: Canvas, box: Box, curves: Sequence[Curve]) -> None:
    """Lines, with light that fades from them down to the bottom of the box."""
    top = min(box.bottom - 1, *(y for curve in curves for _, y in curve.points))
    area = box.split_top(top - box.y)[1]
    canvas.put(canvas.picture(_curves, area, tuple(curves)), area.centre)


def _curves(scale: float, area: Box, curves: tuple[Curve, ...]) -> Surface:
    shapes = [
        svg.gradient(
            colour[1:],
            (0, area.y),
            (0, area.bottom),
            *(theme.see_through(colour, light) for light in (0.36, 0.03)),
        )
        for colour in {curve.colour for curve in curves}
    ]
    for points, colour, thick in curves:
        steps = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        shapes.append(svg.path(f"{steps}V{area.bottom}H{points[0][0]:.1f}Z", f"url({colour})"))
        shapes.append(svg.line(steps, colour, thick))
    return svg.render(scale, area.w + 8, area.h + 8, svg.group(f"translate({-area.cx} {-area.cy})", *shapes))


def draw_marker(canvas: Canvas, at: Point, colour: str = theme.IVORY) -> None:
    canvas.dot(at, 10, theme.PANEL)
    canvas.dot(at, 7, colour)


def draw_figure(
    canvas: Canvas, at: Point, name: str, figure: str, space: float, colour: str = theme.IVORY
) -> None:
    """A large number beneath its name."""
    canvas.text(name, at, theme.SMALL, theme.MUTED, space=space)
    canvas.text(figure, (at[0], at[1] + 34), theme.FIGURE, colour, space=space)
