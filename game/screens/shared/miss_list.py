"""The panel of a results screen that lists each miss with its correction, and then what was played right."""

from collections.abc import Sequence
from functools import partial

from game.coach.chart import cell_name
from game.context import Context
from game.practice.questions import Question
from game.rules.house_rules import Rules
from game.screens.shared.pages import Pages
from game.screens.shared.review_rows import (
    GAP,
    LINE_HEIGHT,
    ROW_HEIGHT,
    AnyAnswer,
    draw_miss,
    draw_played_right,
    grouped,
    miss_boxes,
    miss_height,
)
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, split_down
from game.ui.scene import Control
from game.ui.widgets import button, draw_line

_NOTE = "Anything you miss is listed here, with the right answer and why."
_CLEAN_SHEET, _FIGURE = 400, 288  # heights


def _is_by_the_chart(answer: AnyAnswer) -> bool:
    return isinstance(answer.question, Question) and answer.question.true_count is None


class MissList:
    def __init__(
        self,
        context: Context,
        answers: Sequence[AnyAnswer],
        rules: Rules,
        played: bool = True,
        note: str = _NOTE,
    ) -> None:
        self._context, self._rules, self._played = context, rules, played
        self._note = note
        self._misses = grouped(answer for answer in answers if not answer.right)
        self._hands = all(_is_by_the_chart(answer) for answer in answers)
        self._right = grouped(one for one in answers if one.right and not one.helped and self._hands)
        self._pages = Pages(len(self._misses), "misses")

    def _head_and_rows(self, panel: Box) -> tuple[Box, list[Box]]:
        head, body = panel.inset(2 * GAP).split_top(ROW_HEIGHT, GAP)
        return head, body.rows(
            max(1, int(body.h // miss_height(self._context.session.settings.large_text))), GAP
        )

    def turn(self, panel: Box, pages: int) -> None:
        self._pages.turn(self._head_and_rows(panel)[1], pages)

    def controls(self, panel: Box) -> list[Control]:
        (head, rows), drills = self._head_and_rows(panel), []
        for place, row in self._pages.shown(rows) if self._hands else ():
            cell = self._misses[place].latest.question.cell
            drill, name = partial(self._context.go_to, cell), f"Drill {cell_name(cell)}"
            drills.append(button(f"drill miss {place + 1}", "Drill", miss_boxes(row)[-1], drill, name=name))
        return [*drills, *self._pages.controls(head, rows)]

    def draw(self, canvas: Canvas, panel: Box) -> None:
        if not self._misses:
            sheet = page.draw_card_panel(canvas, panel)
            if self._right:
                sheet, rest = sheet.split_top(min(_CLEAN_SHEET, sheet.h))
                draw_played_right(canvas, rest, self._right)
            _draw_clean_sheet(canvas, sheet, self._played, self._note)
            return
        (head, rows), count = self._head_and_rows(panel), len(self._misses)
        thing = "hand" if self._hands else "answer"
        page.draw_card_panel(
            canvas, panel, f"One {thing} to look at" if count == 1 else f"{count} {thing}s to look at"
        )
        self._pages.draw(canvas, head, rows)
        for place, row in (shown := self._pages.shown(rows)):
            draw_miss(canvas, row, self._misses[place], self._rules)
        inner = panel.inset(2 * GAP)
        draw_played_right(canvas, inner.split_top(shown[-1][1].bottom - inner.y, GAP)[1], self._right)


def _draw_clean_sheet(canvas: Canvas, box: Box, played: bool, words: str) -> None:
    mood, verdict = (coach.Mood.PLEASED, "Not one miss") if played else (coach.Mood.CALM, "No hands played")
    _, figure, title, note, _ = split_down(
        box, REST, min(_FIGURE, box.h - 9 * GAP), 6 * GAP, LINE_HEIGHT, REST
    )
    size = round(figure.h * 5 / 6)
    canvas.glow(
        Box.around(figure.moved(0, size / 10).centre, size, size), theme.FELT, ROW_HEIGHT, size / 2, 0.7
    )
    canvas.put(canvas.picture(coach.cherries, size, mood, 0), figure.centre)
    draw_line(canvas, verdict, title, theme.HEADLINE, theme.GOLD)
    draw_line(canvas, words, note, theme.BODY, theme.SOFT)
