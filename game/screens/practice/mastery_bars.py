"""How much of the chart is mastered, counted in the same squares as on the Progress screen."""

from collections import Counter

from game.practice.learner import Learner, Mastery
from game.records.stats.mastery import count_mastery
from game.screens.shared.chart_grid import TITLES
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align
from game.ui.widgets import meter


def draw_mastery_bars(canvas: Canvas, box: Box, learner: Learner) -> None:
    """A bar for each table: mastered squares first, then those being learned."""

    def draw() -> None:
        for (kind, name), row in zip(TITLES.items(), box.rows(len(TITLES)), strict=True):
            _draw_bar(canvas, row, name, count_mastery(learner, kind))

    canvas.layer("practice mastery", (learner, box), draw)


def _draw_bar(canvas: Canvas, row: Box, name: str, counts: Counter[Mastery]) -> None:
    mastered, started, squares = counts[Mastery.MASTERED], counts[Mastery.LEARNING], counts.total()
    canvas.text(name, (row.x, row.cy - 14), theme.LABEL)
    words = f"{mastered} of {squares}" + (f" · {started} learning" if started else "")
    canvas.text(words, (row.right, row.cy - 14), theme.SMALL, theme.SOFT, Align.RIGHT)
    bar = Box(row.x, row.cy + 5, row.w, 12)
    meter(canvas, bar, (mastered + started) / squares, theme.LEARNING)
    if mastered:
        canvas.panel(bar._replace(w=max(bar.h, bar.w * mastered / squares)), theme.GAIN, bar.h / 2)
