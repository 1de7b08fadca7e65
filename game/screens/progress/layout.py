"""Progress's measurements."""

from game.records.stats.habits import HABITS
from game.screens.shared.record_tabs import filters_box
from game.ui.geometry import Box, Point
from game.ui.page import PADDING
from game.ui.table import card_tiles

GAP = 16
LINE = 24  # of text
ROW = 2 * LINE  # a heading, a button, or a name with its note
BAR = GAP / 2  # the thickness of a thin bar, and the radius of small corners
SIGN = 18
STROKE = 2
ROW_RADIUS = 14
_PANEL_GAP = 20


# Every tab


def inside(panel: Box) -> Box:
    return panel.inset(*PADDING)


def beside_heading(panel: Box) -> Point:
    return inside(panel).right, inside(panel).y + GAP


def two_lines(box: Box) -> tuple[Point, Point]:
    return (box.x, box.cy - LINE / 2), (box.x, box.cy + LINE / 2)


def upright(x: float, top: float, bottom: float, thick: float = STROKE) -> Box:
    return Box(x - thick / 2, top, thick, bottom - top)


def rule_above(box: Box) -> Box:
    return box._replace(h=1)


def divided(panel: Box, share: float) -> tuple[Box, Box, Box]:
    """Two columns, the first with this share of the width, and between them a dividing line."""
    left, right = inside(panel).split_left(inside(panel).w * share, 4 * GAP)
    return left, upright(left.right + 2 * GAP, left.y, left.bottom, thick=1), right


def plot_area(chart: Box) -> Box:
    """The chart's box, less the space for the numbers on both axes."""
    return Box(chart.x + 4 * GAP, chart.y + GAP, chart.w - 5 * GAP, chart.h - 2 * GAP - LINE)


def table_filter(window: Box) -> Box:
    """The table button's box, in the top bar before the choice of period."""
    period = filters_box(window)
    return period._replace(x=period.x - GAP - 5 * ROW, w=5 * ROW)


def table_list(window: Box, count: int) -> tuple[Box, list[Box]]:
    """The panel beneath that button, and its rows."""
    button = table_filter(window)
    right = filters_box(window).right
    panel = Box(right - 14 * ROW, button.bottom + GAP, 14 * ROW, count * (ROW + GAP) + 2 * BAR)
    return panel, panel.inset(BAR).rows(count)


# Results

BANK_CHART_SHARE, LUCK_BARS_SHARE = 0.74, 0.56


def results_panels(content: Box) -> list[Box]:
    return content.rows(2, _PANEL_GAP)


def bank_figures(box: Box) -> tuple[Box, list[Box]]:
    """The result, and four cells beneath it."""
    result, rest = box.inset(0, BAR).split_top(2 * ROW, LINE)
    return result, [cell for row in rest.rows(2) for cell in row.columns(2, GAP)]


def luck_bar_parts(row: Box) -> tuple[Box, Box, Box]:
    """The name, the amount and the bar's track."""
    name, rest = row.split_left(4 * ROW)
    amount, track = rest.split_left(3 * ROW, LINE)
    return name, amount, Box.around(track.centre, track.w, LINE)


def bell_parts(box: Box) -> tuple[Box, Box, Box]:
    """The strip for the player's tag, the curve and the words."""
    tag, rest = box.split_top(LINE + BAR, GAP)
    curve, words = rest.split_top(rest.h - 4 * LINE, LINE + GAP)
    return tag, curve, words


# Skill

_ACCURACY_SHARE = 0.39


def skill_panels(content: Box) -> list[Box]:
    return list(content.split_left(content.w * _ACCURACY_SHARE, _PANEL_GAP))


def accuracy_parts(inner: Box) -> tuple[list[Box], Box, Box]:
    """Three figures, the chart and a note."""
    figures, rest = inner.split_top(2 * ROW, GAP)
    return figures.columns(3, GAP), *rest.split_top(rest.h - 2 * LINE - 1.5 * GAP, GAP)


def habit_rows(panel: Box) -> list[Box]:
    return inside(panel).inset(-BAR, 0).split_top(ROW)[1].rows(HABITS, BAR)


def habit_parts(row: Box) -> tuple[Box, list[Box], Box]:
    """The felt, three lines, and the button."""
    felt, rest = row.inset(BAR, 0).split_left(3 * card_tiles.STRIDE + GAP, GAP)
    words, drill = rest.split_left(rest.w - 2.5 * ROW - BAR, GAP)
    return (
        Box.around(felt.centre, felt.w, 2 * card_tiles.HEIGHT + LINE),
        Box.around(words.centre, words.w, 2 * ROW).rows(3),
        Box.around(drill.centre, drill.w - BAR, ROW),
    )


# Mastery

MASTERY_COUNTS_SHARE = 0.62
_TALLEST_MASTERY = 900


def mastery_panels(content: Box) -> tuple[Box, Box]:
    """The chart and its summary."""
    both = Box.around(content.centre, content.w, min(content.h, _TALLEST_MASTERY))
    return both.split_top(both.h - 4 * ROW - _PANEL_GAP, _PANEL_GAP)


def titled(box: Box) -> tuple[Point, Box]:
    """Where a title goes, and the space beneath it."""
    return (box.x, box.y + GAP), box.split_top(ROW)[1]


def key_parts(cell: Box) -> tuple[Box, Box]:
    """A swatch and its words."""
    swatch, words = cell.split_left(ROW - BAR, GAP)
    return Box.around(swatch.centre, swatch.w, swatch.w), words


# Is it fair?

NARROWEST_LABELLED_BAND = 5 * ROW


def fair_parts(inner: Box) -> tuple[Box, Box, Box, Box]:
    """The title, the line beneath it, the rates and a note."""
    heading, rest = inner.split_top(2 * ROW, BAR)
    title, text = heading.rows(2)
    return title, text, *rest.split_top(rest.h - 3 * LINE, GAP)


def rate_parts(row: Box) -> tuple[list[Box], Box, Box]:
    """Two lines for the name, the track and the finding."""
    name, rest = row.split_left(7 * ROW, 2 * GAP)
    track, finding = rest.split_left(rest.w - 5 * ROW, ROW)
    lines = Box.around(name.centre, name.w, ROW + GAP).rows(2)
    return lines, Box.around(track.centre, track.w, BAR), finding
