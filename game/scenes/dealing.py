"""Dealing: the sweep and any shuffle, two cards each, and the peek."""

from decimal import Decimal

from game.modes import coaching
from game.rules.view import Phase
from game.scenes.shared.table_scene import TableScene
from game.ui.canvas import Canvas
from game.ui.table.chips import draw_next_bet
from game.ui.table.playback import Moment
from game.ui.table.speech_bubble import Speech


class Dealing(TableScene):
    """Until the felt is clear, the bet is still the one that the player built."""

    def speech(self, moment: Moment) -> Speech | None:
        """The words on insurance stay as they were through the peek."""
        if self.table.feedback and moment.before.hands and not moment.before.hands[0].outcome:
            return coaching.before_the_next_move(self.session, moment)
        return super().speech(moment)

    def own_chips(self, moment: Moment) -> Decimal:
        return super().own_chips(moment) - sum(self.mode.bets.amounts) * (moment.after.phase is Phase.BETTING)

    def draw_bet(self, canvas: Canvas, moment: Moment) -> None:
        if moment.after.phase is Phase.BETTING:
            for chair, chips in self.mode.bets.as_stacked.items():
                if chips:
                    draw_next_bet(canvas, self.layout.chairs[chair], chips, "Bet")
