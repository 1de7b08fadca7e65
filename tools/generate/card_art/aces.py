"""The aces: one great pip in a sunburst, and the ace of spades with its own inlay."""

from generate.card_art.cherries import cherries
from generate.card_art.number_cards import corner_trim
from generate.card_art.palette import BRASS, CHAMPAGNE, INK, IVORY, PALE_BRASS
from generate.card_art.pen import disc, lozenge, moved, pair, polar, polygon
from generate.card_art.stock import centred
from generate.card_art.suits import Suit, outline, pip
from generate.card_art.svg import edged, fill, group, line


def _sunburst(inner: float, across: float, down: float) -> str:
    """Long and short rays whose tips trace a lozenge, which keeps them clear of the indices."""
    long = short = ""
    for step in range(48):
        angle = step * 7.5
        dx, dy = polar(1, angle)
        reach = 1 / (abs(dx / across) + abs(dy / down))
        if step % 2:
            short += moved(polygon((-2, -inner), (0, -(inner + reach) / 2), (2, -inner)), turn=angle)
        else:
            long += moved(polygon((-4.5, -inner), (0, -reach), (4.5, -inner)), turn=angle)
    return fill(short, PALE_BRASS) + fill(long, BRASS)


def _plain_ace(suit: Suit) -> str:
    y = {Suit.HEARTS: 5, Suit.CLUBS: -4}.get(suit, 0)
    height = 116 if suit is Suit.DIAMONDS else 102
    return centred(
        _sunburst(68, 114, 154),
        edged(disc(0, 0, 69), IVORY, BRASS, 2.2),
        fill(disc(0, 0, 65), CHAMPAGNE),
        pip(suit, 0, y, height),
        line(outline(suit, 0, y, height), BRASS, 1.6),
    )


def _inlay() -> str:
    """A fan of bevelled brass blades, each as long as the spade allows."""
    reaches = {0: 80, 21: 58, 42: 51, 63: 53, 84: 61, 105: 62, 126: 51}
    light = dark = ""
    for angle, reach in reaches.items():
        for turn in sorted({angle, -angle}):
            light += moved(polygon((0, -20), (-5.5, 13 - reach), (0, -reach)), y=4, turn=turn)
            dark += moved(polygon((0, -20), (5.5, 13 - reach), (0, -reach)), y=4, turn=turn)
    return fill(light, PALE_BRASS) + fill(dark, BRASS)


def _ace_of_spades() -> str:
    spade = outline(Suit.SPADES, 0, -4, 186)
    return centred(
        _sunburst(56, 116, 158),
        fill(disc(0, 0, 62) + "M-34 94L-44 40L44 40L34 94Z", IVORY),
        line(spade, IVORY, 11),
        edged(spade, INK, BRASS, 3),
        line(pair("M0 -84C21 -53 74 -26 74 14C74 36 59 49 43 49C30 49 20 42 12 30"), BRASS, 1.6),
        _inlay(),
        fill(lozenge(0, 73, 5, 10) + lozenge(0, 52, 2.2, 5), PALE_BRASS),
        edged(disc(0, 4, 28), INK, BRASS, 1.5),
        fill(disc(0, 4, 24.5), IVORY),
        group(cherries(), x=-18.5, y=-16, scale=0.37),
    )


def ace(suit: Suit) -> str:
    return corner_trim() + (_ace_of_spades() if suit is Suit.SPADES else _plain_ace(suit))
