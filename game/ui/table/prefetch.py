"""Paints the costly pictures of queued events on another thread, before their frames come."""

from decimal import Decimal

from game.formatting import write_chips
from game.rules import events as ev
from game.rules.moves import Action, legal_actions
from game.rules.view import View
from game.ui.art import cards, chips, lettering, results, shoe
from game.ui.art.chips import Chips
from game.ui.canvas import Canvas
from game.ui.table.announcements import RAYS_RADIUS, Voice, announcement_for
from game.ui.table.cards import PEEK_STEPS, fanning_open, has_lost, settled_pose
from game.ui.table.chip_flights import AMOUNT
from game.ui.table.chips import OWN_CHIP, bet_chips, own_stacks, stack_places
from game.ui.table.fan import Pose
from game.ui.table.labels import dealer_badge, player_badge, stamp_size
from game.ui.table.layout import CHIP_SIZE, DEALER, SPLIT_CHIP_SIZE, TableLayout, seats
from game.ui.table.playback import Moment, QueuedEvent
from game.ui.table.shoe import RIFFLE_ANGLES, shuffle_cards


def prefetch_pictures(
    canvas: Canvas, layout: TableLayout, queued: tuple[QueuedEvent, ...], opening: Chips
) -> None:
    """In the order that they will be needed."""
    canvas.pictures.drop_unclaimed()
    needed: dict[tuple[str, float, float], None] = {}
    for event, view in queued:
        for name, pose in _prefetch_for(canvas, layout, event, view):
            if (name, pose.width, pose.angle) not in needed:
                needed[name, pose.width, pose.angle] = None
                canvas.pictures.prepare(cards.card, name, pose.width, pose.angle)
    if queued:
        _prefetch_stakes(canvas, queued[-1][1], opening)


def _prefetch_stakes(canvas: Canvas, view: View, opening: Chips) -> None:
    """The chips that the next move might put down, since its very first frame shows them."""
    for action in legal_actions(view):
        bet = bet_chips(view.hand, opening)
        if action is Action.SPLIT:
            _prefetch_stacks(canvas, bet, SPLIT_CHIP_SIZE)
        elif action is Action.DOUBLE:
            _prefetch_stacks(canvas, bet * 2, CHIP_SIZE if len(view.hands) == 1 else SPLIT_CHIP_SIZE)
        elif action in (Action.INSURE, Action.SURRENDER):
            _prefetch_stacks(canvas, chips.chips_for(view.hand.bet / 2), SPLIT_CHIP_SIZE)


def _prefetch_stacks(canvas: Canvas, amount: Chips, size: float) -> None:
    for stack, _ in stack_places(amount, size):
        canvas.pictures.prepare(chips.stack, stack, size)


def prefetch_table(canvas: Canvas, layout: TableLayout, moment: Moment, own_chips: Decimal) -> None:
    """At first sight of a table, its chips and cards are painted while the felt is."""
    _prefetch_own_stacks(canvas, own_chips)
    if moment.result:
        for name, pose in _prefetch_result(canvas, layout, moment.result):
            canvas.pictures.prepare(cards.card, name, pose.width, pose.angle)


def _prefetch_own_stacks(canvas: Canvas, bank: Decimal) -> None:
    for stack, _ in own_stacks(bank):
        canvas.pictures.prepare(chips.stack, stack, OWN_CHIP)


def _prefetch_for(canvas: Canvas, layout: TableLayout, event: ev.Event, view: View) -> list[tuple[str, Pose]]:
    """Returns the cards that it needs."""
    prepare = canvas.pictures.prepare
    match event:
        case ev.PlayerDrew() | ev.DealerDrew() | ev.HoleDealt() | ev.HoleTurned() | ev.Split():
            return _prefetch_hands(canvas, layout, view)
        case ev.Peeked():
            pose = seats(layout, view)[DEALER].cards[1][1]
            for step in range(1, PEEK_STEPS + 1):
                prepare(cards.peeked, pose.width, pose.angle, step / PEEK_STEPS)
        case ev.Cleared():
            prepare(shoe.pile_sides, shoe.pile_layers(sum(view.discards)))
            return [(cards.BACK, layout.pile_top(sum(view.discards)))]
        case ev.Surrendered():
            prepare(results.white_flag)
        case ev.CutCardOut() | ev.Shuffled() | ev.TrayShuffled():
            needed = shuffle_cards(layout)
            for angle in RIFFLE_ANGLES:
                prepare(cards.bare, cards.BACK, needed[0][1].width, angle)
            return needed
        case ev.HandSettled() if event.net > 0:
            _prefetch_stacks(canvas, chips.chips_for(event.net), seats(layout, view)[event.hand].chip_size)
            prepare(lettering.gilded, write_chips(event.net, signed=True), AMOUNT, lettering.GOLD)
        case ev.RoundEnded():
            _prefetch_own_stacks(canvas, view.bank)
            return _prefetch_result(canvas, layout, view)
    return []


def _prefetch_hands(canvas: Canvas, layout: TableLayout, view: View) -> list[tuple[str, Pose]]:
    prepare, needed = canvas.pictures.prepare, []
    holds = view.rules.shoe_size
    prepare(shoe.emptied, holds - view.dealt, None if view.cut_out else view.cut - view.dealt, holds)
    for place, seat in seats(layout, view).items():
        for name, pose in seat.cards:
            needed += [(cards.BACK, pose._replace(angle=0)), (name, pose.in_flight), (name, pose)]
        if seat.cards:
            face = dealer_badge(view) if place == DEALER else player_badge(view, place)
            prepare(results.badge, seat.badge_radius, *face)
            if face[0] is results.Badge.BUST:
                prepare(results.stamp, "BUST", stamp_size(seat))
    return needed


def _prefetch_result(canvas: Canvas, layout: TableLayout, result: View) -> list[tuple[str, Pose]]:
    prepare, needed = canvas.pictures.prepare, []
    if shown := announcement_for(result):
        prepare(lettering.gilded, *shown.lettering)
        if shown.voice is Voice.GRAND:
            prepare(results.rays, RAYS_RADIUS)
    for place, seat in seats(layout, result).items():
        for card, (name, pose) in enumerate(seat.cards):
            needed += [(name, step) for step in fanning_open(pose, settled_pose(result, place, card, pose))]
            if has_lost(result, place):
                prepare(cards.silhouette, pose.width, pose.angle)
    return needed
