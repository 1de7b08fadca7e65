"""Lit, woven cloth: the backdrop of every screen, and what the felt is made of. Also the top bar."""

from random import Random

import pygame
from pygame import Surface

from game.ui.art import svg

BAR_HEIGHT = 62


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


def weave(picture: Surface, scale: float, strength: int = 7) -> None:
    """Fibres and a faint damask of diamonds. The grain also hides the banding of the light."""
    step = 2 * max(4, round(30 * scale))
    side = step * 4
    tile = pygame.image.frombytes(Random(21).randbytes(side * side), (side, side), "P")
    tile.set_palette(
        [(level * strength // 400, level * strength // 255, level * strength // 300) for level in range(256)]
    )
    tile = _opaque(tile)
    half, pip = step / 2, step / 11
    lattice = svg.line(f"M0 {half}L{half} 0L{step} {half}L{half} {step}Z", "#020504", max(1.0, scale))
    lattice += svg.path(
        f"M{half} {half - pip}l{pip * 0.7} {pip}l{-pip * 0.7} {pip}l{-pip * 0.7} {-pip}Z", "#020605"
    )
    damask = _opaque(svg.render_pixels(step, step, svg.rect(0, 0, step, step, 0, "#000000") + lattice))
    for surface, piece, blending in (
        (tile, damask, pygame.BLEND_RGB_ADD),
        (picture, tile, pygame.BLEND_RGB_SUB),
    ):
        for x in range(0, surface.width, piece.width):
            for y in range(0, surface.height, piece.height):
                surface.blit(piece, (x, y), special_flags=blending)
