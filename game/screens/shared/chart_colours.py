"""The chart's colours, on screen and on paper."""

from collections.abc import Mapping
from typing import NamedTuple

from game.coach.chart import Play
from game.coach.strategy import play_for
from game.rules.house_rules import CHERRY
from game.screens.shared.chart_grid import Grid, draw_square
from game.ui import theme
from game.ui.canvas import Canvas


class Paint(NamedTuple):
    fill: str
    ink: str
    edge: str | None = None


Palette = Mapping[Play, Paint]

ON_SCREEN: Palette = {
    Play.HIT: Paint(theme.HIT, theme.IVORY),
    Play.STAND: Paint(theme.STAND, theme.IVORY),
    Play.DOUBLE_OR_HIT: Paint(theme.DOUBLE, theme.IVORY),
    Play.DOUBLE_OR_STAND: Paint(theme.blend(theme.DOUBLE, theme.WHITE, 0.68), theme.INK),
    Play.SPLIT: Paint(theme.SPLIT, theme.IVORY),
    Play.DECLINE: Paint(theme.NAVY, theme.IVORY),
}
# Pale to save ink, and different enough in shade for a black-and-white printer.
ON_PAPER: Palette = {
    Play.HIT: Paint(theme.blend(theme.HIT, theme.WHITE, 0.93), theme.INK, theme.PAPER_RULE),
    Play.STAND: Paint(theme.blend(theme.STAND, theme.WHITE, 0.72), theme.INK),
    Play.DOUBLE_OR_HIT: Paint(theme.blend(theme.DOUBLE, theme.WHITE, 0.45), theme.INK),
    Play.DOUBLE_OR_STAND: Paint(theme.blend(theme.DOUBLE, theme.WHITE, 0.82), theme.INK, theme.DOUBLE),
    Play.SPLIT: Paint(theme.SPLIT, theme.WHITE),
    Play.DECLINE: Paint(theme.WHITE, theme.NAVY, theme.NAVY),
}


def draw_squares(canvas: Canvas, grid: Grid, palette: Palette) -> None:
    for square in grid.squares.values():
        draw_square(canvas, square.box, square.letters, *palette[play_for(square.cell, CHERRY)])
