"""Rush: flash cards for a score, for sixty seconds or for three lives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Self

from game.coach.chart import PAIR_TOTALS, Kind
from game.coach.mistake_costs import Case, HandSize
from game.coach.strategy import strategy_for
from game.practice.exam import chances
from game.practice.learner import Learner
from game.practice.plan import Line, Marking, Plan
from game.practice.questions import Answer, Question, ask
from game.rules.house_rules import Rules
from game.rules.moves import Action

SECONDS, UNTIMED_HANDS = 60.0, 30
POINTS = 100
COMBO_STEP, TOP_MULTIPLIER = 4, 5  # right answers in a row for each step of the multiplier, and its last
MISS_PAUSE = 1.5  # seconds in which the right move is shown while the clock runs, so guessing does not pay

_LIFE_LOST_PAUSE = 2.2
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


@dataclass(frozen=True, kw_only=True)
class Rush(Plan[Question, Action]):
    form: RushForm
    clocks: bool
    spent: float = 0  # seconds, of the sixty or on this hand
    score: int = 0  # points, or with three lives the hands played right

    marking, hints, has_start = Marking.BRIEF, False, True

    @property
    def title(self) -> str:
        return "Rush"

    @property
    def mode(self) -> str:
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
    def seconds_left(self) -> float | None:
        return self.limit and self.limit - self.spent

    @property
    def miss_pause(self) -> float:
        return _LIFE_LOST_PAUSE if self.for_lives else MISS_PAUSE

    @property
    def over(self) -> bool:
        if self.for_lives:
            return not self.lives
        return self.seconds_left == 0 if self.clocks else len(self.answers) == UNTIMED_HANDS

    @property
    def result(self) -> int | None:
        return self.score or None

    @property
    def multiplier(self) -> int:
        return multiplier_after(self.tally.run)

    @property
    def score_in_words(self) -> str:
        return f"{self.score:,} right" if self.for_lives else f"{self.score:,} points"

    @property
    def remark(self) -> Line:
        if self.real_table:
            return "No more totals", "From here on, add up the cards yourself."
        if self.multiplier > 1 and not self.for_lives:
            top = self.multiplier == TOP_MULTIPLIER
            words = "That is as high as it goes. Hold it!" if top else "Keep the run going."
            return f"Every hand is worth ×{self.multiplier}", words
        return "Right beats fast", "The keys are quickest: H, S, D and P."

    @property
    def praise(self) -> str:
        return f"Level {self.level}" if self.for_lives and not len(self.answers) % LEVEL_HANDS else ""

    @property
    def penalty(self) -> str:
        if not self.for_lives:
            return "The multiplier starts again"
        return ("That was your last life", "One life left", "Two lives left")[self.lives]

    @property
    def before_leaving(self) -> Line:
        words = f"You have {self.score_in_words}. An unfinished Rush gets no score, and cannot be resumed."
        return "Leave this Rush?", words

    def after(self, seconds: float, asking: bool) -> Self:
        """Sixty seconds run all the time, but a hand's own clock only while it waits for its answer."""
        if self.limit is None or (self.for_lives and not asking):
            return self
        return replace(self, spent=min(self.limit, self.spent + seconds))

    def answered(self, answer: Answer) -> Self:
        if self.over:
            return self
        points = 0 if not answer.right else 1 if self.for_lives else POINTS * self.multiplier
        spent = 0 if self.for_lives else self.spent
        after = replace(self, spent=spent, score=self.score + points, answers=(*self.answers, answer))
        return replace(after, real_table=after.level >= HIDDEN_FROM_LEVEL)

    def next_question(self, learner: Learner, now: float, random: Random) -> Question:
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
