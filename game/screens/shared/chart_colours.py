"""The chart's colours, on screen and on paper."""

from collections.abc import Mapping
from typing import NamedTuple

from game.coach.chart import Play
from game.screens.shared.chart_grid import Grid, draw_changed_corner, draw_square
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
    Play.SURRENDER_OR_HIT: Paint(theme.SURRENDER, theme.IVORY),
    Play.SURRENDER_OR_STAND: Paint(theme.blend(theme.SURRENDER, theme.WHITE, 0.68), theme.INK),
    Play.SURRENDER_OR_SPLIT: Paint(theme.blend(theme.SURRENDER, theme.BLACK, 0.35), theme.IVORY, theme.MUTED),
    Play.DECLINE: Paint(theme.NAVY, theme.IVORY),
}
# Pale to save ink, and different enough in shade for a black-and-white printer.
ON_PAPER: Palette = {
    Play.HIT: Paint(theme.blend(theme.HIT, theme.WHITE, 0.93), theme.INK, theme.PAPER_RULE),
    Play.STAND: Paint(theme.blend(theme.STAND, theme.WHITE, 0.72), theme.INK),
    Play.DOUBLE_OR_HIT: Paint(theme.blend(theme.DOUBLE, theme.WHITE, 0.45), theme.INK),
    Play.DOUBLE_OR_STAND: Paint(theme.blend(theme.DOUBLE, theme.WHITE, 0.82), theme.INK, theme.DOUBLE),
    Play.SPLIT: Paint(theme.SPLIT, theme.WHITE),
    Play.SURRENDER_OR_HIT: Paint(theme.INK_SOFT, theme.WHITE),
    Play.SURRENDER_OR_STAND: Paint(theme.blend(theme.SURRENDER, theme.WHITE, 0.7), theme.INK, theme.INK_SOFT),
    Play.SURRENDER_OR_SPLIT: Paint(theme.SURRENDER, theme.WHITE),
    Play.DECLINE: Paint(theme.WHITE, theme.NAVY, theme.NAVY),
}


def draw_squares(canvas: Canvas, grid: Grid, palette: Palette) -> None:
    canvas.gives_answers = True
    for square in grid.squares.values():
        draw_square(canvas, square.box, square.letters, *palette[square.play])
        if square in grid.changed:
            draw_changed_corner(canvas, square.box)
