"""Each room's emblem: SVG shapes within 55 units of the origin, in a pen's colour and a paler wash."""

from collections.abc import Callable

from game.ui.art import svg
from game.ui.art.coach import SKIN

Emblem = Callable[[str, str], str]


def _shape(outline: str, pen: str, wash: str | None, thick: float = 2) -> str:
    return svg.path(outline, wash, svg.stroke(pen, thick))


def _round_about(count: int, shape: str, first: float = 0) -> str:
    return "".join(svg.group(f"rotate({first + 360 * place / count})", shape) for place in range(count))


def cherries(pen: str, wash: str) -> str:
    fruit = _shape(SKIN, pen, wash, 1.8) + svg.line("M-17 -7q2 -7 8 -9", pen, 1.8)
    return (
        svg.line("M4 -42C-8 -30 -20 -18 -23 -1M4 -42C8 -28 18 -12 21 4", pen, 2.4)
        + _shape("M4 -42C12 -54 30 -52 39 -42C28 -32 12 -32 4 -42Z", pen, wash, 1.6)
        + svg.group("translate(-25 17) scale(0.88)", fruit)
        + svg.group("translate(21 23)", fruit)
    )


def big_wheel(pen: str, wash: str) -> str:
    spoke = svg.line("M0 -5V-34", pen, 1.5) + svg.circle(0, -41, 6.5, wash, svg.stroke(pen, 1.8))
    rims = "".join(svg.circle(0, 0, radius, None, svg.stroke(pen, 1.8)) for radius in (34, 22, 4))
    stand = _shape("M0 -2L-19 50H19Z", pen, wash, 2.4) + svg.line("M-29 50H29", pen, 2.4)
    return svg.group("translate(0 -6)", rims, _round_about(10, spoke)) + stand


def starburst(pen: str, wash: str) -> str:
    star = (
        "M0 -54L6 -14L24 -24L14 -6L50 0L14 6L24 24L6 14L0 54L-6 14L-24 24L-14 6L-50 0L-14 -6L-24 -24L-6 -14Z"
    )
    ray = svg.line("M0 -28V-38", pen, 1.6) + svg.circle(0, -45, 2.6, pen)
    return _shape(star, pen, wash) + _round_about(8, ray, 22.5) + svg.circle(0, 0, 4.5, pen)


def dice(pen: str, wash: str) -> str:
    def die(place: str, *pips: tuple[int, int]) -> str:
        face = svg.rect(-21, -21, 42, 42, 8, wash, svg.stroke(pen, 2.2))
        return svg.group(place, face, *(svg.circle(11 * x, 11 * y, 4, pen) for x, y in pips))

    five = die("translate(-23 12) rotate(-16)", (-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))
    return five + die("translate(24 -14) rotate(-4)", (-1, 1), (1, -1))


def crown(pen: str, wash: str) -> str:
    points = "M-34 20L-44 -16Q-30 2 -22 -24Q-10 2 0 -28Q10 2 22 -24Q30 2 44 -16L34 20Z"
    pearls = (-45, -21), (-22, -29), (22, -29), (45, -21), (-20, 31), (0, 31), (20, 31)
    return (
        _shape(points, pen, wash)
        + svg.rect(-36, 25, 72, 12, 4, wash, svg.stroke(pen, 2))
        + "".join(svg.circle(x, y, 3.4, pen) for x, y in pearls)
        + svg.line("M0 -32V-50M-7 -42H7", pen, 3)
        + svg.path("M0 -2l6 8l-6 8l-6 -8Z", pen)
    )


def sailing_boat(pen: str, wash: str) -> str:
    return (
        _shape(
            "M2 -50Q30 -22 36 14H2ZM-5 -38Q-16 -8 -37 14H-5ZM-42 21H42Q36 35 24 35H-26Q-36 33 -42 21Z",
            pen,
            wash,
        )
        + svg.line("M-30 46q7.5 -7 15 0t15 0t15 0t15 0", pen, 2)
        + svg.circle(-31, -30, 8, wash, svg.stroke(pen, 1.8))
    )


def horseshoe(pen: str, wash: str) -> str:
    iron = "M-36 -42H-16V-34C-36 -6 -26 30 0 30S36 -6 16 -34V-42H36V-32C58 4 38 48 0 48S-58 4 -36 -32Z"
    nails = (31, -16), (34, 4), (27, 25), (11, 37)
    star = "M0 -17L4.9 -5.8L17 -4.6L7.8 3.6L10.5 15.5L0 9.2L-10.5 15.5L-7.8 3.6L-17 -4.6L-4.9 -5.8Z"
    return (
        _shape(iron, pen, wash)
        + "".join(svg.circle(side * x, y, 2.4, pen) for x, y in nails for side in (-1, 1))
        + svg.path(star, pen)
    )


def cocktail(pen: str, wash: str) -> str:
    return (
        svg.path("M-26 -17H26L0 10Z", wash)
        + svg.line("M-38 -30H38L0 10ZM0 10V44M-21 45H21M-5 -6L24 -48", pen, 3)
        + svg.circle(5, -20, 6, pen)
        + svg.line("M-36 2v12M-42 8h12M35 10v10M30 15h10M-14 -49v9M-18.5 -44.5h9", pen, 2)
    )


def sliders(pen: str, wash: str) -> str:
    return "".join(
        svg.line(f"M-42 {y}H{x - 10}M{x + 10} {y}H42", pen, 3)
        + svg.circle(x, y, 9, wash, svg.stroke(pen, 2.4))
        for x, y in ((-16, -28), (18, 0), (-4, 28))
    )
