"""The page after a practice: the result on the left, and each miss with its reason on the right."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from game.coach.advice import advice_for
from game.coach.chart import cell_name
from game.context import Context
from game.practice.questions import Answer
from game.rules.moves import Action
from game.screens.practice import layout
from game.screens.practice.boards import draw_line, draw_mark
from game.screens.practice.layout import (
    BUTTON_HEIGHT,
    EMBLEM,
    GAP,
    LINE_HEIGHT,
    PAD,
    REST,
    ROW_HEIGHT,
    middle,
    split_across,
    split_down,
)
from game.screens.shared import dialog
from game.screens.shared.felt_patch import draw_felt_patch, draw_plain_felt
from game.ui import page, theme
from game.ui.art import coach
from game.ui.art.cards import RATIO
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.table import rail
from game.ui.table.fan import draw_fan
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align
from game.ui.widgets import button

_FANFARE_SECONDS = 1.1


class ResultsScreen(Scene):
    def __init__(
        self,
        context: Context,
        title: str,
        answers: Sequence[Answer],
        draw_result: Callable[[Canvas, Box], None],
        ways_on: Sequence[dialog.DialogButton],
    ) -> None:
        self.context = context
        self._title, self._draw_result, self._ways_on = title, draw_result, ways_on
        self._misses = list(dict.fromkeys(answer for answer in answers if not answer.right))
        missed = {miss.question.cell for miss in self._misses}
        played = (answer.question for answer in answers if answer.question.cell not in missed)
        self._right = {cell_name(hand.cell).capitalize(): hand.move for hand in played}
        self._first = 0
        self._opened = context.loop.now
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
        *_, buttons = layout.result_boxes(window)
        cells, shown = buttons.columns(len(self._ways_on), GAP), self._shown(window)
        controls = [
            button(f"way on {place}", way.label, cell, way.press, keys=way.keys, tone=way.tone)
            for place, (way, cell) in enumerate(zip(self._ways_on, cells, strict=True))
        ]
        for place, row in shown:
            drill = partial(self.context.go_to, self._misses[place].question.cell)
            *_, box = layout.miss_boxes(row)
            controls.append(button(f"drill miss {place + 1}", "Drill", box, drill))
        _, earlier, later = layout.paging_boxes(window)
        if self._first:
            controls.append(
                button(
                    "earlier", "Earlier", earlier, partial(self._turn, -1), keys=(pygame.K_PAGEUP,), hint=""
                )
            )
        if self._first + len(shown) < len(self._misses):
            controls.append(
                button("more", "More", later, partial(self._turn, 1), keys=(pygame.K_PAGEDOWN,), hint="")
            )
        return [*controls, page.back_link(self.context.stack.pop)]

    def draw(self, canvas: Canvas) -> None:
        felt, result, _ = layout.result_boxes(canvas.box)
        misses = layout.page_columns(canvas.box)[1]
        page.draw_page(canvas, self._title)
        draw_felt_patch(canvas, felt)
        if not canvas.reduced_motion:
            t = canvas.since(self._opened, _FANFARE_SECONDS)
            draw_sparks(canvas, result.rows(2)[0].centre, t, 2 * EMBLEM, squash=0.7)
        self._draw_result(canvas, result)
        if not self._misses:
            _draw_clean_sheet(canvas, page.draw_card_panel(canvas, misses), bool(self._right))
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
            _draw_miss(canvas, row, self._misses[place])
        inner, (_, last_row) = misses.inset(PAD), shown[-1]
        _draw_played_right(canvas, inner.split_top(last_row.bottom - inner.y, GAP)[1], self._right)


def _draw_played_right(canvas: Canvas, box: Box, hands: Mapping[str, Action]) -> None:
    """What went well, in whatever space the misses leave."""
    head, body = box.split_top(ROW_HEIGHT + GAP)
    rows = split_down(body, *[ROW_HEIGHT] * int((body.h + GAP) // (ROW_HEIGHT + GAP)), gap=GAP)
    if not rows or not hands:
        return
    draw_line(canvas, "Played right", head, theme.TITLE, theme.GOLD, Align.LEFT)
    tags = [tag for row in rows for tag in row.columns(3, GAP)]
    listed = list(hands.items()) if len(hands) <= len(tags) else list(hands.items())[: len(tags) - 1]
    for (name, move), tag in zip(listed, tags, strict=False):
        canvas.panel(tag, theme.WELL, GAP)
        mark, line = tag.inset(GAP, 0).split_left(PAD, GAP)
        draw_mark(canvas, mark.centre, mark.w / 2, right=True)
        words = "Decline" if move is Action.DECLINE else rail.MOVE_NAMES[move]
        taken = draw_line(canvas, words, line, theme.CAPTION, theme.GAIN, Align.RIGHT)
        canvas.text(name, (line.x, line.cy), theme.BODY, space=line.w - taken - GAP / 2)
    if len(listed) < len(hands):
        draw_line(canvas, f"and {len(hands) - len(listed)} more", tags[-1], theme.BODY, theme.SOFT)


def _draw_clean_sheet(canvas: Canvas, box: Box, played: bool) -> None:
    mood, verdict = (coach.Mood.PLEASED, "Not one miss") if played else (coach.Mood.CALM, "No hands played")
    size = 2 * EMBLEM + PAD
    _, figure, title, note, _ = split_down(box, REST, size + ROW_HEIGHT, BUTTON_HEIGHT, LINE_HEIGHT, REST)
    canvas.glow(Box.around(figure.moved(0, PAD).centre, size, size), theme.FELT, ROW_HEIGHT, size / 2, 0.7)
    canvas.put(canvas.picture(coach.cherries, size, mood, 0), figure.centre)
    draw_line(canvas, verdict, title, theme.HEADLINE, theme.GOLD)
    words = "Any hand you miss is listed here, with the right play and why."
    draw_line(canvas, words, note, theme.BODY, theme.SOFT)


def _draw_miss(canvas: Canvas, row: Box, miss: Answer) -> None:
    view, advice = miss.question.view, advice_for(miss.question.spot)
    felt, words, _ = layout.miss_boxes(row)
    canvas.panel(row, theme.WELL, GAP)
    draw_plain_felt(canvas, felt)
    hand, versus, upcard = split_across(felt.inset(GAP), REST, LINE_HEIGHT + GAP, felt.w / 4)
    draw_fan(canvas, [str(card) for card in view.hand.cards], middle(hand, upcard.w * RATIO))
    draw_line(canvas, "vs", versus, theme.LABEL)
    draw_fan(canvas, [str(view.dealer[0])], upcard)
    title, reason = words.split_top(LINE_HEIGHT, GAP / 2)
    chose = f"You chose {rail.MOVE_NAMES[miss.action]}"
    taken = draw_line(canvas, chose, title, theme.CAPTION, theme.LOSS, Align.RIGHT)
    canvas.text(advice.title, (title.x, title.cy), theme.HEADING, space=title.w - taken - GAP)
    canvas.paragraph(advice.reason, reason, theme.BODY, theme.SOFT)
