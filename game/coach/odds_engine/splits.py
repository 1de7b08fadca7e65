"""What a split is worth, resplits included.

The order of unseen cards does not change an average, so picture every hand getting its second card before
any is played. Then only one hand needs valuing, for each number of further pair cards out of the shoe.
"""

from collections.abc import Callable
from functools import cache
from math import prod

import numpy as np

from game.coach.odds_engine.draws import Floats, player_draws
from game.coach.odds_engine.hand_values import HandValues
from game.rules.cards import ACE, TEN, VALUES
from game.rules.house_rules import Rules
from game.rules.moves import Action, plays_allowed, rule_against

# In a shoe larger than this, each further pair card gone changes a hand's worth as much as the first did.
_SMALL_SHOE = 26

Policy = Callable[[HandValues], Floats]  # a split hand's worth, by its second card


class SplitValues:
    """As in `HandValues`, the peek is not yet divided out. `hands` counts those on the table before it."""

    def __init__(self, card: int, up: int, unseen: tuple[int, ...], rules: Rules, hands: int = 1) -> None:
        self._card, self._up, self._unseen, self._rules = card, up, unseen, rules
        again = range(hands + 1, rules.max_hands)
        self._resplits = sum(not rule_against(rules, Action.SPLIT, (card, card), count) for count in again)
        self._hands: dict[int, HandValues] = {}

    def at_best(self, resplit: bool = True) -> float:
        """The better of never and always resplitting, with each hand played at its best."""
        policy = cache(self._best_play)
        return max(self._worth(policy, resplits) for resplits in {0, self._resplits * resplit})

    def played(self, policy: Policy) -> float:
        """The split's worth under this policy, always resplitting."""
        return self._worth(cache(policy), self._resplits)

    def _best_play(self, hand: HandValues) -> Floats:
        rows, best = player_draws().children[0], np.empty(len(VALUES))
        for second, row in zip(VALUES, rows, strict=True):
            plays = plays_allowed(self._rules, (self._card, second), hands=2) - {Action.SPLIT}
            best[second - 1] = max(hand.worth(play)[row] for play in plays)
        return best

    def _worth(self, policy: Policy, resplits: int) -> float:
        card = self._card

        def one_hand(pairs: int) -> Floats:
            if pairs > 1 and sum(self._unseen) > _SMALL_SHOE:
                return one_hand(0) + pairs * (one_hand(1) - one_hand(0))
            return policy(self._hand(pairs))

        @cache
        def worth(pairs: int, others: int) -> Floats:
            """One hand's worth by its second card, times the chance of what has been dealt elsewhere.

            That is `pairs` particular cards that match the pair, and `others` that do not.
            """
            if others:
                return worth(pairs, others - 1) - worth(pairs + 1, others - 1)
            if not (chance := self._chance_of_matches(pairs)):
                return np.zeros(len(VALUES))
            left = np.array(self._without(pairs))
            weighed: Floats = chance * left / left.sum() * one_hand(pairs)
            return weighed

        def resplitting(waiting: int, pairs: int, others: int) -> float:
            """`waiting` hands still need a second card; `others` have had one that did not match."""
            if waiting and pairs < resplits:
                return resplitting(waiting + 1, pairs + 1, others) + resplitting(
                    waiting - 1, pairs, others + 1
                )
            unmatched = worth(pairs, others - 1).sum() - worth(pairs, others - 1)[card - 1] if others else 0
            return float(others * unmatched + (waiting * worth(pairs, others).sum() if waiting else 0))

        return resplitting(2, 0, 0)

    def _hand(self, pairs: int) -> HandValues:
        if pairs not in self._hands:
            space = TEN if self._card == ACE else 21
            self._hands[pairs] = HandValues((self._card,), self._up, self._without(pairs), self._rules, space)
        return self._hands[pairs]

    def _chance_of_matches(self, count: int) -> float:
        matching, size = self._unseen[self._card - 1], sum(self._unseen)
        return prod((matching - out) / (size - out) for out in range(count)) if matching >= count else 0

    def _without(self, count: int) -> tuple[int, ...]:
        return tuple(left - count * (value == self._card) for value, left in enumerate(self._unseen, ACE))
