"""When a skill is due again, across days. This is the only module that knows fsrs."""

from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fsrs import Scheduler

DAY = 86_400
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_LONGEST_WAIT = 365  # days


class ReviewSchedule(NamedTuple):
    """The field names are keys in the save."""

    stability: float  # days until the chance of recall falls to 90%
    difficulty: float  # 1 to 10
    when: float  # Unix seconds
    due: float

    @property
    def possible(self) -> bool:
        return self.stability > 0 and 1 <= self.difficulty <= 10 and self.when <= self.due

    def no_later_than(self, now: float) -> "ReviewSchedule":
        """A review dated in the future means the clock was set back: count its wait from now."""
        return self if self.when <= now else self._replace(when=now, due=now + self.due - self.when)

    def is_due(self, now: float) -> bool:
        # After a clock was set far back, nobody knows how long ago this was, so it is asked again.
        return now >= self.due or self.when - now > DAY


@cache
def scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # Drill spaces a sitting's hands itself, and fuzzing would draw on the global random.
    return Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=_LONGEST_WAIT, enable_fuzzing=False
    )


def reviewed(last: ReviewSchedule | None, right: bool, now: float, slow: bool = False) -> ReviewSchedule:
    from fsrs import Card, Rating, State

    # fsrs needs only the time between reviews, so no date a wrong clock gives can be out of its range.
    if last is None:
        card, moment = Card(card_id=0, due=_EPOCH), _EPOCH
    else:
        card = Card(0, State.Review, None, last.stability, last.difficulty, _EPOCH, _EPOCH)
        moment = _EPOCH + timedelta(days=min(max(now - last.when, 0) / DAY, 100 * _LONGEST_WAIT))
    rating = Rating.Again if not right else Rating.Hard if slow else Rating.Good
    card, _ = scheduler().review_card(card, rating, moment)
    assert card.stability is not None and card.difficulty is not None
    wait = (card.due - moment).total_seconds()
    return ReviewSchedule(round(card.stability, 4), round(card.difficulty, 4), now, now + wait)
