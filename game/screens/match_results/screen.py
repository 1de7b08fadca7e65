"""The results of the match on the table, with one press for a rematch and one to go on."""

from datetime import date, timedelta
from functools import partial

import pygame

from game.arcade import today
from game.arcade.matches.chances import BetChances, bet_chances
from game.arcade.matches.match import MOST_CHERRIES
from game.arcade.tour import ALL_CHERRIES, TOUR, tour_step
from game.context import Context, Place, Rematch
from game.practice.questions import Answer, Question
from game.screens.match_results.chips_plot import draw_chips_plot
from game.screens.match_results.headline import LANDINGS, SETTLED, draw_headline
from game.screens.shared.calendar import draw_month
from game.screens.shared.confetti import draw_confetti
from game.screens.shared.miss_list import MissList
from game.ui import page
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import REST, Box, Point, split_across, split_down
from game.ui.page import GAP
from game.ui.scene import Control, Scene
from game.ui.widgets import Tone, button, link

_HEADLINE, _BUTTONS, _PLOT, _CALENDAR = 480, 76, 340, 384
_EXCUSED = "In a last or knockout round, a move is a miss only if it hurts your chances."
_NO_MISSES = 280
_CONFETTI_SECONDS = 4.6


class MatchResultsScreen(Scene):
    outlasts_tapping = True

    def __init__(self, context: Context) -> None:
        session, table = context.session, context.session.matches.table
        assert table
        self.context, self.match, self._again = context, table.match, table.again
        table.mark_told()
        self._tour, self._step = session.matches.tour(), tour_step(self.match.fixture)
        self._day = self._month = today.day_of_cup(self.match.fixture.key)
        self._ending = self._way_to_the_ending()
        answers = (Answer(Question(position.view), move.action) for position, move in self.match.misses)
        self._misses = MissList(
            context,
            list(answers),
            self.match.fixture.room.rules,
            played=bool(self.match.decisions),
            note=_EXCUSED,
        )
        self._chances: BetChances | None = None
        self._age = 0.0

    def _way_to_the_ending(self) -> str:
        """The button's words, if this match has earned it."""
        if self._step is None:
            return ""
        tries = [best.score for best in self.context.session.practice.best_scores(self.match.fixture.key, 2)]
        won, before = self.match.cherries, tries[1] if len(tries) > 1 else 0
        if won == MOST_CHERRIES > before and self._tour.all_cherries == ALL_CHERRIES:
            return "Every cherry is yours"
        return "The Tour is complete" if self._step == len(TOUR) - 1 and won and not before else ""

    def step(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        for place, lands in enumerate(LANDINGS[: self.match.cherries] if self._step is not None else ()):
            if before < lands <= self._age:
                self.context.sound.play("combo", 3 * place + 1)

    def refresh(self, window: Box) -> None:
        if self.match.last_bet:
            self._chances = self.context.session.work_out(bet_chances, self.match.last_bet[0])

    def _panels(self, window: Box) -> tuple[Box, Box, Box, Box, Box]:
        """The headline, the buttons, the plot, any calendar, and the misses."""
        left, right = page.content_box(window).split_left(_HEADLINE, GAP)
        headline, buttons = split_down(left, REST, _BUTTONS, gap=GAP)
        upper, misses = right.split_top(_PLOT if self.match.misses else right.h - _NO_MISSES, GAP)
        plot, calendar = split_across(upper, REST, _CALENDAR, gap=GAP) if self._day else (upper, upper)
        return headline, buttons, plot, calendar, misses

    def notice_space(self, window: Box) -> Box:
        return self._panels(window)[-1].inset(GAP)

    def controls(self, window: Box) -> list[Control]:
        _, row, _, calendar, misses = self._panels(window)
        controls = [
            *self._buttons(row),
            *self._misses.controls(misses),
            page.back_link(self._leave, "Arcade"),
        ]
        if self._month:
            earlier, later = Box(calendar.right - 100, calendar.y + 16, 84, 40).columns(2)
            for name, sign, box, days in (
                ("Earlier month", "left", earlier, -1),
                ("Later month", "right", later, 31),
            ):
                turn = partial(self._show_month, self._month.replace(day=1) + timedelta(days))
                controls.append(link(name.lower(), name, box, turn, sign=sign, labelled=False))
        return controls

    def _show_month(self, month: date) -> None:
        self._month = month

    def _buttons(self, row: Box) -> list[Control]:
        go_to, (left, right) = self.context.go_to, row.columns(2, GAP)
        rematch, again = partial(go_to, Rematch(self.match.fixture)), (Command.PLAY_AGAIN,)
        if self._ending:
            return [button("next", self._ending, row, self._leave, commands=GO_ON, tone=Tone.CHERRY)]
        if self._day:
            copy, why_not = partial(self._copy, self._day), "First try only" if self._again else None
            return [
                button("rematch", "Rematch", left, rematch, commands=again, hint="A · not recorded"),
                button(
                    "copy",
                    "Copy result",
                    right,
                    copy,
                    commands=(Command.COPY,),
                    tone=Tone.CHERRY,
                    why_not=why_not,
                ),
            ]
        following = TOUR[(self._step or 0) + 1 :][:1]
        if not (following and self._tour.is_open(following[0])):
            return [button("rematch", "Rematch", row, rematch, commands=(*GO_ON, *again), tone=Tone.CHERRY)]
        go_on, label = partial(go_to, following[0]), "Next match"
        if self.match.cherries:
            return [
                button("rematch", "Rematch", left, rematch, commands=again),
                button("next", label, right, go_on, commands=(*GO_ON, Command.NEXT_MATCH), tone=Tone.CHERRY),
            ]
        return [
            button("rematch", "Rematch", left, rematch, commands=(*GO_ON, *again), tone=Tone.CHERRY),
            button("next", label, right, go_on, commands=(Command.NEXT_MATCH,)),
        ]

    def _leave(self) -> None:
        self.context.go_to(Place.ARCADE)
        if self._ending:
            self.context.go_to(Place.TOUR_END)

    def _copy(self, day: date) -> None:
        line = today.line_to_share(self.match, day)
        try:
            pygame.scrap.put_text(line)
        except pygame.error:
            news = f"The clipboard would not take it. Your line is: {line}"
        else:
            news = f"Copied: {line}"
        self.context.loop.notices.add(news, only_on=self)

    def on_wheel(self, notches: int, at: Point | None) -> None:
        self._misses.turn(self._panels(self.context.loop.canvas.box)[-1], (notches > 0) - (notches < 0))

    def _time(self, canvas: Canvas) -> float:
        """With reduced motion, it is all over from the start."""
        whole = _CONFETTI_SECONDS if self.match.place == 1 else SETTLED
        if canvas.reduced_motion or self._age > whole:
            return _CONFETTI_SECONDS
        canvas.again()
        return self._age + self.context.loop.lag

    def draw(self, canvas: Canvas) -> None:
        headline, _, plot, calendar, misses = self._panels(canvas.box)
        page.draw_page(canvas, self.match.fixture.title)
        inside = page.draw_card_panel(canvas, headline)
        draw_chips_plot(canvas, page.draw_card_panel(canvas, plot, "Everyone’s chips"), self.match)
        if self._day and self._month:
            space = page.draw_card_panel(canvas, calendar, f"{self._month:%B %Y}")
            draw_month(canvas, space, self._month, today.places_by_day(self._tour.bests), self._day)
        self._misses.draw(canvas, misses)
        draw_headline(canvas, inside, self.match, self._again, self._chances, self._time(canvas))

    def draw_over(self, canvas: Canvas) -> None:
        if self.match.place == 1:
            draw_confetti(canvas, self._time(canvas), _CONFETTI_SECONDS)
