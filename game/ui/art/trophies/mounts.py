"""What a trophy's emblem is set in. Each fills a square 200 across, and holds the emblem at FACE."""

from game.ui import theme
from game.ui.art import svg
from game.ui.art.trophies.parts import (
    BRASS,
    IVORY,
    OUTLINE,
    PALE,
    RED,
    at,
    cherry_pair,
    disc,
    lettered,
    points,
    slab,
    solid,
    wire,
)

FACE = 0, -20
_SHIELD = (
    "M0 -74Q26 -60 60 -64Q60 -52 70 -48V2C70 42 36 62 0 80C-36 62 -70 42 -70 2V-48"
    "Q-60 -52 -60 -64Q-26 -60 0 -74Z"
)


def _enamel(colour: str) -> str:
    light, dark = theme.blend(colour, theme.WHITE, 0.2), theme.blend(colour, theme.BLACK, 0.55)
    return svg.radial("enamel", (-10, -18), 84, (0, light), (0.45, colour), (1, dark))


def _roundel(colour: str) -> str:
    milling = 'stroke="#6b4c16" stroke-opacity="0.55" stroke-width="3" stroke-dasharray="1.5 3.7"'
    return at(
        *FACE,
        _enamel(colour),
        disc(0, 0, 70, BRASS),
        svg.circle(0, 0, 65.4, None, milling),
        svg.line("M-64 -24A68.4 68.4 0 0 1 10 -67.6", "#fffbe8c0", 1.3),
        disc(0, 0, 61, "url(#enamel)"),
        svg.path(points(24, 60, 22), "#ffffff12"),
        svg.path("M-59 8A59.5 59.5 0 0 1 44 -40Q-22 -40 -58 8Z", "#ffffff16"),
        svg.circle(0, 0, 57.5, None, svg.stroke("#fbeab848", 0.8)),
    )


def _banner(figure: str, y: float) -> str:
    """An ivory scroll with the figure to beat, or else the cherries."""
    if not figure:
        return at(0, y + 1, cherry_pair(), zoom=0.86)
    half = max(24, 6.2 * len(figure) + 9)
    tail = solid(f"M{half - 6} -6h22l-6 10l6 10h-22Z", "#cdbd92")
    scroll = solid(f"M{-half} -12Q0 -9 {half} -12V11Q0 14 {-half} 11Z", IVORY)
    return at(0, y, svg.mirrored(tail), scroll, at(0, 1, lettered(figure, 14, theme.CHERRY_DARK, 2.9)))


def _plinth() -> str:
    return (
        svg.gradient("wood", (-50, 0), (50, 0), "#4a2412", "#96522a", "#6b351a", "#3a1b0d")
        + svg.gradient("turned", (-44, 0), (44, 0), "#8f6a26", "#fff3c8", "#d9b462", "#7d5b1e")
        + solid("M-14 44Q-8 64 -32 72H32Q8 64 14 44Z", "url(#turned)")
        + solid("M-42 74H42L47 91H-47Z", "url(#wood)")
        + slab(-44, 70, 88, 6, 2.5, "url(#turned)")
        + slab(-53, 90, 106, 7, 2.5, "url(#turned)")
        + svg.rect(-17, 80, 34, 6.5, 1.5, "url(#turned)")
    )


def medal(colour: str, figure: str) -> tuple[str, str]:
    """A medal on ribbons, for nerve. Each mount gives what lies behind the emblem, and what in front."""
    ribbon = at(
        -14,
        24,
        solid("M-21 0H21V69L0 56L-21 69Z", RED),
        svg.path("M-13 0h5v60.200l-5 3ZM13 0h-5v60.200l5 3Z", theme.IVORY),
        svg.path("M-20 0H20V36L-20 28Z", "#00000040"),
        turn=21,
    )
    return svg.mirrored(ribbon) + at(*FACE, solid(points(28, 78, 70), "#b88f3e")) + _roundel(colour), _banner(
        figure, 46
    )


def laurels(colour: str, figure: str) -> tuple[str, str]:
    """A wreath on a plinth, for study."""
    # The outline stops short of its start: the renderer is slow to close a gap of no length.
    leaf = solid("M-1 0Q-9 -13 0 -27Q9 -13 1 0Z", "#dfbd6c", 1.2) + svg.path("M0 -2Q-7 -13 0 -25Z", PALE)
    sprigs = (
        at(0, 0, at(-72, 0, at(0, 0, leaf, turn=-42), at(0, 0, leaf, turn=-4)), turn=turn)
        for turn in range(28, -70, -16)
    )
    return _plinth() + at(*FACE, svg.mirrored(*sprigs)) + _roundel(colour), _banner(figure, 46)


def cup(colour: str, figure: str) -> tuple[str, str]:
    """A cup with handles, for the Tour."""
    curl = "M62 -62C76 -84 100 -70 92 -38C86 -14 76 4 54 16"
    handle = wire(curl, "#d2ac58", 7) + at(-0.8, -1, svg.line(curl, PALE, 2))
    bowl = solid("M-66 -88H66C74 -20 62 44 0 54C-62 44 -74 -20 -66 -88Z", BRASS)
    lip = slab(-73, -96, 146, 11, 5, BRASS) + svg.line("M-67 -92.5H20", "#fffbe8", 1.6)
    stars = svg.mirrored(at(54, -73, svg.path(points(5, 7, 3), "#7d5b1e")))
    return _plinth() + svg.mirrored(handle) + bowl + stars + _roundel(colour) + lip, _banner(figure, 46)


def shield(colour: str, figure: str) -> tuple[str, str]:
    """A plaque for the wall, for a rare hand."""
    behind = at(
        0,
        -8,
        _enamel(colour),
        svg.gradient("wood", (-70, -70), (70, 70), "#9a562c", "#6b351a", "#3a1b0d"),
        at(0, 0, solid(_SHIELD, "url(#wood)"), zoom=1.19),
        at(0, 0, svg.path(_SHIELD, None, svg.stroke("#ffd9a040", 1)), zoom=1.16),
        svg.path(_SHIELD, "url(#enamel)", svg.stroke(OUTLINE, 8)),
        at(0, -6, svg.path(points(24, 60, 22), "#ffffff14")),
        svg.path(_SHIELD, None, svg.stroke(BRASS, 5)),
    )
    return behind, _banner(figure, 56)
