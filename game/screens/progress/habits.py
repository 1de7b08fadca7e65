"""The mistakes that have cost the most, each one click from its drill."""

from collections.abc import Callable
from functools import partial

import pygame

from game.coach.chart import Cell, cell_name, cell_of, typical_spot
from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.formatting import counted, write_average
from game.records.stats.progress import Habit, Progress
from game.rules.cards import RANKS, Card
from game.rules.moves import Action
from game.screens.progress import layout
from game.screens.progress.layout import BAR, GAP, ROW, ROW_RADIUS
from game.screens.shared.card_tiles import STRIDE, draw_tile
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
    draw_card_panel(canvas, panel, "Costliest habits")
    if progress.habits:
        canvas.text("Cost in chips", layout.beside_heading(panel), theme.SMALL, theme.MUTED, Align.RIGHT)
    elif progress.totals.rounds:
        text = (
            "None of your moves at the table has cost a chip. If one does, it will show here with its drill."
        )
        draw_empty_state(canvas, panel.inset(ROW), "Nothing to fix", text, Mood.PLEASED)
    else:
        text = "Play a few rounds. The five mistakes that cost you most will show here, each with its drill."
        draw_empty_state(canvas, panel.inset(ROW), "No habits yet", text, Mood.POINTING)


def habit_controls(panel: Box, habits: list[Habit], drill: Callable[[Cell], object]) -> list[Control]:
    return [
        Control(
            f"drill habit {place + 1}",
            row,
            partial(drill, habit.cell),
            partial(_draw_habit, habit, habit.cost / habits[0].cost, str(place + 1)),
            keys=(pygame.K_1 + place,),
            radius=ROW_RADIUS,
        )
        for place, (habit, row) in enumerate(zip(habits, layout.habit_rows(panel), strict=False))
    ]


def _draw_habit(habit: Habit, share: float, key: str, canvas: Canvas, control: Control, feel: Feel) -> None:
    canvas.panel(control.box, theme.TILE, ROW_RADIUS)
    canvas.panel(control.box, theme.TINT, ROW_RADIUS, theme.BRASS, opacity=feel.hover)
    felt, (name, note, cost), drill = layout.habit_parts(control.box)
    _draw_hand(canvas, felt, habit.example)
    taken = canvas.text(
        write_average(habit.cost), (name.right, name.cy), theme.HEADING, theme.LOSS, Align.RIGHT
    )
    canvas.text(_name(habit), (name.x, name.cy), theme.HEADING, space=name.w - taken - GAP)
    times = {1: "Once", 2: "Twice"}.get(habit.times, counted(habit.times, "time"))
    better = f"Better: {chart_move(habit.example).name.lower()}"
    canvas.text(f"{times}  ·  {better}", (note.x, note.cy), theme.BODY, theme.SOFT)
    meter(canvas, Box.around(cost.centre, cost.w, BAR), share, theme.LOSS)
    draw_button(canvas, drill, "Drill", key, Tone.GREEN, feel)


def _name(habit: Habit) -> str:
    return (
        "Taking insurance"
        if habit.action is Action.INSURE
        else f"{_DOING[habit.action]} {cell_name(habit.cell)}"
    )


def _draw_hand(canvas: Canvas, box: Box, spot: Spot) -> None:
    """As on the table: the dealer's card above the player's."""
    values = spot.cards if len(spot.cards) <= 3 else typical_spot(cell_of(spot), spot.rules).cards
    cards = [Card(RANKS[value - 1], suit) for value, suit in zip(values, _SUITS, strict=False)]
    draw_plain_felt(canvas, box)
    dealer, player = box.inset(BAR).rows(2)
    draw_tile(canvas, Card(RANKS[spot.up - 1], "d"), dealer.centre)
    for place, card in enumerate(cards):
        draw_tile(canvas, card, (player.cx + (place - (len(cards) - 1) / 2) * STRIDE, player.cy))
