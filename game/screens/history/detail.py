"""The chosen round: its cards on a piece of felt, each decision, and where the result came from."""

from collections.abc import Sequence

from game.coach.advice import advice_for
from game.coach.chart import chart_move
from game.coach.grading import Verdict
from game.formatting import write_chips
from game.records.rounds import Judged, Round
from game.rules.cards import Card, total
from game.screens.history import wording
from game.screens.shared.felt_patch import draw_plain_felt
from game.ui import theme
from game.ui.art import coach
from game.ui.art.cards import INDEX_SHARE, RATIO
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import draw_card_panel
from game.ui.table.fan import Pose, draw_card
from game.ui.theme import Align

_LINE = 30
_BUTTON = 66
_LABEL = 30


def replay_box(panel: Box) -> Box:
    inner = panel.inset(26, 22)
    return Box(inner.x, inner.bottom - _BUTTON, inner.w, _BUTTON)


def draw_round_detail(canvas: Canvas, panel: Box, past: Round, moves: dict[int, Judged]) -> None:
    inner = draw_card_panel(canvas, panel, f"Round {past.number:,}")
    canvas.text(
        wording.in_full(past.ended), (inner.right, inner.y - 29), theme.SMALL, theme.MUTED, Align.RIGHT
    )
    felt, rest = inner._replace(h=inner.h - _BUTTON - 16).split_top(inner.h * 0.52, 12)
    decisions, parts = rest.split_top(rest.h - 66, 6)
    _draw_felt(canvas, felt, past)
    _draw_decisions(canvas, decisions, past, list(moves.values()))
    _draw_parts(canvas, parts, past)


def _draw_felt(canvas: Canvas, box: Box, past: Round) -> None:
    draw_plain_felt(canvas, box)
    count = len(past.hands)
    rows = box.inset(16, 12).rows(3 if count > 2 else 2)
    seats = [seat for row in rows[1:] for seat in row.columns(min(count, 2), 10)]
    if count == 3:
        seats[2] = rows[2]
    _draw_hand(canvas, rows[0], past.dealer, f"Dealer {total(past.dealer).points}")
    for hand, seat in zip(past.hands, seats, strict=False):
        outcome = hand.outcome.value if hand.outcome else ""
        label = outcome if hand.blackjack else f"{hand.total.points}  ·  {outcome}"
        _draw_hand(
            canvas, seat, hand.cards, f"{label} {write_chips(hand.net, signed=True)}" if hand.net else label
        )


def _draw_hand(canvas: Canvas, seat: Box, cards: Sequence[Card], label: str) -> None:
    gaps = len(cards) - 1
    width = round(min((seat.h - _LABEL - 6) / RATIO, seat.w / (1 + gaps * (INDEX_SHARE + 0.02))))
    stride = min(width * 0.72, (seat.w - width) / gaps)
    y = seat.y + (seat.h - _LABEL) / 2 + 2
    for place, card in enumerate(cards):
        draw_card(canvas, str(card), Pose(seat.cx + (place - gaps / 2) * stride, y, width, 0))
    canvas.text(label, (seat.cx, y + width * RATIO / 2 + 17), theme.LABEL, align=Align.CENTRE)


def _draw_decisions(canvas: Canvas, box: Box, past: Round, moves: list[Judged]) -> None:
    notes = _notes(past) or ([] if moves else ["The round ended before you had a decision to make."])
    space = int(box.h // _LINE) - len(notes)
    if len(moves) > space:
        # The mistakes matter most, so they are the last to be left out.
        kept = sorted(range(len(moves)), key=lambda step: -moves[step].cost)[: space - 1]
        notes.insert(0, f"And {len(moves) - len(kept)} more, in the replay.")
        moves = [moves[step] for step in sorted(kept)]
    lines = [Box(box.x, box.y + row * _LINE, box.w, _LINE) for row in range(len(moves) + len(notes))]
    for line, move in zip(lines, moves, strict=False):
        _draw_decision(canvas, line, move)
    for line, note in zip(lines[len(moves) :], notes, strict=True):
        canvas.text(note, (line.x, line.cy), theme.SMALL, theme.MUTED, space=line.w)
    if moves:
        _draw_reason(canvas, box.split_top(len(lines) * _LINE, 8)[1], max(moves, key=lambda move: move.cost))


def _draw_reason(canvas: Canvas, box: Box, move: Judged) -> None:
    """The Coach on the costliest move, or else the first, if there is room."""
    reason, words = advice_for(move.spot).reason, box.inset(12, 0).split_left(60)[1]
    height = canvas.paragraph_height(reason, words.w, theme.SMALL)
    bubble = box._replace(h=max(height, 44) + 18)
    if bubble.h <= box.h and move.verdict in (Verdict.MISTAKE, Verdict.RIGHT):
        mood = coach.Mood.WINCING if move.cost else coach.Mood.PLEASED
        canvas.panel(bubble, theme.TILE, 12)
        canvas.put(canvas.picture(coach.cherries, 48, mood, 0), (bubble.x + 36, bubble.cy))
        canvas.paragraph(reason, Box.around((words.cx, bubble.cy), words.w, height), theme.SMALL, theme.SOFT)


def _notes(past: Round) -> list[str]:
    notes = []
    if past.insurance_net is not None:
        result = "won" if past.insurance_net > 0 else "lost"
        notes.append(f"The insurance bet {result} {write_chips(abs(past.insurance_net))}.")
    if past.refill:
        notes.append(f"A free refill took the bank back to {write_chips(past.bank)}.")
    return notes


def _draw_decision(canvas: Canvas, line: Box, move: Judged) -> None:
    sign, colour = wording.MARKS[move.verdict]
    canvas.sign(sign, (line.x + 9, line.cy), 17, colour)
    if move.verdict is Verdict.MISTAKE:
        aside = f"Better: {chart_move(move.spot).name.lower()}"
    else:
        aside, colour = "Close call" if move.verdict is Verdict.CLOSE else "Helped" * move.helped, theme.MUTED
    taken = canvas.text(aside, (line.right, line.cy), theme.CAPTION, colour, Align.RIGHT)
    canvas.text(wording.what_was_done(move), (line.x + 28, line.cy), theme.BODY, space=line.w - taken - 34)


def _draw_parts(canvas: Canvas, box: Box, past: Round) -> None:
    canvas.block(Box(box.x, box.y, box.w, 1), theme.LINE)
    amounts = (*wording.luck_and_skill(past).parts, past.net)
    for cell, name, amount in zip(
        box.columns(4), ("House edge", "Mistakes", "Luck", "Result"), amounts, strict=True
    ):
        colour = theme.net_colour(float(amount)) if name == "Result" else theme.IVORY
        canvas.text(name, (cell.cx, cell.y + 20), theme.SMALL, theme.MUTED, Align.CENTRE)
        canvas.text(
            write_chips(amount, signed=True),
            (cell.cx, cell.y + 46),
            theme.HEADING,
            colour,
            Align.CENTRE,
            cell.w,
        )
