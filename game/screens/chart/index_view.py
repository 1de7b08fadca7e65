"""The Chart by the count: each index on its square and in a list, and where the chosen one's moves cross."""

from collections.abc import Callable
from functools import partial

from game.coach.count import write_count
from game.coach.indices import IndexPlay, index_plays
from game.coach.move_words import DOING
from game.context import Context
from game.practice.counting.steps import Step
from game.rules.house_rules import Rules
from game.screens.chart import board
from game.screens.chart.layout import LINE, UNIT, ChartLayout, chart_layout, view_switch
from game.screens.chart.take_along import copy_buttons
from game.screens.shared.chart_grid import RADIUS, draw_square
from game.screens.shared.index_pictures import draw_crossing, draw_index_list, index_rows
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.table.rail import MOVES
from game.ui.theme import Align
from game.ui.widgets import draw_line


def _list_box(layout: ChartLayout) -> Box:
    return layout.sentences.inset(UNIT, 1.5 * UNIT).split_top(2 * LINE + UNIT)[1]


class IndexView(Scene):
    def __init__(self, context: Context, rules: Rules, basic: Callable[[], Scene]) -> None:
        self.context, self._rules, self._basic = context, rules, basic
        self._plays: tuple[IndexPlay, ...] = ()  # until the worker has them
        self._chosen = 0
        self._pointers: tuple[str | None, ...] = None, None

    def refresh(self, window: Box) -> None:
        self._plays = self.context.session.work_out(index_plays, self._rules) or ()
        places = {
            f"{kind} {place}": place for kind in ("index", "square") for place in range(len(self._plays))
        }
        for name, before in zip((self.hover, self.focus), self._pointers, strict=True):
            self._chosen = places.get(name or "", self._chosen) if name != before else self._chosen
        self._pointers = self.hover, self.focus

    def controls(self, window: Box) -> list[Control]:
        context, layout = self.context, chart_layout(window, self._rules, None)
        practise, controls = partial(context.go_to, Step.INDICES), list[Control]()
        for place, (play, row) in enumerate(
            zip(self._plays, index_rows(_list_box(layout), len(self._plays)), strict=True)
        ):
            square = layout.grid.square_of(play.cell).box
            if all(control.box != square for control in controls):  # a hand may have two indices
                controls.append(
                    Control(
                        f"square {place}", square, practise, radius=RADIUS, tab_stop=False, name=play.rule
                    )
                )
            controls += [
                Control(
                    f"index {place}",
                    row,
                    practise,
                    radius=UNIT,
                    tab_stop=place == self._chosen,
                    name=play.rule,
                ),
            ]
        switch = view_switch(window, True, lambda: context.stack.replace(self._basic()))
        return [
            *controls,
            *switch,
            *copy_buttons(context, window, self._rules),
            page.back_link(context.stack.pop),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout, plays = chart_layout(canvas.box, self._rules, None), self._plays
        page.draw_page(canvas, f"Index plays: {self.context.name_of(self._rules)}")
        board.draw_board(canvas, layout, live=False)
        board.dim(canvas, layout.grid.squares.values())
        page.draw_card_panel(canvas, layout.sentences)
        title, note = layout.sentences.inset(2 * UNIT, 1.5 * UNIT)._replace(h=2 * LINE).rows(2)
        draw_line(canvas, "Hi-Lo indices", title, theme.TITLE, theme.GOLD, Align.LEFT)
        words = "Make the play at this true count, or above." if plays else "Working them out…"
        draw_line(canvas, words, note, theme.SMALL, theme.MUTED, Align.LEFT)
        page.draw_card_panel(canvas, layout.detail)
        if not plays:
            return
        chosen = plays[self._chosen]
        canvas.panel(index_rows(_list_box(layout), len(plays))[self._chosen], theme.RAISED, UNIT, theme.TRIM)
        draw_index_list(canvas, _list_box(layout), plays)
        for play in *plays, chosen:  # two may share a square
            square = layout.grid.square_of(play.cell)
            words = write_count(play.index) if square.row else play.rule.rstrip(".")
            edge = theme.IVORY if play is chosen else None
            draw_square(canvas, square.box.inset(-1), words, MOVES[play.move].colour, theme.IVORY, edge)
        layout.grid.draw_crosshair(canvas, layout.grid.square_of(chosen.cell))
        _draw_detail(canvas, layout.detail.inset(3 * UNIT, 1.5 * UNIT), chosen)


def _draw_detail(canvas: Canvas, box: Box, play: IndexPlay) -> None:
    words, plot = box.columns(2, 4 * UNIT)
    title, text = words.split_top(LINE + 2 * UNIT, UNIT)
    draw_line(canvas, play.rule, title, theme.TITLE, theme.COACH, Align.LEFT)
    doing, other, crossing = (
        DOING[play.move],
        DOING[play.otherwise],
        write_count(round(play.crossing.count, 1)),
    )
    said = (
        f"As high cards build up in the shoe, {doing} catches up with {other}, and passes it. "
        f"They cross at a true count of {crossing}. "
        "Books differ by a point, so that near to the crossing, either move is right."
    )
    canvas.paragraph(said, text, theme.BODY)
    draw_crossing(canvas, plot, play)
