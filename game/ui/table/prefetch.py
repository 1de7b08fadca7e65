"""Paints the cards of queued events on another thread, since each would take most of a frame."""

from collections.abc import Iterable, Iterator

from game.rules import events as ev
from game.rules.view import View
from game.ui.art import cards
from game.ui.canvas import Canvas
from game.ui.table.cards import fanning_open, settled_pose
from game.ui.table.fan import Pose
from game.ui.table.layout import TableLayout, layout_for
from game.ui.table.playback import QueuedEvent
from game.ui.table.shoe import shuffle_cards
from game.ui.table.spreads import spreads


def prefetch_cards(canvas: Canvas, queued: Iterable[QueuedEvent]) -> None:
    needed = (
        card for event, view in queued for card in _cards_for(layout_for(canvas.box, view), event, view)
    )
    canvas.pictures.prefetch(cards.card, [(name, pose.width, pose.angle) for name, pose in needed])


def _cards_for(layout: TableLayout, event: ev.Event, view: View) -> Iterator[tuple[str, Pose]]:
    if isinstance(event, ev.CutCardOut | ev.Shuffled | ev.TrayShuffled):
        yield from shuffle_cards(layout)
    for at, spread in spreads(layout, view).items():
        for place, (name, pose) in enumerate(spread.cards):
            yield from ((cards.BACK, pose._replace(angle=0)), (name, pose.in_flight), (name, pose))
            if isinstance(event, ev.RoundEnded):
                yield from ((name, step) for step in fanning_open(pose, settled_pose(view, at, place, pose)))
