"""The sour one, whose arms unfold only when they must."""

from game.ui.art import svg
from game.ui.art.coach import Fingers
from game.ui.art.fruit import parts
from game.ui.art.fruit.faces import WHITE, Face, Feeling
from game.ui.art.fruit.parts import Arm, at

_OUTLINE = (
    "M0 -28C3.5 -28 4.5 -24.5 7.5 -23C17 -19 22 -10 22 0C22 10 17 18.5 7.5 22"
    "C4.5 23.5 3.5 26.5 0 26.5S-4.5 23.5 -7.5 22C-17 18.5 -22 10 -22 0"
    "C-22 -10 -17 -19 -7.5 -23C-4.5 -24.5 -3.5 -28 0 -28Z"
)
_BODY = (
    parts.skin(_OUTLINE, "#fffcc4", "#eee45a", "#aea01c", "#756608")
    + parts.gloss("M-18 -8q1.5 -7.5 7.5 -11.5", "M18.5 7q-3 8 -9 11")
    + parts.dots("#9a881090", (11, -18), (15, -14), (7, -20), (-17, 10), (18, -9), (-4, 22))
    + parts.cheeks(14.5, 5.5, "#ff9a4a50")
)
_ACROSS = Arm((21.5, 4), (31, 27), (-13.5, 15), -155, Fingers.CURLED, True)
_FOLDED = svg.mirrored(_ACROSS.limb()) + svg.mirrored(_ACROSS.glove())
_TRIUMPHANT = Arm((19, 12), (28, 22), (27.5, 2), -92, Fingers.CURLED)
_CLOUD = svg.path(
    "M-7 4a4 4 0 0 1 -0.5 -8a5.5 5.5 0 0 1 10 -1.5a4.8 4.8 0 1 1 3 9.5Z",
    "#93a1b3",
    svg.stroke("#46525f", 0.7),
) + svg.line("M-6 7l-0.8 3M-1 7.5l-1 4M4 7l-0.8 3", "#a8e4ff", 1.3)


def shapes(feeling: Feeling, blinking: bool) -> str:
    face = Face("#433405", "#dccb3c", blinking)
    droop = 0
    match feeling:
        case Feeling.CALM:
            look = face.eyes((0.6, 0.4), 0.45) + face.line("M-12.5 -12l9 2M4 -13q4 -3.5 8.5 -1", 1.8)
            look += face.line("M-5 11q4.5 -4 10 -0.5")
            arms = _FOLDED
        case Feeling.THINKING:
            look = face.eye(-1, (0.9, 0.3), 0.6, 8) + face.eye(1, (0.9, -0.6), 0.14)
            look += face.line("M-12.5 -10.5l9 2.5M4 -14.5q4 -4 8.5 -0.5", 1.8) + face.line("M-7 9.5l7 1")
            arms = _ACROSS._replace(palm=(-1, 22), angle=180, elbow=(29, 20)).left() + parts.THOUGHTS
            arms += parts.ON_CHIN._replace(shoulder=(21.5, 5), palm=(14, 15), angle=-150).right()
        case Feeling.HAPPY:
            smirk = svg.path(
                "M-7 7.5Q2 9 9.5 4.5Q8 14.5 0 14Q-5 13.5 -7 7.5Z", WHITE, svg.stroke(face.ink, 1.5)
            )
            look = face.smiling_eyes() + face.line("M-12 -10.5l8 1M4 -12q4 -3.5 8.5 -1", 1.8) + smirk
            arms = parts.RESTING.from_shoulder(21, 6).left() + _TRIUMPHANT.right()
            arms += parts.spark(27, -14, 1) + parts.spark(-24, -20, 0.7)
        case Feeling.GLUM:
            look = face.eyes((0, 0.8), 0.5, 18) + face.brows("M2.5 -7.5l10.5 -5", 2.3)
            look += face.line("M-7 13q7 -10 14 0", 2.1)
            arms, droop = at(0, 2.5, 0, 1, _FOLDED) + at(-21.5, -29, 0, 1.05, _CLOUD), 42
        case Feeling.SHOCKED:
            pucker = face.line("M-8 10l2 1M-8 15l2 -0.8M8 10l-2 1M8 15l-2 -0.8", 1.1)
            look = face.staring_eyes() + face.gasp(0.85) + pucker
            arms = parts.CHEERING._replace(shoulder=(20, 10), elbow=(29, 16), palm=(27.5, -4)).pair()
            arms += parts.JOLT + parts.drop(20, -18, 30)
    return _BODY + parts.leaf(0.5, -27.5, droop - 22, 0.75) + at(0, -1, 0, 1, look) + arms
