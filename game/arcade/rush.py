"""Sixty seconds against the clock. The hands are always the Cherry Room's, so scores compare."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from game.arcade.scoring import multiplier_after
from game.coach.chart import Kind
from game.coach.mistake_costs import Case
from game.practice.exam import chances
from game.practice.questions import Answer, Question, ask
from game.rules.house_rules import CHERRY

TIMED, UNTIMED = "rush", "rush:untimed"  # the names of their scores in the save
UNTIMED_HANDS = 30
SECONDS = 60.0
POINTS = 100
MISS_PAUSE = 1.5  # seconds in which the right move is shown while the clock runs, so guessing does not pay


class Rush(NamedTuple):
    left: float = SECONDS
    score: int = 0
    combo: int = 0
    best_combo: int = 0
    answers: tuple[Answer, ...] = ()

    @property
    def over(self) -> bool:
        return self.left <= 0

    @property
    def multiplier(self) -> int:
        return multiplier_after(self.combo)

    def after(self, seconds: float) -> "Rush":
        return self._replace(left=max(0.0, self.left - seconds))

    def answered(self, answer: Answer) -> "Rush":
        if self.over:
            return self
        combo = self.combo + 1 if answer.right else 0
        score = self.score + (POINTS * self.multiplier if answer.right else 0)
        return Rush(self.left, score, combo, max(combo, self.best_combo), (*self.answers, answer))

    def next_question(self, random: Random) -> Question:
        cases, weights = _deck()
        recent = {answer.question.cell for answer in self.answers[-5:]}
        while (case := random.choices(cases, cum_weights=weights)[0]).cell in recent:
            pass
        return ask(case, random, CHERRY)


@cache
def _deck() -> tuple[Sequence[Case], Sequence[float]]:
    """The Exam's mix of hands, without insurance, which would change the buttons in mid-Rush."""
    cases = [case for case in chances(CHERRY) if case.cell.kind is not Kind.INSURANCE]
    return cases, list(accumulate(chances(CHERRY)[case] for case in cases))
