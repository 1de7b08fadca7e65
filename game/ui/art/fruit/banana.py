"""The cool one, lounging behind shades."""

from game.ui.art import svg
from game.ui.art.coach import Fingers
from game.ui.art.fruit import parts
from game.ui.art.fruit.faces import WHITE, Face, Feeling
from game.ui.art.fruit.parts import Arm, at

_INK = "#452605"
_OUTLINE = (
    "M-2 -26C-15 -20 -23 -7 -20 7C-17 21 -1 28 14 25C21 23.5 27 19 29 13"
    "L27 11C17 13 9 8 7 -2C5.5 -10 7 -18 4 -25Z"
)
_BODY = (
    svg.path("M-2 -25L1 -33.5L6.5 -32L4 -24Z", "#a9b548", svg.stroke("#5c5a14", 0.8))
    + svg.line("M1 -33.5L6.5 -32", "#5a3a14", 2)
    + parts.skin(_OUTLINE, "#fff3c0", "#fbd870", "#d99e36", "#87560e")
    + svg.path("M-20 7C-17 21 -1 28 14 25C21 23.5 27 19 29 13C16 25 -12 25 -20 7Z", "#b8781c50")
    + svg.line("M2 -24C1 -16 1.5 -12 2 -9M8 11Q16 17 27 12.5", "#b8781c80", 0.8)
    + svg.line("M28 11.5l1.2 2", "#5a3a14", 2.8)
    + svg.line("M-15 -12q3 -6 8 -9.5", "#ffffffc0", 2.1)
    + parts.dots("#8a561490", (12, 18), (16, 19.5), (15, 16.5), (20, 17.5))
)
_SHADES = svg.mirrored(
    svg.path("M1.5 -8H15.5Q16 2.5 8.5 2.5Q2 2.5 1.5 -8Z", "#171a26", svg.stroke("#05060a", 1.2)),
    svg.line("M0 -7.2H17.5", "#05060a", 2),
) + "".join(svg.line(f"M{x} -1l3.5 -4.5M{x + 3.5} -1.5l1.5 -2", "#9fd8ffb0", 1.1) for x in (-12, 5))
_BEHIND_HEAD = Arm((18, 1), (39, -14), (14, -21), -170, Fingers.CURLED)
_LOUNGING = Arm((8.5, 4), (20, -5), (21, 10), 75, Fingers.FLAT, True)
_ON_SHADES = Arm((9, 6), (27, 15), (17, -2), -150, Fingers.POINTING)
_POINTING = Arm((7, 2), (11, 3), (20.5, -1), -14, Fingers.POINTING)
_HANGING = parts.DROOPING._replace(shoulder=(19.5, 9), elbow=(25, 9), palm=(25, 23))


def shapes(feeling: Feeling, blinking: bool) -> str:
    face = Face(_INK, "#f2cc66", blinking)
    behind = ""
    match feeling:
        case Feeling.CALM:
            look = _SHADES + face.line("M-5 9.5q7 4.5 12.5 -2.5M6.5 6l2.2 1.6", 2.1)
            behind, arms = _BEHIND_HEAD.left(), _LOUNGING.right()
        case Feeling.THINKING:
            look = at(0, -2.5, 0, 0.92, face.eyes((0.8, -0.5), 0.25)) + at(0, 6.5, 0, 1, _SHADES)
            look += face.line("M-10 -13.5l7 1M3.5 -15q4 -3 7.5 0M-1 15l7 -1")
            arms = parts.RESTING._replace(shoulder=(19.5, 9), elbow=(30, 14)).left() + _ON_SHADES.right()
            arms += at(-5, 1, 0, 1, parts.THOUGHTS)
        case Feeling.HAPPY:
            teeth = svg.path("M-7.5 6.8q7.5 1.4 15 0l-0.7 2.6q-6.8 1.4 -13.6 0Z", WHITE)
            look = _SHADES + face.brows("M3.5 -12.5q4 -3 7.5 0") + face.laugh(1.12) + teeth
            arms = _POINTING.right() + parts.CHEERING._replace(shoulder=(20, 4), palm=(27, -15)).left()
            arms += parts.spark(12, -15, 1) + parts.spark(25, -24, 0.8)
        case Feeling.GLUM:
            look = (
                at(0, -2, 0, 0.92, face.sad_eyes()) + at(0, 8, 9, 1, _SHADES) + at(2, 6, 0, 1, face.frown())
            )
            arms = _HANGING.left() + _HANGING._replace(shoulder=(10, 8), elbow=(16, 8), palm=(17, 22)).right()
            arms += parts.drop(13, -15, -10)
        case Feeling.SHOCKED:
            look = face.eyes((0, 0), wide=1.22) + face.gasp(1.1) + at(3, -17, 14, 1, _SHADES)
            arms = parts.CHEERING._replace(shoulder=(20, 7), elbow=(29, 12), palm=(27.5, -8)).left()
            arms += Arm((8, 3), (20, 8), (23, -9), -70, Fingers.SPREAD).right()
            arms += svg.line("M17 -26l4 -6M23 -23l6 -4M-21 -25l-5 -5", WHITE, 1.6)
    return behind + _BODY + at(-6.5, -1, -5, 0.86, look) + arms
