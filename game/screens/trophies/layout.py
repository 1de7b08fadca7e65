"""The cabinet and the spotlight lie above, and the wardrobe's two rails below."""

from functools import lru_cache
from typing import NamedTuple

from game.arcade.trophies import CARD_BACKS, HATS
from game.ui.geometry import Box
from game.ui.page import GAP, content_box

SHELVES, TO_A_SHELF = 3, 8
HEADING = 42
_CABINET_SHARE, _SPOTLIGHT_WIDTH, _FRAME = 0.72, 340, 14


class TrophiesLayout(NamedTuple):
    cabinet: Box
    shelves: list[Box]
    trophies: list[Box]
    spotlight: Box
    card_backs: Box
    hats: Box
    prizes: list[Box]


@lru_cache(maxsize=2)
def layout_for(window: Box) -> TrophiesLayout:
    content = content_box(window)
    above, below = content.split_top(_CABINET_SHARE * content.h, GAP)
    cabinet, spotlight = above.split_left(above.w - _SPOTLIGHT_WIDTH - GAP, GAP)
    shelves = cabinet.inset(_FRAME).rows(SHELVES)
    backs, hats = below.split_left((below.w - GAP) * len(CARD_BACKS) / (len(CARD_BACKS) + len(HATS)), GAP)

    def pegs(rail: Box, count: int) -> list[Box]:
        return rail.inset(8).split_top(HEADING - 4)[1].columns(count, 2)

    trophies = [place for shelf in shelves for place in shelf.columns(TO_A_SHELF)]
    prizes = pegs(backs, len(CARD_BACKS)) + pegs(hats, len(HATS))
    return TrophiesLayout(cabinet, shelves, trophies, spotlight, backs, hats, prizes)
