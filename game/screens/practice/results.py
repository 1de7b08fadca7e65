"""The page after a practice: the result on the left, and each miss with its reason on the right."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from game.coach.advice import advice_for
from game.coach.chart import cell_name
from game.context import Context
from game.practice.questions import Answer
from game.rules.moves import Action
from game.screens.practice.boards import draw_mark
from game.screens.practice.dealt_hand import draw_sparks
from game.screens.shared import dialog
from game.screens.shared.felt_patch import draw_felt_patch, draw_plain_felt
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.loop import DOUBLE_CLICK_SECONDS
from game.ui.scene import Control, Scene
from game.ui.table import rail
from game.ui.table.fan import Pose, draw_card
from game.ui.theme import Align
from game.ui.widgets import button

_RESULT_HEIGHT = 660
_ROW_HEIGHT = 128
_TAG_HEIGHT = 58
_CARD_WIDTH = 72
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

    def _boxes(self, window: Box) -> tuple[Box, Box, Box]:
        left, misses = page.content_box(window).split_left(520, 24)
        result, buttons = left.split_top(left.h - 92, 20)
        return result, buttons, misses

    def _rows(self, window: Box) -> list[Box]:
        body = self._boxes(window)[2].inset(22).split_top(62)[1]
        return body.rows(int(body.h // _ROW_HEIGHT), 8)

    def _shown(self, window: Box) -> list[tuple[int, Box]]:
        return list(zip(range(self._first, len(self._misses)), self._rows(window), strict=False))

    def _turn(self, pages: int) -> None:
        first = self._first + pages * len(self._rows(self.context.loop.canvas.box))
        if first < len(self._misses):
            self._first = max(0, first)

    def on_press(self, control: Control | None, at: Point) -> bool:
        """A click meant for the last hand must not close its results."""
        return self.context.loop.now - self._opened < DOUBLE_CLICK_SECONDS

    def on_wheel(self, notches: int) -> None:
        self._turn((notches > 0) - (notches < 0))

    def controls(self, window: Box) -> list[Control]:
        _, buttons, misses = self._boxes(window)
        cells, shown = buttons.columns(len(self._ways_on), 14), self._shown(window)
        controls = [
            button(f"way on {place}", way.label, cell, way.press, keys=way.keys, tone=way.tone)
            for place, (way, cell) in enumerate(zip(self._ways_on, cells, strict=True))
        ]
        for place, row in shown:
            drill = partial(self.context.go_to, self._misses[place].question.cell)
            box = Box(row.right - 116, row.cy - 24, 100, 48)
            controls.append(button(f"drill miss {place + 1}", "Drill", box, drill))
        earlier, later = Box(misses.right - 246, misses.y + 22, 224, 46).columns(2, 10)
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
        result, _, misses = self._boxes(canvas.box)
        page.draw_page(canvas, self._title)
        draw_felt_patch(canvas, result)
        inside = Box.around(result.centre, result.w - 64, _RESULT_HEIGHT)
        if not canvas.reduced_motion:
            draw_sparks(
                canvas, (inside.cx, inside.y + 150), canvas.since(self._opened, _FANFARE_SECONDS), 210, 0.7
            )
        self._draw_result(canvas, inside)
        if not self._misses:
            _draw_clean_sheet(canvas, page.draw_card_panel(canvas, misses), bool(self._right))
            return
        count, shown = len(self._misses), self._shown(canvas.box)
        page.draw_card_panel(
            canvas, misses, "One hand to look at" if count == 1 else f"{count} hands to look at"
        )
        if len(shown) < count:
            words = f"{self._first + 1} to {self._first + len(shown)} of {count}"
            canvas.text(words, (misses.right - 266, misses.y + 45), theme.SMALL, theme.MUTED, Align.RIGHT)
        for place, row in shown:
            _draw_miss(canvas, row, self._misses[place])
        _draw_right(canvas, misses.inset(26, 22).split_top(shown[-1][1].bottom - misses.y)[1], self._right)


def _draw_right(canvas: Canvas, box: Box, hands: Mapping[str, Action]) -> None:
    """What went well, in whatever room the misses leave."""
    rows = int((box.h - 52) // _TAG_HEIGHT)
    if rows < 1 or not hands:
        return
    canvas.text("Played right", (box.x, box.y + 20), theme.TITLE, theme.GOLD)
    lines = Box(box.x - 4, box.y + 52, box.w + 8, rows * _TAG_HEIGHT).rows(rows, 8)
    tags = [tag for line in lines for tag in line.columns(3, 8)]
    listed = list(hands.items()) if len(hands) <= len(tags) else list(hands.items())[: len(tags) - 1]
    for (name, move), tag in zip(listed, tags, strict=False):
        canvas.panel(tag, theme.WELL, 12)
        draw_mark(canvas, (tag.x + 26, tag.cy), 12, right=True)
        words = "Decline" if move is Action.DECLINE else rail.MOVE_NAMES[move]
        taken = canvas.text(words, (tag.right - 14, tag.cy), theme.CAPTION, theme.GAIN, Align.RIGHT)
        canvas.text(name, (tag.x + 48, tag.cy), theme.BODY, space=tag.w - taken - 68)
    if len(listed) < len(hands):
        canvas.text(
            f"and {len(hands) - len(listed)} more", tags[-1].centre, colour=theme.SOFT, align=Align.CENTRE
        )


def _draw_clean_sheet(canvas: Canvas, box: Box, played: bool) -> None:
    mood, verdict = (coach.Mood.PLEASED, "Not one miss") if played else (coach.Mood.CALM, "No hands played")
    canvas.glow(Box.around((box.cx, box.cy - 70), 260, 240), theme.FELT, 50, 120, 0.7)
    canvas.put(canvas.picture(coach.cherries, 240, mood, 0), (box.cx, box.cy - 90))
    canvas.text(verdict, (box.cx, box.cy + 100), theme.HEADLINE, theme.GOLD, Align.CENTRE)
    words = "Any hand you miss is listed here, with the right play and why."
    canvas.text(words, (box.cx, box.cy + 158), theme.BODY, theme.SOFT, Align.CENTRE)


def _draw_miss(canvas: Canvas, row: Box, miss: Answer) -> None:
    view, advice = miss.question.view, advice_for(miss.question.spot)
    canvas.panel(row, theme.WELL, 14)
    felt = row._replace(w=282)
    draw_plain_felt(canvas, felt)
    step = 52 / (len(view.hand.cards) - 1)
    for place, card in enumerate(view.hand.cards):
        draw_card(canvas, str(card), Pose(felt.x + 50 + step * place, row.cy, _CARD_WIDTH, 0))
    canvas.text("vs", (felt.x + 167, row.cy), theme.LABEL, theme.IVORY, Align.CENTRE)
    draw_card(canvas, str(view.dealer[0]), Pose(felt.right - 50, row.cy, _CARD_WIDTH, 0))
    words = Box(felt.right + 22, row.cy - 14, row.w - felt.w - 156, 60)
    chose = f"You chose {rail.MOVE_NAMES[miss.action]}"
    taken = canvas.text(chose, (words.right, words.y - 20), theme.CAPTION, theme.LOSS, Align.RIGHT)
    canvas.text(advice.title, (words.x, words.y - 20), theme.HEADING, space=words.w - taken - 14)
    canvas.paragraph(advice.reason, words._replace(h=70), theme.BODY, theme.SOFT)
