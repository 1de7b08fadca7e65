"""Hands of three to five cards, as the chart would really have drawn them."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import prod
from random import Random
from typing import TypeVar

from game.coach.chart import Cell, Kind
from game.coach.grading import Verdict, grade
from game.coach.spot import lone_hand
from game.coach.strategy import chart_move, strategy_for
from game.rules.cards import SUITS, TEN, VALUES, total_of
from game.rules.house_rules import Rules
from game.rules.moves import Action

MOST_CARDS = 5
_SIZES = {3: 4, 4: 4, MOST_CARDS: 2}  # far more long hands than a shoe gives, as adding up is the point

Values = tuple[int, ...]
T = TypeVar("T")


def long_hand(cell: Cell, random: Random, rules: Rules) -> Values | None:
    """A hand in the order drawn. None if the chart never draws to this cell, or only to close calls."""
    for size in _in_weighted_order(_SIZES, random):
        hands = _by_total(size).get((cell.kind, cell.total), {})
        for hand in _in_weighted_order(hands, random):
            in_one_deck = all((*hand, cell.up).count(value) <= len(SUITS) for value in hand)
            if in_one_deck and (drawn := _as_drawn(hand, cell.up, rules)) and _is_clear(hand, cell.up, rules):
                return drawn
    return None


def _in_weighted_order(weights: Mapping[T, float], random: Random) -> list[T]:
    return sorted(weights, key=lambda choice: random.expovariate(weights[choice]))


@lru_cache(maxsize=8192)
def _as_drawn(hand: Values, up: int, rules: Rules) -> Values | None:
    """An order of these cards in which the chart says hit before each draw."""
    if len(hand) == 2:
        return hand
    for last in reversed(range(len(hand))):
        before = hand[:last] + hand[last + 1 :]
        hits = total_of(before).points < 21 and chart_move(lone_hand(before, up, rules)) is Action.HIT
        if hits and (drawn := _as_drawn(before, up, rules)):
            return (*drawn, hand[last])
    return None


def _is_clear(hand: Values, up: int, rules: Rules) -> bool:
    """Whether the hand is no close call. The strategy knows for three cards; more need their odds."""
    spot = lone_hand(hand, up, rules)
    if len(hand) == 3:
        return not strategy_for(rules).is_close_call(spot)
    return all(grade(spot, move).verdict is not Verdict.CLOSE for move in spot.legal)


@cache
def _by_total(size: int) -> dict[tuple[Kind, int], dict[Values, float]]:
    """Each make-up, weighted towards those with varied cards and with tens, as a shoe's are."""
    rows: dict[tuple[Kind, int], dict[Values, float]] = {}
    for hand in combinations_with_replacement(VALUES, size):
        if sum(hand) < 21:
            points, soft = total_of(hand)
            weight = 2 ** hand.count(TEN) / prod(map(hand.count, set(hand)))
            rows.setdefault((Kind.SOFT if soft else Kind.HARD, points), {})[hand] = weight
    return rows
