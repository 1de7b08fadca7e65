"""Rush: flash cards for a score, for sixty seconds or for three lives."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from game.coach.chart import PAIR_TOTALS, Kind
from game.coach.mistake_costs import Case, HandSize
from game.coach.strategy import strategy_for
from game.practice.exam import chances
from game.practice.questions import Answer, Question, ask
from game.rules.house_rules import Rules

SECONDS, UNTIMED_HANDS = 60.0, 30
POINTS = 100
COMBO_STEP, TOP_MULTIPLIER = 4, 5  # right answers in a row for each step of the multiplier, and its last
MISS_PAUSE = 1.5  # seconds in which the right move is shown while the clock runs, so guessing does not pay

LIVES, LEVEL_HANDS, HIDDEN_FROM_LEVEL = 3, 8, 4
_HAND_SECONDS = (10, 9, 8, 7, 6, 5, 4.5, 4, 3.5, 3, 2.5, 2)  # by level; the last holds from then on
_MARGINS = (0.3, 0.1, 0.03)  # of the bet: the nearer the second-best move, the harder the hand


class RushForm(Enum):
    """The values begin the names of their scores in the save."""

    SIXTY_SECONDS = "rush"
    THREE_LIVES = "rush:lives"


def multiplier_after(combo: int) -> int:
    """What the next right answer's points are multiplied by."""
    return min(1 + combo // COMBO_STEP, TOP_MULTIPLIER)


class Rush(NamedTuple):
    form: RushForm
    rules: Rules
    clocks: bool
    spent: float = 0  # seconds, of the sixty or on this hand
    score: int = 0  # points, or with three lives the hands played right
    combo: int = 0
    best_combo: int = 0
    answers: tuple[Answer, ...] = ()

    @property
    def mode(self) -> str:
        """Its name in the save, at any table."""
        return self.form.value + ("" if self.clocks else ":untimed")

    @property
    def for_lives(self) -> bool:
        return self.form is RushForm.THREE_LIVES

    @property
    def name(self) -> str:
        return (
            "Three lives" if self.for_lives else "Sixty seconds" if self.clocks else f"{UNTIMED_HANDS} hands"
        )

    @property
    def lives(self) -> int:
        return LIVES - sum(not answer.right for answer in self.answers)

    @property
    def level(self) -> int:
        """From 1. Only three lives goes any higher."""
        return 1 + len(self.answers) // LEVEL_HANDS if self.for_lives else 1

    @property
    def limit(self) -> float | None:
        """Seconds on the clock when it starts."""
        if not self.clocks:
            return None
        return _HAND_SECONDS[min(self.level, len(_HAND_SECONDS)) - 1] if self.for_lives else SECONDS

    @property
    def out_of_time(self) -> bool:
        return self.limit is not None and self.spent >= self.limit

    @property
    def over(self) -> bool:
        if self.for_lives:
            return not self.lives
        return self.out_of_time if self.clocks else len(self.answers) == UNTIMED_HANDS

    @property
    def multiplier(self) -> int:
        return multiplier_after(self.combo)

    def after(self, seconds: float) -> "Rush":
        return self._replace(spent=min(self.limit or 0, self.spent + seconds))

    def answered(self, answer: Answer) -> "Rush":
        if self.over:
            return self
        combo, points = (
            self.combo + 1 if answer.right else 0,
            1 if self.for_lives else POINTS * self.multiplier,
        )
        return self._replace(
            spent=0 if self.for_lives else self.spent,
            score=self.score + (points if answer.right else 0),
            combo=combo,
            best_combo=max(combo, self.best_combo),
            answers=(*self.answers, answer),
        )

    def next_question(self, random: Random) -> Question:
        easiest = min((self.level - 1) // 2, len(_MARGINS) - 1)
        cases, weights = _deck(self.rules, easiest if self.for_lives else None)
        recent = {answer.question.cell for answer in self.answers[-5:]}
        while (case := random.choices(cases, cum_weights=weights)[0]).cell in recent:
            pass
        return ask(case, random, self.rules)


def difficulty(case: Case, rules: Rules) -> int:
    """From 0 to 3."""
    return sum(strategy_for(rules).costs[case].margin < margin for margin in _MARGINS)


@lru_cache(maxsize=8)
def _deck(rules: Rules, easiest: int | None) -> tuple[Sequence[Case], Sequence[float]]:
    """The Exam's mix of hands, without insurance, which would change the buttons in mid-Rush."""
    weights = {
        case: chance for case, chance in chances(rules).items() if case.cell.kind is not Kind.INSURANCE
    }
    if easiest is not None:
        weights = {
            case: chance**0.5  # flatter, so that a long game meets the rare hands
            for case, chance in weights.items()
            if case.size is HandSize.TWO_CARDS
            and case.cell[:2] not in PAIR_TOTALS
            and difficulty(case, rules) in (easiest, easiest + 1)
        }
    return list(weights), list(accumulate(weights.values()))
