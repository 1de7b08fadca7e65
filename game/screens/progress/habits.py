"""The rules of the chart whose breaking has cost the most, each one click from its drill."""

from functools import partial
from itertools import combinations_with_replacement

from game.coach.spot import Spot
from game.context import Context
from game.formatting import write_average
from game.practice.chart_regions import region_for
from game.records.stats.habits import PlayersHabit
from game.records.stats.progress import Progress
from game.rules.cards import RANKS, TEN, Card, total_of
from game.screens.progress import layout
from game.screens.progress.layout import BAR, GAP, ROW, ROW_RADIUS
from game.screens.shared.empty_state import draw_empty_state
from game.screens.shared.felt_patch import draw_plain_felt
from game.ui import theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import NUMBERS
from game.ui.geometry import Box
from game.ui.page import draw_card_panel
from game.ui.scene import Control, ControlState
from game.ui.table.card_tiles import STRIDE, draw_tile
from game.ui.theme import Align
from game.ui.widgets import Tone, draw_button, meter

_SUITS = "shc"


def draw_habits_panel(
    canvas: Canvas, panel: Box, progress: Progress, habits: list[PlayersHabit] | None
) -> None:
    """Draw the panel behind the habits, which are None while they are being worked out."""
    draw_card_panel(canvas, panel, "Costliest habits")
    if habits is None:
        return
    if habits:
        note = "At the table and in practice"
        canvas.text(note, layout.beside_heading(panel), theme.SMALL, theme.MUTED, Align.RIGHT)
    elif progress.totals.rounds or progress.accuracy:
        text = "You have made no mistake. If you do, the rule that it breaks will show here with its drill."
        draw_empty_state(canvas, panel.inset(ROW), "Nothing to fix", text, Mood.PLEASED)
    else:
        text = "Play or practise a little. The rules that cost you most will show here, each with its drill."
        draw_empty_state(canvas, panel.inset(ROW), "No habits yet", text, Mood.POINTING)


def habit_controls(panel: Box, habits: list[PlayersHabit], context: Context) -> list[Control]:
    return [
        Control(
            f"drill habit {place + 1}",
            row,
            partial(context.go_to, region_for(habit.rule_here or habit.slip.sentence, context.session.rules)),
            partial(
                _draw_habit,
                habit,
                habit.bets / max(other.bets for other in habits),
                str(place + 1),
                context.name_of(habit.example.rules),
            ),
            commands=(NUMBERS[place],),
            why_not=None if habit.rule_here else why_not_drill(context.name_of(habit.example.rules)),
            radius=ROW_RADIUS,
            name=f"Drill: {habit.slip.title}",
        )
        for place, (habit, row) in enumerate(zip(habits, layout.habit_rows(panel), strict=False))
    ]


def why_not_drill(table: str) -> str:
    """Why another table's play cannot be drilled: Drill teaches the table that the player is at."""
    return f"It plays differently here. To drill it, sit at {table}"


def _draw_habit(
    habit: PlayersHabit,
    share: float,
    key: str,
    table: str,
    canvas: Canvas,
    control: Control,
    state: ControlState,
) -> None:
    canvas.panel(control.box, theme.TILE, ROW_RADIUS)
    canvas.panel(
        control.box, theme.TINT, ROW_RADIUS, theme.BRASS, opacity=state.hover if habit.rule_here else 0
    )
    felt, (name, rule, cost), drill = layout.habit_parts(control.box)
    _draw_hand(canvas, felt, habit.example)
    canvas.text(habit.slip.title, (name.x, name.cy), theme.HEADING, space=name.w)
    canvas.text(habit.slip.sentence.text, (rule.x, rule.cy), theme.BODY, theme.GOLD, space=rule.w)
    bar, words = cost.split_left(ROW + GAP, GAP)
    meter(canvas, Box.around(bar.centre, bar.w, BAR), share, theme.LOSS)
    canvas.text(_tally(habit, table), (words.x, words.cy), theme.SMALL, theme.SOFT, space=words.w)
    draw_button(canvas, drill, "Drill", key, Tone.GREEN if habit.rule_here else None, state)


def _tally(habit: PlayersHabit, table: str) -> str:
    misses = f"{habit.times:,} misses, one rule" if habit.times > 1 else "1 miss"
    cost = f"{write_average(habit.chips)} chips lost" if habit.chips else "in practice"
    here, there = habit.rule_here, habit.slip.sentence
    elsewhere = [] if here and here.play == there.play else [table]
    return "  ·  ".join([misses, cost, *elsewhere])


def _draw_hand(canvas: Canvas, box: Box, spot: Spot) -> None:
    """Draw the hand as on the table, with the dealer's card above the player's."""
    cards = [Card(RANKS[value - 1], suit) for value, suit in zip(_three_at_most(spot), _SUITS, strict=False)]
    draw_plain_felt(canvas, box, spot.rules)
    dealer, player = box.inset(BAR).rows(2)
    draw_tile(canvas, Card(RANKS[spot.up - 1], "d"), dealer.centre)
    for place, card in enumerate(cards):
        draw_tile(canvas, card, (player.cx + (place - (len(cards) - 1) / 2) * STRIDE, player.cy))


def _three_at_most(spot: Spot) -> tuple[int, ...]:
    """A long hand stands as three cards of its total: with two, the right move could be another."""
    if len(spot.cards) <= 3:
        return spot.cards
    hands = combinations_with_replacement(range(TEN, 0, -1), 3)
    return next((hand for hand in hands if total_of(hand) == spot.total), spot.cards)
