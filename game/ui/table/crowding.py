"""How five seats share the felt. The player's seat in play borrows room, and the others close up."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.view import CHAIRS, Hand, HandAt, Phase, Seat, View
from game.ui.art.cards import RATIO
from game.ui.geometry import Point
from game.ui.table.fan import OVERLAPPING, SECOND_ROW, TIGHTEST, Fan, fan, fan_of
from game.ui.table.layout import FullLayout

_IN_PLAY_CARD, _YOUR_CARD, _RIVALS_CARD, _SMALLEST_IN_A_ROW = 156, 124, 104, 88  # widths
_PILED_CARD = {1: 88, 2: 104, 3: 84, 4: 72}  # by how many hands lie in the pile
_SEAT_ROOM, _CLOSED_UP_ROOM = 280, 236
_HAND_ROOM, _SPLIT_ROOM = 450, 570  # the most that the seat in play takes
_GAP, _MARGIN, _ABOVE_CIRCLE = 14, 14, 12


class Laid(NamedTuple):
    fan: Fan
    badge: Point
    badge_radius: float
    in_a_pile: bool

    def moved(self, across: float, down: float) -> "Laid":
        x, y = self.badge
        return self._replace(fan=self.fan.moved(across, down), badge=(x + across, y + down))


Block = list[Laid]  # hands together, with their bottom left corner at the origin


def hands_in_company(layout: FullLayout, view: View, vary: int) -> dict[HandAt, Laid]:
    starring = _starring(view)
    blocks = _other_seats(view, starring, _SEAT_ROOM, vary)
    if starring and starring.hands:
        if (
            len(starring.hands) > 1
            and _your_turn(view)
            and _room_left(layout, blocks, starring) < _SPLIT_ROOM
        ):
            blocks = _other_seats(view, starring, _CLOSED_UP_ROOM, vary)
        blocks[starring.chair] = _in_play(
            starring, view, _room_left(layout, blocks, starring), vary + starring.chair
        )
    lefts = _spaced(layout, {chair: _width(blocks[chair]) for chair in sorted(blocks)})
    return {
        HandAt(chair, place): laid.moved(left, at.circle[1] - at.radius - _ABOVE_CIRCLE)
        for chair, left in lefts.items()
        for at in [layout.chairs[chair]]
        for place, laid in enumerate(blocks[chair])
    }


def _other_seats(view: View, starring: Seat | None, room: float, vary: int) -> dict[int, Block]:
    return {
        seat.chair: _block(seat.hands, room, _YOUR_CARD if seat.yours else _RIVALS_CARD, vary + seat.chair)
        for seat in view.seats
        if seat.hands and seat is not starring
    }


def _room_left(layout: FullLayout, blocks: dict[int, Block], starring: Seat) -> float:
    first, *inner, last = [_width(blocks.get(chair, [])) for chair in CHAIRS if chair != starring.chair]
    # An outer seat's circle takes room even if its cards are few.
    taken = [max(first, _outer_room(layout)), *filter(None, inner), max(last, _outer_room(layout))]
    return layout.right - layout.left - 2 * _MARGIN - sum(taken) - _GAP * len(taken)


def _starring(view: View) -> Seat | None:
    """The player's seat that is in play, or else their only one, or else the one with most split hands."""
    busiest = max(view.yours, key=lambda seat: len(seat.hands))
    return (
        view.seat if _your_turn(view) else busiest if len(view.yours) == 1 or len(busiest.hands) > 1 else None
    )


def _your_turn(view: View) -> bool:
    return view.phase is Phase.PLAYER_TURN and view.seat.yours


def _in_play(seat: Seat, view: View, room: float, vary: int) -> Block:
    """The hand being played is large, between those that are finished and those that wait."""
    room = min(room, _SPLIT_ROOM if len(seat.hands) > 1 and _your_turn(view) else _HAND_ROOM)
    if len(seat.hands) > 1 and not _your_turn(view):
        return _block(seat.hands, room, _YOUR_CARD, vary)
    place = view.turn.hand if view.turn and _your_turn(view) else 0
    waiting = _block(seat.hands[place + 1 :], room / 5, _RIVALS_CARD, vary)
    finished = _block(seat.hands[:place], (room - _width(waiting)) * 0.44, _RIVALS_CARD, vary)
    room -= sum(_width(block) + _GAP for block in (finished, waiting) if block)
    large = fan_of(seat.hands[place], room - _badge_for(_IN_PLAY_CARD), _IN_PLAY_CARD, vary)
    return _beside([finished, [_badged(large, _IN_PLAY_CARD)], waiting])


def _block(hands: Sequence[Hand], room: float, widest: float, vary: int) -> Block:
    """Side by side while their cards can stay large enough, and otherwise in a pile."""
    if not hands:
        return []
    for width in widest, _RIVALS_CARD, _SMALLEST_IN_A_ROW:
        least = [width * _widths_needed(hand) for hand in hands]
        spare = (room + _GAP) / len(hands) - _GAP - _badge_for(width) - sum(least) / len(hands)
        if spare >= 0:
            fans = (
                fan_of(hand, needed + spare + 0.01, width, vary, OVERLAPPING, 1 if hand.from_split else 2)
                for hand, needed in zip(hands, least, strict=True)
            )
            return _beside([[_badged(laid, width)] for laid in fans])
    return _pile(hands, room, vary)


def _widths_needed(hand: Hand) -> float:
    cards = max(len(hand.cards), 1 if hand.from_split else 2)
    return TIGHTEST * (cards - 1) + (RATIO if hand.doubled and cards == 3 else 1)


def _pile(hands: Sequence[Hand], room: float, vary: int) -> Block:
    """One row below another, each showing its ranks, with the totals in a column beside them."""
    width, block = _PILED_CARD[len(hands)], []
    for place, hand in enumerate(hands):
        names = [str(card) for card in hand.cards]
        row = fan(names, (0, 0), room - _badge_for(width), width, step=0.4, vary=vary)
        rise = width * RATIO * (1 + SECOND_ROW * (len(hands) - 1 - place))
        block.append(_badged(row, width, len(hands) > 1).moved(0, row.box.h - rise))
    column = max(laid.badge[0] for laid in block)
    return [laid._replace(badge=(column, laid.badge[1])) for laid in block]


def _badge_for(width: float) -> float:
    return round(7 + width / 6)


def _badged(laid: Fan, width: float, in_a_pile: bool = False) -> Laid:
    """The total straddles the top right corner, where there is no rank."""
    laid, radius = laid.moved(-laid.box.x, -laid.box.bottom), _badge_for(width)
    y, last = laid.box.y + radius, laid.cards[-1][1] if laid.cards else None
    if last and last != last.in_flight:  # a sideways card has its rank on that side
        y = min(y, last.y - last.width / 2 - radius)
    return Laid(laid, (laid.box.right, y), radius, in_a_pile)


def _width(block: Block) -> float:
    return max((laid.badge[0] + laid.badge_radius for laid in block), default=0)


def _beside(blocks: Sequence[Block]) -> Block:
    row: Block = []
    for block in blocks:
        x = _width(row) + _GAP if row else 0
        row += [laid.moved(x, 0) for laid in block]
    return row


def _outer_room(layout: FullLayout) -> float:
    """The inner seats' cards hang lower than the outer seats' circles, so they must keep off them."""
    outer = layout.chairs[CHAIRS[0]]
    return outer.circle[0] + outer.radius - layout.left - _MARGIN


def _spaced(layout: FullLayout, widths: dict[int, float]) -> dict[int, float]:
    """Each block's left edge: over its circle, unless a neighbour pushes it aside."""
    inner = {chair: 0 if chair in (CHAIRS[0], CHAIRS[-1]) else _outer_room(layout) + _GAP for chair in widths}

    def pushed_right(lefts: dict[int, float]) -> dict[int, float]:
        x, found = layout.left + _MARGIN, {}
        for chair in widths:
            found[chair] = max(lefts[chair], x, layout.left + _MARGIN + inner[chair])
            x = found[chair] + widths[chair] + _GAP
        return found

    def pushed_left(lefts: dict[int, float]) -> dict[int, float]:
        x, found = layout.right - _MARGIN, {}
        for chair in reversed(widths):
            found[chair] = min(lefts[chair], min(x, layout.right - _MARGIN - inner[chair]) - widths[chair])
            x = found[chair] - _GAP
        return found

    # The total's overhang is left out, so that it is the cards that are centred.
    wanted = {chair: layout.chairs[chair].circle[0] - width / 2 + _GAP for chair, width in widths.items()}
    one_way, the_other = pushed_left(pushed_right(wanted)), pushed_right(pushed_left(wanted))
    return {chair: (one_way[chair] + the_other[chair]) / 2 for chair in widths}
