"""Moves from one table scene to the next: betting, dealing, player turn, dealer turn and settlement."""

from collections.abc import Callable
from dataclasses import dataclass

from game.context import Context
from game.modes.mode import Mode
from game.rules.view import Phase
from game.ui.geometry import Point
from game.ui.scene import Scene
from game.ui.table.coach import Coach


@dataclass
class TableFlow:
    """What carries over from one table scene to the next."""

    context: Context
    scene_for: Callable[[Phase], Callable[["TableFlow"], Scene]]
    mode: Mode
    coach: Coach
    scene: Scene | None = None
    early_chip: tuple[int, Point] | None = None  # pressed during the settlement, and where

    @property
    def phase(self) -> Phase:
        """The scene's, by what is shown. Once Deal is pressed, sweeping and shuffling belong to dealing."""
        playback, shown = self.context.playback, self.context.playback.shown
        if shown.phase is Phase.BETTING and not playback.only_tidying:
            return Phase.DEALING
        if not shown.seat.yours:  # the player only watches a rival's turn
            return Phase.DEALING if shown.phase is Phase.INSURANCE else Phase.DEALER_TURN
        return Phase.PLAYER_TURN if shown.phase is Phase.INSURANCE else shown.phase

    def follow(self) -> None:
        """Put the scene for the phase at the bottom of the stack."""
        wanted = self.scene_for(phase := self.phase)
        if type(self.scene) is not wanted:
            self.mode.begin(phase)
            first, self.scene = self.scene is None, wanted(self)
            (self.context.stack.reset if first else self.context.stack.set_table)(self.scene)
            self.context.loop.redraw()
