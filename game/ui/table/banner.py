"""The result of the whole round, in the middle of the felt."""

import math
from random import Random

from game.formatting import write_chips
from game.rules import events as ev
from game.rules.payouts import STARTING_BANK
from game.rules.view import View
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import ease_out, overshoot, part
from game.ui.table.event_timing import celebrates
from game.ui.table.layout import TableLayout, layout_for
from game.ui.table.playback import RESULT_LINGERS, Moment
from game.ui.theme import Align

BURST_RADIUS = 370
_SPARKS = 40
_SPARK_KINDS = (
    ("spark", theme.GOLD),
    ("diamond", theme.CHERRY_BRIGHT),
    ("spark", theme.IVORY),
    ("star", theme.GOLD),
)


def headline(result: View) -> str:
    amount = write_chips(abs(result.net))
    if celebrates(result):
        return f"Blackjack!  +{amount}"
    if result.net:
        return f"You {'win' if result.net > 0 else 'lose'} {amount}"
    return "Push" if len(result.hands) == 1 and not result.insurance else "You break even"


def explanation(result: View) -> str:
    hand, dealer = result.hands[0], result.dealer_total.points
    if result.dealer_blackjack:
        both = "You both have blackjack" if hand.blackjack else "The dealer has blackjack"
        return f"{both}, and insurance pays" if result.insurance else both
    if hand.blackjack:
        return "It pays 3 to 2"
    if all(one.bust for one in result.hands):
        return f"Bust with {hand.total.points}" if len(result.hands) == 1 else "Every hand is bust"
    if dealer > 21:
        return f"The dealer busts with {dealer}"
    if len(result.hands) > 1:
        return f"The dealer has {dealer}"
    points = hand.total.points
    if points == dealer:
        return f"You both have {points}"
    return f"Your {points} beats {dealer}" if points > dealer else f"The dealer’s {dealer} beats {points}"


def draw_banner(canvas: Canvas, moment: Moment) -> None:
    if (result := moment.result) is None:
        return
    big, small = headline(result), explanation(result)
    if moment.before.refill or moment.after.refill:
        big, small = (
            "A free refill",
            f"{big}, so your bank goes back to {write_chips(STARTING_BANK)} play chips",
        )
    won, age = result.net > 0, moment.result_age
    drop = 0 if canvas.reduced_motion else 26 * (1 - (overshoot if won else ease_out)(part(age, 0, 0.4)))
    leaving = part(moment.t, 0, 0.4) if isinstance(moment.event, ev.Cleared) else 0
    with canvas.faded(part(age, 0, 0.16) * (1 - leaving)):
        canvas.layer(
            "banner", (big, small, drop), lambda: draw_plaque(canvas, big, small, golden=won, drop=drop)
        )


def draw_plaque(canvas: Canvas, big: str, small: str, *, golden: bool = False, drop: float = 0) -> None:
    """A headline and a line beneath, between the dealer's cards and the player's."""
    x, y = layout_for(canvas.box).banner
    y += drop
    style = theme.HEADLINE
    box = Box.around((x, y), max(560, canvas.measure(small, theme.BODY) + 80), 112)
    canvas.glow(box.inset(-4), theme.TRIM if golden else theme.SHADOW, 16, 26)
    canvas.panel(
        box,
        theme.BOARD,
        22,
        theme.GOLD if golden else theme.SLATE,
        to=theme.PLAQUE,
        thick=2 if golden else 1.2,
    )
    canvas.panel(box.inset(7), None, 16, theme.TRIM_FAINT if golden else theme.TINT)
    across = canvas.text(big, (x, y - 15), style, theme.GOLD if golden else theme.IVORY, Align.CENTRE)
    canvas.text(small, (x, y + 30), theme.BODY, theme.SOFT, Align.CENTRE)
    if golden:
        for side in (-1, 1):
            canvas.sign("spark", (x + side * (across / 2 + 32), y - 15), 24, theme.GOLD)


def draw_burst(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    """A win's few sparks, or a blackjack's rays and many. They come from behind the cards."""
    t = moment.result_age / RESULT_LINGERS
    if moment.result is None or moment.result.net <= 0 or canvas.reduced_motion or t >= 1:
        return
    x, y, grand = layout.cx, layout.player_y, celebrates(moment.result)
    if grand:
        canvas.put(
            canvas.picture(shapes.sunburst, BURST_RADIUS),
            (x, y - 24),
            part(t, 0, 0.1) * (1 - part(t, 0.3, 0.9)),
        )
    else:
        t = part(t, 0, 0.6)
    random = Random(21)
    for place in range(0, _SPARKS, 1 if grand else 4):
        angle = math.tau * (place + random.random()) / _SPARKS
        reach = random.uniform(220, 620 if grand else 380) * ease_out(t)
        at = x + reach * math.cos(angle), y + reach * (0.3 * math.sin(angle) - 0.12) + 60 * t * t
        shape, colour = _SPARK_KINDS[place % len(_SPARK_KINDS)]
        canvas.sign(shape, at, (18, 28, 40)[place % 3], colour, 1 - part(t, 0.55, 1))
