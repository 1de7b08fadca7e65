"""Where everything rests. It is a function of the window and the view, and of nothing else."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.view import Hand, View
from game.ui.art import shoe
from game.ui.art.cards import BACK, RATIO
from game.ui.geometry import DESIGN_HEIGHT, Box, Point
from game.ui.table.fan import OVERLAPPING, Fan, Pose, fan

DEALER = -1  # the dealer's seat; the player's hands are seats 0 to 3
CHIP_SIZE = 68
SIDEWAYS = 90
CUT_CARD_WIDTH = 78
_CHIP_ROOM = 82
_WIDEST_SEAT = 500
_DEALER_ROOM = 740


class Seat(NamedTuple):
    cards: tuple[tuple[str, Pose], ...]
    box: Box  # round the cards
    chips: Point
    label: Point


class TableLayout:
    """The fixed places. A tall window spreads them out, and gets larger cards."""

    def __init__(self, window: Box) -> None:
        self.window = window
        self.cx = cx = window.cx
        extra = window.h - DESIGN_HEIGHT
        self.card_width = round(min(168, 136 + extra / 11))
        top = 62 + min(extra, 320) * 0.2 + max(0, extra - 320) * 0.5
        span = 1 + min(extra, 320) * 0.7 / 660
        self.dealer_y = top + 124 * span
        self.motto_y = top + 297 * span - 18
        self.player_y = top + 473 * span
        self.banner = cx, top + 297 * span
        self.bet_circle = cx, top + 512 * span
        self.next_bet = cx, window.h - 178
        self.insurance = cx - 290, self.player_y + self.card_width * RATIO / 2 - 56
        self.insurance_result = cx - 520, self.motto_y + 46
        reach = min(window.w / 2 - 195, 800)
        self.shoe = cx + reach - 5, top + 126 * span
        self.mouth = Pose(self.shoe[0] + shoe.MOUTH[0], self.shoe[1] + shoe.MOUTH[1], 78, shoe.SHOE_ANGLE)
        self.shoe_caption = self.shoe[0] + 22, self.shoe[1] + 128
        self.cut_card = Pose(self.shoe[0] + 22, self.shoe[1] + 188, CUT_CARD_WIDTH, 84)
        self.tray = cx - reach - 15, top + 128 * span
        self.bank = cx - 74, 31.0
        self.house = cx - 330, 20.0  # the dealer's chips are out of sight, behind the top bar

    def pile_top(self, discards: float) -> Pose:
        x, y = shoe.pile_top(shoe.pile_layers(discards))
        return Pose(self.tray[0] + x, self.tray[1] + y, shoe.TRAY_CARD, shoe.TRAY_ANGLE)


@lru_cache(maxsize=2)
def layout_for(window: Box) -> TableLayout:
    return TableLayout(window)


@lru_cache(maxsize=32)
def seats(layout: TableLayout, view: View) -> dict[int, Seat]:
    """Tilts vary with the depth of the shoe, so they say nothing of any card."""
    vary = sum(view.discards)
    names = [str(card) for card in view.dealer] + [BACK] * view.hole_down
    cards, box = _fan(names, (layout.cx, layout.dealer_y), _DEALER_ROOM, layout.card_width, vary + 3)
    found = {DEALER: Seat(cards, box, box.centre, (box.x - 16, box.cy))}
    for place, hand in enumerate(view.hands):
        found[place] = _seat(layout, hand, place, len(view.hands), vary)
    return found


def _seat(layout: TableLayout, hand: Hand, place: int, hands: int, vary: int) -> Seat:
    space = min(_WIDEST_SEAT, (layout.window.w - 40) / hands) if hands > 1 else 1100
    x = layout.cx + (place - (hands - 1) / 2) * space + (_CHIP_ROOM / 2 if hands > 1 else 0)
    widest = layout.card_width if hands < 4 else min(layout.card_width, 132)
    names = [str(card) for card in hand.cards]
    arrange = _doubled if hand.doubled and len(names) == 3 else _fan
    cards, box = arrange(names, (x, layout.player_y), space - _CHIP_ROOM - 16, widest, vary)
    foot = layout.player_y + layout.card_width * RATIO / 2
    return Seat(cards, box, (box.x - _CHIP_ROOM / 2 - 2, foot - 56), (x, foot + 32))


def _fan(names: list[str], centre: Point, space: float, widest: float, vary: int) -> Fan:
    return fan(names, centre, space, widest, places=2, vary=vary)


def _doubled(names: list[str], centre: Point, space: float, widest: float, vary: int) -> Fan:
    """The third card lies sideways across the foot of the second, clear of its rank."""
    width = min(widest, space / (OVERLAPPING + 0.32 + RATIO) // 4 * 4)
    across = width * (OVERLAPPING + 0.32 + RATIO)
    box = Box.around(centre, across, width * RATIO)
    first, _ = _fan(names[:2], (box.x + width * (1 + OVERLAPPING) / 2, centre[1]), space, width, vary)
    sideways = Pose(box.right - width * RATIO / 2, box.bottom - width / 2 - 2, width, SIDEWAYS - 2)
    return Fan((*first, (names[2], sideways)), box)
