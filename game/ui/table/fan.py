"""How any row of cards is spread, on the table or on another screen."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.view import Hand
from game.ui.art import cards as art
from game.ui.art.cards import INDEX_SHARE, RATIO
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point

# Steps from one card to the next, as shares of a card's width.
SIDE_BY_SIDE, OVERLAPPING = 1.035, 0.56
TIGHTEST = INDEX_SHARE + 0.022  # every rank still shows; the extra allows for the tilt
_TILTS = (-1.5, 1.0, -0.6, 1.6, -1.1, 0.7, 1.3)
_SIDEWAYS = 88
_TWO_ROW_CARD = 104  # a hand that would have smaller cards takes two rows
SECOND_ROW = 0.39  # of a card's height: the ranks of the row beneath show above it
_WIDTH_STEP = 4  # widths are rounded down to this, so that few sizes of a card are ever painted


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float

    @property
    def at(self) -> Point:
        return self.x, self.y

    @property
    def in_flight(self) -> "Pose":
        """A card that lands sideways flies as an upright picture, so that it flips the right way."""
        return self if abs(self.angle) < 10 else self._replace(angle=0)


class Fan(NamedTuple):
    cards: tuple[tuple[str, Pose], ...]
    box: Box  # round the cards

    def moved(self, across: float, down: float) -> "Fan":
        cards = tuple((name, Pose(x + across, y + down, *rest)) for name, (x, y, *rest) in self.cards)
        return Fan(cards, self.box.moved(across, down))


def fan(
    names: Sequence[str],
    centre: Point,
    space: float,
    widest: float,
    *,
    step: float = OVERLAPPING,
    places: int = 1,
    vary: int = 0,
) -> Fan:
    """Cards close up to fit the `space`, and shrink only when their ranks would be covered.

    There is space for at least `places` cards, and `vary` picks the tilts.
    """
    gaps = max(places, len(names)) - 1
    width = min(widest, space / (1 + TIGHTEST * gaps) // _WIDTH_STEP * _WIDTH_STEP)
    stride = min(width * step, (space - width) / max(1, gaps))
    box = Box.around(centre, width + stride * gaps, width * RATIO)
    calm = 0.5 if stride < width * 0.34 else 1
    poses = (
        Pose(
            box.x + width / 2 + stride * place, centre[1], width, _TILTS[(vary + place) % len(_TILTS)] * calm
        )
        for place in range(len(names))
    )
    return Fan(tuple(zip(names, poses, strict=True)), box)


def fan_of(
    hand: Hand, space: float, widest: float, vary: int, step: float = SIDE_BY_SIDE, places: int = 2
) -> Fan:
    """A hand as it lies on the table, round the origin."""
    names = [str(card) for card in hand.cards]
    if hand.doubled and len(names) == 3:
        return _doubled(names, space, widest, step, vary)
    if (
        widest <= _TWO_ROW_CARD
        or space / (1 + TIGHTEST * (len(names) - 1)) >= _TWO_ROW_CARD
        or len(names) < 4
    ):
        return fan(names, (0, 0), space, widest, step=step, places=places, vary=vary)
    half, drop = (len(names) + 1) // 2, _TWO_ROW_CARD * RATIO * SECOND_ROW
    top, bottom = (
        fan(row, (0, side * drop / 2), space, _TWO_ROW_CARD, places=half, vary=vary)
        for row, side in ((names[:half], -1), (names[half:], 1))
    )
    return Fan(top.cards + bottom.cards, top.box._replace(h=top.box.h + drop))


def _doubled(names: list[str], space: float, widest: float, step: float, vary: int) -> Fan:
    """The third card takes its place in the row like any other, but sideways."""
    width = min(widest, space / (RATIO + 2 * TIGHTEST) // _WIDTH_STEP * _WIDTH_STEP)
    length = width * RATIO
    spare = space - length
    # Where there is room, the pair closes up so that the third card covers neither.
    last = width * step if spare >= 1.6 * width else min(width * step, spare / 2)
    first = min(width * step, spare - last)
    box = Box.around((0, 0), first + last + length, length)
    pair = fan(names[:2], (box.x + (width + first) / 2, 0), space, width, step=first / width, vary=vary)
    sideways = Pose(box.right - length / 2, 0 if last > width else box.bottom - width / 2, width, _SIDEWAYS)
    return Fan((*pair.cards, (names[2], sideways)), box)


def draw_card(canvas: Canvas, name: str, pose: Pose, opacity: float = 1) -> None:
    """A card at rest. The name is "8s", BACK or CUT."""
    canvas.put(canvas.picture(art.card, name, pose.width, pose.angle), pose.at, opacity)


def draw_fan(canvas: Canvas, names: Sequence[str], box: Box) -> Box:
    """As large as the box allows. Returns the box round the cards."""
    spread = fan(names, box.centre, box.w, round(box.h / RATIO))
    for name, pose in spread.cards:
        draw_card(canvas, name, pose)
    return spread.box
