"""The chart as a one-page picture to print."""

from game.coach.edge_words import write_edge
from game.coach.strategy import edge_in_play
from game.rules.house_rules import Rules
from game.rules.rooms import Room
from game.rules.rule_words import rule_lines
from game.screens.shared.chart_colours import ON_PAPER, draw_squares
from game.screens.shared.chart_grid import PAPER_INKS, grid_in
from game.screens.shared.chart_key import draw_key
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align

_UNIT = 8
_GAP, _MARGIN = 2 * _UNIT, 5 * _UNIT
_LINE = 5 * _UNIT
_TABLES_HEIGHT = 560
_CHERRIES, _FLOURISH = 68, 130  # either side of the title

_FIND_YOUR_ROW = (
    "Look for a pair first, then for a soft hand, where an ace counts as 11. Anything else is a hard "
    "total. If a pair cannot be split, play its total."
)


def draw_sheet(canvas: Canvas, table: Room) -> None:
    rules = table.rules
    canvas.block(canvas.box, theme.WHITE)
    frame = canvas.box.inset(_MARGIN)
    heading, rest = frame.inset(2 * _GAP).split_top(5 * _LINE)
    tables, rest = rest.split_top(_TABLES_HEIGHT, _GAP)
    key, notes = rest.split_top(_LINE + _GAP, 2 * _GAP)
    canvas.panel(frame, None, _GAP + _UNIT, theme.BRASS, thick=3)
    canvas.panel(frame.inset(_UNIT), None, _GAP, theme.BRASS, thick=1)
    _draw_heading(canvas, heading, table)
    grid = grid_in(tables, rules)
    grid.draw_headings(canvas, PAPER_INKS)
    draw_squares(canvas, grid, ON_PAPER)
    draw_key(canvas, key, grid.plays, palette=ON_PAPER, style=theme.SMALL, ink=theme.INK)
    canvas.block(Box(key.x, key.bottom + _GAP, key.w, 1), theme.BRASS)
    texts = _notes(rules, marked=bool(grid.changed))
    for (title, words), column in zip(texts.items(), notes.columns(len(texts), _MARGIN), strict=True):
        line, beneath = column.split_top(_LINE)
        canvas.text(title, (line.x, line.cy), theme.TITLE, theme.NAVY)
        canvas.paragraph(words, beneath, theme.BODY, theme.INK)


def _notes(rules: Rules, marked: bool) -> dict[str, str]:
    edge = edge_in_play(rules)
    odds = f"Even this chart loses {write_edge(edge)} of all you bet, with any betting system."
    if edge < 0:
        odds = (
            f"This chart wins {write_edge(edge)} of all you bet. "
            "Casinos seldom offer such rules, so read the sign twice."
        )
    sign = "This chart is for the nine rules above. Others can change some plays."
    if marked:
        sign += " A hand with a folded corner is played otherwise in the game’s Cherry Room."
    return {
        "Find your row": _FIND_YOUR_ROW,
        "Check the sign": sign,
        "Know the odds": odds,
    }


def _draw_heading(canvas: Canvas, box: Box, table: Room) -> None:
    title, beneath = box.inset(0, _UNIT).split_top(2 * _LINE, _UNIT)
    name = f"Basic strategy: {table.name}"
    width = canvas.text(
        name, title.centre, theme.DISPLAY, theme.NAVY, Align.CENTRE, title.w - 2 * (2 * _CHERRIES + _FLOURISH)
    )
    for side in (-1, 1):
        x = title.cx + side * (width / 2 + _CHERRIES)
        flourish = Box.around((x + side * (_CHERRIES + _FLOURISH / 2), title.cy), _FLOURISH, 1.5)
        canvas.put(canvas.picture(shapes.cherries, _CHERRIES), (x, title.cy))
        canvas.block(flourish, theme.BRASS)
        canvas.sign("diamond", (flourish.cx + side * _FLOURISH / 2, title.cy), _GAP, theme.BRASS)
    for line, row in zip(rule_lines(table.rules, 5), beneath._replace(h=4 * _GAP).rows(2), strict=True):
        canvas.text(line, row.centre, theme.LABEL, theme.INK_SOFT, Align.CENTRE, row.w)
