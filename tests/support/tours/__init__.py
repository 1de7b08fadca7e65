"""Scripts that play the real game to each moment worth a look, for the tests and for the screenshots.

Each module has `shots(size)`, which yields a name and the player at that moment.
"""

import importlib
from collections.abc import Iterator

from support.player import Player

Size = tuple[int, int]
Shots = Iterator[tuple[str, Player]]
GROUPS = (
    "access",
    "arcade",
    "company",
    "counting",
    "guides",
    "matches",
    "practice",
    "records",
    "table",
    "tables",
    "trophies",
)


def shots_of(group: str, size: Size) -> Shots:
    tour: Shots = importlib.import_module(f"support.tours.{group}").shots(size)
    return tour
