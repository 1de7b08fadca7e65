"""The Chart screen. Pointing at a square or a sentence explains it, and pressing it drills it."""

from functools import partial

from game.coach.chart import UPCARDS, Cell, Kind, cell_of, typical_spot
from game.coach.sentences import Sentence, sentence_for
from game.context import Context
from game.practice.chart_regions import region_named_by_hands
from game.records.settings import OddsShown
from game.screens.chart import board
from game.screens.chart.detail import (
    Example,
    draw_detail_without_numbers,
    draw_hand_detail,
    example_of,
    live_example,
)
from game.screens.chart.index_view import IndexView
from game.screens.chart.layout import ChartLayout, chart_layout, view_switch
from game.screens.chart.sentence_list import draw_sentences, entries_in, sentence_controls
from game.screens.chart.take_along import copy_buttons
from game.screens.shared.chart_grid import Square, is_soft_12
from game.screens.shared.chart_key import MEANINGS
from game.ui import page
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene

_FIRST_SHOWN = Cell(Kind.HARD, 12, 2)


class ChartScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        table, this_shoe = context.session.playing, context.session.settings.odds is OddsShown.THIS_SHOE
        self._rules, view = table.rules, table.view
        self._live = (
            live_example(view, table.unseen if this_shoe else None) if view.turn and view.seat.yours else None
        )
        if self._live and self._live.unseen:
            table.mark_shoe_odds_seen()
        self._shown = cell_of(self._live.spot) if self._live else _FIRST_SHOWN
        self._soft_12 = self._shown if is_soft_12(self._shown) else None
        self._lit: Sentence | None = None  # while one is pointed at
        self._pointers: tuple[str | None, str | None] | None = None  # hover and focus, at the last frame

    def _layout(self, window: Box) -> ChartLayout:
        return chart_layout(window, self._rules, self._soft_12)

    def controls(self, window: Box) -> list[Control]:
        layout = self._layout(window)
        squares = layout.grid.controls(self._drill, tab_stop=layout.grid.square_of(self._shown))
        for control, square in zip(squares, layout.grid.squares.values(), strict=True):
            control.name = f"{square.name.capitalize()}: {MEANINGS.get(square.play, square.letters).lower()}"
        entries = entries_in(layout.sentences, self._rules)
        sentences = sentence_controls(entries, self._drill_sentence, self._sentence())
        context = self.context
        by_count = partial(IndexView, context, self._rules, partial(ChartScreen, context))
        switch = view_switch(window, False, lambda: context.stack.replace(by_count()))
        saves = copy_buttons(context, window, self._rules)
        return [
            *squares,
            *sentences,
            board.rules_control(layout),
            *switch,
            *saves,
            page.back_link(context.stack.pop),
        ]

    def _drill(self, square: Square) -> None:
        self.context.go_to(self._shown if self._shown in square.cells else square.cell)

    def _drill_sentence(self, sentence: Sentence) -> None:
        self.context.go_to(region_named_by_hands(sentence, self._rules))

    def refresh(self, window: Box) -> None:
        """Show the square that the mouse or the keyboard reached last. It stays when they leave."""
        pointers, layout = (self.hover, self.focus), self._layout(window)
        grid, entries = layout.grid, entries_in(layout.sentences, self._rules)
        for name, before in zip(pointers, self._pointers or pointers, strict=True):
            if name != before and name in grid.squares:
                square = grid.squares[name]
                live = self._live and cell_of(self._live.spot)
                self._shown = live if live and grid.square_of(live) == square else square.cell
                self._lit = None
            elif name and name != before and name in entries:
                self._lit = entries[name].sentence
                self._shown = self._instance_of(self._lit)
        if not any(name in entries for name in pointers):
            self._lit = None
        self._pointers = pointers

    def _instance_of(self, sentence: Sentence) -> Cell:
        """A square that the sentence settles."""
        ups = sentence.ups or UPCARDS
        cells = [cell for cell in reversed(sentence.cells) if cell.up in ups and not is_soft_12(cell)]
        settled = (cell for cell in cells if sentence_for(typical_spot(cell, self._rules)) == sentence)
        return next(settled, cells[0])

    def _example(self) -> Example:
        if self._live and cell_of(self._live.spot) == self._shown:
            return self._live
        return example_of(self._shown, self._rules)

    def _sentence(self) -> Sentence:
        return self._lit or sentence_for(self._example().spot)

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout(canvas.box)
        page.draw_page(canvas, f"Basic strategy: {self.context.name_of(self._rules)}")
        with canvas.unspoken():
            self._draw_board(canvas, layout)
        with canvas.spoken():
            self._draw_detail(canvas, layout.detail)
        with canvas.unspoken():  # each is a control
            draw_sentences(canvas, layout.sentences, self._rules, self._sentence())

    def _draw_board(self, canvas: Canvas, layout: ChartLayout) -> None:
        live = layout.grid.square_of(cell_of(self._live.spot)) if self._live else None
        board.draw_board(canvas, layout, live is not None)
        if self._lit:
            board.light_sentence(canvas, layout.grid, self._lit)
        board.draw_rings(canvas, layout.grid, layout.grid.square_of(self._shown), live)

    def _draw_detail(self, canvas: Canvas, box: Box) -> None:
        example, session = self._example(), self.context.session
        # The reason rests on the fresh-shoe odds, and a pair's would hold a frame.
        explained = session.odds(example.spot) is not None
        if session.settings.odds is OddsShown.HIDDEN:
            draw_detail_without_numbers(canvas, box, example, explained)
        else:
            draw_hand_detail(canvas, box, example, session.odds(example.spot, example.unseen), explained)
