"""How much of the chart is mastered, counted in the same squares as on the Progress screen."""

from collections import Counter

from game.practice.learner import Learner, Mastery
from game.records.stats.mastery import count_mastery
from game.rules.house_rules import Rules
from game.screens.practice.layout import GAP, meter_boxes
from game.screens.shared.chart_grid import TITLES
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align
from game.ui.widgets import draw_line, meter

_STARTED = theme.blend(theme.LEARNING, theme.LUCK, 0.3)  # lightened, to show against the empty bar


def draw_mastery_bars(canvas: Canvas, box: Box, learner: Learner, rules: Rules) -> None:
    """A bar for each table: mastered squares first, then those being learned."""
    for (kind, name), row in zip(TITLES.items(), box.rows(len(TITLES)), strict=True):
        _draw_bar(canvas, row, name, count_mastery(learner, rules, kind))


def _draw_bar(canvas: Canvas, row: Box, name: str, counts: Counter[Mastery]) -> None:
    mastered, started, squares = counts[Mastery.MASTERED], counts[Mastery.LEARNING], counts.total()
    line, bar = meter_boxes(row, GAP)
    taken = draw_line(canvas, name, line, theme.LABEL, align=Align.LEFT)
    words = f"{mastered} of {squares}" + (f" · {started} learning" if started else "")
    draw_line(canvas, words, line.split_left(taken, GAP)[1], theme.SMALL, theme.SOFT, Align.RIGHT)
    meter(canvas, bar, (mastered + started) / squares, _STARTED)
    if mastered:
        canvas.panel(bar._replace(w=max(bar.h, bar.w * mastered / squares)), theme.GAIN, bar.h / 2)
