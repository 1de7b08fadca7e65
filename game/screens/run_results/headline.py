"""The left of the results. The cherries land, the score counts up, and then a new best shows."""

from typing import NamedTuple

from game.arcade.run import Run
from game.arcade.survival import level
from game.arcade.today import TodaysShoe
from game.arcade.tour import MOST_CHERRIES, TourRun
from game.formatting import counted, write_chips, write_date
from game.rules.rooms import room_of
from game.ui import theme
from game.ui.art import lettering, shapes
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import ease_out, part
from game.ui.table.coach_figure import Stance, draw_figure
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align
from game.ui.widgets import pill

LANDINGS = (0.6, 1.05, 1.5)  # seconds after the screen opens
COUNTED = 2.0
_FALL, _CHEER, _CHERRY = 0.3, 0.8, 124
_VERDICTS = ("No cherry this time", "One cherry", "Two cherries", "A perfect run!")
_NEXT_CHERRY = (
    "Three misses or fewer earn one.",
    "One miss or fewer earns two.",
    "A run with no miss earns all three.",
)


class Headline(NamedTuple):
    run: Run
    began: float
    best: float | None  # of the other games on this course
    recorded: bool

    @property
    def cherries(self) -> int | None:
        return self.run.cherries if isinstance(self.run.course, TourRun) else None

    @property
    def figure(self) -> int:
        return self.run.right if self.cherries is None else self.run.score

    @property
    def new_best(self) -> bool:
        return self.recorded and self.best is not None and self.figure > self.best

    def draw(self, canvas: Canvas, box: Box) -> None:
        run, whole = self.run, COUNTED + _CHEER
        age = whole if canvas.reduced_motion else whole * canvas.since(self.began, whole)
        verdict, where, unit = self._words()
        place, title, prize, figure, under, tally, note = _stacked(box, 28, 68, 170, 96, 44, 84, 80)
        canvas.text(where, place.centre, theme.LABEL, theme.MUTED, Align.CENTRE, place.w)
        canvas.put(canvas.picture(lettering.gilded, verdict, theme.HEADLINE, lettering.GOLD), title.centre)
        if self.cherries is None:
            mood = Mood.PLEASED if run.right > 3 * len(run.misses) else Mood.CALM
            mood = Mood.CHEERING if self.new_best or not run.misses else mood
            mood = mood if run.right > len(run.misses) else Mood.SHRUGGING
            draw_figure(
                canvas, Stance((prize.cx, prize.cy + 6), 1.5, mood, self.began + COUNTED, figure.centre)
            )
        else:
            _draw_cherries(canvas, prize, self.cherries, age)
        shown = self.figure * ease_out(part(age, 0.3, COUNTED))
        shown = round(shown, -1) if self.cherries is not None else round(shown)
        canvas.text(f"{shown:,.0f}", figure.centre, theme.HUGE_FIGURE, align=Align.CENTRE, space=figure.w)
        if self.new_best and age >= COUNTED:
            draw_sparks(canvas, under.centre, part(age, COUNTED, whole), 240)
            pill(canvas, f"{unit} · a new best!", under.centre, theme.HEADING, theme.INK, theme.GOLD)
        else:
            best = f" · best {self.best:,.0f}" if self.best is not None else ""
            canvas.text(unit + best, under.centre, theme.LEAD, theme.SOFT, Align.CENTRE, under.w)
        first = ("points", run.score) if self.cherries is None else ("right", run.right)
        counts = first, ("best combo", run.best_combo), ("missed", len(run.misses))
        for (name, count), cell in zip(counts, tally.columns(len(counts), 10), strict=True):
            canvas.panel(cell, theme.TILE, 12)
            canvas.text(
                f"{count:,}", (cell.cx, cell.y + 30), theme.FIGURE, align=Align.CENTRE, space=cell.w - 12
            )
            canvas.text(name, (cell.cx, cell.y + 63), theme.SMALL, theme.MUTED, Align.CENTRE)
        canvas.paragraph(self._note(), note, theme.SMALL, theme.SOFT, Align.CENTRE)

    def _words(self) -> tuple[str, str, str]:
        """The verdict, the line above it, and what the big figure counts."""
        run, room = self.run, room_of(self.run.course.rules).name
        if isinstance(run.course, TourRun):
            return _VERDICTS[run.cherries], f"{room} · run {run.course.step + 1} of 3", "points"
        if isinstance(run.course, TodaysShoe):
            verdict = "The shoe is played" if run.right < run.decisions else "Not one miss!"
            return verdict, write_date(run.course.day), f"right, of {run.decisions}"
        return (
            f"You reached level {level(run.standing)}" if level(run.standing) > 1 else "Out of lives",
            room if run.timed else "With the clocks off",
            "right decision" if run.right == 1 else "right decisions",
        )

    def _note(self) -> str:
        run = self.run
        if run.short_paid:
            return (
                f"Paying 6:5 cost you {write_chips(run.short_paid)} chips in this run. "
                "No skill wins that back, so look for a table that pays 3:2."
            )
        if isinstance(run.course, TodaysShoe):
            kept = "Your first try is the one recorded." if self.recorded else "This try is not recorded."
            looked_up = run.tally.looked_up
            return f"{kept}\nYou looked up {counted(looked_up, 'decision')}." if looked_up else kept
        if self.cherries is None:
            lasted = counted(len(run.rounds), "round")
            return f"You lasted {lasted}.\nThe ten best go by right decisions, not points."
        purse = f"The purse ended {write_chips(run.net, True)}, " if run.net else "The purse ended level, "
        hint = _NEXT_CHERRY[self.cherries] if self.cherries < MOST_CHERRIES else ""
        return f"{purse}which scores nothing.\n{hint}".strip()


def _stacked(box: Box, *heights: float) -> list[Box]:
    """Rows of these heights, with the spare space shared between them."""
    gap, rows = (box.h - sum(heights)) / (len(heights) - 1), []
    for height in heights:
        row, box = box.split_top(height, gap)
        rows.append(row)
    return rows


def _draw_cherries(canvas: Canvas, box: Box, won: int, age: float) -> None:
    picture = canvas.picture(shapes.cherries, _CHERRY)
    for place, cell in enumerate(box.columns(MOST_CHERRIES)):
        at, lands = (cell.cx, cell.cy + (-10 if place == 1 else 8)), LANDINGS[place]
        canvas.dot(at, 0.58 * _CHERRY, theme.WELL, theme.RULE)
        canvas.put(picture, at, 0.1)
        if place < won:
            fall, cheer = part(age, lands - _FALL, lands), part(age, lands, lands + _CHEER)
            with canvas.faded(part(cheer, 0, 0.2)):
                canvas.dot(at, 0.58 * _CHERRY, theme.FELT_DEEP, theme.GOLD)
            draw_sparks(canvas, at, cheer, 1.1 * _CHERRY, squash=1)
            zoom = 2.4 - 1.4 * fall**2
            if 0 < fall < 1:
                canvas.put_moving(picture, at, (zoom, zoom), -30 * (1 - fall), fall)
            else:
                canvas.put(picture, at, fall)
