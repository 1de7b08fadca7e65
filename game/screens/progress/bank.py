"""The bank over time. A refill breaks the line, because it is not a win."""

from game.formatting import write_chips
from game.records.stats.progress import BankPoint, Progress
from game.screens.progress.plot import (
    AXIS,
    GRID,
    Curve,
    Plot,
    draw_counts,
    draw_curves,
    draw_figure,
    draw_grid,
    draw_marker,
    round_steps,
)
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.page import draw_card_panel
from game.ui.theme import Align

REFILL = theme.LUCK
_FIGURES_WIDTH = 330


def draw_bank_history(canvas: Canvas, panel: Box, progress: Progress) -> None:
    inner = draw_card_panel(canvas, panel, "The bank")
    chart, figures = inner.split_left(inner.w - _FIGURES_WIDTH - 72, 72)
    points = progress.bank
    banks = [float(bank) for point in points for bank in (point.bank, point.bank + point.refill)]
    levels = round_steps(min(banks), max(*banks, min(banks) + 20), most=5)
    area = Box(chart.x + 68, chart.y + 16, chart.w - 68, chart.h - 50)
    plot = Plot(area, (points[0].round, points[-1].round), (levels[0], levels[-1]))
    draw_grid(canvas, plot, levels, lambda level: f"{level:,.0f}")
    draw_counts(canvas, plot, "Round")
    _draw_line(canvas, plot, points)
    if progress.totals.refills:
        taken = canvas.text("Free refill", (chart.right, inner.y - 29), AXIS, theme.SOFT, Align.RIGHT)
        canvas.sign("diamond", (chart.right - taken - 16, inner.y - 29), 18, REFILL)
    canvas.block(Box(figures.x - 32, panel.y + 26, 1, panel.h - 52), GRID)
    _draw_figures(canvas, Box(figures.x, panel.y + 26, figures.w, panel.h - 52), progress)


def _draw_line(canvas: Canvas, plot: Plot, points: list[BankPoint]) -> None:
    stretches: list[list[Point]] = [[]]
    for point in points:
        stretches[-1].append(plot.at(point.round, float(point.bank)))
        if point.refill:
            stretches.append([plot.at(point.round, float(point.bank + point.refill))])
    thick = 2.6 if len(points) < 150 else 2
    draw_curves(
        canvas, plot.box, [Curve(tuple(line), theme.GOLD, thick) for line in stretches if len(line) > 1]
    )
    for x, y in (stretch[0] for stretch in stretches[1:]):
        canvas.block(Box(x - 0.5, y, 1, plot.box.bottom - y), theme.see_through(REFILL, 0.45))
        canvas.sign("diamond", (x, y), 18 if len(stretches) < 40 else 10, REFILL)
    if not points[-1].refill:
        draw_marker(canvas, stretches[-1][-1])


def _draw_figures(canvas: Canvas, box: Box, progress: Progress) -> None:
    totals = progress.totals
    result, rest = box.split_top(box.h * 0.44)
    colour = theme.net_colour(float(totals.net))
    canvas.text("Result, refills aside", (result.x, result.cy - 48), theme.SMALL, theme.MUTED)
    canvas.text(
        write_chips(totals.net, signed=True),
        (result.x, result.cy + 2),
        theme.LARGE_FIGURE,
        colour,
        space=box.w,
    )
    figures = {
        "Rounds": f"{totals.rounds:,}",
        "Average bet": f"{totals.wagered / totals.rounds:,.0f}",
        "Highest bank": write_chips(totals.peak),
        "Refills": f"{totals.refills:,}",
    }
    cells = [cell for row in rest.rows(2) for cell in row.columns(2, 16)]
    for cell, (name, figure) in zip(cells, figures.items(), strict=True):
        draw_figure(canvas, (cell.x, cell.cy - 22), name, figure, cell.w)
