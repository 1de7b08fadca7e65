"""Vector drawing at the window's true pixel size."""

import io
import math
from functools import cache

import pygame
from pygame import Surface

from game.asset_files import read_asset


def render(scale: float, w: float, h: float, body: str) -> Surface:
    """Draw SVG shapes whose origin is the centre of a picture `w` by `h` units."""
    across, down = 2 * math.ceil(w * scale / 2), 2 * math.ceil(h * scale / 2)
    centred = f'<g transform="translate({across / 2} {down / 2}) scale({scale})">{body}</g>'
    return render_pixels(across, down, centred)


def render_pixels(across: int, down: int, body: str) -> Surface:
    across, down = max(1, across), max(1, down)
    text = f'<svg width="{across}" height="{down}">{body}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (across, down)).convert_alpha()


@cache
def asset(name: str) -> str:
    """The shapes inside an SVG file of the assets folder."""
    text = read_asset(f"{name}.svg")
    return text[text.index(">", text.index("<svg")) + 1 : text.rindex("</svg>")]


def fill(colour: str | None) -> str:
    return _paint("fill", colour)


def stroke(colour: str | None, width: float) -> str:
    return f'{_paint("stroke", colour)} stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'


def _paint(what: str, colour: str | None) -> str:
    if colour is None:
        return f'{what}="none"'
    if colour.startswith("url"):
        return f'{what}="{colour}"'
    return f'{what}="{colour[:7]}" {what}-opacity="{_opacity(colour):.3f}"'


def _opacity(colour: str) -> float:
    return int(colour[7:9] or "ff", 16) / 255


def stops(*colours: tuple[float, str]) -> str:
    return "".join(
        f'<stop offset="{at}" stop-color="{colour[:7]}" stop-opacity="{_opacity(colour):.3f}"/>'
        for at, colour in colours
    )


def gradient(name: str, start: tuple[float, float], end: tuple[float, float], *colours: str) -> str:
    """Defines `url(#name)`, with the colours evenly spaced."""
    spaced = stops(*((place / (len(colours) - 1), colour) for place, colour in enumerate(colours)))
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]}" y1="{start[1]}" '
        f'x2="{end[0]}" y2="{end[1]}">{spaced}</linearGradient></defs>'
    )


def radial(name: str, centre: tuple[float, float], radius: float, *colours: tuple[float, str]) -> str:
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{centre[0]}" cy="{centre[1]}" '
        f'r="{radius}">{stops(*colours)}</radialGradient></defs>'
    )


def rect(x: float, y: float, w: float, h: float, radius: float, colour: str | None, extra: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" {fill(colour)} {extra}/>'


def circle(x: float, y: float, radius: float, colour: str | None, extra: str = "") -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" {fill(colour)} {extra}/>'


def path(outline: str, colour: str | None, extra: str = "") -> str:
    return f'<path d="{outline}" {fill(colour)} {extra}/>'


def line(outline: str, colour: str, width: float) -> str:
    return path(outline, None, stroke(colour, width))


def group(transform: str, *shapes: str) -> str:
    return f'<g transform="{transform}">{"".join(shapes)}</g>'


def turned_size(w: float, h: float, angle: float) -> tuple[float, float]:
    """The room that a rectangle needs once turned by this many degrees."""
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    return w * cos + h * sin, w * sin + h * cos


def mirrored(*shapes: str) -> str:
    """With their mirror image."""
    return "".join(shapes) + group("scale(-1 1)", *shapes)
