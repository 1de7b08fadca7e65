"""The Coach, who is a pair of cherries: a portrait, the parts of the figure on the felt, and the ring."""

import math
from enum import Enum, auto

from pygame import Surface

from game.ui import theme
from game.ui.art import svg
from game.ui.art.hats import hat_shapes
from game.ui.art.outfit import PLAIN, Outfit, uses_outfit
from game.ui.geometry import Point

_DARK, _STALK, _GLOVE, _SEAM = "#3a0710", "#6fb35a", "#fffdf6", "#b9b09a"
SKIN = "M0 -19C7 -26 24 -22 24 -1C24 14 13 23 0 23S-24 14 -24 -1C-24 -22 -7 -26 0 -19Z"
_SHADING = svg.radial("skin", (-7, -9), 36, (0, "#ff6076"), (0.55, "#dd2944"), (1, "#931228"))
_STALKS = (
    svg.line("M4 -42C-8 -30 -20 -18 -23 4M4 -42C8 -28 18 -12 21 10", "#3f7d3a", 3.9)
    + svg.line("M4 -42C-8 -30 -20 -18 -23 4M4 -42C8 -28 18 -12 21 10", _STALK, 2.7)
    + svg.gradient("leaf", (10, -52), (30, -32), "#7ccb63", "#3f9441")
    + svg.path("M4 -42C12 -54 30 -52 39 -42C28 -32 12 -32 4 -42Z", "url(#leaf)", svg.stroke("#2f7a36", 0.6))
    + svg.line("M6 -42Q20 -45 33 -42M15 -43.4l4 -4M21 -43.6l4 4", "#2f7a36", 0.9)
)
# Each cherry's centre and size, in a picture about 100 across.
CHERRIES = (((-23.0, 17.0), 0.92), ((21.0, 24.0), 1.04))


class Mood(Enum):
    CALM = auto()
    POINTING = auto()
    PLEASED = auto()
    WINCING = auto()
    SHRUGGING = auto()
    HOLDING_BREATH = auto()
    CHEERING = auto()
    HIDING_EYES = auto()
    ASLEEP = auto()


def ellipse(x: float, y: float, across: float, down: float, colour: str, extra: str = "") -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {svg.fill(colour)} {extra}/>'


def _eye(x: float, gaze: Point, wide: float = 1) -> str:
    pupil = x + 1.8 * gaze[0], -2.8 + 2.2 * gaze[1]
    return (
        ellipse(x, -3, 5.2 * wide, 6.2 * wide, _GLOVE)
        + svg.circle(*pupil, 3.2 / wide, _DARK)
        + svg.circle(pupil[0] + 1, pupil[1] - 1.3, 1.1 / wide, "#ffffff")
    )


def _open_mouth(size: float) -> str:
    mouth = svg.path("M-7 0h14q-1 9 -7 9t-7 -9Z", _DARK) + svg.path("M-4 7q4 -4 8 0q-4 3.5 -8 0Z", "#ff8c9b")
    return svg.group(f"translate(0 6.5) scale({size})", mouth)


def _face(mood: Mood, gaze: Point = (0.2, 0.2), blinking: bool = False, speaker: bool = False) -> str:
    """The `speaker` is the cherry that talks."""
    if mood in (Mood.PLEASED, Mood.CHEERING):
        return svg.line("M-12 -2q4 -7 8 0M4 -2q4 -7 8 0", _DARK, 2.1) + _open_mouth(
            1.2 if mood is Mood.CHEERING else 0.9
        )
    if mood is Mood.HIDING_EYES:
        arm = svg.line("M24 9Q21 6 12 1", _STALK, 2.4) + svg.group(
            "translate(8.5 -2) rotate(-118)", hand(Fingers.SPREAD)
        )
        return arm + svg.group("scale(-1 1)", arm) + svg.line("M-5 13q2.5 -3 5 -1t5 -1", _DARK, 1.8)
    if mood is Mood.ASLEEP:
        lids = svg.line("M-12 -1q4.5 5 9 0M3 -1q4.5 5 9 0", _DARK, 2)
        brows = svg.line("M-11.5 -7.5q3 -2.6 6.5 -2.4M11.5 -7.5q-3 -2.6 -6.5 -2.4", "#8f1628", 1.1)
        snore = ellipse(0, 11, 3, 3.7, _DARK) + ellipse(0, 12.9, 1.8, 1.2, "#ff8c9b")
        return lids + brows + (snore if speaker else svg.line("M-3.5 9.5q3.5 3 7 0", _DARK, 1.7))
    if mood is Mood.WINCING:
        squint = svg.line("M-12 -6l7 3.5l-7 3.5M4 -13.5l7 2.5", _DARK, 1.9)
        return squint + _eye(7, gaze) + svg.line("M-6 10q3 -3 6 -1t6 -1", _DARK, 1.9)
    wide = 1.14 if mood is Mood.HOLDING_BREATH else 1
    eyes = (
        svg.line("M-11.5 -2q4.5 3.5 9 0M2.5 -2q4.5 3.5 9 0", _DARK, 1.7)
        if blinking
        else _eye(-7, gaze, wide) + _eye(7, gaze, wide)
    )
    if mood is Mood.HOLDING_BREATH:
        cheeks = svg.line("M-8 7.5q-2.5 3.5 0 7M8 7.5q2.5 3.5 0 7", "#8f1628", 1.1)
        return eyes + cheeks + svg.line("M-11 -13q4 -3 8 -1M11 -13q-4 -3 -8 -1M-2.5 11h5", _DARK, 1.6)
    if mood is Mood.SHRUGGING:
        return eyes + svg.line("M-11 -11.5h7M4 -13.5q4 -2.5 7.5 0.5M-5 10.5l10 -2", _DARK, 1.7)
    brows = svg.line("M-10.5 -11.5q3.5 -2.2 7 -0.8M10.5 -11.5q-3.5 -2.2 -7 -0.8", _DARK, 1.1)
    talking = speaker and mood is Mood.POINTING
    return eyes + brows + (_open_mouth(0.8) if talking else svg.line("M-6 8q6 6 12 0", _DARK, 1.9))


def _body() -> str:
    return (
        svg.path(SKIN, "url(#skin)", svg.stroke("#6e0c1d", 0.7))
        + svg.line("M-19.5 -8q1.5 -7.5 7.5 -10", "#ffffff98", 2.3)
        + svg.line("M20 7q-3 9 -11 12.5", "#ff8c9b38", 1.6)
        + svg.circle(-15, 7, 3.8, "#ff9aa560")
        + svg.circle(15, 7, 3.8, "#ff9aa560")
    )


class Fingers(Enum):
    POINTING = "M2 -1.6H11.5M1.5 1.8h2.8M-0.5 -2.5l2.2 -3.2"
    CURLED = "M2 -1.6h2.8M2 1.6h2.8M-0.5 -2.5l1.6 -2"
    SPREAD = "M2 -2l5.5 -2.6M2 0h6.8M2 2l5.5 2.6M-1 -2.5l1.2 -4"
    FLAT = "M2 -2.5l4.6 -0.6M2 0h5.6M2 2.5l4.2 0.6M-1 -2.5l2 -3.2"


_FINGERS = {Mood.POINTING: Fingers.POINTING, Mood.CALM: Fingers.CURLED, Mood.ASLEEP: Fingers.FLAT}


def vine(outline: str) -> str:
    return svg.line(outline, "#3f7d3a", 3.3) + svg.line(outline, _STALK, 2.2)


def hand(pose: Fingers) -> str:
    """A glove, with its wrist to the left."""
    fingers = pose.value
    cuff = svg.rect(-6.6, -3.4, 3, 6.8, 1.4, _GLOVE, svg.stroke(_SEAM, 0.5))
    outline = svg.line(fingers, _SEAM, 3.9) + svg.circle(0, 0, 4.9, _SEAM)
    return cuff + outline + svg.line(fingers, _GLOVE, 3) + svg.circle(0, 0, 4.45, _GLOVE)


# For the cherry on the right: the bend of the arm, the glove's place and its angle.
_ARMS = {
    Mood.CALM: ((30, 6), (30, 16), 95),
    Mood.POINTING: ((34, -1), (44, 7), 24),
    Mood.PLEASED: ((33, 9), (35, -6), -62),
    Mood.WINCING: ((33, 4), (29, -10), -110),
    Mood.SHRUGGING: ((30, 13), (37, 1), -25),
    Mood.HOLDING_BREATH: ((29, 8), (27, 14), 110),
    Mood.CHEERING: ((36, 0), (36, -21), -80),
    Mood.ASLEEP: ((19, 20), (28, 19), 8),
}
FINGERTIP = 55.0, 12.0  # when pointing, from the centre of the cherry on the right


@uses_outfit
def cherries(scale: float, size: float, mood: Mood, lean: float, *, outfit: Outfit = PLAIN) -> Surface:
    """A portrait. They hang from the top of the stalk, and a positive `lean` swings them to the right."""
    gaze = (1, 0.2) if mood is Mood.POINTING else (0.2, 0.2)
    pair = (
        svg.group(
            f"translate({x} {y}) scale({zoom})",
            _body(),
            hat_shapes(outfit.hat, side),
            _face(mood, gaze, speaker=mood is Mood.ASLEEP and side > 0),
        )
        for side, ((x, y), zoom) in zip((-1, 1), CHERRIES, strict=True)
    )
    swung = svg.group(f"translate({-lean / 2} 0) rotate({-lean} 4 -42)", _SHADING, _STALKS, *pair)
    return svg.render(scale * size / 100, 128, 116, swung)


def hat_preview(scale: float, hat: str, size: float, mood: Mood) -> Surface:
    """A portrait in this hat, whichever is worn."""
    return cherries(scale, size, mood, 0, outfit=Outfit(hat=hat))


# The figure's parts. Each is `zoom` times the size that it has in a portrait 100 across.


def stalks(scale: float, zoom: float) -> Surface:
    """Centred 20 above the portrait's middle."""
    return svg.render(scale * zoom, 82, 66, svg.group("translate(0 20)", _STALKS))


def body(scale: float, zoom: float) -> Surface:
    return svg.render(scale * zoom, 50, 50, _SHADING + _body())


HAT_HEIGHT = 28  # from the cherry's centre to the centre of a hat's picture


@uses_outfit
def hat(scale: float, zoom: float, side: int, *, outfit: Outfit = PLAIN) -> Surface:
    shapes = hat_shapes(outfit.hat, side)
    w, h = (76, 46) if shapes else (1, 1)
    return svg.render(scale * zoom, w, h, svg.group(f"translate(0 {HAT_HEIGHT})", shapes))


def face(scale: float, zoom: float, mood: Mood, gaze: Point, blinking: bool, speaker: bool) -> Surface:
    return svg.render(scale * zoom, 52, 40, _face(mood, gaze, blinking, speaker))


ARM_REACH = 38  # from the cherry's centre to the centre of an arm's picture


def arm(scale: float, zoom: float, mood: Mood, side: int) -> Surface:
    (bend_x, bend_y), (x, y), angle = _ARMS.get(mood, _ARMS[Mood.CALM])
    shapes = (
        vine(f"M16 4Q{bend_x} {bend_y} {x} {y}"),
        svg.group(f"translate({x} {y}) rotate({angle})", hand(_FINGERS.get(mood, Fingers.SPREAD))),
    )
    return svg.render(scale * zoom, 48, 66, svg.group(f"scale({side} 1) translate({-ARM_REACH} 0)", *shapes))


def shadow(scale: float, zoom: float) -> Surface:
    dark = svg.radial("dark", (0, 0), 50, (0.3, "#00000070"), (1, "#00000000"))
    return svg.render(
        scale * zoom, 100, 22, dark + svg.group("scale(1 0.2)", svg.circle(0, 0, 50, "url(#dark)"))
    )


def ring(scale: float, w: float, h: float, radius: float, drawn: float) -> Surface:
    """The ring, traced clockwise from the top as far as the share `drawn`."""
    x, y, turn = w / 2 - radius, h / 2 - radius, f"a{radius} {radius} 0 0 1"
    outline = (
        f"M0 {-h / 2}H{x}{turn} {radius} {radius}V{y}{turn} {-radius} {radius}"
        f"H{-x}{turn} {-radius} {-radius}V{-y}{turn} {radius} {-radius}H0"
    )
    length = 4 * (x + y) + 2 * math.pi * radius
    dashes = f' stroke-dasharray="{length * drawn} {length}"' if drawn < 1 else ""
    return svg.render(scale, w + 8, h + 8, svg.path(outline, None, svg.stroke(theme.COACH, 5.5) + dashes))
