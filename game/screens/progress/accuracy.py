"""The share of decisions made right without help, over time."""

from itertools import accumulate

from game.records.stats.progress import Accuracy, Progress
from game.screens.progress import layout
from game.screens.progress.layout import BAR, ROW, STROKE
from game.screens.shared.empty_state import draw_empty_state
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import draw_card_panel
from game.ui.plot import (
    Curve,
    Plot,
    draw_counts,
    draw_curves,
    draw_figure,
    draw_grid,
    draw_marker,
    round_steps,
)

_NOTHING = (
    "No answers yet",
    "Only decisions made without help count. Practise, or play with the Coach off or set to Test me.",
)


def draw_accuracy(canvas: Canvas, panel: Box, progress: Progress) -> None:
    inner = draw_card_panel(canvas, panel, "Accuracy")
    stretches = progress.accuracy
    if not stretches:
        draw_empty_state(canvas, panel.inset(ROW), *_NOTHING)
        return
    cells, chart, note = layout.accuracy_parts(inner)
    overall, latest = progress.overall, stretches[-1]
    shown = {
        "Right overall": f"{overall.whole_percent}%",
        f"In the last {latest.answers:,}": f"{latest.whole_percent}%",
        "Decisions": f"{overall.answers:,}",
    }
    for cell, (name, figure) in zip(cells, shown.items(), strict=True):
        draw_figure(canvas, cell, name, figure)
    _draw_chart(canvas, chart, stretches)
    text = "Decisions made without help, at the table and in practice. A close call counts as right."
    canvas.paragraph(text, note, theme.SMALL, theme.MUTED)


def _draw_chart(canvas: Canvas, box: Box, stretches: list[Accuracy]) -> None:
    ends = list(accumulate(stretch.answers for stretch in stretches))
    shares = [100 * stretch.share for stretch in stretches]
    # The axis starts at 80% or lower, so that a small wobble does not look like a collapse.
    levels = round_steps(max(0, min(80, min(shares) - 4)), 100, most=6)
    plot = Plot(layout.plot_area(box), (0, ends[-1]), (levels[0], 100))
    draw_grid(canvas, plot, levels, lambda level: f"{level}%")
    draw_counts(canvas, plot, "Decisions")
    points = [
        plot.at(end - stretch.answers / 2, share)
        for end, stretch, share in zip(ends, stretches, shares, strict=True)
    ]
    line = (plot.box.x, points[0][1]), *points, (plot.box.right, points[-1][1])
    draw_curves(canvas, plot.box, [Curve(line, theme.GAIN, 1.5 * STROKE)])
    for point in points[:-1]:
        canvas.dot(point, BAR / 2, theme.GAIN)
    draw_marker(canvas, points[-1])
