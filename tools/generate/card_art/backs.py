"""What carries the cherries in a medallion: the first card back, the cut card and the icon."""

from generate.card_art.cherries import cherries
from generate.card_art.palette import (
    BRASS,
    CHAMPAGNE,
    CHERRY,
    DARK_CHERRY,
    DARK_NAVY,
    IVORY,
    LIGHT_NAVY,
    NAVY,
    PALE_BRASS,
)
from generate.card_art.pen import (
    Point,
    disc,
    fanned,
    lozenge,
    moved,
    pair,
    polygon,
    spread,
    sunburst,
    symmetric,
)
from generate.card_art.stock import card, centred
from generate.card_art.svg import document, edged, fill, glow, group, line, rounded

FRAME: list[Point] = [(-104, -154), (104, -154), (104, 154), (-104, 154)]


def back(ground: str, *parts: str) -> str:
    return card(rounded(11, 11, 228, 328, 8, ground), centred(*parts))


def both_ends(path: str) -> str:
    return path + moved(path, turn=180)


def all_corners(path: str) -> str:
    return pair(both_ends(path))


def medallion(rim: str) -> str:
    return (
        edged(disc(0, 0, 53), rim, BRASS, 2)
        + edged(disc(0, 0, 46), IVORY, BRASS, 3.5)
        + group(cherries(), x=-33, y=-37, scale=0.67)
    )


def stepped_frame(across: float, down: float, step: float) -> str:
    corner = [
        (across - 2 * step, down),
        (across - 2 * step, down - step),
        (across - step, down - step),
        (across - step, down - 2 * step),
        (across, down - 2 * step),
    ]
    side = [(x, -y) for x, y in corner] + corner[::-1]
    return polygon(*side, *((-x, -y) for x, y in side))


def _fans(ground: str) -> str:
    """A palmette rising from the medallion to each end of the card."""
    parts = ""
    for turn, reach in ((54, 0.72), (36, 0.8), (18, 0.9), (0, 1)):
        angles = sorted({turn, -turn, 180 + turn, 180 - turn})
        blade = moved(symmetric("M0 -142L15 -114L4 -40"), scale=reach)
        parts += edged(fanned(blade, angles), ground, BRASS, 2)
        parts += fill(fanned(moved("M0 -130L0 -50L8 -113Z", scale=reach), angles), BRASS)
        parts += fill(fanned(moved("M0 -130L0 -50L-8 -113Z", scale=reach), angles), PALE_BRASS)
    return parts


def _corner_fans() -> str:
    petals = fanned("M0 0L-7 -36Q0 -47 7 -36Z", spread(101.25, 168.75, 4), -102, -152)
    inlay = fanned("M0 -12L-3 -33L0 -37.5L3 -33Z", spread(101.25, 168.75, 4), -102, -152)
    return edged(all_corners(petals), DARK_NAVY, BRASS, 1.8) + fill(all_corners(inlay), PALE_BRASS)


def cherry_back() -> str:
    return back(
        NAVY,
        # Broad rays, close in tone: fine lines would shimmer on a small card.
        fill(sunburst(FRAME, 24), LIGHT_NAVY),
        edged(lozenge(0, 0, 102, 152), DARK_NAVY, BRASS, 2),
        _corner_fans(),
        line(polygon(*FRAME), BRASS, 4),
        fill(pair("M58 0L70 -8L94 0Z"), PALE_BRASS),
        fill(pair("M58 0L70 8L94 0Z"), BRASS),
        _fans(NAVY),
        medallion(DARK_NAVY),
    )


def cut_card() -> str:
    return card(
        centred(
            line(stepped_frame(108, 158, 9), PALE_BRASS, 2.4),
            fill(fanned("M0 -70L-7 -84L0 -101L7 -84Z", range(0, 360, 15)), DARK_CHERRY),
            fill(fanned(lozenge(0, -128, 7, 17), (0, 180)), PALE_BRASS),
            group(medallion(DARK_CHERRY), scale=1.4),
        ),
        colour=CHERRY,
        edge=DARK_CHERRY,
    )


def icon() -> str:
    rays = fanned("M0 0L-12.8 -97.5L12.8 -97.5Z", range(0, 360, 30), 128, 128)
    return document(
        256,
        256,
        glow("felt", (128, 110), 170, (0.4, "#1a7f5c"), (1, "#07301f")),
        rounded(8, 8, 240, 240, 54, BRASS),
        rounded(13, 13, 230, 230, 49, "url(#felt)"),
        fill(fanned("M-5 -104L0 -128L5 -104Z", range(45, 360, 90), 128, 128), PALE_BRASS),
        edged(disc(128, 128, 102), IVORY, BRASS, 7),
        fill(rays, CHAMPAGNE),
        group(cherries(), x=50, y=45, scale=1.53),
    )
