"""The five scenes of the table. The one for the phase on screen lies at the bottom of the stack."""

from game.context import Context
from game.modes.counted_play import CountedPlay
from game.modes.free_play import FreePlay
from game.modes.match_play import MatchPlay
from game.modes.mode import Mode
from game.rules.view import Phase
from game.scenes.betting import Betting
from game.scenes.dealer_turn import DealerTurn
from game.scenes.dealing import Dealing
from game.scenes.player_turn import PlayerTurn
from game.scenes.settlement import Settlement
from game.scenes.shared.table_flow import TableFlow
from game.scenes.shared.table_scene import TableScene
from game.ui.table.coach import Coach

_SCENES: dict[Phase, type[TableScene]] = {
    Phase.BETTING: Betting,
    Phase.DEALING: Dealing,
    Phase.PLAYER_TURN: PlayerTurn,
    Phase.DEALER_TURN: DealerTurn,
    Phase.SETTLEMENT: Settlement,
}


def _mode_for(context: Context) -> Mode:
    if table := context.session.matches.table:
        return MatchPlay(context, table)
    return CountedPlay(context, context.session.counted) if context.session.counted else FreePlay(context)


def show_table(context: Context) -> None:
    """Show what the session is playing, as it stands and with nothing over it."""
    session = context.session
    context.playback.show(session.playing.view)
    mode = _mode_for(context)
    context.playback.on_landing = mode.tell
    TableFlow(context, _SCENES.__getitem__, mode, Coach()).follow()
