"""The felt, with its lettering and its rail."""

from pygame import Surface

from game.ui import theme
from game.ui.art import cloth, lettering, svg

RAIL_HEIGHT = 148  # at the middle, where the rail dips lowest
RAIL_DEPTH = 19
_RAIL_RISE = 28
_ARC_RADIUS = 1500


def table(scale: float, pixels: tuple[int, int], motto_y: float | None) -> Surface:
    """The felt, with the house rules printed at `motto_y` if it is given."""
    w, h = pixels[0] / scale, pixels[1] / scale
    light = ((0, "#1b835f"), (0.22, theme.FELT), (0.66, "#0f573d"), (1, theme.FELT_DARK))
    picture = cloth.lit(pixels, 0.44, light)
    cloth.weave(picture, scale)
    if motto_y is not None:
        _print_rules(picture, scale, w / 2, motto_y)
    _rail(picture, scale, w, h)
    return picture


def _print_rules(picture: Surface, scale: float, cx: float, y: float) -> None:
    motto, small = theme.TITLE.at(37), theme.LABEL.at(20)
    lettering.print_on_arc(
        picture, scale, "BLACKJACK PAYS 3 TO 2", motto, "#ecd08fd0", (cx, y), _ARC_RADIUS, 3.2
    )
    rules = "Dealer stands on all 17s  ·  Insurance pays 2 to 1"
    lettering.print_on_arc(picture, scale, rules, small, "#e4f1e8c8", (cx, y + 43), _ARC_RADIUS + 43, 1.3)

    def arc(drop: float, half: float, width: float) -> str:
        radius = _ARC_RADIUS + drop
        end = (radius**2 - half**2) ** 0.5 - _ARC_RADIUS
        return svg.line(f"M{-half} {end}A{radius} {radius} 0 0 0 {half} {end}", "#d9b96f98", width)

    fan = "".join(
        svg.group(f"rotate({turn})", svg.line("M9 0H26", "#d9b96f98", 1.3)) for turn in (-32, 0, 32)
    )
    finial = svg.group(
        "translate(402 -10) rotate(-15)", svg.path("M-22 0L-10 -7L2 0L-10 7Z", "#d9b96fa8"), fan
    )
    band = (
        arc(25, 378, 1.4) + arc(61, 387, 1.4) + arc(66, 388, 0.8) + finial + svg.group("scale(-1 1)", finial)
    )
    drawn = svg.render(scale, 880, 140, band)
    picture.blit(drawn, drawn.get_rect(center=(round(cx * scale), round(y * scale))))


def _rail(picture: Surface, scale: float, w: float, h: float) -> None:
    shade = 24
    top = h - RAIL_HEIGHT - RAIL_DEPTH - _RAIL_RISE - shade
    depth = shade + _RAIL_RISE + RAIL_DEPTH + 8

    def curve(drop: float) -> str:
        return f"M-4 {shade + drop}Q{w / 2} {shade + drop + 2 * _RAIL_RISE} {w + 4} {shade + drop}"

    def band(drop: float, colour: str, width: float) -> str:
        return svg.line(curve(drop), colour, width)

    sheen = ("#ffd9a800", "#ffd9a818", "#ffe6c468", "#ffd9a818", "#ffd9a800")
    body = (
        svg.gradient("wood", (0, 0), (w, 0), "#2c150c", "#542a16", "#70391d", "#542a16", "#2c150c")
        + svg.gradient("sheen", (0, 0), (w, 0), *sheen)
        + svg.gradient("brass", (0, 0), (w, 0), "#86692f", theme.BRASS, "#f6e2ac", theme.BRASS, "#86692f")
        + "".join(band(0, "#00000014", width) for width in (40, 26, 16, 9))
        + svg.path(f"{curve(RAIL_DEPTH - 2)}V{depth + 2}H-4Z", theme.DARKEST)
        + band(RAIL_DEPTH, "#00000070", 9)
        + band(RAIL_DEPTH / 2, "url(#wood)", RAIL_DEPTH)
        + "".join(band(drop, "#1c0b0538", width) for drop, width in ((8.5, 0.7), (11.5, 1), (16.5, 5)))
        + band(5, "url(#sheen)", 3)
        + band(0, "url(#brass)", 2.6)
    )
    strip = svg.render_pixels(picture.width, round(depth * scale), svg.group(f"scale({scale})", body))
    below = picture.blit(strip, (0, round(top * scale))).bottom
    picture.fill(theme.DARKEST, (0, below, picture.width, picture.height))


def bet_circle(scale: float, radius: float) -> Surface:
    pips = "".join(
        svg.group(f"rotate({turn})", svg.path(f"M0 {-radius - 7}l5 7l-5 7l-5 -7Z", theme.GOLD))
        for turn in range(0, 360, 90)
    )
    rings = svg.circle(0, 0, radius, "#03221538", svg.stroke("#d9b96f", 2.4))
    rings += svg.circle(0, 0, radius - 9, None, svg.stroke("#d9b96f80", 1.2))
    return svg.render(scale, 2 * radius + 18, 2 * radius + 18, rings + pips)
