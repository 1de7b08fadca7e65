"""Fonts, and text measured and broken into lines."""

import math
import threading
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

import font_source_sans_pro
import fontpkg_dm_serif_display
import pygame
from pygame import Surface

from game.ui.art.shapes import recoloured
from game.ui.geometry import Point
from game.ui.theme import Face, Style

T = TypeVar("T")

Finish = tuple[str, str, str, str]  # three shades from the top down, and the outline
GOLD = "#fff6cf", "#efc75e", "#b9801f", "#4a2c06"
MINT = "#ffffff", "#b9f5d0", "#58cf8c", "#0c1f18"
PEARL = "#ffffff", "#fbf7ec", "#d9d2bd", "#14161a"
PEWTER = "#eef2f3", "#cfd8d9", "#9fb0b8", "#14161a"

CAP_HEIGHT = 0.66  # of the type size, in both families
_ONE_AT_A_TIME = threading.Lock()  # pictures are painted on two threads, and FreeType is not safe on both


@lru_cache(maxsize=48)
def _font(face: Face, pixels: int) -> pygame.Font:
    serif = Path(fontpkg_dm_serif_display.ROOT) / "files"
    folder = serif if face is Face.SERIF else Path(font_source_sans_pro.font_directory)
    return pygame.Font(folder / face.value, pixels)


def _with_font(scale: float, style: Style, use: Callable[[pygame.Font], T]) -> tuple[T, int]:
    """What `use` returns, and how many times too large the font is: hinting would space small text unevenly.

    No font leaves the lock, because whichever thread drops the last reference to one closes it.
    """
    pixels = style.size * scale
    times = 3 if pixels < 18 else 2 if pixels < 32 else 1
    with _ONE_AT_A_TIME:
        return use(_font(style.face, max(1, round(pixels * times)))), times


def printable(text: str) -> str:
    """A folder's name can hold bytes that are not text, and a player's can hold anything."""
    return text.encode(errors="replace").decode().replace("\0", "?").replace("\n", " ")


def words(scale: float, text: str, style: Style, colour: str) -> Surface:
    """One line, padded so that the middle of its capitals is the middle of the picture."""
    shown = printable(text) if width(scale, text, style) else " "  # a typed name may have no width at all
    (drawn, ascent, points), times = _with_font(
        scale, style, lambda font: (font.render(shown, True, colour[:7]), font.get_ascent(), font.point_size)
    )
    # The baseline lies on a whole pixel, which keeps the feet of the letters crisp.
    middle = ascent - round(points / times * CAP_HEIGHT / 2) * times
    reach = math.ceil(max(middle, drawn.height - middle) / times)
    size = math.ceil(drawn.width / times) + 2, 2 * reach
    picture = Surface((size[0] * times, size[1] * times), pygame.SRCALPHA)
    picture.blit(drawn, (times, reach * times - middle))
    return recoloured(pygame.transform.smoothscale(picture, size), colour)


@lru_cache(maxsize=2048)
def width(scale: float, text: str, style: Style) -> float:
    pixels, times = _with_font(scale, style, lambda font: font.size(printable(text))[0])
    return pixels / times / scale


@lru_cache(maxsize=256)
def wrap(scale: float, text: str, style: Style, space: float) -> tuple[str, ...]:
    """Break at spaces and newlines, and inside a word only if it is wider than the room, as a path can be."""

    def fits(line: str) -> bool:
        return width(scale, line, style) <= space

    lines = []
    for passage in text.split("\n"):
        line = ""
        for word in passage.split(" "):
            if line and not fits(f"{line} {word}"):
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and not fits(line):
                cut = next(end for end in range(1, len(line)) if not fits(line[: end + 1]))
                cut = max(line.rfind("/", 0, cut), line.rfind("\\", 0, cut)) + 1 or cut
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def spaced(scale: float, text: str, style: Style, colour: str, spacing: float) -> Surface:
    """One line, with extra space between its letters."""
    letters = [words(scale, letter, style, colour) for letter in text]
    starts = list(
        accumulate(((width(scale, letter, style) + spacing) * scale for letter in text), initial=0.0)
    )
    picture = Surface((round(starts[-1]) + 2, max(letter.height for letter in letters)), pygame.SRCALPHA)
    for letter, x in zip(letters, starts, strict=False):
        picture.blit(letter, letter.get_rect(midleft=(round(x), picture.height / 2)))
    return picture


def gilded(scale: float, text: str, style: Style, finish: Finish) -> Surface:
    """Words shaded from top to bottom, with an outline and a shadow."""
    *shades, outline = finish
    face, edge = words(scale, text, style, "#ffffff"), words(scale, text, style, outline)
    column = Surface((1, 2 + len(shades)))
    for row, shade in enumerate((shades[0], *shades, shades[-1])):
        column.set_at((0, row), shade)
    face.blit(pygame.transform.smoothscale(column, face.size), special_flags=pygame.BLEND_RGB_MULT)
    thick = max(1.5, style.size / 32 * scale)
    margin = math.ceil(2.6 * thick)
    picture = Surface((face.width + 2 * margin, face.height + 2 * margin), pygame.SRCALPHA)
    around = [pygame.Vector2(thick, 0).rotate(turn) for turn in range(0, 360, 30)]
    for x, y in (*around, *(offset + pygame.Vector2(0, 1.2 * thick) for offset in around[:7])):
        picture.blit(edge, (margin + round(x), margin + round(y)))
    picture.blit(face, (margin, margin))
    return picture


def print_on_arc(
    target: Surface,
    scale: float,
    text: str,
    style: Style,
    colour: str,
    centre: Point,
    radius: float,
    spacing: float,
) -> None:
    """Letter the text along the bottom of a circle, or along its top if the radius is negative.

    Letters are drawn double size, so they turn smoothly.
    """
    widths = [width(2 * scale, letter, style) + spacing for letter in text]
    along = -sum(widths) / 2
    for letter, advance in zip(text, widths, strict=True):
        angle = (along + advance / 2) / radius
        along += advance
        x = (centre[0] + radius * math.sin(angle)) * scale
        y = (centre[1] + radius * math.cos(angle)) * scale
        large = pygame.transform.rotozoom(words(2 * scale, letter, style, colour), math.degrees(angle), 1)
        # Placing it on the double-size grid keeps the baseline from wobbling.
        left, top = round(2 * x - large.width / 2), round(2 * y - large.height / 2)
        padded = Surface((large.width // 2 * 2 + 2, large.height // 2 * 2 + 2), pygame.SRCALPHA)
        padded.blit(large, (left % 2, top % 2))
        small = recoloured(pygame.transform.smoothscale_by(padded, 0.5), colour)
        small.set_alpha(pygame.Color(colour).a)
        target.blit(small, (left // 2, top // 2))
