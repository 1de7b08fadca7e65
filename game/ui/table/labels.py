"""Totals, and each hand's result."""

from game.formatting import write_chips
from game.rules import events as ev
from game.rules.payouts import Outcome
from game.rules.view import Hand, Phase, View
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import between, ease_in_out, ease_out, part
from game.ui.table.layout import DEALER, TableLayout, seats
from game.ui.table.playback import Moment
from game.ui.theme import Align
from game.ui.widgets import pill, pill_width

RESULT_OPENS = 0.35  # of the time that a hand takes to settle
_LOST = theme.CHERRY_DARK
# The fill and the ink of each result's label.
_RESULT_COLOURS = {
    Outcome.BLACKJACK: (theme.GOLD, theme.INK),
    Outcome.WIN: (theme.GAIN, theme.INK),
    Outcome.PUSH: (theme.LINE, theme.IVORY),
    Outcome.LOSE: (_LOST, theme.IVORY),
    Outcome.BUST: (_LOST, theme.IVORY),
}


def total_words(hand: Hand) -> str:
    return "21" if hand.total.points == 21 else str(hand.total).capitalize()


def dealer_words(view: View) -> str:
    points, soft = view.dealer_total
    if view.dealer_blackjack:
        return "Blackjack"
    if points > 21:
        return f"Bust {points}"
    if soft and len(view.dealer) == 1:
        return "Ace"
    return f"Soft {points}" if soft and points < 21 else str(points)


def draw_active_glow(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    view = moment.after
    if view.active is not None and len(view.hands) > 1:
        box = seats(layout, view)[view.active].box
        fresh = isinstance(moment.event, ev.Split | ev.TurnStarted)
        canvas.glow(box.inset(-12), theme.FELT_INK, 18, 22, 0.42 * (moment.t if fresh else 1))


def draw_totals(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    """Totals count the cards that have landed, so they read the view from before the event."""
    if isinstance(moment.event, ev.Cleared):
        return
    t = 1 if canvas.reduced_motion else ease_in_out(moment.t)
    split = isinstance(moment.event, ev.Split)
    view = moment.after if split else moment.before
    start, end = seats(layout, view), seats(layout, moment.after)
    if view.dealer:
        words = dealer_words(view)
        x, y = between(start[DEALER].label, end[DEALER].label, t)
        at = x - pill_width(canvas, words) / 2, y
        if view.dealer_total.points > 21:
            pill(canvas, words, at, fill=_LOST, edge=theme.LOSS)
        else:
            pill(canvas, words, at)
    with canvas.faded(part(moment.t, 0.6, 1) if split else 1):
        for place, hand in enumerate(view.hands):
            at = start[place].label
            if (settled := moment.after.hands[place]).outcome is not None:
                _draw_result(canvas, settled, at, 1 if hand.outcome else part(moment.t, 0, RESULT_OPENS))
            elif hand.bust:
                pill(canvas, f"Bust {hand.total.points}", at, fill=_LOST, edge=theme.LOSS)
            elif place == view.active or view.phase is Phase.INSURANCE:
                box = pill(canvas, total_words(hand), at, ink=theme.INK, fill=theme.IVORY, edge=None)
                if len(view.hands) > 1:
                    canvas.sign("play", (box.x - 17, box.cy), 18)
            elif hand.cards:
                pill(canvas, total_words(hand), at)


def _draw_result(canvas: Canvas, hand: Hand, at: Point, t: float) -> None:
    """The total, joined by the outcome and the amount."""
    assert hand.outcome is not None
    fill, ink = _RESULT_COLOURS[hand.outcome]
    total = total_words(hand)
    amount = write_chips(hand.net, signed=True) if hand.net else f"{write_chips(hand.bet)} back"
    words = f"{hand.outcome.value}  {amount}"
    total_width, words_width = pill_width(canvas, total), pill_width(canvas, words)
    opened = 1 if canvas.reduced_motion else ease_out(t)
    left = at[0] - (total_width + (words_width - 4) * opened) / 2
    tag = Box(left + (total_width - 38) * opened, at[1] - 19, words_width + 34, 38)
    with canvas.faded(t):
        canvas.panel(tag, fill, 19)
        canvas.text(words, (tag.cx + 17, tag.cy), theme.HEADING, ink, Align.CENTRE)
    pill(canvas, total, (left + total_width / 2, at[1]))
