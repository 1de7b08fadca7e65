"""A quiz with the Coach at hand, as in Lessons and Drill: hints, and a miss waits to be put right."""

import math
from decimal import Decimal

from game.coach.chart import cell_name
from game.formatting import write_average
from game.practice.questions import BET, Answer, Question
from game.rules.moves import Action
from game.screens.practice.quiz import SHORTEST_PAUSE, Quiz, Stage, draw_correction
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table import rail
from game.ui.table.coach import hint_tab
from game.ui.table.coach_verdicts import advice_speech
from game.ui.table.speech_bubble import Speech, Topic

_PRAISE_SECONDS = 0.55


class CoachedQuiz(Quiz):
    greeting: Speech

    @property
    def ringed(self) -> bool:
        return self.missed or (self.helped and self.stage is Stage.ASKING)

    def judge(self, answer: Answer) -> None:
        self.context.sound.play("right" if answer.right else "wrong")
        if answer.right:
            self.cheer(self.praise())

    def praise(self) -> str:
        return "Right"

    def pause(self) -> float:
        return math.inf if self.missed else _PRAISE_SECONDS / self.context.pace

    def play(self, action: Action) -> None:
        if self.missed and action is self.question.move:
            self._carry_on()
        else:
            super().play(action)

    def _carry_on(self) -> None:
        if self.age >= SHORTEST_PAUSE:
            self.go_on()

    def _hint(self) -> None:
        if self.stage is Stage.ASKING:
            self.helped = True

    def speech(self) -> Speech:
        if self.ringed:
            return advice_speech(_topic(self.question), Mood.WINCING if self.missed else Mood.POINTING)
        if not self.answers:
            return self.greeting
        last = self.answers[-1]
        if not last.right:
            return Speech("On we go", f"You will meet {cell_name(last.question.cell)} again in a few hands.")
        title = f"Yes! That was {cell_name(last.question.cell)}"
        return advice_speech(_topic(last.question), Mood.PLEASED)._replace(title=title)

    def way_on(self, window: Box) -> Control:
        asleep = super().way_on(window)
        return rail.wake(asleep, self._carry_on, None, self.occasion) if self.missed else asleep

    def controls(self, window: Box) -> list[Control]:
        controls = super().controls(window)
        return controls if self.ringed else [*controls, hint_tab(window, self._hint)]

    def draw_hand(self, canvas: Canvas) -> None:
        super().draw_hand(canvas)
        if self.missed:
            miss = self.answers[-1]
            draw_correction(canvas, miss, self._cost_words(miss), self.age + self.context.loop.lag)

    def _cost_words(self, answer: Answer) -> str:
        grade = self.context.session.gradebook.grade(answer.question.spot, answer.action)
        if grade is None:
            return ""
        return f"On a bet of {BET}, that slip costs {write_average(grade.cost * BET)} chips on average"


def _topic(question: Question) -> Topic:
    return Topic(question.spot, Decimal(BET))
