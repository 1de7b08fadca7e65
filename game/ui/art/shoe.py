"""The shoe and the holder for discards. Each is drawn level, mouth to the left, and then tilted."""

import math

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.art import cards, shapes, svg
from game.ui.art.outfit import PLAIN, Outfit, uses_outfit
from game.ui.geometry import Point

SHOE_ANGLE = -11
DISCARD_ANGLE = 9
DISCARD_CARD = 104  # width
_BREADTH = 150
_NOSE, _FRONT, _TAIL = -160, -88, 40  # where the shoe and its cards begin, and the room behind them
_HALF = 55  # of the block's breadth
_THICKNESS = 0.55  # of a card
_WEIGHT = 22  # its length
_GAP_STEP = 32  # cards, which are shorter than the weight
_LAYER = 10  # discards to a drawn layer


def _tilted(scale: float, w: float, h: float, angle: float, *body: str) -> Surface:
    return svg.render(scale, *svg.turned_size(w, h, angle), svg.group(f"rotate({angle})", *body))


def _turn(x: float, y: float) -> Point:
    cos, sin = math.cos(math.radians(SHOE_ANGLE)), math.sin(math.radians(SHOE_ANGLE))
    return x * cos - y * sin, x * sin + y * cos


def _depth(count: float) -> float:
    return _FRONT + _THICKNESS * count


MOUTH = _turn(_NOSE + 34, 0)


def card_offset(in_front: float) -> Point:
    """Where a card stands, from the picture's centre, with this many in front of it."""
    return _turn(_depth(in_front), 0)


def _middle(holds: int) -> Point:
    """The mouth stays in one place, so a longer shoe's middle lies further back."""
    return _turn((_NOSE + _depth(holds) + _TAIL) / 2, 0)


@uses_outfit
def shoe(scale: float, holds: int, *, outfit: Outfit = PLAIN) -> Surface:
    """A full shoe, as long as its cards need. `emptied` is laid over it."""
    x, y, back = _NOSE, -_BREADTH / 2, _depth(holds)
    length = back + _TAIL - x
    edges = "".join(
        f"M{_FRONT + 2.6 * place:.1f} {-_HALF}v{2 * _HALF}"
        for place in range(1, int((back - _FRONT) / 2.6) + 1)
    )
    rivets = (
        svg.circle(px, py, 2.3, theme.GOLD) for px in (x + 16, x + length - 16) for py in (y + 9, -y - 9)
    )
    shadow = shapes.glow(scale, length + 4, _BREADTH + 18, 22, 14, "#000000a0", SHOE_ANGLE)
    across, down = (scale * offset for offset in _middle(holds))
    picture = Surface(
        (shadow.width + 2 * round(abs(across)), shadow.height + 2 * round(abs(down))), pygame.SRCALPHA
    )
    picture.blit(shadow, shadow.get_rect(center=(picture.width / 2 + across, picture.height / 2 + down)))
    body = _tilted(
        scale,
        2 * max(-x, x + length) + 6,
        _BREADTH + 24,
        SHOE_ANGLE,
        svg.gradient("wood", (0, y), (0, -y), "#7d4021", "#562a15", "#43200f"),
        svg.gradient(
            "paper", (0, -_HALF), (0, _HALF), "#cfc7b4", theme.IVORY, theme.IVORY, "#e6dfcd", "#b3ab98"
        ),
        svg.rect(x, y + 9, length, _BREADTH, 20, "#25110a"),
        svg.rect(x, y, length, _BREADTH, 20, "url(#wood)", svg.stroke(theme.BRASS, 1.8)),
        svg.rect(x + 10, -_HALF - 4, length - 22, 2 * _HALF + 8, 8, "#120906", svg.stroke("#c9a45c70", 1)),
        svg.rect(_FRONT, -_HALF, back - _FRONT, 2 * _HALF, 0, "url(#paper)"),
        svg.path(edges, None, 'stroke="#6b624e" stroke-opacity="0.4" stroke-width="0.8"'),
        # The next card leans in the mouth, so it is foreshortened.
        svg.group(
            f"translate({_FRONT - 30} 0) scale(0.77 1)",
            cards.face_shapes(cards.BACK, 2 * _HALF / cards.RATIO, outfit),
        ),
        svg.gradient("brass", (0, -_HALF), (0, _HALF), "#f6e2ac", theme.BRASS, "#86692f"),
        svg.rect(_FRONT - 5, -_HALF - 6, 6, 2 * _HALF + 12, 2, "url(#brass)"),
        *rivets,
    )
    picture.blit(body, body.get_rect(center=picture.get_rect().center))
    return picture


def _gap(start: float, length: float) -> str:
    return svg.rect(start, -_HALF - 1.5, length, 2 * _HALF + 3, 0, "#120906")


def gap_starts(left: int) -> int:
    """In whole steps, so that dealing a card paints nothing. The weight covers the cards between."""
    return math.ceil(left / _GAP_STEP) * _GAP_STEP


def emptied(scale: float, left: int, holds: int) -> Surface:
    """The gap behind the cards that are left."""
    end = _depth(left) + 1
    return _tilted(
        scale,
        2 * max(-_NOSE, _depth(holds) + _TAIL) - 10,
        _BREADTH,
        SHOE_ANGLE,
        _gap(end, max(0, _depth(holds) + 3 - end)),
        "" if left else svg.rect(_FRONT - 62, -_HALF - 1.5, 57, 2 * _HALF + 3, 5, "#120906"),
    )


def weight(scale: float) -> Surface:
    """What pushes the cards, centred on the last of them."""
    return _tilted(
        scale,
        2 * _WEIGHT + 6,
        2 * _HALF + 6,
        SHOE_ANGLE,
        _gap(1, _WEIGHT),
        svg.gradient("weight", (1, 0), (1 + _WEIGHT, 0), "#e3c787", "#9a7b3c", "#5c4720"),
        svg.path(f"M1 {-_HALF}l{_WEIGHT} 7v{2 * _HALF - 14}l{-_WEIGHT} 7Z", "url(#weight)"),
        svg.line(f"M{1 + _WEIGHT / 2} -28v56", "#3a2b1090", 3),
    )


def mark(scale: float) -> Surface:
    """The cut card's edge, with the cherry at its top."""
    edge = svg.group(f"rotate({SHOE_ANGLE})", svg.rect(-2, -_HALF - 14, 5, 2 * _HALF + 17, 2, "#e0243f"))
    badge = svg.circle(0, 2, 21, "#00000060") + svg.circle(0, 0, 19, theme.IVORY, svg.stroke("#e0243f", 3))
    cherries = svg.group("scale(0.27) translate(-50 -52)", svg.asset("cherries"))
    x, y = _turn(0, -_BREADTH / 2 - 2)
    return svg.render(scale, 80, _BREADTH + 50, edge + svg.group(f"translate({x} {y})", badge, cherries))


def discard_holder(scale: float) -> Surface:
    w, h = DISCARD_CARD + 26, DISCARD_CARD * cards.RATIO + 26
    bracket = svg.line(f"M{-w / 2} {-h / 2 + 30}v-17q0 -13 13 -13h17", theme.BRASS, 3)
    return _tilted(
        scale,
        w + 6,
        h + 6,
        DISCARD_ANGLE,
        svg.rect(-w / 2, -h / 2, w, h, 13, "#02170e70", svg.stroke("#c9a45c70", 1.2)),
        svg.rect(-w / 2 + 13, -h / 2 + 13, w - 26, h - 26, 7, None, svg.stroke("#c9a45c38", 1)),
        svg.path("M0 -17L12 0L0 17L-12 0Z", None, svg.stroke("#c9a45c60", 1.4)),
        *(svg.group(f"scale({across} {down})", bracket) for across in (1, -1) for down in (1, -1)),
    )


def pile_layers(count: float) -> int:
    return math.ceil(count / _LAYER)


def pile_top(layers: int) -> Point:
    """Where the top card lies, from the tray's centre."""
    return 0.25 * layers, 2 - 0.95 * layers


def pile_sides(scale: float, layers: int) -> Surface:
    """The edges of the cards beneath the top one."""
    w, h = DISCARD_CARD, DISCARD_CARD * cards.RATIO
    leaf = _tilted(
        scale,
        w + 2,
        h + 2,
        DISCARD_ANGLE,
        svg.rect(-w / 2, -h / 2, w, h, 7, "#efe8d6", svg.stroke("#8d8571", 0.8)),
    )
    picture = Surface(
        (leaf.width + 2 * round(12 * scale), leaf.height + 2 * round(42 * scale)), pygame.SRCALPHA
    )
    for layer in range(0, layers, 2):
        x, y = pile_top(layer)
        picture.blit(
            leaf, leaf.get_rect(center=(picture.width / 2 + x * scale, picture.height / 2 + y * scale))
        )
    return picture
