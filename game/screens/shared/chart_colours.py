"""The chart's colours, and the key to its letters."""

from collections.abc import Mapping
from typing import NamedTuple

from game.coach.chart import Play, play_for
from game.screens.shared.chart_grid import LETTERS, Grid, draw_square
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point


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
# Sparing of ink, and different enough in shade for a black-and-white printer.
ON_PAPER: Palette = {
    Play.HIT: Paint(theme.blend(theme.HIT, theme.WHITE, 0.93), theme.INK, theme.PAPER_RULE),
    Play.STAND: Paint(theme.blend(theme.STAND, theme.WHITE, 0.72), theme.INK),
    Play.DOUBLE_OR_HIT: Paint(theme.blend(theme.DOUBLE, theme.WHITE, 0.45), theme.INK),
    Play.DOUBLE_OR_STAND: Paint(theme.blend(theme.DOUBLE, theme.WHITE, 0.82), theme.INK, theme.DOUBLE),
    Play.SPLIT: Paint(theme.SPLIT, theme.WHITE),
    Play.DECLINE: Paint(theme.WHITE, theme.NAVY, theme.NAVY),
}

_MEANINGS = {
    Play.HIT: "Hit",
    Play.STAND: "Stand",
    Play.SPLIT: "Split",
    Play.DOUBLE_OR_HIT: "Double, or hit if you can’t",
    Play.DOUBLE_OR_STAND: "Double, or stand if you can’t",
}
_SWATCH, _TO_WORDS, _BETWEEN = 32, 9, 26
_KEY_STYLE = theme.BODY


def draw_squares(canvas: Canvas, grid: Grid, palette: Palette) -> None:
    for square in grid.squares.values():
        draw_square(canvas, square.box, square.letters, *palette[play_for(square.cell)])


def key_width(canvas: Canvas) -> float:
    entries = [_SWATCH + _TO_WORDS + canvas.measure(words, _KEY_STYLE) for words in _MEANINGS.values()]
    return sum(entries) + _BETWEEN * (len(entries) - 1)


def draw_key(canvas: Canvas, left: Point, palette: Palette, ink: str) -> None:
    x, y = left
    for play, words in _MEANINGS.items():
        draw_square(canvas, Box(x, y - 15, _SWATCH, 30), LETTERS[play], *palette[play])
        x += _SWATCH + _TO_WORDS
        x += canvas.text(words, (x, y), _KEY_STYLE, ink) + _BETWEEN
