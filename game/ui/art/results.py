"""The pictures for totals and results: badges, the bust stamp, the white flag and a blackjack's rays."""

from enum import Enum

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.art import lettering, shapes, svg


class Badge(Enum):
    """A badge's colours from top to bottom, and the ink for its number."""

    DEALER = ("#16302a", theme.PLAQUE, theme.IVORY)
    PLAYER = (theme.WHITE, "#e9e0c9", theme.INK)
    WAITING = ("#2b4a40", "#17302a", theme.IVORY)
    TWENTY_ONE = ("#fbe9b0", "#c8962f", theme.INK)
    BUST = ("#b81c36", "#7c1021", theme.IVORY)


def badge(scale: float, usual: float, large: bool, kind: Badge, number: str, word: str) -> Surface:
    """A total, with any `word` in small letters above it. A `large` one grows less than its figure does."""
    radius, size = (1.22 * usual, 1.5 * usual) if large else (usual, usual)
    top, bottom, ink = kind.value
    disc = (
        svg.gradient("face", (0, -radius), (0, radius), top, bottom)
        + svg.gradient("rim", (0, -radius), (0, radius), "#f6e2ac", theme.BRASS, "#86692f")
        + svg.circle(0, 3, radius + 1, "#00000048")
        + svg.circle(0, 0, radius - 1.5, "url(#face)", svg.stroke("url(#rim)", 3))
    )
    picture = svg.render(scale, 2 * radius + 10, 2 * radius + 10, disc)
    lines = [(number, theme.FIGURE.at(size * 1.1), 0.0)]
    if word:
        lines = [
            (number, theme.FIGURE.at(size * 0.92), radius * 0.22),
            (word, theme.CAPTION.at(22) if large else theme.CAPTION, -radius * (0.54 if large else 0.46)),
        ]
    for text, style, drop in lines:
        words = lettering.words(scale, text, style, ink)
        picture.blit(words, words.get_rect(center=(picture.width / 2, picture.height / 2 + drop * scale)))
    return picture


def stamp(scale: float, text: str, size: float) -> Surface:
    """A word as a rubber stamp would leave it, askew."""
    words = lettering.spaced(2 * scale, text, theme.FIGURE.at(size), theme.IVORY, size / 12)
    w, h = words.width / scale / 2 + size * 0.9, size * 1.3
    frame = svg.rect(-w / 2, -h / 2, w, h, size / 6, theme.CHERRY, svg.stroke("#5e0c19", size / 28))
    frame += svg.rect(
        5 - w / 2, 5 - h / 2, w - 10, h - 10, size / 9, None, svg.stroke(theme.IVORY, size / 22)
    )
    picture = svg.render(2 * scale, w + 6, h + 6, frame)
    picture.blit(words, words.get_rect(center=picture.get_rect().center))
    return pygame.transform.smoothscale_by(pygame.transform.rotate(picture, 8), 0.5)


def white_flag(scale: float) -> Surface:
    cloth = "M-52 -74C-20 -96 12 -52 62 -76Q52 -40 66 -2C16 22 -14 -24 -46 0Z"
    pole = "M-54 -80L-40 84"
    shadow = svg.path(cloth, "#00000050") + svg.line(pole, "#00000050", 8)
    body = (
        svg.gradient("cloth", (-52, 0), (66, 0), "#e2dccb", theme.WHITE, "#d9d3c2", theme.WHITE),
        svg.group("translate(4 6)", shadow),
        svg.path(cloth, "url(#cloth)", svg.stroke(theme.SURRENDER, 3)),
        svg.line(pole, "#3b1d0e", 9),
        svg.line(pole, "#8a4a26", 5),
        svg.circle(-54.5, -86, 8, theme.GOLD, svg.stroke("#86692f", 1.5)),
    )
    return svg.render(scale, 156, 200, "".join(body))


def second_card_place(scale: float, w: float, h: float) -> Surface:
    """The outline printed on the felt where a hole card would lie."""
    dashes = svg.stroke("#fbf7ec58", 2) + ' stroke-dasharray="9 8"'
    return svg.render(scale, w + 4, h + 4, svg.rect(-w / 2, -h / 2, w, h, 11, "#00000018", dashes))


def rays(scale: float, radius: float) -> Surface:
    """Rays that fade outwards. Being soft, they are drawn small and enlarged."""
    light = svg.radial("rays", (0, 0), 100, (0.2, "#ffe9b0e0"), (0.6, "#ffe9b060"), (1, "#ffe9b000"))
    beams = "".join(
        svg.group(f"rotate({turn})", svg.path("M0 0L100 -7V7Z", "url(#rays)")) for turn in range(0, 360, 20)
    )
    glow = svg.radial("glow", (0, 0), 84, (0.3, "#ffe9b0b0"), (1, "#ffe9b000"))
    glow += svg.circle(0, 0, 84, "url(#glow)")
    small = shapes.recoloured(svg.render(1.6, 200, 200, glow + light + beams), "#ffe9b0")
    return pygame.transform.smoothscale(small, (round(2 * radius * scale), round(1.1 * radius * scale)))
