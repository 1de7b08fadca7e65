"""The results of a run, with one press to go again and one to go on."""

from datetime import date
from functools import partial

import pygame

from game.arcade.run import Run
from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe, line_to_share, side_by_side
from game.arcade.tour import MOST_CHERRIES, TOUR, Bests, TourRun, next_run, tour_finished
from game.context import Again, Context, Place
from game.records.run_table import scores_of
from game.screens.run_results import hands, purses
from game.screens.run_results.headline import COUNTED, LANDINGS, Headline
from game.screens.shared.best_scores import SURVIVAL_BESTS, draw_best_scores, place_of
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import Box, Point
from game.ui.page import GAP
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, link

_HEADLINE, _BESTS, _PLOT, _BUTTONS = 520, 290, 320, 76
_HEADING = 66  # of a panel, with its padding


class RunResultsScreen(Scene):
    outlasts_tapping = True

    def __init__(self, context: Context, run: Run, recorded: bool) -> None:
        self.context, self.run = context, run
        practice, course = context.session.practice, run.course
        name, figure = next(iter(scores_of(run).items()))
        ranked = practice.best_scores(name, SURVIVAL_BESTS + 1)
        self._bests, self._place = ranked[:SURVIVAL_BESTS], place_of(figure, ranked) if recorded else None
        others = [best.score for place, best in enumerate(ranked) if place != self._place]
        self._headline = Headline(run, context.loop.now, max(others, default=None), recorded)
        bests = practice.bests()
        self._ending = ""  # the way to the Tour's ending, if this run has earned it
        if isinstance(course, TourRun) and self._won_the_last_cherry(bests):
            self._ending = "Every cherry is yours"
        elif isinstance(course, TourRun) and not others and tour_finished(bests):
            self._ending = "The Tour is complete"
        self._next = None
        if isinstance(course, TourRun):
            self._next = next_run(bests) if course == TOUR[-1] else TOUR[TOUR.index(course) + 1]
        self._rounds = side_by_side(run) if isinstance(course, TodaysShoe) else []
        self._missed, self._hardest = hands.missed(run), hands.hardest(run)
        self._page, self._age = 0, 0.0

    def _won_the_last_cherry(self, bests: Bests) -> bool:
        tries = self.context.session.practice.best_scores(self.run.course.key, 2)
        first_perfect = not self.run.misses and sum(best.score == MOST_CHERRIES for best in tries) == 1
        return first_perfect and all(run.cherries(bests) == MOST_CHERRIES for run in TOUR)

    def step(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        for place, lands in enumerate(LANDINGS[: self._headline.cherries or 0]):
            if before < lands <= self._age:
                self.context.sound.play("combo", 3 * place + 1)
        if before < COUNTED <= self._age:
            self.context.sound.play("finish")

    # Places

    def _panels(self, window: Box) -> tuple[Box, Box, Box | None, Box]:
        """The headline, the buttons beneath it, any board of this mode's own, and the hands."""
        left, right = page.content_box(window).split_left(_HEADLINE, GAP)
        headline, buttons = left.split_top(left.h - _BUTTONS - GAP, GAP)
        if self._rounds:
            return headline, buttons, *right.split_top(_PLOT, GAP)
        if isinstance(self.run.course, Survival):
            return headline, buttons, *right.split_left(_BESTS, GAP)
        return headline, buttons, None, right

    def _list_box(self, window: Box) -> Box:
        return self._panels(window)[-1].split_top(_HEADING - 22)[1].inset(22)

    def notice_space(self, window: Box) -> Box:
        return self._panels(window)[-1].inset(GAP)

    def _pages(self, window: Box) -> int:
        return max(1, -(-len(self._missed) // hands.rows_in(self._list_box(window))))

    # Controls

    def controls(self, window: Box) -> list[Control]:
        _, row, _, panel = self._panels(window)
        controls = [*self._buttons(row), page.back_link(self._leave, "Arcade")]
        if self._pages(window) > 1:
            cells = Box(panel.right - 190, panel.y + 14, 168, 42).columns(4)
            for sign, name, cell, way in ("left", "Earlier", cells[0], -1), ("right", "More", cells[-1], 1):
                turn = partial(self.on_wheel, way, None)
                controls.append(link(f"page {sign}", name, cell, turn, sign=sign, labelled=False))
        return controls

    def _buttons(self, row: Box) -> list[Control]:
        course, go_to, (left, right) = self.run.course, self.context.go_to, row.columns(2, GAP)
        if self._ending:
            return [button("next", self._ending, row, self._leave, commands=GO_ON, tone=Tone.CHERRY)]
        again = partial(go_to, Again(course))
        if self._next and not self.run.cherries:
            return [
                button("next", "Next run", left, partial(go_to, self._next), commands=(Command.NEXT_RUN,)),
                button(
                    "again",
                    "Play again",
                    right,
                    again,
                    commands=(*GO_ON, Command.PLAY_AGAIN),
                    tone=Tone.CHERRY,
                ),
            ]
        if self._next:
            return [
                button("again", "Play again", left, again, commands=(Command.PLAY_AGAIN,)),
                button(
                    "next", "Next run", right, partial(go_to, self._next), commands=GO_ON, tone=Tone.CHERRY
                ),
            ]
        if isinstance(course, TodaysShoe):
            copy, why_not = (
                partial(self._copy, course.day),
                None if self._headline.recorded else "First try only",
            )
            return [
                button(
                    "again",
                    "Play again",
                    left,
                    again,
                    commands=(Command.PLAY_AGAIN,),
                    hint="A · not recorded",
                ),
                button(
                    "copy", "Copy", right, copy, commands=(Command.COPY,), tone=Tone.CHERRY, why_not=why_not
                ),
            ]
        return [
            button("again", "Play again", row, again, commands=(*GO_ON, Command.PLAY_AGAIN), tone=Tone.CHERRY)
        ]

    def _leave(self) -> None:
        self.context.stack.pop()
        self.context.go_to(Place.ARCADE)
        if self._ending:
            self.context.go_to(Place.TOUR_END)

    def _copy(self, day: date) -> None:
        line = line_to_share(self.run, day)
        try:
            pygame.scrap.put_text(line)
        except pygame.error:
            news = f"The clipboard would not take it. Your line is: {line}"
        else:
            news = f"Copied: {line}"
        self.context.loop.notices.add(news, only_on=self)

    def on_wheel(self, notches: int, at: Point | None) -> None:
        self._page = min(max(self._page + notches, 0), self._pages(self.context.loop.canvas.box) - 1)

    # The picture

    def draw(self, canvas: Canvas) -> None:
        headline, _, board, panel = self._panels(canvas.box)
        page.draw_page(canvas, self.run.course.title)
        inside = page.draw_card_panel(canvas, headline)
        if board and self._rounds:
            purses.draw_purses(canvas, page.draw_card_panel(canvas, board, "Both purses"), self._rounds)
        elif board:
            space = page.draw_card_panel(canvas, board, "The ten best")
            draw_best_scores(canvas, space, self._bests, SURVIVAL_BESTS, self._place)
        self._draw_hands(canvas, panel)
        self._headline.draw(canvas, inside)

    def _draw_hands(self, canvas: Canvas, panel: Box) -> None:
        box, pages = self._list_box(canvas.box), self._pages(canvas.box)
        fit, shown = hands.rows_in(box), min(self._page, pages - 1)
        entries = self._missed[shown * fit :][:fit]
        if not self._missed:
            heading = "No misses. Your hardest hands"
        elif self._rounds:
            heading = "Where you and the Coach parted"
        else:
            heading = "Your miss" if len(self._missed) == 1 else f"Your {len(self._missed)} misses"
            heading += ", and your hardest hands" if len(self._missed) < fit and self._hardest else ""
        if not self._missed or (not self._rounds and pages == 1):
            entries = [*entries, *self._hardest][:fit]
        page.draw_card_panel(canvas, panel, heading)
        hands.draw_entries(canvas, box, entries, self.context.session)
        if pages > 1:
            at = panel.right - 106, panel.y + 35
            canvas.text(f"{shown + 1} of {pages}", at, theme.CAPTION, theme.SOFT, Align.CENTRE)
