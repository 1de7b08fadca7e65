"""Drill: hands without end, weak spots first."""

from dataclasses import replace
from functools import partial
from itertools import groupby, takewhile

from game.coach.chart import Cell, Kind, cell_name
from game.context import Context
from game.formatting import counted
from game.practice import drill
from game.practice.chart_regions import ChartRegion
from game.practice.drill import Focus, Misses, Reviews
from game.practice.learner import MASTERY_STREAK, SLOW_SECONDS
from game.practice.questions import Question
from game.screens.practice import boards, layout
from game.screens.practice.coached_quiz import CoachedQuiz
from game.screens.practice.layout import BUTTON_HEIGHT, CORNER, EMBLEM, GAP, ROW_HEIGHT
from game.screens.practice.mastery_bars import draw_mastery_bars
from game.screens.shared.dialog import DialogButton
from game.screens.shared.small_chart import draw_small_chart, rows_around
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import REST, Box, split_down
from game.ui.scene import Control
from game.ui.table.speech_bubble import Speech
from game.ui.widgets import Tone, button, choice, draw_line

_FILTERS: dict[str, Focus] = {"All": None, "Hard": Kind.HARD, "Soft": Kind.SOFT, "Pairs": Kind.PAIR}
_MARKS = 10
_MILESTONE = 5
_LONGEST_HEADING = 34  # letters, in the Coach's bubble


def _introduce(focus: Focus, real_table: bool) -> tuple[str, Speech]:
    """The title and the greeting. At a real table neither may give a total away."""
    if isinstance(focus, Cell):
        title = "Drill: one square" if real_table else f"Drill: {cell_name(focus)}"
        return title, Speech("One hand, many ways", "I will slip in its neighbours, so read each deal.")
    if isinstance(focus, ChartRegion) and focus.cells:
        words = "Half the hands are look-alikes that play another way, so read each deal."
        if real_table and focus.has_numbers:
            return "Drill", Speech("One rule, both sides", words)
        if len(focus.name) > _LONGEST_HEADING:
            return "Drill", Speech("One rule, both sides", f"{focus.name}. I will slip in look-alikes.")
        return "Drill", Speech(focus.name, words)
    if focus is Reviews.DUE:
        return "Today’s reviews", Speech("Do you still know these?", "We stop when each one is right.")
    if isinstance(focus, Misses):
        words = f"We stop when each one has been right {MASTERY_STREAK} times in a row."
        return "The Final’s misses", Speech("Make these stick", words)
    return "Drill", Speech("Weak spots first", "Play each hand. What you miss comes back until it sticks.")


class DrillScreen(CoachedQuiz):
    mode = "drill"
    prompt = Speech("Your move", "Not sure? Take a hint. That hand is then not marked.")

    def __init__(self, context: Context, focus: Focus = None) -> None:
        self._asked: list[Cell] = []
        self._focus = focus
        real_table = context.session.settings.real_table_practice
        super().__init__(context, self._pick(context, real_table), real_table)
        self.title, self.greeting = _introduce(focus, real_table)
        self._due = self._count_due()

    def _pick(self, context: Context, real_table: bool) -> Question:
        session = context.session
        learner, now, rules = session.practice.learner, session.clock(), session.rules
        question = drill.next_question(
            learner, now, context.random, rules, self._focus, self._asked, real_table
        )
        self._asked.append(question.cell)
        return question

    def _filter(self, focus: Focus) -> None:
        if focus != self._focus:
            self._focus = focus
            self.title, self.greeting = _introduce(focus, self.real_table)
            self.go_on()

    def _count_due(self) -> int | None:
        """How many are left to get right, or None for a drill without an end."""
        learner, now = self.context.session.practice.learner, self.context.session.clock()
        if isinstance(self._focus, Misses):
            return drill.left_to_master(learner, self._focus, self.rules)
        return drill.due(learner, now, self.rules) if self._focus is Reviews.DUE else None

    def go_on(self) -> None:
        self._due = self._count_due()
        if self._due == 0:
            self._finish()
        else:
            self.deal(self._pick(self.context, self.real_table))

    @property
    def _unaided(self) -> list[bool]:
        return [answer.right for answer in self.answers if not answer.helped]

    @property
    def _streak(self) -> int:
        return len(list(takewhile(bool, reversed(self._unaided))))

    def praise(self) -> str:
        if self.helped:
            return "Right"
        if (self.seconds or 0) > SLOW_SECONDS:
            return "Right, but slow"
        return "Right" if self._streak % _MILESTONE else f"{self._streak} in a row"

    def controls(self, window: Box) -> list[Control]:
        filters, finish = layout.drill_bar_boxes(window)
        why_not = None if self.answers else "Play a hand first"
        finish_button = button(
            "finish", "Finish", finish, self._finish, commands=(Command.FINISH,), why_not=why_not
        )
        return [
            *super().controls(window),
            *choice("filter", filters, _FILTERS, self._focus, self._filter, about="Hands to drill"),
            replace(finish_button, reason_below=True),
        ]

    def _finish(self) -> None:
        if self._count_due() == 0:
            reviewing = self._focus is Reviews.DUE
            self.title = "Today’s reviews are done" if reviewing else "The Final’s misses are mastered"
            self.review(DialogButton("Done", self.context.stack.pop, (*GO_ON, Command.BACK), Tone.CHERRY))
        else:
            self.review_and_offer("Drill again", partial(DrillScreen, self.context, self._focus))

    def draw_boards(self, canvas: Canvas) -> None:
        upper, lower = layout.side_boxes(canvas.box)
        teaching, cell = self.ringed and not self.totals_hidden, self.question.cell
        if teaching:
            self.draw_rule(canvas, upper)
        else:
            self._draw_streak(canvas, upper)
        if teaching and cell.kind is not Kind.INSURANCE:
            inner = boards.draw_board(canvas, lower, "On the chart")
            draw_small_chart(canvas, inner.inset(-GAP / 2), rows_around(cell), self.rules, cell)
        else:
            self._draw_mastery(canvas, lower)

    def _draw_mastery(self, canvas: Canvas, box: Box) -> None:
        inner = boards.draw_board(canvas, box, "Mastered")
        draw_mastery_bars(canvas, inner, self.context.session.practice.learner, self.rules)

    def _draw_streak(self, canvas: Canvas, box: Box) -> None:
        left = "Left to review" if self._focus is Reviews.DUE else "Left to master"
        heading, number = ("In a row", self._streak) if self._due is None else (left, self._due)
        inner, marks = boards.draw_board(canvas, box, heading), self._unaided[-_MARKS:]
        figure, recent, total = split_down(inner, REST, ROW_HEIGHT, inner.h / 4)
        draw_line(canvas, str(number), figure, theme.HUGE_FIGURE)
        boards.draw_marks(canvas, recent, [*marks, *[None] * (_MARKS - len(marks))])
        words = " · ".join(f"{count} {name}" for name, count in self._tally().items())
        draw_line(canvas, words if self.answers else "No hands yet", total, theme.BODY, theme.SOFT)

    def _tally(self) -> dict[str, int]:
        played, hinted = len(self.answers), sum(answer.helped for answer in self.answers)
        return {"played": played, "right": sum(self._unaided)} | ({"with a hint": hinted} if hinted else {})

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        marks = self._unaided
        dial, note, tally, mastery = split_down(box, REST, GAP, BUTTON_HEIGHT, REST, gap=CORNER)
        share = sum(marks) / len(marks) if marks else 0
        boards.draw_dial(
            canvas, dial.centre, EMBLEM + GAP, share, f"{share:.0%}" if marks else "–", theme.GAIN
        )
        if len(marks) < len(self.answers):
            draw_line(
                canvas, f"of {counted(len(marks), 'hand')} without a hint", note, theme.SMALL, theme.SOFT
            )
        best_run = max((sum(run) for _, run in groupby(marks)), default=0)
        boards.draw_tally(canvas, tally, self._tally() | {"best run": best_run})
        self._draw_mastery(canvas, mastery)
