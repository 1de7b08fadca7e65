"""The stretch of history that is on screen. Only those rounds are ever in memory."""

from functools import partial

from game.records.rounds import GradedMove, Round, Which, count_rounds, judged_moves, latest_rounds
from game.session import Session

Entry = tuple[Round, dict[int, GradedMove]]


class RoundList:
    """Places count from 0, the newest round."""

    def __init__(self, session: Session, which: Which) -> None:
        self.which = which
        self.top = self.chosen = 0
        self.length = 1  # rows on screen
        self.count = 0
        self._session = session
        self._entries: dict[int, Entry] = {}
        self._changes = -1

    def fit(self, length: int) -> bool:
        """Follow the window and the save, where a grade may have come in. True if either had changed."""
        changed = (length, self._session.save.changes) != (self.length, self._changes)
        self.length = length
        self.scroll_to(self.top)
        return changed

    @property
    def places(self) -> range:
        return range(self.top, min(self.count, self.top + self.length))

    @property
    def last_top(self) -> int:
        return max(0, self.count - self.length)

    def __getitem__(self, place: int) -> Entry:
        return self._entries[place]

    def scroll_to(self, top: int) -> None:
        self.top = max(0, min(top, self.last_top))
        # Reading can find a damaged round, which changes the count, so read until nothing changes.
        while self._changes != self._session.save.changes or self._missing():
            if self._changes != self._session.save.changes:
                self._changes = self._session.save.changes
                self.count = self._session.save.read(partial(count_rounds, which=self.which))
                self._entries = {}
            self.top = min(self.top, self.last_top)
            self.chosen = max(0, min(self.chosen, self.count - 1))
            self._load()

    def choose(self, place: int) -> None:
        """Choose a round, and bring it into sight."""
        self.chosen = max(0, min(place, self.count - 1))
        self.scroll_to(max(min(self.top, self.chosen), self.chosen - self.length + 1))

    def turn(self, pages: int) -> None:
        """The first round of the new page is chosen; with no page to turn to, the round at that end."""
        before = self.top
        self.scroll_to(self.top + pages * self.length)
        self.choose(self.top if self.top != before else self.top + pages * self.length)

    def _missing(self) -> bool:
        return bool(self.count) and any(place not in self._entries for place in (*self.places, self.chosen))

    def _load(self) -> None:
        wanted = {*self.places, self.chosen}
        self._entries = {place: entry for place, entry in self._entries.items() if place in wanted}
        for place in sorted(wanted - set(self._entries)):
            found = self._session.save.read(partial(latest_rounds, which=self.which, skip=place, count=1))
            if not found:
                self.count = min(self.count, place)
                return
            self._entries[place] = (
                found[0],
                self._session.save.read(partial(judged_moves, number=found[0].number)),
            )
