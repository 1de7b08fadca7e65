"""The loud one, whose grin is a slice."""

import math

from game.ui.art import svg
from game.ui.art.coach import Fingers, ellipse
from game.ui.art.fruit import parts
from game.ui.art.fruit.faces import WHITE, Face, Feeling
from game.ui.art.fruit.parts import Arm, at
from game.ui.geometry import Point

_INK, _ACROSS, _DOWN = "#0b2a12", 28, 25
_OUTLINE = f"M{-_ACROSS} 0A{_ACROSS} {_DOWN} 0 0 1 {_ACROSS} 0A{_ACROSS} {_DOWN} 0 0 1 {-_ACROSS} 0Z"


def _stripe(longitude: float) -> str:
    """A zigzag from pole to pole."""

    def edge(step: int, offset: float) -> str:
        down, round_ = math.pi * step / 14, math.radians(longitude + offset + 2.6 * (-1) ** step)
        return f"{_ACROSS * math.sin(down) * math.sin(round_):.1f} {-_DOWN * math.cos(down):.1f}"

    edges = [edge(step, -6.5) for step in range(15)] + [edge(step, 6.5) for step in range(14, -1, -1)]
    return svg.path(f"M{'L'.join(edges)}Z", "#1b6e30d8")


_BODY = (
    svg.line("M0 -24q-1 -8 5 -8.5q5 0.5 2.5 4", "#8a6428", 2.4)
    + parts.skin(_OUTLINE, "#dcfa98", "#98dc5c", "#459c36", _INK)
    + "".join(_stripe(longitude) for longitude in (-72, -43, -14, 14, 43, 72))
    # The stripes fade behind the face, which they would otherwise hide.
    + svg.radial("pale", (0, 0), 23, (0.62, "#b4e974"), (1, "#b4e97400"))
    + svg.circle(0, 0, 23, "url(#pale)")
    + parts.gloss("M-23 -8q2.5 -8 10 -11.5", "M24 7q-3.5 8.5 -11 12.5")
    + parts.cheeks(17, 2.5, "#ff7a6a70")
)
_ON_HIP = Arm((27.5, 2), (37, 9), (23, 18), 150, Fingers.CURLED, True)
_WAVING = Arm((23, 14), (32, 16), (27.5, -5), -92, Fingers.SPREAD)
_FIST = Arm((27.5, 2), (36, -4), (27, -23), -100, Fingers.CURLED)
_RUBBING = Arm((26.5, 8), (35, 25), (6, 22), -150, Fingers.FLAT, True)


def _mouth(outline: str, teeth: str, *seeds: Point) -> str:
    pips = (ellipse(x, y, 0.8, 1.3, _INK) for x, y in seeds)
    return (
        svg.path(outline, "#ee3a52") + svg.path(teeth, WHITE) + "".join(pips) + svg.line(outline, _INK, 1.3)
    )


def shapes(feeling: Feeling, blinking: bool) -> str:
    face = Face(_INK, "#8fd058", blinking)
    cocky = face.line("M-13 -13.5l9.5 3M4 -13q4.5 -4.5 9.5 -1.5", 2.4)
    match feeling:
        case Feeling.CALM:
            look = face.eyes((0.3, 0)) + cocky
            look += _mouth(
                "M-13 7Q0 9 13 6Q11 20 0 20T-13 7Z",
                "M-13 7Q0 9 13 6L12 10Q0 13 -12 10.8Z",
                *((-5, 15), (0, 16.4), (5, 15)),
            )
            arms = _WAVING.left() + _ON_HIP.right()
        case Feeling.THINKING:
            grin = "M-9 9Q3 10 13 5.5Q11 15 1 14.5Q-6 14 -9 9Z"
            look = face.eyes((0.9, 0.3), 0.4, 14) + cocky + _mouth(grin, grin)
            look += face.line("M-2.5 9.5v4.5M2.5 9v5.5M7.5 8v5", 0.7)
            arms = _RUBBING.pair() + parts.THOUGHTS
        case Feeling.HAPPY:
            look = face.smiling_eyes() + face.brows("M4 -11.5q4.5 -4 9 -0.5", 2.4)
            look += _mouth(
                "M-15 3.5Q0 6 15 3.5Q13 22.5 0 22.5T-15 3.5Z",
                "M-15 3.5Q0 6 15 3.5L14.2 8Q0 10.5 -14.2 8Z",
                *((-7.5, 14), (-2.8, 17.5), (2.8, 17.5), (7.5, 14), (0, 13)),
            )
            arms = _FIST.pair() + parts.spark(-15, -31, 0.9) + parts.spark(17, -32, 0.7)
        case Feeling.GLUM:
            look = face.eyes((0, 0.8), 0.4, -18) + face.brows("M3.5 -13.5q3 3.4 9.5 4", 2.4)
            look += _mouth("M-10 18Q-8 9 0 9T10 18Q0 15 -10 18Z", "M-7 11.6Q0 6.4 7 11.6Z")
            look += svg.mirrored(parts.drop(14, 6, -20))
            arms = parts.DROOPING._replace(shoulder=(27, 5), elbow=(31, 8), palm=(28, 21)).pair()
        case Feeling.SHOCKED:
            look = face.eyes((0, 0), wide=1.22) + face.brows("M4 -14.5q4.5 -3.5 9 0.5", 2.4)
            look += _mouth(
                "M-7 11Q-7 7 0 7T7 11L8 21Q8 26 0 26T-8 21Z",
                "M-7 11Q-7 7 0 7T7 11Z",
                *((-3.4, 18), (3.4, 18), (0, 22)),
            )
            arms = parts.ON_HEAD._replace(shoulder=(27.5, 3), palm=(23, -17)).pair() + at(
                0, -2, 0, 1, parts.JOLT
            )
    return _BODY + at(0, -2, 0, 1, look) + arms
