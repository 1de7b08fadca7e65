"""An emblem for each of the Arcade's modes, in the trophies' materials."""

from pygame import Surface

from game.ui import theme
from game.ui.art import svg
from game.ui.art.suits import SUITS
from game.ui.art.trophies import for_skill
from game.ui.art.trophies.parts import (
    BRASS,
    IVORY,
    MATERIALS,
    RED,
    WOOD,
    at,
    cherry_pair,
    lettered,
    slab,
    solid,
    sparkle,
    wire,
)


def _render(scale: float, size: float, *shapes: str) -> Surface:
    return svg.render(scale * size / 110, 110, 110, MATERIALS + "".join(shapes))


def hearts(scale: float, size: float) -> Surface:
    heart = at(0, 0, solid(SUITS["h"], RED, 0.5), svg.line("M-7 -4q0 -3 3 -3.2", "#ffffffc0", 1), zoom=3)
    behind = (at(side * 28, -16, heart, turn=side * 16, zoom=0.8) for side in (-1, 1))
    return _render(scale, size, *behind, at(0, 14, heart, zoom=1.2), sparkle(38, 28, 8))


def calendar(scale: float, size: float, day: int) -> Surface:
    sheet = slab(-42, -40, 84, 86, 7, IVORY) + solid("M-42 -18V-33q0 -7 7 -7H35q7 0 7 7V-18Z", RED)
    rings = svg.mirrored(slab(17, -49, 8, 18, 4, BRASS))
    return _render(scale, size, sheet, rings, at(0, 14, lettered(str(day), 36, theme.INK)))


def stopwatch(scale: float, size: float) -> Surface:
    return _render(scale, size, at(0, 2, for_skill.stopwatch(), zoom=1.08))


def cup(scale: float, size: float) -> Surface:
    return _render(
        scale,
        size,
        svg.mirrored(wire("M28 -34C56 -40 50 -4 20 0", BRASS, 4)),
        solid("M-5 10H5Q5 28 17 34H-17Q-5 28 -5 10Z", BRASS),
        solid("M-32 -44H32C32 -8 22 16 0 16S-32 -8 -32 -44Z", BRASS),
        slab(-35, -49, 70, 8, 4, BRASS),
        slab(-26, 34, 52, 15, 3, WOOD),
        at(0, -17, cherry_pair(), zoom=0.85),
        sparkle(42, 22, 8),
    )
