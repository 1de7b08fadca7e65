"""Eyes, brows and mouths, in each fruit's own ink."""

import math
from enum import Enum, auto
from typing import NamedTuple

from game.ui.art import svg
from game.ui.art.coach import ellipse
from game.ui.geometry import Point

WHITE, TONGUE = "#fffdf6", "#ff8094"
_APART, _LEVEL = 7.6, -3


class Feeling(Enum):
    CALM = auto()
    THINKING = auto()
    HAPPY = auto()
    GLUM = auto()
    SHOCKED = auto()


class Face(NamedTuple):
    ink: str
    eyelid: str
    blinking: bool

    def line(self, outline: str, width: float = 1.9) -> str:
        return svg.line(outline, self.ink, width)

    def brows(self, outline: str, width: float = 1.6) -> str:
        """From the one on the right."""
        return svg.mirrored(self.line(outline, width))

    def eye(self, side: int, gaze: Point, lid: float = 0, slant: float = 0, wide: float = 1) -> str:
        """The `lid` covers that share of it. A positive `slant` is cross, and a negative one sad."""
        if self.blinking:
            return self.shut_eye(side)
        across, down, pupil = 5.5 * wide, 6.5 * wide, 3.3 / wide**3
        x, y = 2 * gaze[0] * side, 2.6 * gaze[1]
        shapes = (
            ellipse(0, 0, across, down, WHITE, svg.stroke(self.ink + "80", 0.5))
            + svg.circle(x, y, pupil, self.ink)
            + svg.circle(x + 0.32 * pupil * side, y - 0.38 * pupil, 0.34 * pupil, "#ffffff")
        )
        if lid:
            rise, tilt = math.asin(1 - 2 * lid), math.radians(slant)
            outer, inner = (
                f"{across * math.cos(turn):.2f} {-down * math.sin(turn):.2f}"
                for turn in (rise + tilt, math.pi - rise + tilt)
            )
            cover = f"M{inner}A{across} {down} 0 {int(lid > 0.5)} 1 {outer}Z"
            shapes += svg.path(cover, self.eyelid, svg.stroke(self.eyelid, 0.6))
            shapes += self.line(f"M{inner}L{outer}", 1.4)
        return svg.group(f"translate({side * _APART} {_LEVEL}) scale({side} 1)", shapes)

    def eyes(self, gaze: Point, lid: float = 0, slant: float = 0, wide: float = 1) -> str:
        return "".join(self.eye(side, gaze, lid, slant, wide) for side in (-1, 1))

    def shut_eye(self, side: int) -> str:
        return self.line(f"M{side * _APART - 4.6} -2.5q4.6 4.4 9.2 0")

    def smiling_eyes(self) -> str:
        return svg.mirrored(self.line("M3.4 -1q4.2 -7.5 8.4 0", 2.2))

    def sad_eyes(self, gaze: Point = (0, 0.8)) -> str:
        return self.eyes(gaze, 0.36, -18) + self.brows("M3.5 -13.5q3 3.4 9 4")

    def staring_eyes(self) -> str:
        return self.eyes((0, 0), wide=1.22) + self.brows("M4 -15.5q4.5 -3 8.5 1")

    def laugh(self, size: float = 1) -> str:
        mouth = svg.path("M-8 0q8 1.6 16 0q-1 10.5 -8 10.5t-8 -10.5Z", self.ink, svg.stroke(self.ink, 0.8))
        tongue = svg.path("M-4.4 7.8q4.4 -4.4 8.8 0q-4.4 4.4 -8.8 0Z", TONGUE)
        return svg.group(f"translate(0 6) scale({size})", mouth, tongue)

    def frown(self) -> str:
        return self.line("M-5.5 13.5q5.5 -6 11 0", 2)

    def gasp(self, size: float = 1) -> str:
        mouth = ellipse(0, 5.6, 4.4, 5.6, self.ink) + ellipse(0, 8.6, 2.6, 1.7, TONGUE)
        return svg.group(f"translate(0 7.5) scale({size})", mouth)
