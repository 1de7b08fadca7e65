"""The scenery printed along the foot of each room's felt. It is faint, and lowest where the cards lie.

A frieze draws the right half, and the left is its mirror.
"""

from collections.abc import Callable
from itertools import cycle

from game.ui.art import svg
from game.ui.art.trims import RailLine
from game.ui.theme import see_through

Frieze = Callable[[RailLine, str], str]
HEIGHT = 120  # the most that one rises above the rail
_SILHOUETTE = "#00000048"


def _growth(edge: RailLine, x: float) -> float:
    """A share that runs from 0 in the middle of the rail to 1 at its side."""
    return min(1.0, x / edge.reach) ** 2


def surf(edge: RailLine, ink: str) -> str:
    crest = "M-28 8V-6C-12 -6 -10 -27 8 -27C17 -27 22 -21 21 -15C14 -20 7 -15 10 -10Q14 -5 28 -6V8Z"
    gull = svg.line("M-14 -2Q-6 -9 0 0Q6 -9 14 -2", see_through(ink, 0.4), 1.8)
    flock = "".join(edge.at(edge.reach - back, -up, gull) for back, up in ((36, 88), (72, 56)))
    return edge.repeat(56, 0, svg.path(crest, see_through(ink, 0.2))) + flock


def fountains(edge: RailLine, ink: str) -> str:
    jets = []
    for x in range(0, int(edge.reach) + 60, 68):
        tall = 8 + 80 * _growth(edge, x)
        spray = "".join(
            f"M0 0Q{side * 6} {-tall * 1.5:.0f} {side * 30} {-tall * 0.35:.0f}" for side in (-1, 1)
        )
        water = svg.line(f"M0 0V{-tall:.0f}{spray}", see_through(ink, 0.26), 1.5)
        spark = svg.path(f"M0 {-tall - 15:.0f}l4 6l-4 6l-4 -6Z", see_through(ink, 0.45))
        jets.append(edge.at(x, 0, water + spark))
    return "".join(jets)


def skyline(edge: RailLine, ink: str) -> str:
    towers = []
    for x, share in zip(range(0, int(edge.reach) + 40, 40), cycle((0.6, 1, 0.45, 0.8, 0.55, 0.95, 0.7))):
        tall = round((22 + 74 * _growth(edge, x)) * share)
        spire = "h6v-8h8l4 -14l4 14h8v8h6" if share > 0.9 else "h7v-5h22v5h7"
        lit = "".join(
            f"M{-11 + 9 * column} {-up}h4v6h-4Z"
            for up in range(14, tall - 2, 13)
            for column in range(3)
            if (up + column * 5 + x // 40) % 3
        )
        tower = svg.path(f"M-18 6V{-tall}{spire}V6Z", _SILHOUETTE)
        towers.append(edge.at(x, 0, tower + svg.path(lit, see_through(ink, 0.3))))
    return "".join(towers)


def railings(edge: RailLine, ink: str) -> str:
    iron = see_through(ink, 0.24)
    spike = svg.path("M-1 4V-24h-3l4 -11l4 11h-3V4Z", iron)
    lamp = (
        svg.circle(0, -92, 24, see_through(ink, 0.07))
        + svg.path("M-7 -80l-4 -22h22l-4 22Z", see_through(ink, 0.5))
        + svg.path("M-6 4V-20l4 -8V-79h4V-28l4 8V4ZM-14 -103L0 -116L14 -103Z", see_through(ink, 0.34))
    )
    return (
        edge.repeat(22, 0, spike) + edge.band(-17, iron, 1.6) + edge.at(edge.reach // 22 * 22 - 44, 0, lamp)
    )


def palms(edge: RailLine, ink: str) -> str:
    frond = svg.path("M0 0Q20 -20 44 0Q22 -8 0 0Z", _SILHOUETTE)
    side = "".join(svg.group(f"rotate({turn})", frond) for turn in (-48, -8, 34))
    palm = svg.path("M-5 6Q-2 -40 -15 -78h5Q6 -40 5 6Z", _SILHOUETTE)
    palm += svg.group("translate(-12 -78)", side, svg.group("scale(-1 1)", side))
    sea = edge.repeat(44, -12, svg.line("M-22 0Q0 -16 22 0", see_through(ink, 0.26), 1.6))
    smaller = svg.group("scale(0.62)", palm)
    return sea + edge.at(edge.reach - 36, 0, palm) + edge.at(edge.reach - 108, 0, smaller)


def desert(edge: RailLine, ink: str) -> str:
    mesa = svg.path("M-130 16L-70 -14l12 -28h44l8 18h26l6 -12h22l14 24L130 6V16Z", _SILHOUETTE)
    cactus = svg.line("M0 4V-84M0 -30H-12Q-19 -30 -19 -38V-58M0 -44H12Q19 -44 19 -52V-70", "#1d1208", 10)
    return (
        edge.at(edge.reach - 190, 0, mesa)
        + edge.at(edge.reach * 0.36, 0, svg.group("scale(-0.9 0.5)", mesa))
        + edge.at(edge.reach - 42, 0, cactus)
        + edge.at(edge.reach - 300, 0, svg.group("scale(-0.42 0.42)", cactus))
    )


def horizon(edge: RailLine, ink: str) -> str:
    """A dance floor's grid, running away from the rail."""
    far = 62
    across = "".join(edge.band(-up, see_through("#2fdcff", 0.34 - up / 260), 1.2) for up in (20, 38, 52, far))
    away = "".join(
        f"M{x} {edge.y(x):.0f}L{x * 0.8:.0f} {edge.y(x * 0.8) - far:.0f}"
        for x in range(0, int(edge.reach * 1.25), 80)
    )
    return across + svg.line(away, "#2fdcff30", 1.2)
