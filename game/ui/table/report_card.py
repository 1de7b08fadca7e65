"""The Coach's report on a shoe, which lies on the felt while it is shuffled."""

from game.formatting import write_average
from game.records.shoe_reports import ShoeReport
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.layout import layout_for
from game.ui.theme import Align

_HEIGHT, _HEAD, _FIGURES, _PADDING = 172, 36, 62, 14
_FADE_SECONDS = 0.8


def report_box(window: Box) -> Box:
    space = layout_for(window).notices
    return Box(space.x, space.bottom - _HEIGHT, space.w, _HEIGHT)


def draw_report_card(canvas: Canvas, report: ShoeReport | None, showing: bool) -> None:
    opacity = canvas.ease("report card", showing, _FADE_SECONDS)
    if report and opacity:
        with canvas.faded(opacity):
            canvas.layer("report card", report, lambda: _draw(canvas, report_box(canvas.box), report))


def _draw(canvas: Canvas, box: Box, report: ShoeReport) -> None:
    decisions, right, unhelped = report.tally
    canvas.glow(box.moved(0, 5), theme.SHADOW_DEEP)
    canvas.panel(box, theme.IVORY, 12, theme.BRASS)
    head, rest = box.inset(_PADDING, 4).split_top(_HEAD)
    figures, advice = rest.split_top(_FIGURES)
    canvas.text("Report card", (head.x, head.cy), theme.TITLE.at(theme.HEADING.size), theme.CHERRY_DARK)
    canvas.text("for the last shoe", (head.right, head.cy + 2), theme.TINY, theme.PAPER_GREY, Align.RIGHT)
    for y in figures.y, figures.bottom:
        canvas.block(Box(head.x, y, head.w, 1), theme.PAPER_RULE)
    cost = write_average(report.cost).replace("under ", "<") if report.cost else "0"
    marks = (f"{right} of {decisions}", "right"), (str(unhelped), "without help"), (cost, "mistakes’ cost")
    for cell, (figure, caption) in zip(figures.columns(3), marks, strict=True):
        canvas.text(figure, (cell.cx, cell.y + 21), theme.HEADING, theme.INK, Align.CENTRE, cell.w)
        canvas.text(caption, (cell.cx, cell.y + 46), theme.TINY, theme.PAPER_GREY, Align.CENTRE, cell.w)
    text = _remark(report)
    spare = max(0, advice.h - canvas.paragraph_height(text, advice.w, theme.TINY))
    canvas.paragraph(text, advice.moved(0, spare / 2 + 1), theme.TINY, theme.INK)


def _remark(report: ShoeReport) -> str:
    decisions, right, unhelped = report.tally
    if report.most_missed:
        return f"Most missed: {report.most_missed}"
    if right < decisions or not decisions:
        return ""
    if unhelped < decisions:
        return "No mistakes. Next, try a whole shoe with no help, in Test me."
    return "No mistakes and no help. That is as well as a shoe can be played."
