"""What is worn everywhere: a back on the cards, and a hat on the Coach.

A painter that shows either takes `outfit` as a keyword and is marked `@uses_outfit`. The picture cache
supplies it, so callers never do, and a painter on another thread reads nothing that can change.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from pygame import Surface

Painter = TypeVar("Painter")


class Outfit(NamedTuple):
    card_back: str = "cherry"
    hat: str = "none"


PLAIN = Outfit()
USES_OUTFIT: set[object] = set()


def uses_outfit(painter: Painter) -> Painter:
    USES_OUTFIT.add(painter)
    return painter


def painted(
    painter: Callable[..., Surface], scale: float, args: tuple[object, ...], outfit: Outfit
) -> Surface:
    return painter(scale, *args, outfit=outfit) if painter in USES_OUTFIT else painter(scale, *args)


@uses_outfit
def zoomed(
    scale: float,
    zoom: float,
    painter: Callable[..., Surface],
    args: tuple[object, ...],
    *,
    outfit: Outfit = PLAIN,
) -> Surface:
    """Another painter's picture, larger or smaller."""
    return painted(painter, scale * zoom, args, outfit)
