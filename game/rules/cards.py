"""Cards, and what a hand of them adds up to."""

from collections.abc import Iterable
from typing import NamedTuple

from game.formatting import quoted

RANKS = "A23456789TJQK"
SUITS = "shdc"
ACE = 1
TEN = 10
VALUES = range(ACE, TEN + 1)

_VALUE_OF = {rank: min(place, TEN) for place, rank in enumerate(RANKS, start=1)}


class Card(NamedTuple):
    rank: str
    suit: str

    @property
    def value(self) -> int:
        """1 for an ace, up to 10 for a ten or a court card."""
        return _VALUE_OF[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_NAME = {str(card).lower(): card for card in DECK} | {
    f"10{card.suit}": card for card in DECK if card.rank == "T"
}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards written as "8s 6d Th"."""
    if not isinstance(text, str):
        raise TypeError(f'Write cards as text, such as "8s 6d Th", not {quoted(text)}')
    names = text.replace(",", " ").split()
    for name in names:
        if name.lower() not in _BY_NAME:
            raise ValueError(
                f"{quoted(name)} is not a card: "
                "write a rank (A, 2-9, T, J, Q, K) and a suit (s, h, d, c), as in 8s"
            )
    return tuple(_BY_NAME[name.lower()] for name in names)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


class Total(NamedTuple):
    points: int
    soft: bool

    def __str__(self) -> str:
        return f"soft {self.points}" if self.soft else str(self.points)


def total_of(values: Iterable[int]) -> Total:
    """The best total of these card values: one ace counts 11 if that does not bust."""
    held = list(values)
    points = sum(held)
    if points <= 11 and ACE in held:
        return Total(points + 10, True)
    return Total(points, False)


def total(cards: Iterable[Card]) -> Total:
    return total_of([_VALUE_OF[card.rank] for card in cards])
