"""How much of the chart is mastered, counted in the same squares as on the Progress screen."""

from collections import Counter

from game.coach.chart import Kind
from game.practice.learner import Learner, Mastery
from game.screens.shared.chart_grid import TITLES, grid_in, mastery_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Box
from game.ui.theme import Align
from game.ui.widgets import meter


def levels(learner: Learner, kind: Kind | None = None) -> Counter[Mastery]:
    squares = grid_in(Box(0, 0, DESIGN_WIDTH, DESIGN_HEIGHT)).squares.values()
    return Counter(mastery_of(square, learner) for square in squares if kind in (None, square.cell.kind))


def draw_mastery_bars(canvas: Canvas, box: Box, learner: Learner) -> None:
    """A bar for each table: mastered squares first, then those being learned."""

    def draw() -> None:
        for (kind, name), row in zip(TITLES.items(), box.rows(len(TITLES)), strict=True):
            _draw_bar(canvas, row, name, levels(learner, kind))

    canvas.layer("practice mastery", (learner, box), draw)


def _draw_bar(canvas: Canvas, row: Box, name: str, counts: Counter[Mastery]) -> None:
    mastered, started, squares = counts[Mastery.MASTERED], counts[Mastery.LEARNING], counts.total()
    canvas.text(name, (row.x, row.cy - 14), theme.LABEL)
    words = f"{mastered} of {squares}" + (f" · {started} learning" if started else "")
    canvas.text(words, (row.right, row.cy - 14), theme.SMALL, theme.SOFT, Align.RIGHT)
    bar = Box(row.x, row.cy + 5, row.w, 12)
    meter(canvas, bar, (mastered + started) / squares, "#4d86bd")
    if mastered:
        canvas.panel(bar._replace(w=max(bar.h, bar.w * mastered / squares)), theme.GAIN, bar.h / 2)
