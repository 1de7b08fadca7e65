"""What is worn everywhere: a back on the cards, and a hat on the Coach.

A painter that shows either takes `outfit` as a keyword and is marked `@uses_outfit`. The picture cache
supplies it, so callers never do, and a painter on another thread reads nothing that can change.
"""

from typing import NamedTuple, TypeVar

Painter = TypeVar("Painter")


class Outfit(NamedTuple):
    card_back: str = "cherry"
    hat: str = "none"


PLAIN = Outfit()
USES_OUTFIT: set[object] = set()


def uses_outfit(painter: Painter) -> Painter:
    USES_OUTFIT.add(painter)
    return painter
