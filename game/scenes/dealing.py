"""Dealing: the sweep and any shuffle, the first four cards, and the peek."""

from decimal import Decimal

from game.formatting import write_chips
from game.rules.view import Phase
from game.scenes.shared import coaching
from game.scenes.shared.table_scene import TableScene
from game.ui.canvas import Canvas
from game.ui.table.chips import draw_plate, draw_stacks
from game.ui.table.layout import layout_for
from game.ui.table.playback import Moment
from game.ui.table.speech_bubble import Speech


class Dealing(TableScene):
    """Until the felt is clear, the bet is still the one that the player built."""

    def speech(self, moment: Moment) -> Speech | None:
        """The words on insurance stay as they were through the peek."""
        if self.session.table.feedback and moment.before.hands and not moment.before.hands[0].outcome:
            return coaching.before_the_next_move(self.session, moment)
        return super().speech(moment)

    def own_chips(self, moment: Moment) -> Decimal:
        return super().own_chips(moment) - self.flow.next_bet.amount * (moment.after.phase is Phase.BETTING)

    def draw_bet(self, canvas: Canvas, moment: Moment) -> None:
        if moment.after.phase is Phase.BETTING:
            layout, bet = layout_for(canvas.box), self.flow.next_bet
            draw_stacks(canvas, bet.chips, layout.circle)
            draw_plate(canvas, layout, f"Bet {write_chips(bet.amount)}")
