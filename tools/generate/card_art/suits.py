"""The four pips, each 100 high and centred on the origin."""

from enum import Enum

from generate.card_art.palette import CHERRY, DARK_CHERRY, INK, SLATE
from generate.card_art.pen import moved, symmetric
from generate.card_art.svg import fill


class Suit(Enum):
    SPADES = "s"
    HEARTS = "h"
    DIAMONDS = "d"
    CLUBS = "c"

    @property
    def ink(self) -> str:
        return CHERRY if self in (Suit.HEARTS, Suit.DIAMONDS) else INK


_RIGHT_HALVES = {
    Suit.SPADES: "M0 -51C10 -31 44 -15 44 10C44 24 34 32 23 32C14 32 7 27 3.5 20C4 34 9 44 18 50L0 50",
    Suit.HEARTS: "M0 -25C3 -38 12 -46 24 -46C37 -46 46 -36 46 -21C46 4 14 22 0 49",
    Suit.DIAMONDS: "M0 -53Q19 -24 43 0Q19 24 0 53",
    Suit.CLUBS: (
        "M0 -49C13 -49 22 -39 22 -28C22 -21 18 -14 12 -9C16 -12 21 -13 26 -13C38 -13 47 -3 47 9"
        "C47 22 38 31 26 31C16 31 8 25 3.5 17C4 33 9 44 18 50L0 50"
    ),
}


def outline(suit: Suit, x: float, y: float, height: float, turn: float = 0) -> str:
    return moved(symmetric(_RIGHT_HALVES[suit]), x, y, height / 100, turn)


def pip(suit: Suit, x: float, y: float, height: float, turn: float = 0) -> str:
    """A pip with one half in another tone, so that it looks cut."""
    facet = moved(_RIGHT_HALVES[suit] + "Z", x, y, height / 100, turn)
    tone = DARK_CHERRY if suit.ink == CHERRY else SLATE
    return fill(outline(suit, x, y, height, turn), suit.ink) + fill(facet, tone)
