"""The table itself: the felt, what is printed on it, and the leather rail."""

from pygame import Surface

from game.ui import theme
from game.ui.art import cloth, lettering, svg

RAIL_HEIGHT = 162  # at the middle, where it dips lowest
_RAIL_RISE = 24  # towards the window's sides
_PRINT = "#d9c98a"


def table(scale: float, pixels: tuple[int, int]) -> Surface:
    light = ((0, theme.FELT_BRIGHT), (0.3, theme.FELT), (0.68, "#0f573d"), (1, theme.FELT_DARK))
    picture = cloth.lit(pixels, 0.44, light)
    cloth.weave(picture, scale)
    _rail(picture, scale, pixels[0] / scale, pixels[1] / scale)
    return picture


def _rail(picture: Surface, scale: float, w: float, h: float) -> None:
    shade = 24
    top, depth = h - RAIL_HEIGHT - _RAIL_RISE - shade, RAIL_HEIGHT + _RAIL_RISE + shade + 2

    def curve(drop: float) -> str:
        return f"M-4 {shade + drop}Q{w / 2} {shade + drop + 2 * _RAIL_RISE} {w + 4} {shade + drop}"

    def band(drop: float, colour: str, width: float, extra: str = "") -> str:
        return svg.path(curve(drop), None, svg.stroke(colour, width) + extra)

    sheen = ("#ffb9a800", "#ffb9a80c", "#ffc9b81c", "#ffb9a80c", "#ffb9a800")
    body = (
        svg.gradient("leather", (0, shade), (0, depth), "#5a2228", "#42171c", "#2c0f13", "#17080a")
        + svg.gradient("wood", (0, 0), (w, 0), "#542a16", "#83451f", "#9a5627", "#83451f", "#542a16")
        + svg.gradient("sheen", (0, 0), (w, 0), *sheen)
        + svg.gradient("brass", (0, 0), (w, 0), "#a5843f", theme.BRASS, "#f6e2ac", theme.BRASS, "#a5843f")
        + "".join(band(0, "#00000016", width) for width in (42, 28, 18, 10))
        + svg.path(f"{curve(2)}V{depth}H-4Z", "url(#leather)")
        + "".join(band(21, "url(#sheen)", width) for width in (18, 11, 5))
        + band(13, "#00000060", 5)
        + band(6, "url(#wood)", 12)
        + band(0, "url(#brass)", 2.6)
        + band(33, "#00000050", 2.4)
        + band(32, "#c9a45c78", 1.3, ' stroke-dasharray="8 7"')
    )
    strip = svg.render_pixels(picture.width, round(depth * scale), svg.group(f"scale({scale})", body))
    picture.blit(strip, (0, round(top * scale)))


def motto(scale: float, headline: str, rules: str) -> Surface:
    """The table's rules, as printed between the dealer's cards and the player's."""
    big = lettering.spaced(scale, headline, theme.TITLE, _PRINT, 2.6)
    small = lettering.spaced(scale, rules, theme.CAPTION, "#a9dcc3", 0.8)
    half = big.width / scale / 2 + 16
    wing = svg.line(f"M{half + 12} -14H{half + 62}", f"{_PRINT}90", 1.3)
    wing += svg.path(f"M{half} -14l5 -4l5 4l-5 4Z", f"{_PRINT}c0")
    picture = svg.render(
        scale, max(2 * half + 130, small.width / scale), 76, wing + svg.group("scale(-1 1)", wing)
    )
    for words, drop in (big, -14), (small, 20):
        picture.blit(words, words.get_rect(center=(picture.width / 2, picture.height / 2 + drop * scale)))
    return picture


def crest(scale: float, radius: float, name: str, limits: str) -> Surface:
    """The room's emblem, printed where the Coach would stand."""
    ink = f"{_PRINT}80"
    skin = "M0 -19C7 -26 24 -22 24 -1C24 14 13 23 0 23S-24 14 -24 -1C-24 -22 -7 -26 0 -19Z"
    cherries = (
        svg.line("M4 -42C-8 -30 -20 -18 -23 -1M4 -42C8 -28 18 -12 21 4", ink, 2.4)
        + svg.path("M4 -42C12 -54 30 -52 39 -42C28 -32 12 -32 4 -42Z", f"{_PRINT}38", svg.stroke(ink, 1.6))
        + "".join(
            svg.group(
                place,
                svg.path(skin, f"{_PRINT}30", svg.stroke(ink, 1.8)),
                svg.line("M-17 -7q2 -7 8 -9", ink, 1.8),
            )
            for place in ("translate(-25 17) scale(0.88)", "translate(21 23)")
        )
    )
    rings = "".join(
        svg.circle(0, 0, share * radius, None, svg.stroke(ink, thick))
        for share, thick in ((1, 2.2), (0.955, 0.9), (0.62, 1.1))
    )
    pips = "".join(svg.path(f"M{side * 0.79 * radius} 10l5 7l-5 7l-5 -7Z", ink) for side in (-1, 1))
    emblem = svg.group(f"scale({radius / 112})", cherries)
    picture = svg.render(scale, 2 * radius + 6, 2 * radius + 6, rings + pips + emblem)
    middle, reach = (picture.width / scale / 2, picture.height / scale / 2), 0.79 * radius
    lettering.print_on_arc(
        picture, scale, name, theme.TITLE.at(radius / 5.4), f"{_PRINT}a8", middle, -reach, 2.4
    )
    lettering.print_on_arc(picture, scale, limits, theme.CAPTION, f"{_PRINT}a8", middle, reach, 2.4)
    return picture


def bet_circle(scale: float, radius: float) -> Surface:
    pips = "".join(
        svg.group(f"rotate({turn})", svg.path(f"M0 {-radius - 7}l5 7l-5 7l-5 -7Z", _PRINT))
        for turn in (0, 90, 270)
    )
    rings = svg.circle(0, 0, radius, "#03221530", svg.stroke(f"{_PRINT}d0", 2.4))
    rings += svg.circle(0, 0, radius - 8, None, svg.stroke(f"{_PRINT}70", 1.1))
    return svg.render(scale, 2 * radius + 18, 2 * radius + 18, rings + pips)
