"""A decision, reduced to what matters for strategy."""

from typing import NamedTuple

from game.formatting import quoted
from game.rules.cards import Total, total_of
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action, IllegalMove, legal_actions, plays_allowed
from game.rules.view import View


class Spot(NamedTuple):
    cards: tuple[int, ...]  # values, with an ace as 1
    up: int
    legal: frozenset[Action]
    hands: int = 1  # of its seat, this one included; limits resplits
    rules: Rules = CHERRY

    @property
    def total(self) -> Total:
        return total_of(self.cards)

    @property
    def insurance(self) -> bool:
        return Action.INSURE in self.legal

    @property
    def even_money(self) -> bool:
        """Insuring a blackjack that pays 3:2 wins one bet, whatever the dealer has."""
        return self.insurance and self.total.points == 21 and self.rules.blackjack_pays == "3:2"

    def without(self, *moves: Action) -> "Spot":
        """The same hand, if these moves were not allowed."""
        return self._replace(legal=self.legal.difference(moves))


def spot_of(view: View) -> Spot:
    if not isinstance(view, View):
        raise TypeError(f"The Coach needs table.view, not {quoted(view)}")
    legal = legal_actions(view)
    if not legal:
        raise IllegalMove("There is no decision to make between rounds")
    values = tuple([card.value for card in view.hand.cards])
    return Spot(values, view.dealer[0].value, legal, len(view.seat.hands), view.rules)


def lone_hand(values: tuple[int, ...], up: int, rules: Rules) -> Spot:
    """The only hand on the table, with chips to double and split."""
    return Spot(values, up, plays_allowed(rules, values), 1, rules)
