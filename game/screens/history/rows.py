"""One line of the list: a round's cards, moves and result."""

from collections.abc import Sequence
from datetime import date

from game.coach.grading import Verdict
from game.formatting import write_chips
from game.records.rounds import Judged, Round
from game.rules.cards import Card, total
from game.rules.moves import Action
from game.screens.history import wording
from game.screens.shared.card_tiles import STRIDE, draw_tiles
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.rail import MOVE_NAMES
from game.ui.theme import Align

_SHARES = {"Round": 0.1, "You": 0.27, "Dealer": 0.225, "Moves": 0.21, "Bet": 0.05, "Result": 0.145}
_TOTAL_WIDTH = 42
_MORE_WIDTH = 28
_MOVE = theme.BODY


def columns(row: Box) -> dict[str, Box]:
    inner = row.inset(16, 0)
    cells, rest = {}, inner
    for name, share in _SHARES.items():
        cells[name], rest = rest.split_left(inner.w * share)
    return cells


def draw_headings(canvas: Canvas, row: Box) -> None:
    for name, cell in columns(row).items():
        x, align = (cell.right, Align.RIGHT) if name in ("Bet", "Result") else (cell.x, Align.LEFT)
        canvas.text(name, (x, cell.cy), theme.CAPTION, theme.GOLD, align)


def draw_row(canvas: Canvas, row: Box, past: Round, moves: dict[int, Judged], today: date) -> None:
    number, hands, dealer, played, bet, result = columns(row).values()
    upper, lower = row.cy - 11, row.cy + 13
    canvas.text(f"{past.number:,}", (number.x, upper), theme.LABEL, space=number.w)
    canvas.text(wording.when(past.ended, today), (number.x, lower), theme.TINY, theme.MUTED)
    _draw_hands(canvas, hands, [hand.cards for hand in past.hands])
    _draw_hands(canvas, dealer, [past.dealer])
    _draw_moves(canvas, played, past.moves, moves)
    canvas.text(write_chips(past.bet), (bet.right, row.cy), _MOVE, theme.SOFT, Align.RIGHT)
    colour = theme.net_colour(float(past.net))
    canvas.text(write_chips(past.net, signed=True), (result.right, upper), theme.HEADING, colour, Align.RIGHT)
    canvas.text(wording.outcome(past), (result.right, lower), theme.TINY, theme.MUTED, Align.RIGHT)
    if past.mistakes:
        canvas.panel(Box(row.x + 4, row.y + 12, 4, row.h - 24), theme.LOSS, 2)


def _draw_hands(canvas: Canvas, cell: Box, hands: Sequence[Sequence[Card]]) -> None:
    for place, cards in enumerate(hands):
        spare = _TOTAL_WIDTH + (_MORE_WIDTH if place + 1 < len(hands) else 0)
        if place and cell.w - spare < len(cards) * STRIDE:
            canvas.text("…", (cell.x, cell.cy), theme.LABEL, theme.MUTED)
            return
        taken = draw_tiles(canvas, cards, cell._replace(w=cell.w - spare))
        points = total(cards).points
        canvas.text(str(points), (cell.x + taken + 3, cell.cy), theme.LABEL, theme.SOFT)
        cell = cell.split_left(taken + _TOTAL_WIDTH)[1]


def _draw_moves(canvas: Canvas, cell: Box, actions: Sequence[Action], moves: dict[int, Judged]) -> None:
    """Two lines of moves at most. A mistake has a cross. The rest are only counted."""
    wrong = [step in moves and moves[step].verdict is Verdict.MISTAKE for step in range(len(actions))]
    words = [(MOVE_NAMES[action], mistake) for action, mistake in zip(actions, wrong, strict=True)]
    lines, shown = _wrapped(canvas, words, cell.w), len(words)
    while len(lines) > 2:
        shown -= 1
        hidden = sum(wrong[shown:])
        rest = [(f"+{len(words) - shown}", False)] + [(f"{hidden} of them", True)] * bool(hidden)
        lines = _wrapped(canvas, [*words[:shown], *rest], cell.w)
    if not actions:
        canvas.text("No decision", (cell.x, cell.cy), _MOVE, theme.MUTED)
    for row, line in enumerate(lines):
        x, y = cell.x, cell.cy + 24 * (row - (len(lines) - 1) / 2)
        for text, mistake in line:
            if mistake:
                canvas.sign("cross", (x + 6, y), 16, theme.LOSS)
            canvas.text(text, (x + 17 * mistake, y), _MOVE, theme.LOSS if mistake else theme.IVORY)
            x += _advance(canvas, text, mistake)


def _advance(canvas: Canvas, text: str, mistake: bool) -> float:
    return canvas.measure(text, _MOVE) + 17 * mistake + 14


def _wrapped(canvas: Canvas, words: list[tuple[str, bool]], space: float) -> list[list[tuple[str, bool]]]:
    lines: list[list[tuple[str, bool]]] = [[]]
    for word in words:
        if sum(_advance(canvas, *each) for each in (*lines[-1], word)) > space:
            lines.append([])
        lines[-1].append(word)
    return lines
