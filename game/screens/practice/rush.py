"""Rush's boards in either form, and its best scores at this table."""

import math
from dataclasses import replace
from functools import partial

from game.arcade.rush import Rush, RushForm
from game.context import Context
from game.records.scores import Score, at_table
from game.screens.practice import boards, layout, rush_boards
from game.screens.practice.best_scores import BESTS, draw_best_scores, place_of
from game.screens.practice.flash_cards import Boards, FlashCards
from game.screens.practice.layout import BUTTON_HEIGHT, PAD
from game.screens.practice.results import again_or_done, results_of
from game.screens.practice.stopwatch import COUNT_SECONDS, Clock
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import NUMBERS
from game.ui.geometry import REST, Box, split_down
from game.ui.scene import Control, Scene
from game.ui.table.announcements import Announcement, Voice, draw_announcement
from game.ui.table.layout import layout_for
from game.ui.table.score import ScoreDisplay
from game.ui.widgets import choice, draw_line

_HELD = Announcement("Too fast", small="The cards come back when you stop tapping")
_PAUSED = Announcement("Paused", small="The clock has stopped")


def open_rush(context: Context, form: RushForm = RushForm.SIXTY_SECONDS) -> FlashCards[Rush]:
    plan = Rush(form=form, rules=context.session.rules, clocks=context.session.settings.clocks)
    return FlashCards(context, plan, RushBoards(context, plan))


def _bests_title(rush: Rush) -> str:
    return "Best at this table" if rush.clocks else "Best with clocks off"


class RushBoards(Boards[Rush]):
    def __init__(self, context: Context, rush: Rush) -> None:
        super().__init__(context)
        self._bests = self._best_scores(rush)
        self._record = self._bests[0].score if self._bests else 0
        self._score = ScoreDisplay(context.sound.play)

    def _best_scores(self, rush: Rush) -> list[Score]:
        return self.context.session.practice.best_scores(at_table(rush.mode, rush.rules), BESTS)

    def follow(self, before: Rush, after: Rush) -> None:
        loop, left = self.context.loop, math.ceil(after.seconds_left or 0)
        if len(after.answers) == len(before.answers):
            if left != math.ceil(before.seconds_left or 0):
                loop.redraw()
                if 0 < left <= rush_boards.last_seconds(after.limit or 0):
                    self.context.sound.play("tick")
        elif not after.answers[-1].right:
            self._score.miss(loop.now, before.tally.run)
        elif after.for_lives:
            self.context.sound.play("right")
        else:
            band = layout_for(loop.canvas.box).band
            self._score.right(loop.now, after.score - before.score, after.tally.run, band)

    def controls(self, window: Box, cards: FlashCards[Rush]) -> list[Control]:
        if cards.stopwatch.clock is not Clock.READY:
            return []
        rush = cards.plan

        def change_to(form: RushForm) -> None:
            if form is not rush.form:
                self.context.stack.replace(open_rush(self.context, form))

        forms = {replace(rush, form=form).name: form for form in RushForm}
        options = choice("form", layout.forms_box(window), forms, rush.form, change_to, style=theme.HEADING)
        return [replace(one, commands=(key,)) for one, key in zip(options, NUMBERS, strict=False)]

    def draw(self, canvas: Canvas, cards: FlashCards[Rush]) -> None:
        rush, (upper, lower) = cards.plan, layout.side_boxes(canvas.box)
        rush_boards.draw_dial(canvas, upper, rush)
        self._draw_in_the_cards_place(canvas, cards)
        if cards.stopwatch.clock is Clock.READY:
            draw_best_scores(canvas, boards.draw_board(canvas, lower, _bests_title(rush)), self._bests)
            return
        board, display, record = layout.rush_score_boxes(canvas.box)
        boards.draw_board(canvas, board)
        if rush.for_lives:
            rush_boards.draw_lives(canvas, display, rush)
        else:
            self._score.draw(canvas, display, rush.score, rush.tally.run)
        rush_boards.draw_chase(canvas, record, rush.score, self._record)

    def _draw_in_the_cards_place(self, canvas: Canvas, cards: FlashCards[Rush]) -> None:
        rush, watch, table = cards.plan, cards.stopwatch, layout_for(canvas.box)
        if watch.clock is Clock.READY:
            rush_boards.draw_rules(canvas, table.band, rush)
        elif watch.clock is Clock.COUNTDOWN:
            rush_boards.draw_countdown(
                canvas, table.band, (watch.waited + self.context.loop.lag) / COUNT_SECONDS
            )
        elif watch.clock is Clock.PAUSED:
            draw_announcement(canvas, table, _PAUSED)
        elif watch.clock is Clock.TIME_UP:
            ending = "Out of lives" if rush.for_lives else "Time!" if rush.clocks else "Done!"
            draw_announcement(canvas, table, Announcement(ending, Voice.WIN, rush.score_in_words))
        elif watch.held_until is not None:
            draw_announcement(canvas, table, _HELD)
            canvas.again(watch.held_until - canvas.time)

    def draw_over(self, canvas: Canvas, cards: FlashCards[Rush]) -> None:
        self._score.draw_flights(canvas, layout.rush_score_boxes(canvas.box)[1])

    def results(self, plan: Rush) -> Scene:
        def another() -> Scene:
            cards = open_rush(self.context, plan.form)
            cards.stopwatch.start()
            return cards

        self._bests = self._best_scores(plan)
        ways_on = again_or_done(self.context, "Play again", another)
        return results_of(self.context, plan, partial(self._draw_result, plan), ways_on)

    def _draw_result(self, rush: Rush, canvas: Canvas, box: Box) -> None:
        heading, tally = "A new best!" if rush.score > self._record else "Your score", rush.tally
        title, figure, figures, board = split_down(
            box, BUTTON_HEIGHT, REST, BUTTON_HEIGHT, box.h / 2, gap=PAD
        )
        draw_line(canvas, heading, title.moved(0, PAD), theme.HEADLINE, theme.GOLD)
        draw_line(canvas, f"{rush.score:,}", figure, theme.HUGE_FIGURE)
        boards.draw_tally(
            canvas, figures, {"played": tally.played, "right": tally.right, "best run": tally.best_run}
        )
        inner = boards.draw_board(canvas, board, _bests_title(rush))
        draw_best_scores(canvas, inner, self._bests, place_of(rush.score, self._bests))
