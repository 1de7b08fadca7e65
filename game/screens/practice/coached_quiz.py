"""A quiz with the Coach at hand, as in Lessons and Drill: hints, and a miss waits to be put right."""

import math

from game.coach.advice import advice_for
from game.coach.chart import cell_name
from game.formatting import write_average
from game.practice.questions import BET, Answer
from game.rules.moves import Action
from game.screens.practice.quiz import SHORTEST_PAUSE, Quiz, Stage, draw_correction
from game.ui import theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.keys import GO_KEYS
from game.ui.motion import part
from game.ui.scene import Control
from game.ui.table import rail
from game.ui.table.rail import Speech
from game.ui.widgets import Tone, button

_PRAISE_SECONDS = 0.55
_SHOWN = "The ring shows it"


class CoachedQuiz(Quiz):
    greeting: Speech

    @property
    def ringed(self) -> bool:
        return self.missed or (self.helped and self.stage is Stage.ASKING)

    @property
    def listening(self) -> bool:
        return super().listening or self.missed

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
            self.context.loop.ignore_double_click()
            self.go_on()

    def _hint(self) -> None:
        if self.stage is Stage.ASKING:
            self.helped = True

    def speech(self) -> Speech:
        if self.ringed:
            advice = advice_for(self.question.spot)
            return Speech(advice.title, advice.reason, Mood.WINCING if self.missed else Mood.POINTING)
        if not self.answers:
            return self.greeting
        last = self.answers[-1]
        if not last.right:
            return Speech("On we go", f"You will meet {cell_name(last.question.cell)} again in a few hands.")
        title = f"Yes! That was {cell_name(last.question.cell)}"
        return Speech(title, advice_for(last.question.spot).reason, Mood.PLEASED)

    def side_buttons(self, window: Box) -> list[Box]:
        return rail.odds_box(window)._replace(y=rail.middle_box(window).y, h=72).inset(24, 0).columns(2, 14)

    def controls(self, window: Box) -> list[Control]:
        *moves, back = super().controls(window)
        box = self.side_buttons(window)[0]
        if self.missed:
            aid = button("next hand", "Next hand", box, self._carry_on, keys=GO_KEYS, tone=Tone.CHERRY)
        else:
            aid = button(
                "hint",
                "Hint",
                box,
                self._hint,
                keys=(rail.HINT_KEY,),
                why_not=_SHOWN if self.ringed else None,
            )
        return [*moves, aid, *self.other_controls(window), back]

    def other_controls(self, window: Box) -> list[Control]:
        return []

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        note = "or play the right move" if self.missed else _SHOWN if self.ringed else "Counts as help"
        rail.draw_under(canvas, self.side_buttons(canvas.box)[0], note, theme.SMALL)
        if self.missed:
            with canvas.faded(part(self.age + self.context.loop.lag, 0, 0.12)):
                draw_correction(canvas, self.answers[-1], self._cost_words(self.answers[-1]))
            if self.age < 0.12:
                canvas.again()

    def _cost_words(self, answer: Answer) -> str:
        grade = self.context.session.gradebook.grade(answer.question.spot, answer.action)
        if grade is None:
            return ""
        return f"On a bet of {BET}, that slip costs {write_average(grade.cost * BET)} chips on average"
