"""Moves from one table scene to the next: betting, dealing, player turn, dealer turn and settlement."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from game.context import Context
from game.rules.house_rules import Rules
from game.rules.view import Phase, View
from game.scenes.shared.next_bet import NextBets
from game.scenes.shared.run_play import RunPlay
from game.ui.geometry import Point
from game.ui.scene import Scene
from game.ui.table.coach import Coach


class Rounds(Protocol):
    """Where the scenes' rounds come from: the live table, or a run's."""

    @property
    def view(self) -> View: ...

    @property
    def rules(self) -> Rules: ...


@dataclass
class TableFlow:
    """What carries over from one table scene to the next."""

    context: Context
    scene_for: Callable[[Phase], Callable[["TableFlow"], Scene]]
    next_bets: NextBets = field(default_factory=NextBets)
    play: RunPlay | None = None  # in a run
    scene: Scene | None = None
    coach: Coach = field(default_factory=Coach)
    round: int = 0  # counts deals, so that a burst of presses cannot carry into the next
    stood_up: list[str] = field(default_factory=list)  # rivals who gave the player their chairs
    early_chip: tuple[int, Point] | None = None  # pressed during the settlement, and where

    @property
    def table(self) -> Rounds:
        return self.play.table if self.play else self.context.session.table

    @property
    def phase(self) -> Phase:
        """The phase as shown. Once Deal is pressed, sweeping and shuffling belong to dealing."""
        playback, shown = self.context.playback, self.context.playback.shown
        if shown.phase is Phase.BETTING and not playback.only_tidying:
            return Phase.DEALING
        if not shown.seat.yours:  # the player only watches a rival's turn
            return Phase.DEALING if shown.phase is Phase.INSURANCE else Phase.DEALER_TURN
        return shown.phase

    def follow(self) -> None:
        """Put the scene for the phase at the bottom of the stack."""
        wanted = self.scene_for(self.phase)
        if type(self.scene) is not wanted:
            first, self.scene = self.scene is None, wanted(self)
            (self.context.stack.reset if first else self.context.stack.set_table)(self.scene)
            self.context.loop.redraw()
