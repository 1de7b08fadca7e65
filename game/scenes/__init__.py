"""The five scenes of the table. The one for the phase on screen lies at the bottom of the stack."""

from game.context import Context
from game.records.run_table import RunTable
from game.rules.view import Phase
from game.scenes.betting import Betting
from game.scenes.dealer_turn import DealerTurn
from game.scenes.dealing import Dealing
from game.scenes.player_turn import PlayerTurn
from game.scenes.settlement import Settlement
from game.scenes.shared.next_bet import NextBets
from game.scenes.shared.run_play import RunPlay
from game.scenes.shared.table_flow import TableFlow
from game.scenes.shared.table_scene import TableScene

_SCENES: dict[Phase, type[TableScene]] = {
    Phase.BETTING: Betting,
    Phase.DEALING: Dealing,
    Phase.INSURANCE: PlayerTurn,
    Phase.PLAYER_TURN: PlayerTurn,
    Phase.DEALER_TURN: DealerTurn,
    Phase.SETTLEMENT: Settlement,
}


def show_table(context: Context) -> None:
    """Show the session's table as it stands, with nothing over it."""
    context.session.runs.leave()
    context.playback.show(context.session.table.view)
    TableFlow(context, _SCENES.__getitem__, NextBets(context.session.table.view)).follow()


def show_run(context: Context, table: RunTable) -> None:
    """The same scenes, over a run's rounds."""
    context.playback.show(table.view)
    TableFlow(context, _SCENES.__getitem__, play=RunPlay(context, table)).follow()
