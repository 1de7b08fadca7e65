"""Every set of cards that the dealer or the player can draw. None of it depends on the shoe."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.cards import VALUES, total_of
from game.rules.house_rules import DEALER_STANDS_ON, Rules

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Cards = tuple[int, ...]

DEALER_TOTALS = range(DEALER_STANDS_ON, 22)
# Aces and twos make most of the variety among draws, so they are multiplied out apart from the rest.
SMALL, LARGE = slice(0, 2), slice(2, 10)


class DealerDraws(NamedTuple):
    """The sets of cards, hole card included, that end on 17 to 21 without a blackjack.

    They are sorted into groups of one total and one number of cards.
    """

    counts: Ints  # [value, set]
    orders: Floats  # [set] how many orders of these cards the dealer would draw to the end
    starts: Ints  # [group] its first set
    sizes: Ints  # [group] how many cards
    totals: Ints  # [group]


class Part(NamedTuple):
    """The player's draws, looking at some card values only."""

    values: slice
    counts: Ints  # [distinct part, value], in order of first use
    of_draw: Ints  # [draw] its row in `counts`


class PlayerDraws(NamedTuple):
    """The sets of cards that add up to 21 or less, fewest points first. Draw 0 is no card at all."""

    row_of: dict[Cards, int]  # by the draw's values, lowest first
    counts: Ints  # [draw, value]
    points: Ints  # [draw] with aces as 1
    children: Ints  # [draw, value] the draw with that card added; past the end if it tops 21
    starts: Ints  # [points] the first draw with that many
    small: Part
    large: Part


def counts_of(cards: Cards) -> tuple[int, ...]:
    return tuple([cards.count(value) for value in VALUES])


def _with(cards: Cards, value: int) -> Cards:
    return tuple(sorted((*cards, value)))


def _dealer_endings(up: int, rules: Rules) -> Counter[Cards]:
    endings: Counter[Cards] = Counter()
    drawing: Counter[Cards] = Counter({(): 1})
    while drawing:
        drawn, drawing = drawing, Counter()
        for cards, orders in drawn.items():
            for value in VALUES:
                total = total_of((up, *cards, value))
                if rules.dealer_draws_to(total):
                    drawing[_with(cards, value)] += orders
                elif total.points < 21 or (total.points == 21 and cards):
                    endings[_with(cards, value)] += orders
    return endings


@cache
def dealer_draws(up: int, hits_soft_17: bool) -> DealerDraws:
    endings = _dealer_endings(up, Rules(hits_soft_17=hits_soft_17))
    group = {cards: (total_of((up, *cards)).points, len(cards)) for cards in endings}
    sets = sorted(endings, key=group.__getitem__)
    groups, starts = np.unique([group[cards] for cards in sets], axis=0, return_index=True)
    return DealerDraws(
        counts=np.array([counts_of(cards) for cards in sets]).T.copy(),
        orders=np.array([endings[cards] for cards in sets], dtype=float),
        starts=starts,
        sizes=groups[:, 1],
        totals=groups[:, 0],
    )


def _part(counts: list[tuple[int, ...]], values: slice) -> Part:
    rows: dict[tuple[int, ...], int] = {}
    of_draw = [rows.setdefault(draw[values], len(rows)) for draw in counts]
    return Part(values, np.array(list(rows)), np.array(of_draw))


@cache
def player_draws() -> PlayerDraws:
    draws: list[Cards] = [()]
    for value in VALUES:
        draws = [cards + (value,) * more for cards in draws for more in range((21 - sum(cards)) // value + 1)]
    draws.sort(key=sum)
    place = {cards: index for index, cards in enumerate(draws)}
    counts = [counts_of(cards) for cards in draws]
    points = np.array([sum(cards) for cards in draws])
    children = [[place.get(_with(cards, value), len(draws)) for value in VALUES] for cards in draws]
    return PlayerDraws(
        row_of=place,
        counts=np.array(counts),
        points=points,
        children=np.array(children),
        starts=np.searchsorted(points, np.arange(23)),
        small=_part(counts, SMALL),
        large=_part(counts, LARGE),
    )
