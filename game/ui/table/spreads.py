"""Where each hand's cards rest. It is a function of the layout and the view, and of nothing else."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.view import MIDDLE, Hand, HandAt, View
from game.ui.art.cards import BACK, RATIO
from game.ui.geometry import Box, Point
from game.ui.table.crowding import hands_in_company
from game.ui.table.fan import SIDE_BY_SIDE, Fan, Pose, fan, fan_of
from game.ui.table.layout import BADGE, CHIP_SIZE, GAP, SPLIT_CHIP_SIZE, FullLayout, TableLayout

DEALER = HandAt(-1)
_PLAYER_CARD, _SPLIT_CARD = 184, 144  # widths
_SPLIT_BADGE = 31
_BETWEEN_HANDS = {2: 48, 3: 48, 4: 32}  # at the least
_WIDEST_GAP = 72
_STAKE_WIDTH = 208  # a split hand's total and bet, side by side


class Spread(NamedTuple):
    """One hand on the felt, with its total and its bet."""

    cards: tuple[tuple[str, Pose], ...]
    box: Box  # round the cards
    badge: Point
    badge_radius: float
    chips: Point = (0, 0)
    chip_size: float = CHIP_SIZE
    in_a_pile: bool = False  # only the top of its cards may show


@lru_cache(maxsize=64)
def spreads(layout: TableLayout, view: View) -> dict[HandAt, Spread]:
    """Tilts vary with the depth of the shoe, so they say nothing of any card."""
    vary = sum(view.discards)
    found = {DEALER: _dealer(layout, [str(card) for card in view.dealer] + [BACK] * view.hole_down, vary + 3)}
    if isinstance(layout, FullLayout):
        for at, (laid, badge, radius, piled) in hands_in_company(layout, view, vary).items():
            chair = layout.chairs[at.chair]
            found[at] = Spread(*laid, badge, radius, chair.circle, chair.chip_size, piled)
        return found
    one = len(view.hands) == 1
    hands = [_only_hand(layout, view.hand, vary)] if one else _split_hands(layout, view.hands, vary)
    return found | {HandAt(MIDDLE, place): hand for place, hand in enumerate(hands)}


def _dealer(layout: TableLayout, names: list[str], vary: int) -> Spread:
    """The upcard lies clear of the rest. The row is centred until it would reach the tray."""
    row, width, radius = layout.dealer_row, layout.dealer_card, layout.dealer_badge
    first = width * SIDE_BY_SIDE

    def the_rest(x: float) -> Fan:
        return fan(names[1:], (x, row.y), row.w - first, width, step=SIDE_BY_SIDE, vary=vary + 1)

    across = first + max(width, the_rest(0).box.w)
    box = Box(max(row.x, layout.cx - across / 2), row.y - width * RATIO / 2, across, width * RATIO)
    upcard = fan(names[:1], (box.x + width / 2, row.y), row.w, width, vary=vary)
    rest = the_rest(box.x + (first + across) / 2)
    return Spread(upcard.cards + rest.cards, box, (box.x - GAP - radius, row.y), radius)


def _only_hand(layout: TableLayout, hand: Hand, vary: int) -> Spread:
    cards, box = fan_of(hand, layout.hand_space, _PLAYER_CARD, vary).moved(layout.cx, layout.player_y)
    return Spread(cards, box, (box.x - GAP - BADGE, layout.player_y - 46), BADGE, layout.circle)


def _split_hands(layout: TableLayout, hands: tuple[Hand, ...], vary: int) -> list[Spread]:
    """With equal gaps between them. Each one's total and bet lie beneath it."""
    if not hands:
        return []
    area, gaps = layout.two_hands if len(hands) == 2 else layout.more_hands, len(hands) - 1
    space, height = (area.w - gaps * _BETWEEN_HANDS[len(hands)]) / len(hands), _SPLIT_CARD * RATIO
    y, below = layout.split_top + height / 2, layout.split_top + height + _SPLIT_BADGE + GAP
    fans = [fan_of(hand, space, _SPLIT_CARD, vary, places=1) for hand in hands]
    taken = sum(laid.box.w for laid in fans)
    gap = min(_WIDEST_GAP, (area.w - taken) / gaps)
    x, found = area.cx - (taken + gap * gaps) / 2, []
    middle = area.x - _STAKE_WIDTH / 2
    for place, laid in enumerate(fans):
        # Beneath narrow hands they move aside, to stay clear of each other and of Undo.
        latest = area.right - (gaps - place + 0.5) * _STAKE_WIDTH
        middle = min(max(x + laid.box.w / 2, middle + _STAKE_WIDTH), latest)
        badge, chips = (middle - 68, below), (middle + 34, below - 4)
        found.append(Spread(*laid.moved(x - laid.box.x, y), badge, _SPLIT_BADGE, chips, SPLIT_CHIP_SIZE))
        x += laid.box.w + gap
    return found


def hand_before_split(split: HandAt, at: HandAt) -> HandAt:
    """Which hand this one was, or was part of, before that one was split."""
    return at._replace(hand=at.hand - 1) if at.chair == split.chair and at.hand > split.hand else at
