"""What the fruit share: skin, leaves, arms and the marks that float round a feeling."""

import math
from typing import NamedTuple

from game.ui.art import svg
from game.ui.art.coach import Fingers, hand, vine
from game.ui.art.fruit.faces import WHITE
from game.ui.geometry import Point

ROUND = "M-25 0A25 25 0 0 1 25 0A25 25 0 0 1 -25 0Z"


def at(x: float, y: float, angle: float, size: float, *shapes: str) -> str:
    return svg.group(f"translate({x} {y}) rotate({angle}) scale({size})", *shapes)


def skin(outline: str, lit: str, middle: str, shaded: str, edge: str) -> str:
    shading = svg.radial("skin", (-8, -10), 41, (0, lit), (0.5, middle), (1, shaded))
    return shading + svg.path(outline, "url(#skin)", svg.stroke(edge, 0.8))


def gloss(shine: str, reflection: str) -> str:
    return svg.line(shine, "#ffffffa8", 2.3) + svg.line(reflection, "#ffffff30", 1.6)


def cheeks(x: float, y: float, colour: str) -> str:
    return svg.mirrored(svg.circle(x, y, 3.8, colour))


def dots(colour: str, *places: Point) -> str:
    return "".join(svg.circle(x, y, 0.6, colour) for x, y in places)


def leaf(x: float, y: float, angle: float, size: float) -> str:
    green = svg.gradient("leaf", (0, -6), (14, 6), "#a2e67e", "#4aa548")
    blade = svg.path("M0 0C5 -8 15 -7 21 0C15 6 5 6 0 0Z", "url(#leaf)", svg.stroke("#245f2b", 0.8))
    return at(x, y, angle, size, green, blade, svg.line("M1 0Q10 -2 17 0", "#2f7a36", 0.8))


class Arm(NamedTuple):
    """As it is on the right."""

    shoulder: Point
    elbow: Point
    palm: Point
    angle: float
    fingers: Fingers
    turned_over: bool = False

    def limb(self) -> str:
        (x, y), turn = self.palm, math.radians(self.angle)
        # It enters the cuff squarely, however the glove is turned.
        forearm, wrist = ((x - back * math.cos(turn), y - back * math.sin(turn)) for back in (11, 5))
        curve = " ".join(f"{a:.1f} {b:.1f}" for a, b in (self.elbow, forearm, wrist))
        outline = f"M{self.shoulder[0]} {self.shoulder[1]}C{curve}"
        # The dark edge keeps a green arm clear of green felt.
        return svg.line(outline, "#1d4f24", 3.8) + vine(outline)

    def glove(self) -> str:
        return at(
            *self.palm,
            self.angle,
            1,
            svg.group(f"scale(1 {-1 if self.turned_over else 1})", hand(self.fingers)),
        )

    def right(self, held: str = "") -> str:
        """What is `held` lies between the arm and the glove."""
        return self.limb() + held + self.glove()

    def left(self, held: str = "") -> str:
        return svg.group("scale(-1 1)", self.right(held))

    def pair(self) -> str:
        return svg.mirrored(self.right())

    def from_shoulder(self, x: float, y: float) -> "Arm":
        return self._replace(shoulder=(x, y))


RESTING = Arm((23.5, 7), (32, 13), (17, 22.5), 172, Fingers.CURLED, True)
CHEERING = Arm((24, 3), (33, -2), (27.5, -21), -90, Fingers.SPREAD)
ON_CHIN = Arm((23.5, 8), (34, 20), (13, 21), -165, Fingers.POINTING)
ON_CHEEK = Arm((18, 17), (22, 28), (22, 8), -100, Fingers.FLAT)
ON_HEAD = Arm((24, 3), (36, -3), (21, -19), -135, Fingers.SPREAD)
DROOPING = Arm((23.5, 5), (28, 7), (27, 21), 88, Fingers.FLAT, True)
HOLDING = Arm((18, 17), (23, 25), (27, 8), -88, Fingers.CURLED)
HOLDING_UP = Arm((24, 8), (31, 6), (27.5, -10), -92, Fingers.CURLED)


def spark(x: float, y: float, size: float) -> str:
    return at(x, y, 0, size, svg.path("M0 -5Q.7 -.7 5 0Q.7 .7 0 5Q-.7 .7 -5 0Q-.7 -.7 0 -5Z", "#fff6d8"))


def drop(x: float, y: float, angle: float = 0, size: float = 1) -> str:
    water = svg.path("M0 -4.5Q3 0 3 1.6A3 3 0 0 1 -3 1.6Q-3 0 0 -4.5Z", "#a8e4ff", svg.stroke("#2f7fb5", 0.6))
    return at(x, y, angle, size, water, svg.circle(-1, 1.4, 0.8, "#ffffff"))


THOUGHTS = "".join(
    svg.circle(x, y, radius, WHITE + "e8")
    for x, y, radius in ((22, -22, 1.3), (25.5, -26.5, 2), (30, -33, 3))
)
JOLT = svg.mirrored(svg.line("M15 -28.5l2.5 -6M21 -26.5l5 -5", WHITE, 1.6))
