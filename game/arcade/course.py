"""What a run is played on: its table, its hands, its clock and its end. Each mode is one kind of course."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from game.arcade.deals import Deal
from game.coach.chart import PAIR_TOTALS, Cell, Kind
from game.coach.mistake_costs import Case, HandSize
from game.practice.exam import chances
from game.practice.questions import ask
from game.rules.house_rules import Rules

Pile = dict[Cell, float]  # cells to deal, and how often each should come


class Standing(NamedTuple):
    rounds: int  # dealt so far
    plays: int  # scored decisions, insurance aside
    misses: int


class Course(ABC):
    @property
    @abstractmethod
    def key(self) -> str:
        """Its name in the save."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def about(self) -> str:
        """What the Coach says before the first deal."""

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @abstractmethod
    def deal(self, seed: str, standing: Standing) -> Deal: ...

    @abstractmethod
    def progress(self, standing: Standing) -> float:
        """From 0 to 1. The run ends with the round in which it reaches 1."""

    def rounds_to_skip(self, bests: Mapping[str, float]) -> int:
        """The teaching hands that it opens with, for a player who has shown no need of them."""
        return 0

    def scores(self, standing: Standing) -> bool:
        return True

    def seconds(self, standing: Standing) -> float | None:
        """On the shot clock for each decision of a round dealt at this standing, if there is one."""
        return None

    def hides_totals(self, standing: Standing) -> bool:
        return False


def whole_chart(rules: Rules) -> Pile:
    """Weighted as on the Exam."""
    cases = chances(rules).items()
    return {
        case.cell: chance for case, chance in cases if case.size is HandSize.TWO_CARDS and can_open(case.cell)
    }


def shuffled(pile: Pile, random: Random) -> list[Cell]:
    """Each cell once, with the heavier tending to come first."""
    return sorted(pile, key=lambda cell: random.expovariate(pile[cell]))


def can_open(cell: Cell) -> bool:
    """Whether two cards can make it. The others are pairs, or the side bet."""
    return cell.kind is not Kind.INSURANCE and cell[:2] not in PAIR_TOTALS


def deal_of(cell: Cell, rules: Rules, random: Random, lesson: str = "") -> Deal:
    view = ask(Case(cell, HandSize.TWO_CARDS), random, rules).view
    first, second = view.hand.cards
    return Deal((first, view.dealer[0], second), lesson)
