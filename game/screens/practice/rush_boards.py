"""The clock, the countdown and the rules of Rush, and the chase for its best score."""

import math

from game.arcade import rush, scoring
from game.screens.practice import art, layout
from game.screens.practice.boards import draw_line
from game.screens.practice.layout import (
    BUTTON_HEIGHT,
    GAP,
    LINE_HEIGHT,
    PAD,
    REST,
    ROW_HEIGHT,
    middle,
    split_down,
)
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import overshoot, part
from game.ui.theme import Align
from game.ui.widgets import meter

LAST_SECONDS = 10
_RULES = (
    f"A right play scores {rush.POINTS}.",
    f"Every {scoring.COMBO_STEP} in a row raise the multiplier, up to ×{scoring.TOP_MULTIPLIER}.",
)


def draw_stopwatch(canvas: Canvas, centre: Point, radius: float, seconds_left: float) -> None:
    seconds = math.ceil(seconds_left)
    colour = theme.GOLD if seconds > LAST_SECONDS else theme.CHERRY_BRIGHT
    canvas.put(canvas.picture(art.stopwatch, radius), centre)
    if seconds:
        canvas.put(canvas.picture(art.sweep, radius, seconds / rush.SECONDS, colour), centre)
    canvas.text(str(seconds), centre, theme.FIGURE.at(round(radius * 0.74)), theme.IVORY, Align.CENTRE)


def draw_countdown(canvas: Canvas, centre: Point, counts: float) -> None:
    t = counts % 1
    drop = 0 if canvas.reduced_motion else 2 * LINE_HEIGHT * (overshoot(part(t, 0, 0.4)) - 1)
    with canvas.faded(part(t, 0, 0.1) * (1 - part(t, 0.8, 1))):
        figure = str(max(1, 3 - int(counts)))
        style = theme.DISPLAY.at(layout.COUNTDOWN_HEIGHT)
        canvas.text(figure, (centre[0], centre[1] + drop), style, theme.IVORY, Align.CENTRE)
    canvas.again()


def draw_rules(canvas: Canvas, centre: Point, length: str, on_a_miss: str) -> None:
    title, divider, rules = split_down(layout.rules_box(centre), BUTTON_HEIGHT, ROW_HEIGHT, REST)
    draw_line(canvas, length, title, theme.DISPLAY)
    for half in middle(divider.inset(ROW_HEIGHT, 0), 1.5).columns(2, 2 * LINE_HEIGHT):
        canvas.block(half, theme.GOLD)
    canvas.sign("diamond", divider.centre, PAD, theme.GOLD)
    for rule, row in zip((*_RULES, on_a_miss), rules.rows(len(_RULES) + 1), strict=True):
        draw_line(canvas, rule, row, theme.HEADING)


def draw_chase(canvas: Canvas, box: Box, score: int, record: float) -> None:
    """How near the score has come to the best so far."""
    words, bar = split_down(box, REST, GAP)
    beaten = score > record > 0
    said = "A new best!" if beaten else f"Best {record:,.0f}" if record else "Set a score to beat"
    draw_line(canvas, said, words, theme.LABEL, theme.GAIN if beaten else theme.SOFT)
    share = canvas.ease("chase", min(1, score / record) if record else 0, 0.3)
    meter(canvas, bar, round(share, 2), theme.GAIN if beaten else theme.BRASS)
