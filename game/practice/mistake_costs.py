"""How often each part of the chart comes up at the table, and what a wrong move there costs."""

import json
from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from game.asset_files import read_asset
from game.coach.chart import Cell, cell_of, play_for
from game.coach.spot import Spot
from game.rules.moves import Action

DATA_FILE = "strategy/mistake_costs.json"  # written by tools/generate/mistake_costs.py


class HandSize(Enum):
    """A third card rules out doubling, so one cell can hold two different decisions."""

    TWO_CARDS = "2"
    MORE_CARDS = "3+"


class Case(NamedTuple):
    cell: Cell
    size: HandSize

    @property
    def move(self) -> Action:
        move, fallback = play_for(self.cell).value
        return move if self.size is HandSize.TWO_CARDS else fallback


class MistakeCosts(NamedTuple):
    frequency: float  # decisions a round, for someone who follows the chart
    costs: Mapping[Action, float]  # each wrong move's average cost, per chip of the bet

    @property
    def margin(self) -> float:
        """The cost of the most tempting mistake."""
        return min(self.costs.values())


def case_of(spot: Spot) -> Case:
    return Case(cell_of(spot), HandSize.TWO_CARDS if len(spot.cards) == 2 else HandSize.MORE_CARDS)


@cache
def _data() -> Any:
    return json.loads(read_asset(DATA_FILE))


@cache
def mistake_costs() -> Mapping[Case, MistakeCosts]:
    """Every case that comes up when the chart is followed, in the chart's order."""
    return {
        Case(Cell.from_key(row["cell"]), HandSize(row["cards"])): MistakeCosts(
            row["frequency"], {Action(move): cost for move, cost in row["costs"].items()}
        )
        for row in _data()["cases"]
    }


def lesson_saving(key: str) -> float:
    return float(_data()["lesson_savings"][key])


def is_close_call(spot: Spot) -> bool:
    """Whether the exact numbers favour a move off the chart. Known for hands of two and three cards."""
    return not spot.insurance and {"cards": sorted(spot.cards), "up": spot.up} in _data()["close_calls"]
