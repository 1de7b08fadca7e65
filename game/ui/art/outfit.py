"""What is worn everywhere: a back on the cards, and a hat on the Coach.

A painter that shows either takes `outfit` as a keyword and is marked `@dressed`. The picture cache
supplies it, so callers never do, and a painter on another thread reads nothing that can change.
"""

from typing import NamedTuple, TypeVar

Painter = TypeVar("Painter")


class Outfit(NamedTuple):
    card_back: str = "cherry"
    hat: str = "none"


PLAIN = Outfit()
DRESSED: set[object] = set()


def dressed(painter: Painter) -> Painter:
    DRESSED.add(painter)
    return painter
