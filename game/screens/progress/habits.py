"""The mistakes that have cost the most, each one click from its drill."""

from collections.abc import Callable
from functools import partial

import pygame

from game.coach.advice import typical_spot
from game.coach.chart import Cell, cell_name, cell_of, chart_move
from game.coach.spot import Spot
from game.formatting import write_average
from game.records.stats.progress import HABITS, Habit, Progress
from game.rules.cards import RANKS, Card
from game.rules.moves import Action
from game.screens.shared.card_tiles import STRIDE, draw_tile, draw_tiles
from game.screens.shared.empty_state import draw_empty_state
from game.screens.shared.felt_patch import draw_plain_felt
from game.ui import theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import draw_card_panel
from game.ui.scene import Control, Feel
from game.ui.theme import Align
from game.ui.widgets import Tone, draw_button, meter

_DOING = {
    Action.HIT: "Hitting",
    Action.STAND: "Standing on",
    Action.DOUBLE: "Doubling",
    Action.SPLIT: "Splitting",
}
_SUITS = "shc"


def draw_habits_panel(canvas: Canvas, panel: Box, progress: Progress) -> None:
    inner = draw_card_panel(canvas, panel, "Costliest habits")
    if progress.habits:
        canvas.text("Cost in chips", (inner.right, inner.y - 29), theme.SMALL, theme.MUTED, Align.RIGHT)
    elif progress.totals.rounds:
        text = (
            "None of your moves at the table has cost a chip. If one does, it will show here with its drill."
        )
        draw_empty_state(canvas, panel.inset(60), "Nothing to fix", text, Mood.PLEASED)
    else:
        text = "Play a few rounds. The five mistakes that cost you most will show here, each with its drill."
        draw_empty_state(canvas, panel.inset(60), "No habits yet", text, Mood.POINTING)


def habit_controls(panel: Box, habits: list[Habit], drill: Callable[[Cell], object]) -> list[Control]:
    rows = panel.inset(20, 22).split_top(52)[1].rows(HABITS, 12)
    return [
        Control(
            f"drill habit {place + 1}",
            row,
            partial(drill, habit.cell),
            partial(_draw_habit, habit, habit.cost / habits[0].cost, str(place + 1)),
            keys=(pygame.K_1 + place,),
            radius=14,
        )
        for place, (habit, row) in enumerate(zip(habits, rows, strict=False))
    ]


def _draw_habit(habit: Habit, share: float, key: str, canvas: Canvas, control: Control, feel: Feel) -> None:
    box = control.box
    canvas.panel(box, theme.TILE, 14)
    canvas.panel(box, theme.TINT, 14, theme.BRASS, opacity=feel.hover)
    hand, rest = box.inset(18, 0).split_left(3 * STRIDE, 24)
    words, drill = rest.split_left(rest.w - 124, 20)
    _draw_hand(canvas, hand, habit.example)
    canvas.text(_name(habit), (words.x, box.cy - 30), theme.HEADING, space=words.w - 90)
    canvas.text(
        write_average(habit.cost), (words.right, box.cy - 30), theme.HEADING, theme.LOSS, Align.RIGHT, 86
    )
    times = {1: "Once", 2: "Twice"}.get(habit.times, f"{habit.times:,} times")
    better = f"Better: {chart_move(habit.example).name.lower()}"
    canvas.text(f"{times}  ·  {better}", (words.x, box.cy + 2), theme.BODY, theme.SOFT)
    meter(canvas, Box(words.x, box.cy + 28, words.w, 8), share, theme.LOSS)
    draw_button(canvas, Box.around(drill.centre, drill.w, 50), "Drill", key, Tone.GREEN, feel)


def _name(habit: Habit) -> str:
    return (
        "Taking insurance"
        if habit.action is Action.INSURE
        else f"{_DOING[habit.action]} {cell_name(habit.cell)}"
    )


def _draw_hand(canvas: Canvas, box: Box, spot: Spot) -> None:
    """As on the table: the dealer's card above the player's."""
    values = spot.cards if len(spot.cards) <= 3 else typical_spot(cell_of(spot)).cards
    cards = [Card(RANKS[value - 1], suit) for value, suit in zip(values, _SUITS, strict=False)]
    draw_plain_felt(canvas, Box.around(box.centre, box.w + 14, 108))
    draw_tile(canvas, Card(RANKS[spot.up - 1], "d"), (box.cx, box.cy - 25))
    width = len(cards) * STRIDE
    draw_tiles(canvas, cards, Box.around((box.cx + 1.5, box.cy + 25), width + 1, 44))
