"""Fifty hands across the chart, and what they say about the house edge this player would face."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from game.coach.chart import Kind
from game.coach.mistake_costs import Case, MistakeCosts, case_of
from game.coach.strategy import edge_in_play, strategy_for
from game.practice.questions import Answer, Question, ask, doubt
from game.rules.house_rules import Rules

HANDS = 50
# Pairs and soft hands are rare at the table, but they are half the chart and most of what is hard in it.
_SEATS = {Kind.HARD: 24, Kind.SOFT: 13, Kind.PAIR: 12, Kind.INSURANCE: 1}


class Edge(NamedTuple):
    """Per chip bet. Fifty hands are a small sample, so the estimate comes with a range."""

    estimate: float
    low: float
    high: float


def paper(random: Random, rules: Rules) -> tuple[Question, ...]:
    """Step evenly through the chart from a random start, so that each case has its known chance."""
    cases, reached = [], random.random()
    for case, chance in chances(rules).items():
        reached += chance
        if reached >= 1:
            reached -= 1
            cases.append(case)
    random.shuffle(cases)
    return tuple(ask(case, random, rules) for case in cases)


def edge_faced(answers: Sequence[Answer], rules: Rules) -> Edge:
    """Each miss stands for the cases like it that were not asked: its cost over its chance of being set."""
    losses = [_loss(answer) for answer in answers if not answer.right]
    mistakes = sum(losses)
    spread = sqrt(sum(loss**2 for loss in losses))
    # Even a perfect exam can hide errors, so allow for three misses (the statistical rule of three).
    high = mistakes + max(2 * spread, 3 * _typical_loss(rules))
    # Mistakes that were seen cost something, so the low end shrinks by a factor and never reaches nothing.
    low = mistakes * exp(-2 * spread / mistakes) if mistakes else 0
    edge = edge_in_play(rules)
    return Edge(edge + mistakes, edge + low, edge + high)


def _loss(answer: Answer) -> float:
    spot = answer.question.spot
    stake = strategy_for(spot.rules).costs[case_of(spot)]
    return stake.frequency * stake.costs[answer.action] / chances(spot.rules)[case_of(spot)]


@cache
def _typical_loss(rules: Rules) -> float:
    """What a miss adds to the estimate, averaged over the misses a paper is likely to draw."""
    costs = strategy_for(rules).costs
    likely = {case: doubt(costs[case]) for case in chances(rules)}
    lost = sum(costs[case].frequency * costs[case].margin * odds for case, odds in likely.items())
    return lost / sum(chances(rules)[case] * odds for case, odds in likely.items())


@cache
def chances(rules: Rules) -> Mapping[Case, float]:
    """Each case's chance of being on a paper. They add up to fifty."""
    found: dict[Case, float] = {}
    for kind, seats in _SEATS.items():
        weights = {
            case: _weight(stake)
            for case, stake in strategy_for(rules).costs.items()
            if case.cell.kind is kind
        }
        total = sum(weights.values())
        found |= {case: seats * weight / total for case, weight in weights.items() if weight}
    return found


def _weight(stake: MistakeCosts) -> float:
    """Common, costly and tempting cases are set most, but the obvious ones have a chance too."""
    return float(stake.frequency**0.6 * (stake.margin + 0.05) * doubt(stake))
