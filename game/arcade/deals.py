"""The cards of a run's round. Each round has a shoe of its own, and the dealer draws from its far end."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from game.rules import events as ev
from game.rules.cards import DECK, Card, total
from game.rules.dealer import Dealer
from game.rules.house_rules import CUT_RANGES, Rules
from game.rules.moves import Action, IllegalMove, why_not
from game.rules.shoe import Shoe, mixed
from game.rules.view import Seat, View

STAKE = 100  # so that a cost in chips is also a percentage of the bet
_HOLE = 3  # its place in the shoe

ViewAndEvents = tuple[View, tuple[ev.Event, ...]]


class Deal(NamedTuple):
    opening: tuple[Card, ...] = ()  # arranged: the player's first card, the upcard, the player's second
    lesson: str = ""  # what the Coach says of a teaching hand, which scores nothing


class _FarEndDealer(Dealer):
    def _play_out(self) -> None:
        cards, taken = self.shoe.cards, self.view.dealt
        self.shoe = Shoe(cards[:taken] + cards[taken:][::-1], self.shoe.cut)
        super()._play_out()


class RoundCards(NamedTuple):
    """So that one different move changes none of the dealer's cards, nor any other round's."""

    rules: Rules
    shoe: Shoe

    def dealt(self, purse: Decimal) -> ViewAndEvents:
        dealer = _FarEndDealer(self.shoe, View(purse, self.shoe.cut, rules=self.rules), None)
        dealer.deal((Seat(bet=STAKE),))
        return dealer.view, tuple(dealer.events)

    def played(self, view: View, action: Action) -> ViewAndEvents:
        if reason := why_not(view, action):
            raise IllegalMove(reason)
        dealer = _FarEndDealer(self.shoe, view, self.shoe.cards[_HOLE] if view.hole_down else None)
        dealer.act(action)
        return dealer.view, tuple(dealer.events)


def cut_for(rules: Rules) -> int:
    return CUT_RANGES[rules.decks][-1]


@lru_cache(maxsize=4)
def cards_for(deal: Deal, rules: Rules, seed: str, place: int) -> RoundCards:
    """For the round in this place. Raises ValueError for an opening that the decks cannot hold."""
    rest = mixed(DECK * rules.decks, f"{seed} {place}")
    for card in deal.opening:
        rest.remove(card)
    if deal.opening and rules.hole_card:
        # An arranged hand is there to be played, so the peek must not end it.
        hole = next(card for card in rest if total((deal.opening[1], card)).points != 21)
        rest.remove(hole)
        rest.insert(0, hole)
    return RoundCards(rules, Shoe((*deal.opening, *rest), cut_for(rules)))
