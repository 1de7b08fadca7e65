"""How a seat's hand may end, and what each ending pays against each of the dealer's.

Cards are taken to be drawn independently, from a shoe of known make-up. Arrays are indexed by upcard
and by card from 0 for an ace.
"""

from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.rules.cards import ACE, TEN, VALUES, Total, total_of
from game.rules.house_rules import Rules
from game.rules.moves import ALL_PLAYS, Action, plays_allowed
from game.rules.payouts import outcome_of, winnings
from game.rules.view import Hand

Array = NDArray[np.float32]
Habit = Callable[[Spot, float], Action]  # the float is a whim, from 0 to 1
WHIMS = 1 / 8, 3 / 8, 5 / 8, 7 / 8  # stand for all that a player may have

# Each total comes after all those that a card could take it to. The first stands for every bust.
TOTALS = (
    *(Total(points, False) for points in range(22, 10, -1)),
    *(Total(points, True) for points in range(21, 11, -1)),
    *(Total(points, False) for points in range(10, 3, -1)),
)
STARTS = tuple(combinations_with_replacement(VALUES, 2))

# A hand ends on one of these points, or on one of them doubled, or in one of the ways after.
_POINTS = range(16, 23)
DOUBLED, BLACKJACK, SURRENDERED, SPLIT = 7, 14, 15, 16  # there is a SPLIT for each pair
_ENDINGS = SPLIT + len(VALUES)
DEALER_BLACKJACK = 6  # after the dealer's 17 to 21, and a bust
_BETS_WON = -4, -3, -2, -1, -0.5, 0, 1, 1.5, 2, 3, 4  # any more, after a split, count as four
_PAID_BLACKJACK = _BETS_WON.index(1.5)


def by_the_chart(spot: Spot, whim: float) -> Action:
    return chart_move(spot)


def total_index(total: Total) -> int:
    return TOTALS.index(total) if total.points <= 21 else 0


def _standing_on(total: Total) -> int:
    return _POINTS.index(min(max(total.points, _POINTS[0]), _POINTS[-1]))


def ending_of(hand: Hand) -> int:
    if hand.blackjack or hand.surrendered:
        return BLACKJACK if hand.blackjack else SURRENDERED
    return _standing_on(hand.total) + DOUBLED * hand.doubled


def _values_of(total: Total) -> tuple[int, ...]:
    return (ACE, total.points - 11) if total.soft else (2, total.points - 2)


START_TOTALS = [total_index(total_of(start)) for start in STARTS]
STANDS = np.eye(len(_POINTS), dtype=np.float32)[[_standing_on(total) for total in TOTALS]]  # total, ending
_NEXT = [[total_index(total_of((*_values_of(total), card))) for card in VALUES] for total in TOTALS]
_SECOND = [[STARTS.index((min(one, other), max(one, other))) for other in VALUES] for one in VALUES]
_SUMS = np.array(
    [[[won == max(-4, min(4, a + b)) for won in _BETS_WON] for b in _BETS_WON] for a in _BETS_WON], np.float32
)


def together(one: Array, other: Array) -> Array:
    """The bets that two hands of a split win between them. Given the dealer's, they are independent."""
    pairs = one[..., :, None] * other[..., None, :]
    return np.asarray(np.tensordot(pairs, _SUMS, 2))


class Endings:
    """The chances for one shoe."""

    def __init__(self, rules: Rules, counts: tuple[int, ...]) -> None:
        self.rules = rules
        self.cards = np.array(counts, np.float32) / sum(counts)
        self.starts = np.array(
            [self.cards[a - 1] * self.cards[b - 1] * (1 if a == b else 2) for a, b in STARTS]
        )
        self.draw = np.einsum("tcn,c->tn", np.eye(len(TOTALS), dtype=np.float32)[_NEXT], self.cards)
        self.bets_won = np.array(_BETS_WON)
        self.bets_won[_PAID_BLACKJACK] = float(rules.blackjack_wins)
        self.dealer = self._dealer()  # upcard, dealer's ending
        self.halves = self._halves()  # upcard, pair, dealer's ending, bets won
        unsplit = np.broadcast_to(_unsplit_payouts(rules), (len(VALUES), *_unsplit_payouts(rules).shape))
        self.payouts = np.concatenate([unsplit, together(self.halves, self.halves)], axis=1)
        if rules.hole_card:  # the peek ends the round before any more is staked
            self.payouts[:, :BLACKJACK, DEALER_BLACKJACK] = self.payouts[0, 0, DEALER_BLACKJACK]
            self.payouts[:, SURRENDERED:, DEALER_BLACKJACK] = self.payouts[0, 0, DEALER_BLACKJACK]

    def _stopping(self, hits: Array) -> Array:
        """By upcard and total, where a hand ends that goes on drawing with these chances."""
        ends = np.zeros((len(VALUES), *STANDS.shape), np.float32)
        for total in range(len(TOTALS)):
            hit = hits[:, total, None]
            ends[:, total] = hit * (self.draw[total] @ ends) + (1 - hit) * STANDS[total]
        return ends

    def _dealer(self) -> Array:
        hits = np.tile(
            np.array([self.rules.dealer_draws_to(total) for total in TOTALS], np.float32), (len(VALUES), 1)
        )
        by_start = np.pad(self._stopping(hits)[0, START_TOTALS, 1:], ((0, 0), (0, 1)))
        by_start[STARTS.index((ACE, TEN))] = np.eye(DEALER_BLACKJACK + 1)[DEALER_BLACKJACK]
        return np.asarray(self.cards @ by_start[_SECOND], np.float32)

    def of(self, habit: Habit, hands: int = 1) -> Array:
        """By upcard and first two cards, the chance of each ending if they are played by this habit."""
        first, hits = _habits(habit, self.rules, hands)
        hit, stand, double, split, surrender = first
        draw, ends = self.draw[START_TOTALS], np.zeros((len(VALUES), len(STARTS), _ENDINGS), np.float32)
        ends[..., :DOUBLED] = (
            hit[..., None] * (draw @ self._stopping(hits)) + stand[..., None] * STANDS[START_TOTALS]
        )
        ends[..., DOUBLED:BLACKJACK] = double[..., None] * (draw @ STANDS)
        ends[..., SURRENDERED] = surrender
        for card in VALUES:
            ends[:, STARTS.index((card, card)), SPLIT + card - 1] = split[:, STARTS.index((card, card))]
        if hands == 1:
            ends[:, STARTS.index((ACE, TEN))] = np.eye(_ENDINGS)[BLACKJACK]
        return ends

    def _halves(self) -> Array:
        """One hand of a split, played by the chart and not split again."""
        ends = np.einsum(
            "upce,c->upe", self.of(by_the_chart, self.rules.max_hands)[:, _SECOND, :BLACKJACK], self.cards
        )
        ends[:, ACE - 1] = np.pad(self.cards @ STANDS[START_TOTALS][_SECOND[ACE - 1]], (0, DOUBLED))
        return np.asarray(np.tensordot(ends, _unsplit_payouts(self.rules)[:BLACKJACK], 1))

    def average(self) -> float:
        """The bets won in a round by the chart."""
        by_upcard = np.einsum(
            "ue,uedk,ud,k->u", self.starts @ self.of(by_the_chart), self.payouts, self.dealer, self.bets_won
        )
        return float(by_upcard @ self.cards)

    def hitting(self, standing: Array) -> Array:
        """By total, what a hit is worth if the best is made of it, given what each ending is worth."""
        best = np.tensordot(STANDS, standing, 1)
        hits = np.zeros_like(best)
        for index, total in enumerate(TOTALS):
            if total.points < 21:
                hits[index] = np.tensordot(self.draw[index, :index], best[:index], 1)
                np.maximum(best[index], hits[index], out=best[index, ...])
        return np.asarray(hits)


@lru_cache(maxsize=8)
def endings_for(rules: Rules, counts: tuple[int, ...]) -> Endings:
    return Endings(rules, counts)


@cache
def _unsplit_payouts(rules: Rules) -> Array:
    """By ending and the dealer's ending, a 1 at the number of bets won."""
    payouts = np.zeros((SPLIT, DEALER_BLACKJACK + 1, len(_BETS_WON)), np.float32)
    dealers = [*((points, False) for points in _POINTS[1:]), (21, True)]
    for ending in range(SPLIT):
        points, bets = _POINTS[ending % DOUBLED], Decimal(1 + ending // DOUBLED)
        for index, dealer in enumerate(dealers):
            if ending == BLACKJACK:
                won = 0 if dealer[1] else 1.5
            else:
                won = (
                    -0.5
                    if ending == SURRENDERED
                    else float(winnings(outcome_of(points, False, *dealer), bets, rules))
                )
            payouts[ending, index, _BETS_WON.index(won)] = 1
    return payouts


@cache
def _habits(habit: Habit, rules: Rules, hands: int) -> tuple[Array, Array]:
    """How often they make each first move, by upcard and start, and how often they hit later, by total."""
    first = np.zeros((len(ALL_PLAYS), len(VALUES), len(STARTS)), np.float32)
    hits = np.zeros((len(VALUES), len(TOTALS)), np.float32)
    later = frozenset({Action.HIT, Action.STAND})
    for up, whim in product(VALUES, WHIMS):
        for index, start in enumerate(STARTS):
            cards = start[::-1]  # so that an ace is no split ace
            move = (
                habit(Spot(cards, up, plays_allowed(rules, cards, hands), hands, rules), whim)
                if total_of(start).points < 21
                else Action.STAND
            )
            first[ALL_PLAYS.index(move), up - 1, index] += 1 / len(WHIMS)
        for index, total in enumerate(TOTALS):
            if total.points < 21:
                move = habit(Spot(_drawn_to(total), up, later, hands, rules), whim)
                hits[up - 1, index] += (move is Action.HIT) / len(WHIMS)
    return first, hits


@cache
def _drawn_to(total: Total) -> tuple[int, ...]:
    hands = (hand for size in (3, 2) for hand in combinations_with_replacement(VALUES, size))
    return next(hand for hand in hands if total_of(hand) == total)
