"""Cards with their Hi-Lo tags, and the ramp of bets, for whatever teaches counting."""

from game.coach.count import RAMP, count_of, write_count
from game.rules.cards import Card, parse_cards
from game.ui import theme
from game.ui.art.cards import RATIO
from game.ui.art.chips import chip
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, Point, middle, split_across, split_down
from game.ui.table.fan import draw_fan
from game.ui.theme import Align, Style
from game.ui.widgets import draw_line, pill

_FILLS = {1: theme.GAIN, 0: theme.SOFT, -1: theme.LOSS}
_GROUPS = "2s 3h 4c 5d 6s", "7h 8c 9d", "Ts Jh Qc Kd As"


def draw_tag(canvas: Canvas, card: Card, at: Point, style: Style = theme.STRONG) -> None:
    tag = count_of([card])
    pill(canvas, write_count(tag), at, style, theme.INK, _FILLS[tag], None)


def draw_tags(canvas: Canvas, box: Box) -> None:
    """Every rank, in its group. In a narrow box the groups are rows."""
    wide = box.w > 2 * box.h
    for group, cell in zip(_GROUPS, box.columns(3, 24) if wide else box.rows(3, 8), strict=True):
        cards = parse_cards(group)
        if wide:
            fan, tag = split_down(middle(cell, min(cell.h, 240)), REST, 56, gap=8)
        else:
            fan, tag = split_across(cell, REST, 90)
        draw_fan(canvas, group.split(), middle(fan, min(fan.h, 100 * RATIO)))
        draw_tag(canvas, cards[0], tag.centre, theme.FIGURE)


def draw_ramp(canvas: Canvas, box: Box) -> None:
    """A stack of chips for each true count."""
    stacks, counts, caption = split_down(middle(box, min(box.h, 300)), REST, 34, 26)
    size = min(72, round(box.w / len(RAMP)) - 8)
    for true, (units, stack, label) in enumerate(
        zip(RAMP, stacks.columns(len(RAMP)), counts.columns(len(RAMP)), strict=True), 1
    ):
        rise = min(size / 5, (stack.h - size - 36) / RAMP[-1])
        for layer in range(units):
            canvas.put(canvas.picture(chip, 25, size), (stack.cx, stack.bottom - size / 2 - layer * rise))
        top = stack.bottom - size - (units - 1) * rise - 16
        canvas.text(str(units), (stack.cx, top), theme.HEADING, align=Align.CENTRE)
        words = {1: "to +1", len(RAMP): f"{write_count(true)} up"}.get(true, write_count(true))
        draw_line(canvas, words, label, theme.STRONG, theme.GOLD)
    draw_line(canvas, "Units to bet, by the true count", caption, theme.SMALL, theme.SOFT)
