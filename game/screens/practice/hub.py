"""The way into Practice: Continue, which knows the next best step, above a tile for each mode."""

from collections.abc import Callable
from functools import partial

from game.context import Context, Place
from game.practice import drill
from game.practice.chart_regions import what_is_different
from game.practice.next_step import Activity, next_step, review_news
from game.practice.reviews import local_day
from game.screens.practice import boards, layout
from game.screens.practice.counting_list import CountingList
from game.screens.practice.drill import open_drill
from game.screens.practice.exam import open_exam
from game.screens.practice.final import resume_final
from game.screens.practice.hub_tiles import tile_controls, tiles_for
from game.screens.practice.layout import CORNER, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT
from game.screens.practice.lesson_list import LessonList
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import REST, Box, middle, split_down
from game.ui.scene import Control, ControlState, Scene
from game.ui.table import rail
from game.ui.theme import Align
from game.ui.widgets import Tone, button, draw_line, switch


def _drill_differences(context: Context) -> Scene:
    return open_drill(context, what_is_different(context.session.rules))


def _drill_misses(context: Context) -> Scene:
    return open_drill(context, context.session.practice.record_at(context.session.rules).misses)


_SCREENS: dict[Activity, Callable[[Context], Scene]] = {
    Activity.LESSON: LessonList,
    Activity.REVIEWS: partial(open_drill, focus=drill.Reviews.DUE),
    Activity.DIFFERENCES: _drill_differences,
    Activity.DRILL: open_drill,
    Activity.EXAM: open_exam,
    Activity.FINAL: resume_final,
    Activity.MISSES: _drill_misses,
    Activity.COUNTING: CountingList,
}


class PracticeScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()

    def catch_up(self) -> None:
        session = self.context.session
        self._rules, now = session.rules, session.clock()
        self._today = local_day(now)
        self._record = record = session.practice.record_at(self._rules)
        self._tiles = tiles_for(record)
        self._next = next_step(record, now)
        self._reviews = review_news(record.learner, now, self._rules)
        self._due = drill.due(record.learner, now, self._rules)

    def refresh(self, window: Box) -> None:
        session = self.context.session
        late_grade = self._record.learner is not session.practice.learner
        if late_grade or self._today != local_day(session.clock()):
            self.catch_up()

    def _open(self, screen: Callable[[Context], Scene]) -> None:
        self.context.stack.push(screen(self.context))

    def controls(self, window: Box) -> list[Control]:
        banner, tiles, trip, real_table = layout.hub_boxes(window)
        _, go, _ = layout.banner_boxes(banner)
        carry_on = partial(self._open, _SCREENS[self._next.activity])
        return [
            button(
                "continue",
                "Continue",
                go,
                carry_on,
                commands=GO_ON,
                tone=Tone.CHERRY,
                name=f"Continue: {self._next.title}",
            ),
            *tile_controls(self.context, self._tiles, tiles),
            Control(
                "trip",
                trip,
                partial(self.context.go_to, Place.TRIP),
                _draw_trip,
                (Command.FIVE,),
                label="Plan a trip",
            ),
            self._real_table_switch(real_table),
            page.back_link(self.context.stack.pop),
        ]

    def _real_table_switch(self, box: Box) -> Control:
        on, name = self.context.session.settings.real_table_practice, "As at a real table"
        toggle = partial(self.context.toggle, "real_table_practice")
        knob = switch("real table", "", box.inset(GAP, 0), on, toggle)

        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            about = "No totals and up to five cards, in Drill and Test."
            _draw_strip(canvas, control, state, about)
            assert knob.look
            knob.look(canvas, knob, state._replace(hover=0))

        return Control(knob.id, box, toggle, look, label=name, value=knob.value)

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Practice")
        boards.draw_table_name(canvas, self.context.name_of(self._rules))
        bar = page.right_of_bar(canvas.box, canvas.box.w / 3).moved(-GAP, 0)
        draw_line(
            canvas, "Nothing here touches your bank or the shoe", bar, theme.SMALL, theme.MUTED, Align.RIGHT
        )
        banner = layout.hub_boxes(canvas.box)[0]
        words, _, news = layout.banner_boxes(banner)
        boards.draw_board(canvas, banner)
        kicker, title, why = split_down(words, LINE_HEIGHT, ROW_HEIGHT + GAP, REST)
        draw_line(canvas, "Your next step", kicker, theme.LABEL, theme.GOLD, Align.LEFT)
        draw_line(canvas, self._next.title, title, theme.HEADLINE, align=Align.LEFT)
        draw_line(canvas, self._next.why, why, theme.LEAD, theme.SOFT, Align.LEFT)
        if self._reviews and self._next.activity is not Activity.REVIEWS:
            self._draw_reviews(canvas, news)

    def _draw_reviews(self, canvas: Canvas, box: Box) -> None:
        if self._due:
            draw_line(canvas, self._reviews, box, theme.LABEL, theme.SOFT)
        else:
            width = draw_line(canvas, self._reviews, box.moved(GAP + 2, 0), theme.LABEL, theme.GAIN)
            boards.draw_mark(canvas, (box.cx - width / 2 - 4, box.cy), GAP - 1, right=True)


def _draw_trip(canvas: Canvas, control: Control, state: ControlState) -> None:
    box = control.box
    _draw_strip(canvas, control, state, "What would a few hours cost, and would the money last?")
    rail.draw_key(canvas, control.commands[0], (box.right - 3 * PAD, box.cy))
    canvas.sign("right", (box.right - PAD - GAP, box.cy), PAD, theme.GOLD)


def _draw_strip(canvas: Canvas, control: Control, state: ControlState, about: str) -> None:
    box = control.box
    canvas.panel(box, theme.PANEL, CORNER, theme.RULE)
    canvas.panel(box, None, CORNER, theme.GOLD, thick=2, opacity=state.hover)
    name, words = middle(box.inset(PAD, 0)._replace(w=box.w - 5 * PAD), 2 * LINE_HEIGHT).rows(2)
    draw_line(canvas, control.label, name, theme.HEADING, theme.IVORY, Align.LEFT)
    draw_line(canvas, about, words, theme.BODY, theme.SOFT, Align.LEFT)
