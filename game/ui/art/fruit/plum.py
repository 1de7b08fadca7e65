"""The dreamer, with a four-leaf clover."""

from game.ui.art import svg
from game.ui.art.coach import Fingers
from game.ui.art.fruit import parts
from game.ui.art.fruit.faces import WHITE, Face, Feeling
from game.ui.art.fruit.parts import Arm, at

_OUTLINE = (
    "M1 -21.5C9 -28.5 24.5 -21 24.5 -1C24.5 14 12 24.5 0 25.5C-13 24.5 -24.5 14 -24.5 -1"
    "C-24.5 -21 -8 -28.5 1 -21.5Z"
)
_BODY = (
    svg.line("M1 -21q-1 -7 3 -11", "#7a5426", 2.5)
    + parts.skin(_OUTLINE, "#e0a8fa", "#a354d8", "#561f8a", "#2e0d52")
    + svg.line("M1 -21.5q3 2 4 5", "#4a1a7c90", 1.1)
    + parts.gloss("M-20 -8q1.5 -8 8 -11.5", "M20.5 6q-3 9 -10 13.5")
    + parts.cheeks(15, 7.5, "#ff9ad588")
)
_HEART = svg.path(
    "M0 0C-6 -3.5 -4.2 -8.6 -1.4 -7.4Q-0.4 -7 0 -6Q0.4 -7 1.4 -7.4C4.2 -8.6 6 -3.5 0 0Z",
    "#9aec7c",
    svg.stroke("#245f2b", 0.7),
)
_TO_TEMPLE = Arm((22, 10), (33, 14), (26, -3), -128, Fingers.POINTING)


def _clover(stem: str, x: float, y: float, size: float = 1, leaves: int = 4) -> str:
    head = at(x, y, 35, size, *(at(0, 0, 90 * turn, 1, _HEART) for turn in range(leaves)))
    return svg.line(stem, "#245f2b", 2.2) + svg.line(stem, "#9aec7c", 1.1) + head


def shapes(feeling: Feeling, blinking: bool) -> str:
    face = Face("#220832", "#b068e0", blinking)
    lashes = svg.mirrored(face.line("M12 -7l2.8 -2M13.2 -4.4l3 -0.8", 1.1))
    low_lashes = svg.mirrored(face.line("M12 -2.4l2.6 1M10 -0.8l1.6 2.2", 1.1))
    brows, droop = face.brows("M4.5 -14q4 -1.8 7.5 1.2", 1.3), 0
    held = parts.HOLDING.right(_clover("M27 8q1 -8 -0.5 -16", 26.3, -9))
    match feeling:
        case Feeling.CALM:
            look = face.eyes((0.7, -0.9)) + (low_lashes if blinking else lashes) + brows
            look += face.line("M-5 9q5 6 10 0")
            arms = held + parts.RESTING.left()
        case Feeling.THINKING:
            look = face.shut_eye(-1) + face.shut_eye(1) + low_lashes + face.brows("M4 -11q4 -1 8 2", 1.4)
            look += svg.circle(0, 11, 2.3, face.ink)
            arms = held + _TO_TEMPLE.left() + parts.THOUGHTS
        case Feeling.HAPPY:
            look = face.smiling_eyes() + svg.mirrored(face.line("M11 -3l3 -1.6", 1.2)) + brows + face.laugh()
            arms = parts.HOLDING_UP.right(_clover("M27.5 -10q0 -8 -1.5 -16", 26, -26)) + parts.CHEERING.left()
            arms += parts.spark(13, -32, 0.8) + parts.spark(-29, 17, 0.8) + parts.spark(29, 19, 0.6)
        case Feeling.GLUM:
            look, droop = face.sad_eyes((0.6, 0.8)) + face.frown() + parts.drop(-12, 8), -24
            wilted = _clover("M20 17C19 -4 30 -6 28.5 6", 28, 7.5, 0.76)
            arms = parts.DROOPING.left() + parts.RESTING._replace(palm=(19, 20)).right(wilted)
        case Feeling.SHOCKED:
            look = face.staring_eyes() + at(0, 0.6, 0, 1.12, lashes) + face.gasp()
            arms = parts.HOLDING.right(_clover("M27 8q1 -8 -0.5 -16", 26.3, -9, leaves=3))
            arms += (
                parts.ON_CHEEK.left()
                + at(27, -23, 20, 1, _HEART)
                + svg.line("M-19 -25l-4 -6M-24 -20l-6 -4", WHITE, 1.6)
            )
    return _BODY + parts.leaf(2, -27.5, droop - 168, 0.75) + at(0, 0, -4, 1, look) + arms
