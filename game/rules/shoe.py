"""The decks in order, and the cut card among them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from random import Random
from typing import TypeVar

from game.formatting import quoted
from game.rules.cards import DECK, Card, parse_cards, write_cards
from game.rules.house_rules import CHERRY, CUT_RANGES, check_setting
from game.rules.rule_words import decks_in_words

T = TypeVar("T")


@dataclass(frozen=True, slots=True, repr=False)
class Shoe:
    """`cards` is every card in dealing order, and `cut` is how many lie before the cut card."""

    cards: tuple[Card, ...]
    cut: int
    after_running_dry: tuple[Card, ...] = ()  # for a replay: what came first from the shuffled tray

    def __post_init__(self) -> None:
        if not isinstance(self.cards, tuple) or set(map(type, self.cards)) - {Card}:
            raise TypeError(f"Make a shoe with Shoe.shuffled or Shoe.stacked, not from {quoted(self.cards)}")
        if self.decks not in CUT_RANGES or Counter(self.cards) != Counter(DECK * self.decks):
            raise ValueError("A shoe holds exactly one, two, four, six or eight full decks")
        if self.cut not in (cuts := CUT_RANGES[self.decks]):
            raise ValueError(f"The cut card goes after {cuts[0]} to {cuts[-1]} cards")

    def __repr__(self) -> str:
        # The order is a secret, so it stays out of logs.
        return f"Shoe(cut={self.cut})"

    @property
    def decks(self) -> int:
        return len(self.cards) // len(DECK)

    @classmethod
    def shuffled(cls, random: Random, decks: int = CHERRY.decks) -> "Shoe":
        if not (hasattr(random, "shuffle") and hasattr(random, "choice")):
            raise TypeError(f"A shuffle needs a random.Random, not {quoted(random)}")
        check_setting("decks", decks)
        cards = list(DECK * decks)
        random.shuffle(cards)
        return cls(tuple(cards), random.choice(CUT_RANGES[decks]))

    @classmethod
    def stacked(cls, cards: str, decks: int = CHERRY.decks) -> "Shoe":
        """These cards on top, and the rest of the decks beneath in one fixed, mixed order."""
        return with_cards_on_top(cls.shuffled(Random(0), decks), cards)


def with_cards_on_top(shoe: Shoe, cards: str) -> Shoe:
    """Move the named cards to the top of a shoe."""
    top = parse_cards(cards)
    rest = list(shoe.cards)
    for card in top:
        if card not in rest:
            holds = "holds" if shoe.decks == 1 else "hold"
            raise ValueError(f"{decks_in_words(shoe.decks).capitalize()} {holds} only {shoe.decks} of {card}")
        rest.remove(card)
    return Shoe((*top, *rest), shoe.cut)


def mixed(cards: Sequence[T], seed: str) -> list[T]:
    """In an order that depends on the seed alone. `random` does not promise that across Pythons."""
    places = sorted(range(len(cards)), key=lambda place: sha256(f"{seed} {place}".encode()).digest())
    return [cards[place] for place in places]


def drawn_lot(seed: str, among: int) -> int:
    """A number below `among` that depends on the seed alone."""
    return int.from_bytes(sha256(seed.encode()).digest()) % among


def shoe_from(seed: str, decks: int) -> Shoe:
    cuts = CUT_RANGES[decks]
    return Shoe(tuple(mixed(DECK * decks, seed)), cuts[drawn_lot(seed, len(cuts))])


def with_tray_shuffled(shoe: Shoe, in_tray: int) -> Shoe:
    """A shoe that has run dry: the cards on the felt, then the tray's in an order that a resume repeats."""
    tray = mixed(shoe.cards[:in_tray], seed=write_cards(shoe.cards))
    for card in shoe.after_running_dry:
        tray.remove(card)
    return Shoe((*shoe.cards[in_tray:], *shoe.after_running_dry, *tray), shoe.cut)


def stand_in(cards: tuple[Card, ...], dealt_before: int, cut: int, decks: int) -> Shoe:
    """A shoe that deals a past round's cards again, at the depth where they lay."""
    fitted = decks * len(DECK) - dealt_before
    first, later = cards[:fitted], cards[fitted:]
    rest = list((Counter(DECK * decks) - Counter(first)).elements())
    return Shoe((*rest[:dealt_before], *first, *rest[dealt_before:]), cut, later)
