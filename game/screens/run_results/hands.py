"""The list of hands on the results: each miss with its correction, and then the hardest that were right."""

from collections.abc import Sequence
from typing import NamedTuple

from game.arcade.run import Mark, Run
from game.arcade.scoring import difficulty
from game.arcade.today import TodaysShoe, side_by_side
from game.coach.advice import advice_for
from game.coach.chart import cell_name, cell_of
from game.coach.corrections import correction_for
from game.coach.mistake_costs import case_of
from game.coach.strategy import chart_move
from game.formatting import write_chips
from game.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.card_tiles import STRIDE, draw_tile, draw_tiles
from game.ui.table.coach_verdicts import what_you_did
from game.ui.table.rail import MOVES
from game.ui.theme import Align

ROW, GAP = 100, 10
_CARDS = 5 * STRIDE + 20


class Entry(NamedTuple):
    mark: Mark
    note: str  # beside its title


def missed(run: Run) -> list[Entry]:
    """In Today's shoe a close call is listed too, since the purses part there as well."""
    if not isinstance(run.course, TodaysShoe):
        return [Entry(mark, "") for mark in run.misses]
    rounds = side_by_side(run)

    def note(mark: Mark) -> str:
        yours, coachs = rounds[mark.round].yours.net, rounds[mark.round].coachs.net
        return (
            f"Round {mark.round + 1}: you {write_chips(yours, True)}, the Coach {write_chips(coachs, True)}"
        )

    return [Entry(mark, note(mark)) for mark in run.marks if mark.move.action is not chart_move(mark.spot)]


def hardest(run: Run) -> list[Entry]:
    """One for each square."""
    right = (mark for mark in run.marks if mark.right and mark.move.action is chart_move(mark.spot))
    squares = {cell_of(mark.spot): mark for mark in right}.values()
    marks = sorted(
        squares, key=lambda mark: (-difficulty(case_of(mark.spot), run.course.rules), -mark.points)
    )
    return [Entry(mark, f"+{mark.points:,} points") for mark in marks]


def rows_in(box: Box) -> int:
    return max(1, int((box.h + GAP) // (ROW + GAP)))


def draw_entries(canvas: Canvas, box: Box, entries: Sequence[Entry], session: Session) -> None:
    for entry, row in zip(entries, box.rows(rows_in(box), GAP), strict=False):
        _draw_entry(canvas, row, entry, _reason(entry.mark) if session.explained(entry.mark.spot) else "")


def _reason(mark: Mark) -> str:
    spot, action = mark.spot, mark.move.action
    if action is chart_move(spot):
        return advice_for(spot).gist
    if mark.right:
        return "A close call, and no miss: these very cards favoured your move."
    return correction_for(spot, action) or advice_for(spot).gist


def _draw_entry(canvas: Canvas, row: Box, entry: Entry, reason: str) -> None:
    mark, colour = entry.mark, theme.GAIN if entry.mark.right else theme.LOSS
    canvas.panel(row, theme.TILE, 12, None if mark.right else theme.CHERRY_DARK)
    cards, words = Box.around(row.centre, row.w - 28, ROW - 10).split_left(_CARDS, 14)
    hand, move = cards.split_top(54, 2)
    x = hand.x + draw_tiles(canvas, mark.view.hand.cards, hand._replace(w=4 * STRIDE))
    canvas.text("v", (x + 7, hand.cy), theme.SMALL, theme.MUTED, Align.CENTRE)
    draw_tile(canvas, mark.view.dealer[0], (x + 32, hand.cy))
    best, tag = MOVES[chart_move(mark.spot)], move.inset(0, 3)
    canvas.panel(tag, best.colour, 8)
    name = best.name if mark.right else f"{'Answer' if mark.move.late else 'Better'}: {best.name.lower()}"
    canvas.text(name, tag.centre, theme.CAPTION, align=Align.CENTRE, space=tag.w - 8)
    title, text = words.split_top(32, 2)
    taken = canvas.text(entry.note, (title.right, title.cy), theme.CAPTION, theme.GOLD, Align.RIGHT)
    canvas.sign("tick" if mark.right else "cross", (title.x + 8, title.cy), 16, colour)
    late = f"ran out of time on {cell_name(cell_of(mark.spot))}"
    said = f"You {late if mark.move.late else what_you_did(mark.spot, mark.move.action)}"
    canvas.text(said, (title.x + 26, title.cy), theme.STRONG, colour, space=title.w - taken - 34)
    if reason:
        canvas.paragraph(reason, text, theme.SMALL, theme.SOFT)
