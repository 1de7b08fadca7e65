"""Chips in the air while a bet is built: on their way to the circle, or home again."""

from collections import Counter
from typing import NamedTuple

from game.context import Context
from game.ui.art.chips import Chips
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import between, ease_in_out, part
from game.ui.table.chips import draw_stacks

_SECONDS = 0.28
_ARC = 70


class _Flight(NamedTuple):
    chips: Chips
    start: Point
    end: Point
    began: float
    joins: int | None  # the chair whose bet it joins


class FlyingChips:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._flights: list[_Flight] = []

    def fly(self, chips: Chips, start: Point, end: Point, joins: int | None = None) -> None:
        self._flights.append(_Flight(chips, start, end, self._context.loop.now, joins))

    def land_bet(self) -> None:
        self._flights = [flight for flight in self._flights if flight.joins is None]

    def landed(self, chair: int, bet: Chips) -> Counter[float]:
        landed = Counter(bet)
        landed.subtract(chip for flight in self._flights if flight.joins == chair for chip in flight.chips)
        return landed

    def step(self) -> None:
        while self._flights and self._context.loop.now - self._flights[0].began >= _SECONDS:
            if self._flights.pop(0).joins is not None:
                self._context.sound.play("chip")
            self._context.loop.redraw()

    def draw(self, canvas: Canvas, size: float) -> None:
        for chips, start, end, began, joins in self._flights:
            joins_bet = joins is not None
            t = ease_in_out(canvas.since(began - 0.03, _SECONDS))
            if canvas.reduced_motion:
                at, opacity = (end, t) if joins_bet else (start, 1 - t)
            else:
                at, opacity = between(start, end, t, _ARC), 1 if joins_bet else 1 - part(t, 0.8, 1)
            draw_stacks(canvas, chips, at, opacity, size)
