"""A few rows of the chart, in the Chart screen's colours."""

from collections.abc import Collection, Sequence

from game.coach.chart import ROWS, UPCARDS, Cell, Play, play_for
from game.coach.squares import rank_name, row_name
from game.screens.shared.chart_colours import ON_SCREEN
from game.screens.shared.chart_grid import LETTERS, draw_square
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align

# The most obvious come first, and are the first to be left out of a narrow key.
_MEANINGS = {
    Play.HIT: "Hit",
    Play.STAND: "Stand",
    Play.DOUBLE_OR_HIT: "Double",
    Play.SPLIT: "Split",
    Play.DOUBLE_OR_STAND: "Double, else stand",
}
_HEADER, _KEY, _KEY_GAP = 62, 58, 20


def draw_small_chart(
    canvas: Canvas, box: Box, cells: Sequence[Cell], marked: Cell | None = None, blank: Collection[Cell] = ()
) -> None:
    """Centred in the box, with headings and a key. The `blank` cells keep their play to themselves."""
    totals = list(dict.fromkeys(cell.total for cell in cells))
    ups = [up for up in UPCARDS if any(cell.up == up for cell in cells)]
    label = min(60, box.w / 9)
    across = min(84, (box.w - label) / len(ups))
    down = min(64, across * 1.4, (box.h - _HEADER - _KEY) / len(totals))
    whole = Box.around(box.centre, label + across * len(ups), _HEADER + down * len(totals) + _KEY)
    body = Box(whole.x + label, whole.y + _HEADER, whole.w - label, down * len(totals))
    canvas.text("Dealer shows", (body.cx, whole.y + 12), theme.SMALL, theme.SOFT, Align.CENTRE)
    for up, column in zip(ups, body.columns(len(ups)), strict=True):
        canvas.text(rank_name(up), (column.cx, body.y - 17), theme.LABEL, theme.SOFT, Align.CENTRE)
    squares = {
        cell: Box(
            body.x + ups.index(cell.up) * across, body.y + totals.index(cell.total) * down, across, down
        )
        for cell in cells
    }
    for cell, square in squares.items():
        if cell.up == ups[0]:
            canvas.text(
                row_name(cell.kind, cell.total),
                (square.x - 8, square.cy),
                theme.LABEL,
                theme.SOFT,
                Align.RIGHT,
            )
        if cell in blank:
            draw_square(canvas, square.inset(1.5), "?" * (cell == marked), theme.TINT, theme.IVORY)
        else:
            draw_square(canvas, square.inset(1.5), LETTERS[play_for(cell)], *ON_SCREEN[play_for(cell)])
    if marked in squares:
        outline = squares[marked].inset(-2)
        canvas.panel(outline, None, 9, theme.INK, thick=5)
        canvas.panel(outline, None, 9, theme.IVORY if marked in blank else theme.COACH, thick=3)
    _draw_key(canvas, Box(box.x, whole.bottom - 36, box.w, 36), {play_for(cell) for cell in cells})


def rows_around(cell: Cell) -> list[Cell]:
    """The cell's row of the chart, and the two nearest."""
    totals = ROWS[cell.kind]
    first = min(max(totals.index(cell.total) - 1, 0), len(totals) - 3)
    return [Cell(cell.kind, total, up) for total in totals[first : first + 3] for up in UPCARDS]


def _draw_key(canvas: Canvas, row: Box, plays: Collection[Play]) -> None:
    widths = {
        play: 42 + canvas.measure(name, theme.SMALL) for play, name in _MEANINGS.items() if play in plays
    }
    while (width := sum(widths.values()) + _KEY_GAP * (len(widths) - 1)) > row.w:
        del widths[next(iter(widths))]
    x = row.cx - width / 2
    for play, taken in widths.items():
        draw_square(canvas, Box(x, row.cy - 15, 34, 30), LETTERS[play], *ON_SCREEN[play])
        canvas.text(_MEANINGS[play], (x + 42, row.cy), theme.SMALL, theme.SOFT)
        x += taken + _KEY_GAP
