"""What a run adds to the five scenes: its pace, its shot clock, its pause and its score."""

import math

from game.arcade.run import Mark, Run
from game.arcade.survival import News, Survival, news_between
from game.arcade.today import SideBySide, TodaysShoe, side_by_side
from game.arcade.tour import TourRun
from game.context import Context
from game.records.run_table import RunTable, survival_scores
from game.rules.events import Event
from game.rules.moves import Action
from game.rules.view import HandAt, Phase
from game.ui.table.layout import layout_for
from game.ui.table.run_boards import LAST_SECONDS, ClockFace, clock_face
from game.ui.table.run_plaques import NEWS_SECONDS
from game.ui.table.score import ScoreDisplay
from game.ui.table.spreads import spreads

_BETWEEN_ROUNDS, _TO_COMPARE, _BEFORE_RESULTS = 0.7, 1.8, 1.4  # seconds, at the normal speed
_BEFORE_NEWS = 0.6  # in which the round's result is read
_TO_READ_A_MISS = 4  # for which the clock holds, if the hand goes on
_TOO_LATE = 1  # after the clock's move, so that a press meant for that decision does not make the next


class RunPlay:
    def __init__(self, context: Context, table: RunTable) -> None:
        self.context, self.table = context, table
        self.score = ScoreDisplay(context.sound.play)
        self.paused = bool(table.run.rounds) and not table.run.over
        self.compared: list[SideBySide] = []  # Today's rounds, as far as they have been shown
        self.news: tuple[News, float] | None = None  # of Survival's last round, and when it was shown
        self._untold: News | None = None
        bests, course = context.session.practice.bests(), table.run.course
        self.best = bests.get(survival_scores(context.session.settings.clocks and table.run.timed))
        self.untaught = isinstance(course, TourRun) and course.skips_lessons(bests)
        self._cherries_held = course.cherries(bests) if isinstance(course, TourRun) else None
        self._rested = 0.0  # since the round was settled on screen
        self._since_miss = math.inf
        self._focused = True
        self._shown: object = None  # all that time alone changes
        self._compare()

    @property
    def run(self) -> Run:
        return self.table.run

    @property
    def deciding(self) -> bool:
        """The cards can be read, and want a move."""
        return not self.paused and not self.context.playback.busy and self.run.view.phase is not Phase.BETTING

    @property
    def between_rounds(self) -> bool:
        return not self.context.playback.busy and self.run.view.phase is Phase.BETTING

    @property
    def spoiled(self) -> bool:
        """A miss has left no new cherry to win, so nobody should have to play it out."""
        held = self._cherries_held
        return held is not None and bool(self.run.misses) and self.run.cherries <= held

    @property
    def offers_restart(self) -> bool:
        return (self.paused or self.spoiled) and self.table.why_not_restart is None

    @property
    def marks(self) -> list[Mark]:
        """Of the round on the felt."""
        return self.run.marks_in(len(self.run.rounds) - 1)

    @property
    def waits(self) -> bool:
        """There is something to read, so only a press deals the next round."""
        return not self.run.rounds or bool(self.run.lesson) or not all(mark.right for mark in self.marks)

    @property
    def limit(self) -> float | None:
        """Seconds on the shot clock."""
        return self.run.seconds if self.context.session.settings.clocks else None

    @property
    def clock(self) -> ClockFace | None:
        """The shot clock, while it shows."""
        limit = self.limit if self.deciding else None
        return clock_face(limit - self.table.spent, limit) if limit else None

    @property
    def too_late(self) -> bool:
        return self._since_miss < _TOO_LATE and self.run.marks[-1].move.late

    # Pausing

    def pause(self) -> None:
        self.paused = bool(self.run.rounds) and not self.run.over
        self.context.session.runs.keep()

    def look_away(self) -> None:
        """The menu has opened, or the window has lost the focus."""
        if self.limit and not self.paused and not (self.between_rounds and self.waits):
            self.pause()

    def window_focus(self, focused: bool) -> None:
        self._focused = focused
        if not focused:
            self.look_away()

    # Playing. Each returns the events to be shown.

    def go_on(self) -> tuple[Event, ...]:
        """What the Deal button does."""
        self._focused = True
        if self.paused:
            self.paused, self._rested = False, 0
        elif self.run.over:
            self.context.go_to(self.run)
        else:
            self._rested, self._since_miss = 0, math.inf
            self.news = self._untold = None
            return self.table.deal()
        return ()

    def act(self, action: Action) -> tuple[Event, ...]:
        self._focused, before = True, self.run
        return self._scored(before, self.table.act(action, self.context.session.settings.clocks))

    def step(self, seconds: float) -> tuple[Event, ...]:
        events = self._step(seconds)
        if (shown := (self.clock, self.too_late)) != self._shown:
            self._shown = shown
            self.context.loop.redraw()
        return events

    def _step(self, seconds: float) -> tuple[Event, ...]:
        self._since_miss += seconds
        if self.deciding and self._focused:
            return self._think(seconds)
        if self.between_rounds:
            if not self._rested:
                self._compare()
            before, self._rested = self._rested, self._rested + seconds
            if self._untold and self._rested >= _BEFORE_NEWS / self.context.pace:
                self._tell(self._untold)
            if not self.waits and before < self._rest <= self._rested:
                return self.go_on()
        return ()

    @property
    def _rest(self) -> float:
        if self.news or self._untold:
            return _BEFORE_NEWS / self.context.pace + NEWS_SECONDS
        daily = isinstance(self.run.course, TodaysShoe)
        rest = _TO_COMPARE if daily else _BEFORE_RESULTS if self.run.over else _BETWEEN_ROUNDS
        return rest / self.context.pace

    def _tell(self, news: News) -> None:
        self.news, self._untold = (news, self.context.loop.now), None
        self.context.sound.play("finish" if news.level_up else "cut")
        self.context.loop.redraw()

    def _compare(self) -> None:
        if isinstance(self.run.course, TodaysShoe):
            self.compared = side_by_side(self.run)
            self.context.loop.redraw()

    def _think(self, seconds: float) -> tuple[Event, ...]:
        if self._since_miss < _TO_READ_A_MISS:
            return ()
        self.table.think(seconds, self.context.session.settings.clocks)
        if self.limit is None:
            return ()
        left, before = self.limit - self.table.spent, self.run
        if left <= 0:
            return self._scored(before, self.table.out_of_time())
        if left <= LAST_SECONDS and math.ceil(left) != math.ceil(left + seconds):
            self.context.sound.play("tick")
        return ()

    def _scored(self, before: Run, events: tuple[Event, ...]) -> tuple[Event, ...]:
        self._since_miss = math.inf
        if isinstance(self.run.course, Survival):
            clocks = self.context.session.settings.clocks
            self._untold = news_between(self.run.standing_at_deal, self.run.standing, clocks)
        if len(self.run.marks) > len(before.marks):
            mark, loop = self.run.marks[-1], self.context.loop
            hand = spreads(layout_for(loop.canvas.box), mark.view)[mark.view.turn or HandAt()].box
            at = hand.cx, hand.bottom
            if mark.right:
                self.score.right(loop.now, mark.points, self.run.combo, at)
            else:
                self._since_miss = 0
                self.score.miss(loop.now, before.combo, ("Out of time" if mark.move.late else "Miss", at))
        return events
