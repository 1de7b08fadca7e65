"""Rush: sixty seconds, a combo multiplier and a table of best scores."""

import math
from enum import Enum, auto

import pygame

from game.arcade import rush
from game.arcade.rush import COMBO_STEP, TOP_MULTIPLIER, Rush
from game.coach.advice import advice_for
from game.context import Context
from game.practice.questions import Answer
from game.rules.moves import Action
from game.screens.practice import boards, rush_boards
from game.screens.practice.dealt_hand import draw_sparks
from game.screens.practice.quiz import SHORTEST_PAUSE, Quiz, draw_correction
from game.ui import page, theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.keys import GO_KEYS
from game.ui.scene import Control
from game.ui.table import rail
from game.ui.table.banner import draw_plaque
from game.ui.table.layout import layout_for
from game.ui.table.rail import Speech
from game.ui.theme import Align
from game.ui.widgets import Tone, button, pill

MODE = "rush"
_BEAT = 0.6  # seconds for each figure of the countdown
_TIME_UP_SECONDS = 1.3  # long enough for a hurrying hand to stop before the results


class Clock(Enum):
    READY = auto()
    COUNTDOWN = auto()
    RUNNING = auto()
    PAUSED = auto()
    TIME_UP = auto()


class RushScreen(Quiz):
    title, mode = "Rush", MODE

    def __init__(self, context: Context, clock: Clock = Clock.READY) -> None:
        self.rush = Rush()
        super().__init__(context, self.rush.next_question(context.random))
        self.clock, self._waited = clock, 0.0
        self._bests = context.session.practice.best_scores(MODE, rush_boards.BESTS)
        self._record = self._bests[0].score if self._bests else 0
        self._raised_at = -math.inf
        self._away = False  # stopped by leaving the window, so coming back starts it again

    # The clock

    def _set(self, clock: Clock) -> None:
        self.clock, self._waited = clock, 0.0
        self.context.loop.redraw()

    def _start(self) -> None:
        self._away = False
        self._set(Clock.COUNTDOWN)

    def _stop(self) -> None:
        if self.clock in (Clock.RUNNING, Clock.COUNTDOWN):
            self._set(Clock.PAUSED)

    def on_window_focus(self, focused: bool) -> None:
        if not focused:
            self._away = self._away or self.clock in (Clock.RUNNING, Clock.COUNTDOWN)
            self._stop()
        elif self._away:
            self._start()

    def on_key(self, key: int) -> bool:
        if key == pygame.K_F1:
            self._stop()
        return False

    def step(self, seconds: float) -> None:
        before, self._waited = self._waited, self._waited + seconds
        if self.clock is Clock.RUNNING:
            self._run(seconds)
        elif self.clock is Clock.COUNTDOWN:
            if self._waited >= 3 * _BEAT:
                self._set(Clock.RUNNING)
            elif not before or before // _BEAT != self._waited // _BEAT:
                self.context.sound.play("tick")
        elif self.clock is Clock.TIME_UP and self._waited >= _TIME_UP_SECONDS:
            self._show_review()

    def _run(self, seconds: float) -> None:
        shown, self.rush = math.ceil(self.rush.left), self.rush.after(seconds)
        if self.rush.over:
            self._time_up()
            return
        if math.ceil(self.rush.left) != shown:
            self.context.loop.redraw()
            if shown <= rush_boards.LAST_SECONDS + 1:
                self.context.sound.play("tick")
        super().step(seconds)

    def _time_up(self) -> None:
        self._set(Clock.TIME_UP)
        self.context.sound.play("cut")
        if self.rush.score:
            self.context.session.practice.record_score(MODE, self.rush.score)

    def _show_review(self) -> None:
        self._bests = self.context.session.practice.best_scores(MODE, rush_boards.BESTS)
        self.review_and_offer("Play again", lambda: RushScreen(self.context, Clock.COUNTDOWN))

    # The hands

    @property
    def listening(self) -> bool:
        return self.clock is Clock.RUNNING and super().listening

    @property
    def ringed(self) -> bool:
        return self.clock is Clock.RUNNING and self.missed

    def play(self, action: Action) -> None:
        if self.listening:
            super().play(action)

    def opacity(self, canvas: Canvas, control: Control) -> float:
        return 0.55 if self.clock is Clock.COUNTDOWN and control.id != "back" else 1

    def judge(self, answer: Answer) -> None:
        before, self.rush = self.rush, self.rush.answered(answer)
        if not answer.right:
            self.context.sound.play("wrong")
            return
        # Each run of four climbs the scale, from one note higher than the last.
        self.context.sound.play("combo", before.multiplier - 1 + before.combo % COMBO_STEP)
        self.cheer(f"+{self.rush.score - before.score}")
        if self.rush.multiplier > before.multiplier:
            self._raised_at = self.context.loop.now

    def pause(self) -> float:
        return rush.MISS_PAUSE if self.missed else SHORTEST_PAUSE

    def go_on(self) -> None:
        self.deal(self.rush.next_question(self.context.random))

    def speech(self) -> Speech:
        if self.ringed:
            return Speech(
                advice_for(self.question.spot).title, "I will keep the reason for the end.", Mood.WINCING
            )
        if self.rush.multiplier > 1:
            top = self.rush.multiplier == TOP_MULTIPLIER
            words = "That is as high as it goes. Hold it!" if top else "Keep the run going."
            return Speech(f"Every hand is worth ×{self.rush.multiplier}", words, Mood.PLEASED)
        return Speech(
            "Right beats fast", "The keys are quickest: H, S, D and P. We will go over any misses after."
        )

    def move_buttons(self, window: Box) -> list[Control]:
        return super().move_buttons(window) if self.clock in (Clock.COUNTDOWN, Clock.RUNNING) else []

    def controls(self, window: Box) -> list[Control]:
        controls = self.move_buttons(window)
        if self.clock in (Clock.READY, Clock.PAUSED):
            label = "Start" if self.clock is Clock.READY else "Resume"
            box = rail.middle_box(window).inset(150, 0)
            controls.append(button("start", label, box, self._start, keys=GO_KEYS, tone=Tone.CHERRY))
        elif self.clock is Clock.RUNNING:
            box = Box.around((rail.odds_box(window).cx, rail.middle_box(window).cy), 200, 72)
            controls.append(button("pause", "Pause", box, self._stop, keys=GO_KEYS))
        return [*controls, page.back_link(self.leave)]

    # Drawing

    def draw_boards(self, canvas: Canvas) -> None:
        left, right = boards.side_boxes(canvas.box, 330)
        rush_boards.draw_stopwatch(canvas, left.centre, 160, self.rush.left)
        if self.clock is Clock.READY:
            rush_boards.draw_bests(canvas, boards.draw_board(canvas, right, "Best scores"), self._bests)
            return
        inner, now = boards.draw_board(canvas, right, "Score"), self.rush
        score = round(canvas.ease("score", now.score, 0.25), -1)
        canvas.text(f"{score:,.0f}", (inner.cx, inner.y + 44), theme.LARGE_FIGURE, theme.IVORY, Align.CENTRE)
        self._draw_multiplier(canvas, Box(inner.x, inner.y + 108, inner.w, 70))
        best = "a new best!" if now.score > self._record else f"best {self._record:,.0f}"
        words = f"{now.combo} in a row" + (f" · {best}" if self._record else "")
        canvas.text(words, (inner.cx, inner.bottom - 20), theme.BODY, theme.SOFT, Align.CENTRE)

    def _draw_multiplier(self, canvas: Canvas, row: Box) -> None:
        multiplier, at = self.rush.multiplier, (row.x + 62, row.cy)
        if not canvas.reduced_motion and (t := canvas.since(self._raised_at, 0.7)) < 1:
            draw_sparks(canvas, at, t, 110, 0.8)
        fill, ink = (theme.GOLD, theme.INK) if multiplier > 1 else (theme.DARKEST, theme.IVORY)
        pill(canvas, f"×{multiplier}", at, theme.FIGURE, ink, fill)
        lit = COMBO_STEP if multiplier == TOP_MULTIPLIER else self.rush.combo % COMBO_STEP
        for place, pip in enumerate(Box(row.x + 134, row.cy - 12, row.w - 140, 24).columns(COMBO_STEP, 8)):
            canvas.panel(pip, theme.GOLD if place < lit else theme.TINT, 8, theme.TRIM)

    def draw_hand(self, canvas: Canvas) -> None:
        """The cards are hidden while the clock is stopped."""
        centre = layout_for(canvas.box).banner
        if self.clock is Clock.RUNNING:
            super().draw_hand(canvas)
            if self.missed:
                draw_correction(canvas, self.answers[-1], "The multiplier starts again")
        elif self.clock is Clock.COUNTDOWN:
            rush_boards.draw_countdown(canvas, centre, (self._waited + self.context.loop.lag) / _BEAT)
        elif self.clock is Clock.READY:
            rush_boards.draw_rules(canvas, centre)
        elif self.clock is Clock.PAUSED:
            draw_plaque(canvas, "Paused", "The clock has stopped")
        else:
            draw_plaque(canvas, "Time!", f"{self.rush.score:,} points", golden=True)

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        result = self.rush
        heading = "A new best!" if result.score > self._record else "Your score"
        canvas.text(heading, (box.cx, box.y + 56), theme.HEADLINE, theme.GOLD, Align.CENTRE)
        canvas.text(f"{result.score:,}", (box.cx, box.y + 146), theme.HUGE_FIGURE, theme.IVORY, Align.CENTRE)
        right = sum(answer.right for answer in result.answers)
        figures = {
            "played": str(len(result.answers)),
            "right": str(right),
            "best run": str(result.best_combo),
        }
        boards.draw_figures(canvas, Box(box.x, box.y + 220, box.w, 80), figures)
        board = boards.draw_board(canvas, Box(box.x, box.y + 322, box.w, 328), "Best scores")
        ties = [best for best in self._bests if best.score == result.score]
        rush_boards.draw_bests(canvas, board, self._bests, ties[-1] if ties else None)
