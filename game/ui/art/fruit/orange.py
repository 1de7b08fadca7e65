"""The scholar, with spectacles and a card to consult."""

from game.ui.art import svg
from game.ui.art.fruit import parts
from game.ui.art.fruit.faces import TONGUE, Face, Feeling
from game.ui.art.fruit.parts import at

_INK = "#4a1c02"
_BODY = (
    parts.skin(parts.ROUND, "#ffcb70", "#fb9020", "#c24e06", "#823404")
    + parts.gloss("M-20 -9q2 -7 8.5 -10.5", "M21 8q-3 8 -10 12")
    + parts.dots("#a8440690", (14, -17), (18, -13), (17.5, -16), (-9, 19), (-5, 21.5), (-12, 17), (8, 21))
    + parts.cheeks(15.5, 9, "#ff4a3a58")
)
_SPECTACLES = svg.mirrored(
    svg.circle(8.2, -3, 7.5, "#ffffff10", svg.stroke(_INK, 1.4)),
    svg.line("M0 -4.5h0.8M15.8 -4l8 -2", _INK, 1.3),
)
_INKS = {"H": "#2aa468", "S": "#d8324b", "D": "#8552d6"}
_CARD = svg.rect(-6.5, -9, 13, 18, 1.2, "#fbf0cf", svg.stroke("#8a7440", 0.6)) + "".join(
    svg.rect(2.5 * column - 4.9, 2.5 * row - 7.3, 2.25, 2.25, 0, _INKS[cell])
    for row, cells in enumerate(("HDHH", "DDDH", "HSHH", "SSHH", "SSSS"))
    for column, cell in enumerate(cells)
)


def _leaves(lift: float) -> str:
    bud = svg.circle(0, -24, 2.1, "#4c8a34", svg.stroke("#245f2b", 0.6))
    return parts.leaf(0, -24, -28 - lift, 0.8) + parts.leaf(0, -24, -160 + lift, 0.6) + bud


def shapes(feeling: Feeling, blinking: bool) -> str:
    face = Face(_INK, "#ef861c", blinking)
    spectacles, lift = _SPECTACLES, 0
    match feeling:
        case Feeling.CALM:
            look = face.eyes((0.3, 0)) + face.brows("M4.5 -14q4 -2.2 7.5 0") + face.line("M-6 10q6 6 12 0")
            arms = parts.HOLDING.left(at(26.5, -4, 6, 1, _CARD)) + parts.RESTING.right()
        case Feeling.THINKING:
            tongue = svg.path("M-5 12q-2.5 5 0.5 5.5q3 0.4 3.5 -5.5Z", TONGUE, svg.stroke(_INK, 0.7))
            look = face.eyes((-1, 0.4), 0.22) + tongue + face.line("M-6 12q5 1 9 -1.5")
            look += face.line("M-12 -13.5l8 1.5M4.5 -15.5q4 -3 8 0", 1.6)
            reading = parts.HOLDING._replace(shoulder=(12, 21), elbow=(16, 30), palm=(24, 17), angle=-75)
            arms = reading.left(at(24, 4, 10, 1.15, _CARD)) + parts.ON_CHIN.right() + parts.THOUGHTS
        case Feeling.HAPPY:
            look = face.smiling_eyes() + face.brows("M4.5 -15q4 -2.6 7.5 0") + at(0, 1.5, 0, 1, face.laugh())
            arms = (
                parts.HOLDING_UP.left(at(26, -22, 8, 1, _CARD))
                + parts.CHEERING._replace(shoulder=(22, 12), elbow=(31, 14), palm=(27.5, -7)).right()
            )
            arms += parts.spark(28, -26, 1) + parts.spark(21, -33, 0.6)
        case Feeling.GLUM:
            look = face.sad_eyes((-0.5, 0.8)) + at(0, 2.5, 0, 1, face.frown())
            spectacles, lift = at(0, 2.8, 0, 1, _SPECTACLES), -26
            arms = at(-21, 26, -105, 0.9, _CARD) + parts.DROOPING._replace(palm=(27, 18)).left()
            arms += parts.DROOPING.right()
        case Feeling.SHOCKED:
            look = at(0, 1.5, 0, 1, face.eyes((0, 0), wide=1.22), face.gasp())
            spectacles, lift = at(0, -15.5, -12, 0.92, _SPECTACLES), 14
            arms = parts.ON_CHEEK.pair() + at(-24.5, -26, -28, 0.9, _CARD)
            arms += svg.line("M20 -24l4.5 -6M24.5 -18l6.5 -4", "#fffdf6", 1.6)
    return _BODY + _leaves(lift) + look + spectacles + arms
