"""The cards of a run's round. Each round has a shoe of its own, and the dealer draws from its far end."""

from functools import lru_cache
from typing import NamedTuple

from game.rules import events as ev
from game.rules.cards import DECK, Card, total
from game.rules.house_rules import CUT_RANGES, Rules
from game.rules.moves import Action
from game.rules.shoe import Shoe, mixed
from game.rules.table import Played, Table
from game.rules.view import View

STAKE = 100  # so that a cost in chips is also a percentage of the bet


class Deal(NamedTuple):
    opening: tuple[Card, ...] = ()  # arranged: the player's first card, the upcard, the player's second
    lesson: str = ""  # what the Coach says of a teaching hand, which scores nothing


class RoundCards(NamedTuple):
    """So that one different move changes none of the dealer's cards, nor any other round's."""

    rules: Rules
    order: tuple[Card, ...]

    def played(self, start: View, moves: tuple[Action, ...]) -> Played:
        """The table after these moves, and the events of the last, or of the deal."""
        table, every_event, _ = self._play(self.order, start, moves)
        taken = sum(isinstance(event, ev.PlayerDrew) for event in every_event) + 1 + self.rules.hole_card
        table, _, events = self._play(self.order[:taken] + self.order[taken:][::-1], start, moves)
        return table, events

    def _play(
        self, cards: tuple[Card, ...], start: View, moves: tuple[Action, ...]
    ) -> tuple[Table, tuple[ev.Event, ...], tuple[ev.Event, ...]]:
        table, events = Table(Shoe(cards, start.cut), start.bank, self.rules).deal(STAKE)
        every_event = events
        for move in moves:
            table, events = table.act(move)
            every_event += events
        return table, every_event, events


def cut_for(rules: Rules) -> int:
    return CUT_RANGES[rules.decks][-1]


@lru_cache(maxsize=4)
def cards_for(deal: Deal, rules: Rules, seed: str) -> RoundCards:
    """Raises ValueError for an opening that the decks cannot hold."""
    rest = mixed(DECK * rules.decks, seed)
    for card in deal.opening:
        rest.remove(card)
    if deal.opening and rules.hole_card:
        # An arranged hand is there to be played, so the peek must not end it.
        hole = next(card for card in rest if total((deal.opening[1], card)).points != 21)
        rest.remove(hole)
        rest.insert(0, hole)
    return RoundCards(rules, (*deal.opening, *rest))
