"""Drill: hands without end, weak spots first."""

from dataclasses import replace
from functools import partial
from itertools import groupby, takewhile

import pygame

from game.coach.chart import Cell, Kind, cell_name
from game.context import Context
from game.practice import drill
from game.practice.drill import Focus, Patch
from game.practice.questions import Answer, Question
from game.rules.house_rules import CHERRY
from game.screens.practice import art, boards, layout
from game.screens.practice.boards import draw_line
from game.screens.practice.coached_quiz import CoachedQuiz
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, PAD, REST, ROW_HEIGHT, split_down
from game.screens.practice.mastery_bars import draw_mastery_bars
from game.screens.shared.small_chart import draw_small_chart, rows_around
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.table.speech_bubble import Speech
from game.ui.widgets import button, choice

_FILTERS: dict[str, Focus] = {"All": None, "Hard": Kind.HARD, "Soft": Kind.SOFT, "Pairs": Kind.PAIR}
_MARKS = 10
_MILESTONE = 5


def drill_cell(context: Context, cell: Cell | Patch) -> Scene:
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
            session.practice.learner, session.clock(), context.random, CHERRY, self._focus, self._asked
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

    def controls(self, window: Box) -> list[Control]:
        filters, finish = layout.drill_bar_boxes(window)
        why_not = None if self._unaided else "Play a hand first"
        finish_button = button("finish", "Finish", finish, self._finish, keys=(pygame.K_f,), why_not=why_not)
        return [
            *super().controls(window),
            *choice("filter", filters, _FILTERS, self._focus, self._filter),
            replace(finish_button, reason_below=True),
        ]

    def _finish(self) -> None:
        self.review_and_offer("Drill again", partial(DrillScreen, self.context, self._focus))

    def draw_boards(self, canvas: Canvas) -> None:
        upper, lower = layout.side_boxes(canvas.box)
        canvas.layer("streak", tuple(self._unaided), partial(self._draw_streak, canvas, upper))
        cell = self.question.cell
        if self.ringed and cell.kind is not Kind.INSURANCE:
            inner = boards.draw_board(canvas, lower, "On the chart")
            draw_small_chart(canvas, inner.inset(-GAP / 2), rows_around(cell), CHERRY, cell)
        else:
            self._draw_mastery(canvas, lower)

    def _draw_mastery(self, canvas: Canvas, box: Box) -> None:
        inner = boards.draw_board(canvas, box, "Mastered")
        draw_mastery_bars(canvas, inner, self.context.session.practice.learner)

    def _draw_streak(self, canvas: Canvas, box: Box) -> None:
        inner, marks = boards.draw_board(canvas, box, "In a row"), self._unaided[-_MARKS:]
        figure, recent, total = split_down(inner, REST, ROW_HEIGHT, inner.h / 4)
        draw_line(canvas, str(self._streak), figure, theme.HUGE_FIGURE)
        boards.draw_marks(canvas, recent, [*marks, *[None] * (_MARKS - len(marks))])
        words = f"{sum(self._unaided)} right out of {len(self._unaided)}" if marks else "No hands yet"
        draw_line(canvas, words, total, theme.BODY, theme.SOFT)

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        right, asked = sum(self._unaided), len(self._unaided)
        dial, tally, mastery = split_down(box, REST, BUTTON_HEIGHT, REST, gap=PAD)
        radius = EMBLEM + GAP
        canvas.dot(dial.centre, radius, theme.PLAQUE, theme.BRASS)
        canvas.put(canvas.picture(art.sweep, radius + PAD, 1, theme.TINT_BRIGHT), dial.centre)
        if right:
            canvas.put(canvas.picture(art.sweep, radius + PAD, right / asked, theme.GAIN), dial.centre)
        draw_line(canvas, f"{right / asked:.0%}", dial, theme.LARGE_FIGURE)
        boards.draw_tally(canvas, tally, asked, right, max(sum(run) for _, run in groupby(self._unaided)))
        self._draw_mastery(canvas, mastery)
