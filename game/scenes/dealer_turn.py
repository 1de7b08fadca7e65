"""The dealer's turn: the hole card is turned, and the dealer draws."""

from game.scenes.shared.watching import Watching
from game.ui.table.playback import Moment


class DealerTurn(Watching):
    def status(self, moment: Moment) -> str:
        return "The dealer’s turn"
