"""Survival's front page: what it asks, and the ten best."""

from datetime import datetime
from functools import partial

from game.arcade.survival import HIDDEN_FROM_LEVEL, LEVEL_PLAYS, LIVES, Survival
from game.context import Context
from game.formatting import in_words, write_date
from game.records.scores import Score
from game.rules.rooms import ROOMS
from game.screens.arcade import rooms
from game.screens.arcade.layout import BUTTON, GAP, LINE, SideLayout
from game.ui import page, theme
from game.ui.art import mode_emblems
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.keys import GO_KEYS
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, meter

BESTS = 10


def survival_mode(context: Context) -> str:
    """Scores made with the clocks off are kept apart."""
    return Survival().key + ("" if context.session.settings.clocks else ":untimed")


class SurvivalScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()

    def catch_up(self) -> None:
        self._bests = self.context.session.practice.best_scores(survival_mode(self.context), BESTS)
        self._saved = self.context.session.runs.under_way(Survival())
        self.context.session.runs.read_ahead(Survival(), self.context.session.work_out)

    def controls(self, window: Box) -> list[Control]:
        label, box = "Resume" if self._saved else "Play", SideLayout(window).button
        play = partial(self.context.go_to, Survival())
        return [
            button("play", label, box, play, keys=GO_KEYS, tone=Tone.CHERRY),
            page.back_link(self.context.stack.pop),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout, timed = SideLayout(canvas.box), self.context.session.settings.clocks
        page.draw_page(canvas, "Survival")
        page.draw_card_panel(canvas, layout.side)
        rooms.draw_room_felt(canvas, layout.felt, ROOMS[0])
        space = rooms.draw_room_name(canvas, layout.felt, ROOMS[0])
        canvas.put(canvas.picture(mode_emblems.hearts, min(round(space.h - 2 * GAP), 300)), space.centre)
        terms = (
            f"You have {in_words(LIVES)} lives, and each miss takes one.",
            f"Every {in_words(LEVEL_PLAYS)} decisions, the level goes up.",
            "The hands get harder" + (", and the clock shorter." if timed else ". There is no clock."),
            f"From level {HIDDEN_FROM_LEVEL}, you add up the cards yourself.",
            "Your score is your right decisions.",
        )
        for words, row in zip(terms, layout.above_button.rows(len(terms)), strict=True):
            canvas.sign("diamond", (row.x + GAP / 2, row.cy), GAP, theme.GOLD)
            canvas.text(words, (row.x + LINE, row.cy), theme.BODY, theme.SOFT, space=row.w - LINE)
        heading = "Your ten best" if timed else "Your ten best with the clocks off"
        for place, row in enumerate(page.draw_card_panel(canvas, layout.list, heading).rows(BESTS, GAP / 2)):
            self._draw_best(canvas, row, place)

    def _draw_best(self, canvas: Canvas, row: Box, place: int) -> None:
        best: Score | None = self._bests[place] if place < len(self._bests) else None
        leads = best is not None and not place
        canvas.panel(row, theme.TILE if best else theme.WELL, 12, theme.BRASS if leads else None)
        number, rest = row.split_left(BUTTON)
        canvas.text(
            str(place + 1), number.centre, theme.TITLE, theme.GOLD if best else theme.SLATE, Align.CENTRE
        )
        if best is None:
            if not place:
                canvas.text("Your first game goes here", (rest.x + GAP, row.cy), theme.BODY, theme.MUTED)
            return
        score, rest = rest.split_left(2.5 * BUTTON)
        bar, day = rest.split_left(rest.w - 3.5 * BUTTON)
        canvas.text(
            f"{best.score:,.0f}", (score.cx, row.cy), theme.FIGURE, align=Align.RIGHT, space=score.w / 2
        )
        canvas.text("right", (score.cx + GAP / 2, row.cy + 3), theme.SMALL, theme.MUTED)
        share = best.score / max(1, self._bests[0].score)
        meter(canvas, Box.around(bar.centre, bar.w, 10), share, theme.GOLD if leads else theme.BRASS)
        when = write_date(datetime.fromtimestamp(best.when))
        canvas.text(when, (day.right - GAP, row.cy), theme.BODY, theme.SOFT, Align.RIGHT, day.w - GAP)
