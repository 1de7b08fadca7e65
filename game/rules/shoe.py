"""Six decks in order, and the cut card among them."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from game.rules.cards import DECK, Card, parse_cards

DECKS = 6
SHOE_SIZE = DECKS * len(DECK)
CUT_RANGE = range(226, 243)
# How many aces, twos ... nines and ten-value cards a full shoe holds.
FULL_COUNTS = (4 * DECKS,) * 9 + (16 * DECKS,)

_SIX_DECKS = Counter(DECK * DECKS)


@dataclass(frozen=True, slots=True, repr=False)
class Shoe:
    """`cards` is all 312 in dealing order, and `cut` is how many lie before the cut card."""

    cards: tuple[Card, ...]
    cut: int

    def __post_init__(self) -> None:
        if Counter(self.cards) != _SIX_DECKS:
            raise ValueError("A shoe holds exactly six full decks")
        if self.cut not in CUT_RANGE:
            raise ValueError(f"The cut card goes after {CUT_RANGE[0]} to {CUT_RANGE[-1]} cards")

    def __repr__(self) -> str:
        # The order is a secret, so it stays out of logs.
        return f"Shoe(cut={self.cut})"

    @classmethod
    def shuffled(cls, random: Random) -> "Shoe":
        cards = list(DECK * DECKS)
        random.shuffle(cards)
        return cls(tuple(cards), random.choice(CUT_RANGE))

    @classmethod
    def stacked(cls, cards: str) -> "Shoe":
        """These cards on top, and the rest of the six decks beneath in one fixed, mixed order."""
        return with_cards_on_top(cls.shuffled(Random(0)), cards)


def with_cards_on_top(shoe: Shoe, cards: str) -> Shoe:
    """Move the named cards to the top of a shoe."""
    top = parse_cards(cards)
    rest = list(shoe.cards)
    for card in top:
        if card not in rest:
            raise ValueError(f"Six decks hold only {DECKS} of {card}")
        rest.remove(card)
    return Shoe((*top, *rest), shoe.cut)
