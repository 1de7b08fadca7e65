"""How each card room is furnished: its cloth, its ink and lettering, its rail and its ornaments."""

from enum import Enum
from typing import NamedTuple

from game.ui import theme
from game.ui.art import emblems, friezes, trims
from game.ui.art.cloth import Pattern
from game.ui.theme import Face, Style


class Cloth(NamedTuple):
    """A felt's colours, from under the lamp out to the corners."""

    bright: str
    middle: str
    shaded: str
    dark: str
    pattern: Pattern


class Lettering(NamedTuple):
    ink: str
    small_ink: str
    style: Style = theme.TITLE
    spacing: float = 2.6
    capitals: bool = True
    glow: str | None = None


class Rail(NamedTuple):
    leather: tuple[str, str, str, str]  # from the top down
    wood: tuple[str, str, str]  # from the ends to the middle, as is the metal
    metal: tuple[str, str, str]
    trim: trims.Trim
    sheen: str = theme.WHITE


_BRASS = "#a5843f", theme.BRASS, "#f6e2ac"
_SILVER = "#7f8a94", "#bcc6ce", "#f4f8fb"


class Look(Enum):
    """A member is named after its room's id."""

    CHERRY = (
        Cloth(theme.FELT_BRIGHT, theme.FELT, "#0f573d", theme.FELT_DARK, Pattern.DIAMONDS),
        Lettering("#d9c98a", "#a9dcc3"),
        Rail(
            ("#5a2228", "#42171c", "#2c0f13", "#17080a"),
            ("#542a16", "#83451f", "#9a5627"),
            _BRASS,
            trims.stitches,
            "#ffc1b0",
        ),
        emblems.cherries,
        None,
    )
    BOARDWALK = (
        Cloth("#2380c0", "#1c6fab", "#124b7c", "#08233f", Pattern.WAVES),
        Lettering("#fdf0d2", "#cfe9fa", Style(Face.BOLD, 30), 3.4),
        Rail(
            ("#24405e", "#1a3049", "#112033", "#09111c"),
            ("#b9b09a", "#e6dcc4", "#f8f0dc"),
            _SILVER,
            trims.awning,
        ),
        emblems.big_wheel,
        friezes.surf,
    )
    STRIP = (
        Cloth("#7040ac", "#5f3498", "#3e2069", "#1b0d34", Pattern.SPARKS),
        Lettering("#f3d99a", "#dccbf7", Style(Face.SERIF, 29), 4.4),
        Rail(
            ("#2e2638", "#211a2a", "#16111d", "#0b080f"),
            ("#4a3413", "#6e4e1c", "#856024"),
            _BRASS,
            trims.bulbs,
        ),
        emblems.starburst,
        friezes.fountains,
    )
    DOWNTOWN = (
        Cloth("#8e2c42", "#7a2438", "#501625", "#250911", Pattern.STEPS),
        Lettering("#f0d3a4", "#f2c9c9", Style(Face.SEMIBOLD, 27), 6),
        Rail(
            ("#322b2a", "#241f1e", "#181413", "#0c0a09"),
            ("#0f0c0b", "#1d1715", "#2a211d"),
            _BRASS,
            trims.chevrons,
        ),
        emblems.dice,
        friezes.skyline,
    )
    LONDON = (
        Cloth("#33498a", "#2a3d76", "#1b2850", "#0b1128", Pattern.CHECKS),
        Lettering("#e3cd94", "#c5d0f0", Style(Face.SERIF, 35), 0.8, capitals=False),
        Rail(
            ("#1f4634", "#163527", "#0e231a", "#07120d"),
            ("#3a160e", "#5e2616", "#74321c"),
            _BRASS,
            trims.studs,
        ),
        emblems.crown,
        friezes.railings,
    )
    RIVIERA = (
        Cloth("#14909a", "#107c88", "#0a5662", "#052a33", Pattern.SCALES),
        Lettering("#fff0d6", "#cdf3f0", Style(Face.REGULAR, 33), 4, capitals=False),
        Rail(
            ("#6e3a22", "#522a18", "#361b10", "#1c0e08"),
            ("#c2b8a4", "#e9e1cf", "#fbf6ea"),
            _BRASS,
            trims.tiles,
        ),
        emblems.sailing_boat,
        friezes.palms,
    )
    SALOON = (
        Cloth("#94663a", "#805630", "#56381e", "#28180b", Pattern.PLANKS),
        Lettering("#f3f4f2", "#f3dfc0", Style(Face.SERIF, 32), 1.4),
        Rail(
            ("#3d2a1d", "#2d1e14", "#1e140d", "#0f0a06"),
            ("#24160c", "#3b2514", "#4a2f1a"),
            _SILVER,
            trims.conchos,
        ),
        emblems.horseshoe,
        friezes.desert,
    )
    NEON = (
        Cloth("#33204f", "#281941", "#170e29", "#08050f", Pattern.GRID),
        Lettering("#ffd6f1", "#8fefff", Style(Face.SEMIBOLD, 30), 4, glow="#ff3db8"),
        Rail(
            ("#1d1a2b", "#151320", "#0e0c16", "#07060b"),
            ("#0b0912", "#120e1d", "#181226"),
            ("#ff3db8", "#ff7ad0", "#ffd6f1"),
            trims.tubes,
        ),
        emblems.cocktail,
        friezes.horizon,
    )
    CUSTOM = (
        Cloth("#5a6d78", "#4c5e69", "#323f48", "#161d22", Pattern.GRID),
        Lettering("#f3e6c0", "#d6e2e8", Style(Face.SERIF, 30), 2.6),
        Rail(
            ("#4a3327", "#37251c", "#251812", "#130c09"),
            ("#7c5a34", "#ab8250", "#c49a63"),
            _SILVER,
            trims.ruler,
        ),
        emblems.sliders,
        None,
    )

    def __init__(
        self,
        cloth: Cloth,
        lettering: Lettering,
        rail: Rail,
        emblem: emblems.Emblem,
        frieze: friezes.Frieze | None,
    ) -> None:
        self.cloth = cloth
        self.lettering = lettering
        self.rail = rail
        self.emblem = emblem
        self.frieze = frieze

    # Looks are cache keys in every frame, and Enum's own hash is slow.
    __hash__ = object.__hash__
