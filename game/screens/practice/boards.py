"""Small things that several Practice screens draw."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.table.layout import layout_for
from game.ui.theme import Align


def side_boxes(window: Box, height: float) -> tuple[Box, Box]:
    """Context on the felt to the left and to the right of the cards."""
    reach, y = min(window.w / 2 - 250, 640), layout_for(window).banner[1]
    return Box.around((window.cx - reach, y), 420, height), Box.around((window.cx + reach, y), 420, height)


def draw_board(canvas: Canvas, box: Box, heading: str = "") -> Box:
    """A scoreboard on the felt. Returns the room inside it."""
    canvas.panel(box.moved(0, 5), theme.SHADOW, 22)
    canvas.panel(box, theme.BOARD, 22, theme.TRIM, to=theme.PLAQUE)
    canvas.panel(box.inset(7), None, 16, theme.TRIM_FAINT)
    inner = box.inset(26, 22)
    if not heading:
        return inner
    canvas.text(heading, (box.cx, inner.y + 20), theme.TITLE, theme.GOLD, Align.CENTRE, inner.w)
    return inner.split_top(54)[1]


def draw_stars(canvas: Canvas, centre: Point, earned: int, size: float = 24) -> None:
    """An unearned star is smaller as well as dimmer."""
    for place in range(3):
        at = centre[0] + (place - 1) * size * 1.2, centre[1]
        if place < earned:
            canvas.sign("star", at, size, theme.GOLD)
        else:
            canvas.sign("star", at, size * 0.7, theme.OUTLINE)


def draw_marks(canvas: Canvas, row: Box, marks: Sequence[bool | None]) -> None:
    """A tick or a cross for each answer, and an empty place for each None."""
    step = min(42, row.w / max(1, len(marks)))
    radius = step / 2 - 3
    for place, right in enumerate(marks):
        at = row.cx + (place - (len(marks) - 1) / 2) * step, row.cy
        if right is None:
            canvas.dot(at, radius, theme.TINT, theme.OUTLINE)
        else:
            draw_mark(canvas, at, radius, right)


def draw_mark(canvas: Canvas, at: Point, radius: float, right: bool) -> None:
    canvas.dot(at, radius, theme.GAIN if right else theme.CHERRY)
    canvas.sign("tick" if right else "cross", at, radius * 1.1, theme.INK if right else theme.IVORY)


def draw_figures(canvas: Canvas, row: Box, figures: dict[str, str]) -> None:
    """Figures side by side, each over its name."""
    for cell, (name, figure) in zip(row.columns(len(figures)), figures.items(), strict=True):
        canvas.text(figure, (cell.cx, cell.cy - 15), theme.FIGURE, theme.IVORY, Align.CENTRE, cell.w)
        canvas.text(name, (cell.cx, cell.cy + 20), theme.SMALL, theme.SOFT, Align.CENTRE, cell.w)


def draw_centred(canvas: Canvas, text: str, box: Box, colour: str = theme.IVORY) -> None:
    style = theme.LEAD
    spare = max(0.0, box.h - canvas.paragraph_height(text, box.w, style))
    canvas.paragraph(text, box.split_top(spare / 2)[1], style, colour, Align.CENTRE)
