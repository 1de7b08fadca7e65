"""The one screen of flash cards. Its plan says what is asked and how, and its boards draw the rest."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from game.context import Context
from game.formatting import as_sentences
from game.practice.plan import Judged, Marking, Plan
from game.practice.questions import Question
from game.rules.moves import NO_HAND
from game.screens.practice import boards, early_presses, layout
from game.screens.practice.face import Face, Showing
from game.screens.practice.hand_face import HandFace
from game.screens.practice.number_face import NumberFace
from game.screens.practice.stopwatch import Clock, Stopwatch
from game.ui import page, theme
from game.ui.art.chips import DENOMINATIONS
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.dialog import ask_before_leaving
from game.ui.geometry import Box, Point
from game.ui.motion import part, shudder
from game.ui.scene import Control, Scene
from game.ui.table import rail
from game.ui.table.announcements import Announcement, draw_announcement
from game.ui.table.coach import Coach
from game.ui.table.layout import layout_for
from game.ui.table.room import draw_felt
from game.ui.table.speech_bubble import Speech
from game.ui.widgets import button, pill

P = TypeVar("P", bound=Plan[Any, Any])
_DEAL_SECONDS, _CHEER_SECONDS, _SHAKE_SECONDS = 0.3, 0.7, 0.4
_SHORTEST_PAUSE, _PRAISE_PAUSE = 0.2, 0.55
_LAST_PAUSE = 0.6  # so that a double-click on a silent test's last hand presses nothing on the results


class Stage(Enum):
    DEALING = auto()
    ASKING = auto()
    ANSWERED = auto()


class Boards(ABC, Generic[P]):
    """What lies beside the cards in one kind of sitting, and the screen that follows it."""

    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def draw(self, canvas: Canvas, cards: "FlashCards[P]") -> None: ...

    @abstractmethod
    def results(self, plan: P) -> Scene: ...

    def controls(self, window: Box, cards: "FlashCards[P]") -> list[Control]:
        return []

    def follow(self, before: P, after: P) -> None:
        """The plan has taken an answer, or some time."""
        if len(after.answers) > len(before.answers):
            sound = "right" if after.answers[-1].right else "wrong"
            self.context.sound.play("button" if after.marking is Marking.SILENT else sound)

    def draw_over(self, canvas: Canvas, cards: "FlashCards[P]") -> None:
        """Above the cards and the controls."""


class FlashCards(Scene, Generic[P]):
    read_whole = False
    question: Any
    face: Face

    def __init__(self, context: Context, plan: P, boards: Boards[P]) -> None:
        self.context, self.plan, self.boards = context, plan, boards
        self.stopwatch = Stopwatch(context, plan.has_start, timed=plan.seconds_left is not None)
        self.early = early_presses.EarlyPresses()
        self._coach = Coach()
        self._on_the_boards: list[str] = []
        self._leaving: Face | None = None
        self._cheer: tuple[str, float] | None = None
        self._watching = True  # the window is in front
        self._ask(self._next_question())

    # The question

    @property
    def answers(self) -> tuple[Judged[Any, Any], ...]:
        return self.plan.answers

    @property
    def missed(self) -> bool:
        silent = self.plan.marking is Marking.SILENT
        return self.stage is Stage.ANSWERED and not (silent or self.answers[-1].right)

    @property
    def ringed(self) -> bool:
        return self.stopwatch.running and (self.missed or (self.helped and self.stage is Stage.ASKING))

    @property
    def totals_hidden(self) -> bool:
        return self._real_table and not self.missed

    @property
    def _waits_to_be_put_right(self) -> bool:
        return self.missed and self.plan.miss_pause == math.inf

    def _next_question(self) -> Any:
        session = self.context.session
        return self.plan.next_question(session.practice.learner, session.clock(), self.context.random)

    def _ask(self, question: Any) -> None:
        self.question, self.helped, self._real_table = question, self.plan.shown, self.plan.real_table
        self.face = (
            HandFace(question) if isinstance(question, Question) else NumberFace(self.context, question)
        )
        self.thought = 0.0  # seconds spent on it, while it could be read
        self._enter(Stage.DEALING)

    def _enter(self, stage: Stage) -> None:
        self.stage, self.age = stage, 0.0
        self.context.loop.redraw()

    def _move_to(self, plan: P) -> None:
        before, self.plan = self.plan, plan
        self.context.session.practice.keep(before, plan)
        self.boards.follow(before, plan)

    def _play(self, choice: object) -> None:
        if self.stage is Stage.ASKING:
            settings = self.context.session.settings  # the time spent listening is not time to think
            seconds = round(self.thought, 2) if settings.clocks and not settings.speech else None
            self._take(Judged(self.question, choice, self.helped, seconds=seconds))
        elif self._takes(choice):
            self._carry_on()

    def _takes(self, choice: object) -> bool:
        """Whether this answer's button would do anything now."""
        return self.stage is Stage.ASKING or (self._waits_to_be_put_right and choice in self.question.allowed)

    def _take(self, answer: Judged[Any, Any]) -> None:
        self.early.clear()
        self.stopwatch.held_until = None
        self._move_to(self.plan.answered(answer))
        self._enter(Stage.ANSWERED)
        if self.plan.marking is not Marking.SILENT:
            self.context.loop.narrator.say("Wrong." if self.missed else "Right.")
        if self.missed and self.plan.marking is Marking.COACHED:
            self._correction = self.face.correction(self.answers[-1])
        elif not self.missed and self.plan.marking is not Marking.SILENT and self.plan.praise:
            self._cheer = self.plan.praise, self.context.loop.now

    def _carry_on(self) -> None:
        if self.age >= _SHORTEST_PAUSE:
            self.early.clear()
            self.go_on()

    def go_on(self) -> None:
        if self.plan.over or (question := self._next_question()) is None:
            self._finish()
        else:
            self._leaving = self.face
            self._ask(question)
            self.context.sound.play("card")

    def _hint(self) -> None:
        self.helped |= self.stage is not Stage.ANSWERED

    # The end

    def _finish(self) -> None:
        if self.plan.has_start:
            self.stopwatch.set(Clock.TIME_UP)
            self.context.sound.play("cut")
        else:
            self.context.stack.replace(self.boards.results(self.plan))

    def _stop(self) -> None:
        self._move_to(replace(self.plan, stopped=True))
        self._finish()

    def _leave(self) -> None:
        question = self.plan.before_leaving if self.answers else None
        if self.stopwatch.clock is Clock.TIME_UP or not (question or self.plan.over):
            self.context.stack.pop()
        elif question and not self.plan.over:
            self.stopwatch.stop()
            ask_before_leaving(self.context.stack, *question)
        else:
            self._finish()

    # Time

    @property
    def _pause(self) -> float:
        """How long the answered question stays."""
        if self.missed:
            return self.plan.miss_pause
        if self.plan.marking is Marking.COACHED:
            return max(_SHORTEST_PAUSE, _PRAISE_PAUSE / self.context.pace)
        return _LAST_PAUSE if self.plan.over and self.plan.marking is Marking.SILENT else _SHORTEST_PAUSE

    def step(self, seconds: float) -> None:
        running = self.stopwatch.running
        self.stopwatch.step(seconds)
        if self.stopwatch.done:
            self.context.stack.replace(self.boards.results(self.plan))
        elif running:
            self._run(seconds)

    def _run(self, seconds: float) -> None:
        asking = self.stage is Stage.ASKING
        self.age += seconds
        self.thought += seconds if asking and self._watching and self.face.timed else 0
        if self.plan.seconds_left is not None:
            self._move_to(self.plan.after(seconds, asking))
        if self.plan.seconds_left == 0:
            self._finish() if self.plan.over else self._take(
                Judged(self.question, self.question.move, late=True)
            )
        elif self.stage is Stage.DEALING and self.age >= _DEAL_SECONDS:
            self._enter(Stage.ASKING)
        elif self.stage is Stage.ANSWERED and self.age >= self._pause:
            self.go_on()

    # Input

    def on_window_focus(self, focused: bool) -> None:
        self._watching = focused
        self.stopwatch.follow_window(focused)

    def on_command(self, command: Command, control: Control | None) -> bool:
        if command is Command.HELP:
            self.stopwatch.stop()
            if self.plan.why_no_help:
                self.context.notify(self.plan.why_no_help)
            return bool(self.plan.why_no_help)
        closes_why = command is Command.BACK and self._coach.close_why()
        return closes_why or self._is_early(control) or self.face.on_command(self, command, control)

    def on_press(self, control: Control | None, at: Point) -> bool:
        return self._is_early(control)

    def _choice_on(self, control: Control | None) -> object | None:
        choices = self._choices(self.context.loop.canvas.box) if control else {}
        return next((choice for choice, one in choices.items() if control and one.id == control.id), None)

    def _is_early(self, control: Control | None) -> bool:
        choice = self._choice_on(control)
        if control is None or choice is None or control.why_not or self._takes(choice):
            return False
        self.on_too_soon(control, "", self.context.loop.now)
        return True

    def on_too_soon(self, control: Control, cue: str, until: float) -> None:
        """After a Start, the clock and the cards wait for a burst, so it costs no time and buys no look."""
        if self._choice_on(control) is None:
            super().on_too_soon(control, cue, until)
        elif self.plan.has_start and self.stage is Stage.ASKING:
            self.stopwatch.held_until = until
            self.early.clear()
        else:
            words = early_presses.ANSWERED if self.missed else early_presses.TOO_SOON
            self.early.refuse(control, words, self.context.loop.now)

    def controls(self, window: Box) -> list[Control]:
        table, plan = layout_for(window), self.plan
        chips = (rail.rack_chip(window, value) for value in DENOMINATIONS)
        why = self._coach.controls(table, self.context.session.settings.why_pinned, self.context.pin_why)
        return [
            *(replace(chip, why_not="Practice needs no chips", commands=()) for chip in chips),
            self.face.way_on(window) or self._way_on(window),
            *self._choices(window).values(),
            *(() if self.totals_hidden else why),
            page.back_link(self._leave),
            *([self._coach.hint_tab(table, self._hint)] if plan.hints and not self.ringed else ()),
            *self.boards.controls(window, self),
            *([self._finish_button(window)] if plan.has_finish else ()),
        ]

    def _choices(self, window: Box) -> dict[Any, Control]:
        """They stay lit between questions, but no press carries over."""
        choices = self.face.choices(window, self._play, (self.face, self.stage))
        if self.stopwatch.clock is Clock.RUNNING:
            return choices
        return {
            choice: replace(control, why_not=NO_HAND, tab_stop=False) for choice, control in choices.items()
        }

    def _way_on(self, window: Box) -> Control:
        """What lies in Deal's place."""
        watch, clock = self.stopwatch, self.stopwatch.clock
        press: Callable[[], object] = self._carry_on
        label, why_not = "Next", None if self._waits_to_be_put_right else "Answer this one first"
        if clock in (Clock.READY, Clock.PAUSED):
            label, press, why_not = "Start" if clock is Clock.READY else "Resume", watch.start, None
        elif self.plan.seconds_left is not None:
            label, press, why_not = "Pause", watch.stop, None if clock is Clock.RUNNING else NO_HAND
        way_on = rail.wake(rail.deal_button(window, label), press, why_not, (clock, len(self.answers)))
        return replace(way_on, tab_stop=why_not is None)

    def _finish_button(self, window: Box) -> Control:
        box, why_not = layout.drill_bar_boxes(window)[1], None if self.answers else "Answer one first"
        finish = button("finish", "Finish", box, self._stop, commands=(Command.FINISH,), why_not=why_not)
        return replace(finish, reason_below=True)

    # Drawing

    def trophy_space(self, window: Box) -> None:
        """A trophy waits for the end of the sitting."""

    def state_in_words(self) -> str:
        return as_sentences(self._on_the_boards)

    def notice_space(self, window: Box) -> Box:
        return layout.notice_space(window)

    def _speech(self) -> Speech:
        if self.ringed and self.missed and self.plan.marking is Marking.BRIEF:
            return Speech(
                self.face.advice(totals=True).title, "I will keep the reason for the end.", Mood.WINCING
            )
        if self.ringed:
            return self._correction if self.missed else self.face.advice(not self.totals_hidden)
        pleased = self.stage is Stage.ANSWERED and self.plan.marking is not Marking.SILENT
        return Speech(*self.plan.remark, Mood.PLEASED if pleased else Mood.CALM)

    def refresh(self, window: Box) -> None:
        ringed = self._choices(window)[self.question.move].box if self.ringed else None
        self._coach.update(self.context.loop.now, self._speech(), ringed)
        settings = self.context.session.settings
        if self.totals_hidden:  # the full reason names the total
            settings = replace(settings, why_pinned=False)
        self._coach.explain(settings, self.context.session.odds)

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas, self.plan.rules)
        rail.draw_rack(canvas)
        canvas.say(self.plan.title)
        canvas.say(as_sentences(self.plan.remark))
        with canvas.unspoken() as self._on_the_boards:
            self.boards.draw(canvas, self)
        if self.stopwatch.running:
            self._draw_question(canvas)
        elif self.stopwatch.clock in (Clock.READY, Clock.PAUSED):
            canvas.say(as_sentences(self._on_the_boards))
        page.draw_bar(canvas, self.plan.title)
        boards.draw_table_name(canvas, self.context.name_of(self.plan.rules))
        self._coach.draw(
            canvas, layout_for(canvas.box), aloud=self.ringed and self.stage is not Stage.DEALING
        )

    def _draw_question(self, canvas: Canvas) -> None:
        age, band = self.age + self.context.loop.lag, self.face.band(canvas.box)
        dealt = part(age, 0, _DEAL_SECONDS) if self.stage is Stage.DEALING else 1
        if self.stage is Stage.DEALING or (self.missed and age < 1):
            canvas.again()
        if self._leaving and dealt < 0.5:
            self._leaving.draw_leaving(canvas, 2 * dealt)
        shaking = self.missed and age < _SHAKE_SECONDS and not canvas.reduced_motion
        cheered = canvas.since(self._cheer[1], _CHEER_SECONDS) if self._cheer else 1
        band_free = self.stage is Stage.ASKING and cheered > 0.9
        shake = 9 * shudder(age / _SHAKE_SECONDS) if shaking else 0
        self.face.draw(canvas, Showing(dealt, shake, not self.totals_hidden, self.ringed, band_free))
        if self._cheer and cheered < 1:
            boards.draw_cheer(canvas, band, self._cheer[0], cheered)
        if self.stage is Stage.ASKING:
            canvas.say(*self.face.in_words(not self.totals_hidden))
        if self.missed:
            said = Announcement(self.face.in_brief(self.answers[-1]), small=self.plan.penalty)
            canvas.say(said.small, self.face)
            draw_announcement(canvas, layout_for(canvas.box), said, age, band)
        elif self.stage is Stage.ANSWERED and self.plan.marking is Marking.SILENT:
            pill(canvas, rail.MOVE_NAMES[self.answers[-1].action], band, theme.FIGURE)

    def draw_over(self, canvas: Canvas) -> None:
        self._coach.draw_ring(canvas)
        self.early.draw(canvas)
        self.boards.draw_over(canvas, self)
