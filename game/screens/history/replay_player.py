"""Runs a past round through its own playback, so that it can stop between any two cards."""

from itertools import accumulate

from game.records.rounds import Replay
from game.rules import events as ev
from game.ui.table.playback import Playback


def _pieces(events: tuple[ev.Event, ...]) -> list[tuple[ev.Event, ...]]:
    """One event each, but the settlement whole: the playback announces a result by looking ahead."""
    settles = next((at for at, event in enumerate(events) if isinstance(event, ev.SettlementStarted)), None)
    if settles is None:
        return [(event,) for event in events]
    return [*_pieces(events[:settles]), events[settles:]]


class ReplayPlayer:
    def __init__(self, replay: Replay, playback: Playback, pauses: list[float]) -> None:
        """`pauses` is how many seconds to linger at each decision."""
        steps = [_pieces(step) for step in replay.steps]
        self.playback = playback
        self._start = replay.start
        self._pieces = [piece for step in steps for piece in step]
        self._stops = list(accumulate(map(len, steps)))  # each decision, and the end
        self._pauses = dict(zip(self._stops, pauses, strict=False))
        self._fed = 0
        self._until = len(self._pieces)
        self._lingering = 0.0
        self._stepping = False

    @property
    def running(self) -> bool:
        return self._fed < self._until

    @property
    def playing(self) -> bool:
        """Running to the end by itself, and not just for one step."""
        return self.running and not self._stepping

    @property
    def at_start(self) -> bool:
        return self._fed == 0

    @property
    def at_end(self) -> bool:
        return self._fed == len(self._pieces)

    @property
    def reached(self) -> int:
        """How many decisions the screen has got to. The end counts as one more."""
        shown = self._fed - self.playback.busy
        return sum(stop <= shown for stop in self._stops)

    def play(self) -> None:
        if self.at_end:
            self._jump(0)
        self._until, self._lingering, self._stepping = len(self._pieces), 0.0, False

    def pause(self) -> None:
        """The card in the air still lands."""
        self._until = self._fed

    def restart(self) -> None:
        self._jump(0)
        self.play()

    def forward(self) -> None:
        """Run to the next decision. A step that is still running is skipped to its end first."""
        if self.running and self._stepping:
            self._jump(self._until)
        self._until = next((stop for stop in self._stops if stop > self._fed), self._fed)
        self._lingering, self._stepping = 0.0, True

    def back(self) -> None:
        self._jump(max((stop for stop in self._stops if stop < self._fed), default=0))

    def _jump(self, place: int) -> None:
        self._fed = self._until = place
        self.playback.show(
            ev.play_back(self._start, [event for piece in self._pieces[:place] for event in piece])
        )

    def step(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        was_busy = self.playback.busy
        self.playback.step(seconds)
        if not was_busy:
            self._lingering -= seconds * self.playback.pace
        fed = self._fed
        while self.running and not self.playback.busy and self._lingering <= 0:
            self.playback.play(self._pieces[self._fed])
            self._fed += 1
            self._lingering = self._pauses.get(self._fed, 0.0)
        return was_busy or fed != self._fed
