"""Lit, woven cloth: the backdrop of every screen, and what the felt is made of. Also the top bar."""

from enum import Enum
from random import Random

import pygame
from pygame import Surface

from game.ui.art import svg

BAR_HEIGHT = 62
_REPEAT = 60  # the side of a pattern's square


class Pattern(Enum):
    """A damask, as the outlines of its lines and of its solid parts."""

    DIAMONDS = "M0 30L30 0L60 30L30 60Z", "M30 24.5l3.8 5.5l-3.8 5.5l-3.8 -5.5Z"
    WAVES = "M0 15q15 -12 30 0t30 0M0 45q15 -12 30 0t30 0", ""
    SPARKS = "", "M15 5q1 9 10 10q-9 1 -10 10q-1 -9 -10 -10q9 -1 10 -10ZM45 40l3 5l-3 5l-3 -5Z"
    STEPS = "M0 40H10V30H20V20H40V30H50V40H60M0 50H20V40H40V50H60M30 0V10", ""
    CHECKS = "M0 45H60M45 0V60", "M0 10H60V20H0ZM10 0H20V60H10Z"
    SCALES = "M0 0A30 30 0 0 0 60 0M0 60A30 30 0 0 0 30 30A30 30 0 0 0 60 60", ""
    PLANKS = "M0 15H60M0 45H60M8 26h24M36 56h18M30 4h20", ""
    GRID = "M0 30H60M30 0V60", ""


def backdrop(scale: float, pixels: tuple[int, int]) -> Surface:
    picture = lit(pixels, 0.2, ((0, "#12382e"), (0.55, "#0d2022"), (1, "#091014")))
    weave(picture, scale * 1.5, strength=2)
    return picture


def bar(scale: float, across: int) -> Surface:
    down = round(BAR_HEIGHT * scale)
    column = Surface((1, 2))
    column.set_at((0, 0), "#111c23")
    column.set_at((0, 1), "#0a1116")
    picture = pygame.transform.smoothscale(column, (across, down))
    picture.fill("#8a7343", (0, down - max(1, round(scale)), across, down))
    return picture


def _opaque(picture: Surface) -> Surface:
    """A bare convert() takes the window's format, which on a Mac has an alpha channel that blits can zero."""
    return picture.convert(Surface((1, 1), 0, 32))


def lit(pixels: tuple[int, int], height: float, light: tuple[tuple[float, str], ...]) -> Surface:
    """A pool of light, drawn small and enlarged."""
    pool = svg.radial("pool", (80, 160 * height), 108, *light) + svg.rect(0, 0, 160, 160, 0, "url(#pool)")
    return pygame.transform.smoothscale(_opaque(svg.render_pixels(160, 160, pool)), pixels)


def weave(picture: Surface, scale: float, strength: int = 7, pattern: Pattern = Pattern.DIAMONDS) -> None:
    """Fibres and a faint damask. The grain also hides the banding of the light."""
    step = 2 * max(4, round(30 * scale))
    side = step * 4
    tile = pygame.image.frombytes(Random(21).randbytes(side * side), (side, side), "P")
    tile.set_palette(
        [(level * strength // 400, level * strength // 255, level * strength // 300) for level in range(256)]
    )
    tile = _opaque(tile)
    lattice = svg.group(
        f"scale({step / _REPEAT})",
        svg.line(pattern.value[0], "#030404", max(1.0, scale) * _REPEAT / step),
        svg.path(pattern.value[1], "#030404"),
    )
    damask = _opaque(svg.render_pixels(step, step, svg.rect(0, 0, step, step, 0, "#000000") + lattice))
    for surface, piece, blending in (
        (tile, damask, pygame.BLEND_RGB_ADD),
        (picture, tile, pygame.BLEND_RGB_SUB),
    ):
        for x in range(0, surface.width, piece.width):
            for y in range(0, surface.height, piece.height):
                surface.blit(piece, (x, y), special_flags=blending)
