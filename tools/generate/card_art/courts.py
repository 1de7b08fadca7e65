"""Sets a jack, queen or king in its frame. Figures are drawn about the centre of the card, head up."""

from generate.card_art.costume import LIVERIES, gold
from generate.card_art.jacks import jack, jacks_arm, sash
from generate.card_art.kings import belt, king
from generate.card_art.palette import BRASS, DARK_BRASS, IVORY
from generate.card_art.pen import Point, disc, polygon, sunburst
from generate.card_art.queens import pleated_cape, queen, queens_arm
from generate.card_art.stock import centred
from generate.card_art.suits import Suit, pip
from generate.card_art.svg import edged, fill, group, line

# The frame steps round each index.
_HALF_FRAME: list[Point] = [(-112, -51), (-76, -51), (-58, -69), (-58, -162), (104, -162), (112, -154)]
_FRAME = _HALF_FRAME + [(-x, -y) for x, y in _HALF_FRAME]


def _twice(part: str) -> str:
    return part + group(part, turn=180)


def _figure(rank: str, suit: Suit) -> str:
    """Arms go on after both bodies, because an elbow reaches over the waist."""
    livery = LIVERIES[suit]
    if rank == "K":
        return _twice(king(suit)) + belt(livery)
    if rank == "Q":
        return pleated_cape(livery) + _twice(queen(suit)) + _twice(queens_arm(suit))
    return _twice(jack(suit)) + _twice(jacks_arm(suit)) + sash(livery)


def court(rank: str, suit: Suit) -> str:
    livery = LIVERIES[suit]
    return centred(
        fill(polygon(*_FRAME), livery.ground),
        fill(sunburst(_FRAME, 30), livery.ray),
        _figure(rank, suit),
        line(polygon(*_FRAME), BRASS, 2.2),
        gold(disc(0, 0, 18)),
        edged(disc(0, 0, 14.5), IVORY, DARK_BRASS),
        pip(suit, 0, 0, 20),
    )
