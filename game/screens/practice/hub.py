"""The way into Practice: a tile for each mode, with how the player stands in it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.arcade.rush import SECONDS
from game.context import Context
from game.practice import drill
from game.practice.exam import HANDS
from game.practice.learner import Mastery
from game.records.stats.mastery import count_mastery
from game.screens.practice import art, exam, rush
from game.screens.practice.drill import DrillScreen
from game.screens.practice.lessons import LessonList, next_lesson, stars_won
from game.screens.practice.rush_boards import draw_stopwatch
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Feel, Scene
from game.ui.table.fan import Pose, draw_card
from game.ui.theme import Align
from game.ui.widgets import Tone, draw_button, meter

_TILE_HEIGHT = 690


class Standing(NamedTuple):
    words: str
    share: float | None = None  # for a bar
    note: str = ""


class Tile(NamedTuple):
    name: str
    about: str
    open: Callable[[Context], Scene]
    standing: Callable[[Context], Standing]
    draw_emblem: Callable[[Canvas, Point], None]


def _lessons_standing(context: Context) -> Standing:
    stars = stars_won(context)
    won, most = sum(stars.values()), 3 * len(stars)
    return Standing(
        f"{won} of {most} stars", won / most, f"Next: {next_lesson(stars).title}" if won < most else ""
    )


def _drill_standing(context: Context) -> Standing:
    learner = context.session.practice.learner
    counts = count_mastery(learner)
    mastered, squares = counts[Mastery.MASTERED], counts.total()
    due = drill.due(learner, context.session.clock())
    note = f"{due} to review" if due else "Nothing to review yet" if not learner.hands else "No reviews due"
    return Standing(f"{mastered} of {squares} mastered", mastered / squares, note)


def _rush_standing(context: Context) -> Standing:
    bests = [f"{best.score:,.0f}" for best in context.session.practice.best_scores(rush.MODE, 3)]
    if not bests:
        return Standing("No score yet", note="Set the first one")
    return Standing(
        f"Best {bests[0]}", note=f"Then {' and '.join(bests[1:])}" if bests[1:] else "The one to beat"
    )


def _exam_standing(context: Context) -> Standing:
    best = context.session.practice.best_scores(exam.MODE, 1)
    if not best:
        return Standing("Not taken yet", 0, "About three minutes")
    return Standing(f"Best {best[0].score:.0f} of {HANDS}", best[0].score / HANDS, "A new paper every time")


def _draw_teacher(canvas: Canvas, centre: Point) -> None:
    canvas.put(canvas.picture(coach.cherries, 190, coach.Mood.CALM, 0), centre)


def _draw_hard_hand(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    canvas.put(canvas.picture(art.target, 112), centre)
    draw_card(canvas, "Kh", Pose(x - 30, y, 116, -9))
    draw_card(canvas, "6s", Pose(x + 34, y + 4, 116, 9))


_TILES = (
    Tile(
        "Lessons",
        "Eight short steps, one idea each. Those that save the most chips come first.",
        LessonList,
        _lessons_standing,
        _draw_teacher,
    ),
    Tile(
        "Drill",
        "Hand after hand, with your weak spots first. A miss comes back until it sticks.",
        DrillScreen,
        _drill_standing,
        _draw_hard_hand,
    ),
    Tile(
        "Rush",
        "Sixty seconds on the clock. Build a run, raise the multiplier and beat your own best score.",
        rush.RushScreen,
        _rush_standing,
        lambda canvas, at: draw_stopwatch(canvas, (at[0], at[1] + 10), 104, SECONDS),
    ),
    Tile(
        "Exam",
        "Fifty hands across the chart, with no help. See what edge the house has over you.",
        exam.ExamScreen,
        _exam_standing,
        lambda canvas, at: exam.draw_rosette(canvas, (at[0], at[1] - 22), 96, str(HANDS), "hands"),
    ),
)


class PracticeScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()

    def catch_up(self) -> None:
        self._standings = {tile: tile.standing(self.context) for tile in _TILES}
        self._suggested = DrillScreen if all(stars_won(self.context).values()) else LessonList

    def _open(self, tile: Tile) -> None:
        self.context.stack.push(tile.open(self.context))

    def _boxes(self, window: Box) -> tuple[Box, Box]:
        space = page.content_box(window)
        return Box.around(space.centre, space.w, min(space.h, _TILE_HEIGHT + 180)).split_top(86, 18)

    def controls(self, window: Box) -> list[Control]:
        boxes = self._boxes(window)[1].columns(len(_TILES), 24)
        return [
            *(
                Control(
                    f"mode {key}",
                    box,
                    partial(self._open, tile),
                    partial(self._draw_tile, tile),
                    (key,),
                    radius=22,
                    label=tile.name,
                )
                for key, (tile, box) in enumerate(zip(_TILES, boxes, strict=True), start=pygame.K_1)
            ),
            page.back_link(self.context.stack.pop),
        ]

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Practice")
        head = self._boxes(canvas.box)[0]
        canvas.text("Learn the whole chart", (head.cx, head.y + 22), theme.HEADLINE, theme.GOLD, Align.CENTRE)
        words = "Nothing here touches your bank or the shoe."
        canvas.text(words, (head.cx, head.y + 66), theme.BODY, theme.SOFT, Align.CENTRE)

    def _draw_tile(self, tile: Tile, canvas: Canvas, control: Control, feel: Feel) -> None:
        lift = 0 if canvas.reduced_motion else feel.hover
        box, standing = control.box, self._standings[tile]
        canvas.panel(box, theme.PANEL, 22, theme.RULE)
        canvas.panel(box, None, 22, theme.GOLD, thick=2, opacity=feel.hover)
        felt, words = box.inset(12).split_top(box.h - 402)
        draw_felt_patch(canvas, felt)
        tile.draw_emblem(canvas, (felt.cx, felt.cy - 6 * lift))
        words = words.inset(16, 0)
        canvas.text(tile.name, (box.cx, words.y + 46), theme.HEADLINE, theme.IVORY, Align.CENTRE)
        canvas.paragraph(
            tile.about, Box(words.x, words.y + 84, words.w, 86), theme.BODY, theme.SOFT, Align.CENTRE
        )
        canvas.text(standing.words, (box.cx, words.y + 206), theme.HEADING, theme.GOLD, Align.CENTRE)
        if standing.share is None:
            canvas.block(Box(words.x + 10, words.y + 235, words.w - 20, 1), theme.LINE)
        else:
            meter(canvas, Box(words.x + 10, words.y + 231, words.w - 20, 10), standing.share, theme.GOLD)
        canvas.text(standing.note, (box.cx, words.y + 263), theme.SMALL, theme.MUTED, Align.CENTRE, words.w)
        tone = Tone.CHERRY if tile.open is self._suggested else Tone.PLAIN
        draw_button(
            canvas,
            Box(words.x, words.bottom - 84, words.w, 68),
            "Play",
            f"Key {chr(control.keys[0])}",
            tone,
            feel,
        )
