"""Drill: hands without end, weak spots first."""

from functools import partial
from itertools import groupby, takewhile

import pygame

from game.coach.chart import Cell, Kind, cell_name
from game.context import Context
from game.practice import drill
from game.practice.drill import Focus
from game.practice.questions import Answer, Question
from game.screens.practice import art, boards
from game.screens.practice.coached_quiz import CoachedQuiz
from game.screens.practice.mastery_bars import draw_mastery_bars
from game.screens.shared.small_chart import draw_small_chart, rows_around
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.table import rail
from game.ui.table.rail import Speech
from game.ui.theme import Align
from game.ui.widgets import button, choice

_FILTERS: dict[str, Focus] = {"All": None, "Hard": Kind.HARD, "Soft": Kind.SOFT, "Pairs": Kind.PAIR}
_MARKS = 10
_MILESTONE = 5


def drill_cell(context: Context, cell: Cell) -> Scene:
    return DrillScreen(context, cell)


class DrillScreen(CoachedQuiz):
    mode = "drill"

    def __init__(self, context: Context, focus: Focus = None) -> None:
        self._asked: list[Cell] = []
        self._unaided: list[bool] = []
        self._aim(focus)
        super().__init__(context, self._pick(context))

    def _aim(self, focus: Focus) -> None:
        self._focus = focus
        if isinstance(focus, Cell):
            self.title = f"Drill: {cell_name(focus)}"
            self.greeting = Speech("One hand, many ways", "I will slip in its neighbours, so read each deal.")
        else:
            self.title = "Drill"
            self.greeting = Speech(
                "Weak spots first", "Play each hand. What you miss comes back until it sticks."
            )

    def _pick(self, context: Context) -> Question:
        session = context.session
        question = drill.next_question(
            session.practice.learner, session.clock(), context.random, self._focus, self._asked
        )
        self._asked.append(question.cell)
        return question

    def _filter(self, focus: Focus) -> None:
        if focus != self._focus:
            self._aim(focus)
            self.go_on()

    def go_on(self) -> None:
        self.deal(self._pick(self.context))

    def judge(self, answer: Answer) -> None:
        if not (self.helped and answer.right):
            self._unaided.append(answer.right)
        super().judge(answer)

    @property
    def _streak(self) -> int:
        return len(list(takewhile(bool, reversed(self._unaided))))

    def praise(self) -> str:
        return "Right" if self.helped or self._streak % _MILESTONE else f"{self._streak} in a row"

    def other_controls(self, window: Box) -> list[Control]:
        why_not = None if self._unaided else "Play a hand first"
        return [
            button(
                "finish",
                "Finish",
                self.side_buttons(window)[1],
                self._finish,
                keys=(pygame.K_f,),
                why_not=why_not,
            ),
            *choice("filter", Box(window.right - 400, 10, 380, 42), _FILTERS, self._focus, self._filter),
        ]

    def _finish(self) -> None:
        self.review_and_offer("Drill again", partial(DrillScreen, self.context, self._focus))

    def draw_boards(self, canvas: Canvas) -> None:
        left, right = boards.side_boxes(canvas.box, 330)
        canvas.layer("streak", tuple(self._unaided), partial(self._draw_streak, canvas, left))
        cell = self.question.cell
        if self.ringed and cell.kind is not Kind.INSURANCE:
            inner = boards.draw_board(canvas, right, "On the chart")
            draw_small_chart(canvas, inner.inset(-6, -4), rows_around(cell), cell)
        else:
            draw_mastery_bars(
                canvas, boards.draw_board(canvas, right, "Mastered"), self.context.session.practice.learner
            )
        note = "See your misses" if self._unaided else "Play a hand first"
        rail.draw_under(canvas, self.side_buttons(canvas.box)[1], note)

    def _draw_streak(self, canvas: Canvas, box: Box) -> None:
        inner, marks = boards.draw_board(canvas, box, "In a row"), self._unaided[-_MARKS:]
        canvas.text(str(self._streak), (inner.cx, inner.y + 56), theme.HUGE_FIGURE, theme.IVORY, Align.CENTRE)
        boards.draw_marks(
            canvas, Box(inner.x, inner.y + 126, inner.w, 40), [*marks, *[None] * (_MARKS - len(marks))]
        )
        words = f"{sum(self._unaided)} right out of {len(self._unaided)}" if marks else "No hands yet"
        canvas.text(words, (inner.cx, inner.bottom - 26), theme.BODY, theme.SOFT, Align.CENTRE)

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        right, asked = sum(self._unaided), len(self._unaided)
        middle = box.cx, box.y + 140
        canvas.dot(middle, 122, theme.PLAQUE, theme.BRASS)
        canvas.put(canvas.picture(art.sweep, 140, 1, theme.TINT_BRIGHT), middle)
        if right:
            canvas.put(canvas.picture(art.sweep, 140, right / asked, theme.GAIN), middle)
        canvas.text(f"{right / asked:.0%}", middle, theme.LARGE_FIGURE, theme.IVORY, Align.CENTRE)
        best = max(sum(run) for _, run in groupby(self._unaided))
        figures = {"played": str(asked), "right": str(right), "best run": str(best)}
        boards.draw_figures(canvas, Box(box.x, box.y + 280, box.w, 80), figures)
        draw_mastery_bars(
            canvas,
            boards.draw_board(canvas, Box(box.x, box.y + 376, box.w, 274), "Mastered"),
            self.context.session.practice.learner,
        )
