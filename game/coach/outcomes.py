"""How a table's rounds end when they are played by the chart, with no insurance."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.rules.house_rules import Rules


class Outcomes(NamedTuple):
    """The chance of each result of a round, rounded to the places that it is good for."""

    chances: Mapping[float, float]  # by a round's net result, in opening bets

    @property
    def win(self) -> float:
        return round(sum(chance for net, chance in self.chances.items() if net > 0), 4)

    @property
    def push(self) -> float:
        return round(self.chances[0], 4)

    @property
    def loss(self) -> float:
        return 1 - self.win - self.push

    @property
    def deviation(self) -> float:
        """The standard deviation of a round, in opening bets."""
        mean = _mean(self.chances)
        return round(math.sqrt(sum((net - mean) ** 2 * chance for net, chance in self.chances.items())), 3)


def with_cut_card(fresh: Mapping[float, float], edge: float, rules: Rules) -> Outcomes:
    """The cut card deals extra rounds from shoes that are short of tens and aces.

    In simulations that turns about two blackjacks into lost bets for each push. Enough are turned here to
    make the average loss `edge`.
    """
    chances, blackjack = dict(fresh), float(rules.blackjack_wins)
    pushes = (_mean(fresh) + edge) / (2 * (blackjack + 1) + 1)
    chances[blackjack] -= 2 * pushes
    chances[0] -= pushes
    chances[-1] += 3 * pushes
    return Outcomes({float(net): kept for net in sorted(chances) if (kept := round(chances[net], 9))})


def _mean(chances: Mapping[float, float]) -> float:
    return sum(net * chance for net, chance in chances.items())
