"""Panels, glows, lines and small signs."""

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.art import svg
from game.ui.geometry import Point


def panel(
    scale: float,
    across: int,
    down: int,
    radius: float,
    top: str | None,
    bottom: str | None,
    edge: str | None,
    thick: float,
) -> Surface:
    """A rounded rectangle. Only its ends are vector-drawn, as the middle is one column stretched."""
    corner = min(radius * scale, across / 2, down / 2)
    cap = int(corner + thick * scale) + 2
    narrow = min(across, 2 * cap + 1)
    body = ""
    if top is not None:
        shading = svg.gradient("g", (0, 0), (0, down), top, bottom) if bottom else ""
        body = shading + svg.rect(0, 0, narrow, down, corner, "url(#g)" if bottom else top)
    if edge is not None:
        pen = max(1.0, thick * scale)
        inner = max(0.0, corner - pen / 2)
        body += svg.rect(pen / 2, pen / 2, narrow - pen, down - pen, inner, None, svg.stroke(edge, pen))
    ends = svg.render_pixels(narrow, down, body)
    if narrow == across:
        return ends
    whole = pygame.transform.scale(ends.subsurface(cap, 0, 1, down), (across, down))
    for x, source in ((0, 0), (across - cap, cap + 1)):
        whole.fill((0, 0, 0, 0), (x, 0, cap, down))
        whole.blit(ends, (x, 0), (source, 0, cap, down))
    return whole


def glossy(scale: float, w: float, h: float, radius: float, colour: str) -> Surface:
    """The shining top of a big button."""
    lit, shaded = theme.blend(colour, theme.WHITE, 0.12), theme.blend(colour, theme.BLACK, 0.22)
    body = (
        svg.gradient("face", (0, -h / 2), (0, h / 2), lit, colour, shaded),
        svg.gradient("shine", (0, -h / 2), (0, 0), "#ffffff40", "#ffffff06"),
        svg.rect(
            -w / 2, -h / 2, w, h, radius, "url(#face)", svg.stroke(theme.blend(colour, theme.WHITE, 0.4), 1.3)
        ),
        svg.rect(5 - w / 2, 4 - h / 2, w - 10, h * 0.42, radius - 4, "url(#shine)"),
    )
    return svg.render(scale, w + 2, h + 2, "".join(body))


def glow(
    scale: float, w: float, h: float, radius: float, blur: float, colour: str, angle: float = 0
) -> Surface:
    """A blurred rounded rectangle, for shadows too. It is blurred small and enlarged, for speed."""
    room_w, room_h = (side + 4.4 * blur for side in svg.turned_size(w, h, angle))
    small = min(scale, 3 / blur)
    shape = svg.group(f"rotate({angle})", svg.rect(-w / 2, -h / 2, w, h, min(radius, w / 2, h / 2), colour))
    soft = pygame.transform.gaussian_blur(
        svg.render(small, room_w, room_h, shape), max(1, round(blur * small))
    )
    size = [2 * round(side * scale / small / 2) for side in soft.size]
    return pygame.transform.smoothscale(recoloured(soft, colour), size)


def recoloured(picture: Surface, colour: str) -> Surface:
    """Blurring and scaling mix in the black of clear pixels. This puts a one-colour picture right."""
    picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    picture.fill(colour[:7], special_flags=pygame.BLEND_RGB_ADD)
    return picture


def block(scale: float, across: int, down: int, colour: str) -> Surface:
    picture = Surface((across, down), pygame.SRCALPHA if len(colour) > 7 else 0)
    picture.fill(colour)
    return picture


def outline(
    scale: float,
    w: float,
    h: float,
    points: tuple[Point, ...],
    inside: str | None,
    pen: str | None,
    thick: float,
) -> Surface:
    """A line through points given from the picture's centre; with `inside`, a closed shape."""
    steps = "M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in points) + (" Z" if inside else "")
    return svg.render(scale, w, h, svg.path(steps, inside, svg.stroke(pen, thick)))


# Drawn in a square from -10 to 10.
_STROKED = {
    "menu": "M-10 -7H10M-10 0H10M-10 7H10",
    "left": "M3 -8L-5 0L3 8",
    "right": "M-3 -8L5 0L-3 8",
    "up": "M-8 3L0 -5L8 3",
    "down": "M-8 -3L0 5L8 -3",
    "tick": "M-8 1L-2.5 6.5L8 -6",
    "cross": "M-6.5 -6.5L6.5 6.5M6.5 -6.5L-6.5 6.5",
    "plus": "M-9 0H9M0 -9V9",
    "minus": "M-9 0H9",
    "apart": "M-2.5 0H-11M-6.5 -5L-11 0L-6.5 5M2.5 0H11M6.5 -5L11 0L6.5 5",
    "times two": "M-11 -2.5L-3 5.5M-3 -2.5L-11 5.5M2 -4C2.5 -9.5 10.5 -9 10.5 -3.8C10.5 0 4.5 2.5 2 7.5H11",
    "shield": "M0 -9.5L8 -6.5V0C8 5 4 8 0 10C-4 8 -8 5 -8 0V-6.5Z",
    "flag": "M-7 10V-9.5M-7 -8C-2 -11.5 3 -5 9 -8V1.5C3 4.5 -2 -2 -7 1.5",
    "lock": "M-7.5 -1.5H7.5V9H-7.5ZM-4.5 -1.5V-5A4.5 4.5 0 0 1 4.5 -5V-1.5",
    "question": "M-5 -4.5C-5 -11 5 -11 5 -4.8C5 -1 0 -1 0 3.2M0 8.6V8.7",
}
_FILLED = {
    "play": "M-6 -9L9 0L-6 9Z",
    "tail": "M-11 -10H11L-1 10Z",
    "pointer": "M-10 -5H10L0 6Z",
    "diamond": "M0 -10L7 0L0 10L-7 0Z",
    "spark": "M0 -10Q1.5 -1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5 -10 0Q-1.5 -1.5 0 -10Z",
    "heart": "M0 -5C2 -11 10 -10 10 -3.6C10 1.6 3 5 0 10C-3 5 -10 1.6 -10 -3.6C-10 -10 -2 -11 0 -5Z",
    "star": "M0 -10L2.9 -3.4L10 -2.7L4.6 2.1L6.2 9.1L0 5.4L-6.2 9.1L-4.6 2.1L-10 -2.7L-2.9 -3.4Z",
}


def sign(scale: float, name: str, size: float, colour: str) -> Surface:
    shape = svg.line(_STROKED[name], colour, 2.3) if name in _STROKED else svg.path(_FILLED[name], colour)
    return svg.render(scale * size / 20, 24, 24, shape)


def cherries(scale: float, size: float) -> Surface:
    return svg.render(scale * size / 100, 100, 100, svg.group("translate(-50 -50)", svg.asset("cherries")))


def icon(pixels: int) -> Surface:
    return svg.render(pixels / 256, 256, 256, svg.group("translate(-128 -128)", svg.asset("icon")))
