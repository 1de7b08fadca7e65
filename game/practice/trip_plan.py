"""A trip as the planner holds it: what can be set, the steps of each, and what is refused."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.coach.trips import MOST_CHIPS, MOST_ROUNDS, Fan, fan_of, rounds_in, why_not_trip
from game.practice.own_mistakes import Costs, cost_a_round
from game.rules.house_rules import Rules


class Dial(NamedTuple):
    name: str
    steps: Sequence[float]  # that Less and More go through
    least: float
    most: float
    whole: bool = False

    def read(self, text: str) -> float | None:
        """None unless it is a number in range. Commas may only part thousands, so that 2,5 is not 25."""
        if not re.fullmatch(r"(\d{1,3}(,\d{3})+|\d+)(\.\d+)?|\.\d+", text):
            return None
        number = float(text.replace(",", ""))
        return number if self.least <= number <= self.most and not (self.whole and number % 1) else None

    def why_not(self, text: str) -> str | None:
        wanted = f"Type a {'whole ' if self.whole else ''}number from {self.least:,g} to {self.most:,}"
        return wanted if self.read(text) is None else None

    def stepped(self, value: float, way: int) -> float | None:
        """None at the end of its steps."""
        return next((step for step in self.steps[::way] if way * step > way * value), None)


_CHIPS = [figure * 10**power for power in range(1, 5) for figure in (1, 1.5, 2, 2.5, 3, 4, 5, 7.5)]
BANK = Dial("Bank", _CHIPS[6:], 1, MOST_CHIPS)
BET = Dial("Bet", (5, *_CHIPS[:17]), 1, MOST_CHIPS)
HOURS = Dial("Hours", (0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40), 0.25, 200)
PLAYERS = Dial("Players at the table", range(1, 8), 1, 7, whole=True)


class TripPlan(NamedTuple):
    rules: Rules
    bet: float = 15
    bank: float = 400
    hours: float = 3
    players: float = 4

    @property
    def rounds(self) -> int:
        return rounds_in(self.hours, round(self.players))

    @property
    def why_not(self) -> str | None:
        if self.rounds > MOST_ROUNDS:
            return f"That is {self.rounds:,} rounds. The planner stops at {MOST_ROUNDS:,}"
        return why_not_trip(self.bank, self.bet, self.rounds)


def outlook(plan: TripPlan, answers: Costs) -> Fan:
    """With no answers, for perfect play. Ask off the frame."""
    return fan_of(plan.bank, plan.bet, plan.rounds, plan.rules, cost_a_round(answers, plan.rules))
