"""Small things that several Practice screens draw."""

from collections.abc import Mapping, Sequence

from game.coach.sentences import rule_for
from game.practice.questions import Question
from game.rules.moves import Action
from game.screens.practice import art, layout
from game.screens.practice.layout import CORNER, GAP, LARGE_CORNER, LINE_HEIGHT, PAD, ROW_HEIGHT
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, Point, middle, split_down
from game.ui.motion import overshoot, part
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align, Style
from game.ui.widgets import draw_line, pill


def draw_centred(canvas: Canvas, text: str, box: Box, style: Style = theme.LEAD) -> None:
    height = min(box.h, canvas.paragraph_height(text, box.w, style))
    canvas.paragraph(text, middle(box, height), style, align=Align.CENTRE)


def draw_board(canvas: Canvas, box: Box, heading: str = "") -> Box:
    """A scoreboard on the felt. Returns the space inside it."""
    canvas.panel(box.moved(0, GAP / 2), theme.SHADOW, LARGE_CORNER)
    canvas.panel(box, theme.BOARD, LARGE_CORNER, theme.TRIM, to=theme.PLAQUE)
    canvas.panel(box.inset(LARGE_CORNER - CORNER), None, CORNER, theme.TRIM_FAINT)
    inner = box.inset(PAD, CORNER)
    if not heading:
        return inner
    head, inner = inner.split_top(ROW_HEIGHT)
    draw_line(canvas, heading, head, theme.TITLE, theme.GOLD)
    return inner


def draw_table_name(canvas: Canvas, name: str) -> None:
    box = layout.table_name_box()
    canvas.name(name, (box.x, box.cy), theme.LABEL, theme.GOLD, space=box.w)


def draw_rule(canvas: Canvas, box: Box, question: Question, made: Action | None) -> None:
    """The chart's sentence for this hand."""
    draw_centred(canvas, rule_for(question.spot, made), draw_board(canvas, box, "The rule"), theme.TITLE)


def draw_cheer(canvas: Canvas, at: Point, words: str, t: float) -> None:
    """A right answer: a tag that pops up in a ring of sparks."""
    x, y = at
    if not canvas.reduced_motion:
        draw_sparks(canvas, at, t, 230)
        y += 22 * (1 - overshoot(part(t, 0, 0.3)))
    with canvas.faded(part(t, 0, 0.06) * (1 - part(t, 0.75, 1))):
        box = pill(canvas, f"     {words}", (x, y), theme.FIGURE, theme.INK, theme.GAIN, theme.IVORY)
        canvas.sign("tick", (box.x + 38, y), 28, theme.INK)


def draw_dial(canvas: Canvas, centre: Point, radius: float, share: float, figure: str, colour: str) -> None:
    """A figure in a ring, which is filled clockwise from the top."""
    canvas.dot(centre, radius, theme.PLAQUE, theme.BRASS)
    canvas.put(canvas.picture(art.sweep, radius * 1.2, 1, theme.TINT_BRIGHT), centre)
    if share:
        canvas.put(canvas.picture(art.sweep, radius * 1.2, share, colour), centre)
    canvas.text(figure, centre, theme.LARGE_FIGURE, theme.IVORY, Align.CENTRE, radius * 1.4)


def draw_stars(canvas: Canvas, centre: Point, earned: int, size: float) -> None:
    """An unearned star is smaller as well as dimmer."""
    for place in range(3):
        at = centre[0] + (place - 1) * size * 1.2, centre[1]
        if place < earned:
            canvas.sign("star", at, size, theme.GOLD)
        else:
            canvas.sign("star", at, size * 0.7, theme.OUTLINE)


def draw_marks(canvas: Canvas, row: Box, marks: Sequence[bool | None]) -> None:
    """A tick or a cross for each answer, and an empty place for each None."""
    step = min(row.h, row.w / max(1, len(marks)))
    radius = step * 0.42
    for place, right in enumerate(marks):
        at = row.cx + (place - (len(marks) - 1) / 2) * step, row.cy
        if right is None:
            canvas.dot(at, radius, theme.TINT, theme.OUTLINE)
        else:
            draw_mark(canvas, at, radius, right)


def draw_rows_of_marks(canvas: Canvas, box: Box, given: Sequence[bool], places: int, across: int) -> None:
    marks, starts = [*given, *[None] * (places - len(given))], range(0, places, across)
    step = min(box.w / across, box.h / len(starts))
    for start, row in zip(starts, middle(box, step * len(starts)).rows(len(starts)), strict=True):
        draw_marks(canvas, row, marks[start : start + across])


def draw_mark(canvas: Canvas, at: Point, radius: float, right: bool) -> None:
    canvas.dot(at, radius, theme.GAIN if right else theme.CHERRY)
    canvas.sign("tick" if right else "cross", at, radius * 1.1, theme.INK if right else theme.IVORY)


def draw_tally(canvas: Canvas, row: Box, figures: Mapping[str, int]) -> None:
    for column, (name, figure) in zip(row.columns(len(figures)), figures.items(), strict=True):
        above, below = split_down(column, REST, LINE_HEIGHT)
        with canvas.read_as(f"{figure:,} {name}"):
            draw_line(canvas, f"{figure:,}", above, theme.FIGURE)
            draw_line(canvas, name, below, theme.SMALL, theme.SOFT)
