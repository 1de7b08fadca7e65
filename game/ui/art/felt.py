"""The table itself, in any room's look: the felt, what is printed on it, and the leather rail."""

import math

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.art import cloth, friezes, lettering, shapes, svg
from game.ui.art.looks import Look, Rail
from game.ui.art.trims import RailLine
from game.ui.theme import Style

RAIL_HEIGHT = 162  # at the middle, where it dips lowest
_RAIL_RISE = 24  # towards the window's sides
_RAIL_SHADOW = 24
_LINE = 23  # of the small print
_SAMPLE_ZOOM, _SAMPLE_RAIL = 0.55, 34


def table(scale: float, pixels: tuple[int, int], look: Look) -> Surface:
    # SDL copies pieces of a picture a sixth quicker if its width is odd, which rules out its own MMX loop.
    return _furnished(scale, (pixels[0] | 1, pixels[1]), look, RAIL_HEIGHT, _RAIL_RISE)


def sample(scale: float, w: float, h: float, radius: float, look: Look) -> Surface:
    """A small piece of the table, with rounded top corners."""
    pixels, corner = (round(w * scale), round(h * scale)), radius * scale
    picture = _furnished(scale * _SAMPLE_ZOOM, pixels, look, _SAMPLE_RAIL, _RAIL_RISE / 2).convert_alpha()
    side = math.ceil(corner)
    mask = svg.render_pixels(side, side, svg.rect(0, 0, 3 * side, 3 * side, corner, theme.WHITE))
    for x, piece in (0, mask), (picture.width - side, pygame.transform.flip(mask, True, False)):
        picture.blit(piece, (x, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _furnished(scale: float, pixels: tuple[int, int], look: Look, rail: float, rise: float) -> Surface:
    picture = cloth.lit(pixels, 0.44, tuple(zip((0, 0.3, 0.68, 1), look.cloth[:4], strict=True)))
    cloth.weave(picture, scale, pattern=look.cloth.pattern)
    # Half of the rail is drawn and then mirrored, which halves its cost.
    half, edge = math.ceil(pixels[0] / 2), RailLine(pixels[0] / scale / 2 + 4, rise)
    above = rise + (friezes.HEIGHT if look.frieze else _RAIL_SHADOW)
    scenery = look.frieze(edge, look.lettering.ink) if look.frieze else ""
    body = svg.group(f"scale({scale}) translate(0 {above})", scenery, _rail(edge, rail, look.rail))
    right = svg.render_pixels(half, round((above + rail) * scale), body)
    top = picture.height - right.height
    picture.blit(pygame.transform.flip(right, True, False), (picture.width - 2 * half, top))
    picture.blit(right, (picture.width - half, top))
    return picture


def _rail(edge: RailLine, depth: float, rail: Rail) -> str:
    side, middle = (edge.reach, 0), (0, 0)
    sheen = (rail.sheen + opacity for opacity in ("00", "0c", "1c"))
    return (
        svg.gradient("leather", (0, -edge.rise), (0, RAIL_HEIGHT), *rail.leather)
        + svg.gradient("wood", side, middle, *rail.wood)
        + svg.gradient("sheen", side, middle, *sheen)
        + svg.gradient("metal", side, middle, *rail.metal)
        + "".join(edge.band(0, "#00000016", width) for width in (42, 28, 18, 10))
        + svg.path(f"{edge.curve(2)}V{depth + 2}H0Z", "url(#leather)")
        + "".join(edge.band(21, "url(#sheen)", width) for width in (18, 11, 5))
        + edge.band(13, "#00000060", 5)
        + edge.band(6, "url(#wood)", 12)
        + edge.band(0, "url(#metal)", 2.6)
        + rail.trim(edge)
    )


def headline(scale: float, text: str, look: Look) -> Surface:
    """Words in the room's own lettering."""
    ink, _, style, spacing, capitals, glow = look.lettering
    words = lettering.spaced(scale, text.upper() if capitals else text, style, ink, spacing)
    return _glowing(words, scale, glow) if glow else words


def name_plate(scale: float, name: str, space: float, look: Look) -> Surface:
    """A headline, made smaller if it is wider than the space."""
    picture = headline(scale, name, look)
    excess = picture.width / scale / space
    return headline(scale / excess, name, look) if excess > 1 else picture


def _glowing(picture: Surface, scale: float, colour: str) -> Surface:
    """The picture with a neon tube's halo, which is blurred small for speed."""
    margin = round(10 * scale)
    padded = Surface((picture.width + 2 * margin, picture.height + 2 * margin), pygame.SRCALPHA)
    padded.blit(picture, (margin, margin))
    small = pygame.transform.smoothscale_by(padded, min(1, 0.4 / scale))
    halo = shapes.recoloured(pygame.transform.gaussian_blur(small, 2), colour)
    halo = pygame.transform.smoothscale(halo, padded.size)
    halo.blits([(halo.copy(), (0, 0))] * 2)
    halo.blit(padded)
    return halo


def motto(
    scale: float, payout: str, rules: str, special: tuple[str, ...], look: Look, wings: bool = True
) -> Surface:
    """The table's rules, as printed between the dealer's cards and the player's."""
    ink, small_ink = look.lettering.ink, look.lettering.small_ink
    big, top = headline(scale, payout, look), -14 - len(special) * _LINE / 2
    lines = [(big, top), (lettering.spaced(scale, rules, theme.CAPTION, small_ink, 0.8), top + 34)]
    style = Style(theme.CAPTION.face, theme.TINY.size if len(special) > 1 else theme.CAPTION.size)
    for row, words in enumerate(special, 1):
        lines.append((lettering.words(scale, words, style, ink), top + 35 + row * _LINE))
    half = big.width / scale / 2 + 16
    wing = svg.line(f"M{half + 12} {top}H{half + 62}", f"{ink}90", 1.3)
    wing += svg.path(f"M{half} {top}l5 -4l5 4l-5 4Z", f"{ink}c0")
    across = max(2 * half + 130, *(words.width / scale for words, _ in lines))
    picture = svg.render(
        scale, across, 76 + len(special) * _LINE, wing + svg.group("scale(-1 1)", wing) if wings else ""
    )
    for line, drop in lines:
        picture.blit(line, line.get_rect(center=(picture.width / 2, picture.height / 2 + drop * scale)))
    return picture


def emblem(scale: float, size: float, look: Look) -> Surface:
    """The room's emblem on its own, at full strength."""
    if look is Look.CHERRY:
        return shapes.cherries(scale, size)
    ink, glow = look.lettering.ink, look.lettering.glow
    picture = svg.render(scale * size / 108, 112, 112, look.emblem(ink, f"{glow or ink}58"))
    return _glowing(picture, scale, glow) if glow else picture


def crest(scale: float, radius: float, name: str, limits: str, look: Look) -> Surface:
    """The room's emblem in a ring, printed where the Coach would stand."""
    solid, glow = look.lettering.ink, look.lettering.glow
    ink = glow or f"{solid}80"
    rings = "".join(
        svg.circle(0, 0, share * radius, None, svg.stroke(ink, thick))
        for share, thick in ((1, 2.2), (0.955, 0.9), (0.62, 1.1))
    )
    pips = "".join(svg.path(f"M{side * 0.79 * radius} 10l5 7l-5 7l-5 -7Z", ink) for side in (-1, 1))
    pen = look.lettering.small_ink if glow else ink
    inside = svg.group(f"scale({radius / 112})", look.emblem(pen, f"{pen[:7]}30"))
    picture = svg.render(scale, 2 * radius + 6, 2 * radius + 6, rings + pips + inside)
    middle, reach = (picture.width / scale / 2, picture.height / scale / 2), 0.79 * radius
    style = look.lettering.style.at(radius / 5.4)
    lettering.print_on_arc(picture, scale, name, style, f"{solid}a8", middle, -reach, 2.4)
    lettering.print_on_arc(picture, scale, limits, theme.CAPTION, f"{solid}a8", middle, reach, 2.4)
    return picture


def bet_circle(scale: float, radius: float, look: Look) -> Surface:
    ink = look.lettering.glow or look.lettering.ink
    pips = "".join(
        svg.group(f"rotate({turn})", svg.path(f"M0 {-radius - 7}l5 7l-5 7l-5 -7Z", ink))
        for turn in (0, 90, 270)
    )
    rings = svg.circle(0, 0, radius, f"{look.cloth.dark}30", svg.stroke(f"{ink}d0", 2.4))
    rings += svg.circle(0, 0, radius - 8, None, svg.stroke(f"{ink}70", 1.1))
    return svg.render(scale, 2 * radius + 18, 2 * radius + 18, rings + pips)
