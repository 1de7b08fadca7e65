"""Two to ten, in the traditional layouts."""

from generate.card_art.palette import BRASS
from generate.card_art.pen import Point, lozenge
from generate.card_art.stock import MIDDLE_X, MIDDLE_Y, both_ends
from generate.card_art.suits import Suit, pip
from generate.card_art.svg import fill, line


def _sides(*rows: float) -> list[Point]:
    return [(MIDDLE_X + side, row) for row in rows for side in (-35, 35)]


def _middle(*rows: float) -> list[Point]:
    return [(MIDDLE_X, row) for row in rows]


# Each rank's pip height and places. A pip alone in its row has room to be larger.
_LAYOUTS = {
    "2": (70, _middle(80, 270)),
    "3": (68, _middle(76, 175, 274)),
    "4": (52, _sides(74, 276)),
    "5": (52, _sides(74, 276) + _middle(175)),
    "6": (52, _sides(74, 175, 276)),
    "7": (50, _sides(70, 175, 280) + _middle(122)),
    "8": (50, _sides(70, 175, 280) + _middle(122, 228)),
    "9": (46, _sides(56, 131, 219, 294) + _middle(174)),
    "T": (44, _sides(54, 142, 208, 296) + _middle(98, 252)),
}


def corner_trim() -> str:
    """Stepped brass rules round the two corners that have no index."""
    return both_ends(
        line("M72 14L222 14L222 21L229 21L229 28L236 28L236 220", BRASS, 1.3),
        line("M186 19.5L216.5 19.5L216.5 26.5L223.5 26.5L223.5 33.5L230.5 33.5L230.5 92", BRASS, 0.8),
        fill(lozenge(230.5, 98, 2.5, 6) + lozenge(180, 19.5, 6, 2.5), BRASS),
    )


def number_card(rank: str, suit: Suit) -> str:
    height, places = _LAYOUTS[rank]
    return corner_trim() + "".join(pip(suit, x, y, height, 180 if y > MIDDLE_Y else 0) for x, y in places)
