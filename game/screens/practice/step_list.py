"""A course: its steps in a list, with the chosen one's idea beside it. Lessons and Counting are both one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.context import Context
from game.screens.practice import boards, layout
from game.screens.practice.layout import CORNER, EMBLEM, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON
from game.ui.geometry import REST, Box, middle, split_across
from game.ui.scene import Control, ControlState, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, draw_line

S = TypeVar("S")


class Row(NamedTuple):
    title: str
    note: str
    done: bool
    idea: str
    foot: tuple[str, str]  # beside Start
    stars: int | None = None


class StepList(Scene, ABC, Generic[S]):
    title: str
    chosen: S
    rows: dict[S, Row]

    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def draw_picture(self, canvas: Canvas, box: Box) -> None: ...

    @property
    def why_not_start(self) -> str | None:
        return None

    def row_boxes(self, window: Box) -> Sequence[Box]:
        return layout.page_columns(window)[0].rows(len(self.rows), GAP)

    def choose(self, step: S) -> None:
        self.chosen = step

    def controls(self, window: Box) -> list[Control]:
        box, name = layout.lesson_boxes(window)[-1], f"Start: {self.rows[self.chosen].title}"
        return [
            *(
                Control(
                    f"step {number}",
                    place,
                    partial(self.choose, step),
                    partial(self._draw_row, step),
                    label=row.title,
                )
                for number, ((step, row), place) in enumerate(
                    zip(self.rows.items(), self.row_boxes(window), strict=True), 1
                )
            ),
            button(
                "start",
                "Start",
                box,
                self.start,
                commands=GO_ON,
                tone=Tone.CHERRY,
                why_not=self.why_not_start,
                name=name,
            ),
            page.back_link(self.context.stack.pop),
        ]

    def _draw_row(self, step: S, canvas: Canvas, control: Control, state: ControlState) -> None:
        box, row = control.box, self.rows[step]
        lit = canvas.ease(control.id, step == self.chosen)
        canvas.panel(box, theme.PANEL, CORNER, theme.RULE)
        canvas.panel(box, theme.FELT_SHADED, CORNER, theme.GOLD, to=theme.FELT_DEEP, thick=2, opacity=lit)
        canvas.panel(box, theme.TINT, CORNER, opacity=state.hover)
        badge, words, won = split_across(box.inset(PAD, 0), ROW_HEIGHT, REST, 2 * ROW_HEIGHT, gap=GAP)
        canvas.dot(badge.centre, badge.w / 2, theme.GOLD if row.done else theme.DARKEST, theme.BRASS)
        number = str(list(self.rows).index(step) + 1)
        draw_line(canvas, number, badge, theme.TITLE, theme.INK if row.done else theme.GOLD)
        title, note = middle(words, 2 * LINE_HEIGHT).rows(2)
        draw_line(canvas, row.title, title, theme.HEADING, align=Align.LEFT)
        draw_line(canvas, row.note, note, theme.SMALL, theme.SOFT, Align.LEFT)
        if row.stars is not None:
            boards.draw_stars(canvas, won.centre, row.stars, LINE_HEIGHT)
        elif row.done:
            boards.draw_mark(canvas, (won.right - CORNER, won.cy), CORNER, right=True)

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, self.title)
        boards.draw_table_name(canvas, self.context.name_of(self.context.session.rules))
        page.draw_card_panel(canvas, layout.page_columns(canvas.box)[1])
        row, (head, picture, foot, _) = self.rows[self.chosen], layout.lesson_boxes(canvas.box)
        figure, words = head.split_left(EMBLEM + GAP, PAD)
        canvas.put(canvas.picture(coach.cherries, figure.w, coach.Mood.POINTING, 5), figure.centre)
        title, idea = words.split_top(ROW_HEIGHT, GAP / 2)
        draw_line(canvas, row.title, title, theme.HEADLINE, theme.GOLD, Align.LEFT)
        canvas.paragraph(row.idea, idea, theme.LEAD)
        canvas.panel(picture, theme.WELL, CORNER)
        self.draw_picture(canvas, picture.inset(PAD, GAP))
        first, second = middle(foot, 2 * LINE_HEIGHT).rows(2)
        draw_line(canvas, row.foot[0], first, theme.LABEL, align=Align.LEFT)
        draw_line(canvas, row.foot[1], second, theme.BODY, theme.SOFT, Align.LEFT)
