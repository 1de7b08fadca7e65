"""The table's fixed places: one arrangement for a player alone, and one for five chairs."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.view import CHAIRS, MIDDLE, Seat, View
from game.ui.art import shoe
from game.ui.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Box, Point
from game.ui.table.fan import Pose
from game.ui.table.rail import rack_box

CHIP_SIZE, SPLIT_CHIP_SIZE = 64, 44
BADGE = 38  # its radius
CIRCLE = 92
CUT_CARD_WIDTH = 72
GAP = 14
TAB = 84, 32  # on the Coach's bubble
_WIDEST_TABLE = 2000
_BUBBLE_LEFT, _BUBBLE_WIDTH = 36, 456
_EDITS = 216, 34
_CIRCLES = (176, 520), (466, 616), (800, 630), (1134, 616), (1424, 520)


class Chair(NamedTuple):
    """The places that belong to one seat."""

    circle: Point
    radius: float
    chip_size: float
    stake: Point  # the plate with the bet's amount
    stepper_reach: float  # from there to Five less and Five more
    edits: tuple[Box, ...]  # Undo, Clear and Max
    insurance: Point
    winnings: Point  # where they stop, beside the bet
    alone: bool = False  # at the table, so that there is room for words

    @property
    def box(self) -> Box:
        """Round the circle."""
        return Box.around(self.circle, 2 * self.radius, 2 * self.radius)


class TableLayout:
    """For a player alone in one seat. A wide or tall window spreads the places out over more felt."""

    dealer_card, dealer_badge = 156.0, float(BADGE)
    tray_zoom, shoe_zoom = 0.66, 1.0

    def __init__(self, window: Box) -> None:
        self.window = window
        self.cx = cx = window.cx
        self.spread = spread = (min(window.w, _WIDEST_TABLE) - DESIGN_WIDTH) / 2
        self.left, self.right = left, right = cx - DESIGN_WIDTH / 2 - spread, cx + DESIGN_WIDTH / 2 + spread
        extra = window.h - DESIGN_HEIGHT
        self.drops = upper, middle, lower = 0.2 * extra, 0.47 * extra, 0.74 * extra

        # The dealer's side
        self.bank = cx - 98, 31.0
        self.discards = left + 82, 134 + upper
        self.tray = left + 246, 122 + upper
        # The row starts far enough along that its total is clear of the bubble at its tallest.
        row_start = _BUBBLE_LEFT + _BUBBLE_WIDTH + GAP / 2 + 2 * BADGE + GAP
        self.dealer_row = Box(left + row_start + spread / 2, 196 + upper, 1200 - row_start + spread, 0)
        self.shoe = right - 205, 184 + upper
        self.shoe_caption = self.shoe[0] + 48, self.shoe[1] + 118
        self.cut_card = Pose(self.shoe[0] - 130, self.shoe[1] + 142, CUT_CARD_WIDTH, 82)
        self.gloves = (left + 432 + spread / 2, 196 + upper), (right - 424, 206 + upper)

        # Between the two, where the rules are printed and results are announced
        self.band = cx, 368 + middle

        # The player's side
        self.player_y = 566 + lower
        self.split_top = 434 + lower
        self.circle = x, y = cx + 404 + spread / 2, 556 + lower
        edits = Box.around((x, y + CIRCLE + 42), *_EDITS)
        beside = (x - 44, y - CIRCLE - 64), (x + 116, y - 84)
        self.chairs = {
            MIDDLE: Chair(
                (x, y), CIRCLE, CHIP_SIZE, (x, y + CIRCLE - 2), 91, _in_a_row(edits), *beside, alone=True
            )
        }
        self.own_stacks = right - 152, 604 + lower
        self.streak = self.own_stacks[0], y - CIRCLE + 6
        self.notices = Box(right - 384, 0, 368, y - CIRCLE - 8)
        self.report = Box(right - 277, self.shoe_caption[1] + 16, 267, 204)
        self.replay_moves = self.notices.split_top(self.notices.h - 98)[1]
        self.insurance_note = beside[0][0], beside[0][1] + 38
        self.seating = Box(right - 254, 678 + lower, 242, 32)
        hands_end = edits.x - 8
        self.hand_space = 2 * (hands_end - cx)
        self.two_hands = Box(left + 424, 0, hands_end - left - 424, 0)
        self.more_hands = Box(left + 196, 0, hands_end - left - 196, 0)

        # The Coach
        self.bubble = Box(left + _BUBBLE_LEFT, 76, _BUBBLE_WIDTH, 324 + lower)  # at its tallest
        self.first_tab = self.bubble.right - 18 - TAB[0] / 2, self.bubble.bottom - 2
        self.large_bubble = self.large_bubble_aside = Box(left + 8, 68, _BUBBLE_WIDTH + 22, 332 + lower)
        self.coach = left + 196, 550 + lower
        self.coach_aside = left + 96, 520 + lower
        self.coach_asleep = left + 92, 640 + lower
        self.coach_style = Box(left + 14, 676 + lower, 178, 32)
        self.crest = left + 246, 478 + lower

    @property
    def mouth(self) -> Pose:
        (x, y), (across, down), zoom = self.shoe, shoe.MOUTH, self.shoe_zoom
        return Pose(x + across * zoom, y + down * zoom, 78 * zoom, shoe.SHOE_ANGLE)

    def pile_top(self, discards: float) -> Pose:
        (x, y), zoom = self.discards, self.tray_zoom
        across, down = shoe.pile_top(shoe.pile_layers(discards))
        return Pose(x + across * zoom, y + down * zoom, shoe.DISCARD_CARD * zoom, shoe.DISCARD_ANGLE)

    def purse(self, seat: Seat) -> Point:
        """Where a seat's chips come from, and go back to."""
        return self.own_stacks


class FullLayout(TableLayout):
    """For two seats or more. The Coach speaks from the band, and the player's chips stay in the rack."""

    dealer_card, dealer_badge = 126.0, 33.0
    tray_zoom = shoe_zoom = 0.72

    def __init__(self, window: Box) -> None:
        super().__init__(window)
        left, right, cx, (upper, middle, lower) = self.left, self.right, self.cx, self.drops

        self.discards = left + 84, 140 + upper
        self.tray = left + 262, 130 + upper
        self.dealer_row = Box(cx - 160, 160 + upper, 436, 0)
        self.shoe = right - 164, 140 + upper
        self.shoe_caption = right - 122, 230 + upper
        self.cut_card = Pose(right - 326, 188 + upper, 56, 82)
        self.gloves = (cx - 316, 200 + upper), (right - 424, 190 + upper)
        self.band = cx, 292 + middle

        widening = (right - left) / DESIGN_WIDTH
        self.chairs = {
            chair: _chair(chair, (left + x * widening, y + lower))
            for chair, (x, y) in zip(CHAIRS, _CIRCLES, strict=True)
        }
        self.circle = self.chairs[MIDDLE].circle
        self.player_y = self.circle[1] - 166
        self.own_stacks = rack_box(window).centre
        self.streak = left + 262, 212 + upper
        self.notices = Box(right - 436, 66, 424, 156 + upper)
        self.replay_moves = Box(right - 302, 634 + lower, 298, 98)
        self.insurance_note = cx - 132, window.h - 142
        # The band's words and its result, while the bubble is in their place.
        self.on_the_rail, self.result_on_the_rail = (cx - 400, window.h - 142), (cx + 160, window.h - 142)

        self.bubble = Box(cx - 224, 254 + middle, 696, 82)
        self.first_tab = self.bubble.right - 18 - TAB[0] / 2, self.bubble.y - 12
        self.reason = Box(cx - 788, 68 + upper, 548, 152)
        self.large_bubble = Box(left + 8, 66, cx - 244 - left - 8, 180 + middle)
        self.large_bubble_aside = Box(cx - 560, 58, 1340, 144 + middle)  # above a briefing
        self.report = self.reason._replace(h=172)
        self.odds = Box(cx + 286, 68 + upper, 502, 152)
        self.coach, self.coach_aside = (cx - 310, 272 + middle), (cx - 462, 350 + middle)
        self.coach_asleep = cx - 352, 272 + middle

        # In a match
        self.briefing = Box(
            cx - 356, 206 + middle, 712, 348
        )  # the Coach's large bubble, while there are no cards
        left_of_bet, right_of_bet = (
            Box.around(self.circle, 104, 70).moved(side * 118, -12).rows(2, 6) for side in (-1, 1)
        )
        self.match_chair = self.chairs[MIDDLE]._replace(edits=(*left_of_bet, right_of_bet[0]))
        self.ask = right_of_bet[1]

    def button(self, chair: int) -> Point:
        """Of a match, at the seat that bets first."""
        plate, outer = self.name_plate(chair), chair in (CHAIRS[0], CHAIRS[-1])
        return plate.cx + _inward(chair) * (62 if outer else 116), plate.cy - (60 if outer else 0)

    def name_plate(self, chair: int) -> Box:
        x, y = self.chairs[chair].circle
        return Box.around((x + (20, 0, 0, 0, -20)[chair], y + 88), 144, 50)

    def figure(self, chair: int) -> Point:
        """Where a rival sits, on the outer side of their plate."""
        plate = self.name_plate(chair)
        return plate.cx - _inward(chair) * 130, plate.cy - 38

    def tag(self, chair: int) -> Point:
        """The result of one of the player's seats."""
        x, y = self.chairs[chair].circle
        return x - _inward(chair) * 122, y - 14

    def purse(self, seat: Seat) -> Point:
        return self.own_stacks if seat.yours else self.name_plate(seat.chair).centre


def _in_a_row(edits: Box) -> tuple[Box, ...]:
    return tuple(edits.columns(3, 6))


def _inward(chair: int) -> int:
    return 1 if chair <= MIDDLE else -1


def _chair(chair: int, circle: Point) -> Chair:
    (x, y), outer = circle, chair in (CHAIRS[0], CHAIRS[-1])
    beside = (x - _inward(chair) * 70, y - 30) if outer else (x + _inward(chair) * 112, y - 10)
    return Chair(circle, 46, 48, (x, y + 46), 62, _in_a_row(Box.around((x, y + 84), *_EDITS)), beside, beside)


def layout_for(window: Box, view: View | None = None) -> TableLayout:
    return _layout(window, view is not None and len(view.seats) > 1)


@lru_cache(maxsize=4)
def _layout(window: Box, full: bool) -> TableLayout:
    return FullLayout(window) if full else TableLayout(window)
