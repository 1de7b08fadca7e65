"""Survival's front page: what it asks, and the ten best."""

from functools import partial

from game.arcade.survival import HIDDEN_FROM_LEVEL, LEVEL_PLAYS, LIVES, Survival
from game.context import Context
from game.formatting import in_words
from game.records.run_table import survival_scores
from game.rules.rooms import ROOMS
from game.screens.arcade import rooms
from game.screens.arcade.layout import GAP, LINE, SideLayout
from game.screens.shared.best_scores import SURVIVAL_BESTS, draw_best_scores
from game.ui import page, theme
from game.ui.art import mode_emblems
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.widgets import Tone, button


class SurvivalScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()

    def catch_up(self) -> None:
        mode = survival_scores(self.context.session.settings.clocks)
        self._bests = self.context.session.practice.best_scores(mode, SURVIVAL_BESTS)
        self._saved = self.context.session.runs.under_way(Survival())
        self.context.session.runs.read_ahead(Survival(), self.context.session.work_out)

    def controls(self, window: Box) -> list[Control]:
        label, box = "Resume" if self._saved else "Play", SideLayout(window).button
        play = partial(self.context.go_to, Survival())
        return [
            button("play", label, box, play, commands=GO_ON, tone=Tone.CHERRY),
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
        draw_best_scores(
            canvas, page.draw_card_panel(canvas, layout.list, heading), self._bests, SURVIVAL_BESTS
        )
