"""Whether a sitting of flash cards is running. One with a Start can also count down, pause and run out."""

from enum import Enum, auto

from game.context import Context

COUNT_SECONDS = 0.6  # for each figure of the countdown
_TIME_UP_SECONDS = 1.3  # so that a late key or click presses nothing on the results


class Clock(Enum):
    READY = auto()
    COUNTDOWN = auto()
    RUNNING = auto()
    PAUSED = auto()
    TIME_UP = auto()


class Stopwatch:
    def __init__(self, context: Context, has_start: bool, timed: bool) -> None:
        self._context, self._timed = context, timed
        self.clock, self.waited = Clock.READY if has_start else Clock.RUNNING, 0.0
        self.held_until: float | None = None  # while a burst of presses keeps the hand from being answered
        self._away = False  # stopped by leaving the window, so coming back starts it again

    def set(self, clock: Clock) -> None:
        self.clock, self.waited = clock, 0.0
        self._context.loop.redraw()

    def start(self) -> None:
        self._away = False
        self.set(Clock.COUNTDOWN if self._timed else Clock.RUNNING)

    def stop(self) -> bool:
        going = self._timed and self.clock in (Clock.RUNNING, Clock.COUNTDOWN)
        if going:
            self.set(Clock.PAUSED)
        return going

    def follow_window(self, focused: bool) -> None:
        if not focused:
            self._away = self.stop() or self._away
        elif self._away:
            self.start()

    def step(self, seconds: float) -> None:
        before, self.waited = self.waited, self.waited + seconds
        if self.held_until is not None and self._context.loop.now >= self.held_until:
            self.held_until = None
            self._context.loop.redraw()
        if self.clock is Clock.COUNTDOWN and self.waited >= 3 * COUNT_SECONDS:
            self.set(Clock.RUNNING)
        elif self.clock is Clock.COUNTDOWN and (
            not before or before // COUNT_SECONDS != self.waited // COUNT_SECONDS
        ):
            self._context.sound.play("tick")

    @property
    def running(self) -> bool:
        """The cards are hidden whenever it is not."""
        return self.clock is Clock.RUNNING and self.held_until is None

    @property
    def done(self) -> bool:
        return self.clock is Clock.TIME_UP and self.waited >= _TIME_UP_SECONDS
