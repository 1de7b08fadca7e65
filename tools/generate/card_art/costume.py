"""What the court figures share: their colours, and the ways of drawing metal, cloth and a hand."""

from typing import NamedTuple

from generate.card_art.palette import BRASS, INK, PALE_BRASS
from generate.card_art.pen import symmetric
from generate.card_art.suits import Suit
from generate.card_art.svg import edged, fill, line


class Livery(NamedTuple):
    ground: str
    ray: str
    robe: str
    shade: str
    deep: str
    accent: str


class Tone(NamedTuple):
    """Skin or hair: its colour, and the colour of its shadows or strands."""

    base: str
    detail: str


LIVERIES = {
    Suit.SPADES: Livery("#cfdbe0", "#e8ece6", "#2a5088", "#1f3e6c", "#12233d", "#6fa3cf"),
    Suit.HEARTS: Livery("#f0d3c1", "#f8e9d8", "#c8203a", "#a9172f", "#690e26", "#e97f78"),
    Suit.DIAMONDS: Livery("#efd9aa", "#f7ebcd", "#d4521f", "#b63f1a", "#561a3e", "#f0994a"),
    Suit.CLUBS: Livery("#cfdec6", "#e9eedb", "#157c63", "#0f6451", "#0b3731", "#66bd9c"),
}

FAIR = Tone("#fce6d2", "#efc3a6")
WARM = Tone("#f5cda6", "#e0a87e")
TAN = Tone("#dfa673", "#c48454")
BROWN = Tone("#b57a4f", "#965c38")

BLACK = Tone("#181c29", "#5d6f92")
SILVER = Tone("#f3f1ea", "#9aa3b0")
AUBURN = Tone("#9c3a1c", "#e08a4c")
CHESTNUT = Tone("#4d2a1c", "#a8703f")
GINGER = Tone("#d08a3e", "#84461a")
BLOND = Tone("#efd08a", "#b08338")


def inked(path: str, colour: str) -> str:
    return edged(path, colour, INK, 1.1)


def gold(path: str) -> str:
    return inked(path, PALE_BRASS)


def bevelled(whole: str, shaded: str) -> str:
    """Polished brass, lit from the left."""
    return fill(whole, PALE_BRASS) + fill(shaded, BRASS) + line(whole, INK, 1.1)


def seamless(side: str) -> str:
    """A body's outline from one side, waist to neck, left open where it meets its other end."""
    return symmetric(side).removesuffix("Z")


def fist(skin: Tone) -> str:
    """A hand closed round an upright shaft at the origin, its wrist to the lower right."""
    return (
        inked("M2 19L0 9L-2 -10C2 -15 8 -14 11 -9C15 -4 17 3 16 8L17 16Z", skin.detail)
        + inked(
            "M8 -9L-6 -10.5C-10.5 -10.5 -10.5 -5.5 -7.5 -5C-11.5 -4.5 -11 0 -7.5 0.5C-11 1.5 -10 5.5 -6.5 5.7"
            "C-9 7 -8 10.7 -4.5 10.7L6 11",
            skin.base,
        )
        + line("M-7.5 -5L5 -4M-7.5 0.5L5 1.2M-6.5 5.7L4.5 6.2", INK, 0.8)
    )
