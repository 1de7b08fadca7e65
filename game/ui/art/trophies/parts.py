"""The materials and small pieces that every trophy is made from."""

import math

from game.ui import theme
from game.ui.art import svg
from game.ui.art.suits import SUITS, ink

BRASS, IVORY, RED, STEEL, GREEN = (f"url(#{name})" for name in ("brass", "ivory", "red", "steel", "green"))
OUTLINE, PALE, WOOD = "#2a1a0c", "#fbeab8", "#8a4a24"
MATERIALS = (
    svg.gradient("brass", (-40, -55), (40, 60), "#fff3c8", "#e9c877", "#c9a04e", "#8f6a26")
    + svg.gradient("ivory", (-20, -40), (30, 60), "#ffffff", theme.IVORY, "#dccfac")
    + svg.gradient("red", (-20, -45), (20, 50), "#ff6076", "#d92641", "#931228")
    + svg.gradient("steel", (-30, -45), (30, 45), "#ffffff", "#bccad3", "#6c8090")
    + svg.gradient("green", (-20, -45), (20, 40), "#9bdc7c", "#58ad50", "#2a7438")
)
# Strokes in a box 8 by 14, since the renderer draws no text.
_LETTERS = {
    "0": "M0 -7C5.3 -7 5.3 7 0 7C-5.3 7 -5.3 -7 0 -7",
    "1": "M-2.5 -4.500L1 -7V7",
    "2": "M-3.8 -4C-3 -8.5 4.5 -8 3.7 -2.800Q3.3 -0.5 -3.8 7H4",
    "3": "M-3.5 -7H3.500L-0.8 -1.500C6 -1.5 5 7 -0.3 7Q-3 7 -4 5",
    "4": "M2 7V-7L-4.3 3.300H4.3",
    "5": "M3.3 -7H-2.600L-3.2 -1C6 -4 6 7 -0.3 7Q-3 7 -4 5",
    "6": "M1.8 -7L-3.4 1A4 4 0 1 0 -2 -0.5",
    "7": "M-4 -7H4L-1.3 7",
    "8": "M0 -0.700C-5 -1.5 -4 -7 0 -7S5 -1.5 0 -0.700C-5.5 0 -5 7 0 7S5.5 0 0 -0.7",
    "9": "M-1.8 7L3.4 -1A4 4 0 1 0 2 0.5",
    "A": "M-4.6 7L0 -7L4.6 7M-3 3H3",
    "J": "M-1 -7H3V3C3 8.3 -4 8.3 -4 3.5",
    "K": "M-3.5 -7V7M4 -7L-3 1M-0.8 -1L4.2 7",
    "x": "M-3 -2l6 7M3 -2l-6 7",
    "-": "M-2 0.500h4.5",
    "/": "M2.5 -7L-2.5 7",
}


def at(x: float, y: float, *shapes: str, turn: float = 0, zoom: float = 1) -> str:
    return svg.group(f"translate({x:.2f} {y:.2f}) rotate({turn}) scale({zoom})", *shapes)


def solid(outline: str, colour: str, thick: float = 1.6) -> str:
    return svg.path(outline, colour, svg.stroke(OUTLINE, thick))


def disc(x: float, y: float, radius: float, colour: str, thick: float = 1.6) -> str:
    return svg.circle(x, y, radius, colour, svg.stroke(OUTLINE, thick))


def slab(x: float, y: float, w: float, h: float, radius: float, colour: str) -> str:
    return svg.rect(x, y, w, h, radius, colour, svg.stroke(OUTLINE, 1.6))


def wire(outline: str, colour: str, thick: float) -> str:
    return svg.line(outline, OUTLINE, thick + 3) + svg.line(outline, colour, thick)


def points(count: int, outer: float, inner: float) -> str:
    """The outline of a star."""
    corners = ((inner if place % 2 else outer, math.pi * place / count) for place in range(2 * count))
    return "M" + "L".join(f"{r * math.sin(turn):.1f} {-r * math.cos(turn):.1f}" for r, turn in corners) + "Z"


def sparkle(x: float, y: float, size: float) -> str:
    return at(x, y, svg.path("M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z", "#fffbe8"), zoom=size / 10)


def lettered(text: str, height: float, colour: str, thick: float = 2.6) -> str:
    middle = (len(text) - 1) / 2
    strokes = (
        at(11.4 * (n - middle), 0, svg.line(_LETTERS[mark], colour, thick)) for n, mark in enumerate(text)
    )
    return at(0, 0, *strokes, zoom=height / 14)


def pip(suit: str, x: float, y: float, height: float) -> str:
    return at(x, y, svg.path(SUITS[suit], ink(suit)), zoom=height / 20)


def card(name: str) -> str:
    """A card 40 by 56, with an index large enough for a trophy's small size."""
    index = at(-9.5, -15.5, lettered(name[0], 14, ink(name[1]), 3))
    return slab(-20, -28, 40, 56, 4.5, IVORY) + index + pip(name[1], 3, 10, 25)


def cherry(x: float, y: float, radius: float) -> str:
    fruit = disc(0, 0, 10, "#a5142c", 1.3) + svg.circle(-1, -1.2, 8, "#e22b47")
    return at(x, y, fruit, svg.line("M-5.5 -2q0.7 -3 3.5 -3.8", "#ffffffd0", 2), zoom=radius / 10)


def cherry_pair() -> str:
    """Two cherries, about 40 across."""
    leaf = solid("M2 -17Q12 -25 21 -15Q10 -9 2 -17Z", "#6fbf5a", 1.2)
    return (
        wire("M-10 2Q-7 -10 2 -17Q8 -8 9 4", "#6fbf5a", 1.6) + leaf + cherry(-10, 7, 10) + cherry(9, 9, 10.5)
    )
