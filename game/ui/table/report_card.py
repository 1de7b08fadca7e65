"""The Coach's report on a shoe, which lies on the felt while it is shuffled."""

from game.formatting import as_sentences, write_average
from game.records.shoe_reports import ShoeReport
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import in_steps
from game.ui.table.layout import CUT_CARD_WIDTH, TableLayout
from game.ui.table.speech_bubble import Speech
from game.ui.theme import Align

_HEAD, _FIGURES, _PADDING = 34, 72, 12
_FADE_SECONDS = 0.8


def above_cut_card(layout: TableLayout) -> Box:
    """The space for notices, while the cut card or the report card lies in their usual place."""
    return layout.notices._replace(h=layout.cut_card.y - 0.65 * CUT_CARD_WIDTH)


def draw_report_card(canvas: Canvas, box: Box, report: ShoeReport | None, showing: bool) -> None:
    opacity = in_steps(canvas.ease("report card", showing, _FADE_SECONDS), 5)
    if report and opacity:
        with canvas.faded(opacity):
            _draw(canvas, box, report)


def _draw(canvas: Canvas, box: Box, report: ShoeReport) -> None:
    text = _remark(report)
    needed = canvas.paragraph_height(text, box.w - 2 * _PADDING, theme.TINY)
    box = box._replace(h=min(box.h, _HEAD + _FIGURES + needed + 2 * _PADDING))
    canvas.glow(box.moved(0, 5), theme.SHADOW_DEEP)
    canvas.panel(box, theme.IVORY, 12, theme.BRASS)
    head, rest = box.inset(_PADDING, 4).split_top(_HEAD)
    figures, advice = rest.split_top(_FIGURES)
    canvas.text("Report card", (head.x, head.cy), theme.TITLE.at(theme.HEADING.size), theme.CHERRY_DARK)
    canvas.text("last shoe", (head.right, head.cy + 2), theme.TINY, theme.PAPER_GREY, Align.RIGHT)
    for y in figures.y, figures.bottom:
        canvas.block(Box(head.x, y, head.w, 1), theme.PAPER_RULE)
    for row, (caption, figure) in zip(figures.inset(0, 3).rows(3), _marks(report), strict=True):
        canvas.text(caption, (row.x, row.cy), theme.TINY, theme.PAPER_GREY)
        canvas.text(figure, (row.right, row.cy), theme.STRONG, theme.INK, Align.RIGHT, row.w / 2)
    spare = max(0, advice.h - canvas.paragraph_height(text, advice.w, theme.TINY))
    canvas.paragraph(text, advice.moved(0, spare / 2 + 1), theme.TINY, theme.INK)


def with_the_report(said: Speech | None, report: ShoeReport) -> Speech:
    """In large text the Coach reads it out, after anything else that there is to say."""
    words = as_sentences([*(f"{caption}: {figure}" for caption, figure in _marks(report)), _remark(report)])
    if said and said.cost:
        return said._replace(cost=f"{said.cost}\nReport card. {words}")
    return Speech("Report card", words)


def _marks(report: ShoeReport) -> tuple[tuple[str, str], ...]:
    decisions, right, unhelped, _ = report.tally
    cost = "0" if not report.cost else "<0.1" if report.cost < 0.1 else write_average(report.cost)
    return (
        ("Right", f"{right} of {decisions}"),
        ("Of those, unaided", str(unhelped)),
        ("Mistakes’ likely cost", cost),
    )


def _remark(report: ShoeReport) -> str:
    decisions, right, unhelped, _ = report.tally
    if report.most_missed:
        return f"Most missed: {report.most_missed}"
    if right < decisions or not decisions:
        return ""
    if unhelped < decisions:
        return "No mistakes. Next, try a whole shoe with no help, in Test me."
    return "No mistakes and no help. That is as well as a shoe can be played."
