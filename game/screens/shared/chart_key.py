"""The key to a chart's letters."""

from collections.abc import Collection

from game.coach.chart import Play
from game.screens.shared.chart_colours import ON_SCREEN, Palette
from game.screens.shared.chart_grid import LETTERS, draw_square
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align, Style

KEY_HEIGHT = 30
_GAP = 8
_SWATCH, _BETWEEN = 4 * _GAP, 3 * _GAP

# The most obvious come first, and are the first to be left out of a narrow key.
MEANINGS = {
    Play.HIT: "Hit",
    Play.STAND: "Stand",
    Play.DOUBLE_OR_HIT: "Double, or hit if you can’t",
    Play.DOUBLE_OR_STAND: "Double, or stand if you can’t",
    Play.SPLIT: "Split",
    Play.SURRENDER_OR_HIT: "Surrender, or hit if you can’t",
    Play.SURRENDER_OR_STAND: "Surrender, or stand if you can’t",
    Play.SURRENDER_OR_SPLIT: "Surrender, or split if you can’t",
}
BRIEFLY = MEANINGS | {
    Play.DOUBLE_OR_HIT: "Double, else hit",
    Play.DOUBLE_OR_STAND: "Double, else stand",
    Play.SURRENDER_OR_HIT: "Surrender, else hit",
    Play.SURRENDER_OR_STAND: "Surrender, else stand",
    Play.SURRENDER_OR_SPLIT: "Surrender, else split",
}
_BAREST = BRIEFLY | {Play.DOUBLE_OR_HIT: "Double", Play.SURRENDER_OR_HIT: "Surrender"}


def draw_key(
    canvas: Canvas,
    row: Box,
    plays: Collection[Play],
    *,
    palette: Palette = ON_SCREEN,
    style: Style = theme.BODY,
    ink: str = theme.SOFT,
    align: Align = Align.CENTRE,
) -> None:
    """Draw the key to these `plays`. To fit a narrow row, it shortens its words and then omits some."""
    entries = {play: words for play, words in MEANINGS.items() if play in plays}

    def spare() -> float:
        taken = sum(_SWATCH + _GAP + canvas.measure(words, style) for words in entries.values())
        return row.w - taken - _BETWEEN * (len(entries) - 1)

    for shorter in BRIEFLY, _BAREST:
        if spare() < 0:
            entries = {play: shorter[play] for play in entries}
    while spare() < 0:
        del entries[next(iter(entries))]
    x = row.x + {Align.LEFT: 0, Align.CENTRE: spare() / 2, Align.RIGHT: spare()}[align]
    for play, words in entries.items():
        swatch = Box(x, row.cy - KEY_HEIGHT / 2, _SWATCH, KEY_HEIGHT)
        draw_square(canvas, swatch, LETTERS[play], *palette[play])
        x = swatch.right + _GAP
        x += canvas.text(words, (x, row.cy), style, ink) + _BETWEEN
