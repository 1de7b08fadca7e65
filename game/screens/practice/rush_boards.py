"""The clock, the countdown, the rules and the best scores of Rush."""

import math
from collections.abc import Sequence
from datetime import datetime

from game.arcade import rush
from game.formatting import write_date
from game.records.scores import Score
from game.screens.practice import art
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import overshoot, part
from game.ui.theme import Align

BESTS = 5
LAST_SECONDS = 10
_RULES = (
    f"A right play scores {rush.POINTS}.",
    f"Every {rush.COMBO_STEP} in a row raise the multiplier, up to ×{rush.TOP_MULTIPLIER}.",
    f"A miss resets it, and holds you up for {rush.MISS_PAUSE} seconds.",
)


def draw_stopwatch(canvas: Canvas, centre: Point, radius: float, left: float) -> None:
    seconds = math.ceil(left)
    colour = theme.GOLD if seconds > LAST_SECONDS else theme.CHERRY_BRIGHT
    canvas.put(canvas.picture(art.stopwatch, radius), centre)
    if seconds:
        canvas.put(canvas.picture(art.sweep, radius, seconds / rush.SECONDS, colour), centre)
    canvas.text(str(seconds), centre, theme.FIGURE.at(round(radius * 0.74)), theme.IVORY, Align.CENTRE)


def draw_countdown(canvas: Canvas, centre: Point, beats: float) -> None:
    t = beats % 1
    drop = 0 if canvas.reduced_motion else 60 * (overshoot(part(t, 0, 0.4)) - 1)
    with canvas.faded(part(t, 0, 0.1) * (1 - part(t, 0.8, 1))):
        figure = str(max(1, 3 - int(beats)))
        canvas.text(figure, (centre[0], centre[1] + drop), theme.DISPLAY.at(280), theme.IVORY, Align.CENTRE)
    canvas.again()


def draw_rules(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    canvas.text("Sixty seconds", (x, y - 80), theme.DISPLAY, theme.IVORY, Align.CENTRE)
    for side in (-1, 1):
        canvas.block(Box(x + side * 130 - 100, y - 10, 200, 1.5), theme.GOLD)
    canvas.sign("diamond", (x, y - 9), 22, theme.GOLD)
    for row, rule in enumerate(_RULES):
        canvas.text(rule, (x, y + 40 + 40 * row), theme.HEADING, theme.IVORY, Align.CENTRE)


def draw_bests(canvas: Canvas, box: Box, bests: Sequence[Score], latest: Score | None = None) -> None:
    for place, row in enumerate(box.rows(BESTS)):
        best = bests[place] if place < len(bests) else None
        if best and best is latest:
            canvas.panel(row.inset(-8, 1), theme.TRIM_FAINT, 10, theme.BRASS)
        canvas.text(str(place + 1), (row.x + 14, row.cy), theme.TITLE, theme.GOLD, Align.CENTRE)
        if best:
            canvas.text(f"{best.score:,.0f}", (row.x + 136, row.cy), theme.HEADING, align=Align.RIGHT)
            when = "This one" if best is latest else write_date(datetime.fromtimestamp(best.when))
            canvas.text(when, (row.right - 6, row.cy), theme.SMALL, theme.SOFT, Align.RIGHT)
        else:
            canvas.block(Box(row.x + 48, row.cy, row.w - 54, 1), theme.TINT_BRIGHT)
