"""The hub's tiles: one for each mode, with how the player stands in it."""

from collections.abc import Callable
from typing import NamedTuple

from game.context import Context
from game.practice.exam import HANDS
from game.practice.final import PASS_PERCENT
from game.practice.learner import Mastery
from game.practice.next_step import TableProgress
from game.records.stats.mastery import count_mastery
from game.rules.house_rules import Rules
from game.screens.practice import art, layout
from game.screens.practice.drill import DrillScreen
from game.screens.practice.exam import ExamScreen
from game.screens.practice.final import open_final
from game.screens.practice.layout import GAP, LARGE_CORNER, PAD, TILE_EMBLEM
from game.screens.practice.lesson_list import LessonList
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, Point, middle, split_down
from game.ui.scene import Control, ControlState, Scene
from game.ui.table import rail
from game.ui.table.fan import draw_card, fan
from game.ui.theme import Align
from game.ui.widgets import draw_line, meter

_SPLAY = 9  # degrees that each card of the emblem leans outwards


class TileStatus(NamedTuple):
    words: str
    share: float | None = None  # for a bar


class Tile(NamedTuple):
    name: str
    about: str
    open: Callable[[Context], Scene]
    standing: TileStatus
    draw_emblem: Callable[[Canvas, Point], None]


def tiles_for(record: TableProgress) -> list[Tile]:
    return [_lessons(record), _drill(record), _exam(record), _final(record)]


def _lessons(record: TableProgress) -> Tile:
    won, most = sum(record.stars.values()), 3 * len(record.stars)
    about = "Short steps from the basics up, one idea each."
    return Tile("Lessons", about, LessonList, TileStatus(f"{won} of {most} stars", won / most), _draw_teacher)


def _drill(record: TableProgress) -> Tile:
    counts = count_mastery(record.learner, record.final.rules)
    mastered, squares = counts[Mastery.MASTERED], counts.total()
    standing = TileStatus(f"{mastered} of {squares} mastered", mastered / squares)
    return Tile(
        "Drill", "Hand after hand, with your weak spots first.", DrillScreen, standing, _draw_hard_hand
    )


def _exam(record: TableProgress) -> Tile:
    best = record.best_exam
    standing = (
        TileStatus("Not taken yet", 0)
        if best is None
        else TileStatus(f"Best {best} of {HANDS}", best / HANDS)
    )
    return Tile("Exam", "Fifty hands with no help, marked at the end.", ExamScreen, standing, _draw_rosette)


def _final(record: TableProgress) -> Tile:
    final, about = record.final, f"The whole chart. {PASS_PERCENT}% right earns a certificate."
    done, hands = len(final.cleared), len(final.items)
    if record.passed:
        about, standing = "See your certificate, or take it again.", TileStatus("Passed", 1)
    elif final.under_way:
        words = "Pass out of reach" if final.out_of_reach else f"{done} of {hands} hands"
        standing = TileStatus(words, done / hands)
    elif record.misses:
        standing = TileStatus("Finished, not passed")
    else:
        standing = TileStatus("Not begun", 0)
    return Tile("The Final", about, open_final, standing, _draw_diploma)


def _draw_teacher(canvas: Canvas, centre: Point) -> None:
    canvas.put(canvas.picture(coach.cherries, 2 * TILE_EMBLEM - GAP, coach.Mood.CALM, 0), centre)


def _draw_hard_hand(canvas: Canvas, centre: Point) -> None:
    canvas.put(canvas.picture(art.target, TILE_EMBLEM), centre)
    hand = fan(("Kh", "6s"), centre, 2 * TILE_EMBLEM, TILE_EMBLEM + GAP)
    for (name, pose), angle in zip(hand.cards, (-_SPLAY, _SPLAY), strict=True):
        draw_card(canvas, name, pose._replace(angle=angle))


def _draw_rosette(canvas: Canvas, centre: Point) -> None:
    art.draw_rosette(canvas, (centre[0], centre[1] - 0.75 * PAD), TILE_EMBLEM - GAP, str(HANDS), "hands")


def _draw_diploma(canvas: Canvas, centre: Point) -> None:
    canvas.put(canvas.picture(art.diploma, TILE_EMBLEM), centre)


def draw_tile(tile: Tile, rules: Rules, canvas: Canvas, control: Control, state: ControlState) -> None:
    canvas.panel(control.box, theme.PANEL, LARGE_CORNER, theme.RULE)
    canvas.panel(control.box, None, LARGE_CORNER, theme.GOLD, thick=2, opacity=state.hover)
    felt, name, about, standing = layout.tile_boxes(control.box)
    draw_felt_patch(canvas, felt, rules)
    lift = 0 if canvas.reduced_motion else state.hover * GAP / 2
    tile.draw_emblem(canvas, felt.moved(0, -lift).centre)
    rail.draw_key(canvas, control.commands[0], (felt.x + PAD, felt.y + PAD))
    draw_line(canvas, tile.name, name, theme.HEADLINE)
    canvas.paragraph(tile.about, about, theme.BODY, theme.SOFT, Align.CENTRE)
    _draw_standing(canvas, standing, tile.standing)


def _draw_standing(canvas: Canvas, box: Box, standing: TileStatus) -> None:
    words, bar = split_down(box, REST, GAP)
    draw_line(canvas, standing.words, words, theme.HEADING, theme.GOLD)
    if standing.share is None:
        canvas.block(middle(bar, 1), theme.LINE)
    else:
        meter(canvas, bar, standing.share, theme.GOLD)
