"""The hub's tiles, with how the player stands in each, and the page with Test's two lengths."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.context import Context
from game.practice.counting.steps import Step, steps_left
from game.practice.exam import HANDS
from game.practice.final import PASS_PERCENT, SITTING
from game.practice.learner import Mastery
from game.practice.next_step import TableProgress
from game.records.stats.mastery import count_mastery
from game.rules.cards import parse_cards
from game.rules.house_rules import Rules
from game.screens.practice import art, boards, layout
from game.screens.practice.counting_list import CountingList
from game.screens.practice.drill import open_drill
from game.screens.practice.exam import open_exam
from game.screens.practice.final import open_final
from game.screens.practice.layout import GAP, LARGE_CORNER, PAD, TILE_EMBLEM
from game.screens.practice.lesson_list import LessonList
from game.screens.shared.felt_patch import draw_felt_patch
from game.screens.shared.tagged_cards import draw_tag
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.commands import NUMBERS
from game.ui.geometry import REST, Box, Point, middle, split_down
from game.ui.scene import Control, ControlState, Scene
from game.ui.table import rail
from game.ui.table.fan import draw_card, fan
from game.ui.theme import Align
from game.ui.widgets import draw_line, meter

_TWO_TILES = 1320, 560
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
    return [_lessons(record), _drill(record), _test(record), _counting(record)]


def _lessons(record: TableProgress) -> Tile:
    won, most = sum(record.stars.values()), 3 * len(record.stars)
    about = "Short steps from the basics up, one idea each."
    return Tile("Lessons", about, LessonList, TileStatus(f"{won} of {most} stars", won / most), _draw_teacher)


def _drill(record: TableProgress) -> Tile:
    counts = count_mastery(record.learner, record.final.rules)
    mastered, squares = counts[Mastery.MASTERED], counts.total()
    standing = TileStatus(f"{mastered} of {squares} mastered", mastered / squares)
    return Tile(
        "Drill", "Hand after hand, with your weak spots first.", open_drill, standing, _draw_hard_hand
    )


def _test(record: TableProgress) -> Tile:
    tried_the_final = record.passed or record.final.under_way or record.misses
    standing = (_final if tried_the_final else _exam)(record).standing
    return Tile(
        "Test",
        f"No help: {HANDS} hands, or the whole chart for a certificate.",
        TestScreen,
        standing,
        _draw_diploma,
    )


def _counting(record: TableProgress) -> Tile:
    done = len(Step) - len(steps_left(record.counting))
    standing = TileStatus(f"{done} of {len(Step)} steps", done / len(Step))
    return Tile(
        "Counting",
        "Once you know the chart: keep count, and bet by it.",
        CountingList,
        standing,
        _draw_tagged,
    )


def _exam(record: TableProgress) -> Tile:
    best = record.best_exam
    standing = (
        TileStatus("Not taken yet", 0)
        if best is None
        else TileStatus(f"Best {best} of {HANDS}", best / HANDS)
    )
    return Tile(
        "Short: the Exam",
        f"{HANDS} hands from across the chart, in about five minutes. "
        "It is marked at the end, and estimates what your play would cost.",
        open_exam,
        standing,
        _draw_rosette,
    )


def _final(record: TableProgress) -> Tile:
    final = record.final
    done, hands = len(final.cleared), len(final.items)
    about = (
        f"All {hands} hands of the chart, in sittings of {SITTING} that you can leave and resume. "
        f"{PASS_PERCENT}% right earns a certificate."
    )
    if record.passed:
        about, standing = "See your certificate, or take it again.", TileStatus("Passed", 1)
    elif final.under_way:
        words = "Pass out of reach" if final.out_of_reach else f"{done} of {hands} hands"
        standing = TileStatus(words, done / hands)
    elif record.misses:
        standing = TileStatus("Finished, not passed")
    else:
        standing = TileStatus("Not begun", 0)
    return Tile("Long: the Final", about, open_final, standing, _draw_diploma)


def _draw_teacher(canvas: Canvas, centre: Point) -> None:
    canvas.put(canvas.picture(coach.cherries, 2 * TILE_EMBLEM - GAP, coach.Mood.CALM, 0), centre)


def _draw_hard_hand(canvas: Canvas, centre: Point) -> None:
    canvas.put(canvas.picture(art.target, TILE_EMBLEM), centre)
    hand = fan(("Kh", "6s"), centre, 2 * TILE_EMBLEM, TILE_EMBLEM + GAP)
    for (name, pose), angle in zip(hand.cards, (-_SPLAY, _SPLAY), strict=True):
        draw_card(canvas, name, pose._replace(angle=angle))


def _draw_tagged(canvas: Canvas, centre: Point) -> None:
    cards = fan(("5h", "Qs"), (centre[0], centre[1] - PAD), 3 * TILE_EMBLEM, TILE_EMBLEM, step=1.1).cards
    for name, pose in cards:
        draw_card(canvas, name, pose)
        draw_tag(canvas, parse_cards(name)[0], (pose.x, pose.y + TILE_EMBLEM), theme.HEADING)


def _draw_rosette(canvas: Canvas, centre: Point) -> None:
    art.draw_rosette(canvas, (centre[0], centre[1] - 0.75 * PAD), TILE_EMBLEM - GAP, str(HANDS), "hands")


def _draw_diploma(canvas: Canvas, centre: Point) -> None:
    canvas.put(canvas.picture(art.diploma, TILE_EMBLEM), centre)


class TestScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()

    def catch_up(self) -> None:
        record = self.context.session.practice.record_at(self.context.session.rules)
        self._tiles = [_exam(record), _final(record)]

    def controls(self, window: Box) -> list[Control]:
        box = Box.around(page.content_box(window).centre, *_TWO_TILES)
        return [*tile_controls(self.context, self._tiles, box), page.back_link(self.context.stack.pop)]

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Test")
        boards.draw_table_name(canvas, self.context.name_of(self.context.session.rules))


def tile_controls(context: Context, tiles: list[Tile], box: Box) -> list[Control]:
    def show(tile: Tile) -> None:
        context.stack.push(tile.open(context))

    rules = context.session.rules
    return [
        Control(
            f"tile {place + 1}",
            cell,
            partial(show, tile),
            partial(_draw_tile, tile, rules),
            (NUMBERS[place],),
            radius=LARGE_CORNER,
            label=tile.name,
        )
        for place, (tile, cell) in enumerate(zip(tiles, box.columns(len(tiles), layout.CORNER), strict=True))
    ]


def _draw_tile(tile: Tile, rules: Rules, canvas: Canvas, control: Control, state: ControlState) -> None:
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
