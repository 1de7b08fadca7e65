"""What a split is worth, resplits included.

The order of unseen cards does not change an average, so picture every hand getting its second card before
any is played. Then only one hand needs valuing, for each number of further pair cards out of the shoe.
"""

from functools import cache

import numpy as np

from game.coach.odds_engine.draws import Floats, player_draws
from game.coach.odds_engine.hand_values import HandValues
from game.rules.cards import ACE, TEN


def split_value(card: int, up: int, unseen: tuple[int, ...], resplits: int) -> float:
    """The better of never and always resplitting. As in `HandValues`, the peek is not yet divided out."""

    @cache
    def worth(pairs: int, others: int) -> Floats:
        """One hand's worth by its second card, times the chance of what has been dealt elsewhere.

        That is `pairs` particular cards that match the pair, and `others` that do not.
        """
        if others:
            return worth(pairs, others - 1) - worth(pairs + 1, others - 1)
        chance = _chance_of_matches(card, unseen, pairs)
        return chance * _one_hand(card, up, _without(card, unseen, pairs)) if chance else np.zeros(10)

    def resplitting(waiting: int, pairs: int, others: int) -> float:
        """`waiting` hands still need a second card; `others` have had one that did not match."""
        if waiting and pairs < resplits:
            return resplitting(waiting + 1, pairs + 1, others) + resplitting(waiting - 1, pairs, others + 1)
        unmatched = others * np.delete(worth(pairs, others - 1), card - 1).sum() if others else 0
        return float(unmatched + (waiting * worth(pairs, others).sum() if waiting else 0))

    never = 2 * float(worth(0, 0).sum())
    return never if card == ACE else max(never, resplitting(2, 0, 0))


def _one_hand(card: int, up: int, unseen: tuple[int, ...]) -> Floats:
    """[second card] its chance, times the worth of the hand played at its best."""
    if card == ACE:
        hand_values = HandValues((card,), up, unseen, space=TEN)
        best = hand_values.stand
    else:
        hand_values = HandValues((card,), up, unseen)
        free_choice = np.maximum.reduce([hand_values.stand, hand_values.hit, hand_values.double])
        best = np.where(hand_values.totals == 21, hand_values.stand, free_choice)
    worth: Floats = hand_values.next_card[0] * best[player_draws().children[0]]
    return worth


def _chance_of_matches(card: int, unseen: tuple[int, ...], count: int) -> float:
    if unseen[card - 1] < count:
        return 0
    return float(np.prod([(unseen[card - 1] - out) / (sum(unseen) - out) for out in range(count)]))


def _without(card: int, unseen: tuple[int, ...], count: int) -> tuple[int, ...]:
    return (*unseen[: card - 1], unseen[card - 1] - count, *unseen[card:])
