"""A table's whole chart, small, with the squares that differ from the Cherry Room's picked out."""

from game.coach.chart import ROWS, UPCARDS, Cell, Kind
from game.coach.strategy import Strategy
from game.screens.shared.chart_grid import RADIUS, SQUARE_GAP, TITLES
from game.screens.shared.chart_key import KEY_HEIGHT, draw_key
from game.screens.shared.small_chart import draw_chart_rows
from game.screens.tables import wording
from game.screens.tables.layout import GAP, LINE
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box

# Other totals are always hit, or always stood on, and get a row only if that changes.
_USUAL_ROWS = {Kind.HARD: range(8, 18), Kind.SOFT: range(13, 21), Kind.PAIR: range(1, 11)}
_TALLEST_ROW = 40
_VEIL = theme.see_through(theme.PANEL, 0.62)


def draw_changes(canvas: Canvas, panel: Box, strategy: Strategy) -> None:
    changed = wording.printed(strategy.differences())
    heading, rest = panel.inset(1.5 * GAP, GAP).split_top(LINE + GAP / 2)
    tables, key = rest.split_top(rest.h - KEY_HEIGHT - GAP / 2, GAP / 2)
    canvas.text(
        wording.squares_changed(len(changed)), (heading.x, heading.y + LINE / 2), theme.TITLE, theme.GOLD
    )
    rows = {
        kind: [n for n in ROWS[kind] if n in usual or any(cell[:2] == (kind, n) for cell in changed)]
        for kind, usual in _USUAL_ROWS.items()
    }
    row_height = min(_TALLEST_ROW, (tables.h - 2 * LINE) / max(map(len, rows.values())))
    for (kind, totals), column in zip(rows.items(), tables.columns(len(rows), 1.5 * GAP), strict=True):
        title, space = column.split_top(LINE - GAP / 4)
        space = space._replace(x=space.x + GAP / 2, w=space.w - GAP / 2, h=LINE + row_height * len(totals))
        cells = [Cell(kind, total, up) for total in totals for up in UPCARDS]
        body, squares = draw_chart_rows(canvas, space, cells, strategy.rules)
        canvas.text(TITLES[kind], (body.x + SQUARE_GAP, title.cy), theme.CAPTION, theme.MUTED)
        for cell, square in squares.items():
            if cell in changed:  # too small for the Chart's turned-down corner
                canvas.panel(square.inset(-SQUARE_GAP / 2), None, RADIUS + 1, theme.IVORY, thick=2.2)
            elif changed:
                canvas.panel(square, _VEIL, RADIUS)
    draw_key(canvas, key, set(strategy.chart.values()), style=theme.SMALL)
