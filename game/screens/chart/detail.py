"""Beneath the chart: one hand's cards, the Coach's reason, and the numbers."""

from typing import NamedTuple

from game.coach.advice import advice_for, typical_spot
from game.coach.chart import Cell, chart_move
from game.coach.grading import close_call
from game.coach.odds_engine.decision_odds import DecisionOdds
from game.coach.spot import Spot, spot_of
from game.formatting import write_average
from game.rules.cards import RANKS
from game.rules.moves import Action
from game.rules.view import View
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import page, theme
from game.ui.art import coach
from game.ui.art.cards import BACK, RATIO
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.fan import Pose, draw_card
from game.ui.table.rail import MOVE_NAMES, chances
from game.ui.theme import Align

_CARDS_WIDTH, _NUMBERS_WIDTH, _GAP = 420, 490, 16
_CARD_WIDTH = 88
_EXAMPLE_BET = 100
_LONGEST_BAR = 1.0  # bets; only a hopeless double loses more


class Example(NamedTuple):
    spot: Spot
    cards: tuple[str, ...]
    up: str
    whose: str
    unseen: tuple[int, ...] | None = None  # for this shoe's odds


def example_of(cell: Cell) -> Example:
    spot = typical_spot(cell)
    cards = tuple(RANKS[value - 1] + suit for value, suit in zip(spot.cards, "shc", strict=False))
    return Example(spot, cards, RANKS[spot.up - 1] + "d", "You")


def live_example(view: View, unseen: tuple[int, ...] | None) -> Example:
    return Example(spot_of(view), tuple(map(str, view.hand.cards)), str(view.dealer[0]), "Your hand", unseen)


def draw_hand_detail(canvas: Canvas, box: Box, example: Example, numbers: DecisionOdds | None) -> None:
    """Until the numbers are ready, their panel shows only its labels."""
    cards, rest = box.split_left(_CARDS_WIDTH, _GAP)
    reason, figures = rest.split_left(rest.w - _NUMBERS_WIDTH - _GAP, _GAP)
    _draw_cards(canvas, cards, example)
    note = numbers and close_call(example.spot, numbers, example.unseen is not None)
    _draw_reason(canvas, reason, example.spot, note)
    _draw_numbers(canvas, page.draw_card_panel(canvas, figures), example, numbers)


def draw_detail_without_numbers(canvas: Canvas, box: Box, example: Example) -> None:
    cards, reason = box.split_left(_CARDS_WIDTH, _GAP)
    _draw_cards(canvas, cards, example)
    _draw_reason(canvas, reason, example.spot, None)


def _draw_cards(canvas: Canvas, box: Box, example: Example) -> None:
    draw_felt_patch(canvas, box)
    yours, dealers = box.inset(28, 0).split_left(206, 30)
    y = box.cy - 14
    _draw_fan(canvas, example.cards, yours, y)
    _draw_fan(canvas, (BACK, example.up), dealers, y)
    under = y + _CARD_WIDTH * RATIO / 2 + 21
    for words, area in ((f"{example.whose}: {example.spot.total}", yours), ("Dealer", dealers)):
        canvas.text(words, (area.cx, under), theme.LABEL, align=Align.CENTRE, space=area.w)


def _draw_fan(canvas: Canvas, cards: tuple[str, ...], area: Box, y: float) -> None:
    # A long hand gets smaller cards, so that every rank still shows.
    width = min(_CARD_WIDTH, area.w / (1 + 0.26 * (len(cards) - 1)))
    stride = min(42, (area.w - width) / (len(cards) - 1))
    for place, name in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        draw_card(canvas, name, Pose(area.cx + offset * stride, y, width, 5 * offset / (len(cards) - 1)))


def _draw_reason(canvas: Canvas, box: Box, spot: Spot, note: str | None) -> None:
    advice = advice_for(spot)
    canvas.panel(box, theme.PANEL, 18, theme.see_through(theme.COACH, 0.45))
    canvas.put(canvas.picture(coach.cherries, 92, Mood.CALM, 0), (box.x + 66, box.cy))
    words = box.inset(22, 12).split_left(108)[1]
    style, small = theme.BODY.at(21 if note else 23), theme.SMALL
    reason_height = canvas.paragraph_height(advice.reason, words.w, style)
    note_height = canvas.paragraph_height(note, words.w, small) + 6 if note else 0
    slack = max(0, words.h - 40 - reason_height - note_height)
    title, body = words.inset(0, slack / 2 - 0.5).split_top(40)
    canvas.text(advice.title, (title.x, title.y + 17), theme.HEADING, theme.COACH, space=title.w)
    reason, rest = body.split_top(body.h - note_height, 5)
    canvas.paragraph(advice.reason, reason, style)
    if note:
        canvas.paragraph(note, rest, small, theme.MUTED)


def _draw_numbers(canvas: Canvas, box: Box, example: Example, numbers: DecisionOdds | None) -> None:
    spot, shoe = example.spot, "this shoe" if example.unseen else "fresh shoe"
    heading, rest = box.inset(0, -9).split_top(28, 5)
    table, footer = rest.split_top(rest.h - 32, 7)
    canvas.text(f"Average result of a {_EXAMPLE_BET}-chip bet", (box.x, heading.cy), theme.LABEL, theme.GOLD)
    canvas.text(shoe, (box.right, heading.cy), theme.SMALL, theme.MUTED, Align.RIGHT)
    moves = [move for move in Action if move in spot.legal]
    rows = table.inset(0, max(0, table.h - 36 * len(moves)) / 2).rows(len(moves))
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
        canvas.panel(row.inset(-10, 0), theme.TINT, 8)
        canvas.sign("tick", (row.x + 8, row.cy), 15, theme.COACH)
    style = theme.LABEL if chosen else theme.BODY
    canvas.text(MOVE_NAMES[move], (row.x + 24, row.cy), style, theme.IVORY if chosen else theme.SOFT)
    track = Box(row.x + 146, row.cy - 5, row.w - 216, 10)
    canvas.panel(track, theme.DARKEST, 5)
    if value is not None:
        colour = theme.net_colour(round(value * _EXAMPLE_BET, 1))
        length = min(abs(value) / _LONGEST_BAR, 1) * track.w / 2
        canvas.panel(track._replace(x=track.cx - length * (value < 0), w=length), colour, 3)
        chips = write_average(value * _EXAMPLE_BET, signed=True)
        canvas.text(chips, (row.right, row.cy), theme.STRONG, colour, Align.RIGHT)
    canvas.block(Box(track.cx - 1, row.cy - 9, 2, 18), theme.MUTED)
