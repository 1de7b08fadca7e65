"""One hand after another, at the table's own buttons. Every mode of Practice is one of these."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from game.context import Context
from game.practice.questions import Answer, Question
from game.rules.moves import Action, why_not
from game.screens.practice import boards, dealt_hand, early_presses, layout
from game.screens.practice.results import ResultsScreen
from game.screens.shared import dialog
from game.ui import page
from game.ui.art.chips import DENOMINATIONS
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import Box, Point
from game.ui.motion import part, shudder
from game.ui.scene import Control, Scene
from game.ui.table import rail
from game.ui.table.announcements import Announcement, draw_announcement, insurance_question
from game.ui.table.coach import Coach
from game.ui.table.layout import layout_for
from game.ui.table.room import draw_felt
from game.ui.table.speech_bubble import Speech
from game.ui.widgets import Tone

DEAL_SECONDS = 0.3
SHORTEST_PAUSE = 0.2
_CHEER_SECONDS = 0.7


class Stage(Enum):
    DEALING = auto()
    ASKING = auto()
    ANSWERED = auto()


class Quiz(Scene, ABC):
    title: str
    mode: str  # its name in the save
    why_no_help = ""  # said in answer to F1

    def __init__(self, context: Context, first: Question, real_table: bool = False) -> None:
        self.context = context
        self.rules, self.real_table = first.view.rules, real_table
        self.question = first
        self.answers: list[Answer] = []
        self.stage, self.age = Stage.DEALING, 0.0
        self.helped = False
        self._leaving: Question | None = None
        self._cheer: tuple[str, float] | None = None
        self._dealt = 0
        self._coach = Coach(self.rules)
        self.early = early_presses.EarlyPresses()
        self._thought, self._watching = 0.0, True  # seconds spent on this hand, with the window in front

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
        """Draw the left side of the review."""

    @property
    def ringed(self) -> bool:
        """Whether the Coach's ring is on the chart's move."""
        return False

    def save(self, answer: Answer, seconds: float | None) -> None:
        practice = self.context.session.practice
        practice.answer(answer.question.spot, answer.action, self.mode, answer.helped, seconds)

    def leave(self) -> None:
        self.context.stack.pop()

    # The end

    def review(self, *ways_on: dialog.DialogButton) -> None:
        self.context.stack.replace(
            ResultsScreen(self.context, self.title, self.rules, self.answers, self.draw_result, ways_on)
        )

    def review_and_offer(self, label: str, another: Callable[[], Scene]) -> None:
        stack = self.context.stack
        self.review(
            dialog.DialogButton(label, lambda: stack.replace(another()), GO_ON, Tone.CHERRY),
            dialog.DialogButton("Done", stack.pop, (Command.BACK,)),
        )

    # The hand

    @property
    def missed(self) -> bool:
        return self.stage is Stage.ANSWERED and not self.answers[-1].right

    @property
    def totals_hidden(self) -> bool:
        return self.real_table and not self.missed

    @property
    def seconds(self) -> float | None:
        """The time since this hand's cards could be read, or None with the clocks off."""
        return round(self._thought, 2) if self.context.session.settings.clocks else None

    def deal(self, question: Question) -> None:
        self._leaving, self.question, self.helped = self.question, question, False
        self._dealt, self._thought = self._dealt + 1, 0.0
        self._enter(Stage.DEALING)
        self.context.sound.play("card")

    def takes(self, action: Action) -> bool:
        """Whether this move's button would do anything now."""
        return self.stage is Stage.ASKING

    def play(self, action: Action) -> None:
        if self.stage is Stage.ASKING:
            answer = Answer(self.question, action, self.helped)
            self.save(answer, self.seconds)
            self.take(answer)

    def take(self, answer: Answer) -> None:
        self.early.clear()
        self.answers.append(answer)
        self._enter(Stage.ANSWERED)
        self.judge(answer)

    def cheer(self, words: str) -> None:
        self._cheer = words, self.context.loop.now

    def _enter(self, stage: Stage) -> None:
        self.stage, self.age = stage, 0.0
        self.context.loop.redraw()

    def step(self, seconds: float) -> None:
        self.age += seconds
        if self.stage is Stage.ASKING and self._watching:
            self._thought += seconds
        if self.stage is Stage.DEALING and self.age >= DEAL_SECONDS:
            self._enter(Stage.ASKING)
        elif self.stage is Stage.ANSWERED and self.age >= max(self.pause(), SHORTEST_PAUSE):
            self.go_on()

    # Input

    @property
    def acts_on(self) -> object:
        """The hand and its stage. The moves stay lit between hands, but no press carries over."""
        return self._dealt, self.stage

    def on_window_focus(self, focused: bool) -> None:
        self._watching = focused

    def on_command(self, command: Command, control: Control | None) -> bool:
        if command is Command.HELP and self.why_no_help:
            self.context.notify(self.why_no_help)
            return True
        return (command is Command.BACK and self._coach.close_why()) or self._is_early(control)

    def on_press(self, control: Control | None, at: Point) -> bool:
        return self._is_early(control)

    def on_too_soon(self, control: Control, cue: str, until: float) -> None:
        if rail.action_of(control):
            self.move_too_soon(control, until)
        else:
            super().on_too_soon(control, cue, until)

    def move_too_soon(self, control: Control, until: float) -> None:
        """The press is part of a burst that began before this hand."""
        words = early_presses.ANSWERED if self.missed else early_presses.TOO_SOON
        self.early.refuse(control, words, self.context.loop.now)

    def _is_early(self, control: Control | None) -> bool:
        action = rail.action_of(control) if control else None
        if control is None or action is None or control.why_not or self.takes(action):
            return False
        self.move_too_soon(control, self.context.loop.now)
        return True

    def controls(self, window: Box) -> list[Control]:
        chips = (rail.rack_chip(window, value) for value in DENOMINATIONS)
        why = self._coach.controls(
            layout_for(window), self.context.session.settings.why_pinned, self.context.pin_why
        )
        return [
            *(replace(chip, why_not="Practice needs no chips", commands=()) for chip in chips),
            self.way_on(window),
            *self.move_buttons(window),
            *(() if self.totals_hidden else why),
            page.back_link(self.leave),
        ]

    def way_on(self, window: Box) -> Control:
        """What lies in Deal's place."""
        return replace(rail.deal_button(window, "Next hand"), why_not="Play this hand first")

    def move_buttons(self, window: Box) -> list[Control]:
        view = self.question.view
        return [
            rail.wake(
                rail.move_button(window, action, self.rules),
                partial(self.play, action),
                why_not(view, action),
                self.acts_on,
            )
            for action in rail.actions_offered(self.question.spot.insurance, self.rules)
        ]

    # Drawing

    def trophy_space(self, window: Box) -> None:
        """A trophy waits for the end of the sitting."""

    def notice_space(self, window: Box) -> Box:
        return layout.notice_space(window)

    def refresh(self, window: Box) -> None:
        self._coach.update(self.context.loop.now, self.speech(), self.question.move if self.ringed else None)
        settings = self.context.session.settings
        if self.totals_hidden:  # the full reason names the total
            settings = replace(settings, why_pinned=False)
        self._coach.explain(settings, self.context.session.odds)

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas, self.rules)
        rail.draw_rack(canvas)
        self.draw_boards(canvas)
        self.draw_hand(canvas)
        page.draw_bar(canvas, self.title)
        boards.draw_table_name(canvas, self.rules)
        self._coach.draw(canvas, layout_for(canvas.box))

    def draw_hand(self, canvas: Canvas) -> None:
        age = self.age + self.context.loop.lag
        dealt = part(age, 0, DEAL_SECONDS) if self.stage is Stage.DEALING else 1
        shaking = self.ringed and self.missed and age < 0.4 and not canvas.reduced_motion
        if self.stage is Stage.DEALING or shaking:
            canvas.again()
        if self._leaving and dealt < 0.5:
            dealt_hand.draw_leaving(canvas, self._leaving, 2 * dealt)
        shake = 9 * shudder(age / 0.4) if shaking else 0
        dealt_hand.draw_hand(canvas, self.question, dealt, shake, totals=not self.totals_hidden)
        if self._cheer and (t := canvas.since(self._cheer[1], _CHEER_SECONDS)) < 1:
            dealt_hand.draw_cheer(canvas, self._cheer[0], t)
        elif self.question.spot.insurance and self.stage is Stage.ASKING:
            draw_announcement(canvas, layout_for(canvas.box), insurance_question(self.question.view))

    def draw_over(self, canvas: Canvas) -> None:
        self._coach.draw_ring(canvas)
        self.early.draw(canvas)


def draw_correction(canvas: Canvas, answer: Answer, small: str, age: float) -> None:
    """The right move against the one made, as in "Hit, not stand"."""
    words = f"{rail.MOVE_NAMES[answer.question.move]}, not {rail.MOVE_NAMES[answer.action].lower()}"
    words = f"Too late: {rail.MOVE_NAMES[answer.action].lower()}" if answer.late else words
    words = "No, never insure" if answer.question.spot.insurance else words
    draw_announcement(canvas, layout_for(canvas.box), Announcement(words, small=small), age)
    if age < 1:
        canvas.again()
