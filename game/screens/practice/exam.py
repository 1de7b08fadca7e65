"""The Exam: fifty hands in silence, then the score and an estimate of the house edge."""

import math
from collections.abc import Callable

from game.coach.edge_words import write_edge
from game.coach.squares import squares_for
from game.coach.strategy import edge_in_play
from game.context import Context
from game.formatting import write_percent
from game.practice import exam
from game.practice.exam import HANDS, MODE
from game.practice.learner import squares_shown
from game.practice.questions import Answer
from game.records.scores import at_table
from game.screens.practice import art, boards, layout
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, PAD
from game.screens.practice.quiz import SHORTEST_PAUSE, Quiz, Stage
from game.screens.shared import dialog
from game.ui import theme
from game.ui.art.cards import RATIO
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import REST, Box, split_down
from game.ui.table.layout import layout_for
from game.ui.table.rail import MOVE_NAMES
from game.ui.table.speech_bubble import Speech
from game.ui.theme import Align
from game.ui.widgets import draw_line, pill

_LAST_PAUSE = 0.6  # so that a double-click on the last hand presses nothing on the results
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


class ExamScreen(Quiz):
    title, mode = "Exam", MODE
    why_no_help = "Help is closed until the exam is over."

    def __init__(self, context: Context) -> None:
        session, real_table = context.session, context.session.settings.real_table_practice
        self._paper = exam.set_paper(context.random, session.rules, session.practice.learner)
        super().__init__(context, self._paper.question(0, context.random, real_table), real_table)

    def judge(self, answer: Answer) -> None:
        self.context.sound.play("button")
        if len(self.answers) == HANDS:
            self.context.session.practice.record_score(at_table(MODE, self.rules), self._score)

    @property
    def _score(self) -> int:
        return sum(answer.right for answer in self.answers)

    def pause(self) -> float:
        return SHORTEST_PAUSE if len(self.answers) < HANDS else _LAST_PAUSE

    def go_on(self) -> None:
        if len(self.answers) < HANDS:
            self.deal(self._paper.question(len(self.answers), self.context.random, self.real_table))
        else:
            self._edge = exam.edge_faced(self.answers, self._paper)
            self.review_and_offer("New exam", lambda: ExamScreen(self.context))

    def leave(self) -> None:
        stack = self.context.stack
        if not self.answers:
            stack.pop()
        elif len(self.answers) == HANDS:
            self.go_on()
        else:
            text = f"You have played {len(self.answers)} of {HANDS} hands. An unfinished exam gets no score."
            stay = dialog.DialogButton("Carry on", stack.pop, (Command.BACK,))
            stack.push(
                dialog.OverlayDialog(
                    "Leave the exam?", text, (stay, dialog.DialogButton("Leave", self._give_up))
                )
            )

    def _give_up(self) -> None:
        self.context.stack.pop()
        self.context.stack.pop()

    def speech(self) -> Speech:
        return Speech(
            "Not a word from me", "Play each hand as you would at the table. We will go over them after."
        )

    def draw_boards(self, canvas: Canvas) -> None:
        upper, lower = layout.side_boxes(canvas.box)
        done = len(self.answers)
        current = done - (self.stage is Stage.ANSWERED)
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

    def draw_hand(self, canvas: Canvas) -> None:
        super().draw_hand(canvas)
        if self.stage is Stage.ANSWERED:
            pill(canvas, MOVE_NAMES[self.answers[-1].action], layout_for(canvas.box).band, theme.FIGURE)

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        edge, perfect = self._edge, edge_in_play(self.rules)
        grades = (grade for most, grade in _GRADES.items() if edge.estimate - perfect <= most)
        grade, metal = ("A flawless paper", art.GOLD) if self._score == HANDS else next(grades)
        prize, verdict, tested, board = split_down(box, REST, BUTTON_HEIGHT - GAP, BUTTON_HEIGHT, box.h * 0.4)
        lift = 0 if metal == art.IRON else PAD  # leaves space for the ribbons, which iron lacks
        centre = prize.moved(0, -lift).centre
        art.draw_rosette(canvas, centre, EMBLEM - GAP, str(self._score), f"of {HANDS}", metal)
        draw_line(canvas, grade, verdict, theme.HEADLINE)
        canvas.paragraph(self._coverage(), tested, theme.BODY, align=Align.CENTRE)
        figure, note = boards.draw_board(canvas, board, "The house edge against you").split_top(BUTTON_HEIGHT)
        draw_line(canvas, f"about {_percent(edge.estimate)}", figure, theme.LARGE_FIGURE)
        words = (
            f"of each bet. Fifty hands are a small sample, so say {_percent(edge.low)} to "
            f"{_percent(edge.high)}. With perfect play it is {_percent(perfect, write_edge)}."
        )
        canvas.paragraph(words, note, theme.BODY, theme.SOFT, Align.CENTRE)

    def _coverage(self) -> str:
        squares, tested = len(squares_for(self.rules)), self._paper.squares_tested
        untried = squares - squares_shown(self.context.session.practice.learner, self.rules)
        rest = f"You have {untried} still to get right." if untried else "You have played them all right."
        return f"It tested {tested} of the chart’s {squares} squares, or {tested / squares:.0%}. {rest}"


def _percent(edge: float, write: Callable[[float], str] = write_percent) -> str:
    """An edge with a true minus sign, since a few tables favour the player."""
    return f"−{write(-edge)}" if edge < 0 else write(edge)
