"""The emblems of the trophies for skill, each within about 54 of the origin."""

from game.ui import theme
from game.ui.art import svg
from game.ui.art.trophies.parts import (
    BRASS,
    GREEN,
    IVORY,
    OUTLINE,
    PALE,
    RED,
    STEEL,
    WOOD,
    at,
    card,
    cherry,
    cherry_pair,
    disc,
    pip,
    points,
    slab,
    solid,
    sparkle,
    wire,
)


def _tick(x: float, y: float, size: float) -> str:
    return at(x, y, svg.line("M-5 0l3.5 4L6 -5", theme.HIT, 3.2), zoom=size / 10)


def flame() -> str:
    fire = (
        "M2 -52C6 -34 20 -30 22 -14Q28 -19 28 -28C48 0 36 42 0 42C-34 42 -46 8 -26 -20"
        "Q-24 -10 -18 -7C-22 -28 -8 -36 2 -52Z"
    )
    return (
        svg.gradient("fire", (0, -50), (0, 40), "#ffb14e", "#f4622d", "#d92641")
        + solid(fire, "url(#fire)")
        + at(0, 14, svg.path(fire, "#ffb85c"), zoom=0.62)
        + at(0, 25, svg.path(fire, "#fff3c8"), zoom=0.33)
        + sparkle(-30, -33, 6)
    )


def anchor() -> str:
    return (
        wire("M0 -31V38M-19 -20H19M-36 11C-30 44 30 44 36 11", BRASS, 7)
        + wire("M0 -31a8.5 8.5 0 1 1 0.1 0", BRASS, 4.5)
        + svg.mirrored(solid("M-40 -3L-24 14L-44 19Z", BRASS), disc(-22, -20, 5, BRASS))
        + wire("M-9 -9Q14 -7 8 1M-8 6Q14 8 8 16", theme.IVORY, 3)
        + sparkle(30, -34, 7)
    )


def shoe() -> str:
    edges = "".join(f"M{x} -22l-13 24" for x in range(4, 44, 5))
    return (
        solid("M-3 -25H42L34 6H-20Z", IVORY)
        + svg.line(edges, "#9a8f74", 1)
        + svg.line("M30 -29L15 0", theme.CHERRY, 3.6)
        + at(-24, 1, card("Ah"), turn=24, zoom=0.82)
        + solid("M-48 30V22H-22L-4 -8H46V30Z", WOOD)
        + svg.line("M-44 26H-19L-2 -3H41V26Z", theme.GOLD, 1.6)
        + at(17, 11, cherry_pair(), zoom=0.56)
        + sparkle(6, -41, 10)
        + sparkle(-26, -36, 5)
    )


def hammer() -> str:
    head = solid("M-27 -12H-17L-13 -7L-8 -10H8Q21 -8 25 9Q16 2 9 9H-8L-13 7L-17 12H-27Z", STEEL)
    tool = solid("M-5 0H4L7 58Q0 63 -8 58Z", "#c9823f") + solid("M-7 34H6L7 58Q0 63 -8 58Z", RED) + head
    return (
        solid("M-25 12h6V34h-6ZM-32 7h20v5h-20Z", STEEL)
        + slab(-38, 29, 76, 11, 2, BRASS)
        + at(-15, -23, tool, turn=-76)
        + svg.line("M-37 3l-8 -5M-38 13l-9 2M-6 5l8 -4M-6 14l9 2", PALE, 2.6)
    )


def feather() -> str:
    vane = (
        "M0 -54C20 -38 24 -18 20 -4L11 0L19 3Q15 24 0 32Q-13 26 -18 12L-10 9L-20 4"
        "C-24 -12 -20 -24 -17 -30L-9 -24L-14 -35Q-9 -46 0 -54Z"
    )
    barbs = "".join(f"M0 {y}l12 -11M0 {y + 5}l-11 -10" for y in (-26, -14, -2, 20))
    plume = solid(vane, IVORY) + svg.path("M0 -52C18 -37 22 -18 19 -5L8 0L18 4Q14 23 0 31Z", "#b9a6dc60")
    shaft = svg.line(barbs, "#a897c4", 1.2) + solid("M0 -42L2.4 30L0 54L-2.4 30Z", BRASS, 1)
    return at(0, -2, plume, shaft, turn=38) + sparkle(-31, -25, 8) + sparkle(32, 22, 6)


def parted_pair() -> str:
    return (
        at(-26, 0, card("8s"), turn=-13, zoom=0.98)
        + at(26, 0, card("8h"), turn=13, zoom=0.98)
        + solid("M7 -52L-9 -12L0 -14L-7 16L0 14L-3 42L9 4L2 6L10 -24L2 -22Z", BRASS, 1.3)
    )


def book() -> str:
    page = (
        solid("M0 4H45V38Q20 34 0 41Z", RED)
        + solid("M0 3Q16 -9 40 -4V31Q16 26 0 37Z", IVORY)
        + svg.line("M7 8Q19 1 33 3M7 16Q19 9 33 11M7 24Q19 17 33 19", "#9a8f74", 1.8)
    )
    star = solid(points(5, 16, 7.5), "#f6dc94")
    return at(
        0,
        -2,
        svg.mirrored(page),
        svg.mirrored(at(29, -22, star, turn=18, zoom=0.8)),
        at(0, -32, star, zoom=1.1),
    )


def marked_paper() -> str:
    rows = "".join(_tick(-16, y, 12) + svg.line(f"M-2 {y}H21", "#9a8f74", 3) for y in (-23, -7, 9, 25))
    pencil = (
        solid("M-5 -26H5V22H-5Z", RED)
        + solid("M-5 22H5L0 35Z", PALE)
        + solid("M-1.6 31H1.600L0 35Z", OUTLINE)
        + slab(-5, -32, 10, 8, 2, BRASS)
    )
    return at(-5, -1, slab(-30, -39, 60, 78, 3, IVORY), rows, turn=-7) + at(33, 2, pencil, turn=20)


def diploma() -> str:
    return (
        solid("M-36 -30H36V22H-36Z", IVORY)
        + svg.mirrored(slab(33, -34, 9, 60, 4, BRASS))
        + svg.line("M-18 -19H18", theme.INK_SOFT, 4)
        + svg.line("M-25 -9H25M-25 -2H25", "#9a8f74", 1.8)
        + svg.mirrored(solid("M1 24L13 20L21 43L13 40L9 47Z", RED))
        + at(0, 19, solid(points(14, 18, 15), "#d92641"), disc(0, 0, 11, PALE, 1), _tick(0, 0, 11))
    )


def stopwatch() -> str:
    marks = "".join(at(0, 0, svg.line("M0 -28v4", theme.INK_SOFT, 1.8), turn=30 * hour) for hour in range(12))
    return at(
        0,
        5,
        at(0, 0, slab(-4, -46, 8, 12, 2, BRASS), turn=42),
        slab(-4, -47, 8, 12, 0, BRASS),
        slab(-10, -54, 20, 9, 3, BRASS),
        disc(0, 0, 38, BRASS),
        disc(0, 0, 31.5, IVORY),
        marks,
        solid("M8 -25L-15 4H-2L-7 25L15 -6H2Z", RED),
    )


def cat() -> str:
    head = (
        "M0 -23Q9 -23 14 -21L34 -41Q41 -24 37 -6C50 22 24 37 0 37C-24 37 -50 22 -37 -6"
        "Q-41 -24 -34 -41L-14 -21Q-9 -23 0 -23Z"
    )
    half = (
        svg.path("M21 -18L32 -31Q35 -22 33 -12Z", "#e8808f")
        + svg.path("M8 5Q13 -9 29 -4Q26 10 8 5Z", "#a5e887")
        + svg.path("M18.5 -5Q23 1 18.5 6.500Q14 1 18.5 -5Z", theme.DARKEST)
        + svg.line("M0 19Q3 27 10 23M20 17L50 12M20 21L48 25", theme.IVORY, 1.5)
    )
    return (
        svg.path(head, "#1a2029", svg.stroke(theme.GOLD, 2.2))
        + svg.mirrored(half)
        + svg.path("M-5 13H5L0 20Z", "#ff9aa5")
    )


def calendar() -> str:
    sole = "M0 -17C9 -17 9 -4 5.5 4H-5C-8 -4 -8 -17 0 -17ZM-5 7H5.500C7 18 -6 18 -5 7Z"
    return (
        slab(-36, -36, 72, 74, 6, IVORY)
        + solid("M-36 -18V-30q0 -6 6 -6H30q6 0 6 6V-18Z", RED)
        + svg.mirrored(slab(14, -44, 7, 16, 3.5, BRASS))
        + at(-13, 15, svg.path(sole, theme.NAVY), turn=-12, zoom=1.1)
        + at(13, 6, svg.path(sole, theme.CHERRY), turn=12, zoom=1.1)
    )


def key() -> str:
    bow = "".join(disc(x, y, 12, BRASS) for x, y in ((0, -39), (-13, -25), (13, -25)))
    shapes = (
        solid("M3 24H22V31H15V37H22V45H3Z", BRASS),
        slab(-4.5, -16, 9, 67, 4, BRASS),
        bow,
        slab(-9, -9, 18, 6, 3, BRASS),
        cherry(0, -28, 10.5),
    )
    return at(0, -2, *shapes, turn=-42) + sparkle(24, -28, 10) + sparkle(-27, 24, 7)


def suitcase() -> str:
    return (
        wire("M-13 -24v-8q0 -6 6 -6H7q6 0 6 6v8", theme.GOLD, 4)
        + slab(-44, -25, 88, 58, 8, "#b86c34")
        + svg.line("M-38 -20H38", "#ffd9a070", 2)
        + svg.mirrored(slab(26, -26, 8, 60, 1, "#5c2d14"), slab(24.5, -12, 11, 9, 2, BRASS))
        + at(11, -7, slab(-11, -10, 22, 20, 2, "#8fd0ff"), pip("s", 0, 0, 14), turn=14)
        + at(12, 20, slab(-10, -7, 20, 14, 2, "#7fe3a6"), pip("d", 0, 0, 10), turn=-10)
        + disc(-9, 9, 14.5, IVORY)
        + at(-9, 9, cherry_pair(), zoom=0.48)
    )


def tree() -> str:
    boughs = (
        (-30, -6, 18),
        (30, -6, 18),
        (-19, -27, 19),
        (19, -27, 19),
        (0, -33, 18),
        (-12, -2, 19),
        (12, -2, 19),
    )
    fruit = (
        (-34, -6),
        (-22, -27),
        (-17, 4),
        (-6, -15),
        (-2, -37),
        (19, -29),
        (14, -9),
        (34, -8),
        (4, 7),
        (25, 8),
    )
    return (
        solid("M-18 43Q-5 36 -6 8H6Q5 36 18 43Z", "#a8622f")
        + "".join(svg.circle(x, y, radius + 1.6, OUTLINE) for x, y, radius in boughs)
        + "".join(svg.circle(x, y, radius, GREEN) for x, y, radius in boughs)
        + "".join(cherry(x, y, 6) for x, y in fruit)
    )
