"""Paints the costly pictures of queued events before their frames come."""

from game.rules import events as ev
from game.rules.shoe import SHOE_SIZE
from game.rules.view import View
from game.ui.art import cards, chips, shapes, shoe
from game.ui.canvas import Canvas
from game.ui.table.banner import BURST_RADIUS
from game.ui.table.event_timing import celebrates
from game.ui.table.fan import Pose
from game.ui.table.layout import CHIP_SIZE, TableLayout, seats
from game.ui.table.playback import QueuedEvent
from game.ui.table.shoe import shuffle_cards


def prefetch_pictures(canvas: Canvas, layout: TableLayout, steps: tuple[QueuedEvent, ...]) -> None:
    """In the order that they will be needed."""
    canvas.pictures.drop_unclaimed()
    for event, view in steps:
        _paint_for(canvas, layout, event, view)


def _paint_for(canvas: Canvas, layout: TableLayout, event: ev.Event, view: View) -> None:
    prepare = canvas.pictures.prepare
    needed: list[tuple[str, Pose]] = []
    match event:
        case ev.PlayerDrew() | ev.DealerDrew() | ev.HoleDealt() | ev.HoleTurned() | ev.Split():
            prepare(shoe.emptied, SHOE_SIZE - view.dealt, None if view.cut_out else view.cut - view.dealt)
            for seat in seats(layout, view).values():
                for name, pose in seat.cards:
                    needed += (cards.BACK, pose._replace(angle=0)), (name, pose.in_flight), (name, pose)
        case ev.Cleared():
            needed = [(cards.BACK, layout.pile_top(sum(view.discards)))]
            prepare(shoe.pile_sides, shoe.pile_layers(sum(view.discards)))
        case ev.CutCardOut() | ev.Shuffled():
            needed = shuffle_cards(layout)
            for angle in 0, -14, 14, -7, 7:
                prepare(cards.bare, cards.BACK, needed[0][1].width, angle)
        case ev.HandSettled() | ev.InsuranceSettled() if event.net > 0:
            prepare(chips.stack, chips.chips_for(event.net), CHIP_SIZE)
        case ev.RoundEnded() if celebrates(view):
            prepare(shapes.sunburst, BURST_RADIUS)
    for name, pose in dict.fromkeys(needed):
        prepare(cards.card, name, pose.width, pose.angle)
