"""Rush, in either form, and its best scores at this table."""

import math
from dataclasses import replace
from enum import Enum, auto

from game.arcade import rush
from game.arcade.rush import TOP_MULTIPLIER, Rush, RushForm
from game.coach.advice import advice_for
from game.context import Context
from game.practice.questions import Answer
from game.records.scores import at_table
from game.rules.moves import NO_HAND, plays_at
from game.screens.practice import boards, layout, rush_boards
from game.screens.practice.best_scores import BESTS, draw_best_scores, place_of
from game.screens.practice.layout import BUTTON_HEIGHT, PAD
from game.screens.practice.quiz import SHORTEST_PAUSE, Quiz, Stage, draw_correction
from game.screens.shared.dialog import DialogButton, OverlayDialog
from game.ui import theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import NUMBERS, Command
from game.ui.geometry import REST, Box, split_down
from game.ui.scene import Control
from game.ui.table import rail
from game.ui.table.announcements import Announcement, Voice, draw_announcement
from game.ui.table.layout import layout_for
from game.ui.table.score import ScoreDisplay
from game.ui.table.speech_bubble import Speech
from game.ui.widgets import choice, draw_line

_COUNT_SECONDS = 0.6  # for each figure of the countdown
_TIME_UP_SECONDS = 1.3  # so that a late key or click presses nothing on the results
_LIFE_LOST_SECONDS = 2.2
_WHILE_HELD = "The cards come back when you stop tapping"


class Clock(Enum):
    READY = auto()
    COUNTDOWN = auto()
    RUNNING = auto()
    PAUSED = auto()
    TIME_UP = auto()


class RushScreen(Quiz):
    title = "Rush"

    def __init__(self, context: Context, form: RushForm = RushForm.SIXTY_SECONDS) -> None:
        self.rush = Rush(form, context.session.rules, context.session.settings.clocks)
        super().__init__(context, self.rush.next_question(context.random))
        self.mode, self._scores = self.rush.mode, at_table(self.rush.mode, self.rules)
        self.clock, self._waited = Clock.READY, 0.0
        self._bests = context.session.practice.best_scores(self._scores, BESTS)
        self._record = self._bests[0].score if self._bests else 0
        self._score = ScoreDisplay(context.sound.play)
        self._away = False  # stopped by leaving the window, so coming back starts it again
        self._held_until: float | None = None  # while a burst of presses keeps the hand from being answered

    # The clock

    def set_clock(self, clock: Clock) -> None:
        self.clock, self._waited = clock, 0.0
        self.context.loop.redraw()

    def start(self) -> None:
        self._away = False
        self.set_clock(Clock.COUNTDOWN if self.rush.clocks else Clock.RUNNING)

    def stop(self) -> None:
        if self.rush.clocks and self.clock in (Clock.RUNNING, Clock.COUNTDOWN):
            self.set_clock(Clock.PAUSED)

    def on_window_focus(self, focused: bool) -> None:
        super().on_window_focus(focused)
        if not focused:
            self._away = self._away or (self.rush.clocks and self.clock in (Clock.RUNNING, Clock.COUNTDOWN))
            self.stop()
        elif self._away:
            self.start()

    def on_command(self, command: Command, control: Control | None) -> bool:
        if command is Command.HELP:
            self.stop()
        return super().on_command(command, control)

    def step(self, seconds: float) -> None:
        before, self._waited = self._waited, self._waited + seconds
        if self._held_until is not None and self.context.loop.now >= self._held_until:
            self._held_until = None
            self.context.loop.redraw()
        if self.clock is Clock.RUNNING:
            if self._held_until is None:
                self.run(seconds)
        elif self.clock is Clock.COUNTDOWN:
            if self._waited >= 3 * _COUNT_SECONDS:
                self.set_clock(Clock.RUNNING)
            elif not before or before // _COUNT_SECONDS != self._waited // _COUNT_SECONDS:
                self.context.sound.play("tick")
        elif self.clock is Clock.TIME_UP and self._waited >= _TIME_UP_SECONDS:
            self._show_review()

    def run(self, seconds: float) -> None:
        """Sixty seconds run all the time, but a hand's own clock only while it waits for its answer."""
        before = self.rush
        if before.limit and (self.stage is Stage.ASKING or not before.for_lives):
            self.rush = before.after(seconds)
            if (left := math.ceil(before.limit - self.rush.spent)) != math.ceil(before.limit - before.spent):
                self.context.loop.redraw()
                if 0 < left <= rush_boards.last_seconds(before.limit):
                    self.context.sound.play("tick")
        if not self.rush.out_of_time:
            super().step(seconds)
        elif self.rush.for_lives:
            self.take(Answer(self.question, self.question.move, late=True))
        else:
            self.finish()

    def finish(self) -> None:
        self.set_clock(Clock.TIME_UP)
        self.context.sound.play("cut")
        if self.rush.score:
            self.context.session.practice.record_score(self._scores, self.rush.score)

    def leave(self) -> None:
        stack = self.context.stack
        if not self.answers or self.clock is Clock.TIME_UP:
            stack.pop()
            return
        if self.rush.over:  # its last hand is still showing
            self.finish()
            return
        self.stop()
        text = f"You have {self._score_in_words}. An unfinished Rush gets no score, and cannot be resumed."
        answers = (
            DialogButton("Carry on", stack.pop, (Command.BACK,)),
            DialogButton("Leave", self._give_up),
        )
        stack.push(OverlayDialog("Leave this Rush?", text, answers))

    def _give_up(self) -> None:
        self.context.stack.pop()
        self.context.stack.pop()

    def _show_review(self) -> None:
        self._bests = self.context.session.practice.best_scores(self._scores, BESTS)
        self.review_and_offer("Play again", self._another)

    def _another(self) -> "RushScreen":
        screen = RushScreen(self.context, self.rush.form)
        screen.start()
        return screen

    # Words

    @property
    def _score_in_words(self) -> str:
        return f"{self.rush.score:,} right" if self.rush.for_lives else f"{self.rush.score:,} points"

    @property
    def _ending(self) -> str:
        return "Out of lives" if self.rush.for_lives else "Time!" if self.rush.clocks else "Done!"

    @property
    def _penalty(self) -> str:
        if not self.rush.for_lives:
            return "The multiplier starts again"
        return ("That was your last life", "One life left", "Two lives left")[self.rush.lives]

    @property
    def _bests_title(self) -> str:
        return "Best at this table" if self.rush.clocks else "Best with clocks off"

    # The hands

    @property
    def ringed(self) -> bool:
        return self.clock is Clock.RUNNING and self.missed

    def move_too_soon(self, control: Control, until: float) -> None:
        """The clock and the cards wait for the burst to end, so it costs no time and buys no look."""
        if self.stage is Stage.ASKING:
            self._held_until = until
            self.early.clear()
        else:
            super().move_too_soon(control, until)

    def judge(self, answer: Answer) -> None:
        self._held_until = None
        before, self.rush = self.rush, self.rush.answered(answer)
        now, band = self.context.loop.now, layout_for(self.context.loop.canvas.box).band
        if not answer.right:
            self._score.miss(now, before.combo)
        elif not before.for_lives:
            self._score.right(now, self.rush.score - before.score, self.rush.combo, band)
        else:
            self.context.sound.play("right")
        if self.rush.level > before.level and not self.rush.over:
            self.cheer(f"Level {self.rush.level}")

    def pause(self) -> float:
        if not self.missed:
            return SHORTEST_PAUSE
        return _LIFE_LOST_SECONDS if self.rush.for_lives else rush.MISS_PAUSE

    def go_on(self) -> None:
        if self.rush.over:
            self.finish()
        else:
            self.real_table = self.rush.level >= rush.HIDDEN_FROM_LEVEL
            self.deal(self.rush.next_question(self.context.random))

    def speech(self) -> Speech:
        if self.ringed:
            return Speech(
                advice_for(self.question.spot).title, "I will keep the reason for the end.", Mood.WINCING
            )
        if self.real_table:
            return Speech("No more totals", "From here on, add up the cards yourself.")
        if self.rush.multiplier > 1 and not self.rush.for_lives:
            top = self.rush.multiplier == TOP_MULTIPLIER
            words = "That is as high as it goes. Hold it!" if top else "Keep the run going."
            return Speech(f"Every hand is worth ×{self.rush.multiplier}", words, Mood.PLEASED)
        return Speech("Right beats fast", "The keys are quickest: H, S, D and P.")

    def controls(self, window: Box) -> list[Control]:
        if self.clock is not Clock.READY:
            return super().controls(window)
        forms = {self.rush._replace(form=form).name: form for form in RushForm}
        options = choice(
            "form", layout.forms_box(window), forms, self.rush.form, self._change_to, style=theme.HEADING
        )
        return [
            *super().controls(window),
            *(replace(one, commands=(key,)) for one, key in zip(options, NUMBERS, strict=False)),
        ]

    def _change_to(self, form: RushForm) -> None:
        if form is not self.rush.form:
            self.context.stack.replace(RushScreen(self.context, form))

    def move_buttons(self, window: Box) -> list[Control]:
        if self.clock is Clock.RUNNING:
            return super().move_buttons(window)
        return [
            replace(rail.move_button(window, action, self.question.view.rules), why_not=NO_HAND)
            for action in plays_at(self.rules)
        ]

    def way_on(self, window: Box) -> Control:
        if self.clock in (Clock.READY, Clock.PAUSED):
            label = "Start" if self.clock is Clock.READY else "Resume"
            return rail.wake(rail.deal_button(window, label), self.start, None, self.clock)
        if not self.rush.clocks:
            return super().way_on(window)
        why_not = None if self.clock is Clock.RUNNING else NO_HAND
        return rail.wake(rail.deal_button(window, "Pause"), self.stop, why_not, self.clock)

    # Drawing

    def draw_boards(self, canvas: Canvas) -> None:
        upper, lower = layout.side_boxes(canvas.box)
        rush_boards.draw_dial(canvas, upper, self.rush)
        if self.clock is Clock.READY:
            draw_best_scores(canvas, boards.draw_board(canvas, lower, self._bests_title), self._bests)
            return
        board, display, record = layout.rush_score_boxes(canvas.box)
        boards.draw_board(canvas, board)
        if self.rush.for_lives:
            rush_boards.draw_lives(canvas, display, self.rush)
        else:
            self._score.draw(canvas, display, self.rush.score, self.rush.combo)
        rush_boards.draw_chase(canvas, record, self.rush.score, self._record)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self._score.draw_flights(canvas, layout.rush_score_boxes(canvas.box)[1])

    def draw_hand(self, canvas: Canvas) -> None:
        """The cards are hidden while the clock is stopped."""
        centre = layout_for(canvas.box).band
        if self.clock is Clock.RUNNING and self._held_until is not None:
            draw_announcement(canvas, layout_for(canvas.box), Announcement("Too fast", small=_WHILE_HELD))
            canvas.again(self._held_until - canvas.time)
        elif self.clock is Clock.RUNNING:
            super().draw_hand(canvas)
            if self.missed:
                draw_correction(canvas, self.answers[-1], self._penalty, self.age)
        elif self.clock is Clock.COUNTDOWN:
            rush_boards.draw_countdown(
                canvas, centre, (self._waited + self.context.loop.lag) / _COUNT_SECONDS
            )
        elif self.clock is Clock.READY:
            rush_boards.draw_rules(canvas, centre, self.rush)
        elif self.clock is Clock.PAUSED:
            draw_announcement(
                canvas, layout_for(canvas.box), Announcement("Paused", small="The clock has stopped")
            )
        else:
            draw_announcement(
                canvas,
                layout_for(canvas.box),
                Announcement(self._ending, Voice.WIN, self._score_in_words),
            )

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        result = self.rush
        heading = "A new best!" if result.score > self._record else "Your score"
        title, figure, tally, board = split_down(box, BUTTON_HEIGHT, REST, BUTTON_HEIGHT, box.h / 2, gap=PAD)
        draw_line(canvas, heading, title.moved(0, PAD), theme.HEADLINE, theme.GOLD)
        draw_line(canvas, f"{result.score:,}", figure, theme.HUGE_FIGURE)
        right = sum(answer.right for answer in result.answers)
        boards.draw_tally(
            canvas, tally, {"played": len(result.answers), "right": right, "best run": result.best_combo}
        )
        inner = boards.draw_board(canvas, board, self._bests_title)
        draw_best_scores(canvas, inner, self._bests, place_of(result.score, self._bests))
