"""The emblems of the trophies for rare hands, each within about 60 of a point just below the origin."""

from game.ui import theme
from game.ui.art import svg
from game.ui.art.suits import SUITS, ink
from game.ui.art.trophies.parts import (
    BRASS,
    IVORY,
    OUTLINE,
    PALE,
    RED,
    at,
    card,
    disc,
    lettered,
    pip,
    points,
    slab,
    solid,
    sparkle,
    wire,
)


def natural() -> str:
    return (
        at(0, 5, solid(points(16, 58, 40), BRASS, 1))
        + at(-17, 6, card("Ad"), turn=-12, zoom=1.15)
        + at(18, 8, card("Kc"), turn=12, zoom=1.15)
        + sparkle(47, -33, 8)
    )


def black_spade() -> str:
    return (
        at(0, 6, svg.path(SUITS["s"], OUTLINE, svg.stroke(OUTLINE, 1.3)), zoom=5.2)
        + at(0, 6, svg.path(SUITS["s"], "#161d29", svg.stroke(theme.GOLD, 0.7)), zoom=5.2)
        + svg.line("M-5 -29Q-14 -18 -27 -8", "#ffffff50", 3)
        + at(0, 7, lettered("AJ", 29, PALE))
        + sparkle(38, -24, 9)
        + sparkle(-42, -20, 6)
    )


def handful() -> str:
    names = "2c", "3d", "4s", "5h", "6c"
    fan = (at(0, 30, at(0, -38, card(name), zoom=0.92), turn=24 * (n - 2)) for n, name in enumerate(names))
    fingers = "".join(slab(x, y, 10, 20, 5, IVORY) for x, y in ((-19, 18), (9, 18), (-10, 15), (-0.5, 15)))
    glove = (
        solid("M-19 28H19Q21 42 13 46H-13Q-21 42 -19 28Z", IVORY)
        + fingers
        + at(-20, 34, slab(-2, -4.5, 24, 9.5, 4.7, IVORY), turn=8)
        + slab(-17, 44, 34, 9, 3, RED)
    )
    return "".join(fan) + glove


def long_way() -> str:
    small = (slab(-12, -16, 24, 32, 3, IVORY) + pip(suit, 0, 0, 17) for suit in "shcdsh")
    ring = (at(0, 0, at(0, -37, face), turn=60 * n + 30) for n, face in enumerate(small))
    road = svg.circle(0, 0, 39, None, svg.stroke(theme.GOLD, 3))
    return at(0, 8, road, *ring, disc(0, 0, 21, BRASS), lettered("21", 19, OUTLINE))


def sevens() -> str:
    seven = "M-17 -25H18V-15Q3 2 3 26H-13Q-11 4 4 -12H-9V-7H-17Z"
    one = svg.path(seven, None, svg.stroke(OUTLINE, 8)) + svg.path(seven, RED, svg.stroke(PALE, 3.5))
    return (
        at(-37, 12, one, turn=-8, zoom=0.92)
        + at(40, 14, one, turn=8, zoom=0.92)
        + at(1, 8, one, zoom=1.25)
        + sparkle(-30, -27, 8)
        + sparkle(36, -26, 6)
    )


def twin_peaks() -> str:
    peak = (
        solid("M0 -34L34 38H-34Z", "#5d7fa6")
        + svg.path("M0 -32L32.5 37H12Z", "#00000038")
        + solid("M0 -34L13 -7L6 -11L1 -3L-5 -11L-13 -7Z", IVORY)
        + at(0, 18, lettered("A", 22, PALE))
    )
    return disc(0, -14, 21, BRASS) + at(25, 2, peak) + at(-25, 2, peak) + sparkle(0, -41, 6)


def spectacles() -> str:
    lens = disc(0, 0, 26, BRASS) + disc(0, 0, 20.5, IVORY) + at(-1, 0, lettered("x2", 19, theme.DOUBLE, 3))
    frame = wire("M0 4Q5 4 8 9M53 6L42 -28Q38 -36 30 -29", theme.GOLD, 3.5)
    return svg.mirrored(frame) + at(-31, 14, lens) + at(31, 14, lens) + sparkle(0, -24, 10)


def broom() -> str:
    brush = (
        slab(-3.5, -60, 7, 62, 3.5, "#c9823f")
        + solid("M-7 -2H7Q19 10 24 44Q0 52 -24 44Q-19 10 -7 -2Z", "#ecd08f")
        + svg.line("M-8 16L-15 45M-3 16L-5 47M3 16L5 47M8 16L15 45", "#96712f", 1.5)
        + slab(-15, 8, 30, 7, 2, RED)
    )
    swept = ((-43, -8, -32, "c"), (-25, -21, -12, "h"), (-38, 20, -58, "d"))
    cards = (
        at(x, y, slab(-11, -15, 22, 30, 3, IVORY), pip(suit, 0, 0, 15), turn=turn)
        for x, y, turn, suit in swept
    )
    return "".join(cards) + at(14, 8, brush, turn=26) + sparkle(43, 18, 10) + sparkle(6, -30, 6)


def four_ways() -> str:
    forks = svg.mirrored(wire("M0 52V44C0 30 14 34 15 4M0 46C6 34 40 42 44 20", theme.GOLD, 4))
    places = (-44, 6, -14, "s"), (44, 6, 14, "c"), (-15.5, -14, -5, "h"), (15.5, -14, 5, "d")
    eights = (
        at(
            x,
            y,
            slab(-13, -22, 26, 44, 3.5, IVORY),
            at(0, -10, lettered("8", 14, ink(suit), 3)),
            pip(suit, 0, 10, 16),
            turn=turn,
        )
        for x, y, turn, suit in places
    )
    return forks + disc(0, 44, 7, BRASS) + "".join(eights)
