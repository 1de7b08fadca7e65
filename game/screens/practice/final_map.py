"""The chart as a map of the Final, which fills with gold. It shows no move, so it gives nothing away."""

from functools import partial
from itertools import groupby

from game.coach.chart import UPCARDS, Kind
from game.practice.final import Final, Square
from game.screens.practice.boards import draw_line
from game.screens.practice.layout import GAP, LINE_HEIGHT, REST, split_down
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_NAMES = {Kind.HARD: "Hard", Kind.SOFT: "Soft", Kind.PAIR: "Pairs"}
_JOINT = 1  # round each square


def draw_final_map(canvas: Canvas, box: Box, final: Final) -> None:
    canvas.layer("final map", (final, box), partial(_draw, canvas, box, final))


def _draw(canvas: Canvas, box: Box, final: Final) -> None:
    tables = {kind: list(squares) for kind, squares in groupby(final.squares, lambda square: square[0].kind)}
    names, grids, count = split_down(box, LINE_HEIGHT, REST, LINE_HEIGHT + GAP / 2, gap=GAP / 3)
    most_rows = max(map(len, tables.values())) // len(UPCARDS)
    columns = zip(_NAMES, names.columns(len(_NAMES), GAP), grids.columns(len(_NAMES), GAP), strict=True)
    for kind, name, grid in columns:
        draw_line(canvas, _NAMES[kind], name, theme.SMALL, theme.SOFT)
        places = [place for row in grid.rows(most_rows) for place in row.columns(len(UPCARDS))]
        for square, place in zip(tables[kind], places, strict=False):
            _draw_square(canvas, place, square, final)
        if kind is Kind.SOFT:  # insurance has the spare row under the shortest table
            _draw_square(canvas, places[-1], tables[Kind.INSURANCE][0], final)
    owed = f" · {len(final.owed)} to put right" if final.owed else ""
    draw_line(canvas, f"{len(final.cleared)} of {len(final.squares)} squares{owed}", count, theme.LABEL)


def _draw_square(canvas: Canvas, place: Box, square: Square, final: Final) -> None:
    """A miss is hollow as well as red."""
    box = place.inset(_JOINT)
    if square in final.cleared:
        canvas.panel(box, theme.GOLD, 2, to=theme.BRASS)
    elif square in final.missed:
        canvas.panel(box, None, 2, theme.CHERRY_BRIGHT, thick=2.5)
    else:
        canvas.panel(box, theme.TINT_BRIGHT, 2)
