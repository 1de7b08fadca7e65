"""The trophies: an emblem on enamel, in one of four mounts."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pygame import Color, Surface

from game.ui import theme
from game.ui.art import svg
from game.ui.art.trophies import for_rare_hands as rare
from game.ui.art.trophies import for_skill as skill
from game.ui.art.trophies.mounts import FACE, cup, laurels, medal, shield
from game.ui.art.trophies.parts import MATERIALS, at

_RUBY, _EMERALD, _SAPPHIRE, _VIOLET = "#b01c36", "#14805a", "#2559ad", "#6a3cb4"
_TEAL, _NAVY, _PLUM, _AMBER = "#11808c", "#213f6e", "#86245f", "#c4631e"


class _Design(NamedTuple):
    mount: Callable[[str, str], tuple[str, str]]
    enamel: str
    emblem: Callable[[], str]
    figure: str = ""


_DESIGNS = {
    "streak-25": _Design(medal, _NAVY, skill.flame, "25"),
    "streak-100": _Design(medal, _SAPPHIRE, skill.anchor, "100"),
    "perfect-shoe": _Design(medal, _EMERALD, skill.shoe),
    "hard-totals": _Design(laurels, _NAVY, skill.hammer, "12-16"),
    "soft-doubles": _Design(laurels, _VIOLET, skill.feather, "x2"),
    "splits": _Design(laurels, _SAPPHIRE, skill.parted_pair),
    "lessons": _Design(laurels, _EMERALD, skill.book),
    "exam": _Design(laurels, _TEAL, skill.marked_paper, "50/50"),
    "final": _Design(laurels, _PLUM, skill.diploma),
    "rush": _Design(medal, _RUBY, skill.stopwatch, "5000"),
    "survival": _Design(medal, _AMBER, skill.cat, "50"),
    "today": _Design(medal, _TEAL, skill.calendar),
    "room": _Design(cup, _EMERALD, skill.key, "9"),
    "tour": _Design(cup, _SAPPHIRE, skill.suitcase),
    "all-cherries": _Design(cup, _RUBY, skill.tree, "72"),
    "blackjack": _Design(shield, _EMERALD, rare.natural, "21"),
    "black-jack": _Design(shield, _RUBY, rare.black_spade),
    "five-cards": _Design(shield, _SAPPHIRE, rare.handful, "5"),
    "six-card-21": _Design(shield, _PLUM, rare.long_way, "6"),
    "three-sevens": _Design(shield, _NAVY, rare.sevens),
    "twin-21": _Design(shield, _AMBER, rare.twin_peaks, "21-21"),
    "two-doubles": _Design(shield, _VIOLET, rare.spectacles),
    "clean-sweep": _Design(shield, _TEAL, rare.broom),
    "four-hands": _Design(shield, _EMERALD, rare.four_ways, "4"),
}


def trophy(scale: float, id: str, size: float, won: bool) -> Surface:
    """A trophy in a square `size` across. One that is not yet won is a quiet silhouette."""
    design = _DESIGNS[id]
    behind, in_front = design.mount(design.enamel, design.figure)
    shapes = MATERIALS + behind + at(*FACE, design.emblem()) + in_front
    return svg.render(scale * size / 200, 200, 200, shapes if won else _unlit(shapes))


def _unlit(shapes: str) -> str:
    """Every colour becomes a slate of like brightness."""
    return re.sub(
        r"#[0-9a-f]{6}\b",
        lambda ink: theme.blend(theme.PANEL, theme.SLATE, Color(ink[0]).grayscale().r / 255),
        shapes,
    )
