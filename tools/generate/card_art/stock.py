"""The blank card that everything is printed on."""

from generate.card_art.palette import EDGE, IVORY
from generate.card_art.svg import document, group

WIDTH, HEIGHT = 250, 350
MIDDLE_X, MIDDLE_Y = 125, 175


def card(*parts: str, colour: str = IVORY, edge: str = EDGE) -> str:
    blank = (
        f'<rect x=".75" y=".75" width="{WIDTH - 1.5}" height="{HEIGHT - 1.5}" rx="15.25" '
        f'fill="{colour}" stroke="{edge}" stroke-width="1.5"/>\n'
    )
    return document(WIDTH, HEIGHT, blank, *parts)


def both_ends(*parts: str) -> str:
    """Print something, and again upside down at the other end of the card."""
    return "".join(parts) + group(*parts, x=WIDTH, y=HEIGHT, turn=180)


def centred(*parts: str) -> str:
    return group(*parts, x=MIDDLE_X, y=MIDDLE_Y)
