"""The list of lessons, with the chosen one's idea beside it."""

from functools import partial

from game.context import Context
from game.formatting import write_chips
from game.practice.lessons import Lesson
from game.practice.questions import BET
from game.screens.practice import boards, layout
from game.screens.practice.layout import CORNER, EMBLEM, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT
from game.screens.practice.lesson import LessonScreen, draw_idea
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON
from game.ui.geometry import REST, Box, middle, split_across
from game.ui.scene import Control, ControlState, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, draw_line

_ROUNDS = 100


def _chips_saved(lesson: Lesson) -> str:
    return write_chips(round(lesson.saves * BET * _ROUNDS))


class LessonList(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()
        self._chosen = min(self._stars, key=self._stars.__getitem__)  # the first of those with fewest stars

    def catch_up(self) -> None:
        self._stars = self.context.session.practice.stars(self.context.session.rules)

    def _choose(self, lesson: Lesson) -> None:
        self._chosen = lesson

    def _start(self) -> None:
        self.context.stack.push(LessonScreen(self.context, self._chosen, self._choose))

    def controls(self, window: Box) -> list[Control]:
        rows = layout.page_columns(window)[0].rows(len(self._stars), GAP)
        *_, start = layout.lesson_boxes(window)
        return [
            *(
                Control(
                    lesson.mode,
                    row,
                    partial(self._choose, lesson),
                    partial(self._draw_row, lesson),
                    label=lesson.title,
                )
                for lesson, row in zip(self._stars, rows, strict=True)
            ),
            button(
                "start",
                "Start",
                start,
                self._start,
                commands=GO_ON,
                tone=Tone.CHERRY,
                name=f"Start the lesson: {self._chosen.title}",
            ),
            page.back_link(self.context.stack.pop),
        ]

    def _draw_row(self, lesson: Lesson, canvas: Canvas, control: Control, state: ControlState) -> None:
        box, chosen, stars = control.box, lesson.key == self._chosen.key, self._stars[lesson]
        lit = canvas.ease(lesson.key, chosen)
        canvas.panel(box, theme.PANEL, CORNER, theme.RULE)
        canvas.panel(box, theme.FELT_SHADED, CORNER, theme.GOLD, to=theme.FELT_DEEP, thick=2, opacity=lit)
        canvas.panel(box, theme.TINT, CORNER, opacity=state.hover)
        badge, words, won = split_across(box.inset(PAD, 0), ROW_HEIGHT, REST, 2 * ROW_HEIGHT, gap=GAP)
        canvas.dot(badge.centre, badge.w / 2, theme.GOLD if stars else theme.DARKEST, theme.BRASS)
        number = str(list(self._stars).index(lesson) + 1)
        draw_line(canvas, number, badge, theme.TITLE, theme.INK if stars else theme.GOLD)
        title, saving = middle(words, 2 * LINE_HEIGHT).rows(2)
        draw_line(canvas, lesson.title, title, theme.HEADING, align=Align.LEFT)
        draw_line(canvas, f"Saves {_chips_saved(lesson)} chips", saving, theme.SMALL, theme.SOFT, Align.LEFT)
        boards.draw_stars(canvas, won.centre, stars, LINE_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Lessons")
        boards.draw_table_name(canvas, self._chosen.rules)
        page.draw_card_panel(canvas, layout.page_columns(canvas.box)[1])
        lesson, (head, picture, foot, _) = self._chosen, layout.lesson_boxes(canvas.box)
        figure, words = head.split_left(EMBLEM + GAP, PAD)
        canvas.put(canvas.picture(coach.cherries, figure.w, coach.Mood.POINTING, 5), figure.centre)
        title, idea = words.split_top(ROW_HEIGHT, GAP / 2)
        draw_line(canvas, lesson.title, title, theme.HEADLINE, theme.GOLD, Align.LEFT)
        canvas.paragraph(lesson.idea, idea, theme.LEAD)
        canvas.panel(picture, theme.WELL, CORNER)
        draw_idea(canvas, picture.inset(PAD, GAP), lesson)
        first, second = middle(foot, 2 * LINE_HEIGHT).rows(2)
        saving = f"Saves about {_chips_saved(lesson)} chips in {_ROUNDS} rounds at a bet of {BET},"
        draw_line(canvas, saving, first, theme.LABEL, align=Align.LEFT)
        draw_line(canvas, f"compared with {lesson.habit}.", second, theme.BODY, theme.SOFT, Align.LEFT)
