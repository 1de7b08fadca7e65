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
from game.rules.house_rules import CHERRY
from game.screens.practice import art, exam, layout, rush
from game.screens.practice.boards import draw_line
from game.screens.practice.drill import DrillScreen
from game.screens.practice.layout import EMBLEM, GAP, LARGE_CORNER, PAD, REST, ROW_HEIGHT, middle, split_down
from game.screens.practice.lesson_list import LessonList, next_lesson, stars_won
from game.screens.practice.rush_boards import draw_stopwatch
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Feel, Scene
from game.ui.table.fan import draw_card, fan
from game.ui.theme import Align
from game.ui.widgets import Tone, draw_button, meter

_SPLAY = 9  # degrees that each card of the emblem leans outwards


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
    counts = count_mastery(learner, CHERRY)
    mastered, squares = counts[Mastery.MASTERED], counts.total()
    due = drill.due(learner, context.session.clock(), CHERRY)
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
    canvas.put(canvas.picture(coach.cherries, 2 * EMBLEM - PAD, coach.Mood.CALM, 0), centre)


def _draw_hard_hand(canvas: Canvas, centre: Point) -> None:
    canvas.put(canvas.picture(art.target, EMBLEM), centre)
    hand = fan(("Kh", "6s"), centre, 2 * EMBLEM, EMBLEM + GAP)
    for (name, pose), angle in zip(hand.cards, (-_SPLAY, _SPLAY), strict=True):
        draw_card(canvas, name, pose._replace(angle=angle))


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
        lambda canvas, at: draw_stopwatch(canvas, (at[0], at[1] + GAP), EMBLEM, SECONDS),
    ),
    Tile(
        "Exam",
        "Fifty hands across the chart, with no help. See what edge the house has over you.",
        exam.ExamScreen,
        _exam_standing,
        lambda canvas, at: exam.draw_rosette(canvas, (at[0], at[1] - PAD), EMBLEM - GAP, str(HANDS), "hands"),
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

    def controls(self, window: Box) -> list[Control]:
        boxes = layout.hub_boxes(window)[1].columns(len(_TILES), PAD)
        return [
            *(
                Control(
                    f"mode {key}",
                    box,
                    partial(self._open, tile),
                    partial(self._draw_tile, tile),
                    (key,),
                    radius=LARGE_CORNER,
                    label=tile.name,
                )
                for key, (tile, box) in enumerate(zip(_TILES, boxes, strict=True), start=pygame.K_1)
            ),
            page.back_link(self.context.stack.pop),
        ]

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Practice")
        title, note = layout.hub_boxes(canvas.box)[0].split_top(ROW_HEIGHT)
        draw_line(canvas, "Learn the whole chart", title, theme.HEADLINE, theme.GOLD)
        draw_line(canvas, "Nothing here touches your bank or the shoe.", note, theme.BODY, theme.SOFT)

    def _draw_tile(self, tile: Tile, canvas: Canvas, control: Control, feel: Feel) -> None:
        canvas.panel(control.box, theme.PANEL, LARGE_CORNER, theme.RULE)
        canvas.panel(control.box, None, LARGE_CORNER, theme.GOLD, thick=2, opacity=feel.hover)
        felt, name, about, standing, play = layout.tile_boxes(control.box)
        draw_felt_patch(canvas, felt)
        lift = 0 if canvas.reduced_motion else feel.hover * GAP / 2
        tile.draw_emblem(canvas, felt.moved(0, -lift).centre)
        draw_line(canvas, tile.name, name, theme.HEADLINE)
        canvas.paragraph(tile.about, about, theme.BODY, theme.SOFT, Align.CENTRE)
        _draw_standing(canvas, standing, self._standings[tile])
        tone = Tone.CHERRY if tile.open is self._suggested else Tone.PLAIN
        draw_button(canvas, play, "Play", f"Key {chr(control.keys[0])}", tone, feel)


def _draw_standing(canvas: Canvas, box: Box, standing: Standing) -> None:
    words, bar, note = split_down(box.inset(GAP, 0), REST, GAP, REST)
    draw_line(canvas, standing.words, words, theme.HEADING, theme.GOLD)
    if standing.share is None:
        canvas.block(middle(bar, 1), theme.LINE)
    else:
        meter(canvas, bar, standing.share, theme.GOLD)
    draw_line(canvas, standing.note, note, theme.SMALL, theme.MUTED)
