"""Beneath the chart: one hand's cards, its rule, the Coach's reason, and the numbers."""

from typing import NamedTuple

from game.coach.advice import advice_for
from game.coach.chart import Cell, cell_of, typical_spot
from game.coach.grading import close_call
from game.coach.odds_engine.decision_odds import DecisionOdds
from game.coach.sentences import rule_for
from game.coach.spot import Spot, spot_of
from game.coach.strategy import chart_move, play_for
from game.formatting import write_average
from game.practice.questions import BET
from game.rules.cards import RANKS
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.view import View
from game.screens.chart import layout
from game.screens.chart.layout import LINE, UNIT
from game.screens.shared.chart_colours import ON_SCREEN
from game.screens.shared.chart_grid import LETTERS, draw_square
from game.screens.shared.chart_key import KEY_HEIGHT
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import page, theme
from game.ui.art import coach
from game.ui.art.cards import BACK
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.fan import draw_fan
from game.ui.table.rail import MOVE_NAMES
from game.ui.theme import Align

_LONGEST_BAR = 1.0  # bets; only a hopeless double loses more


class Example(NamedTuple):
    spot: Spot
    cards: tuple[str, ...]
    up: str
    whose: str
    unseen: tuple[int, ...] | None = None  # for this shoe's odds


def example_of(cell: Cell, rules: Rules) -> Example:
    spot = typical_spot(cell, rules)
    cards = tuple(RANKS[value - 1] + suit for value, suit in zip(spot.cards, "shc", strict=False))
    return Example(spot, cards, RANKS[spot.up - 1] + "d", "You")


def live_example(view: View, unseen: tuple[int, ...] | None) -> Example:
    return Example(spot_of(view), tuple(map(str, view.hand.cards)), str(view.dealer[0]), "Your hand", unseen)


def draw_hand_detail(
    canvas: Canvas, box: Box, example: Example, numbers: DecisionOdds | None, explained: bool
) -> None:
    """Until the numbers are ready, their panel shows only its labels. The reason waits for `explained`."""
    reason, figures = layout.reason_and_numbers(_beside_the_cards(canvas, box, example))
    note = numbers and close_call(example.spot, numbers, example.unseen is not None)
    _draw_reason(canvas, reason, example.spot, explained, note)
    page.draw_card_panel(canvas, figures)
    _draw_numbers(canvas, figures, example, numbers)


def draw_detail_without_numbers(canvas: Canvas, box: Box, example: Example, explained: bool) -> None:
    _draw_reason(canvas, _beside_the_cards(canvas, box, example), example.spot, explained, None)


def _beside_the_cards(canvas: Canvas, box: Box, example: Example) -> Box:
    """Draws them, unless large text needs their room."""
    if canvas.large_text:
        return box
    cards, rest = layout.felt_and_rest(box)
    with canvas.unspoken():
        _draw_cards(canvas, cards, example)
    return rest


def _draw_cards(canvas: Canvas, box: Box, example: Example) -> None:
    draw_felt_patch(canvas, box, example.spot.rules)
    spot, cell = example.spot, cell_of(example.spot)
    differs = play_for(cell, spot.rules) is not play_for(cell, CHERRY)
    *spaces, plaque = layout.hands_and_plaque(box, spot.rules != CHERRY)
    dealer = (BACK, example.up) if spot.rules.hole_card else (example.up,)
    hands = (example.cards, f"{example.whose}: {spot.total}"), (dealer, "Dealer")
    for (cards, caption), space in zip(hands, spaces, strict=True):
        draw_fan(canvas, cards, space)
        under = space.cx, space.bottom + UNIT + LINE / 2
        canvas.text(caption, under, theme.CAPTION, align=Align.CENTRE, space=space.w + 2 * UNIT)
    if differs:
        _draw_usual_play(canvas, plaque, cell)
    elif spot.rules != CHERRY:
        canvas.text("As in the Cherry Room", plaque.centre, theme.SMALL, theme.FELT_INK, Align.CENTRE)


def _draw_usual_play(canvas: Canvas, box: Box, cell: Cell) -> None:
    play = play_for(cell, CHERRY)
    canvas.panel(box, theme.PLAQUE, UNIT, theme.TRIM)
    swatch, words = box.inset(UNIT, UNIT / 2).split_left(KEY_HEIGHT, UNIT)
    draw_square(canvas, Box.around(swatch.centre, KEY_HEIGHT, KEY_HEIGHT), LETTERS[play], *ON_SCREEN[play])
    upper, lower = words.rows(2)
    canvas.text("In the Cherry Room:", (words.x, upper.cy), theme.SMALL, theme.SOFT, space=words.w)
    canvas.text(MOVE_NAMES[play.move], (words.x, lower.cy), theme.STRONG)


def _draw_reason(canvas: Canvas, box: Box, spot: Spot, explained: bool, note: str | None) -> None:
    advice, rule = advice_for(spot), rule_for(spot)
    figure, title, words = layout.reason_parts(box)
    canvas.panel(box, theme.PANEL, page.RADIUS, theme.see_through(theme.COACH, 0.45))
    if canvas.large_text:
        said = f"{advice.title}. {advice.reason}" if explained else advice.title
        canvas.paragraph(said, box.inset(2 * UNIT, UNIT), theme.BODY.enlarged)
        return
    canvas.put(canvas.picture(coach.cherries, layout.COACH, Mood.CALM, 0), figure.centre)
    canvas.text(advice.title, (title.x, title.cy), theme.TITLE, theme.COACH, space=title.w)
    parts = [(f"Rule: {rule}", theme.LABEL, theme.GOLD)]
    if explained:
        parts.append((advice.reason, theme.BODY, theme.IVORY))
        parts += [(note, theme.BODY, theme.MUTED)] if note else []

    def height(size: float) -> float:
        return sum(
            canvas.paragraph_height(text, words.w, style.at(size)) + UNIT / 2 for text, style, _ in parts
        )

    size = theme.LEAD.size - 2
    while size > theme.TINY.size and height(size) > words.h:
        size -= 1
    for text, style, ink in parts:
        words = words.split_top(canvas.paragraph(text, words, style.at(size), ink), UNIT / 2)[1]


def _draw_numbers(canvas: Canvas, box: Box, example: Example, numbers: DecisionOdds | None) -> None:
    spot, shoe = example.spot, "From this shoe" if example.unseen else "From a fresh shoe"
    moves = [move for move in Action if move in spot.legal]
    heading, rows, footer = layout.numbers_parts(box, len(moves))
    title = f"Average result of a {BET}-chip bet"
    canvas.text(title, (heading.x, heading.cy), theme.LABEL, theme.GOLD, space=heading.w)
    for move, row in zip(moves, rows, strict=True):
        _draw_move(canvas, row, move, move is chart_move(spot), numbers.values[move] if numbers else None)
    canvas.text(shoe, (footer.x, footer.cy), theme.SMALL, theme.MUTED)
    if numbers and spot.insurance:
        chances = f"Dealer blackjack {numbers.dealer_blackjack:.1%}", f"Insurance needs {1 / 3:.1%}"
        for line, text in enumerate(reversed(chances), 1):
            canvas.text(text, (footer.x, footer.cy - line * (LINE - UNIT / 2)), theme.SMALL, theme.SOFT)


def _draw_move(canvas: Canvas, row: Box, move: Action, chosen: bool, value: float | None) -> None:
    if chosen:
        canvas.panel(row.inset(-UNIT, 0), theme.TINT, UNIT)
        canvas.sign("tick", (row.x + UNIT, row.cy), layout.TICK, theme.COACH)
    style, ink = (theme.LABEL, theme.IVORY) if chosen else (theme.BODY, theme.SOFT)
    track = layout.bar_track(row)
    canvas.text(MOVE_NAMES[move], (row.x + 3 * UNIT, row.cy), style, ink, space=track.x - row.x - 3.5 * UNIT)
    canvas.panel(track, theme.DARKEST, track.h / 2)
    if value is not None:
        colour = theme.net_colour(round(value * BET, 1))
        length = min(abs(value) / _LONGEST_BAR, 1) * track.w / 2
        canvas.panel(
            track._replace(x=track.cx - length if value < 0 else track.cx, w=length), colour, track.h / 3
        )
        chips = write_average(value * BET, signed=True)
        canvas.text(chips, (row.right, row.cy), theme.STRONG, colour, Align.RIGHT)
    canvas.block(Box.around(track.centre, 2, track.h + UNIT), theme.MUTED)
