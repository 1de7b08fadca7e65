"""The exact worth of a hand, and of every hand that it can become.

The peek changes the player's draws as well as the dealer's. So every value here is the payoff times
"the dealer has no blackjack", carried with plain draw chances, and `after_peek` divides once at the end.
With no hole card there is no peek, and the dealer's blackjack is one more way to lose.

There is no matrix product on purpose: at every decision it would wake BLAS threads, which then spin.
"""

from functools import cached_property

import numpy as np

from game.coach.odds_engine.draws import (
    DEALER_TOTALS,
    Cards,
    DealerDraws,
    Flags,
    Floats,
    Ints,
    Part,
    dealer_draws,
    player_draws,
)
from game.rules.cards import ACE, TEN, VALUES
from game.rules.house_rules import CHERRY, DEALER_STANDS_ON, Rules
from game.rules.moves import Action

_VALUES = np.array(VALUES)
_COMPLETES_BLACKJACK = {ACE: TEN, TEN: ACE}
_DRAWS_AT_ONCE = 48  # keeps the working arrays in the processor's cache


class HandValues:
    """Arrays run over the player's further draws, as `player_draws` lists them. Row 0 is the hand itself."""

    def __init__(
        self, cards: Cards, up: int, unseen: tuple[int, ...], rules: Rules = CHERRY, space: int = 21
    ) -> None:
        """`space` leaves out draws of more points than that, for a hand that will not hit."""
        draws = player_draws()
        self._space = min(space, 21 - sum(cards))
        self._rows = rows = int(draws.starts[self._space + 1])
        self._up = up
        self._rules = rules
        self._unseen = np.array(unseen)
        self._children = draws.children[:rows]
        self._left = self._unseen - draws.counts[:rows]
        self._cards_left = self._left.sum(axis=1)
        aces = cards.count(ACE) + draws.counts[:rows, 0]
        points = sum(cards) + draws.points[:rows]
        self.totals = _best_totals(points, aces)
        self.soft = self.totals > points
        self._refuse_a_shoe_that_can_run_out()
        self._left = np.maximum(self._left, 0)
        self.next_card: Floats = self._left / np.maximum(self._cards_left, 1)[:, None]
        self.no_blackjack, self._no_blackjack_after = self._peek()

    def after_peek(self, value: float, row: int = 0) -> float:
        if not self.no_blackjack[row]:
            raise ValueError("With these unseen cards the dealer must have blackjack")
        return float(value / self.no_blackjack[row])

    def worth(self, play: Action) -> Floats:
        """The average result of any play but a split."""
        if play is Action.SURRENDER:
            return self.no_blackjack / -2
        return self.hit if play is Action.HIT else self.double if play is Action.DOUBLE else self.stand

    @cached_property
    def dealer_ends(self) -> Floats:
        """[draw, total] the chance that the dealer ends on 17 to 21."""
        dealer = dealer_draws(self._up, self._rules.hits_soft_17)
        all_orders = _falling(self._cards_left, int(dealer.sizes.max()))[:, dealer.sizes]
        chances = _orders_by_group(dealer, self._unseen, self._rows) / np.maximum(all_orders, 1)
        return np.add.reduceat(chances, np.searchsorted(dealer.totals, DEALER_TOTALS), axis=1)

    @cached_property
    def blackjack_to_come(self) -> Floats:
        """The chance of a dealer blackjack that no peek has ruled out."""
        value = None if self._rules.hole_card else _COMPLETES_BLACKJACK.get(self._up)
        return self.next_card[:, value - 1] if value else np.zeros(self._rows)

    @cached_property
    def dealer_busts(self) -> Floats:
        chance: Floats = np.maximum(
            self.no_blackjack - self.blackjack_to_come - self.dealer_ends.sum(axis=1), 0
        )
        return chance

    @cached_property
    def hit_busts(self) -> Floats:
        busting = self._children >= self._rows
        chance: Floats = (self.next_card * self._no_blackjack_after * busting).sum(axis=1)
        return chance

    @cached_property
    def stand(self) -> Floats:
        results = np.sign(self.totals[:, None] - np.array(DEALER_TOTALS))
        value: Floats = self.dealer_busts - self.blackjack_to_come + (self.dealer_ends * results).sum(axis=1)
        return value

    @cached_property
    def double(self) -> Floats:
        return 2 * self._one_card(np.append(self.stand, 0), slice(None))

    @cached_property
    def hit(self) -> Floats:
        """The worth of one card, and then the better of hitting and standing."""
        return self.hit_then(None)

    def hit_then(self, stands: Flags | None) -> Floats:
        """The worth of one card, and then standing on the draws in `stands`. High hands are done first."""
        starts = player_draws().starts
        hit, later = np.empty(self._rows), np.zeros(self._rows + 1)
        stand, made = self.stand, self.totals == 21
        for points in range(self._space, -1, -1):
            level = slice(starts[points], starts[points + 1])
            hit[level] = self._one_card(later, level)
            stays = stand[level] >= hit[level] if stands is None else stands[level]
            later[level] = np.where(stays | made[level], stand[level], hit[level])
        return hit

    def _one_card(self, worth: Floats, level: slice) -> Floats:
        """The average `worth` after one card. Its last entry is a zero that stands in for every bust."""
        after = worth.take(self._children[level], mode="clip")
        value: Floats = (self.next_card[level] * after).sum(axis=1) - self.hit_busts[level]
        return value

    def _peek(self) -> tuple[Floats, Floats]:
        """The chance of no dealer blackjack: [draw] now, and [draw, value] after one more card."""
        value = _COMPLETES_BLACKJACK.get(self._up)
        if value is None or not self._rules.hole_card:
            return np.ones(self._rows), np.ones((self._rows, 1))
        left_after = self._left[:, [value - 1]] - (value == _VALUES)
        return 1 - self.next_card[:, value - 1], 1 - left_after / np.maximum(self._cards_left - 1, 1)[:, None]

    def _refuse_a_shoe_that_can_run_out(self) -> None:
        possible = (self._left >= 0).all(axis=1)
        aces = (self._up == ACE) + self._left[:, 0]
        points = self._up + (self._left * _VALUES).sum(axis=1)
        with_every_card = _best_totals(points, aces)
        still_draws = with_every_card < DEALER_STANDS_ON + (
            self._rules.hits_soft_17 & (with_every_card > points)
        )
        only_the_hole_card = (self._cards_left < 2) & (self.totals < 21)
        if (possible & (still_draws | only_the_hole_card)).any():
            raise ValueError("Too few unseen cards: they could run out before the round ends")


def _best_totals(points: Ints, aces: Ints) -> Ints:
    return points + 10 * ((aces > 0) & (points <= 11))


def _falling(sizes: Ints, most: int) -> Floats:
    """[..., k] the number of ways to draw k cards in order from each of `sizes`."""
    factors = np.maximum(sizes[..., None] + 1.0 - np.arange(most + 1), 0)
    factors[..., 0] = 1
    return factors.cumprod(axis=-1)


def _orders_by_group(dealer: DealerDraws, unseen: Ints, rows: int) -> Floats:
    """[draw, group] how many orders of actual cards give the dealer a set in that group."""
    draws = player_draws()
    ways = _falling(unseen[:, None] - np.arange(22), int(dealer.counts.max()))
    small = _ways_for(draws.small, rows, ways, dealer) * dealer.orders
    large = _ways_for(draws.large, rows, ways, dealer)
    orders = np.empty((rows, len(dealer.starts)))
    for first in range(0, rows, _DRAWS_AT_ONCE):
        some = slice(first, min(first + _DRAWS_AT_ONCE, rows))
        by_set = small[draws.small.of_draw[some]]
        by_set *= large[draws.large.of_draw[some]]
        orders[some] = np.add.reduceat(by_set, dealer.starts, axis=1)
    return orders


def _ways_for(part: Part, rows: int, ways: Floats, dealer: DealerDraws) -> Floats:
    """[distinct part, dealer's set] from `ways`, which is [value, player has taken, dealer takes]."""
    taken = part.counts[: part.of_draw[:rows].max() + 1]
    product = np.ones((len(taken), len(dealer.orders)))
    for of_value, player, needed in zip(ways[part.values], taken.T, dealer.counts[part.values], strict=True):
        product *= of_value[: player.max() + 1].take(needed, axis=1)[player]
    return product
