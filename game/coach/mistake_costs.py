"""How often each part of the chart comes up at the table, and what a wrong move there costs."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from game.coach.chart import Cell, cell_of
from game.coach.spot import Spot
from game.rules.moves import Action


class HandSize(Enum):
    """Two cards or more. A third rules out doubling and surrender, so a cell can hold two decisions."""

    TWO_CARDS = "2"
    MORE_CARDS = "3+"


class Case(NamedTuple):
    cell: Cell
    size: HandSize


class MistakeCosts(NamedTuple):
    frequency: float  # decisions a round, for someone who follows the chart
    costs: Mapping[Action, float]  # each wrong move's average cost, per chip of the bet

    @property
    def margin(self) -> float:
        """The cost of the most tempting mistake."""
        return min(self.costs.values())


def case_of(spot: Spot) -> Case:
    return Case(cell_of(spot), HandSize.TWO_CARDS if len(spot.cards) == 2 else HandSize.MORE_CARDS)
