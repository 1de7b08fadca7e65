"""The dealer's gloves: the right one deals, peeks and turns the hole card, and the left pays and sweeps."""

import math
from typing import NamedTuple

from game.rules import events as ev
from game.ui.art.gloves import Grip, glove
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import between, part
from game.ui.table.cards import flight_share
from game.ui.table.layout import TableLayout
from game.ui.table.playback import Moment
from game.ui.table.spreads import DEALER, spreads

_FLICK, _PUSH = 90, 70  # how far a glove follows a card, and chips
_SECONDS = 0.2
_CLEAR_OF_CARDS = 60


class _Gesture(NamedTuple):
    at: Point
    grip: Grip
    angle: float


def draw_gloves(canvas: Canvas, layout: TableLayout, moment: Moment, over_the_cards: bool) -> None:
    """Call beneath the cards and again over them. A glove lies over them only to touch one."""
    gestures = _left(layout, moment), _right(layout, moment)
    (x, y), dealers_cards = layout.gloves[1], spreads(layout, moment.before)[DEALER].box
    rests = layout.gloves[0], (max(x, dealers_cards.right + _CLEAR_OF_CARDS), y)
    for left, rest, gesture in zip((True, False), rests, gestures, strict=True):
        if gesture is None or canvas.reduced_motion:
            gesture = _Gesture(rest, Grip.REST, -15 if left else 15)
        if over_the_cards == (gesture.grip in (Grip.DEAL, Grip.PINCH)):
            x, y = (canvas.ease(("glove", left, axis), gesture.at[axis], _SECONDS) for axis in (0, 1))
            canvas.put(canvas.picture(glove, gesture.grip, left, gesture.angle), (x, y))


def _right(layout: TableLayout, moment: Moment) -> _Gesture | None:
    event, t, mouth = moment.event, moment.t, layout.mouth.at
    match event:
        case ev.PlayerDrew() | ev.DealerDrew() | ev.HoleDealt():
            flicking = 0 < flight_share(moment) < 0.55
            return _Gesture(
                _towards(
                    mouth,
                    (layout.cx, layout.player_y) if isinstance(event, ev.PlayerDrew) else layout.band,
                    _FLICK,
                )
                if flicking
                else mouth,
                Grip.DEAL,
                30,
            )
        case ev.BetsPlaced() | ev.CutCardOut():
            return _Gesture(mouth, Grip.DEAL, 30)
        case ev.Peeked() | ev.HoleTurned() if t < 0.8:
            hole, lift = spreads(layout, moment.before)[DEALER].box, 24 if 0.3 < t < 0.66 else 0
            return _Gesture((hole.right - 6 - lift, hole.bottom - 16 - lift), Grip.PINCH, 30)
        case ev.Shuffled() if 0.1 < t < 0.7:
            return _Gesture((layout.cx + 190, layout.dealer_row.y), Grip.DEAL, 30)
    return None


def _left(layout: TableLayout, moment: Moment) -> _Gesture | None:
    event, t = moment.event, moment.t
    match event:
        case ev.HandSettled() | ev.InsuranceSettled() if event.net:
            out = t < 0.55 if event.net < 0 else 0.12 < t < 0.7
            beside_tray = layout.tray[0] + 160, layout.tray[1] + 50
            at = _towards(beside_tray, layout.chairs[event.at.chair].circle, _PUSH if out else 0)
            return _Gesture(at, Grip.PUSH, -15)
        case ev.Cleared():
            hand = spreads(layout, moment.before)[DEALER].box.centre
            return _Gesture(between(hand, layout.discards, part(t, 0.3, 0.8)), Grip.DEAL, -15)
        case ev.Shuffled() if 0.1 < t < 0.7:
            return _Gesture((layout.cx - 190, layout.dealer_row.y), Grip.DEAL, -30)
    return None


def _towards(start: Point, end: Point, reach: float) -> Point:
    return between(start, end, min(1, reach / math.dist(start, end)))
