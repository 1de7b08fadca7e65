"""Chips, and the stack that stands for an amount."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.art import lettering, svg

DENOMINATIONS = (10, 25, 50, 100, 500)
_COLOURS = {
    500: "#7b42c4",
    100: "#23262f",
    50: "#e8762a",
    25: "#1f9e55",
    10: "#2b6fdc",
    5: "#c8203a",
    1: "#8d99a3",
    0.5: "#e585a8",
}
_LYING = 0.8  # how a chip on the felt is foreshortened
THICKNESS = 0.085  # of the diameter

Chips = tuple[float, ...]  # bottom first


@lru_cache(maxsize=64)
def chips_for(amount: Decimal | int) -> Chips:
    """Chips worth exactly this amount, with small change only where the rack's cannot make it."""
    left = float(amount)
    # An amount that ends in 5 needs one 25; the rest can then be made in tens.
    chips: list[float] = [25] if left >= 25 and left % 10 >= 5 else []
    left -= sum(chips)
    for value in _COLOURS:
        if value != 25:
            count, left = divmod(left, value)
            chips += [value] * int(count)
    return tuple(sorted(chips, reverse=True))


def heap_for(amount: int) -> Chips:
    """The chips of a large bet, which should look it: one of the largest is changed for hundreds."""
    chips, largest = chips_for(amount), DENOMINATIONS[-1]
    return (
        tuple(sorted((*chips[1:], *[100] * (largest // 100)), reverse=True))
        if set(chips) == {largest}
        else chips
    )


def _disc(value: float, squash: float, spin: float) -> str:
    """A chip 100 across, with its face centred on the origin."""
    colour = _COLOURS[value]
    side = theme.blend(colour, "#000000", 0.4)

    def spots(paint: str, radius: float, width: float) -> str:
        mark = svg.rect(-6.5, -radius, 13, width, 1, paint)
        return "".join(svg.group(f"rotate({spin + turn})", mark) for turn in range(0, 360, 45))

    depth = 100 * THICKNESS
    layers = [
        svg.group(
            f"translate(0 {depth * share}) scale(1 {squash})",
            svg.circle(0, 0, 50, side),
            spots("#b9b4a6", 49.6, 9),
        )
        for share in (1, 0.5)
    ]
    face = (
        svg.gradient(
            "clay",
            (-35, -45),
            (30, 50),
            theme.blend(colour, "#ffffff", 0.2),
            colour,
            theme.blend(colour, "#000000", 0.12),
        ),
        svg.circle(0, 0, 50, "url(#clay)"),
        spots(theme.IVORY, 49.6, 11.5),
        svg.circle(0, 0, 49.4, None, svg.stroke("#ffffff48", 1.2)),
        svg.circle(0, 0, 34.5, None, svg.stroke("#fbf7ecb0", 1.3) + ' stroke-dasharray="4 3.2"'),
        svg.circle(0, 0, 31, side),
        svg.circle(0, 0.5, 29.8, theme.IVORY),
        svg.circle(0, 0.5, 27.4, None, svg.stroke(theme.BRASS, 0.9)),
    )
    return "".join(layers) + svg.group(f"scale(1 {squash})", *face)


@lru_cache(maxsize=40)
def _chip(scale: float, value: float, size: float, squash: float, spin: float) -> Surface:
    picture = svg.render(scale * size / 100, 104, 104 * squash + 200 * THICKNESS, _disc(value, squash, spin))
    label = "½" if value < 1 else f"{value:.0f}"
    style = theme.HEADING.at(size * (0.285 if value >= 100 else 0.35))
    number = lettering.words(2 * scale, label, style, theme.INK)
    number = pygame.transform.smoothscale_by(number, (0.5, 0.5 * (1 + squash) / 2))
    picture.blit(number, number.get_rect(center=picture.get_rect().center))
    return picture


def chip(scale: float, value: float, size: float) -> Surface:
    """One chip seen from above, as in the rack."""
    return _chip(scale, value, size, 1, 0)


def stack(scale: float, chips: Sequence[float], size: float) -> Surface:
    """A stack on its shadow. The picture's centre is the face of the bottom chip."""
    rise = size * THICKNESS * scale
    shade = svg.radial("shade", (0, 0), 62, (0.7, "#00000080"), (1, "#00000000"))
    shadow = svg.group(f"translate(2 12) scale(1 {_LYING})", svg.circle(0, 0, 62, "url(#shade)"))
    picture = svg.render(scale * size / 100, 130, 128 + 200 * THICKNESS * len(chips), shade + shadow)
    for height, value in enumerate(chips):
        one = _chip(scale, value, size, _LYING, (0, 17, 31)[height % 3])
        # Two chips piled neatly pass for one.
        askew = ((-4, 4) if len(chips) == 2 else (0, 1, -0.6, 0.5, -1))[height % 5] * size / 70 * scale
        picture.blit(
            one, one.get_rect(center=(picture.width / 2 + askew, picture.height / 2 - height * rise))
        )
    return picture


def halo(scale: float, size: float) -> Surface:
    """A ring round the top chip of a stack that is pointed at."""
    ring = svg.group(f"scale(1 {_LYING})", svg.circle(0, 0, 53, "#ffffff28", svg.stroke(theme.IVORY, 4.5)))
    return svg.render(scale * size / 100, 114, 114, ring)


def tray(scale: float) -> Surface:
    """The dealer's chips, on edge in their wells."""
    w, h, well, slot = 246, 138, 40, 7.6
    body = [
        svg.gradient("wood", (0, -h / 2), (0, h / 2), "#7d4021", "#562a15", "#43200f"),
        svg.gradient(
            "round", (0, 0), (well, 0), "#000000a0", "#00000010", "#ffffff38", "#00000018", "#000000b0"
        ),
        svg.rect(-w / 2, 7 - h / 2, w, h, 16, "#00000058"),
        svg.rect(-w / 2, -h / 2, w, h, 16, "url(#wood)", svg.stroke(theme.BRASS, 1.8)),
    ]
    for place, (value, count) in enumerate(zip(DENOMINATIONS[::-1], (10, 14, 11, 15, 13), strict=True)):
        column = [svg.rect(-1, -1, well + 2, 15 * slot + 2, 7, "#120906")]
        for row in range(count):
            y = row * slot
            column.append(svg.rect(0, y, well, slot - 0.8, 2, _COLOURS[value]))
            spots = ((row * 11 + place * 5 + turn) % (well - 6) for turn in (0, 17))
            column += [svg.rect(x, y, 6, slot - 0.8, 0.5, theme.IVORY) for x in spots]
        column.append(svg.rect(0, 0, well, count * slot - 0.8, 2, "url(#round)"))
        body.append(svg.group(f"translate({(place - 2.5) * (well + 5) + 2.5} {-7.5 * slot})", *column))
    return svg.render(scale, w + 4, h + 18, "".join(body))


def emblem(scale: float, size: float) -> Surface:
    """The bank's chip."""
    spots = "".join(
        svg.group(f"rotate({turn})", svg.rect(-8, -49, 16, 15, 2, theme.IVORY)) for turn in range(0, 360, 45)
    )
    body = svg.circle(0, 0, 50, theme.CHERRY) + spots + svg.circle(0, 0, 26, theme.IVORY)
    return svg.render(
        scale * size / 100, 104, 104, body + svg.circle(0, 0, 17, None, svg.stroke(theme.BRASS, 5))
    )
