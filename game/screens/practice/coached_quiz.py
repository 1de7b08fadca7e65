"""A quiz with the Coach at hand, as in Lessons, Drill and the Final: a miss waits to be put right."""

import math
from decimal import Decimal

from game.coach.grading import grade
from game.coach.sentences import rule_for
from game.formatting import write_average
from game.practice.questions import BET, Answer
from game.rules.moves import Action
from game.screens.practice import boards
from game.screens.practice.quiz import SHORTEST_PAUSE, Quiz, Stage, draw_correction
from game.ui import theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table import rail
from game.ui.table.coach import hint_tab
from game.ui.table.coach_verdicts import advice_speech, verdict_speech
from game.ui.table.layout import layout_for
from game.ui.table.speech_bubble import Speech, Topic

_PRAISE_SECONDS = 0.55


class CoachedQuiz(Quiz):
    greeting: Speech
    prompt: Speech  # beside a fresh hand, where the last hand's reason would mislead
    gives_hints = True
    _correction: Speech

    @property
    def ringed(self) -> bool:
        return self.missed or (self.helped and self.stage is Stage.ASKING)

    def judge(self, answer: Answer) -> None:
        self.context.sound.play("right" if answer.right else "wrong")
        if answer.right:
            self.cheer(self.praise())
            return
        spot = answer.question.spot
        found = grade(spot, answer.action)
        cost = f"Average cost: {write_average(found.cost * BET)} chips on a bet of {BET}."
        topic = Topic(spot, Decimal(BET), made=answer.action)
        self._correction = verdict_speech(topic, found)._replace(cost=cost)

    def praise(self) -> str:
        return "Right"

    def pause(self) -> float:
        return math.inf if self.missed else _PRAISE_SECONDS / self.context.pace

    def takes(self, action: Action) -> bool:
        return super().takes(action) or (self.missed and action is self.question.move)

    def play(self, action: Action) -> None:
        if self.missed and action is self.question.move:
            self.early.clear()
            self._carry_on()
        else:
            super().play(action)

    def _carry_on(self) -> None:
        if self.age >= SHORTEST_PAUSE:
            self.go_on()

    def _hint(self) -> None:
        if self.stage is not Stage.ANSWERED:
            self.helped = True

    def speech(self) -> Speech:
        if self.missed:
            return self._correction
        if self.ringed:
            topic = Topic(self.question.spot, Decimal(BET))
            if self.totals_hidden:
                name = rail.MOVE_NAMES[self.question.move]
                return Speech(name, "Add the cards up yourself, and see why.", Mood.POINTING, topic)
            return advice_speech(topic)
        if not self.answers:
            return self.greeting
        return self.prompt._replace(mood=Mood.PLEASED if self.stage is Stage.ANSWERED else Mood.CALM)

    def way_on(self, window: Box) -> Control:
        asleep = super().way_on(window)
        return rail.wake(asleep, self._carry_on, None, self.acts_on) if self.missed else asleep

    def controls(self, window: Box) -> list[Control]:
        controls = super().controls(window)
        return (
            [*controls, hint_tab(layout_for(window), self._hint)]
            if self.gives_hints and not self.ringed
            else controls
        )

    def draw_hand(self, canvas: Canvas) -> None:
        super().draw_hand(canvas)
        if self.missed:
            draw_correction(canvas, self.answers[-1], "", self.age + self.context.loop.lag)

    def draw_rule(self, canvas: Canvas, box: Box) -> None:
        """The chart's sentence for this hand."""
        rule = rule_for(self.question.spot, self.answers[-1].action if self.missed else None)
        boards.draw_centred(canvas, rule, boards.draw_board(canvas, box, "The rule"), theme.TITLE)
