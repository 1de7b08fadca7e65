"""One hand after another, at the table's own buttons. Every mode of Practice is one of these."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto

import pygame

from game.context import Context
from game.practice.questions import Answer, Question
from game.rules.moves import INSURANCE_ANSWERS, PLAYS, Action, why_not
from game.screens.practice import dealt_hand
from game.screens.practice.results import ResultsScreen
from game.screens.shared import dialog
from game.ui import page
from game.ui.art import felt as felt_art
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.keys import GO_KEYS
from game.ui.motion import part, shudder
from game.ui.scene import Control, Scene
from game.ui.table import rail
from game.ui.table.banner import draw_plaque
from game.ui.table.rail import Speech
from game.ui.widgets import Tone

DEAL_SECONDS = 0.3
SHORTEST_PAUSE = 0.2
_CHEER_SECONDS = 0.7
_ANSWERING = frozenset({*map(rail.move_id, Action), "hint"})


class Stage(Enum):
    DEALING = auto()
    ASKING = auto()
    ANSWERED = auto()


class Quiz(Scene, ABC):
    title: str
    mode: str  # its name in the save

    def __init__(self, context: Context, first: Question) -> None:
        self.context = context
        self.question = first
        self.answers: list[Answer] = []
        self.stage, self.age = Stage.DEALING, 0.0
        self.helped = False
        self._leaving: Question | None = None
        self._cheer: tuple[str, float] | None = None
        self._ring = rail.Ring()
        self._coach = rail.CoachPanel()

    # What a mode decides

    @abstractmethod
    def judge(self, answer: Answer) -> None:
        """React to an answer, which has just been saved."""

    @abstractmethod
    def pause(self) -> float:
        """How long the answered hand stays."""

    @abstractmethod
    def go_on(self) -> None:
        """Deal the next hand, or finish."""

    @abstractmethod
    def speech(self) -> Speech: ...

    @abstractmethod
    def draw_boards(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_result(self, canvas: Canvas, box: Box) -> None:
        """The left of the review."""

    @property
    def ringed(self) -> bool:
        """Whether the Coach's ring is on the chart's move."""
        return False

    def leave(self) -> None:
        self.context.stack.pop()

    # The end

    def review(self, *ways_on: dialog.DialogButton) -> None:
        self.context.stack.replace(
            ResultsScreen(self.context, self.title, self.answers, self.draw_result, ways_on)
        )

    def review_and_offer(self, label: str, another: Callable[[], Scene]) -> None:
        stack = self.context.stack
        self.review(
            dialog.DialogButton(label, lambda: stack.replace(another()), GO_KEYS, Tone.CHERRY),
            dialog.DialogButton("Done", stack.pop, (pygame.K_ESCAPE,)),
        )

    # The hand

    @property
    def missed(self) -> bool:
        return self.stage is Stage.ANSWERED and not self.answers[-1].right

    def deal(self, question: Question) -> None:
        self._leaving, self.question, self.helped = self.question, question, False
        self._enter(Stage.DEALING)
        self.context.sound.play("card")

    def play(self, action: Action) -> None:
        if self.stage is Stage.ASKING:
            self.answers.append(Answer(self.question, action))
            self.context.session.practice.answer(self.question.spot, action, self.mode, self.helped)
            self.context.loop.ignore_double_click()
            self._enter(Stage.ANSWERED)
            self.judge(self.answers[-1])

    def cheer(self, words: str) -> None:
        self._cheer = words, self.context.loop.now

    def _enter(self, stage: Stage) -> None:
        self.stage, self.age = stage, 0.0
        self.context.loop.redraw()

    def step(self, seconds: float) -> None:
        self.age += seconds
        if self.stage is Stage.DEALING and self.age >= DEAL_SECONDS:
            self._enter(Stage.ASKING)
        elif self.stage is Stage.ANSWERED and self.age >= max(self.pause(), SHORTEST_PAUSE):
            self.go_on()

    # Input

    @property
    def listening(self) -> bool:
        return self.stage is Stage.ASKING

    def on_press(self, control: Control | None, at: Point) -> bool:
        """Ignore a press begun before the hand lay there."""
        return control is not None and control.id in _ANSWERING and not self.listening

    def controls(self, window: Box) -> list[Control]:
        return [*self.move_buttons(window), page.back_link(self.leave)]

    def move_buttons(self, window: Box) -> list[Control]:
        view = self.question.view
        actions = INSURANCE_ANSWERS if self.question.spot.insurance else PLAYS
        buttons = [rail.move_button(window, action, self.play, why_not(view, action)) for action in actions]
        for control in buttons:
            control.sound = None  # the verdict has its own
        return buttons

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        canvas.cover(canvas.picture(felt_art.table, canvas.pixels, None))
        self.draw_boards(canvas)
        self.draw_hand(canvas)
        page.draw_bar(canvas, self.title)
        self._coach.draw(canvas, self.speech())
        for control in self.move_buttons(canvas.box):
            rail.draw_under(canvas, control.box, control.why_not or "")
        self._ring.draw_beneath(canvas, self.question.move if self.ringed else None)

    def draw_hand(self, canvas: Canvas) -> None:
        age = self.age + self.context.loop.lag
        dealt = part(age, 0, DEAL_SECONDS) if self.stage is Stage.DEALING else 1
        shaking = self.ringed and self.missed and age < 0.4 and not canvas.reduced_motion
        if self.stage is Stage.DEALING or shaking:
            canvas.again()
        if self._leaving and dealt < 0.5:
            dealt_hand.draw_leaving(canvas, self._leaving, 2 * dealt)
        dealt_hand.draw_hand(canvas, self.question, dealt, 9 * shudder(age / 0.4) if shaking else 0)
        if self._cheer and (t := canvas.since(self._cheer[1], _CHEER_SECONDS)) < 1:
            dealt_hand.draw_cheer(canvas, self._cheer[0], t)
        elif self.question.spot.insurance and self.stage is Stage.ASKING:
            draw_plaque(canvas, "Insurance?", "Half your bet. It pays 2 to 1 if the dealer has blackjack.")

    def draw_over(self, canvas: Canvas) -> None:
        self._ring.draw_over(canvas)


def draw_correction(canvas: Canvas, answer: Answer, small: str) -> None:
    """The right move against the one made, as in "Hit, not stand"."""
    words = f"{rail.MOVE_NAMES[answer.question.move]}, not {rail.MOVE_NAMES[answer.action].lower()}"
    draw_plaque(canvas, "No, never insure" if answer.question.spot.insurance else words, small)
