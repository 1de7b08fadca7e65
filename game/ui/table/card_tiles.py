"""Small cards with just a rank and a suit, for lists."""

from collections.abc import Sequence

from pygame import Surface

from game.rules.cards import Card
from game.ui import theme
from game.ui.art import svg
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.theme import Align

WIDTH, HEIGHT, STRIDE = 30, 44, 33
_RADIUS, _RANK_RISE = 4.5, 9

# SVG paths, each about 20 units across.
_PIPS = {
    "s": "M0 -10C2 -6 9 -3 9 2C9 7 3 8 1 4.5Q1.3 8.5 3.6 10H-3.6Q-1.3 8.5 -1 4.5C-3 8 -9 7 -9 2"
    "C-9 -3 -2 -6 0 -10Z",
    "h": "M0 -5C2 -11 9.4 -10 9.4 -4C9.4 1 3 4.5 0 10C-3 4.5 -9.4 1 -9.4 -4C-9.4 -10 -2 -11 0 -5Z",
    "d": "M0 -10.5Q3.8 -4.8 8.4 0Q3.8 4.8 0 10.5Q-3.8 4.8 -8.4 0Q-3.8 -4.8 0 -10.5Z",
    "c": "M2.4 -1.8A4.4 4.4 0 1 1 0.9 3.8Q1.2 8.5 3.6 10H-3.6Q-1.2 8.5 -0.9 3.8A4.4 4.4 0 1 1 -2.4 -1.8"
    "A4.4 4.4 0 1 1 2.4 -1.8Z",
}


def _ink(suit: str) -> str:
    return theme.CHERRY if suit in "hd" else theme.INK


def _blank(scale: float, suit: str) -> Surface:
    paper = svg.rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, _RADIUS, theme.IVORY)
    pip = svg.group("translate(0 10.5) scale(0.76)", svg.path(_PIPS[suit], _ink(suit)))
    return svg.render(scale, WIDTH + 2, HEIGHT + 2, paper + pip)


def draw_tile(canvas: Canvas, card: Card, centre: Point) -> None:
    canvas.put(canvas.picture(_blank, card.suit), centre)
    rank = "10" if card.rank == "T" else card.rank
    canvas.text(rank, (centre[0], centre[1] - _RANK_RISE), theme.STRONG, _ink(card.suit), Align.CENTRE)


def draw_tiles(canvas: Canvas, cards: Sequence[Card], space: Box) -> float:
    """A row from the left of the box. A count stands for any that do not fit. Returns the width taken."""
    fit = int(space.w // STRIDE)
    shown = cards if len(cards) <= fit else cards[: fit - 1]
    for place, card in enumerate(shown):
        draw_tile(canvas, card, (space.x + place * STRIDE + WIDTH / 2, space.cy))
    if len(shown) < len(cards):
        rest = Box(space.x + len(shown) * STRIDE, space.cy - HEIGHT / 2, WIDTH, HEIGHT)
        canvas.panel(rest, theme.LINE, _RADIUS)
        canvas.text(f"+{len(cards) - len(shown)}", rest.centre, theme.CAPTION, align=Align.CENTRE)
    return min(len(cards), fit) * STRIDE
