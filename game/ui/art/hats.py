"""The Coach's hats, as shapes about the centre of a cherry whose radius is 24."""

from pygame import Surface

from game.ui import theme
from game.ui.art import svg


def _piece(outline: str, colour: str, edge: str) -> str:
    return svg.path(outline, colour, svg.stroke(edge, 0.7))


def _lit(*colours: str) -> str:
    """Defines `url(#hat)`, lit from the left like the cherry."""
    return svg.gradient("hat", (-18, -18), (20, 2), *colours)


# Each is drawn level, with the middle of its band at the origin.


def _visor() -> str:
    return (
        _lit("#a5f7c8", "#35d18a", "#12935a")
        + _piece("M-21 2Q0 -8 21 2L19 -5Q0 -14 -19 -5Z", theme.IVORY, "#5f5744")
        + svg.path("M-20 1Q0 -12 20 1L27 8Q16 3.5 0 3.5T-27 8Z", "url(#hat)", svg.stroke("#04361f", 1.2))
        + svg.line("M-16 0.5Q-11 -2.6 -4 -3", "#ffffffc0", 1.4)
        + svg.path("M0 -10l2 2.2l-2 2.2l-2 -2.2Z", theme.CHERRY)
    )


def _boater() -> str:
    return (
        _lit("#fbeec2", "#e6c884", "#b8934c")
        + _piece("M-27 -1C-27 -8 27 -8 27 -1C27 5 -27 5 -27 -1Z", "url(#hat)", "#7d5f28")
        + _piece("M-15 -2V-15H15V-2Q0 2.5 -15 -2Z", "url(#hat)", "#7d5f28")
        + _piece("M-15 -15C-15 -19 15 -19 15 -15C15 -12 -15 -12 -15 -15Z", "#fbeec2", "#7d5f28")
        + svg.path("M-15 -9Q0 -5 15 -9V-2Q0 2.5 -15 -2Z", theme.NAVY)
        + svg.line("M-14.3 -5.300Q0 -1.2 14.3 -5.3", "#e8354f", 2)
        + svg.line("M-23 -1Q-19 2 -6 2.200M23 -1Q19 2 6 2.200M-13 -11Q0 -8 13 -11", "#96712f70", 0.6)
    )


def _bowler() -> str:
    return (
        _lit("#6a7687", "#303947", "#161b24")
        + _piece("M-16 -1C-19 -29 19 -29 16 -1Z", "url(#hat)", "#5a6678")
        + svg.path("M-16 -7Q0 -3 16 -7V0H-16Z", theme.BRASS)
        + _piece(
            "M-24 -6Q-21 -2 -16 -2.500Q0 1 16 -2.500Q21 -2 24 -6C27 6 -27 6 -24 -6Z", "url(#hat)", "#5a6678"
        )
        + svg.line("M-11.5 -11Q-10 -17 -4 -18.5", "#ffffff80", 1.8)
    )


def _beret() -> str:
    felt = "M-18 3C-29 -3 -18 -15 0 -15C20 -15 33 -3 28 6Q24 11 17 3Q0 0 -17.5 3Z"
    return (
        _lit("#b48cf0", "#7a4cc4", "#43237d")
        + svg.line("M0 -14q0 -4 3 -5.5", "#9a70de", 2.6)
        + _piece(felt, "url(#hat)", "#2b1457")
        + svg.line("M-17 1.5Q0 -2 17 1.5", "#2b145790", 1.6)
        + svg.line("M-17 -6Q-12 -11.5 -4 -12.3", "#ffffff70", 1.5)
        + svg.line("M13 -4Q20 -3 23 4M6 -11Q13 -11 18 -8", "#2b145760", 0.9)
    )


def _stetson() -> str:
    return (
        _lit("#e3ac6c", "#b97a3e", "#7d4820")
        + _piece("M-15 0C-15 -12 -13 -25 -7 -24Q0 -19.5 7 -24C13 -25 15 -12 15 0Z", "url(#hat)", "#4a2810")
        + svg.line("M-1 -19Q1 -15 0 -11", "#4a281070", 1.4)
        + svg.path("M-14.6 -8Q0 -4 14.6 -8L15 0H-15Z", "#4a2810")
        + _piece(
            "M-30 -13Q-24 -2 -14 -3Q0 0.5 14 -3Q24 -2 30 -13C32 2 14 4 0 4S-32 2 -30 -13Z",
            "url(#hat)",
            "#4a2810",
        )
        + svg.line("M-28 -6Q-24 2 0 2.300Q24 2 28 -6", "#ffe2b080", 0.7)
        + svg.circle(0, -3.8, 2.1, "#e9eef2")
    )


def _mortarboard() -> str:
    return (
        _lit("#66728a", "#333d52", "#1a2130")
        + _piece("M-15 -10H15L17 2.5Q0 1 -17 2.5Z", "#1a2130", "#8794a5")
        + _piece("M-27 -12L0 -5L27 -12V-10L0 -3L-27 -10Z", "#10151f", "#8794a5")
        + _piece("M0 -20L27 -12L0 -5L-27 -12Z", "url(#hat)", "#8794a5")
        + svg.line("M0 -12.500L22 -10.500V-3", theme.GOLD, 1.2)
        + _piece("M21 -3h2l2 9h-6Z", theme.GOLD, "#96712f")
        + svg.circle(0, -12.5, 1.8, theme.GOLD)
    )


def _crown() -> str:
    tips = (-20, -18), (-10, -21), (0, -24), (10, -21), (20, -18)
    return (
        _lit("#fff3c8", "#e6c06a", "#a67c2e")
        + svg.path("M-15 -4C-20 -23 20 -23 15 -4Z", "#5b2a9e")
        + _piece(
            "M-16 0L-20 -18L-12.5 -9L-10 -21L-4.5 -10L0 -24L4.5 -10L10 -21L12.5 -9L20 -18L16 0Z",
            "url(#hat)",
            "#6b4c16",
        )
        + "".join(svg.circle(x, y, 2.1, theme.IVORY, svg.stroke("#6b4c16", 0.5)) for x, y in tips)
        + _piece("M-17 -3Q0 -5 17 -3Q19.5 0 17 3Q0 2 -17 3Q-19.5 0 -17 -3Z", theme.IVORY, "#8d8571")
        + svg.line("M-12 -1v1.600M-4 -1.700v1.600M4 -1.700v1.600M12 -1v1.6", theme.INK, 1.3)
        + _piece("M0 -12l2.7 3.500l-2.7 3.500l-2.7 -3.500Z", "#e8354f", "#6b4c16")
        + "".join(svg.circle(x, -6.8, 1.5, "#2f7fe0") for x in (-9, 9))
    )


_HATS = {
    "visor": _visor,
    "boater": _boater,
    "bowler": _bowler,
    "beret": _beret,
    "stetson": _stetson,
    "mortarboard": _mortarboard,
    "crown": _crown,
}


def hat_shapes(hat: str, side: int) -> str:
    """A hat, tipped away from the other cherry and clear of the brows. `side` is -1 or 1."""
    if hat not in _HATS:
        return ""
    # The other cherry's beret and tassel hang the other way, so that neither falls between the two.
    return svg.group(f"scale({side} 1) rotate(9) translate(0 -19.5)", _HATS[hat]())


def crown(scale: float, width: float) -> Surface:
    """By itself, for the leader of a match."""
    return svg.render(scale * width / 48, 52, 40, svg.group("rotate(-8) translate(0 11)", _crown()))
