"""The Chart screen's measurements."""

from typing import NamedTuple

from game.coach.chart import Cell
from game.rules.house_rules import CHERRY
from game.screens.shared.chart_grid import LABEL_WIDTH, Grid, grid_in
from game.ui import page
from game.ui.art.cards import RATIO
from game.ui.geometry import Box
from game.ui.page import GAP

UNIT = GAP / 2
LINE = 28
ROW = LINE + UNIT  # holds a heading, or a move and its bar
SAVE_WIDTH = 172
RING, STAR, TICK, COACH = 3, 14, 15, 92
_TALLEST, _DETAIL_SHARE = 1000, 0.258
_FELT_WIDTH, _NUMBERS_WIDTH = 420, 490
_CARD_WIDTH, _HAND_WIDTH = 88, 216
_MOVE_WIDTH, _VALUE_WIDTH, _BAR_HEIGHT = 146, 70, 10


class ChartLayout(NamedTuple):
    chart: Box
    grid: Grid
    key: Box
    detail: Box


def chart_layout(window: Box, soft_12: Cell | None) -> ChartLayout:
    space = page.content_box(window)
    whole = Box.around(space.centre, space.w, min(space.h, _TALLEST))
    chart, detail = whole.split_top(whole.h * (1 - _DETAIL_SHARE) - GAP, GAP)
    inner = chart.inset(GAP + UNIT / 2)
    tables, key = inner.split_top(inner.h - LINE - GAP, GAP + UNIT / 2)
    return ChartLayout(chart, grid_in(tables, CHERRY, soft_12), key.split_left(LABEL_WIDTH)[1], detail)


def felt_and_rest(detail: Box) -> tuple[Box, Box]:
    return detail.split_left(_FELT_WIDTH, GAP)


def reason_and_numbers(rest: Box) -> tuple[Box, Box]:
    return rest.split_left(rest.w - _NUMBERS_WIDTH - GAP, GAP)


def hands(felt: Box) -> tuple[Box, Box]:
    """The player's cards and the dealer's, raised to leave a line for their captions."""
    cards = Box.around(felt.centre, felt.w - 3 * GAP, _CARD_WIDTH * RATIO).moved(0, -LINE / 2)
    return cards.split_left(_HAND_WIDTH, GAP)


def coach_and_words(reason: Box) -> tuple[Box, Box]:
    return reason.inset(GAP + UNIT / 2, UNIT).split_left(COACH, GAP)


def numbers_parts(inside: Box, moves: int) -> tuple[Box, list[Box], Box]:
    """The heading, a row for each move, and the footer."""
    heading, rest = inside.inset(0, -UNIT).split_top(LINE, UNIT / 2)
    table, footer = rest.split_top(rest.h - LINE - UNIT / 2, UNIT / 2)
    return heading, Box.around(table.centre, table.w, min(table.h, ROW * moves)).rows(moves), footer


def bar_track(row: Box) -> Box:
    return Box(row.x + _MOVE_WIDTH, row.cy - _BAR_HEIGHT / 2, row.w - _MOVE_WIDTH - _VALUE_WIDTH, _BAR_HEIGHT)
