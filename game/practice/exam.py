"""Fifty hands across the chart, and what they say about the house edge this player would face."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from game.coach.chart import Kind
from game.coach.grading import HOUSE_EDGE
from game.practice.mistake_costs import Case, MistakeCosts, case_of, mistake_costs
from game.practice.questions import Answer, Question, ask, doubt

HANDS = 50
# Pairs and soft hands are rare at the table, but they are half the chart and most of what is hard in it.
_SEATS = {Kind.HARD: 24, Kind.SOFT: 13, Kind.PAIR: 12, Kind.INSURANCE: 1}


class Edge(NamedTuple):
    """Per chip bet. Fifty hands are a small sample, so the estimate comes with a range."""

    estimate: float
    low: float
    high: float


def paper(random: Random) -> tuple[Question, ...]:
    """Step evenly through the chart from a random start, so that each case has its known chance."""
    cases, reached = [], random.random()
    for case, chance in chances().items():
        reached += chance
        if reached >= 1:
            reached -= 1
            cases.append(case)
    random.shuffle(cases)
    return tuple(ask(case, random) for case in cases)


def house_edge(answers: Sequence[Answer]) -> Edge:
    """Each miss stands for the cases like it that were not asked: its cost over its chance of being set."""
    losses = [_loss(answer) for answer in answers if not answer.right]
    mistakes = sum(losses)
    spread = sqrt(sum(loss**2 for loss in losses))
    # Even a perfect exam can hide errors, so allow for three misses (the statistical rule of three).
    high = mistakes + max(2 * spread, 3 * _typical_loss())
    # Mistakes that were seen cost something, so the low end shrinks by a factor and never reaches nothing.
    low = mistakes * exp(-2 * spread / mistakes) if mistakes else 0
    return Edge(HOUSE_EDGE + mistakes, HOUSE_EDGE + low, HOUSE_EDGE + high)


def _loss(answer: Answer) -> float:
    case = case_of(answer.question.spot)
    stake = mistake_costs()[case]
    return stake.frequency * stake.costs[answer.action] / chances()[case]


@cache
def _typical_loss() -> float:
    """What a miss adds to the estimate, averaged over the misses a paper is likely to draw."""
    likely = {case: doubt(mistake_costs()[case]) for case in chances()}
    lost = sum(
        mistake_costs()[case].frequency * mistake_costs()[case].margin * odds for case, odds in likely.items()
    )
    return lost / sum(chances()[case] * odds for case, odds in likely.items())


@cache
def chances() -> Mapping[Case, float]:
    """Each case's chance of being on a paper. They add up to fifty."""
    found: dict[Case, float] = {}
    for kind, seats in _SEATS.items():
        weights = {case: _weight(stake) for case, stake in mistake_costs().items() if case.cell.kind is kind}
        total = sum(weights.values())
        found |= {case: seats * weight / total for case, weight in weights.items() if weight}
    return found


def _weight(stake: MistakeCosts) -> float:
    """Common, costly and tempting cases are set most, but the obvious ones have a chance too."""
    return float(stake.frequency**0.6 * (stake.margin + 0.05) * doubt(stake))
