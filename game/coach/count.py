"""The Hi-Lo count. It goes by the view, so a card counts when it is shown and no sooner."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.rules.cards import DECK, Card
from game.rules.house_rules import Rules
from game.rules.view import View

TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # of an ace, 2 to 9 and a ten
RAMP = (1, 2, 4, 6, 8)  # units to bet, from a true count of +1 or less up to +5 or more


def count_of(cards: Iterable[Card]) -> int:
    return sum(TAGS[card.value - 1] for card in cards)


def units_at(true_count: int) -> int:
    return RAMP[min(max(true_count, 1), len(RAMP)) - 1]


def write_count(count: float) -> str:
    """ "+3", "0", "−2"."""
    return f"{count:+g}".replace("-", "−") if count else "0"


def write_decks(decks: float) -> str:
    """To a quarter: "2½"."""
    whole, quarters = divmod(round(4 * decks), 4)
    return f"{whole or ''}{('', '¼', '½', '¾')[quarters]}" or "0"


def tray_step(rules: Rules) -> float:
    """The share of a deck to which a tray is judged."""
    return 0.25 if rules.decks <= 2 else 0.5


class Count(NamedTuple):
    running: int
    unseen: int  # cards
    step: float  # see `tray_step`

    @property
    def true(self) -> int:
        return self.running * len(DECK) // max(1, self.unseen)

    @property
    def decks_left(self) -> float:
        """As judged from the tray."""
        return max(1, round(self.unseen / len(DECK) / self.step)) * self.step

    @property
    def fair_guesses(self) -> frozenset[int]:
        """The true count, and those that follow from judging the tray to the step on either side."""
        steps = self.unseen / len(DECK) / self.step
        guesses = [
            self.true,
            *(math.floor(self.running / (max(1, way(steps)) * self.step)) for way in (math.floor, math.ceil)),
        ]
        return frozenset(range(min(guesses), max(guesses) + 1))


def count_in(view: View) -> Count:
    seen = view.seen
    running = sum(tag * cards for tag, cards in zip(TAGS, seen, strict=True))
    return Count(running, view.rules.shoe_size - sum(seen), tray_step(view.rules))


def count_for_a_bet(view: View) -> Count:
    """Between rounds. Once the cut card is out, the next deal is from a fresh shoe."""
    return Count(0, view.rules.shoe_size, tray_step(view.rules)) if view.cut_out else count_in(view)
