"""The top bar that Progress and History share, which makes them one screen to the player."""

from collections.abc import Callable

from game.context import Context, Place, ProgressTab
from game.ui import page
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.widgets import choice

TITLE = "Progress"
_TABS: dict[str, ProgressTab | Place] = {
    "Results": ProgressTab.RESULTS,
    "Skill": ProgressTab.SKILL,
    "Mastery": ProgressTab.MASTERY,
    "Is it fair?": ProgressTab.FAIR,
    "Scores": ProgressTab.SCORES,
    "History": Place.HISTORY,
}
_ROW = Box(128, 10, 584, 42)  # between the Back link and the title
_FILTERS_WIDTH, _MARGIN = 330, 14


def record_tabs(
    context: Context, chosen: ProgressTab | Place, show: Callable[[ProgressTab], object] | None = None
) -> list[Control]:
    """Back, and the tabs. Progress passes `show` to turn between its own five in place."""

    def pick(tab: ProgressTab | Place) -> None:
        if show and isinstance(tab, ProgressTab):
            show(tab)
        elif tab is not chosen:
            context.stack.pop()  # so that Back leaves both screens
            context.go_to(tab)

    return [page.back_link(context.stack.pop), *choice("tab", _ROW, _TABS, chosen, pick, fitted=True)]


def filters_box(window: Box) -> Box:
    return _ROW._replace(x=window.right - _MARGIN - _FILTERS_WIDTH, w=_FILTERS_WIDTH)
