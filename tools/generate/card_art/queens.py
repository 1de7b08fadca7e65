"""The queens: three-quarter face, bare-shouldered, in a fan headdress. A head's origin is at eye level."""

from generate.card_art.costume import (
    AUBURN,
    BLACK,
    BLOND,
    FAIR,
    LIVERIES,
    TAN,
    WARM,
    Livery,
    Tone,
    bevelled,
    gold,
    inked,
    seamless,
)
from generate.card_art.emblems import clover, lily, mirror, rose
from generate.card_art.palette import BRASS, CHERRY, INK, IVORY, PALE_BRASS
from generate.card_art.pen import disc, fanned, lozenge, oval, pair, polar, spread, symmetric
from generate.card_art.suits import Suit, outline
from generate.card_art.svg import edged, fill, group, line, tint

# Each hairstyle: what hangs behind the face, what falls over it, and its strands.
_BOB = (
    "M0 -33C20 -33 29 -18 29 2C29 12 28 20 22 25L-22 25C-31 18 -32 8 -31 -2C-30 -20 -20 -33 0 -33Z",
    "M0 -32C14 -32 23 -24 24 -10L6 -12.5L-15 -10"
    "C-17 2 -15 12 -7 17C-13 24 -24 24 -28 15C-34 -8 -24 -32 0 -32Z",
    "M-22 -10C-25 2 -23 12 -17 18M-26 -6C-28 2 -27 9 -24 14",
)
_TRESSES = (
    "M0 -33C20 -33 29 -20 28 -4C34 6 27 14 32 24C38 36 30 46 18 46"
    "L-26 52C-44 50 -44 36 -37 27C-32 20 -39 12 -33 2"
    "C-33 -20 -20 -33 0 -33Z",
    "M0 -32C14 -32 25 -24 24 -4C20 -10 13 -12 9 -20"
    "C4 -11 -8 -14 -14 -6C-19 2 -13 8 -17 16C-20 22 -14 30 -20 38"
    "C-30 30 -26 24 -28 16C-34 -8 -24 -32 0 -32Z",
    "M2 -19C-6 -15 -14 -17 -19 -8C-23 0 -18 8 -22 16C-24 22 -20 26 -22 31M-31 20C-29 28 -38 34 -33 44"
    "M26 6C24 14 24 18 27 26C30 32 28 38 23 41",
)
_FINGER_WAVES = (
    "M0 -33C20 -33 28 -20 27 -6C32 2 28 8 28 12C28 20 22 22 18 22"
    "L-18 25C-30 27 -35 18 -32 10C-37 2 -32 -4 -31 -8"
    "C-30 -22 -18 -33 0 -33Z",
    "M0 -32C14 -32 25 -24 24 -5C20 -8 16 -12 14 -19C9 -11 2 -17 -4 -13C-9 -9 -15 -12 -15 -3C-15 3 -19 4 -17 9"
    "C-15 12 -12 12 -10 10C-11 19 -24 20 -27 11C-34 -8 -24 -32 0 -32Z",
    "M8 -19C2 -18 -2 -20 -7 -16C-12 -12 -19 -14 -19 -5C-19 1 -24 3 -21 11M-22 -14C-25 -10 -22 -5 -26 1",
)
_CURLS = (
    "M0 -34C12 -38 24 -32 26 -22C34 -18 35 -8 32 -3"
    "C37 4 34 12 29 14C29 22 22 25 16 23L-16 25C-24 30 -33 25 -33 17"
    "C-41 13 -41 3 -36 -2C-40 -10 -36 -19 -29 -21C-26 -33 -12 -38 0 -34Z",
    "M0 -32C14 -32 25 -24 23 -7C19 -8 17 -11 16 -15"
    "C10 -12 6 -14 4 -17C0 -12 -6 -12 -9 -14C-10 -9 -13 -6 -17 -6"
    "C-15 0 -16 6 -19 9C-34 0 -28 -32 0 -32Z",
    "M-22 -6Q-31 -8 -29 0M-25 5Q-35 3 -32 11M-28 15Q-29 23 -22 21M26 -12Q31 -9 27 -4M26 2Q31 6 26 10",
)


def _spiked_halo(livery: Livery) -> str:
    long, short = spread(-90, 90, 9), spread(-78.75, 78.75, 8)
    return (
        edged(disc(0, -12, 43), livery.robe, BRASS, 2)
        + inked(fanned("M0 -51L5 -38L0 -16L-5 -38Z", short, y=-12), livery.accent)
        + bevelled(
            fanned("M0 -58L4.5 -33L0 -10L-4.5 -33Z", long, y=-12),
            fanned("M0 -58L4.5 -33L0 -10Z", long, y=-12),
        )
    )


def _shell_fan(livery: Livery) -> str:
    angles = spread(-96, 96, 9)
    return (
        edged(fanned("M0 0L-10 -46C-10 -59 10 -59 10 -46Z", angles, y=-12), livery.deep, BRASS, 2.2)
        + fill(fanned("M0 -10L-5 -44C-5 -52 5 -52 5 -44Z", angles, y=-12), livery.robe)
        + gold(fanned("M0 -10L-6 -30L0 -41L6 -30Z", angles, y=-12))
    )


def _stepped_fan(livery: Livery) -> str:
    angles, between = spread(-90, 90, 7), spread(-75, 75, 6)
    return (
        edged(fanned("M0 0L-11 -41L0 -52L11 -41Z", between, y=-12), livery.robe, BRASS, 1.5)
        + edged(fanned("M0 0L-9 -43L0 -57L9 -43Z", angles, y=-12), livery.deep, BRASS, 2)
        + fill(fanned(lozenge(0, -41, 4.2, 8.5), angles, y=-12), PALE_BRASS)
    )


def _peacock_fan(livery: Livery) -> str:
    angles = spread(-100, 100, 9)
    return (
        edged(fanned("M0 0L-10 -39Q-11 -50 0 -57Q11 -50 10 -39Z", angles, y=-12), livery.robe, BRASS, 1.8)
        + fill(fanned("M0 -26L-6 -41Q-6 -47 0 -51Q6 -47 6 -41Z", angles, y=-12), PALE_BRASS)
        + fill(fanned(oval(0, -42, 3, 4), angles, y=-12), livery.deep)
    )


_QUEENS = {
    Suit.SPADES: (FAIR, BLACK, _BOB, _spiked_halo, lily),
    Suit.HEARTS: (FAIR, AUBURN, _TRESSES, _shell_fan, rose),
    Suit.DIAMONDS: (WARM, BLOND, _FINGER_WAVES, _stepped_fan, mirror),
    Suit.CLUBS: (TAN, BLACK, _CURLS, _peacock_fan, clover),
}


def _face(skin: Tone, livery: Livery) -> str:
    return "".join(
        (
            inked(
                "M-20 -14C-14 -28 16 -28 21 -12C22 -7 21.3 -3 21.3 0C22.5 6 21.5 12 18.5 18"
                "C15.5 25 11 31.5 6 32C0 32.5 -11 26 -16 17C-20 10 -22 -4 -20 -14Z",
                skin.base,
            ),
            tint(oval(-7, 11.5, 6.5, 4.5) + oval(17, 11, 3, 4), CHERRY, 0.17),
            tint("M2 0C1 -7 -9 -8 -13.5 -2ZM10.5 0C11 -6 18 -7.5 21 -2Z", livery.robe, 0.45),
            fill("M2 1Q-4 -4 -11 -0.5Q-5 5 2 1ZM10.5 1Q15 -3.5 20 -0.5Q16 4.5 10.5 1Z", "#ffffff"),
            fill(disc(-3.3, 0.2, 2.7) + oval(16, 0.2, 2.3, 2.6), INK),
            fill(
                "M2.5 1.5C0 -5 -8 -3.5 -10.5 -2L-15 -3.5L-11 0.5C-7 -1.5 -2 -2.5 2.5 1.5Z"
                "M10 1.5C12 -4.5 17 -3.5 19.5 -2L23.5 -3.5L20.3 0.5C17 -1.5 13 -2.5 10 1.5Z"
                "M3 -6.5Q-5 -13 -14 -6.5Q-5 -10.5 3 -6.5ZM10 -6.5Q16 -12.5 21.5 -7.5Q16 -10 10 -6.5Z",
                INK,
            ),
            fill("M9.5 -5C7 0 7.5 7 8.5 11L4 14L8 15L11.3 12.5C9.5 7 8.5 0 9.5 -5Z", skin.detail),
            line("M10 8.5L11 12.3Q9.5 14.8 7 14.3M5.3 14L3.5 13.3", INK, 0.8),
            fill(
                "M-0.5 21Q3 19.5 5 18L7 19L9 18Q11 19.5 13.3 20.7Q11 25.7 6.8 25.7Q2.5 25.7 -0.5 21Z",
                "#b3122f",
            ),
            fill("M-0.5 21L7 21L13.3 20.7L7 22.2Z", "#5c0a1a"),
        )
    )


def _head(suit: Suit) -> str:
    skin, hair, (_, front, strands), *_ = _QUEENS[suit]
    livery = LIVERIES[suit]
    return "".join(
        (
            _face(skin, livery),
            inked(front, hair.base),
            line(strands, hair.detail, 1.1),
            gold("M-30 -13Q-4 -32 25 -17L22 -23Q-4 -37 -27 -20Z"),
            gold("M4 -44L14 -28L4 -16L-6 -28Z"),
            fill(outline(suit, 4, -28.5, 11), suit.ink),
            gold("M-17 19L-13.5 31L-17 37L-20.5 31Z"),
        )
    )


def _gown(skin: Tone, livery: Livery) -> str:
    pearls = "".join(disc(*polar(17, angle, (0, -62)), 2.2) for angle in spread(130, 230, 7))
    shoulders = symmetric("M0 -76L9 -76L9 -59C10 -51 24 -50 34 -47Q42 -44.5 45 -38L20 -30L0 -24")
    return "".join(
        (
            inked(seamless("M80 0.6C76 -16 62 -30 45 -40L0 -40"), livery.robe),
            line(
                pair("M68 0.6C66 -13 58 -24 47 -32M55 0.6C54 -10 51 -20 45 -29M41 0.6Q42 -12 43 -28"),
                BRASS,
                1.4,
            ),
            inked(shoulders, skin.base),
            fill("M-8.5 -70L8.5 -66L8.5 -56C2 -55 -5 -59 -8.5 -64Z", skin.detail),
            line(pair("M7 -42Q14 -45 23 -44"), skin.detail, 1.2),
            edged(seamless("M27 0.6C28 -12 40 -18 42 -34L20 -31L0 -24"), livery.deep, BRASS, 1.4),
            fill(pair(fanned("M0 -18L-2.6 -32L0 -38L2.6 -32Z", (36, 52))), livery.accent),
            gold(symmetric("M0 -27C10 -36 28 -33 46 -41L50 -34C30 -26 12 -30 0 -20")),
            edged(pearls, IVORY, INK, 0.6),
        )
    )


def _raised_arm(skin: Tone, livery: Livery) -> str:
    """A slender hand rising from a bell sleeve, with a stem at the origin."""
    return "".join(
        (
            inked(
                "M-7 33C-1 26 4 20 4.5 14C4 10 -1 9 -4 3C-6 -1 -3 -3 -1 0L3 4C6 2 6 -3 3 -5L-4 -5"
                "C-7 -6 -6 -9 -3 -9L5 -10C7 -12 9 -12 11 -9L15 -13C17 -14.5 18.5 -12.5 17 -10.5L14.5 -5"
                "C16.5 4 13 10 12.5 16C11 24 8 32 4 40Z",
                skin.base,
            ),
            line("M5 -10Q10 -6 10 -1M11 -9Q13 -6 13 -3", INK, 0.7),
            gold("M3 14.5L13.5 17.5L12 22.5L1 19Z"),
            edged("M-10 27L10 40C6 52 -4 64 -15 62C-27 58 -22 40 -10 27Z", livery.shade, BRASS, 1.4),
            gold("M-9 24.5L12 38L9.5 43.5L-12.5 29.5Z"),
        )
    )


def queen(suit: Suit) -> str:
    skin, hair, (behind, *_), headdress, _ = _QUEENS[suit]
    livery = LIVERIES[suit]
    return "".join(
        (
            group(headdress(livery), x=1, y=-89),
            group(inked(behind, hair.base), y=-92, turn=-5),
            _gown(skin, livery),
            group(_head(suit), y=-92, turn=-5),
        )
    )


def queens_arm(suit: Suit) -> str:
    skin, *_, emblem = _QUEENS[suit]
    livery = LIVERIES[suit]
    return group(emblem(livery), _raised_arm(skin, livery), x=81, y=-53)


def pleated_cape(livery: Livery) -> str:
    """Two great fans, spread to either side of the waist and shared by both ends of the card."""
    angles = [side + angle for side in (90, 270) for angle in spread(-24, 24, 7)]
    blades = fanned("M-3.5 -50L-7.1 -101Q0 -113 7.1 -101L3.5 -50Z", angles)
    return edged(blades, livery.deep, BRASS, 1.5) + fill(fanned(lozenge(0, -93, 3, 8), angles), PALE_BRASS)
