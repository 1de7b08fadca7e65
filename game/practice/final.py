"""The Final: every square of a table's chart once, and each miss again until it is right."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.coach.chart import INSURANCE, Cell
from game.coach.mistake_costs import Case, HandSize
from game.coach.squares import squares_for
from game.coach.strategy import strategy_for
from game.practice.patches import askable
from game.practice.questions import LONG_SHARE, Question, ask
from game.rules.house_rules import Rules

MODE = "final"
SITTING = 25  # hands
MISS_RESTS = 6  # other hands before a miss comes back

Square = tuple[Cell, ...]


class Final(NamedTuple):
    """Where a player stands in it, which follows from the answers alone."""

    rules: Rules
    cleared: frozenset[Square] = frozenset()
    missed: frozenset[Square] = frozenset()  # at any time in this attempt
    owed: tuple[tuple[Square, int], ...] = ()  # the misses not yet put right, and when each is due
    hands: int = 0

    @property
    def squares(self) -> tuple[Square, ...]:
        return squares_for(self.rules)

    @property
    def left(self) -> int:
        return len(self.squares) - len(self.cleared)

    @property
    def complete(self) -> bool:
        return not self.left

    @property
    def under_way(self) -> bool:
        return self.hands > 0 and not self.complete

    @property
    def first_time(self) -> int:
        """How many squares were right at the first asking."""
        return len(self.cleared - self.missed)

    def answered(self, cell: Cell, right: bool) -> "Final":
        """An answer after the last square begins another attempt."""
        if self.complete:
            return Final(self.rules).answered(cell, right)
        square = _square_of(self.rules).get(cell)
        if square is None or square in self.cleared:
            return self
        hands, owed = self.hands + 1, tuple(miss for miss in self.owed if miss[0] != square)
        if right:
            return self._replace(cleared=self.cleared | {square}, owed=owed, hands=hands)
        owed += ((square, hands + MISS_RESTS),)
        return self._replace(missed=self.missed | {square}, owed=owed, hands=hands)

    def next_question(self, random: Random, real_table: bool = False) -> Question:
        """Always a hand that calls for the move printed in its square."""
        if self.complete:
            return Final(self.rules).next_question(random, real_table)
        met = self.cleared | self.missed
        fresh = [square for square in self.squares if square not in met]
        if not self.hands:
            fresh.remove((INSURANCE,))  # it opens with a hand to play, not with the side bet
        miss_is_due = self.owed and (not fresh or self.owed[0][1] <= self.hands)
        square = self.owed[0][0] if miss_is_due else random.choice(fresh)
        cell = random.choice([cell for cell in square if cell in askable()])
        play = strategy_for(self.rules).chart[cell]
        long = real_table and play.move is play.fallback and random.random() < LONG_SHARE
        case = Case(cell, HandSize.MORE_CARDS if long else HandSize.TWO_CARDS)
        return ask(case, random, self.rules, real_table)


@lru_cache(maxsize=8)
def _square_of(rules: Rules) -> Mapping[Cell, Square]:
    return {cell: square for square in squares_for(rules) for cell in square}
