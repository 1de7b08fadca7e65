"""Small cards with just a rank and a suit, for lists."""

from collections.abc import Sequence

from pygame import Surface

from game.rules.cards import Card
from game.ui import theme
from game.ui.art import svg
from game.ui.art.suits import SUITS, ink
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.theme import Align

WIDTH, HEIGHT, STRIDE = 30, 44, 33
_RADIUS, _RANK_RISE = 4.5, 9


def _blank(scale: float, suit: str) -> Surface:
    paper = svg.rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, _RADIUS, theme.IVORY)
    pip = svg.group("translate(0 10.5) scale(0.76)", svg.path(SUITS[suit], ink(suit)))
    return svg.render(scale, WIDTH + 2, HEIGHT + 2, paper + pip)


def draw_tile(canvas: Canvas, card: Card, centre: Point) -> None:
    canvas.put(canvas.picture(_blank, card.suit), centre)
    rank = "10" if card.rank == "T" else card.rank
    canvas.text(rank, (centre[0], centre[1] - _RANK_RISE), theme.STRONG, ink(card.suit), Align.CENTRE)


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
