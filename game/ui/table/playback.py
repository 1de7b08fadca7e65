"""The rules finish at once. This queue lets the screen catch up, one event at a time."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import NamedTuple

from game.rules import events as ev
from game.rules.view import Phase, View
from game.ui.table.event_timing import Timing, fanfare, timing_for

_HURRIED = 6
RESULT_LINGERS = 1.6  # seconds for which a result's effects go on moving


QueuedEvent = tuple[ev.Event, View]  # an event, and the view it leads to


class Moment(NamedTuple):
    """Part of the way from one view to the next. At rest there is no event and the views are the same."""

    before: View
    event: ev.Event | None
    after: View
    t: float
    result: View | None  # the settled round, once every card of it is face up
    result_age: float
    still_for: float = 0  # seconds until anything moves again

    @property
    def surrendered(self) -> bool:
        """The player has given up their only hand."""
        hands = self.after.hands or self.before.hands
        return len(hands) == 1 and hands[0].surrendered

    @property
    def result_is_fresh(self) -> bool:
        """The result is having its moment, which ends early if the chips are hurried."""
        settling = self.before.phase is Phase.SETTLEMENT or isinstance(self.event, ev.SettlementStarted)
        return settling and self.result_age < RESULT_LINGERS

    @property
    def moving(self) -> bool:
        return self.event is not None or self.result_age < RESULT_LINGERS


class Playback:
    def __init__(self, view: View, play: Callable[[str], None]) -> None:
        self.pace = 1.0
        self.on_landing: Callable[[ev.Event, View], object] = lambda event, after: None
        self._play = play
        self._queue: deque[ev.Event] = deque()
        self.show(view)

    def show(self, view: View) -> None:
        """Jump to a view, with no animation."""
        self.shown = self._after = view
        self._queue.clear()
        self.ahead: tuple[QueuedEvent, ...] = ()  # of the move being played; never shown
        self._timing = Timing()
        self._elapsed = 0.0
        self._heard = 0
        self._hurried = False
        self._result = view if view.phase is Phase.BETTING and view.hands else None
        self._result_age = RESULT_LINGERS

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def only_tidying(self) -> bool:
        """Nothing is left to play but sweeping and shuffling, which betting need not wait for."""
        return all(isinstance(event, ev.Cleared | ev.Shuffled) for event in self._queue)

    def play(self, events: Iterable[ev.Event]) -> None:
        was_busy = self.busy
        self._queue.extend(events)
        views = accumulate(self._queue, lambda view, event: event.apply(view), initial=self.shown)
        self.ahead = tuple(zip(self._queue, list(views)[1:], strict=True))
        if not was_busy:
            self._begin()
            self.step(0)

    def hurry(self) -> None:
        self._hurried = self.busy

    def finish(self) -> None:
        if self.busy:
            self.show(ev.play_back(self.shown, self._queue))

    def step(self, seconds: float) -> None:
        self._result_age = min(RESULT_LINGERS, self._result_age + seconds)
        if self._queue:
            self._elapsed += seconds * self._speed
        while self._queue:
            for share, name in self._timing.sounds[self._heard :]:
                if self._elapsed >= share * self._timing.seconds:
                    self._heard += 1
                    self._play(name)
            if self._elapsed < self._timing.seconds:
                return
            self._elapsed -= self._timing.seconds
            self.shown = self._after
            self.on_landing(self._queue.popleft(), self.shown)
            self._begin()

    def moment(self, lag: float = 0) -> Moment:
        """What to draw, `lag` seconds after the last step."""
        age = min(RESULT_LINGERS, self._result_age + lag)
        if not self._queue:
            return Moment(self.shown, None, self.shown, 1, self._result, age)
        t = min(1.0, (self._elapsed + lag * self._speed) / self._timing.seconds)
        still_for = max(0, self._timing.still - t) * self._timing.seconds / self._speed
        return Moment(self.shown, self._queue[0], self._after, t, self._result, age, still_for)

    @property
    def _speed(self) -> float:
        return self.pace * (_HURRIED if self._hurried else 1)

    def _begin(self) -> None:
        settling = self.shown.phase is Phase.SETTLEMENT or (
            self.busy and self._queue[0] == ev.SettlementStarted()
        )
        if self._result is None and settling:
            self._announce()
        elif not self.shown.hands:
            self._result = None
        if not self._queue:
            self._elapsed, self._hurried = 0.0, False
            return
        self._after = self._queue[0].apply(self.shown)
        self._timing = timing_for(self._queue[0], self.shown)
        self._heard = 0

    def _announce(self) -> None:
        coming = self.ahead[-len(self._queue) :]
        result = next((view for event, view in coming if isinstance(event, ev.RoundEnded)), None)
        if result is None:  # a replay that is being stepped through
            return
        self._result, self._result_age = result, 0.0
        if sound := fanfare(result):
            self._play(sound)
