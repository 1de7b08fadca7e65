"""Pictures that only Practice uses."""

import math

from pygame import Surface

from game.ui import theme
from game.ui.art import svg
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.theme import Align

Metal = tuple[str, str, str]  # from the light to the shade

GOLD = ("#f6e3ac", theme.BRASS, "#7d6130")
SILVER = ("#ffffff", "#b9c4cc", "#5f6c76")
BRONZE = ("#f0b88c", "#b06a3b", "#5e3118")
IRON = ("#7c8d99", "#46565f", "#232e35")


def _on_circle(radius: float, turns: float) -> str:
    """A point clockwise from the top."""
    return f"{radius * math.sin(math.tau * turns):.2f} {-radius * math.cos(math.tau * turns):.2f}"


def _arc(radius: float, turns: float) -> str:
    half, bend = turns / 2, f"A{radius} {radius} 0 0 1 "
    return f"M0 {-radius}{bend}{_on_circle(radius, half)}{bend}{_on_circle(radius, turns)}"


def stopwatch(scale: float, radius: float) -> Surface:
    """The case and the face, centred on the middle of the dial."""
    button = svg.rect(-7, -114, 14, 18, 3, "url(#brass)")
    ticks = "".join(
        f"M{_on_circle(88, second / 60)}L{_on_circle(81 if second % 5 == 0 else 85, second / 60)}"
        for second in range(60)
    )
    body = (
        svg.gradient("brass", (-70, -120), (70, 100), *GOLD),
        svg.radial("face", (0, -30), 120, (0, "#1f3340"), (1, "#091116")),
        svg.circle(0, 5, 102, "#00000050"),
        button,
        svg.rect(-17, -124, 34, 14, 5, "url(#brass)", svg.stroke("#5c4620", 1)),
        svg.group("rotate(42)", button),
        svg.circle(0, 0, 101, "url(#brass)", svg.stroke("#5c4620", 1)),
        svg.circle(0, 0, 93, "url(#face)", svg.stroke("#3d2e14", 1.5)),
        svg.line(ticks, "#c9a45cd0", 1.3),
        svg.circle(0, 0, 70, None, svg.stroke("#ffffff16", 9)),
    )
    return svg.render(scale * radius / 100, 220, 252, "".join(body))


def sweep(scale: float, radius: float, share: float, colour: str) -> Surface:
    """An arc clockwise from the top, sized for a stopwatch of this radius."""
    return svg.render(scale * radius / 100, 152, 152, svg.line(_arc(70, share), colour, 9))


def rosette(scale: float, radius: float, metal: Metal) -> Surface:
    """A seal with a dark middle for a figure. Iron gets no ribbons."""
    points = 28
    edge = "L".join(_on_circle(91 if place % 2 else 100, place / points / 2) for place in range(2 * points))
    ribbon = svg.path("M-27 40H27V148L0 128L-27 148Z", "url(#silk)") + svg.line(
        "M-19 40V138M19 40V138", "#ecd08fb0", 1.6
    )
    body = (
        svg.gradient("silk", (0, 80), (0, 150), "#7c1021", "#dd2944"),
        svg.gradient("metal", (-70, -90), (70, 90), *metal),
        svg.radial("face", (0, -30), 110, (0, "#27466f"), (1, "#101f35")),
        *(svg.group(f"rotate({angle})", ribbon) for angle in (24, -24) if metal != IRON),
        svg.circle(0, 5, 98, "#00000048"),
        svg.path(f"M{edge}Z", "url(#metal)", svg.stroke(metal[2], 1)),
        svg.circle(0, 0, 80, "url(#face)", svg.stroke(metal[2], 2)),
        svg.circle(0, 0, 73, None, svg.stroke(f"{metal[0]}90", 1.2)),
    )
    return svg.render(scale * radius / 100, 210, 300, "".join(body))


def draw_rosette(
    canvas: Canvas, centre: Point, radius: float, figure: str, words: str, metal: Metal = GOLD
) -> None:
    x, y = centre
    canvas.put(canvas.picture(rosette, radius, metal), centre)
    style = theme.DISPLAY.at(round(radius * 0.74))
    canvas.text(figure, (x, y - radius * 0.14), style, theme.IVORY, Align.CENTRE, radius * 1.15)
    canvas.text(words, (x, y + radius * 0.36), theme.LABEL, theme.GOLD, Align.CENTRE, radius * 0.95)


def diploma(scale: float, radius: float) -> Surface:
    """The certificate in small, a little askew."""
    ribbon = svg.path("M-8 0H8V46L0 39L-8 46Z", theme.CHERRY)
    seal = (
        *(svg.group(f"rotate({angle})", ribbon) for angle in (20, -20)),
        svg.circle(0, 0, 23, "url(#brass)", svg.stroke(GOLD[2], 1)),
        svg.circle(0, 0, 16, None, svg.stroke(GOLD[2], 1.2)),
    )
    sheet = (
        svg.rect(-110, -76, 224, 162, 4, theme.SHADOW),
        svg.rect(-112, -82, 224, 162, 4, theme.IVORY),
        svg.rect(-102, -72, 204, 142, 0, None, svg.stroke(theme.NAVY, 7)),
        svg.rect(-94, -64, 188, 126, 0, None, svg.stroke(theme.BRASS, 1.5)),
        svg.group("translate(-19 -60) scale(0.38)", svg.asset("cherries")),
        svg.line("M-52 -8H52", theme.NAVY, 8),
        svg.line("M-66 11H66M-66 24H30M-66 46H-10", theme.PAPER_RULE, 3.5),
        svg.group("translate(66 50)", *seal),
    )
    body = svg.gradient("brass", (-20, -20), (20, 20), *GOLD) + svg.group("rotate(-5)", *sheet)
    return svg.render(scale * radius / 100, 260, 220, body)


def target(scale: float, radius: float) -> Surface:
    rings = (svg.circle(0, 0, size, None, svg.stroke("#ecd08f38", 7)) for size in (96, 74))
    hairs = svg.line("M-108 0H-64M108 0H64M0 -108V-64M0 108V64", "#ecd08f90", 2)
    return svg.render(scale * radius / 100, 220, 220, "".join(rings) + hairs)
