"""The way into Practice: Continue, which knows the next best step, above a tile for each mode."""

from collections.abc import Callable
from functools import partial

from game.coach.squares import count_squares
from game.context import Context
from game.formatting import counted
from game.practice import drill
from game.practice.chart_regions import DIFFERENT_HERE, what_is_different
from game.practice.next_step import Activity, next_step, review_news
from game.practice.reviews import local_day
from game.rules.house_rules import CHERRY, Rules
from game.screens.practice import boards, layout
from game.screens.practice.drill import DrillScreen
from game.screens.practice.exam import ExamScreen
from game.screens.practice.final import resume_final
from game.screens.practice.hub_tiles import draw_tile, tiles_for
from game.screens.practice.layout import CORNER, GAP, LARGE_CORNER, LINE_HEIGHT, PAD, ROW_HEIGHT
from game.screens.practice.lesson_list import LessonList
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, NUMBERS, Command
from game.ui.geometry import REST, Box, middle, split_down
from game.ui.scene import Control, ControlState, Scene
from game.ui.table import rail
from game.ui.theme import Align
from game.ui.widgets import Tone, button, draw_line, switch


def _drill_differences(context: Context) -> Scene:
    return DrillScreen(context, what_is_different(context.session.rules))


def _drill_misses(context: Context) -> Scene:
    return DrillScreen(context, context.session.practice.record_at(context.session.rules).misses)


_SCREENS: dict[Activity, Callable[[Context], Scene]] = {
    Activity.LESSON: LessonList,
    Activity.REVIEWS: partial(DrillScreen, focus=drill.Reviews.DUE),
    Activity.DIFFERENCES: _drill_differences,
    Activity.DRILL: DrillScreen,
    Activity.EXAM: ExamScreen,
    Activity.FINAL: resume_final,
    Activity.MISSES: _drill_misses,
}


def _differences_in_words(rules: Rules) -> str:
    if count := count_squares(what_is_different(rules).cells, rules):
        return f"Drill the {counted(count, 'square')} that the Cherry Room plays otherwise."
    if rules == CHERRY:
        return "Sit at another table to drill the plays that it changes."
    return "Nothing. The Cherry Room’s chart is right here too."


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
        self._differences = _differences_in_words(self._rules)

    def refresh(self, window: Box) -> None:
        session = self.context.session
        late_grade = self._record.learner is not session.practice.learner
        if late_grade or self._today != local_day(session.clock()):
            self.catch_up()

    def _open(self, screen: Callable[[Context], Scene]) -> None:
        self.context.stack.push(screen(self.context))

    def controls(self, window: Box) -> list[Control]:
        banner, tiles, different, real_table = layout.hub_boxes(window)
        _, go, _ = layout.banner_boxes(banner)
        carry_on = partial(self._open, _SCREENS[self._next.activity])
        boxes = tiles.columns(len(self._tiles), CORNER)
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
            *(
                Control(
                    f"mode {place + 1}",
                    box,
                    partial(self._open, tile.open),
                    partial(draw_tile, tile, self._rules),
                    (NUMBERS[place],),
                    radius=LARGE_CORNER,
                    label=tile.name,
                )
                for place, (tile, box) in enumerate(zip(self._tiles, boxes, strict=True))
            ),
            Control(
                "different",
                different,
                partial(self._open, _drill_differences),
                self._draw_different,
                (Command.FIVE,),
                None if what_is_different(self._rules).cells else "No play differs from the Cherry Room’s",
                label=DIFFERENT_HERE,
            ),
            self._real_table_switch(real_table),
            page.back_link(self.context.stack.pop),
        ]

    def _real_table_switch(self, box: Box) -> Control:
        on, name = self.context.session.settings.real_table_practice, "As at a real table"
        toggle = partial(self.context.toggle, "real_table_practice")
        knob = switch("real table", "", box.inset(GAP, 0), on, toggle)

        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            about = "No totals and up to five cards, in Drill, the Exam and the Final."
            _draw_strip(canvas, control, state, about)
            assert knob.look
            knob.look(canvas, knob, state._replace(hover=0))

        return Control(knob.id, box, toggle, look, label=name)

    def _draw_different(self, canvas: Canvas, control: Control, state: ControlState) -> None:
        _draw_strip(canvas, control, state, self._differences)
        if not control.why_not:
            box = control.box
            rail.draw_key(canvas, control.commands[0], (box.right - 3 * PAD, box.cy))
            canvas.sign("right", (box.right - PAD - GAP, box.cy), PAD, theme.GOLD)

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Practice")
        boards.draw_table_name(canvas, self._rules)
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


def _draw_strip(canvas: Canvas, control: Control, state: ControlState, about: str) -> None:
    box, asleep = control.box, control.why_not is not None
    canvas.panel(box, theme.WELL if asleep else theme.PANEL, CORNER, theme.RULE)
    canvas.panel(box, None, CORNER, theme.GOLD, thick=2, opacity=0 if asleep else state.hover)
    name, words = middle(box.inset(PAD, 0)._replace(w=box.w - 5 * PAD), 2 * LINE_HEIGHT).rows(2)
    draw_line(canvas, control.label, name, theme.HEADING, theme.ASLEEP if asleep else theme.IVORY, Align.LEFT)
    draw_line(canvas, about, words, theme.BODY, theme.ASLEEP if asleep else theme.SOFT, Align.LEFT)
