"""Beneath the chart: one hand's cards, the Coach's reason, and the numbers."""

from typing import NamedTuple

from game.coach.advice import advice_for
from game.coach.chart import Cell, typical_spot
from game.coach.grading import close_call
from game.coach.odds_engine.decision_odds import DecisionOdds
from game.coach.spot import Spot, spot_of
from game.coach.strategy import chart_move
from game.formatting import write_average
from game.rules.cards import RANKS
from game.rules.house_rules import CHERRY
from game.rules.moves import Action
from game.rules.view import View
from game.screens.chart import layout
from game.screens.chart.layout import LINE, ROW, UNIT
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import page, theme
from game.ui.art import coach
from game.ui.art.cards import BACK
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.fan import draw_fan
from game.ui.table.rail import MOVE_NAMES
from game.ui.table.speech_bubble import chances
from game.ui.theme import Align

_EXAMPLE_BET = 100
_LONGEST_BAR = 1.0  # bets; only a hopeless double loses more


class Example(NamedTuple):
    spot: Spot
    cards: tuple[str, ...]
    up: str
    whose: str
    unseen: tuple[int, ...] | None = None  # for this shoe's odds


def example_of(cell: Cell) -> Example:
    spot = typical_spot(cell, CHERRY)
    cards = tuple(RANKS[value - 1] + suit for value, suit in zip(spot.cards, "shc", strict=False))
    return Example(spot, cards, RANKS[spot.up - 1] + "d", "You")


def live_example(view: View, unseen: tuple[int, ...] | None) -> Example:
    return Example(spot_of(view), tuple(map(str, view.hand.cards)), str(view.dealer[0]), "Your hand", unseen)


def draw_hand_detail(canvas: Canvas, box: Box, example: Example, numbers: DecisionOdds | None) -> None:
    """Until the numbers are ready, their panel shows only its labels."""
    cards, rest = layout.felt_and_rest(box)
    reason, figures = layout.reason_and_numbers(rest)
    _draw_cards(canvas, cards, example)
    note = numbers and close_call(example.spot, numbers, example.unseen is not None)
    _draw_reason(canvas, reason, example.spot, note)
    _draw_numbers(canvas, page.draw_card_panel(canvas, figures), example, numbers)


def draw_detail_without_numbers(canvas: Canvas, box: Box, example: Example) -> None:
    cards, reason = layout.felt_and_rest(box)
    _draw_cards(canvas, cards, example)
    _draw_reason(canvas, reason, example.spot, None)


def _draw_cards(canvas: Canvas, box: Box, example: Example) -> None:
    draw_felt_patch(canvas, box)
    hands = (example.cards, f"{example.whose}: {example.spot.total}"), ((BACK, example.up), "Dealer")
    for (cards, caption), space in zip(hands, layout.hands(box), strict=True):
        draw_fan(canvas, cards, space)
        under = space.cx, space.bottom + UNIT + LINE / 2
        canvas.text(caption, under, theme.LABEL, align=Align.CENTRE, space=space.w)


def _draw_reason(canvas: Canvas, box: Box, spot: Spot, note: str | None) -> None:
    advice = advice_for(spot)
    figure, words = layout.coach_and_words(box)
    canvas.panel(box, theme.PANEL, page.RADIUS, theme.see_through(theme.COACH, 0.45))
    canvas.put(canvas.picture(coach.cherries, layout.COACH, Mood.CALM, 0), figure.centre)
    style = theme.BODY if note else theme.LEAD
    note_height = canvas.paragraph_height(note, words.w, theme.SMALL) if note else 0
    height = min(
        words.h, ROW + canvas.paragraph_height(advice.reason, words.w, style) + UNIT / 2 + note_height
    )
    title, body = Box.around(words.centre, words.w, height).split_top(ROW)
    reason, beneath = body.split_top(body.h - note_height - UNIT / 2, UNIT / 2)
    canvas.text(advice.title, (title.x, title.cy), theme.TITLE, theme.COACH, space=title.w)
    canvas.paragraph(advice.reason, reason, style)
    if note:
        canvas.paragraph(note, beneath, theme.SMALL, theme.MUTED)


def _draw_numbers(canvas: Canvas, box: Box, example: Example, numbers: DecisionOdds | None) -> None:
    spot, shoe = example.spot, "this shoe" if example.unseen else "fresh shoe"
    moves = [move for move in Action if move in spot.legal]
    heading, rows, footer = layout.numbers_parts(box, len(moves))
    canvas.text(f"Average result of a {_EXAMPLE_BET}-chip bet", (box.x, heading.cy), theme.LABEL, theme.GOLD)
    canvas.text(shoe, (box.right, heading.cy), theme.SMALL, theme.MUTED, Align.RIGHT)
    for move, row in zip(moves, rows, strict=True):
        _draw_move(canvas, row, move, move is chart_move(spot), numbers.values[move] if numbers else None)
    if numbers:
        left, right = (
            f"{name} {chance:.{int(spot.insurance)}%}" for name, chance in chances(numbers, spot.insurance)
        )
        canvas.text(left, (box.x, footer.cy), theme.SMALL, theme.SOFT)
        canvas.text(right, (box.right, footer.cy), theme.SMALL, theme.SOFT, Align.RIGHT)


def _draw_move(canvas: Canvas, row: Box, move: Action, chosen: bool, value: float | None) -> None:
    if chosen:
        canvas.panel(row.inset(-UNIT, 0), theme.TINT, UNIT)
        canvas.sign("tick", (row.x + UNIT, row.cy), layout.TICK, theme.COACH)
    style = theme.LABEL if chosen else theme.BODY
    canvas.text(MOVE_NAMES[move], (row.x + 3 * UNIT, row.cy), style, theme.IVORY if chosen else theme.SOFT)
    track = layout.bar_track(row)
    canvas.panel(track, theme.DARKEST, track.h / 2)
    if value is not None:
        colour = theme.net_colour(round(value * _EXAMPLE_BET, 1))
        length = min(abs(value) / _LONGEST_BAR, 1) * track.w / 2
        canvas.panel(track._replace(x=track.cx - length * (value < 0), w=length), colour, track.h / 3)
        chips = write_average(value * _EXAMPLE_BET, signed=True)
        canvas.text(chips, (row.right, row.cy), theme.STRONG, colour, Align.RIGHT)
    canvas.block(Box.around(track.centre, 2, track.h + UNIT), theme.MUTED)
