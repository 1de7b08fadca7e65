"""One line of the list: a round's cards, moves and result."""

from collections.abc import Sequence
from datetime import date

from game.coach.grading import Verdict
from game.formatting import write_chips
from game.records.rounds import GradedMove, Round
from game.rules.cards import Card, total
from game.rules.moves import Action
from game.screens.history import layout, wording
from game.screens.history.layout import BAR, GAP, LINE, SIGN, TOTAL_WIDTH
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.card_tiles import STRIDE, draw_tiles
from game.ui.table.rail import MOVE_NAMES
from game.ui.table.room import look_of
from game.ui.theme import Align

_MOST_TOTALS = 6


def draw_headings(canvas: Canvas, row: Box) -> None:
    number, hands, dealer, played, bet, result = layout.columns(row)
    for name, cell in (("Round", number), ("You", hands), ("Dealer", dealer), ("Moves", played)):
        canvas.text(name, (cell.x, cell.cy), theme.CAPTION, theme.GOLD)
    for name, cell in (("Bet", bet), ("Result", result)):
        canvas.text(name, (cell.right, cell.cy), theme.CAPTION, theme.GOLD, Align.RIGHT)


def draw_row(canvas: Canvas, row: Box, past: Round, moves: dict[int, GradedMove], today: date) -> None:
    number, hands, dealer, played, bet, result = layout.columns(row)
    upper, lower = row.cy - LINE / 2, row.cy + LINE / 2
    canvas.text(f"{past.number:,}", (number.x, upper), theme.LABEL, space=number.w)
    canvas.panel(layout.felt_swatch(number), look_of(past.rules).cloth[0], BAR, theme.SHINE)
    canvas.text(wording.when(past.ended, today), (number.x, lower), theme.TINY, theme.MUTED)
    if len(past.yours) > 1:  # their cards would not fit
        totals = [" / ".join(str(hand.total.points) for hand in seat.hands) for seat in past.yours]
        words = "  ·  ".join(totals) if len(past.hands) <= _MOST_TOTALS else f"{len(past.yours)} seats"
        canvas.text(words, (hands.x, hands.cy), theme.LABEL, theme.SOFT, space=hands.w)
    else:
        _draw_hands(canvas, hands, [hand.cards for hand in past.hands])
    _draw_hands(canvas, dealer, [past.dealer])
    _draw_moves(canvas, played, past.moves, moves)
    canvas.text(write_chips(past.bet), (bet.right, row.cy), theme.BODY, theme.SOFT, Align.RIGHT)
    colour = theme.net_colour(float(past.net))
    canvas.text(write_chips(past.net, signed=True), (result.right, upper), theme.HEADING, colour, Align.RIGHT)
    canvas.text(wording.outcome(past), (result.right, lower), theme.TINY, theme.MUTED, Align.RIGHT)
    if past.mistakes:
        canvas.panel(layout.mistake_stripe(row), theme.LOSS, BAR / 2)


def _draw_hands(canvas: Canvas, cell: Box, hands: Sequence[Sequence[Card]]) -> None:
    for place, cards in enumerate(hands):
        spare = TOTAL_WIDTH + (LINE if place + 1 < len(hands) else 0)  # the next hand may need a "…"
        if place and cell.w - spare < len(cards) * STRIDE:
            canvas.text("…", (cell.x, cell.cy), theme.LABEL, theme.MUTED)
            return
        taken = draw_tiles(canvas, cards, cell._replace(w=cell.w - spare))
        canvas.text(str(total(cards).points), (cell.x + taken + BAR, cell.cy), theme.LABEL, theme.SOFT)
        cell = cell.split_left(taken + TOTAL_WIDTH)[1]


def _draw_moves(canvas: Canvas, cell: Box, actions: Sequence[Action], moves: dict[int, GradedMove]) -> None:
    """A mistake has a cross. Moves that do not fit on two lines are only counted."""
    wrong = [step in moves and moves[step].verdict is Verdict.MISTAKE for step in range(len(actions))]
    words = [(MOVE_NAMES[action], mistake) for action, mistake in zip(actions, wrong, strict=True)]
    lines, shown = _wrapped(canvas, words, cell.w), len(words)
    while len(lines) > 2:
        shown -= 1
        hidden = sum(wrong[shown:])
        rest = [(f"+{len(words) - shown}", False), *([(f"{hidden} of them", True)] if hidden else [])]
        lines = _wrapped(canvas, [*words[:shown], *rest], cell.w)
    if not actions:
        canvas.text("No decision", (cell.x, cell.cy), theme.BODY, theme.MUTED)
    for row, line in enumerate(lines):
        x, y = cell.x, cell.cy + LINE * (row - (len(lines) - 1) / 2)
        for text, mistake in line:
            if mistake:
                canvas.sign("cross", (x + GAP / 2, y), SIGN, theme.LOSS)
            canvas.text(text, (x + SIGN * mistake, y), theme.BODY, theme.LOSS if mistake else theme.IVORY)
            x += _advance(canvas, text, mistake)


def _advance(canvas: Canvas, text: str, mistake: bool) -> float:
    return canvas.measure(text, theme.BODY) + SIGN * mistake + GAP


def _wrapped(canvas: Canvas, words: list[tuple[str, bool]], space: float) -> list[list[tuple[str, bool]]]:
    lines: list[list[tuple[str, bool]]] = [[]]
    for word in words:
        if sum(_advance(canvas, *each) for each in (*lines[-1], word)) > space:
            lines.append([])
        lines[-1].append(word)
    return lines
