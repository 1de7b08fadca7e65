"""The prim bunch in a bow tie."""

from game.ui.art import svg
from game.ui.art.coach import Fingers
from game.ui.art.fruit import parts
from game.ui.art.fruit.faces import WHITE, Face, Feeling
from game.ui.art.fruit.parts import Arm, at

# Blue, to be told from the plum at a glance.
_EDGE = "#1b1c5c"
_GRAPE = (
    svg.radial("grape", (-2.5, -3), 12, (0, "#a3aeff"), (0.5, "#5f63dc"), (1, "#30308f"))
    + svg.circle(0, 0, 7.5, "url(#grape)", svg.stroke(_EDGE, 0.7))
    + svg.line("M-5 -1.8q0.8 -2.6 3.2 -3.3", "#ffffffb0", 1.3)
)
_PLACES = (
    (0, 20),
    (-8, 14),
    (8, 14),
    (-15, 5),
    (15, 5),
    (-19, -6),
    (19, -6),
    (-16, -16),
    (16, -16),
    (-6, -19.5),
    (6, -19.5),
)
_LOOSE = 16, -16  # the one that a shock shakes off
_STALK = svg.line("M0 -23q0 -6 2 -10M-1.5 -33.5l7 1", "#8a6428", 2.4) + svg.line(
    "M2 -28c5 -3 11 -1 10 -5c-1 -3 -4 -1 -2 1.5s5 1.5 7 0", "#a2e67e", 0.9
)
_HEAD = (
    svg.radial("head", (-5, -10), 27, (0, "#d3d8ff"), (0.55, "#969cf6"), (1, "#5556c8"))
    + svg.circle(0, -3, 16.5, "url(#head)", svg.stroke(_EDGE, 0.8))
    + svg.mirrored(svg.circle(11, 2.5, 2.8, "#ff8fc070"))
)
_BOW = svg.mirrored(
    svg.path("M0 0L8.5 -4.8Q10.5 0 8.5 4.8Z", "#e02c48", svg.stroke("#6e0c1d", 0.7)),
    parts.dots(WHITE, (7, -1.8), (7, 1.8), (4.2, 0)),
) + svg.rect(-2, -2.4, 4, 4.8, 1.4, "#ff6076", svg.stroke("#6e0c1d", 0.7))
_CLASPED = Arm((20, 7), (29, 20), (6.5, 26), 176, Fingers.CURLED, True)
_PONDERING = Arm((19, 10), (29, 23), (23.5, 3), -135, Fingers.POINTING)
_DELIGHTED = Arm((19, 10), (27, 19), (27, -1), -86, Fingers.SPREAD)
_TO_BROW = Arm((24, -1), (36, -8), (17, -16), -160, Fingers.FLAT)


def shapes(feeling: Feeling, blinking: bool) -> str:
    face = Face("#14123f", "#a9aefa", blinking)
    arched, askew, places = face.brows("M4 -13q4.5 -4 9 0"), 0, list(_PLACES)
    match feeling:
        case Feeling.CALM:
            look = face.eyes((0, 0.4), 0.42) + arched + face.line("M-4 10q4 3.4 8 0", 2.1)
            arms = _CLASPED.pair()
        case Feeling.THINKING:
            look = face.eyes((0.8, -0.9)) + face.line("M-12 -12h8M4 -14q4.5 -3.5 9 0.5M-4 11.5l7 -1.5", 2)
            arms = _CLASPED.left() + _PONDERING.right() + at(1, 0, 0, 1, parts.THOUGHTS)
        case Feeling.HAPPY:
            look = face.smiling_eyes() + arched + face.laugh(0.95)
            arms = _DELIGHTED.pair() + parts.spark(28, -22, 1) + parts.spark(-28, -24, 0.8)
        case Feeling.GLUM:
            look, askew = face.sad_eyes() + face.frown() + parts.drop(-13, 7), 16
            arms = (
                parts.DROOPING._replace(shoulder=(20, 7), elbow=(25, 9), palm=(23, 21)).left()
                + _TO_BROW.right()
            )
        case Feeling.SHOCKED:
            look, askew = face.staring_eyes() + face.gasp(0.9), -30
            places[places.index(_LOOSE)] = 26, -29
            arms = parts.ON_CHEEK._replace(shoulder=(12, 18), elbow=(18, 27), palm=(19.5, 6)).pair()
            arms += svg.line("M17 -20.5l-2 2M21 -18.5l-1.5 2M-22 -25l-5 -5M-26 -20l-6 -2.5", WHITE, 1.4)
    bunch = "".join(at(x, y, 0, 1, _GRAPE) for x, y in places)
    head = _HEAD + at(0, -3, 0, 0.82, look) + at(0, 15.5 + abs(askew) / 10, askew, 1, _BOW)
    return _STALK + bunch + parts.leaf(0, -26, -162, 0.8) + head + arms
