"""The Chart screen. Pointing at a square explains it, and pressing it drills it."""

from functools import partial

from game.coach.chart import Cell, Kind, cell_of
from game.coach.strategy import play_for
from game.context import Context
from game.records.settings import OddsShown
from game.records.storage.folder import documents_folder, spare_name
from game.rules.house_rules import CHERRY
from game.rules.moves import legal_actions
from game.screens.chart.detail import (
    Example,
    draw_detail_without_numbers,
    draw_hand_detail,
    example_of,
    live_example,
)
from game.screens.chart.layout import LINE, RING, SAVE_WIDTH, STAR, UNIT, ChartLayout, chart_layout
from game.screens.chart.printout import save_printout
from game.screens.shared.chart_colours import ON_SCREEN, draw_squares
from game.screens.shared.chart_grid import RADIUS, Square, draw_square, is_soft_12
from game.screens.shared.chart_key import draw_key
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import button

_FIRST_SHOWN = Cell(Kind.HARD, 12, 2)


class ChartScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        view = context.session.table.view
        this_shoe = context.session.settings.odds is OddsShown.THIS_SHOE
        self._live = live_example(view, view.unseen if this_shoe else None) if legal_actions(view) else None
        self._shown = cell_of(self._live.spot) if self._live else _FIRST_SHOWN
        self._soft_12 = self._shown if is_soft_12(self._shown) else None
        self._pointers: tuple[str | None, str | None] | None = None  # hover and focus, at the last frame
        self._kept: tuple[object, list[Control]] = None, []

    def controls(self, window: Box) -> list[Control]:
        grid = chart_layout(window, self._soft_12).grid
        state = grid, self._shown
        if self._kept[0] != state:  # there are hundreds, and a frame asks for them several times
            self._kept = state, grid.controls(self._drill, tab_stop=grid.square_of(self._shown))
        return [
            *self._kept[1],
            button("save to print", "Save to print", page.right_of_bar(window, SAVE_WIDTH), self._save),
            page.back_link(self.context.stack.pop),
        ]

    def _drill(self, square: Square) -> None:
        self.context.go_to(self._shown if self._shown in square.cells else square.cell)

    def _save(self) -> None:
        file = spare_name(documents_folder(), "chart", ".png")
        try:
            save_printout(file)
        except OSError as error:
            self.context.notify(f"The chart could not be saved as {file}: {error.strerror or error}.")
        else:
            self.context.notify(f"The chart is saved as {file.name}, in {file.parent}")

    def refresh(self, window: Box) -> None:
        """Show the square that the mouse or the keyboard reached last. It stays when they leave."""
        pointers, grid = (self.hover, self.focus), chart_layout(window, self._soft_12).grid
        for name, before in zip(pointers, self._pointers or pointers, strict=True):
            if name != before and name in grid.squares:
                square = grid.squares[name]
                live = self._live and cell_of(self._live.spot)
                self._shown = live if live and grid.square_of(live) == square else square.cell
        self._pointers = pointers

    def _example(self) -> Example:
        if self._live and cell_of(self._live.spot) == self._shown:
            return self._live
        return example_of(self._shown)

    def draw(self, canvas: Canvas) -> None:
        layout = chart_layout(canvas.box, self._soft_12)
        page.draw_page(canvas, "Basic strategy")
        canvas.layer("chart", (layout, bool(self._live)), partial(self._draw_chart, canvas, layout))
        shown = layout.grid.square_of(self._shown)
        live = self._live and layout.grid.square_of(cell_of(self._live.spot))
        layout.grid.draw_crosshair(canvas, shown)
        if shown != live:
            _draw_ringed(canvas, shown, theme.IVORY)
        if live:
            _draw_ringed(canvas, live, theme.COACH)
            _draw_star(canvas, (live.box.right, live.box.y))
        self._draw_detail(canvas, layout.detail)

    def _draw_chart(self, canvas: Canvas, layout: ChartLayout) -> None:
        key = layout.key
        page.draw_card_panel(canvas, layout.chart)
        layout.grid.draw_headings(canvas)
        draw_squares(canvas, layout.grid, ON_SCREEN)
        draw_key(canvas, key, layout.grid.plays, align=Align.LEFT)
        tip = "Point for the reason, click to practise"
        taken = canvas.text(tip, (key.right, key.cy), theme.BODY, theme.MUTED, Align.RIGHT)
        if self._live:
            x = key.right - taken - LINE
            x -= canvas.text("Your hand", (x, key.cy), theme.LABEL, theme.COACH, Align.RIGHT)
            _draw_star(canvas, (x - STAR - UNIT, key.cy))

    def _draw_detail(self, canvas: Canvas, box: Box) -> None:
        example, session = self._example(), self.context.session
        if session.settings.odds is OddsShown.HIDDEN:
            draw_detail_without_numbers(canvas, box, example)
        else:
            draw_hand_detail(canvas, box, example, session.odds(example.spot, example.unseen))


def _draw_ringed(canvas: Canvas, square: Square, ring: str) -> None:
    fill, ink, _ = ON_SCREEN[play_for(square.cell, CHERRY)]
    canvas.panel(square.box.inset(-2 * RING - 1), theme.DARKEST, RADIUS + 2 * RING)
    canvas.panel(square.box.inset(-2 * RING + 1), None, RADIUS + RING + 1, ring, thick=RING)
    draw_square(canvas, square.box, square.letters, fill, ink)


def _draw_star(canvas: Canvas, at: Point) -> None:
    canvas.dot(at, STAR - RING, theme.COACH, theme.DARKEST)
    canvas.sign("star", at, STAR, theme.INK)
