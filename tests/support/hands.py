"""Many hands at a table, with what is true of each worked out apart from the Coach's own `Facts`."""

from functools import cache
from random import Random
from typing import NamedTuple

from game.coach.chart import UPCARDS
from game.coach.odds_engine.decision_odds import decision_odds, fresh_shoe_without
from game.coach.odds_engine.draws import player_draws
from game.coach.odds_engine.hand_values import HandValues
from game.coach.spot import Spot, lone_hand
from game.rules import Action, Rules
from game.rules.cards import total_of
from game.rules.moves import INSURANCE_ANSWERS, plays_allowed
from game.rules.rooms import ROOMS_BY_ID
from support.any_rules import some_tables

TABLES = [*(ROOMS_BY_ID[name].rules for name in ("cherry", "strip", "riviera", "saloon")), *some_tables(6)]
LONG_HANDS = 40  # of each length below, against each upcard


@cache
def values_against(up, rules):
    """From an empty hand, the draws are every hand there is."""
    return HandValues((), up, fresh_shoe_without((up,), rules), rules)


@cache
def weakest_upcards_at(rules):
    def busts(up):
        values = values_against(up, rules)
        return values.after_peek(values.dealer_busts[0])

    return sorted(UPCARDS, key=busts, reverse=True)


class Truth(NamedTuple):
    spot: Spot

    def __getattr__(self, name):
        if hasattr(self.spot, name):
            return getattr(self.spot, name)
        values = values_against(self.up, self.rules)
        return values.after_peek(getattr(values, name)[self.row], self.row)

    @property
    def row(self):
        return player_draws().row_of[tuple(sorted(self.cards))]

    @property
    def points(self):
        return self.total.points

    @property
    def soft(self):
        return self.total.soft

    @property
    def split(self):
        return decision_odds(self.spot).values[Action.SPLIT]

    def worth(self, move):
        return -0.5 if move is Action.SURRENDER else getattr(self, move.name.lower())

    @property
    def played_on(self):
        return max(map(self.worth, self.legal - {Action.SURRENDER}))

    @property
    def unsplit(self):
        return max(map(self.worth, self.legal - {Action.SPLIT, Action.SURRENDER}))

    @property
    def likeliest_finish(self):
        ends = values_against(self.up, self.rules).dealer_ends[self.row]
        return 17 + ends.argmax() if ends.max() > self.dealer_busts else "bust"

    @property
    def weakest_upcards(self):
        return weakest_upcards_at(self.rules)

    @property
    def weak(self):
        return self.up in self.weakest_upcards[:5]

    @property
    def tens(self):
        return self.next_cards[-1]

    @property
    def next_cards(self):
        return values_against(self.up, self.rules).next_card[self.row]

    def after(self, card):
        return total_of((*self.cards, card)).points

    def cards_making(self, low, high):
        return [card for card in range(1, 11) if low <= self.after(card) <= high]

    def chance_of(self, low, high):
        return sum(self.next_cards[card - 1] for card in self.cards_making(low, high))

    def half(self):
        """The worth of one card of the pair as a hand of its own."""
        return Truth(self.spot._replace(cards=self.cards[:1])).hit


def _spots_with(cards, up, rules):
    if len(cards) == 2 and up == 1:
        yield Spot(cards, up, frozenset(INSURANCE_ANSWERS), 1, rules)
    if total_of(cards).points == 21:
        return
    dealt = lone_hand(cards, up, rules)
    yield dealt
    if len(cards) == 2:
        yield dealt.without(Action.DOUBLE, Action.SPLIT)  # with no chips left
        for hands in {2, rules.max_hands} if cards[0] == cards[1] else {2}:
            if len(legal := plays_allowed(rules, cards[::-1], hands)) > 1:
                yield Spot(cards[::-1], up, legal, hands, rules)


@cache
def hands_at(rules: Rules):
    """Every hand of two cards, however it came about, and some of three cards and of more."""
    random, found = Random(rules.key), []
    for up in UPCARDS:
        left = fresh_shoe_without((up,), rules)
        possible = [
            cards
            for cards in player_draws().row_of
            if all(cards.count(card) <= left[card - 1] for card in cards)
        ]
        three, more = ([cards for cards in possible if min(len(cards), 4) == size] for size in (3, 4))
        longer = random.sample(three, LONG_HANDS) + random.sample(more, LONG_HANDS)
        for cards in [cards for cards in possible if len(cards) == 2] + longer:
            found += map(Truth, _spots_with(cards, up, rules))
    return found


def every_hand():
    return [hand for rules in TABLES for hand in hands_at(rules)]
