"""A table's index plays as a list, and a plot of where one's two moves cross."""

from collections.abc import Sequence

from game.coach.count import write_count
from game.coach.indices import IndexPlay
from game.practice.questions import BET
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plot import Plot, draw_grid, draw_marker, round_steps
from game.ui.table.rail import MOVES
from game.ui.theme import Align

_EITHER_SIDE = 5  # points of the count
_ROW, _BAR = 34, 5


def index_rows(box: Box, count: int, columns: int = 1) -> list[Box]:
    down = max(1, -(-count // columns))
    space = box._replace(h=min(box.h, down * _ROW))
    return [row for column in space.columns(columns, 28) for row in column.rows(down)][:count]


def draw_index_list(canvas: Canvas, box: Box, plays: Sequence[IndexPlay], columns: int = 1) -> None:
    canvas.gives_answers = True
    for play, row in zip(plays, index_rows(box, len(plays), columns), strict=True):
        bar, words = row.inset(8, 0).split_left(_BAR, 10)
        canvas.panel(bar.inset(0, 4), MOVES[play.move].colour, _BAR / 2)
        taken = canvas.text(
            write_count(play.index), (words.right, row.cy), theme.STRONG, theme.GOLD, Align.RIGHT
        )
        canvas.text(play.name, (words.x, row.cy), theme.SMALL, space=words.w - taken - 6)


def draw_crossing(canvas: Canvas, box: Box, play: IndexPlay) -> None:
    """Each move's average result on a bet of 100, against the true count."""
    canvas.gives_answers = True
    crossing, ends = play.crossing, (play.index - _EITHER_SIDE, play.index + _EITHER_SIDE)
    lines = list(zip(*([BET * worth for worth in crossing.worths_at(count)] for count in ends), strict=True))
    levels = round_steps(min(map(min, lines)), max(map(max, lines)), 3)
    plot = Plot(Box(box.x + 50, box.y + 34, box.w - 66, box.h - 88), ends, (levels[0], levels[-1]))
    draw_grid(canvas, plot, levels, write_count)
    x = box.x
    for move, (left, right) in zip((play.move, play.otherwise), lines, strict=True):
        colour = theme.blend(MOVES[move].colour, theme.WHITE, 0.4)
        thick = 4.5 if move is play.move else 2
        canvas.line((plot.at(ends[0], left), plot.at(ends[1], right)), colour, thick)
        canvas.block(Box(x, box.y + 10 - thick / 2, 26, thick), colour)
        x += 54 + canvas.text(MOVES[move].name, (x + 34, box.y + 10), theme.CAPTION, colour)
    draw_marker(canvas, plot.at(crossing.count, BET * crossing.worth))
    for count in range(ends[0] + 1, ends[1], 2):
        style, ink = (theme.STRONG, theme.GOLD) if count == play.index else (theme.SMALL, theme.MUTED)
        canvas.text(write_count(count), (plot.x(count), plot.box.bottom + 18), style, ink, Align.CENTRE)
    words = f"Average chips on a bet of {BET}, by true count"
    canvas.text(words, (box.cx, box.bottom - 10), theme.TINY, theme.MUTED, Align.CENTRE, box.w)
