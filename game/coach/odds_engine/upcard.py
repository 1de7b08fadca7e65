"""The hands that a full shoe deals against one upcard, for the sums over a whole round to build on."""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import combinations_with_replacement

import numpy as np

from game.coach.chart import ROWS, Kind
from game.coach.odds_engine.decision_odds import fresh_shoe_without
from game.coach.odds_engine.draws import Cards, Flags
from game.coach.odds_engine.hand_values import HandValues
from game.coach.spot import Spot, lone_hand
from game.rules.cards import ACE, TEN, VALUES
from game.rules.house_rules import Rules
from game.rules.moves import Action, plays_allowed

Player = Callable[[Spot], Action]

OPENINGS = tuple(combinations_with_replacement(VALUES, 2))
BLACKJACK = (ACE, TEN)
HIT_OR_STAND = frozenset({Action.HIT, Action.STAND})


class AgainstUpcard:
    def __init__(self, rules: Rules, up: int) -> None:
        self._rules, self._up = rules, up
        self._unseen = fresh_shoe_without((up,), rules)
        self._all = HandValues((), up, self._unseen, rules)
        self._up_chance = rules.full_counts[up - 1] / rules.shoe_size
        self._openings = {cards: lone_hand(cards, up, rules) for cards in OPENINGS if cards != BLACKJACK}

    def _dealt(self, cards: Cards) -> float:
        """The chance that a round opens with these two cards and this upcard."""
        first, second = (self._unseen[card - 1] for card in cards)
        ways, size = first * (second - 1 if cards[0] == cards[1] else 2 * second), sum(self._unseen)
        return self._up_chance * ways / (size * (size - 1))

    def _move_after_split(self, card: int, second: int, player: Player) -> Action:
        """A pair is played by its total."""
        legal = plays_allowed(self._rules, (card, second), hands=2) - {Action.SPLIT}
        spot = Spot((card, second), self._up, legal, 2, self._rules)
        return player(spot) if Action.HIT in legal else Action.STAND

    @cached_property
    def _longer_hands(self) -> list[Spot]:
        """One hand for each total, that can only hit or stand."""
        return [Spot(cards, self._up, HIT_OR_STAND, 1, self._rules) for cards in _one_hand_a_total()]

    def _stands(self, hands: HandValues, player: Player) -> Flags:
        """[draw] whether the player stands, once it is too late to double or surrender."""
        stands = np.zeros((2, 22), dtype=bool)
        for spot in self._longer_hands:
            stands[int(spot.total.soft), spot.total.points] = player(spot) is Action.STAND
        by_draw: Flags = stands[hands.soft.astype(int), hands.totals]
        return by_draw


@cache
def _one_hand_a_total() -> list[Cards]:
    hard = [(total // 2, total - total // 2) for total in ROWS[Kind.HARD]]
    return [*hard, *((ACE, total - 11) for total in ROWS[Kind.SOFT])]
