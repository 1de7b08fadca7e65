"""Settlement: each bet is paid or collected."""

from game.scenes.shared.watching import Watching
from game.ui.table.playback import Moment


class Settlement(Watching):
    def status(self, moment: Moment) -> str:
        return "Settling the bets"
