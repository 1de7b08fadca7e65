"""Progress's tabs of figures, by period and table. History, the last, is a screen of its own."""

from enum import Enum
from functools import partial
from sqlite3 import Row

from game.coach.chart import Cell
from game.coach.strategy import outcomes_for
from game.context import Context, Place, ProgressTab
from game.practice.learner import main_skill
from game.records.stats.habits import PlayersHabit, diagnose, load_mistakes
from game.records.stats.progress import load_answers, load_progress
from game.records.stats.scope import Scope, tables_played
from game.records.storage.schema import ALL_TIME, day_of
from game.rules.house_rules import Rules
from game.screens.progress import layout
from game.screens.progress.accuracy import draw_accuracy
from game.screens.progress.bank import draw_bank_history
from game.screens.progress.fair import draw_fair
from game.screens.progress.habits import draw_habits_panel, habit_controls, why_not_drill
from game.screens.progress.luck import draw_luck
from game.screens.progress.mastery import MasteryRecord, draw_mastery_chart, mastery_controls
from game.screens.progress.scores import ScoreList
from game.screens.progress.table_filter import TableList, table_button, table_name
from game.screens.shared.empty_state import draw_empty_state, empty_state_button
from game.screens.shared.record_tabs import TITLE, filters_box, record_tabs
from game.ui import page
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.widgets import choice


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
        self._table: Rules | None = None  # None is all of them
        self._read()
        self.catch_up()

    def _current_version(self) -> tuple[Scope, int]:
        """What the figures depend on: the day and the table shown, and the state of the save."""
        session = self.context.session
        day = day_of(session.clock()) if self._period is Period.TODAY else ALL_TIME
        return Scope(day, self._table), session.save.changes

    def _read(self) -> None:
        self._version = self._current_version()
        self._progress = self.context.session.save.read(partial(load_progress, scope=self._version[0]))
        self._tables = self.context.session.save.read(tables_played)
        # The rest is read by the tab that shows it.
        self._mistakes: tuple[Row, ...] | None = None
        self._habits: list[PlayersHabit] | None = None
        self._record: MasteryRecord | None = None
        self._scores: ScoreList | None = None

    def catch_up(self) -> None:
        before = self._version, self._progress, self._habits, self._record
        if self._version != self._current_version():
            self._read()
        if self._tab in (ProgressTab.RESULTS, ProgressTab.FAIR):
            self._find_outcomes()
        if self._tab is ProgressTab.SKILL and self._habits is None:
            self._find_habits()
        if self._tab is ProgressTab.MASTERY and self._record is None:
            self._find_record()
        if self._tab is ProgressTab.SCORES and self._scores is None:
            self._scores = ScoreList(self.context, self._version[0])
        if before != (self._version, self._progress, self._habits, self._record):
            self.context.loop.redraw()  # the hover was found among the old controls

    def _find_outcomes(self) -> None:
        """Have the outcomes of the player's own tables worked out, one after another and off the frame."""
        session = self.context.session
        while (rules := self._progress.waiting_for) and session.derive(rules) == 1:
            if not session.work_out(outcomes_for, rules):
                return
            self._read()

    def _find_habits(self) -> None:
        session = self.context.session
        if self._mistakes is None:
            self._mistakes = session.save.read(partial(load_mistakes, scope=self._version[0]))
        if not self._mistakes:
            self._habits = []
        elif diagnosis := session.work_out(diagnose, self._mistakes, session.rules):
            self._habits = diagnosis.habits
            session.save.read(lambda db: db.left_out.update(diagnosis.left_out))

    def _find_record(self) -> None:
        """What is learnt belongs to no table, so all tables show the chart of the present one."""
        session, day = self.context.session, self._version[0].day
        if session.derive(rules := self._table or session.rules) == 1:
            today = None if day == ALL_TIME else session.save.read(partial(load_answers, day=day))
            self._record = MasteryRecord(
                session.practice.learner, rules, today, session.settings.clocks, self.context.name_of(rules)
            )

    def refresh(self, window: Box) -> None:
        self.catch_up()

    @property
    def _needs_rounds(self) -> bool:
        return self._tab in _BEFORE_ANY_ROUND and not self._progress.totals.rounds

    @property
    def _has_choice(self) -> bool:
        return len({self.context.session.rules, *self._tables}) > 1

    def controls(self, window: Box) -> list[Control]:
        periods = {period.value: period for period in Period}
        return [
            *record_tabs(self.context, self._tab, self._show_tab),
            *(
                [table_button(self.context, window, self._table, self._list_tables)]
                if self._has_choice
                else []
            ),
            *choice("period", filters_box(window), periods, self._period, self._show_period, about="Period"),
            *self._tab_controls(page.content_box(window)),
        ]

    def _tab_controls(self, content: Box) -> list[Control]:
        context = self.context
        if self._needs_rounds:
            return [empty_state_button(content, "Play a round", context.stack.back_to_table)]
        if self._tab is ProgressTab.MASTERY and self._record:
            return mastery_controls(content, self._record, self._drill_square, self.focus)
        if self._tab is ProgressTab.SCORES and self._scores:
            return self._scores.controls(content)
        if self._tab is not ProgressTab.SKILL:
            return []
        accuracy, habits = layout.skill_panels(content)
        controls = habit_controls(habits, self._habits or [], context)
        if not self._progress.accuracy:
            controls.insert(
                0, empty_state_button(accuracy, "Practise", partial(context.go_to, Place.PRACTICE))
            )
        return controls

    def on_wheel(self, notches: int, at: Point | None) -> None:
        if self._tab is ProgressTab.SCORES and self._scores:
            self._scores.turn(page.content_box(self.context.loop.canvas.box), (notches > 0) - (notches < 0))

    def _show_tab(self, tab: ProgressTab) -> None:
        self._tab = tab
        self.catch_up()

    def _drill_square(self, cell: Cell) -> None:
        here = self.context.session.rules
        if self._table and main_skill(cell, self._table) != main_skill(cell, here):
            self.context.notify(f"{why_not_drill(self.context.name_of(self._table))}.")
        else:
            self.context.go_to(cell)

    def _list_tables(self) -> None:
        tables = {self.context.session.rules: 0} | self._tables
        self.context.stack.push(TableList(self.context, tables, self._table, self._show_table))

    def _show_table(self, rules: Rules | None) -> None:
        self._table = rules

    def _show_period(self, period: Period) -> None:
        self._period = period
        self.catch_up()

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, TITLE)
        content = page.content_box(canvas.box)
        if self._tab is ProgressTab.SCORES and self._scores:
            self._scores.draw(canvas, content)
        elif self._tab is not ProgressTab.MASTERY:
            self._draw_figures(canvas, content)
        elif self._record:
            draw_mastery_chart(canvas, content, self._record, self.hover or self.focus)
        else:
            page.draw_card_panel(canvas, content)
            draw_empty_state(canvas, content, "One moment", "This table’s chart is being worked out.")

    def _draw_figures(self, canvas: Canvas, content: Box) -> None:
        progress = self._progress
        if self._needs_rounds:
            page.draw_card_panel(canvas, content)
            title = "No free play today" if self._period is Period.TODAY else "No free play yet"
            draw_empty_state(canvas, content, title, _BEFORE_ANY_ROUND[self._tab])
        elif self._tab is ProgressTab.RESULTS:
            bank, luck = layout.results_panels(content)
            draw_bank_history(
                canvas, bank, progress, table_name(self.context, self._table) if self._table else None
            )
            draw_luck(canvas, luck, progress)
        elif self._tab is ProgressTab.SKILL:
            accuracy, habits = layout.skill_panels(content)
            draw_accuracy(canvas, accuracy, progress)
            draw_habits_panel(canvas, habits, progress, self._habits)
        elif progress.waiting_for:
            page.draw_card_panel(canvas, content)
            draw_empty_state(canvas, content, "One moment", "Your table’s fair rates are being worked out.")
        else:
            draw_fair(canvas, content, progress)
