"""Colours, as "#rrggbb" or "#rrggbbaa", and type styles."""

from enum import Enum, auto
from typing import NamedTuple

# Grounds, darkest first
DARKEST = "#0d151b"
WELL = "#111b22"  # sunk into a panel
PANEL = "#18242e"
TILE = "#1f2e3a"  # lying on a panel
RAISED = "#2a3a47"
RULE = "#2c3c48"  # a fainter line
LINE = "#3a4b58"
SLATE = "#5a6d7b"

# Inks
IVORY = "#fbf7ec"
SOFT = "#cfd8d9"
MUTED = "#9fb0b8"
ASLEEP = "#84949e"  # on a control that cannot be used
INK = "#14202a"
INK_SOFT = "#33424e"

# The card room
FELT_BRIGHT = "#1f8f68"
FELT = "#1a7f5c"
FELT_SHADED = "#12694b"
FELT_DEEP = "#0b4630"
FELT_DARK = "#06291b"
FELT_INK = "#e4f1e8"
BOARD, PLAQUE = "#10271f", "#0a1713"  # behind words on the felt
LEATHER, LEATHER_DARK = "#30282880", "#00000094"  # these take the colour of any room's rail
LEATHER_EDGE, LEATHER_INK = "#ffffff20", "#918786"
CREAM = "#f3e6c0"
BRASS = "#c9a45c"
GOLD = "#ecd08f"
TRIM, TRIM_FAINT = "#c9a45c90", "#c9a45c38"
CHERRY = "#c8203a"
CHERRY_BRIGHT, CHERRY_DARK = "#ff5c72", "#8f1628"
EMBER, FLAME = "#ffb066", "#ff8552"  # a combo, heating up
NAVY = "#1d3557"
WINE = "#340c15"
COACH = "#ffd60a"  # for the Coach alone

# Meanings
GAIN = "#7fe3a6"
LOSS = "#ff9aa5"
LUCK = "#8fd0ff"
MASTERED, LEARNING, SHAKY, UNSEEN = "#167d58", "#33689b", "#bb2a42", "#22313d"
# Each move has one colour, on its button and in every chart.
HIT, STAND, DOUBLE, SPLIT = "#16804f", "#c02440", "#7444c0", "#2866c8"
SURRENDER = "#56657a"
INSURE, DECLINE = "#8a5f14", "#3f5568"

# Light and shade, laid over any ground
TINT_FAINT, TINT, TINT_BRIGHT, OUTLINE, SHINE = (
    "#ffffff0a",
    "#ffffff14",
    "#ffffff22",
    "#ffffff38",
    "#ffffff70",
)
SHADOW, SHADOW_DEEP = "#00000050", "#00000090"
SHADE = "#04090cc0"  # over a screen that is waiting
WHITE, BLACK = "#ffffff", "#000000"

# The printed chart, and the keys in Help
PAPER_GREY, PAPER_RULE = "#4d5b66", "#b9c2c8"
KEY_SHADE, KEY_SIDE = "#e6dfcb", "#9a927d"


class Face(Enum):
    REGULAR = "SourceSansPro-Regular.ttf"
    SEMIBOLD = "SourceSansPro-Semibold.ttf"
    BOLD = "SourceSansPro-Bold.ttf"
    SERIF = "DMSerifDisplay-Regular.ttf"

    # Styles are cache keys in every frame, and Enum's own hash is slow.
    __hash__ = object.__hash__


class Align(Enum):
    LEFT = auto()
    CENTRE = auto()
    RIGHT = auto()


class Style(NamedTuple):
    face: Face
    size: float

    def at(self, size: float) -> "Style":
        return Style(self.face, size)

    @property
    def enlarged(self) -> "Style":
        """As large text has it."""
        return self.at(1.5 * self.size)


# The type scale. Only lettering that is part of a picture takes any other size.
TINY = Style(Face.REGULAR, 17)
SMALL = Style(Face.REGULAR, 19)
BODY = Style(Face.REGULAR, 21)
LEAD = Style(Face.REGULAR, 25)
CAPTION = Style(Face.SEMIBOLD, 19)
LABEL = Style(Face.SEMIBOLD, 21)
STRONG = Style(Face.BOLD, 21)
HEADING = Style(Face.BOLD, 25)
# Bold digits are of equal width, so counters hold still.
FIGURE = Style(Face.BOLD, 36)
LARGE_FIGURE = Style(Face.BOLD, 64)
HUGE_FIGURE = Style(Face.BOLD, 108)
TITLE = Style(Face.SERIF, 30)
HEADLINE = Style(Face.SERIF, 46)
DISPLAY = Style(Face.SERIF, 64)


def see_through(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"


def blend(start: str, end: str, t: float) -> str:
    """The opaque colour part of the way from one to the other."""
    pairs = zip(bytes.fromhex(start[1:7]), bytes.fromhex(end[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * t) for a, b in pairs).hex()


def net_colour(net: float) -> str:
    return GAIN if net > 0 else LOSS if net < 0 else SOFT
