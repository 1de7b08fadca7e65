"""Dealing: the first four cards, the peek, and any shuffle before them."""

from decimal import Decimal

from game.rules import events as ev
from game.rules.view import Phase
from game.scenes.shared.bet_circle import draw_stake
from game.scenes.shared.watching import Watching
from game.ui.canvas import Canvas
from game.ui.table.playback import Moment


class Dealing(Watching):
    def status(self, moment: Moment) -> str:
        match moment.event:
            case ev.Shuffled():
                return "A fresh shoe"
            case ev.CutCardOut():
                return "The cut card is out"
            case ev.Peeked():
                return "The dealer checks for blackjack"
            case ev.InsuranceSettled():
                return "No blackjack"
        return "Dealing"

    def bank(self, moment: Moment) -> Decimal:
        if moment.after.phase is Phase.BETTING:
            return moment.before.bank - self.flow.next_bet.amount
        return super().bank(moment)

    def draw_scene_part(self, canvas: Canvas, moment: Moment) -> None:
        super().draw_scene_part(canvas, moment)
        if moment.after.phase is Phase.BETTING:
            draw_stake(canvas, moment, self.flow.next_bet.chips)
