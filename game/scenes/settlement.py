"""Settlement: the result is announced, and each bet is paid or collected."""

from functools import partial

from game.scenes.shared.table_scene import TableScene
from game.ui.art.chips import DENOMINATIONS
from game.ui.geometry import Box, Point
from game.ui.scene import Control
from game.ui.table import rail


class Settlement(TableScene):
    """A press hurries the chips. One on a chip in the rack finishes them, and goes on the next bet."""

    def bet_controls(self, window: Box) -> list[Control]:
        controls, view = super().bet_controls(window), self.table.view
        for chip, value in zip(controls, DENOMINATIONS, strict=False):
            why_not = self.mode.why_no_bet or self.mode.bets.why_not_add(view, value)
            rail.wake(chip, partial(self._bet, value, chip.box.centre), why_not, self.mode.deals)
        return controls

    def _bet(self, value: int, start: Point) -> None:
        self.flow.early_chip = value, start
        self.playback.finish()
        self.flow.follow()
