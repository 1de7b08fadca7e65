"""The jacks: clean-shaven, in profile, with a plume streaming back. A head's origin is at eye level."""

from generate.card_art.costume import (
    BLACK,
    BLOND,
    BROWN,
    CHESTNUT,
    FAIR,
    LIVERIES,
    TAN,
    WARM,
    Livery,
    Tone,
    bevelled,
    fist,
    gold,
    inked,
    seamless,
)
from generate.card_art.emblems import arrow, key, pennant, spear
from generate.card_art.palette import BRASS, INK, IVORY, PALE_BRASS
from generate.card_art.pen import disc, fanned, lozenge, moved, pair, spread, symmetric
from generate.card_art.suits import Suit, outline
from generate.card_art.svg import edged, fill, group, line

# Each haircut and its strands.
_PAGEBOY = (
    "M-20 -20L28 -22C34 -8 32 6 36 16C38 26 28 31 18 29C8 27 4 18 4 8C4 0 0 -6 -2 -11L-21 -11Z",
    "M5 -10C11 2 7 16 17 24M13 -11C18 2 15 14 23 24M21 -11C26 0 23 12 30 22",
)
_CROPPED = (
    "M-19 -20L27 -22C33 -8 31 10 21 22L15 14C17 6 15 -2 9 -2L5 0L3 10L-1 9L-2 -6C-6 -8 -8 -11 -9 -14Z",
    "M3 -9Q18 -10 21 4M14 -12Q27 -7 24 10",
)


def _crested_helmet(livery: Livery) -> str:
    angles = spread(-34, 102, 9)
    return (
        inked(fanned("M-3 -20L-7.2 -47L7.2 -52L3 -20Z", angles[::2], 5, -13), IVORY)
        + inked(fanned("M-3 -20L-7.2 -47L7.2 -52L3 -20Z", angles[1::2], 5, -13), livery.accent)
        + gold("M-19 -34C-6 -56 42 -52 40 -4L30 -4Z")
        + inked("M-23 -16C-22 -46 32 -52 33 -6L38 6L18 -2L6 -13Z", livery.robe)
        + gold("M-31 -12L-23 -21L8 -20L21 -9L34 -4L39 7L17 -2L5 -12Z")
        + gold(disc(9, -19, 7.5))
        + fill(outline(Suit.SPADES, 9, -19, 10), INK)
    )


def _beret(livery: Livery) -> str:
    return (
        inked(
            "M-4 -34C-4 -64 42 -73 57 -46C62 -34 58 -20 50 -12"
            "C51 -20 49 -24 46 -28L44 -22C42 -30 40 -34 34 -38Z",
            IVORY,
        )
        + line(
            "M0 -38C10 -62 46 -62 52 -28M14 -52L16 -60M24 -55"
            "L29 -62M34 -53L42 -58M43 -47L52 -48M48 -39L56 -36",
            BRASS,
            1.1,
        )
        + inked("M-22 -19C-40 -24 -36 -40 -12 -44C14 -49 44 -38 42 -22C41 -15 34 -12 28 -13Z", livery.robe)
        + line("M-14 -22Q-24 -32 -14 -42M10 -22Q14 -34 6 -44M24 -19Q32 -28 24 -40", livery.deep, 1.6)
        + gold("M-23 -23Q4 -27 31 -18L30 -10Q4 -19 -22 -15Z")
        + gold(disc(-3, -28, 8))
        + fill(outline(Suit.HEARTS, -3, -27.5, 10), livery.robe)
    )


def _winged_cap(livery: Livery) -> str:
    feathers = "".join(
        inked(moved("M-3 0C-9 -20 -8 -44 2 -60C6 -40 7 -20 3 0Z", 8, -20, scale, turn), colour)
        for turn, scale, colour in (
            (92, 0.65, PALE_BRASS),
            (76, 0.78, IVORY),
            (60, 0.9, PALE_BRASS),
            (44, 0.98, IVORY),
        )
    )
    return (
        inked("M-22 -18C-22 -54 32 -54 31 -12Z", livery.robe)
        + line("M-15 -24C-13 -36 -4 -41 6 -41", livery.accent, 2.2)
        + gold("M-35 -15L-22 -23Q6 -24 31 -17L38 -7Q4 -17 -35 -15Z")
        + feathers
        + gold(disc(8, -20, 8))
        + fill(outline(Suit.DIAMONDS, 8, -20, 12), livery.robe)
    )


def _hunting_cap(livery: Livery) -> str:
    return (
        inked("M-28 -18C-14 -36 6 -52 22 -50C30 -40 33 -26 33 -12Z", livery.robe)
        + gold("M6 -22C12 -46 32 -62 57 -64C52 -44 32 -28 6 -22Z")
        + line(
            "M6 -22L51 -59.5M20 -34L21 -44M20 -34L30 -35M29 -42"
            "L31 -53M29 -42L40 -43M38 -49L41 -58M38 -49L47 -51",
            livery.deep,
            1.2,
        )
        + edged("M-39 -12C-16 -20 8 -32 36 -32L34 -8C10 -16 -14 -14 -39 -12Z", livery.deep, BRASS, 1.8)
        + fill(outline(Suit.CLUBS, 19, -21.5, 13), PALE_BRASS)
    )


_JACKS = {
    Suit.SPADES: (TAN, BLACK, _CROPPED, _crested_helmet, spear),
    Suit.HEARTS: (FAIR, BLOND, _PAGEBOY, _beret, arrow),
    Suit.DIAMONDS: (BROWN, BLACK, _CROPPED, _winged_cap, pennant),
    Suit.CLUBS: (WARM, CHESTNUT, _PAGEBOY, _hunting_cap, key),
}


def _profile(skin: Tone) -> str:
    return "".join(
        (
            inked(
                "M-18 -24C-20 -17 -22 -10 -22 -6C-22 -4 -21.3 -3 -21.7 -1"
                "L-28 11.5C-28.5 13.5 -25 14.5 -22.5 15"
                "L-22.5 17L-24 19.5L-21.8 21.5L-23 23.5C-22.5 25.5 -20.5 25.5 -20.5 27.5"
                "C-21.5 31.5 -21 35.5 -16 35.5C-12 35.5 -9 34.5 -6 33.5"
                "L-5 46L21 38Q19 28 22 16L22 -24Z",
                skin.base,
            ),
            fill("M-5.5 33.5C3 31 9 25 11 14L20 16C17 28 8 38 -5 42ZM-19 -5L-5 -6L-7 0L-17 1Z", skin.detail),
            fill("M3 8C-1 13 -5 16 -9 18C-3 18 3 14 3 8Z", skin.detail),
            fill("M-16.5 -2L-7 0.3Q-11 3.3 -16 2.7Z", "#ffffff"),
            fill("M-16.3 -2L-12.3 -1.5Q-11.5 1.5 -13.3 2.8L-15.8 2.7Z", INK),
            fill("M-18.3 -2Q-12 -5 -5.5 0.8Q-12 -2 -18.3 -1ZM-21 -8Q-11 -11 -3 -5Q-12 -7.5 -20.5 -5.3Z", INK),
            fill("M-22.3 18L-23.5 19.5L-21.5 21.5L-22.5 23.5L-20.5 24.7L-15.5 21Z", "#bd5a4e"),
            line("M-22 21.5Q-17 22 -14 20M-23 12.5Q-20 11 -18.5 13", INK, 0.9),
            inked("M5 1C8 -5 16 -3 15 5C14.5 10 11 14 7 13", skin.base),
            line("M8 3Q12 0 11.5 5Q11 8 9 9", skin.detail, 1.5),
        )
    )


def _doublet(livery: Livery) -> str:
    braid = "".join(
        f"M0 {y}L{reach} {y - reach * 0.36:.1f}" for y, reach in ((-30, 36), (-21, 33), (-12, 30))
    )
    slashes = "M56 2Q56 -22 50 -38L56 -38Q64 -22 64 2ZM73 2Q73 -22 63 -38L69 -37Q81 -22 81 2Z"
    return "".join(
        (
            inked(seamless("M90 1C90 -24 82 -42 56 -45L0 -45"), livery.deep),
            fill(pair(slashes), livery.accent),
            inked(seamless("M38 1C40 -14 46 -28 52 -47L18 -57L0 -57"), livery.robe),
            fill("M0 1L0 -56L18 -56L51 -46.5C45 -28 39.5 -14 37.5 1Z", livery.shade),
            line(pair(braid), PALE_BRASS, 2.6),
            fill(pair(disc(36, -43, 3) + disc(33, -33, 3) + disc(30, -23, 3)), PALE_BRASS),
            bevelled(
                pair("M43 -50C56 -52 70 -47 78 -35C66 -39 54 -38 44 -32Z"),
                pair("M43.5 -42C56 -46 68 -43 78 -35C66 -39 54 -38 44 -32Z"),
            ),
        )
    )


def _collar(livery: Livery) -> str:
    return edged("M-9 40Q8 39 22 28L26 42Q12 52 -8 53Z", livery.deep, PALE_BRASS, 2) + fill(
        lozenge(0, 45.5, 3, 3.5) + lozenge(9, 43, 3, 3.5) + lozenge(17.5, 39, 3, 3.5), PALE_BRASS
    )


def jack(suit: Suit) -> str:
    skin, hair, (cut, strands), hat, _ = _JACKS[suit]
    livery = LIVERIES[suit]
    tower = symmetric("M0 -156L22 -156L22 -146L38 -146L38 -132L52 -132L52 -40")
    return "".join(
        (
            edged(tower, livery.deep, BRASS, 2.5),
            line(pair("M46 -50L46 -126M32 -50L32 -140M16 -120L16 -150"), livery.shade, 3),
            _doublet(livery),
            group(
                _profile(skin),
                _collar(livery),
                inked(cut, hair.base),
                line(strands, hair.detail, 1.1),
                hat(livery),
                x=-7,
                y=-93,
            ),
        )
    )


def jacks_arm(suit: Suit) -> str:
    skin, *_, emblem = _JACKS[suit]
    livery = LIVERIES[suit]
    return group(
        emblem(livery),
        fist(skin),
        inked("M0 20L20 15C26 30 26 48 20 64L-12 56C-10 42 -5 30 0 20Z", livery.robe),
        line("M7 26L-1 54M15 24Q17 42 12 58", PALE_BRASS, 1.5),
        gold("M-2 17L20 12L23 20L-3 26Z"),
        x=80,
        y=-42,
    )


def sash(livery: Livery) -> str:
    studs = "".join(lozenge(side * x, 0, 5, 3.5) for x in range(30, 112, 12) for side in (-1, 1))
    band = edged("M-112 -33L112 17L112 33L-112 -17Z", livery.deep, BRASS, 2)
    return band + fill(moved(studs, turn=12.6), PALE_BRASS)
