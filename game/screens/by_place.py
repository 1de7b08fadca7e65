"""The screen for each place."""

from collections.abc import Callable
from functools import partial

from game.context import Context, Place, ProgressTab, Screen, TripTo
from game.practice.counting.counted_shoe import CountedShoe
from game.practice.counting.steps import Step
from game.screens.arcade import ArcadeScreen, TourEndScreen
from game.screens.backups import BackupsScreen
from game.screens.chart import ChartScreen
from game.screens.help import HelpScreen
from game.screens.history import HistoryScreen
from game.screens.match_results import MatchResultsScreen
from game.screens.menu import MenuScreen
from game.screens.players import PlayersScreen
from game.screens.practice import CountingList, PracticeScreen, open_drill, open_rush, shoe_report
from game.screens.progress import ProgressScreen
from game.screens.tables import TablesScreen
from game.screens.trip import TripScreen
from game.screens.trophies import TrophiesScreen
from game.ui.scene import Scene

_SCREENS: dict[Place, Callable[[Context], Scene]] = {
    Place.MENU: MenuScreen,
    Place.TABLES: TablesScreen,
    Place.CHART: ChartScreen,
    Place.PRACTICE: PracticeScreen,
    Place.ARCADE: ArcadeScreen,
    Place.MATCH_RESULTS: MatchResultsScreen,
    Place.TOUR_END: TourEndScreen,
    Place.RUSH: open_rush,
    Place.TRIP: lambda context: TripScreen(context, context.session.rules),
    Place.PROGRESS: partial(ProgressScreen, tab=ProgressTab.RESULTS),
    Place.HISTORY: HistoryScreen,
    Place.HELP: HelpScreen,
    Place.BACKUPS: BackupsScreen,
    Place.TROPHIES: TrophiesScreen,
    Place.PLAYERS: PlayersScreen,
}


def screen_for(context: Context, place: Screen) -> Scene:
    match place:
        case Place():
            return _SCREENS[place](context)
        case ProgressTab():
            return ProgressScreen(context, place)
        case Step():
            return CountingList(context, place)
        case CountedShoe():
            return shoe_report(context, place)
        case TripTo():
            return TripScreen(context, place.rules)
    return open_drill(context, place)
