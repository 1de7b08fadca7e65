"""What is known about the player, cell by cell. Only answers given without help come here."""

import json
import math
from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

from game.coach.chart import Cell
from game.practice import reviews
from game.practice.reviews import DAY, ReviewSchedule

MASTERY_STREAK = 3
_COUNTS = ("seen", "missed", "streak", "hand")


class Mastery(Enum):
    UNSEEN = "unseen"
    SHAKY = "shaky"  # the latest answer was wrong
    LEARNING = "learning"
    MASTERED = "mastered"


class Recall(NamedTuple):
    """One cell's record. Its JSON is a save format: later releases may add keys, but never change these."""

    seen: int = 0
    missed: int = 0
    streak: int = 0  # right answers since the last miss
    hand: int = 0  # the learner's count of hands at the latest answer
    review: ReviewSchedule | None = None

    @property
    def mastery(self) -> Mastery:
        if not self.seen:
            return Mastery.UNSEEN
        if not self.streak:
            return Mastery.SHAKY
        return Mastery.MASTERED if self.streak >= MASTERY_STREAK else Mastery.LEARNING

    def answered(self, right: bool, hand: int, now: float) -> "Recall":
        return Recall(
            self.seen + 1,
            self.missed + (not right),
            self.streak + 1 if right else 0,
            hand,
            self._reviewed(right, now),
        )

    def _reviewed(self, right: bool, now: float) -> ReviewSchedule:
        if self.review is None:
            return reviews.reviewed(None, right, now)
        review = self.review.no_later_than(now)
        # Repeats within a day say little about next week, unless they break a run.
        if now - review.when < DAY and (right or not self.streak):
            return review
        return reviews.reviewed(review, right, now)

    def to_json(self) -> str:
        fields = {name: getattr(self, name) for name in _COUNTS}
        return json.dumps(fields | (self.review._asdict() if self.review else {}), separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Recall":
        try:
            fields = json.loads(text)
            seen, missed, streak, hand = (_count(fields[name]) for name in _COUNTS)
            review = (
                ReviewSchedule(*(_number(fields[name]) for name in ReviewSchedule._fields))
                if "due" in fields
                else None
            )
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            raise ValueError(f"Not a practice record: {text!r}") from error
        if missed + streak > seen or (review is not None and not review.possible):
            raise ValueError(f"A practice record holds impossible figures: {text!r}")
        return cls(seen, missed, streak, hand, review)


UNSEEN = Recall()


class Learner(NamedTuple):
    hands: int = 0
    cells: Mapping[Cell, Recall] = MappingProxyType({})

    def recall(self, cell: Cell) -> Recall:
        return self.cells.get(cell, UNSEEN)

    def answered(self, cell: Cell, right: bool, now: float) -> "Learner":
        """`now` is in Unix seconds, and may be earlier than it was last time."""
        hands = self.hands + 1
        return Learner(hands, {**self.cells, cell: self.recall(cell).answered(right, hands, now)})


def warm_up() -> None:
    """Import fsrs ahead of the first answer."""
    reviews.scheduler()


def _count(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError(f"{value!r} is not a count")
    return value


def _number(value: object) -> float:
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise ValueError(f"{value!r} is not a number")
    return float(value)
