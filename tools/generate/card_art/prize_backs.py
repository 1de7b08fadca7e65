"""The card backs that are won in the Arcade. None is red, which is the cut card's colour."""

from generate.card_art.backs import FRAME, all_corners, back, both_ends, medallion, stepped_frame
from generate.card_art.palette import (
    BRASS,
    CHAMPAGNE,
    CHERRY,
    DARK_BRASS,
    DARK_LEAF,
    INK,
    IVORY,
    PALE_BRASS,
)
from generate.card_art.pen import (
    disc,
    fanned,
    lozenge,
    moved,
    pair,
    polar,
    polygon,
    polyline,
    spread,
    sunburst,
    symmetric,
)
from generate.card_art.svg import edged, fill, glow, line, tint

_LEAF, _HALF_LEAF = "M0 0Q-11 -15 0 -32Q11 -15 0 0Z", "M0 0Q-11 -15 0 -32Z"


def _star(x: float, y: float, radius: float, count: int = 4, waist: float = 0.3) -> str:
    return polygon(
        *(polar(radius * (waist if n % 2 else 1), 180 * n / count, (x, y)) for n in range(2 * count))
    )


def midnight() -> str:
    silver, night = "#d5def5", "#15123f"
    stars = [(-82, -128, 12), (-50, -136, 5), (-56, -100, 8), (-86, -76, 6), (-90, -42, 4)]
    return back(
        night,
        glow("sky", (0, 0), 175, (0.25, "#5546b8"), (0.6, "#2b2472"), (1, night)),
        fill(polygon(*FRAME), "url(#sky)"),
        line(all_corners(polyline(*((x, y) for x, y, _ in stars))), "#7f78cf", 1.5),
        fill(all_corners("".join(_star(*star) for star in stars)), IVORY),
        line(disc(0, 0, 78), "#9891e0", 2),
        fill(fanned("M0 -76L7 -50L-7 -50Z", range(15, 360, 30)), "#9891e0"),
        fill(fanned("M0 -91L9 -50L0 -50Z", range(0, 360, 30)), "#a9b4e0"),
        fill(fanned("M0 -91L-9 -50L0 -50Z", range(0, 360, 30)), IVORY),
        tint(both_ends(disc(0, -122, 26)), "#9891e0", 0.25),
        fill(both_ends(disc(0, -122, 20)), PALE_BRASS),
        fill(both_ends(disc(-7, -128, 5) + disc(8, -118, 4) + disc(-4, -111, 2.5)), BRASS),
        line(polygon(*FRAME), silver, 4),
        medallion(night),
    )


def orchard() -> str:
    bark, deep = BRASS, "#0d3322"
    bough = "M0 -56C6 -92 40 -84 62 -100C90 -122 60 -146 40 -130M46 -92C84 -84 90 -50 80 -16"
    leaves = [
        (14, -82, -25),
        (30, -89, -5),
        (34, -89, 140),
        (70, -110, 60),
        (70, -126, 40),
        (44, -132, -75),
        (70, -80, 50),
        (83, -50, -150),
        (83, -44, 25),
    ]
    fruit = [(52, -114), (88, -86), (90, -10)]
    petal = symmetric("M0 -72C8 -80 20 -68 11 -46")
    blossom = fanned("M0 0C-13 -8 -9 -21 0 -17C9 -21 13 -8 0 0Z", range(0, 360, 72), 0, -122)
    return back(
        deep,
        fill(sunburst(FRAME, 16), "#14452e"),
        line(all_corners(bough), bark, 3.5),
        fill(all_corners("".join(moved(_LEAF, x, y, 0.9, turn) for x, y, turn in leaves)), "#9bd67c"),
        fill(all_corners("".join(moved(_HALF_LEAF, x, y, 0.9, turn) for x, y, turn in leaves)), DARK_LEAF),
        fill(all_corners("".join(disc(x, y, 8.5) for x, y in fruit)), "#f0455e"),
        fill(all_corners("".join(lozenge(x - 3, y - 3, 2, 2.6) for x, y in fruit)), IVORY),
        edged(both_ends(blossom), "#ffc4cf", "#d9667c", 1.5),
        fill(both_ends(_star(0, -122, 7, 5, 0.5)), CHERRY),
        line(polygon(*FRAME), BRASS, 3),
        edged(fanned(petal, range(0, 360, 30)), "#ffd9df", "#d9667c", 1.5),
        line(fanned("M0 -52L0 -63", range(0, 360, 30)), "#d9667c", 2),
        medallion(deep),
    )


def deco() -> str:
    jade, dark_jade = "#2fb5a8", "#14666a"
    rays = fanned("M0 0L-8 -62L0 -72L8 -62Z", spread(105, 255, 9), 0, -150)
    towers = [(74, 38, INK), (56, 58, dark_jade), (38, 78, INK), (20, 98, jade)]
    return back(
        INK,
        fill(pair("M84 -110L98 -110L98 110L84 110Z"), dark_jade),
        line(
            pair(
                "".join(
                    polyline((84, y), (91, y + 8), (98, y)) + polyline((84, -y), (91, -y - 8), (98, -y))
                    for y in range(14, 110, 16)
                )
            ),
            PALE_BRASS,
            2,
        ),
        edged(both_ends(rays), dark_jade, BRASS, 2),
        *(
            edged(
                symmetric(f"M0 {-high - 22}L{wide} {-high}L{wide} {high}L0 {high + 22}"), ink, PALE_BRASS, 2.5
            )
            for wide, high, ink in towers
        ),
        line(both_ends("M0 -50L0 -108M-9 -50L-9 -96M9 -50L9 -96"), INK, 2.5),
        edged(both_ends("M-24 -152C-24 -122 24 -122 24 -152Z"), PALE_BRASS, INK, 2),
        line(stepped_frame(104, 154, 10), BRASS, 4),
        fill(all_corners(lozenge(101, 151, 6, 6)), jade),
        edged(polygon(*(polar(63, 22.5 + 45 * n) for n in range(8))), BRASS, INK, 2),
        medallion(INK),
    )


def _tube(path: str, colour: str, ground: str, halo: str) -> str:
    return line(path, ground, 15) + line(path, halo, 9) + line(path, colour, 5) + line(path, "#ffffff", 1.6)


def _bricks() -> str:
    bricks = ""
    for row, y in enumerate(range(-159, 150, 20)):
        for x in range(-132 + 22 * (row % 2), 110, 44):
            left, right = max(x + 1.5, -108), min(x + 42.5, 108)
            bricks += polygon((left, y), (right, y), (right, y + 17), (left, y + 17))
    return bricks


def neon() -> str:
    pink, blue, lime = (
        ("#ff4fb0", "#35103c", "#7a1a63"),
        ("#35d8ff", "#141f45", "#12527f"),
        ("#6cf58a", "#15292e", "#1c6b42"),
    )
    frame = symmetric("M0 -150L80 -150Q100 -150 100 -130L100 130Q100 150 80 150L0 150")
    return back(
        "#130b26",
        fill(_bricks(), "#221540"),
        _tube(frame, *pink),
        _tube(both_ends("M-44 -88L0 -112L44 -88M-44 -108L0 -132L44 -108"), *blue),
        _tube(all_corners(lozenge(72, 116, 8, 13)), "#c08bff", "#231345", "#4b2a8a"),
        _tube(disc(0, 0, 75), *blue),
        _tube("M-24 4Q-16 -26 4 -44Q20 -20 22 8M4 -44Q24 -58 42 -38Q22 -28 4 -44", *lime),
        _tube(disc(-25, 22, 19) + disc(23, 27, 19), "#ff4a68", "#3a0f2a", "#86183c"),
        line("M-35 21Q-34 13 -27 12M13 26Q14 18 21 17", "#ffffff", 2.5),
    )


def gold_leaf() -> str:
    bronze = "#5c3f12"
    scroll = (
        "M4 -60C10 -96 44 -78 70 -96C98 -118 76 -148 54 -138C38 -130 44 -110 58 -114C66 -117 64 -127 58 -126"
    )
    side = "M62 -34C66 -60 92 -74 93 -52C93 -40 80 -40 81 -49"
    shell = fanned("M0 0L-7 -38Q0 -50 7 -38Z", spread(-60, 60, 7), 0, -100)
    wreath = range(0, 360, 18)
    return back(
        bronze,
        glow("leaf", (0, 0), 190, (0.25, "#fbeab0"), (0.6, "#ddb45a"), (1, "#a97c2c")),
        fill(polygon(*FRAME), "url(#leaf)"),
        tint(sunburst(FRAME, 20), "#fff6d8", 0.22),
        line(moved(all_corners(scroll + side), 1, 1.5), "#fff6d8", 4),
        line(all_corners(scroll + side), bronze, 4),
        edged(both_ends(shell), CHAMPAGNE, bronze, 2),
        edged(both_ends(disc(0, -99, 8)), IVORY, bronze, 2),
        edged(fanned(moved(_LEAF, 0, -50, 0.9, 28), wreath), CHAMPAGNE, bronze, 1.8),
        fill(fanned(moved(_HALF_LEAF, 0, -50, 0.9, 28), wreath), DARK_BRASS),
        edged(
            pair(disc(92, 0, 6) + disc(92, 18, 4) + disc(92, -18, 4)) + all_corners(disc(93, 143, 5)),
            IVORY,
            bronze,
            1.5,
        ),
        line(polygon(*FRAME), PALE_BRASS, 3),
        medallion(bronze),
    )
