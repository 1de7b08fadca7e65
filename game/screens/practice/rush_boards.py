"""The clock, the countdown and the rules of Rush, and the chase for its best score."""

import math

from game.arcade import rush
from game.arcade.rush import Rush
from game.screens.practice import art, boards, layout
from game.screens.practice.layout import BUTTON_HEIGHT, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, Point, middle, split_down
from game.ui.motion import overshoot, part
from game.ui.theme import Align
from game.ui.widgets import draw_line, meter


def last_seconds(limit: float) -> int:
    """In which the clock is red, and ticks."""
    return 10 if limit == rush.SECONDS else 2


def _terms(game: Rush) -> tuple[str, str, str]:
    if game.for_lives:
        return (
            "Each right play scores one. A miss takes a life.",
            f"Every {rush.LEVEL_HANDS} hands they get harder"
            + (", on a shorter clock." if game.clocks else "."),
            f"From level {rush.HIDDEN_FROM_LEVEL}, you add up the cards yourself.",
        )
    return (
        f"A right play scores {rush.POINTS}.",
        f"Every {rush.COMBO_STEP} in a row raise the multiplier, up to ×{rush.TOP_MULTIPLIER}.",
        f"A miss resets it, and holds you up for {rush.MISS_PAUSE} seconds."
        if game.clocks
        else "A miss resets it. There is no clock.",
    )


def draw_dial(canvas: Canvas, box: Box, game: Rush) -> None:
    """The seconds that are left, or with no clock the hands or the level."""
    if game.limit:
        dial, seconds = layout.stopwatch_box(box), math.ceil(game.limit - game.spent)
        colour = theme.GOLD if seconds > last_seconds(game.limit) else theme.CHERRY_BRIGHT
        draw_stopwatch(canvas, dial.centre, dial.w / 2, seconds, game.limit, colour)
        return
    left, (x, y) = rush.UNTIMED_HANDS - len(game.answers), box.centre
    figure, word, share = left, "hand" if left == 1 else "hands", left / rush.UNTIMED_HANDS
    if game.for_lives:
        figure, word, share = game.level, "level", len(game.answers) % rush.LEVEL_HANDS / rush.LEVEL_HANDS
    boards.draw_dial(canvas, box.centre, 0.42 * min(box.w, box.h), share, "", theme.GOLD)
    canvas.text(str(figure), (x, y - GAP), theme.LARGE_FIGURE, theme.IVORY, Align.CENTRE)
    canvas.text(word, (x, y + 2.5 * GAP), theme.LABEL, theme.GOLD, Align.CENTRE)


def draw_lives(canvas: Canvas, box: Box, game: Rush) -> None:
    figure, hearts = box.split_left(0.42 * box.w)
    canvas.text(
        f"Score, level {game.level}", (figure.cx, box.cy - 28), theme.CAPTION, theme.MUTED, Align.CENTRE
    )
    canvas.text(f"{game.score:,}", (figure.cx, box.cy + 11), theme.FIGURE.at(48), align=Align.CENTRE)
    for place, cell in enumerate(hearts.inset(GAP, 0).columns(rush.LIVES)):
        canvas.sign("heart", cell.centre, 54, theme.TINT_BRIGHT)
        canvas.sign(
            "heart",
            cell.centre,
            54,
            theme.CHERRY_BRIGHT,
            canvas.ease(("life", place), place < game.lives, 0.6),
        )


def draw_stopwatch(
    canvas: Canvas, centre: Point, radius: float, seconds: int, limit: float, colour: str
) -> None:
    canvas.put(canvas.picture(art.stopwatch, radius), centre)
    if seconds:
        canvas.put(canvas.picture(art.sweep, radius, min(1, seconds / limit), colour), centre)
    canvas.text(str(seconds), centre, theme.FIGURE.at(round(radius * 0.74)), theme.IVORY, Align.CENTRE)


def draw_countdown(canvas: Canvas, centre: Point, counts: float) -> None:
    t = counts % 1
    drop = 0 if canvas.reduced_motion else 2 * LINE_HEIGHT * (overshoot(part(t, 0, 0.4)) - 1)
    with canvas.faded(part(t, 0, 0.1) * (1 - part(t, 0.8, 1))):
        figure = str(max(1, 3 - int(counts)))
        style = theme.DISPLAY.at(layout.COUNTDOWN_HEIGHT)
        canvas.text(figure, (centre[0], centre[1] + drop), style, theme.IVORY, Align.CENTRE)
    canvas.again()


def draw_rules(canvas: Canvas, centre: Point, game: Rush) -> None:
    title, divider, rules = split_down(layout.rules_box(centre), BUTTON_HEIGHT, ROW_HEIGHT, REST)
    draw_line(canvas, game.name, title, theme.DISPLAY)
    for half in middle(divider.inset(ROW_HEIGHT, 0), 1.5).columns(2, 2 * LINE_HEIGHT):
        canvas.block(half, theme.GOLD)
    canvas.sign("diamond", divider.centre, PAD, theme.GOLD)
    for rule, row in zip(_terms(game), rules.rows(3), strict=True):
        draw_line(canvas, rule, row, theme.HEADING)


def draw_chase(canvas: Canvas, box: Box, score: int, record: float) -> None:
    """How near the score has come to the best so far."""
    words, bar = split_down(box, REST, GAP)
    beaten = score > record > 0
    said = "A new best!" if beaten else f"Best {record:,.0f}" if record else "Set a score to beat"
    draw_line(canvas, said, words, theme.LABEL, theme.GAIN if beaten else theme.SOFT)
    share = canvas.ease("chase", min(1, score / record) if record else 0, 0.3)
    meter(canvas, bar, round(share, 2), theme.GAIN if beaten else theme.BRASS)
