"""The five scenes of the table. The one for the phase on screen lies at the bottom of the stack."""

from game.context import Context
from game.modes.free_play import FreePlay
from game.modes.match_play import MatchPlay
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


def show_table(context: Context) -> None:
    """Show the session's match, or else free play, as it stands and with nothing over it."""
    session = context.session
    context.playback.show(session.playing.view)
    mode = MatchPlay(context, session.matches.table) if session.matches.table else FreePlay(context)
    TableFlow(context, _SCENES.__getitem__, mode, Coach(session.rules)).follow()
