"""One room of the Tour: its rules, and its three runs."""

from functools import partial

from pygame import Surface

from game.arcade.course import Standing
from game.arcade.tour import MOST_CHERRIES, SKIPPED_LESSONS, TourRun
from game.context import Context
from game.rules.rooms import Room
from game.screens.arcade import rooms
from game.screens.arcade.layout import BUTTON, GAP, LINE, RunRow, SideLayout
from game.screens.shared.rule_list import draw_rule_list
from game.ui import page, theme
from game.ui.art import coach, shapes
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, NUMBERS, Command, key_name
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button

_FOOTNOTE = (
    "A perfect run earns three cherries, one miss two, and up to three misses one. "
    "Only the opening cards are arranged."
)
_START = Standing(0, 0, 0)


class RoomScreen(Scene):
    def __init__(self, context: Context, room: Room) -> None:
        self.context, self._room = context, room
        self._runs = rooms.runs_in(room)
        self.catch_up()

    def catch_up(self) -> None:
        session = self.context.session
        self._bests = bests = session.practice.bests()
        self._saved = [run for run in self._runs if session.runs.under_way(run)]
        self._next = min(
            (run for run in self._runs if run.is_open(bests)),
            key=lambda run: (run not in self._saved, run.key in bests, run.cherries(bests)),
        )

    def _rows(self, window: Box) -> tuple[list[Box], Box]:
        """And the footnote beneath them."""
        box = SideLayout(window).list
        rows, footnote = box.split_top(box.h - LINE - GAP / 2, GAP / 2)
        return rows.rows(len(self._runs), GAP), footnote

    def controls(self, window: Box) -> list[Control]:
        rows, _ = self._rows(window)
        buttons = [self._button(run, RunRow(row).button) for run, row in zip(self._runs, rows, strict=True)]
        return [*buttons, page.back_link(self.context.stack.pop)]

    def _button(self, run: TourRun, box: Box) -> Control:
        id, number, play = f"run {run.step + 1}", NUMBERS[run.step], partial(self.context.go_to, run)
        if not run.is_open(self._bests):
            why_not = f"Finish run {run.step} first"
            return button(id, "Locked", box, play, commands=(number,), hint=why_not, why_not=why_not)
        label = "Resume" if run in self._saved else "Play again" if run.key in self._bests else "Play"
        if run != self._next:
            return button(id, label, box, play, commands=(number,))
        hint = f"{key_name(number)} or {key_name(Command.CONFIRM)}"
        return button(id, label, box, play, commands=(number, *GO_ON), hint=hint, tone=Tone.CHERRY)

    def draw(self, canvas: Canvas) -> None:
        layout, (rows, footnote) = SideLayout(canvas.box), self._rows(canvas.box)
        page.draw_page(canvas, "The Tour")
        rooms.draw_cherry_count(canvas, self._bests)
        page.draw_card_panel(canvas, layout.side)
        rooms.draw_room(canvas, layout.felt, self._room)
        draw_rule_list(canvas, layout.words, self._room.rules)
        for run, row in zip(self._runs, rows, strict=True):
            page.draw_card_panel(canvas, row)
            if run == self._next and run.cherries(self._bests) < MOST_CHERRIES:
                canvas.panel(row, None, page.RADIUS, theme.GOLD, thick=2.5)
            with canvas.faded(1 if run.is_open(self._bests) else 0.6):
                self._draw_run(canvas, RunRow(row), run)
        words, ink = (
            (" ".join(SKIPPED_LESSONS), theme.GOLD)
            if self._next.skips_lessons(self._bests)
            else (_FOOTNOTE, theme.MUTED)
        )
        canvas.text(words, footnote.centre, theme.SMALL, ink, Align.CENTRE, footnote.w)

    def _draw_run(self, canvas: Canvas, row: RunRow, run: TourRun) -> None:
        finished, at = run.key in self._bests, (row.number.cx, row.title.cy)
        canvas.dot(at, BUTTON / 2 - 4, theme.GOLD if finished else theme.WELL, theme.BRASS)
        canvas.text(str(run.step + 1), at, theme.FIGURE, theme.INK if finished else theme.GOLD, Align.CENTRE)
        canvas.text(run.title, (row.title.x, row.title.cy), theme.HEADLINE, space=row.title.w)
        canvas.paragraph(run.about, row.about.inset(0, GAP / 4), theme.LEAD, theme.SOFT)
        canvas.text(
            self._terms(run), (row.terms.x, row.terms.cy), theme.CAPTION, theme.GOLD, space=row.terms.w
        )
        for place, cell in enumerate(row.cherries.columns(MOST_CHERRIES)):
            won = place < run.cherries(self._bests)
            canvas.put(canvas.picture(shapes.cherries if won else _not_won, BUTTON - 8), cell.centre)
        if run == self._next:  # the words are the Coach's
            portrait = canvas.picture(coach.cherries, BUTTON, coach.Mood.CALM, 0)
            canvas.put(portrait, (row.number.cx, row.about.y + BUTTON / 2 + GAP / 2))
        points = self._bests.get(run.points_key)
        best = f"Best {points:,.0f} points" if points is not None else "" if finished else "Not finished yet"
        canvas.text(best, row.points.centre, theme.LABEL, theme.SOFT, Align.CENTRE, row.points.w)

    def _terms(self, run: TourRun) -> str:
        seconds = run.seconds(_START) if self.context.session.settings.clocks else None
        terms = ["About twenty decisions", f"{seconds:g} seconds for each" if seconds else "no clock"]
        return " · ".join(terms + ["totals hidden"] * run.hides_totals(_START))


def _not_won(scale: float, size: float) -> Surface:
    return shapes.recoloured(shapes.cherries(scale, size), theme.LINE)
