"""When a skill is due again, by calendar day. This is the only module that knows fsrs."""

from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

DAY = 86_400
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_LONGEST_WAIT = 365  # days
_LATEST = 2**34  # every system knows the local time from a day after the epoch to here


@lru_cache(maxsize=2048)  # Drill asks of every skill, for every hand
def local_day(moment: float) -> int:
    """The player's calendar day, counted from 1970. Any clock has one."""
    offset = datetime.fromtimestamp(min(max(moment, DAY), _LATEST), UTC).astimezone().utcoffset()
    assert offset is not None
    return int((moment + offset.total_seconds()) // DAY)


class ReviewSchedule(NamedTuple):
    """When a skill was last reviewed and is next due. The field names are keys in the save."""

    stability: float  # days until the chance of recall falls to 90%
    difficulty: float  # 1 to 10
    when: float  # Unix seconds
    due: float  # a whole number of days later

    @property
    def possible(self) -> bool:
        return self.stability > 0 and 1 <= self.difficulty <= 10 and self.when <= self.due

    def days_ago(self, now: float) -> int:
        return local_day(now) - local_day(self.when)

    def is_misdated(self, now: float) -> bool:
        """Whether the review is dated further ahead than a time zone explains, by a wrong clock."""
        return self.when - now > DAY

    def no_later_than(self, now: float) -> "ReviewSchedule":
        """The schedule with its wait counted from now, if the clock was set back a little."""
        return self if self.when <= now else self._replace(when=now, due=now + self.due - self.when)

    def is_due(self, now: float) -> bool:
        return self.is_misdated(now) or self.days_ago(now) >= round((self.due - self.when) / DAY)


@cache
def scheduler() -> Scheduler:
    # Drill spaces a sitting's hands itself, and fuzzing would draw on the global random.
    return Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=_LONGEST_WAIT, enable_fuzzing=False
    )


def reviewed(last: ReviewSchedule | None, right: bool, now: float, slow: bool = False) -> ReviewSchedule:
    # fsrs needs only the days between reviews, so no date a wrong clock gives can be out of its range.
    if last is None:
        card, moment = Card(card_id=0, due=_EPOCH), _EPOCH
    else:
        card = Card(0, State.Review, None, last.stability, last.difficulty, _EPOCH, _EPOCH)
        moment = _EPOCH + timedelta(days=min(max(last.days_ago(now), 0), 100 * _LONGEST_WAIT))
    rating = Rating.Again if not right else Rating.Hard if slow else Rating.Good
    card, _ = scheduler().review_card(card, rating, moment)
    assert card.stability is not None and card.difficulty is not None
    wait = (card.due - moment).total_seconds()
    return ReviewSchedule(round(card.stability, 4), round(card.difficulty, 4), now, now + wait)
