"""Progress's tabs of figures, for today or for all time. History, the fifth, is a screen of its own."""

from enum import Enum
from functools import partial

from game.context import Context, Place, ProgressTab
from game.records.stats.progress import load_answers, load_progress
from game.records.storage.schema import ALL_TIME, day_of
from game.screens.progress import layout
from game.screens.progress.accuracy import draw_accuracy
from game.screens.progress.bank import draw_bank_history
from game.screens.progress.fair import draw_fair
from game.screens.progress.habits import draw_habits_panel, habit_controls
from game.screens.progress.luck import draw_luck
from game.screens.progress.mastery import draw_mastery_chart, mastery_controls
from game.screens.shared.empty_state import draw_empty_state, empty_state_button_box
from game.screens.shared.record_tabs import TITLE, filters_box, record_tabs
from game.ui import page
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.widgets import Tone, button, choice


class Period(Enum):
    TODAY = "Today"
    ALL_TIME = "All time"


_BEFORE_ANY_ROUND = {
    ProgressTab.RESULTS: "Play a few rounds to see your bank over time, and how much of the result "
    "was luck and how much was skill.",
    ProgressTab.FAIR: "As you play, your blackjacks, wins and losses are set here "
    "against what fair cards give.",
}


class ProgressScreen(Scene):
    def __init__(self, context: Context, tab: ProgressTab) -> None:
        self.context = context
        self._tab = tab
        self._period = Period.ALL_TIME
        self._read()

    def _current_version(self) -> tuple[int, int]:
        """What the figures depend on: the day shown, and the state of the save."""
        session = self.context.session
        return day_of(session.clock()) if self._period is Period.TODAY else ALL_TIME, session.save.changes

    def _read(self) -> None:
        self._version = self._current_version()
        save, day = self.context.session.save, self._version[0]
        self._progress = save.read(lambda db: load_progress(db, day))
        self._today = save.read(lambda db: load_answers(db, day)) if self._period is Period.TODAY else None

    def catch_up(self) -> None:
        if self._version != self._current_version():
            self._read()
            self.context.loop.redraw()  # this frame's controls may have been listed already

    def refresh(self, window: Box) -> None:
        self.catch_up()

    @property
    def _needs_rounds(self) -> bool:
        return self._tab in _BEFORE_ANY_ROUND and not self._progress.totals.rounds

    def controls(self, window: Box) -> list[Control]:
        periods = {period.value: period for period in Period}
        return [
            *record_tabs(self.context, self._tab, self._show_tab),
            *choice("period", filters_box(window), periods, self._period, self._show_period),
            *self._tab_controls(page.content_box(window)),
        ]

    def _tab_controls(self, content: Box) -> list[Control]:
        context = self.context
        if self._needs_rounds:
            return [
                button(
                    "play a round",
                    "Play a round",
                    empty_state_button_box(content),
                    context.stack.back_to_table,
                    tone=Tone.CHERRY,
                )
            ]
        if self._tab is ProgressTab.MASTERY:
            return mastery_controls(content, context.session.practice.learner, context.go_to, self.focus)
        if self._tab is not ProgressTab.SKILL:
            return []
        accuracy, habits = layout.skill_panels(content)
        controls = habit_controls(habits, self._progress.habits, context.go_to)
        if not self._progress.accuracy:
            practise = partial(context.go_to, Place.PRACTICE)
            controls.insert(
                0,
                button("practise", "Practise", empty_state_button_box(accuracy), practise, tone=Tone.CHERRY),
            )
        return controls

    def _show_tab(self, tab: ProgressTab) -> None:
        self._tab = tab

    def _show_period(self, period: Period) -> None:
        self._period = period
        self.catch_up()

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, TITLE)
        content = page.content_box(canvas.box)
        if self._tab is ProgressTab.MASTERY:
            draw_mastery_chart(
                canvas, content, self.context.session.practice.learner, self._today, self.hover or self.focus
            )
        else:
            canvas.layer("progress", (self._tab, self._version), partial(self._draw_figures, canvas, content))

    def _draw_figures(self, canvas: Canvas, content: Box) -> None:
        progress = self._progress
        if self._needs_rounds:
            page.draw_card_panel(canvas, content)
            title = "No rounds today" if self._period is Period.TODAY else "No rounds yet"
            draw_empty_state(canvas, content, title, _BEFORE_ANY_ROUND[self._tab])
        elif self._tab is ProgressTab.RESULTS:
            bank, luck = layout.results_panels(content)
            draw_bank_history(canvas, bank, progress)
            draw_luck(canvas, luck, progress.totals)
        elif self._tab is ProgressTab.SKILL:
            accuracy, habits = layout.skill_panels(content)
            draw_accuracy(canvas, accuracy, progress)
            draw_habits_panel(canvas, habits, progress)
        else:
            draw_fair(canvas, content, progress)
