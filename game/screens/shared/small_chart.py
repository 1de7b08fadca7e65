"""A few rows of the chart, in the Chart screen's colours."""

from collections.abc import Collection, Sequence

from game.coach.chart import ROWS, UPCARDS, Cell
from game.coach.squares import rank_name, row_name
from game.coach.strategy import play_for
from game.rules.house_rules import Rules
from game.screens.shared.chart_colours import ON_SCREEN
from game.screens.shared.chart_grid import LETTERS, RADIUS, SQUARE_GAP, draw_square
from game.screens.shared.chart_key import KEY_HEIGHT, draw_key
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align

_LINE, _GAP = 32, 8
_LABEL_WIDTH, _LABEL_SHARE = 60, 1 / 9  # whichever is less
_WIDEST, _TALLEST, _TALLEST_SHAPE = 84, 64, 1.4  # of a square
_RING = 3


def draw_small_chart(
    canvas: Canvas,
    box: Box,
    cells: Sequence[Cell],
    rules: Rules,
    marked: Cell | None = None,
    blank: Collection[Cell] = (),
) -> None:
    """Draw the cells centred in the box, with a caption and a key. The `marked` one is ringed."""
    space = Box(box.x, box.y + _LINE, box.w, box.h - 2 * _LINE - KEY_HEIGHT)
    with canvas.unspoken():
        body, squares = draw_chart_rows(canvas, space, cells, rules, blank)
    if marked in squares:
        square, radius = squares[marked], RADIUS + _RING
        if marked in blank:
            canvas.text("?", square.centre, theme.STRONG, align=Align.CENTRE)
        canvas.panel(square.inset(-_RING), None, radius, theme.INK, thick=_RING + 2)
        canvas.panel(
            square.inset(-_RING), None, radius, theme.IVORY if marked in blank else theme.COACH, thick=_RING
        )
    key = Box(box.x, body.bottom + _LINE - _GAP, box.w, KEY_HEIGHT)
    with canvas.unspoken():
        canvas.text("Dealer shows", (body.cx, body.y - 1.5 * _LINE), theme.SMALL, theme.SOFT, Align.CENTRE)
        draw_key(canvas, key, {play_for(cell, rules) for cell in cells}, style=theme.SMALL)


def draw_chart_rows(
    canvas: Canvas, box: Box, cells: Sequence[Cell], rules: Rules, blank: Collection[Cell] = ()
) -> tuple[Box, dict[Cell, Box]]:
    """Draw the squares and their labels, and return where they lie. `blank` ones hide their play."""
    canvas.gives_answers = True
    totals = list(dict.fromkeys(cell.total for cell in cells))
    ups = [up for up in UPCARDS if any(cell.up == up for cell in cells)]
    label = min(_LABEL_WIDTH, box.w * _LABEL_SHARE)
    across = min(_WIDEST, (box.w - label) / len(ups))
    down = min(_TALLEST, across * _TALLEST_SHAPE, (box.h - _LINE) / len(totals))
    body = Box.around(box.centre, across * len(ups), down * len(totals)).moved(label / 2, _LINE / 2)
    for up, column in zip(ups, body.columns(len(ups)), strict=True):
        canvas.text(rank_name(up), (column.cx, body.y - _LINE / 2), theme.LABEL, theme.SOFT, Align.CENTRE)
    first = Box(body.x, body.y, across, down).inset(SQUARE_GAP / 2)
    squares = {
        cell: first.moved(ups.index(cell.up) * across, totals.index(cell.total) * down) for cell in cells
    }
    for cell, square in squares.items():
        if cell.up == ups[0]:
            name = row_name(cell.kind, cell.total)
            canvas.text(name, (body.x - _GAP, square.cy), theme.LABEL, theme.SOFT, Align.RIGHT)
        if cell in blank:
            canvas.panel(square, theme.TINT, RADIUS)
        else:
            draw_square(canvas, square, LETTERS[play_for(cell, rules)], *ON_SCREEN[play_for(cell, rules)])
    return body, squares


def rows_around(cell: Cell) -> list[Cell]:
    """The cell's row of the chart, and the two nearest."""
    totals = ROWS[cell.kind]
    first = min(max(totals.index(cell.total) - 1, 0), len(totals) - 3)
    return [Cell(cell.kind, total, up) for total in totals[first : first + 3] for up in UPCARDS]
