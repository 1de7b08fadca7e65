"""The dealer, who is a pair of white gloves."""

import math
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.art import svg
from game.ui.geometry import Point


class Grip(Enum):
    REST = auto()
    DEAL = auto()
    PINCH = auto()
    PUSH = auto()


class _Hand(NamedTuple):
    """With the wrist at the origin, the fingers down and the thumb to the right."""

    touch: Point
    tucked: tuple[str, ...]  # fingers that curl under, into shade
    fingers: tuple[str, ...]  # each lies over the one before
    thumb: str
    creases: str


_HANDS = {
    Grip.REST: _Hand(
        (9, 108),
        (),
        ("M-21 50Q-29 68 -31 86", "M-8 54Q-12 78 -12 102", "M21 50Q28 74 29 98", "M7 54Q9 80 9 107"),
        "M16 19Q38 30 45 58",
        "M-32 71l6 1.5M-15 81h7M5 84h8M24 79l7 -1",
    ),
    Grip.DEAL: _Hand(
        (14, 110),
        ("M-21 58Q-22 66 -19 72", "M-8 64Q-9 74 -7 81"),
        ("M-21 50Q-23 57 -22 63", "M-8 54Q-9 64 -8.5 71", "M7 54Q7 82 6 109", "M21 50Q24 78 22 105"),
        "M16 19Q40 34 39 63",
        "M3 85h7M20 82h7",
    ),
    Grip.PINCH: _Hand(
        (44, 91),
        (),
        ("M-21 50Q-27 62 -25 74", "M-8 54Q-12 72 -6 85", "M6 54Q3 78 14 91", "M21 50C17 72 22 86 36 91"),
        "M15 19C40 30 52 52 48 79",
        "M-12 73l7 -1M3 77l6 -1.5M20 77l6 -3M44 58l7 -1.5",
    ),
    Grip.PUSH: _Hand(
        (8, 100),
        ("M-26 68Q-25 80 -17 87", "M-13 76Q-12 89 -4 95", "M3 78Q4 91 11 97", "M19 74Q21 86 26 92"),
        ("M-21 48Q-28 62 -25 74", "M-8 52Q-15 70 -11 83", "M6 52Q1 72 5 86", "M21 48Q17 68 21 81"),
        "M16 19C40 28 48 48 44 70",
        "M-29 66l6 -1M-16 73l7 -1M0 75l7 -1M16 72l7 -1",
    ),
}
_BACK = "M-20 0C-24 16 -30 32 -28.5 51Q0 68 28.7 51C30 32 26 16 20 0Z"
_EDGE, _SEAM, _BRASS = "#8f8772", "#b9b09a", "#c9a45c"
_FINGER, _THUMB = 15.5, 17.5
_SLEEVE_END, _FADE = -112, 60
_SHADOW_FALL, _SHADOW_SCALE, _SHADOW_BLUR = Vector2(5, 8), 0.25, 2
# Round the widest hand and the sleeve.
_HULL = ((-38, _SLEEVE_END), (38, _SLEEVE_END), (62, 40), (62, 100), (25, 118), (-20, 118), (-46, 90))


def _fading(name: str, outline: str, colour: str) -> str:
    ends = (0, _SLEEVE_END + 2), (0, _SLEEVE_END + _FADE)
    fade = svg.gradient(name, *ends, colour[:7] + "00", colour)
    return fade + svg.path(outline, f"url(#{name})")


_CLOTH = f"M-35 {_SLEEVE_END}H35L30.5 -22Q0 -14 -30.5 -22Z"
_SLEEVE = _fading("cloth", _CLOTH, "#11131b") + "".join(
    # A gradient runs only one way, so the sheen across the sleeve is built of strips.
    _fading(
        "sheen", f"M{-10 - half} {_SLEEVE_END}h{2 * half}L{0.85 * half - 8} -21h{-1.7 * half}Z", "#8a94b811"
    )
    for half in (22, 17, 13, 9, 5)
)
_CUFF = (
    svg.gradient("cuff", (-28, 0), (28, 0), "#cfc8b6", "#ffffff", "#fbf7ec", "#c9c1ad")
    + svg.path("M-20.5 2H20.5L23 10Q0 17 -23 10Z", "#4a402428")
    + svg.path("M-28 -22Q0 -16 28 -22L27 1Q0 8 -27 1Z", "url(#cuff)", svg.stroke(_EDGE, 1.2))
    + svg.line("M-29.5 -22Q0 -15.5 29.5 -22", _BRASS, 2.6)
    + svg.circle(-13, -6.5, 8.2, "#fbf7ec", svg.stroke(_BRASS, 1.8))
    + svg.line("M-16 -5Q-15 -10 -12 -12Q-10.5 -9 -10 -4.5", "#3f7d3a", 1)
    + "".join(
        svg.circle(x, y, 3, "#d4233f") + svg.circle(x - 0.9, y - 1, 0.8, "#ffffffb0")
        for x, y in ((-16, -4.8), (-10, -4.2))
    )
)


def _hand(hand: _Hand) -> str:
    def finger(outline: str, width: float, paint: str = "url(#kid)") -> str:
        shine = svg.group("translate(-1 -1)", svg.line(outline, "#ffffff70", width - 7))
        return svg.line(outline, _EDGE, width + 2) + svg.line(outline, paint, width) + shine

    return (
        svg.radial("kid", (0, 40), 82, (0.35, "#fffefa"), (0.7, "#f4efe1"), (1, "#ddd5c0"))
        + svg.line(_BACK, _EDGE, 2)
        + "".join(finger(outline, _FINGER, "#dcd4bf") for outline in hand.tucked)
        + finger(hand.thumb, _THUMB)
        + "".join(finger(outline, _FINGER) for outline in hand.fingers)
        + svg.path(_BACK, "url(#kid)")
        + svg.line("M-18.5 8C-22 20 -26.5 32 -26 48", "#b9b09a38", 4)
        + svg.line("M-10 22Q-13 34 -13.5 46M0 23V49M10 22Q13 34 13.5 46", _SEAM, 1.9)
        + svg.line(hand.creases, _SEAM + "90", 1.1)
    )


def _outline(hand: _Hand) -> str:
    fingers = "".join((*hand.tucked, *hand.fingers, hand.thumb))
    shapes = svg.line(fingers, "#000000", _THUMB) + svg.path(_BACK, "#000000")
    return (
        shapes
        + svg.rect(-28, -24, 56, 28, 0, "#000000")
        + _fading("shade", "M-30 -100H30V-22H-30Z", "#000000")
    )


def glove(scale: float, grip: Grip, left: bool, angle: float) -> Surface:
    """Centred on the point that it touches, and turned clockwise about it.

    The `left` one is on the left of the screen, with its thumb to the right.
    """
    hand, side = _HANDS[grip], 1 if left else -1
    x, y = hand.touch
    hull = [Vector2(side * (a - x), b - y).rotate(angle) * scale for a, b in _HULL]
    # Only the part that it covers is drawn, since most of the picture is margin.
    margin = 18 * scale
    low = [math.floor(min(corner[axis] for corner in hull) - margin) for axis in (0, 1)]
    high = [math.ceil(max(corner[axis] for corner in hull) + margin) for axis in (0, 1)]
    across, down = high[0] - low[0], high[1] - low[1]
    placed = (
        f"translate({-low[0]} {-low[1]}) scale({scale}) rotate({angle}) scale({side} 1) translate({-x} {-y})"
    )

    small, fall = _SHADOW_SCALE / scale, _SHADOW_FALL * scale
    outline = svg.group(f"scale({small}) translate({fall.x} {fall.y}) {placed}", _outline(hand))
    shadow = svg.render_pixels(round(across * small), round(down * small), outline)
    shadow.fill((0, 0, 0, 105), special_flags=pygame.BLEND_RGBA_MULT)
    shadow = pygame.transform.smoothscale(
        pygame.transform.gaussian_blur(shadow, _SHADOW_BLUR), (across, down)
    )

    reach = [max(-a, b) for a, b in zip(low, high, strict=True)]
    picture = Surface((2 * reach[0], 2 * reach[1]), pygame.SRCALPHA)
    corner = reach[0] + low[0], reach[1] + low[1]
    picture.blit(shadow, corner)
    picture.blit(svg.render_pixels(across, down, svg.group(placed, _hand(hand), _SLEEVE, _CUFF)), corner)
    return picture
