"""Stops double-clicks and mashed keys from pressing the next control, or playing the next hand.

A burst is presses of one key, or clicks on one spot, close together in time. It presses only the control
that it began on, and only if that control was enabled then and still acts on the same thing.
"""

import math
from collections.abc import Hashable

from game.ui.commands import Command
from game.ui.geometry import Point
from game.ui.scene import Control

BURST_SECONDS = 0.6
STEADY_TAP_SECONDS = 1.5  # on a screen that is there to be read, even slow tapping is a burst
DOUBLE_CLICK_SECONDS = 0.3
SAME_SPOT = 24  # layout units

Source = Command | Point  # a key, or where a click fell


class Burst:
    def __init__(self) -> None:
        self.gap = math.inf  # between the last two presses of this burst
        self._source: Source | None = None
        self._latest = -math.inf
        self._began_on: tuple[str, Hashable] | None = None

    def add(self, source: Source, now: float, control: Control | None, within: float = BURST_SECONDS) -> None:
        """A press, which begins a new burst unless it continues this one."""
        # Rounded, so that presses a whole number of frames apart fall on the side that they should.
        gap = round(now - self._latest, 6)
        self.gap = gap if gap < within and _same(source, self._source) else math.inf
        if self.gap == math.inf:
            awake = control is not None and control.why_not is None
            self._began_on = (control.id, control.acts_on) if control and awake else None
        self._source, self._latest = source, now

    def works(self, control: Control) -> bool:
        return control.why_not is None and (
            control.takes_tapping or self._began_on == (control.id, control.acts_on)
        )

    def began_on(self, control: Control) -> bool:
        """Whether the burst began on this control while it was awake, whatever it is now."""
        return self._began_on is not None and self._began_on[0] == control.id

    @property
    def is_double_click(self) -> bool:
        return isinstance(self._source, tuple) and self.gap < DOUBLE_CLICK_SECONDS


def _same(one: Source, other: Source | None) -> bool:
    if isinstance(one, tuple) and isinstance(other, tuple):
        return math.dist(one, other) < SAME_SPOT
    return one == other
