"""The screen for each place."""

from collections.abc import Callable
from functools import partial

from game.context import Context, Place, ProgressTab, Screen
from game.screens.arcade import ArcadeScreen, TourEndScreen
from game.screens.backups import BackupsScreen
from game.screens.chart import ChartScreen
from game.screens.help import HelpScreen
from game.screens.history import HistoryScreen
from game.screens.match_results import MatchResultsScreen
from game.screens.menu import MenuScreen
from game.screens.practice import DrillScreen, PracticeScreen, RushScreen
from game.screens.progress import ProgressScreen
from game.screens.tables import TablesScreen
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
    Place.RUSH: RushScreen,
    Place.PROGRESS: partial(ProgressScreen, tab=ProgressTab.RESULTS),
    Place.HISTORY: HistoryScreen,
    Place.HELP: HelpScreen,
    Place.BACKUPS: BackupsScreen,
    Place.TROPHIES: TrophiesScreen,
}


def screen_for(context: Context, place: Screen) -> Scene:
    if isinstance(place, Place):
        return _SCREENS[place](context)
    return ProgressScreen(context, place) if isinstance(place, ProgressTab) else DrillScreen(context, place)
