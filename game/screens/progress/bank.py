"""The bank over time. A refill breaks the line, because it is not a win."""

from functools import partial

from game.formatting import write_chips
from game.records.stats.progress import BankPoint, Progress
from game.screens.progress import layout
from game.screens.progress.layout import GAP, SIGN, STROKE
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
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
from game.ui.theme import Align

_REFILL = theme.LUCK
_MANY_POINTS, _MANY_REFILLS = 150, 40  # from here on, they are drawn finer


def draw_bank_history(canvas: Canvas, panel: Box, progress: Progress, table: str | None) -> None:
    """Draw the bank over time or, given a `table`'s name, that table's running result."""
    inner = draw_card_panel(canvas, panel, f"{table}: won and lost" if table else "The bank")
    left, divider, figures = layout.divided(panel, layout.BANK_CHART_SHARE)
    points = progress.bank
    banks = [float(bank) for point in points for bank in (point.bank, point.bank + point.refill)]
    levels = round_steps(min(banks), max(*banks, min(banks) + 20), most=5)
    area = layout.plot_area(inner._replace(w=left.w))
    plot = Plot(area, (points[0].round, points[-1].round), (levels[0], levels[-1]))
    draw_grid(canvas, plot, levels, partial(write_chips, signed=table is not None))
    draw_counts(canvas, plot, "Round")
    _draw_line(canvas, plot, points)
    if progress.totals.refills and not table:
        x, y = area.right, layout.beside_heading(panel)[1]
        taken = canvas.text("Free refill", (x, y), theme.SMALL, theme.SOFT, Align.RIGHT)
        canvas.sign("diamond", (x - taken - GAP, y), SIGN, _REFILL)
    canvas.block(divider, theme.RULE)
    _draw_figures(canvas, figures, progress)


def _draw_line(canvas: Canvas, plot: Plot, points: list[BankPoint]) -> None:
    stretches: list[list[Point]] = [[]]
    for point in points:
        stretches[-1].append(plot.at(point.round, float(point.bank)))
        if point.refill:
            stretches.append([plot.at(point.round, float(point.bank + point.refill))])
    thick = 1.3 * STROKE if len(points) < _MANY_POINTS else STROKE
    draw_curves(
        canvas, plot.box, [Curve(tuple(line), theme.GOLD, thick) for line in stretches if len(line) > 1]
    )
    for x, y in (stretch[0] for stretch in stretches[1:]):
        canvas.block(layout.upright(x, y, plot.box.bottom, thick=1), theme.see_through(_REFILL, 0.45))
        canvas.sign("diamond", (x, y), SIGN if len(stretches) < _MANY_REFILLS else SIGN / 2, _REFILL)
    if not points[-1].refill:
        draw_marker(canvas, stretches[-1][-1])


def _draw_figures(canvas: Canvas, box: Box, progress: Progress) -> None:
    totals = progress.totals
    result, cells = layout.bank_figures(box)
    net, colour = write_chips(totals.net, signed=True), theme.net_colour(float(totals.net))
    draw_figure(canvas, result, "Result, refills aside", net, theme.LARGE_FIGURE, colour)
    figures = {
        "Rounds": f"{totals.rounds:,}",
        "Average bet": write_chips(round(totals.wagered / totals.rounds)),
        "Highest bank": write_chips(totals.peak),
        "Refills": f"{totals.refills:,}",
    }
    for cell, (name, figure) in zip(cells, figures.items(), strict=True):
        draw_figure(canvas, cell, name, figure)
