"""The chart as a map of the Final, which fills with gold. It shows no move, so it gives nothing away."""

from itertools import groupby
from math import ceil

from game.coach.chart import UPCARDS, Kind
from game.practice.final import Final, FinalHand
from game.screens.practice.layout import GAP, LINE_HEIGHT
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, split_down
from game.ui.widgets import draw_line

_NAMES = {Kind.HARD: "Hard", Kind.SOFT: "Soft", Kind.PAIR: "Pairs"}
_JOINT = 1  # round each square


def draw_final_map(canvas: Canvas, box: Box, final: Final) -> None:
    squares = (item for item in final.items if not item.second_choice)
    tables = {kind: list(items) for kind, items in groupby(squares, lambda item: item.cells[0].kind)}
    names, grids, seconds, count = split_down(
        box, LINE_HEIGHT, REST, LINE_HEIGHT, 2 * LINE_HEIGHT, gap=GAP / 3
    )
    most_rows = max(map(len, tables.values())) // len(UPCARDS)
    columns = zip(_NAMES, names.columns(len(_NAMES), GAP), grids.columns(len(_NAMES), GAP), strict=True)
    for kind, name, grid in columns:
        draw_line(canvas, _NAMES[kind], name, theme.SMALL, theme.SOFT)
        places = [place for row in grid.rows(most_rows) for place in row.columns(len(UPCARDS))]
        for item, place in zip(tables[kind], places, strict=False):
            _draw_item(canvas, place, item, final)
        if kind is Kind.SOFT:  # insurance has the spare row under the shortest table
            _draw_item(canvas, places[-1], tables[Kind.INSURANCE][0], final)
    _draw_second_choices(canvas, seconds, final)
    _draw_count(canvas, count, final)


def _draw_second_choices(canvas: Canvas, box: Box, final: Final) -> None:
    """Draw them apart from their squares, where they would give away the doubles and surrenders."""
    items = [item for item in final.items if item.second_choice]
    items.sort(key=lambda item: (item not in final.cleared, item not in final.missed))
    name, strip = box.split_left((box.w - 2 * GAP) / len(_NAMES), GAP)
    draw_line(canvas, "3+ cards", name, theme.SMALL, theme.SOFT)
    across = max(2 * len(UPCARDS), ceil(len(items) / 2))
    places = (place for row in strip.inset(0, _JOINT * 2).rows(2) for place in row.columns(across))
    for item, place in zip(items, places, strict=False):
        _draw_item(canvas, place, item, final)


def _draw_count(canvas: Canvas, box: Box, final: Final) -> None:
    progress, margin = box.rows(2)
    owed = f" · {len(final.owed)} to put right" if final.owed else ""
    draw_line(canvas, f"{len(final.cleared)} of {len(final.items)} hands{owed}", progress, theme.LABEL)
    if final.out_of_reach:
        draw_line(canvas, "A pass is out of reach", margin, theme.LABEL, theme.LOSS)
    else:
        words = f"{len(final.missed)} missed · a pass allows {final.misses_allowed}"
        draw_line(canvas, words, margin, theme.SMALL, theme.SOFT)


def _draw_item(canvas: Canvas, place: Box, item: FinalHand, final: Final) -> None:
    """A miss is hollow as well as red."""
    box = place.inset(_JOINT)
    if item in final.cleared:
        canvas.panel(box, theme.GOLD, 2, to=theme.BRASS)
    elif item in final.missed:
        canvas.panel(box, None, 2, theme.CHERRY_BRIGHT, thick=2.5)
    else:
        canvas.panel(box, theme.TINT_BRIGHT, 2)
