"""The kings: full face, bearded and square-shouldered. A head's origin is between the eyes."""

from generate.card_art.costume import (
    BLACK,
    BROWN,
    FAIR,
    GINGER,
    LIVERIES,
    SILVER,
    TAN,
    Livery,
    Tone,
    bevelled,
    fist,
    gold,
    inked,
    seamless,
)
from generate.card_art.emblems import axe, mace, sceptre, sword
from generate.card_art.palette import BRASS, INK, IVORY, PALE_BRASS
from generate.card_art.pen import disc, fanned, lozenge, pair, polygon, spread, symmetric
from generate.card_art.suits import Suit, outline
from generate.card_art.svg import edged, fill, group, line

# The right side of each beard from the cheek down, and the strands combed into it.
_POINTED = (
    "C27 24 16 44 0 62",
    "M19 28C16 38 10 46 4 53M13 31C11 38 7 44 3 48M6.5 33L2 43",
)
_FORKED = (
    "C30 22 28 44 13 60C8 56 3 52 0 45",
    "M22 30C21 39 18 47 13.5 53M16 32C16 39 14 45 11.5 50M10 32C10.5 38 10 42 8.5 47M4 34L4.5 43",
)
_STEPPED = (
    "L25 38L18 38L18 48L10 48L10 57L0 57",
    "M21 29L21 35M14 31L14 45M6.5 33L6.5 54M0 34L0 54",
)
_ROUND = (
    "C31 16 30 28 25 34C26 42 20 47 15 46C13 53 5 56 0 53",
    "M23 29Q22 35 16 34M20 39Q17 44 11 40M12 32Q9 38 3 35M10 46Q5 51 0 46M6 40Q3 44 0 41",
)


def _skyscraper_crown(livery: Livery) -> str:
    parts = ""
    for x, top in ((22, -50), (-22, -50), (12, -58), (-12, -58), (0, -67)):
        spire = polygon(
            (x - 7, -26), (x * 1.15 - 7, top + 11), (x * 1.25, top), (x * 1.15 + 7, top + 11), (x + 7, -26)
        )
        parts += bevelled(spire, polygon((x, -26), (x * 1.25, top), (x * 1.15 + 7, top + 11), (x + 7, -26)))
    return parts + fill(outline(Suit.SPADES, 0, -42, 13), livery.deep)


def _arched_crown(livery: Livery) -> str:
    return (
        inked(symmetric("M0 -52C8 -62 34 -62 33 -44L26 -26"), livery.robe)
        + gold(pair("M0 -52C8 -64 37 -64 35 -43L27 -26L22 -26L29.5 -44C30 -56 10 -56 4 -46Z"))
        + gold(pair("M9 -26L18 -45L20 -26Z"))
        + bevelled(symmetric("M0 -68L7 -56L5 -26"), "M0 -68L7 -56L5 -26L0 -26Z")
    )


def _sun_crown(livery: Livery) -> str:
    angles = spread(-34, 34, 5)
    return inked(fanned("M0 -56L7 -26L-7 -26Z", spread(-25.5, 25.5, 4), y=-1), livery.robe) + bevelled(
        fanned("M0 -68L6.5 -46L3 -26L-3 -26L-6.5 -46Z", angles, y=2),
        fanned("M0 -68L6.5 -46L3 -26L0 -26Z", angles, y=2),
    )


def _trefoil_crown(livery: Livery) -> str:
    points = "M0 -56Q4 -38 11 -38Q20 -38 30 -51L25 -26"
    return (
        inked(symmetric("M0 -53C14 -53 24 -46 24 -26"), livery.robe)
        + bevelled(symmetric(points), points + "L0 -26Z")
        + gold(outline(Suit.CLUBS, 0, -58, 19) + pair(outline(Suit.CLUBS, 31, -53, 15, 22)))
        + fill(lozenge(0, -36, 3, 6), livery.deep)
    )


_KINGS = {
    Suit.SPADES: (FAIR, SILVER, _POINTED, _skyscraper_crown, sword),
    Suit.HEARTS: (FAIR, GINGER, _FORKED, _arched_crown, sceptre),
    Suit.DIAMONDS: (TAN, BLACK, _STEPPED, _sun_crown, axe),
    Suit.CLUBS: (BROWN, SILVER, _ROUND, _trefoil_crown, mace),
}


def _face(skin: Tone, hair: Tone) -> str:
    return "".join(
        (
            inked(symmetric("M0 -22L22 -22L22.5 6L14 30"), skin.base),
            fill("M22 -18L22 8L12 22L9 17C15 12 18 6 18 2L19 -14L-21.5 -14L-21.5 -18Z", skin.detail),
            fill(pair("M3.5 -6L19 -7L17.5 0L4.5 1Z") + "M1 -6L4.5 -6L4 6L6 13L1 15Z", skin.detail),
            fill(pair("M5 0.5Q10 -4.5 17 0Q11 4.2 5 0.5Z"), "#ffffff"),
            fill(pair(disc(10.2, -0.3, 2.7)), INK),
            fill(pair("M4.3 1Q9.5 -6.5 18.5 0.3Q10 -3.6 4.3 1Z"), INK),
            edged(pair("M3.5 -5.5L4 -9Q13 -13.5 20.5 -6.5Q12 -8.5 3.5 -5.5Z"), hair.base, INK, 0.7),
            line("M-3 -3L-3.3 7L-5.8 12.5L0 15L5.8 12.5", INK, 0.9),
        )
    )


def _head(suit: Suit) -> str:
    skin, hair, (beard, strands), crown, _ = _KINGS[suit]
    livery = LIVERIES[suit]
    return "".join(
        (
            inked(symmetric("M0 -22L26 -22C32 -10 30 4 35 16C41 28 35 38 24 36"), hair.base),
            line(pair("M25.5 -14C28 -4 26 6 30.5 18C34 26 32 31 27 31"), hair.detail, 1.1),
            _face(skin, hair),
            inked(symmetric(f"M0 19L10 19C17 16 21 10 22.5 1L24.5 3{beard}"), hair.base),
            line(pair(strands), hair.detail, 1.1),
            edged("M-7 22L7 22Q6 26.5 0 26.5Q-6 26.5 -7 22Z", "#bd6a5c", INK, 0.7),
            inked(
                pair("M0 17C5 14 11 16 15 19.5C18 22 22 22 25 18.5C24 27 15 28.5 9 25C6 23.5 3 23 0 21.5Z"),
                hair.base,
            ),
            crown(livery),
            gold(symmetric("M0 -30Q14 -30 27.5 -27L26.5 -16Q14 -19 0 -19")),
            fill(lozenge(0, -24.5, 5, 4) + pair(lozenge(20.5, -22.7, 3.5, 3)), livery.robe),
            fill(pair(disc(11, -24, 2)), livery.deep),
        )
    )


def _mantle(livery: Livery) -> str:
    ermine = "".join(
        lozenge(x, y, 1.8, 4.2) for x, y in ((42, -53), (47, -42), (35, -39), (37, -27), (25, -20))
    )
    return "".join(
        (
            inked(seamless("M105 1C105 -26 94 -42 70 -47L30 -62L0 -62"), livery.robe),
            line(pair("M36 -4C56 -24 82 -26 104 -13M50 -4C64 -16 84 -16 100 -4"), livery.deep, 3.5),
            inked(pair("M50 -54C74 -52 100 -44 106 -19C88 -30 64 -32 44 -22Z"), livery.deep),
            bevelled(
                pair("M50 -54C70 -53 90 -47 99 -34C82 -39 64 -39 48 -34Z"),
                pair("M52 -44C68 -46 86 -42 99 -34C82 -39 64 -39 48 -34Z"),
            ),
            fill(
                pair(
                    "".join(
                        disc(x, y, 1.8)
                        for x, y in ((59, -31.5), (68, -33), (77, -33), (86, -31.5), (95, -29))
                    )
                ),
                PALE_BRASS,
            ),
            inked(symmetric("M0 -60L34 -60L8 1"), livery.deep),
            line(pair("M0 -24L22 -42M0 -31L22 -49"), BRASS, 2),
            inked(pair("M28 -68L47 -64L57 -42L30 1L6 1L26 -38Z"), IVORY),
            fill(pair(ermine), INK),
        )
    )


def king(suit: Suit) -> str:
    skin, *_, emblem = _KINGS[suit]
    livery = LIVERIES[suit]
    return "".join(
        (
            edged(disc(0, -102, 53), livery.deep, BRASS, 2.5),
            line(disc(0, -102, 47), livery.accent, 1),
            _mantle(livery),
            group(_head(suit), y=-89),
            group(
                emblem(livery),
                fist(skin),
                inked("M0 20L20 15L25 42L-8 42Z", livery.shade),
                gold("M-2 17L20 12L22 21L-3 26Z"),
                x=81,
                y=-42,
            ),
        )
    )


def belt(livery: Livery) -> str:
    studs = "".join(lozenge(x, 0, 5, 3.5) for x in range(32, 108, 12))
    return edged("M-112 -7L112 -7L112 7L-112 7Z", livery.deep, BRASS, 2) + fill(pair(studs), PALE_BRASS)
