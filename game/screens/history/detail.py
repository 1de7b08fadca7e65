"""The chosen round: its cards on a piece of felt, each decision, and where the result came from."""

from collections.abc import Sequence

from game.arcade.rivals import RIVALS
from game.coach.grading import Verdict
from game.formatting import listed, write_chips, write_date_and_time
from game.records.rounds import GradedMove, Round
from game.rules.cards import Card, total
from game.screens.history import layout, wording
from game.screens.history.layout import BAR, COACH, GAP, MOVE_LINE
from game.screens.history.move_line import draw_move_line
from game.screens.shared.felt_patch import draw_plain_felt
from game.ui import theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import draw_card_panel
from game.ui.table.fan import draw_fan
from game.ui.theme import Align

_ROOM_FOR_WORDS = 170  # beneath a hand


def key_move(moves: dict[int, GradedMove]) -> GradedMove | None:
    """The one that the Coach speaks about: the costliest mistake, or else the first right move."""
    judged = (move for move in moves.values() if move.verdict in (Verdict.MISTAKE, Verdict.RIGHT))
    return max(judged, key=lambda move: move.cost, default=None)


def draw_round_detail(
    canvas: Canvas, panel: Box, past: Round, moves: dict[int, GradedMove], comment: str | None, table: str
) -> None:
    """The `comment` is on the key move, once it is ready."""
    inner = draw_card_panel(canvas, panel, f"Round {past.number:,}")
    canvas.text(
        write_date_and_time(past.ended), layout.beside_heading(panel), theme.SMALL, theme.MUTED, Align.RIGHT
    )
    felt, decisions, parts = layout.detail_parts(inner)
    _draw_felt(canvas, felt, past, table)
    _draw_decisions(canvas, decisions, past, list(moves.values()), comment)
    _draw_parts(canvas, parts, past)


def _draw_felt(canvas: Canvas, box: Box, past: Round, table: str) -> None:
    draw_plain_felt(canvas, box, past.rules)
    name, cards = layout.felt_parts(box)
    canvas.text(table, (name.x, name.cy), theme.CAPTION, theme.CREAM)
    dealer, *seats = layout.hand_boxes(cards, len(past.hands))
    _draw_hand(canvas, dealer, past.dealer, f"Dealer {total(past.dealer).points}")
    for hand, seat in zip(past.hands, seats, strict=True):
        outcome = hand.outcome.value if hand.outcome else ""
        label = outcome if hand.blackjack else f"{hand.total.points}  ·  {outcome}"
        label = str(hand.total.points) if seat.w < _ROOM_FOR_WORDS else label
        gap = "  ·  " if seat.w < _ROOM_FOR_WORDS else " "
        _draw_hand(
            canvas,
            seat,
            hand.cards,
            f"{label}{gap}{write_chips(hand.net, signed=True)}" if hand.net else label,
        )


def _draw_hand(canvas: Canvas, seat: Box, cards: Sequence[Card], label: str) -> None:
    space, caption = layout.seat_parts(seat)
    spread = draw_fan(canvas, [str(card) for card in cards], space)
    # A long hand shrinks, so the label follows its cards.
    canvas.text(
        label,
        caption.moved(0, spread.bottom - space.bottom).centre,
        theme.LABEL,
        align=Align.CENTRE,
        space=seat.w,
    )


def _draw_decisions(
    canvas: Canvas, box: Box, past: Round, moves: list[GradedMove], comment: str | None
) -> None:
    notes = _notes(past) + ([] if moves else ["The round ended before you had a decision to make."])
    most = int(box.h // MOVE_LINE) - len(notes)
    if len(moves) > most:
        # The mistakes matter most, so they are the last to be left out.
        kept = sorted(range(len(moves)), key=lambda step: -moves[step].cost)[: most - 1]
        notes.insert(0, f"And {len(moves) - len(kept)} more, in the replay.")
        moves = [moves[step] for step in sorted(kept)]
    lines = [Box(box.x, box.y + row * MOVE_LINE, box.w, MOVE_LINE) for row in range(len(moves) + len(notes))]
    for line, move in zip(lines, moves, strict=False):
        draw_move_line(canvas, line, move.verdict, wording.what_was_done(move), wording.aside(move))
    for line, note in zip(lines[len(moves) :], notes, strict=True):
        canvas.text(note, (line.x, line.cy), theme.SMALL, theme.MUTED, space=line.w)
    if comment:
        mood = coach.Mood.WINCING if past.mistakes else coach.Mood.PLEASED
        _draw_comment(canvas, box.split_top(len(lines) * MOVE_LINE, GAP / 2)[1], comment, mood)


def _draw_comment(canvas: Canvas, box: Box, comment: str, mood: coach.Mood) -> None:
    """If there is space for it."""
    words = box.inset(GAP, 0).split_left(COACH, GAP)[1]
    height = canvas.paragraph_height(comment, words.w, theme.SMALL)
    bubble = box._replace(h=max(height, COACH) + GAP + BAR)
    if bubble.h <= box.h:
        canvas.panel(bubble, theme.TILE, GAP)
        canvas.put(canvas.picture(coach.cherries, COACH, mood, 0), (bubble.x + GAP + COACH / 2, bubble.cy))
        canvas.paragraph(comment, Box.around((words.cx, bubble.cy), words.w, height), theme.SMALL, theme.SOFT)


def _notes(past: Round) -> list[str]:
    notes = []
    if len(past.yours) > 1:
        notes.append(f"Your seats had bets of {listed([write_chips(seat.bet) for seat in past.yours])}.")
    if company := [RIVALS[seat.owner].name for seat in past.seats if not seat.yours]:
        notes.append(f"With {listed(company)}.")
    if past.insurance_net is not None:
        result = "won" if past.insurance_net > 0 else "lost"
        notes.append(f"The insurance bet {result} {write_chips(abs(past.insurance_net))}.")
    if past.refill:
        notes.append(f"A free refill took the bank back to {write_chips(past.bank)}.")
    return notes


def _draw_parts(canvas: Canvas, box: Box, past: Round) -> None:
    canvas.block(box._replace(h=1), theme.LINE)
    edge, mistakes, luck = split = wording.luck_and_skill(past).parts
    parts = (
        (split.edge_name, edge, theme.IVORY),
        ("Mistakes", mistakes, theme.IVORY),
        ("Luck", luck, theme.IVORY),
        ("Result", past.net, theme.net_colour(float(past.net))),
    )
    for cell, (name, amount, colour) in zip(box.inset(0, GAP / 2).columns(len(parts)), parts, strict=True):
        upper, lower = cell.rows(2)
        canvas.text(name, upper.centre, theme.SMALL, theme.MUTED, Align.CENTRE)
        canvas.text(
            write_chips(amount, signed=True), lower.centre, theme.HEADING, colour, Align.CENTRE, cell.w
        )
