"""What betting by the count is worth at a table. docs/internals/odds.md has the method."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.coach.count import TAGS, units_at
from game.coach.odds_engine.draws import Floats
from game.coach.odds_engine.endings import Endings
from game.coach.strategy import edge_in_play, house_edge, outcomes_for
from game.rules.cards import DECK
from game.rules.house_rules import CUT_RANGES, Rules

ROUNDS = 100
WARNING = "A casino may ask a counter to leave."
_SAMPLED = np.arange(-24, 25, 6)  # true counts, at which a round's average is worked out
_FURTHEST = 10  # true count; any beyond is taken with it
_CARDS_A_ROUND = {4: 0.27, 5: 0.32, 6: 0.24, 7: 0.11, 8: 0.04, 9: 0.02}  # near enough, for one player


class Ramp(NamedTuple):
    gain: float  # units, in `ROUNDS` rounds
    swing: float  # one standard deviation of that
    advantages: Mapping[int, float]  # a round's average result in bets, by the true count before it

    @property
    def in_words(self) -> str:
        worth = f"{'gains' if self.gain > 0 else 'still loses'} about {abs(self.gain):.1f} units"
        worth = worth if round(self.gain, 1) else "about breaks even"
        return (
            f"Betting 1 to 8 units by the count {worth} in {ROUNDS} rounds here, with swings of "
            f"{self.swing:.0f} units either way."
        )

    def advantage_at(self, true_count: int) -> float:
        return self.advantages[min(self.advantages, key=lambda known: abs(known - true_count))]


@lru_cache(maxsize=16)
def ramp_at(rules: Rules) -> Ramp:
    """It takes a moment, so ask off the frame."""
    averages = [Endings(rules, _shoe_at(int(count))).average() for count in _SAMPLED]
    curve, starts = np.polynomial.Polynomial.fit(_SAMPLED, averages, 4), _rounds_begun(rules)
    # The cut card deals extra rounds at low counts, which lowers the average true count by what it costs.
    lowered = (edge_in_play(rules) - house_edge(rules)) / curve.deriv()(0) / (1 - starts[0])
    shares: dict[int, float] = defaultdict(float)
    results: dict[int, float] = defaultdict(float)
    for dealt, (running, chances) in enumerate(_counts_by_depth(rules, len(starts))):
        exact = running * len(DECK) / (rules.shoe_size - dealt)
        worth = curve(np.clip(exact, _SAMPLED[0], _SAMPLED[-1]))
        worth -= (worth * chances).sum() + house_edge(rules)  # at any depth, the chart's average is the same
        sliding = chances * (lowered * (rules.shoe_size - dealt) / len(DECK) if dealt else 0)
        chances += np.append(sliding[1:], 0) - np.append(0, sliding[1:])
        for count, chance, result in zip(
            np.floor(exact).clip(-_FURTHEST, _FURTHEST), chances * starts[dealt], worth, strict=True
        ):
            shares[int(count)] += chance
            results[int(count)] += chance * result
    gain = sum(units_at(count) * result for count, result in results.items())
    squares = sum(units_at(count) ** 2 * share for count, share in shares.items())
    swing = outcomes_for(rules).deviation * math.sqrt(ROUNDS * squares)
    advantages = {count: float(results[count] / share) for count, share in shares.items() if share}
    return Ramp(float(ROUNDS * gain), swing, advantages)


def _shoe_at(true_count: int) -> tuple[int, ...]:
    """The average make-up of ten decks at this count."""
    return tuple((40 - tag * true_count) * ranks for tag, ranks in zip(TAGS, (1,) * 9 + (4,), strict=True))


def _rounds_begun(rules: Rules) -> Floats:
    """The share of all rounds that begin with so many cards dealt."""
    cuts = CUT_RANGES[rules.decks]
    reached = [1.0]
    for dealt in range(1, cuts[-1] + 1):
        reached.append(
            sum(chance * reached[dealt - cards] for cards, chance in _CARDS_A_ROUND.items() if cards <= dealt)
        )
    begun = np.array([chance * sum(dealt <= cut for cut in cuts) for dealt, chance in enumerate(reached)])
    return np.asarray(begun / begun.sum())


def _counts_by_depth(rules: Rules, depths: int) -> Iterator[tuple[Floats, Floats]]:
    """For each number of cards dealt, the running counts and their chances."""
    of_a_tag = 20 * rules.decks
    low, high = np.indices((of_a_tag + 1, of_a_tag + 1))  # how many of each have been seen
    chances = ((low == 0) & (high == 0)).astype(float)
    for dealt in range(depths):
        by_count = np.bincount((low - high + of_a_tag).ravel(), chances.ravel())
        likely = np.flatnonzero(by_count > 1e-9)
        yield (likely - of_a_tag).astype(float), by_count[likely].astype(float)
        each = chances / (rules.shoe_size - dealt)
        lows, highs = each * (of_a_tag - low), each * (of_a_tag - high)
        chances = np.maximum(chances - lows - highs, 0)
        chances[1:] += lows[:-1]
        chances[:, 1:] += highs[:, :-1]
