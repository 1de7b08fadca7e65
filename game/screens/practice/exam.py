"""The Exam's boards, and its results: the score and an estimate of the house edge."""

import math
from collections.abc import Callable
from functools import partial

from game.coach.edge_words import write_edge
from game.coach.squares import squares_for
from game.coach.strategy import edge_in_play
from game.context import Context
from game.formatting import write_percent
from game.practice import exam
from game.practice.exam import HANDS, Edge, Exam
from game.practice.learner import squares_shown
from game.screens.practice import art, boards, layout
from game.screens.practice.flash_cards import Boards, FlashCards, Stage
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, PAD
from game.screens.practice.results import again_or_done, results_of
from game.ui import theme
from game.ui.art.cards import RATIO
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, split_down
from game.ui.scene import Scene
from game.ui.theme import Align
from game.ui.widgets import draw_line

# Graded by what mistakes add to the edge rather than score: one bad double can outweigh ten slips.
_GRADES = {
    0.00174: ("Nearly there", art.GOLD),
    0.00774: ("A solid game", art.SILVER),
    0.02074: ("On your way", art.BRONZE),
    math.inf: ("Plenty to gain", art.IRON),
}
_TERMS = (
    "No hints and no time limit",
    "No marks until the end",
    "Then every miss explained",
    "And what your play would cost",
)


def open_exam(context: Context) -> FlashCards[Exam]:
    session = context.session
    paper = exam.set_paper(context.random, session.rules, session.practice.learner)
    plan = Exam(rules=session.rules, real_table=session.settings.real_table_practice, paper=paper)
    return FlashCards(context, plan, ExamBoards(context))


class ExamBoards(Boards[Exam]):
    def draw(self, canvas: Canvas, cards: FlashCards[Exam]) -> None:
        upper, lower = layout.side_boxes(canvas.box)
        done = len(cards.answers)
        current = done - (cards.stage is Stage.ANSWERED)
        inner = boards.draw_board(canvas, upper, f"Hand {current + 1} of {HANDS}")
        slots = (slot for row in inner.inset(0, GAP / 2).rows(5) for slot in row.columns(HANDS // 5))
        for place, slot in enumerate(slots):
            card = Box.around(slot.centre, slot.w * 2 / 3, slot.w * 2 / 3 * RATIO)
            if place < done:
                canvas.panel(card, theme.GOLD, card.w / 5, to=theme.BRASS)
            else:
                edge = theme.IVORY if place == current else theme.OUTLINE
                canvas.panel(card, theme.TINT_FAINT, card.w / 5, edge)
        inner = boards.draw_board(canvas, lower, "Exam rules")
        for term, row in zip(_TERMS, inner.inset(0, GAP).rows(len(_TERMS)), strict=True):
            bullet, words = row.split_left(row.w / 8)
            canvas.sign("diamond", bullet.centre, colour=theme.GOLD)
            draw_line(canvas, term, words, theme.LEAD, align=Align.LEFT)

    def results(self, plan: Exam) -> Scene:
        context, edge = self.context, exam.edge_faced(plan.answers, plan.paper)
        ways_on = again_or_done(context, "New exam", partial(open_exam, context))
        return results_of(context, plan, partial(self._draw_result, plan, edge), ways_on)

    def _draw_result(self, plan: Exam, edge: Edge, canvas: Canvas, box: Box) -> None:
        perfect = edge_in_play(plan.rules)
        grades = (grade for most, grade in _GRADES.items() if edge.estimate - perfect <= most)
        grade, metal = ("A flawless paper", art.GOLD) if plan.result == HANDS else next(grades)
        prize, verdict, tested, board = split_down(box, REST, BUTTON_HEIGHT - GAP, BUTTON_HEIGHT, box.h * 0.4)
        lift = 0 if metal == art.IRON else PAD  # leaves space for the ribbons, which iron lacks
        centre = prize.moved(0, -lift).centre
        art.draw_rosette(canvas, centre, EMBLEM - GAP, str(plan.result), f"of {HANDS}", metal)
        draw_line(canvas, grade, verdict, theme.HEADLINE)
        canvas.paragraph(self._coverage(plan), tested, theme.BODY, align=Align.CENTRE)
        figure, note = boards.draw_board(canvas, board, "The house edge against you").split_top(BUTTON_HEIGHT)
        draw_line(canvas, f"about {_percent(edge.estimate)}", figure, theme.LARGE_FIGURE)
        words = (
            f"of each bet. Fifty hands are a small sample, so say {_percent(edge.low)} to "
            f"{_percent(edge.high)}. With perfect play it is {_percent(perfect, write_edge)}."
        )
        canvas.paragraph(words, note, theme.BODY, theme.SOFT, Align.CENTRE)

    def _coverage(self, plan: Exam) -> str:
        squares, tested = len(squares_for(plan.rules)), plan.paper.squares_tested
        untried = squares - squares_shown(self.context.session.practice.learner, plan.rules)
        rest = f"You have {untried} still to get right." if untried else "You have played them all right."
        return f"It tested {tested} of the chart’s {squares} hands, or {tested / squares:.0%}. {rest}"


def _percent(edge: float, write: Callable[[float], str] = write_percent) -> str:
    """An edge with a true minus sign, since a few tables favour the player."""
    return f"−{write(-edge)}" if edge < 0 else write(edge)
