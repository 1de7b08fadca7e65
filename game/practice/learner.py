"""What is known about the player, by square and right move. Only answers given without help come here."""

import json
import math
from collections.abc import Mapping
from enum import Enum
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from game.coach.chart import Cell, cell_of, typical_spot
from game.coach.spot import Spot
from game.coach.squares import squares_for
from game.coach.strategy import chart_move
from game.practice import reviews
from game.practice.reviews import ReviewSchedule
from game.rules.house_rules import Rules
from game.rules.moves import Action

MASTERY_STREAK = 3
SLOW_SECONDS = 5.0
_COUNTS = ("seen", "missed", "streak", "hand")


class Skill(NamedTuple):
    """A cell and its right move, at any table. Hitting a three-card 11 is not doubling 11."""

    cell: Cell
    move: Action


def skill_of(spot: Spot) -> Skill:
    return Skill(cell_of(spot), chart_move(spot))


@cache
def main_skill(cell: Cell, rules: Rules) -> Skill:
    """What the chart prints in this cell."""
    return skill_of(typical_spot(cell, rules))


class Mastery(Enum):
    UNSEEN = "unseen"
    SHAKY = "shaky"  # the latest answer was wrong
    LEARNING = "learning"
    MASTERED = "mastered"


class Recall(NamedTuple):
    """One skill's record. Its JSON is a save format: later releases may add keys, but never change these."""

    seen: int = 0
    missed: int = 0
    streak: int = 0  # right answers since the last miss
    hand: int = 0  # the learner's count of hands at the latest answer
    review: ReviewSchedule | None = None
    slow: bool = False  # the latest answer was right, but took too long

    @property
    def mastery(self) -> Mastery:
        if not self.seen:
            return Mastery.UNSEEN
        if not self.streak:
            return Mastery.SHAKY
        return Mastery.MASTERED if self.streak >= MASTERY_STREAK else Mastery.LEARNING

    def answered(self, right: bool, hand: int, now: float, slow: bool = False) -> "Recall":
        return Recall(
            self.seen + 1,
            self.missed + (not right),
            self.streak + 1 if right else 0,
            hand,
            self._reviewed(right, now, slow),
            slow and right,
        )

    def _reviewed(self, right: bool, now: float, slow: bool) -> ReviewSchedule:
        # A right answer after what a wrong clock called a year would pass for a year's memory.
        if self.review is None or self.review.is_misdated(now):
            return reviews.reviewed(None, right, now, slow)
        review = self.review.no_later_than(now)
        # Repeats within a day say little about next week, unless they break a run.
        if not review.days_ago(now) and (right or not self.streak):
            return review
        return reviews.reviewed(review, right, now, slow)

    def to_json(self) -> str:
        fields = {name: getattr(self, name) for name in _COUNTS} | ({"slow": True} if self.slow else {})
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
        return cls(seen, missed, streak, hand, review, fields.get("slow") is True)


UNSEEN = Recall()


class Learner(NamedTuple):
    hands: int = 0
    skills: Mapping[Skill, Recall] = MappingProxyType({})

    def recall(self, skill: Skill) -> Recall:
        return self.skills.get(skill, UNSEEN)

    def answered(self, skill: Skill, right: bool, now: float, slow: bool = False) -> "Learner":
        """`now` is in Unix seconds, and may be earlier than it was last time."""
        hands = self.hands + 1
        return Learner(hands, {**self.skills, skill: self.recall(skill).answered(right, hands, now, slow)})


def squares_shown(learner: Learner, rules: Rules) -> int:
    """How many of this table's squares have been met, and were last played right."""
    met = (
        [recall for cell in square if (recall := learner.recall(main_skill(cell, rules))).seen]
        for square in squares_for(rules)
    )
    return sum(bool(recalls) and all(recall.streak for recall in recalls) for recalls in met)


def _count(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError(f"{value!r} is not a count")
    return value


def _number(value: object) -> float:
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise ValueError(f"{value!r} is not a number")
    return float(value)
