"""The Chart screen's measurements."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.chart import Cell
from game.rules.house_rules import CHERRY, Rules
from game.screens.shared.chart_grid import Grid, grid_in
from game.screens.shared.chart_key import KEY_HEIGHT
from game.ui import page
from game.ui.art.cards import RATIO
from game.ui.geometry import Box
from game.ui.page import GAP
from game.ui.scene import Control
from game.ui.widgets import choice

UNIT = GAP / 2
LINE = 28
ROW = LINE + UNIT  # holds a heading, or a move and its bar
RING, STAR, TICK, COACH = 3, 14, 15, 44
_SAVE_WIDTH, _SWITCH_WIDTH, _SWITCH_AT = 156, 250, 140
_TALLEST, _DETAIL_HEIGHT, _SENTENCES_SHARE = 1000, 240, 0.274
_FELT_WIDTH, _NUMBERS_WIDTH = 256, 316
_CARD_WIDTH, _HAND_WIDTH = 76, 124
_MOVE_WIDTH, _VALUE_WIDTH, _BAR_HEIGHT = 130, 68, 10


class ChartLayout(NamedTuple):
    rules: Box
    chart: Box
    grid: Grid
    key: Box
    extras: Box  # the key's second line, which the Cherry Room does without
    detail: Box
    sentences: Box


def chart_layout(window: Box, rules: Rules, soft_12: Cell | None) -> ChartLayout:
    space = page.content_box(window).inset(0, -GAP).moved(0, -UNIT / 4)
    heading, whole = Box.around(space.centre, space.w, min(space.h, _TALLEST)).split_top(LINE, UNIT / 2)
    whole = whole._replace(h=whole.h - UNIT / 2)
    left, sentences = whole.split_left(whole.w * (1 - _SENTENCES_SHARE) - GAP, GAP)
    chart, detail = left.split_top(left.h - _DETAIL_HEIGHT - GAP, GAP)
    inner = chart.inset(GAP, GAP - UNIT / 2)
    foot = KEY_HEIGHT if rules == CHERRY else 2 * KEY_HEIGHT + UNIT / 2
    tables, keys = inner.split_top(inner.h - foot - 1.5 * UNIT, 1.5 * UNIT)
    key, extras = keys.split_top(KEY_HEIGHT, UNIT / 2)
    return ChartLayout(heading, chart, grid_in(tables, rules, soft_12), key, extras, detail, sentences)


def view_switch(window: Box, by_count: bool, turn: Callable[[], object]) -> list[Control]:
    box = page.right_of_bar(window, _SWITCH_WIDTH)._replace(x=_SWITCH_AT)
    views = {"Basic": False, "By the count": True}
    return choice(
        "view", box, views, by_count, lambda wanted: wanted == by_count or turn(), fitted=True, about="Chart"
    )


def save_buttons(window: Box, count: int) -> list[Box]:
    return page.right_of_bar(window, count * (_SAVE_WIDTH + UNIT) - UNIT).columns(count, UNIT)


def felt_and_rest(detail: Box) -> tuple[Box, Box]:
    return detail.split_left(_FELT_WIDTH, UNIT)


def reason_and_numbers(rest: Box) -> tuple[Box, Box]:
    return rest.split_left(rest.w - _NUMBERS_WIDTH - UNIT, UNIT)


def hands_and_plaque(felt: Box, has_plaque: bool) -> tuple[Box, Box, Box]:
    """The player's cards and the dealer's, raised to leave a line for their captions, and then the plaque."""
    above, beneath = felt.inset(1.5 * UNIT).split_top(felt.h - 3 * UNIT - (2 * LINE if has_plaque else 0))
    cards = Box.around(above.centre, above.w, _CARD_WIDTH * RATIO).moved(0, -LINE / 2)
    return *cards.split_left(_HAND_WIDTH, UNIT), beneath


def reason_parts(reason: Box) -> tuple[Box, Box, Box]:
    """The Coach, the title and the words."""
    heading, words = reason.inset(GAP, UNIT).split_top(COACH)
    return *heading.split_left(COACH, UNIT), words


def numbers_parts(panel: Box, moves: int) -> tuple[Box, list[Box], Box]:
    """The heading, a row for each move, and the footer."""
    heading, rest = panel.inset(GAP, 1.5 * UNIT).split_top(LINE, UNIT / 2)
    table, footer = rest.split_top(rest.h - LINE, UNIT / 2)
    return heading, table._replace(h=min(table.h, ROW * moves)).rows(moves), footer


def bar_track(row: Box) -> Box:
    return Box(row.x + _MOVE_WIDTH, row.cy - _BAR_HEIGHT / 2, row.w - _MOVE_WIDTH - _VALUE_WIDTH, _BAR_HEIGHT)
