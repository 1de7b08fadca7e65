"""The page after a practice: the result on the left, and each miss with its correction on the right."""

from collections.abc import Callable, Sequence
from functools import partial

from game.coach.chart import cell_name
from game.context import Context
from game.practice.questions import Answer
from game.rules.house_rules import Rules
from game.screens.practice import boards, layout
from game.screens.practice.boards import draw_line
from game.screens.practice.layout import (
    BUTTON_HEIGHT,
    EMBLEM,
    GAP,
    LINE_HEIGHT,
    PAD,
    REST,
    ROW_HEIGHT,
    split_down,
)
from game.screens.practice.review_rows import draw_miss, draw_played_right, grouped
from game.screens.shared import dialog
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align
from game.ui.widgets import button

_FANFARE_SECONDS = 1.1
_CLEAN_SHEET_HEIGHT = 400


class ResultsScreen(Scene):
    celebrates = True

    def __init__(
        self,
        context: Context,
        title: str,
        rules: Rules,
        answers: Sequence[Answer],
        draw_result: Callable[[Canvas, Box], None],
        ways_on: Sequence[dialog.DialogButton],
    ) -> None:
        self.context = context
        self._title, self._draw_result, self._ways_on = title, draw_result, ways_on
        self._rules, self._played = rules, bool(answers)
        self._misses = grouped(answer for answer in answers if not answer.right)
        self._right = grouped(answer for answer in answers if answer.right and not answer.helped)
        self._first = 0
        self._opened = context.loop.now
        if self.celebrates:
            context.sound.play("finish")

    def _shown(self, window: Box) -> list[tuple[int, Box]]:
        return list(zip(range(self._first, len(self._misses)), layout.miss_rows(window), strict=False))

    def _turn(self, pages: int) -> None:
        first = self._first + pages * len(layout.miss_rows(self.context.loop.canvas.box))
        if first < len(self._misses):
            self._first = max(0, first)

    def on_wheel(self, notches: int, at: Point | None) -> None:
        self._turn((notches > 0) - (notches < 0))

    def controls(self, window: Box) -> list[Control]:
        _, _, *boxes = layout.result_boxes(window, len(self._ways_on))
        shown = self._shown(window)
        controls = [
            button(f"way on {place}", way.label, box, way.press, commands=way.commands, tone=way.tone)
            for place, (way, box) in enumerate(zip(self._ways_on, boxes, strict=True))
        ]
        for place, row in shown:
            cell = self._misses[place].latest.question.cell
            drill = partial(self.context.go_to, cell)
            *_, box = layout.miss_boxes(row)
            controls.append(
                button(f"drill miss {place + 1}", "Drill", box, drill, name=f"Drill {cell_name(cell)}")
            )
        _, earlier, later = layout.paging_boxes(window)
        if self._first:
            controls.append(
                button(
                    "earlier",
                    "Earlier",
                    earlier,
                    partial(self._turn, -1),
                    commands=(Command.PAGE_UP,),
                    hint="",
                    name="Earlier misses",
                )
            )
        if self._first + len(shown) < len(self._misses):
            controls.append(
                button(
                    "more",
                    "More",
                    later,
                    partial(self._turn, 1),
                    commands=(Command.PAGE_DOWN,),
                    hint="",
                    name="More misses",
                )
            )
        return [*controls, page.back_link(self.context.stack.pop)]

    def draw(self, canvas: Canvas) -> None:
        felt, result, *_ = layout.result_boxes(canvas.box, len(self._ways_on))
        misses = layout.page_columns(canvas.box)[1]
        page.draw_page(canvas, self._title)
        boards.draw_table_name(canvas, self._rules)
        draw_felt_patch(canvas, felt, self._rules)
        if self.celebrates and not canvas.reduced_motion:
            t = canvas.since(self._opened, _FANFARE_SECONDS)
            draw_sparks(canvas, result.rows(2)[0].centre, t, 2 * EMBLEM, squash=0.7)
        self._draw_result(canvas, result)
        if not self._misses:
            sheet = page.draw_card_panel(canvas, misses)
            if self._right:
                sheet, rest = sheet.split_top(_CLEAN_SHEET_HEIGHT)
                draw_played_right(canvas, rest, self._right)
            _draw_clean_sheet(canvas, sheet, self._played)
            return
        count, shown = len(self._misses), self._shown(canvas.box)
        page.draw_card_panel(
            canvas, misses, "One hand to look at" if count == 1 else f"{count} hands to look at"
        )
        if len(shown) < count:
            words = f"{self._first + 1} to {self._first + len(shown)} of {count}"
            draw_line(
                canvas, words, layout.paging_boxes(canvas.box)[0], theme.SMALL, theme.MUTED, Align.RIGHT
            )
        for place, row in shown:
            draw_miss(canvas, row, self._misses[place])
        inner, (_, last_row) = misses.inset(PAD), shown[-1]
        draw_played_right(canvas, inner.split_top(last_row.bottom - inner.y, GAP)[1], self._right)


def _draw_clean_sheet(canvas: Canvas, box: Box, played: bool) -> None:
    mood, verdict = (coach.Mood.PLEASED, "Not one miss") if played else (coach.Mood.CALM, "No hands played")
    size = 2 * EMBLEM + PAD
    _, figure, title, note, _ = split_down(box, REST, size + ROW_HEIGHT, BUTTON_HEIGHT, LINE_HEIGHT, REST)
    canvas.glow(Box.around(figure.moved(0, PAD).centre, size, size), theme.FELT, ROW_HEIGHT, size / 2, 0.7)
    canvas.put(canvas.picture(coach.cherries, size, mood, 0), figure.centre)
    draw_line(canvas, verdict, title, theme.HEADLINE, theme.GOLD)
    words = "Any hand you miss is listed here, with the right play and why."
    draw_line(canvas, words, note, theme.BODY, theme.SOFT)
