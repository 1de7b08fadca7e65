"""What each figure holds. An emblem stands upright, gripped at the origin, and shows its suit."""

from generate.card_art.costume import Livery, bevelled, gold, inked
from generate.card_art.palette import BRASS, CHERRY, DARK_LEAF, INK, IVORY, LEAF, PALE_BRASS
from generate.card_art.pen import disc, fanned, lozenge, moved, pair, polygon, spread, symmetric
from generate.card_art.suits import Suit, outline, pip
from generate.card_art.svg import edged, fill, line

_STEEL, _DARK_STEEL = "#f6f8f8", "#9fb0c2"


def _shaft(top: float, colour: str = PALE_BRASS) -> str:
    return inked(polygon((-2.7, top), (2.7, top), (2.7, 22), (-2.7, 22)), colour)


def _knops(*heights: float) -> str:
    return gold("".join(moved("M-6 -2L0 -5L6 -2L6 2L0 5L-6 2Z", y=y) for y in heights))


def _jewel(suit: Suit, y: float, height: float) -> str:
    return pip(suit, 0, y, height) + line(outline(suit, 0, y, height), BRASS, 1.8)


def _stem(top: float) -> str:
    return line(f"M0 16L0 {top}", DARK_LEAF, 2.6)


def _leaves(y: float) -> str:
    def both(path: str) -> str:
        return moved(path, 0, y, turn=38) + moved(path, 0, y + 12, turn=-38)

    return inked(both("M0 0Q-9 -14 0 -28Q9 -14 0 0Z"), LEAF) + fill(
        both("M0 -1L0 -27Q8 -14 0 -1Z"), DARK_LEAF
    )


def sword(livery: Livery) -> str:
    blade = "M0 -113L8.5 -96L6 -20"
    return (
        _shaft(-16, livery.deep)
        + fill(symmetric(blade), _STEEL)
        + fill(blade + "L0 -20Z", _DARK_STEEL)
        + line(symmetric(blade), INK, 1.1)
        + gold(symmetric("M0 -42L10 -27L17 -27L22 -33L22 -20L8 -15L0 -15"))
        + fill(outline(Suit.SPADES, 0, -26, 14), INK)
    )


def sceptre(livery: Livery) -> str:
    return (
        _shaft(-70)
        + _knops(-22, -54)
        + gold(fanned("M-3.5 -12L0 -26L3.5 -12Z", spread(-150, 150, 11), y=-86))
        + gold(disc(0, -86, 17))
        + pip(Suit.HEARTS, 0, -84.5, 25)
    )


def axe(livery: Livery) -> str:
    return (
        _shaft(-98, livery.deep)
        + inked(pair("M2 -86Q11 -88 15 -102C27 -90 27 -70 15 -58Q11 -72 2 -74Z"), _STEEL)
        + fill(pair("M2 -86Q9 -87 13 -95C20 -86 20 -74 13 -65Q9 -73 2 -74Z"), _DARK_STEEL)
        + bevelled(lozenge(0, -103, 5, 11), "M0 -114L5 -103L0 -92Z")
        + _knops(-22, -48)
        + _jewel(Suit.DIAMONDS, -80, 28)
    )


def mace(livery: Livery) -> str:
    return (
        _shaft(-66)
        + _knops(-22, -46)
        + bevelled(disc(0, -66, 12), "M0 -78C16 -77 16 -55 0 -54Z")
        + inked("M-12 -68.5L12 -68.5L12 -63.5L-12 -63.5Z", livery.robe)
        + _jewel(Suit.CLUBS, -95, 37)
    )


def lily(livery: Livery) -> str:
    return (
        _shaft(-50)
        + _knops(-22)
        + inked(pair("M0 -34C2 -52 10 -66 22 -64C14 -58 10 -46 0 -34Z"), livery.accent)
        + gold(symmetric("M0 -66L7 -58L0 -34"))
        + _jewel(Suit.SPADES, -81, 40)
    )


def rose(livery: Livery) -> str:
    petal = "M0 0L-13 -14C-15 -27 15 -27 13 -14Z"
    return (
        _stem(-60)
        + _leaves(-30)
        + inked(fanned(petal, spread(0, 288, 5), y=-78), livery.shade)
        + edged(fanned(moved(petal, scale=0.68), spread(36, 324, 5), y=-78), CHERRY, livery.accent)
        + fill(outline(Suit.HEARTS, 0, -77.5, 15), PALE_BRASS)
    )


def mirror(livery: Livery) -> str:
    return (
        _shaft(-44)
        + _knops(-24)
        + gold(symmetric("M0 -104L23 -70L7 -44L10 -38L0 -32"))
        + inked(lozenge(0, -70, 17.5, 26), IVORY)
        + pip(Suit.DIAMONDS, 0, -70, 34)
    )


def clover(livery: Livery) -> str:
    return _stem(-62) + _leaves(-30) + _jewel(Suit.CLUBS, -79, 42) + fill(disc(0, -79, 3), PALE_BRASS)


def spear(livery: Livery) -> str:
    return (
        _shaft(-72, livery.robe)
        + inked(fanned("M0 0L3 22L-3 22Z", (-24, 24, -10, 10), y=-66), livery.accent)
        + _knops(-66, -22)
        + _jewel(Suit.SPADES, -92, 42)
    )


def arrow(livery: Livery) -> str:
    return (
        inked(pair("M2 -18L13 -12L13 -38L2 -50Z"), IVORY)
        + line(pair("M2 -27L13 -19M2 -37L13 -28"), livery.robe, 3)
        + _shaft(-84)
        + _knops(-68)
        + _jewel(Suit.HEARTS, -92, 38)
    )


def pennant(livery: Livery) -> str:
    return (
        _shaft(-100)
        + edged("M-17 -94L17 -94L17 -36L0 -48L-17 -36Z", IVORY, livery.deep, 2.6)
        + gold("M-22 -97L22 -97L22 -92L-22 -92Z" + lozenge(0, -106, 5, 9))
        + pip(Suit.DIAMONDS, 0, -71, 33)
    )


def key(livery: Livery) -> str:
    return (
        gold("M2 -46L18 -46L18 -40L12 -40L12 -35L18 -35L18 -29L2 -29Z")
        + _shaft(-72)
        + _knops(-60)
        + gold(disc(0, -89, 22))
        + inked(disc(0, -89, 17.5), IVORY)
        + pip(Suit.CLUBS, 0, -90, 27)
    )
