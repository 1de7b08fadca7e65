"""The four pages of Progress, for today or for all time."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import Any, TypeVar

from game.context import Context, Place
from game.records.stats.progress import Progress, load_answers, load_progress
from game.records.storage.schema import ALL_TIME, Save, day_of
from game.screens.progress.accuracy import draw_accuracy
from game.screens.progress.bank import draw_bank_history
from game.screens.progress.fair import draw_fair
from game.screens.progress.habits import draw_habits_panel, habit_controls
from game.screens.progress.luck import draw_luck
from game.screens.progress.mastery import Answers, draw_mastery_chart, mastery_controls
from game.screens.shared.empty_state import draw_empty_state, empty_state_button_box
from game.ui import page
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.widgets import Tone, button, choice

T = TypeVar("T")
_GAP = 20


class Tab(Enum):
    RESULTS = "Results"
    SKILL = "Skill"
    MASTERY = "Mastery"
    FAIR = "Is it fair?"


class Period(Enum):
    TODAY = "Today"
    ALL_TIME = "All time"


_TO_COME = {
    Tab.RESULTS: "Play a few rounds to see your bank over time, and how much of the result was luck "
    "and how much was skill.",
    Tab.FAIR: "As you play, your blackjacks, wins and losses are set here against what fair cards give.",
}


class ProgressScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._topic = Tab.RESULTS
        self._period = Period.ALL_TIME
        self._loaded: dict[object, tuple[tuple[int, int], Any]] = {}

    @property
    def _version(self) -> tuple[int, int]:
        """What the figures depend on: the day shown, and the state of the save."""
        session = self.context.session
        return day_of(session.clock()) if self._period is Period.TODAY else ALL_TIME, session.save.changes

    def _read(self, load: Callable[[Save, int], T]) -> T:
        version = self._version
        if load not in self._loaded or self._loaded[load][0] != version:
            self._loaded[load] = version, self.context.session.save.read(lambda db: load(db, version[0]))
        found: T = self._loaded[load][1]
        return found

    @property
    def _progress(self) -> Progress:
        return self._read(load_progress)

    @property
    def _today(self) -> Answers | None:
        return self._read(load_answers) if self._period is Period.TODAY else None

    @property
    def _needs_rounds(self) -> bool:
        return self._topic in _TO_COME and not self._progress.totals.rounds

    def controls(self, window: Box) -> list[Control]:
        topics = {topic.value: topic for topic in Tab}
        periods = {period.value: period for period in Period}
        return [
            page.back_link(self.context.stack.pop),
            *choice("tab", Box(140, 10, 500, 42), topics, self._topic, self._show_topic),
            *choice("period", Box(window.right - 264, 10, 250, 42), periods, self._period, self._show_period),
            *self._page_controls(page.content_box(window)),
        ]

    def _page_controls(self, content: Box) -> list[Control]:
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
        if self._topic is Tab.MASTERY:
            return mastery_controls(content, context.session.practice.learner, context.go_to, self.focus)
        if self._topic is not Tab.SKILL:
            return []
        accuracy, habits = content.columns(2, _GAP)
        controls = habit_controls(habits, self._progress.habits, context.go_to)
        if not self._progress.accuracy:
            practise = partial(context.go_to, Place.PRACTICE)
            controls.insert(
                0,
                button("practise", "Practise", empty_state_button_box(accuracy), practise, tone=Tone.CHERRY),
            )
        return controls

    def _show_topic(self, topic: Tab) -> None:
        self._topic = topic

    def _show_period(self, period: Period) -> None:
        self._period = period

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Progress")
        content = page.content_box(canvas.box)
        if self._topic is Tab.MASTERY:
            draw_mastery_chart(
                canvas, content, self.context.session.practice.learner, self._today, self.hover or self.focus
            )
        else:
            canvas.layer(
                "progress", (self._topic, self._version), partial(self._draw_figures, canvas, content)
            )

    def _draw_figures(self, canvas: Canvas, content: Box) -> None:
        progress = self._progress
        if self._needs_rounds:
            page.draw_card_panel(canvas, content)
            title = "No rounds today" if self._period is Period.TODAY else "No rounds yet"
            draw_empty_state(canvas, content, title, _TO_COME[self._topic])
        elif self._topic is Tab.RESULTS:
            bank, luck = content.split_top(content.h * 0.495, _GAP)
            draw_bank_history(canvas, bank, progress)
            draw_luck(canvas, luck, progress.totals)
        elif self._topic is Tab.SKILL:
            accuracy, habits = content.columns(2, _GAP)
            draw_accuracy(canvas, accuracy, progress)
            draw_habits_panel(canvas, habits, progress)
        else:
            draw_fair(canvas, content, progress)
