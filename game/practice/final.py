"""The Final: a table's whole chart once, second choices too, and each miss again until it is right."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from random import Random
from typing import NamedTuple, Self

from game.coach.chart import INSURANCE, Cell
from game.coach.mistake_costs import Case, HandSize
from game.coach.squares import squares_for
from game.coach.strategy import strategy_for
from game.formatting import counted
from game.practice.chart_regions import askable
from game.practice.learner import Learner
from game.practice.plan import Line, Plan
from game.practice.questions import LONG_SHARE, Answer, Question, ask, can_ask
from game.rules.house_rules import Rules
from game.rules.moves import Action

MODE = "final"
PASS_PERCENT = 97  # right at the first asking
SITTING = 25  # hands
MISS_RESTS = 6  # other hands before a miss comes back


def pass_mark(out_of: int) -> int:
    return ceil(PASS_PERCENT * out_of / 100)


class Result(NamedTuple):
    """The score of a finished Final."""

    right: int  # at the first asking
    out_of: int
    when: float  # Unix seconds

    @property
    def passed(self) -> bool:
        return self.right >= pass_mark(self.out_of)


class FinalHand(NamedTuple):
    """One hand of the Final, which may be dealt as any of its cells."""

    cells: tuple[Cell, ...]
    second_choice: bool = False  # the hand is too long for the move printed in its square


class Final(NamedTuple):
    """Where a player stands in one attempt, which follows from its answers alone."""

    rules: Rules
    cleared: frozenset[FinalHand] = frozenset()
    missed: frozenset[FinalHand] = frozenset()  # at any time in this attempt
    owed: tuple[tuple[FinalHand, int], ...] = ()  # the misses not yet put right, and when each is due
    hands: int = 0

    @property
    def items(self) -> tuple[FinalHand, ...]:
        return items_for(self.rules)

    @property
    def left(self) -> int:
        return len(self.items) - len(self.cleared)

    @property
    def complete(self) -> bool:
        return not self.left

    @property
    def under_way(self) -> bool:
        return self.hands > 0 and not self.complete

    @property
    def first_time(self) -> int:
        """How many hands were right at the first asking."""
        return len(self.cleared - self.missed)

    @property
    def mark(self) -> int:
        return pass_mark(len(self.items))

    @property
    def misses_allowed(self) -> int:
        return len(self.items) - self.mark

    @property
    def out_of_reach(self) -> bool:
        return len(self.missed) > self.misses_allowed

    def answered(self, case: Case, right: bool) -> "Final":
        """The Final after this answer. One after the last hand begins another attempt."""
        if self.complete:
            return Final(self.rules).answered(case, right)
        item = _item_of(self.rules).get(case)
        if item is None or item in self.cleared:
            return self
        hands, owed = self.hands + 1, tuple(miss for miss in self.owed if miss[0] != item)
        if right:
            return self._replace(cleared=self.cleared | {item}, owed=owed, hands=hands)
        owed += ((item, hands + MISS_RESTS),)
        return self._replace(missed=self.missed | {item}, owed=owed, hands=hands)

    def next_question(self, random: Random, real_table: bool = False) -> Question:
        if self.complete:
            return Final(self.rules).next_question(random, real_table)
        met = self.cleared | self.missed
        fresh = [item for item in self.items if item not in met]
        if not self.hands:
            fresh.remove(FinalHand((INSURANCE,)))  # it opens with a hand to play, not with the side bet
        miss_is_due = self.owed and (not fresh or self.owed[0][1] <= self.hands)
        item = self.owed[0][0] if miss_is_due else random.choice(fresh)
        cell = random.choice([cell for cell in item.cells if cell in askable()])
        play = strategy_for(self.rules).chart[cell]
        may_be_long = real_table and play.move is play.fallback
        long = item.second_choice or (may_be_long and random.random() < LONG_SHARE)
        case = Case(cell, HandSize.MORE_CARDS if long else HandSize.TWO_CARDS)
        return ask(case, random, self.rules, real_table)


@dataclass(frozen=True, kw_only=True)
class Sitting(Plan[Question, Action]):
    """Some hands of a Final. It stops early at the miss that puts a pass out of reach."""

    final: Final
    could_pass: bool  # when it began

    hints = False
    why_no_help = "Help is closed during the Final."

    @property
    def title(self) -> str:
        return "The Final"

    @property
    def mode(self) -> str:
        return MODE

    @property
    def remark(self) -> Line:
        final, to_go = self.final, counted(self.final.left, "hand")
        if self.answers:
            return "Your move", "Every answer is saved. Leave when you like, and carry on later."
        if not final.hands:
            words = (
                f"That is {final.mark} of {len(final.items)} hands. "
                "No hints, and each miss must be put right."
            )
            return f"A pass is {PASS_PERCENT}% right first time", words
        if final.out_of_reach:
            return "For practice now", f"{to_go} to go. This attempt can be finished, but not passed."
        return "Welcome back", f"{to_go} to go. A pass is {PASS_PERCENT}% right first time."

    def next_question(self, learner: Learner, now: float, random: Random) -> Question | None:
        if self.decided or len(self.answers) == SITTING:
            return None
        return self.final.next_question(random, self.real_table)

    def answered(self, answer: Answer) -> Self:
        final = self.final.answered(answer.question.case, answer.right)
        return replace(self, final=final, answers=(*self.answers, answer))

    @property
    def decided(self) -> bool:
        return self.final.complete or (self.could_pass and self.final.out_of_reach)

    @property
    def over(self) -> bool:
        return self.final.complete


@lru_cache(maxsize=8)
def items_for(rules: Rules) -> tuple[FinalHand, ...]:
    """Every square, and then each second choice that comes up in play and is not always a close call."""
    strategy, squares = strategy_for(rules), squares_for(rules)

    def has_second_choice(cell: Cell) -> bool:
        longer = Case(cell, HandSize.MORE_CARDS)
        differs = strategy.move(longer) is not strategy.chart[cell].move
        return differs and longer in strategy.costs and can_ask(longer, rules)

    seconds = (tuple(filter(has_second_choice, square)) for square in squares)
    return (*map(FinalHand, squares), *(FinalHand(cells, second_choice=True) for cells in seconds if cells))


@lru_cache(maxsize=8)
def _item_of(rules: Rules) -> Mapping[Case, FinalHand]:
    """Each case's hand. The second choices come last, and so take longer hands from their squares."""
    return {
        Case(cell, size): item
        for item in items_for(rules)
        for cell in item.cells
        for size in ((HandSize.MORE_CARDS,) if item.second_choice else HandSize)
    }
