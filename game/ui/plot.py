"""Axes, grid lines and shaded curves."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.art import svg
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import mix
from game.ui.theme import Align, Style

_LINE, _MARGIN, _STROKE = 24, 8, 2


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


def draw_grid(canvas: Canvas, plot: Plot, levels: Sequence[int], write: Callable[[int], str]) -> None:
    for level in levels:
        line = plot.box._replace(y=plot.y(level), h=1)
        canvas.block(line, theme.RULE)
        with canvas.unspoken():
            canvas.text(write(level), (line.x - _LINE / 2, line.y), theme.SMALL, theme.MUTED, Align.RIGHT)


def draw_counts(canvas: Canvas, plot: Plot, name: str) -> None:
    """Whole numbers along the bottom, after the axis's name."""
    y = plot.box.bottom + _LINE
    taken = canvas.text(name, (plot.box.x, y), theme.SMALL, theme.MUTED)
    for count in round_steps(*plot.across, most=max(2, int(plot.box.w // (4 * _LINE)))):
        if plot.box.x + taken + 2 * _LINE < plot.x(count) and count <= plot.across[1]:
            with canvas.unspoken():
                canvas.text(f"{count:,}", (plot.x(count), y), theme.SMALL, theme.MUTED, Align.CENTRE)


class Curve(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    thick: float = 1.3 * _STROKE


def draw_curves(canvas: Canvas, box: Box, curves: Sequence[Curve]) -> None:
    """Lines, each shaded beneath with its own colour, fading towards the bottom of the box."""
    top = min(box.bottom - 1, *(y for curve in curves for _, y in curve.points))
    area = box.split_top(top - box.y)[1]
    canvas.put(canvas.picture(_curves, area, tuple(curves)), area.centre)


def _curves(scale: float, area: Box, curves: tuple[Curve, ...]) -> Surface:
    """The shading is a plain polygon, which is quicker than SVG. The line hides its rough edge."""
    strokes = (
        svg.line("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points), colour, thick)
        for points, colour, thick in curves
    )
    lines = svg.render(
        scale, area.w + _MARGIN, area.h + _MARGIN, svg.group(f"translate({-area.cx} {-area.cy})", *strokes)
    )
    picture, (across, down) = Surface(lines.size, pygame.SRCALPHA), lines.size
    for points, colour, _ in curves:
        outline = *points, (points[-1][0], area.bottom), (points[0][0], area.bottom)
        pixels = [((x - area.cx) * scale + across / 2, (y - area.cy) * scale + down / 2) for x, y in outline]
        pygame.draw.polygon(picture, colour, pixels)
    for row in range(down):
        fade = theme.see_through(theme.WHITE, mix(0.36, 0.03, row / down))
        picture.fill(fade, (0, row, across, 1), pygame.BLEND_RGBA_MULT)
    picture.blit(lines)
    return picture


def draw_marker(canvas: Canvas, at: Point) -> None:
    canvas.dot(at, _MARGIN + _STROKE, theme.PANEL)
    canvas.dot(at, _MARGIN - _STROKE / 2, theme.IVORY)


def draw_figure(
    canvas: Canvas, cell: Box, name: str, figure: str, style: Style = theme.FIGURE, colour: str = theme.IVORY
) -> None:
    """A large number beneath its name."""
    above, below = Box.around(cell.centre, cell.w, _LINE + _MARGIN + style.size).split_top(_LINE)
    canvas.text(name, (cell.x, above.cy), theme.SMALL, theme.MUTED, space=cell.w)
    canvas.text(figure, (cell.x, below.cy), style, colour, space=cell.w)
