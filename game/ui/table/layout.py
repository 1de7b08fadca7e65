"""Where everything rests. It is a function of the window and the view, and of nothing else."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.view import Hand, View
from game.ui.art import shoe
from game.ui.art.cards import BACK, RATIO
from game.ui.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Box, Point
from game.ui.table.fan import SIDE_BY_SIDE, TIGHTEST, Fan, Pose, fan

DEALER = -1  # the dealer's seat; the player's hands are seats 0 to 3
DEALER_CARD, PLAYER_CARD, SPLIT_CARD, TWO_ROW_CARD = 156, 184, 144, 104  # widths
CHIP_SIZE, SPLIT_CHIP_SIZE = 64, 44
BADGE, SPLIT_BADGE = 38, 31  # radii
CIRCLE = 92
CUT_CARD_WIDTH = 72
_WIDEST_TABLE = 2000
_GAP = 14
_BUBBLE_LEFT, _BUBBLE_WIDTH = 36, 456
_SECOND_ROW = 0.4  # of a card's height: the first row's ranks show above it
_SIDEWAYS = 88
_BETWEEN_HANDS = {2: 48, 3: 48, 4: 32}  # at the least
_WIDEST_GAP = 72
_STAKE_WIDTH = 208  # a split hand's total and bet, side by side


class Seat(NamedTuple):
    cards: tuple[tuple[str, Pose], ...]
    box: Box  # round the cards
    badge: Point
    badge_radius: float
    chips: Point = (0, 0)
    chip_size: float = CHIP_SIZE


class TableLayout:
    """The fixed places. A wide or tall window spreads them out over more felt."""

    def __init__(self, window: Box) -> None:
        self.window = window
        self.cx = cx = window.cx
        spread = (min(window.w, _WIDEST_TABLE) - DESIGN_WIDTH) / 2
        left, right = cx - DESIGN_WIDTH / 2 - spread, cx + DESIGN_WIDTH / 2 + spread
        extra = window.h - DESIGN_HEIGHT
        upper, middle, lower = 0.2 * extra, 0.47 * extra, 0.74 * extra

        # The dealer's side
        self.bank = cx - 98, 31.0
        self.discards = left + 118, 178 + upper
        self.tray = left + 342, 170 + upper
        # The row starts far enough along that its total is clear of the bubble at its tallest.
        row_start = _BUBBLE_LEFT + _BUBBLE_WIDTH + _GAP / 2 + 2 * BADGE + _GAP
        self.dealer_row = Box(left + row_start + spread / 2, 196 + upper, 1200 - row_start + spread, 0)
        self.shoe = right - 205, 184 + upper
        self.mouth = Pose(self.shoe[0] + shoe.MOUTH[0], self.shoe[1] + shoe.MOUTH[1], 78, shoe.SHOE_ANGLE)
        self.shoe_caption = self.shoe[0] + 48, self.shoe[1] + 118
        self.cut_card = Pose(self.shoe[0] - 130, self.shoe[1] + 142, CUT_CARD_WIDTH, 82)

        # Between the two, where the rules are printed and results are announced
        self.band = cx, 368 + middle

        # The player's side
        self.player_y = 566 + lower
        self.split_top = 434 + lower
        self.circle = cx + 404 + spread / 2, 556 + lower
        self.plate = self.circle[0], self.circle[1] + CIRCLE - 2
        self.edits = Box.around((self.circle[0], self.plate[1] + 44), 216, 34)
        self.insurance = self.circle[0] - 44, self.circle[1] - CIRCLE - 56
        self.winnings = self.circle[0] + 116, self.circle[1] - 84
        self.own_stacks = right - 152, 612 + lower
        self.streak = self.own_stacks[0], self.circle[1] - CIRCLE + 14
        self.notices = Box(right - 384, 0, 368, self.circle[1] - CIRCLE - 8)
        self.run_board = Box(right - 306, 324 + middle, 296, 0)  # it grows downwards
        hands_end = self.circle[0] - self.edits.w / 2 - 8
        self.hand_space = 2 * (hands_end - cx)
        self.two_hands = Box(left + 424, 0, hands_end - left - 424, 0)
        self.more_hands = Box(left + 196, 0, hands_end - left - 196, 0)

        # The Coach
        # The most that the bubble can take. It grows from the bottom.
        self.bubble = Box(left + _BUBBLE_LEFT, 76, _BUBBLE_WIDTH, 324 + lower)
        self.coach = left + 196, 550 + lower
        self.coach_aside = left + 96, 520 + lower
        self.coach_style = Box(left + 14, 676 + lower, 178, 32)
        self.crest = left + 232, 506 + lower

    def pile_top(self, discards: float) -> Pose:
        x, y = shoe.pile_top(shoe.pile_layers(discards))
        return Pose(self.discards[0] + x, self.discards[1] + y, shoe.DISCARD_CARD, shoe.DISCARD_ANGLE)


@lru_cache(maxsize=2)
def layout_for(window: Box) -> TableLayout:
    return TableLayout(window)


@lru_cache(maxsize=32)
def seats(layout: TableLayout, view: View) -> dict[int, Seat]:
    """Tilts vary with the depth of the shoe, so they say nothing of any card."""
    vary = sum(view.discards)
    found = {DEALER: _dealer(layout, [str(card) for card in view.dealer] + [BACK] * view.hole_down, vary + 3)}
    one = len(view.hands) == 1
    hands = [_only_hand(layout, view.hand, vary)] if one else _split_hands(layout, view.hands, vary)
    return found | dict(enumerate(hands))


def _dealer(layout: TableLayout, names: list[str], vary: int) -> Seat:
    """The upcard lies clear of the rest. The row is centred until it would reach the tray."""
    row, first = layout.dealer_row, DEALER_CARD * SIDE_BY_SIDE

    def the_rest(x: float) -> Fan:
        return fan(names[1:], (x, row.y), row.w - first, DEALER_CARD, step=SIDE_BY_SIDE, vary=vary + 1)

    across = first + max(DEALER_CARD, the_rest(0).box.w)
    box = Box(
        max(row.x, layout.cx - across / 2), row.y - DEALER_CARD * RATIO / 2, across, DEALER_CARD * RATIO
    )
    upcard = fan(names[:1], (box.x + DEALER_CARD / 2, row.y), row.w, DEALER_CARD, vary=vary)
    rest = the_rest(box.x + (first + across) / 2)
    return Seat(upcard.cards + rest.cards, box, (box.x - _GAP - BADGE, row.y), BADGE)


def _only_hand(layout: TableLayout, hand: Hand, vary: int) -> Seat:
    cards, box = _spread(hand, (layout.cx, layout.player_y), layout.hand_space, PLAYER_CARD, vary)
    return Seat(cards, box, (box.x - _GAP - BADGE, layout.player_y - 46), BADGE, layout.circle)


def _split_hands(layout: TableLayout, hands: tuple[Hand, ...], vary: int) -> list[Seat]:
    """With equal gaps between them. Each one's total and bet lie beneath it."""
    if not hands:
        return []
    area, gaps = layout.two_hands if len(hands) == 2 else layout.more_hands, len(hands) - 1
    space, height = (area.w - gaps * _BETWEEN_HANDS[len(hands)]) / len(hands), SPLIT_CARD * RATIO
    y, below = layout.split_top + height / 2, layout.split_top + height + SPLIT_BADGE + _GAP
    spreads = [_spread(hand, (0, y), space, SPLIT_CARD, vary, places=1) for hand in hands]
    taken = sum(spread.box.w for spread in spreads)
    gap = min(_WIDEST_GAP, (area.w - taken) / gaps)
    x, found = area.cx - (taken + gap * gaps) / 2, []
    middle = area.x - _STAKE_WIDTH / 2
    for place, (cards, box) in enumerate(spreads):
        # Beneath narrow hands they move aside, to stay clear of each other and of Undo.
        latest = area.right - (gaps - place + 0.5) * _STAKE_WIDTH
        moved, middle = x - box.x, min(max(x + box.w / 2, middle + _STAKE_WIDTH), latest)
        found.append(
            Seat(
                tuple((name, pose._replace(x=pose.x + moved)) for name, pose in cards),
                box.moved(moved, 0),
                (middle - 68, below),
                SPLIT_BADGE,
                (middle + 34, below - 4),
                SPLIT_CHIP_SIZE,
            )
        )
        x += box.w + gap
    return found


def _spread(hand: Hand, centre: Point, space: float, widest: float, vary: int, places: int = 2) -> Fan:
    names = [str(card) for card in hand.cards]
    if hand.doubled and len(names) == 3:
        return _doubled(names, centre, space, widest, vary)
    if space / (1 + TIGHTEST * (len(names) - 1)) >= TWO_ROW_CARD:
        return fan(names, centre, space, widest, step=SIDE_BY_SIDE, places=places, vary=vary)
    half, (x, y) = (len(names) + 1) // 2, centre
    drop = TWO_ROW_CARD * RATIO * _SECOND_ROW
    top, bottom = (
        fan(row, (x, y + side * drop / 2), space, TWO_ROW_CARD, places=half, vary=vary)
        for row, side in ((names[:half], -1), (names[half:], 1))
    )
    return Fan(top.cards + bottom.cards, top.box._replace(h=top.box.h + drop))


def _doubled(names: list[str], centre: Point, space: float, widest: float, vary: int) -> Fan:
    """The third card lies sideways: beside the others, or in a narrow space across their feet."""
    length, (x, y) = widest * RATIO, centre
    beside = space - length - _GAP / 2
    if beside >= 1.5 * widest:
        pair = fan(names[:2], (x - (space - beside) / 2, y), beside, widest, step=SIDE_BY_SIDE, vary=vary)
        sideways = Pose(pair.box.right + (_GAP + length) / 2, y, widest, _SIDEWAYS)
        return Fan((*pair.cards, (names[2], sideways)), pair.box._replace(w=pair.box.w + _GAP / 2 + length))
    pair = fan(names[:2], centre, space, widest, step=SIDE_BY_SIDE, vary=vary)
    width = pair.cards[0][1].width
    sideways = Pose(
        max(x, pair.box.right - width * RATIO / 2), pair.box.bottom - width / 2 + 2, width, _SIDEWAYS
    )
    return Fan((*pair.cards, (names[2], sideways)), pair.box)
