"""The Coach's words at a full table: a low bubble in the band, and Why? on either side of the dealer."""

from game.coach.sentences import rule_for
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.layout import FullLayout
from game.ui.table.speech_bubble import Explanation, Speech, draw_odds, draw_rule, in_full, odds_height
from game.ui.theme import Align

_PAD, _EDGE, _TITLE, _RADIUS = 16, 5, 28, 18


def draw_band_bubble(
    canvas: Canvas, layout: FullLayout, speech: Speech, text: str, why: Explanation | None
) -> None:
    most, topic, cost = layout.bubble, speech.topic, speech.brief_cost or speech.cost
    width, space = most.w - 2 * _PAD, most.h - _TITLE - 2 * _EDGE
    beside = canvas.measure(speech.title, theme.STRONG) + canvas.measure(cost, theme.CAPTION) + _PAD < width

    def height_of(said: str, style: theme.Style) -> float:
        return canvas.paragraph_height(said, width, style) if said else 0

    cost_height = 0 if beside else min(space, height_of(cost, theme.CAPTION))
    # What there is no space for is left to Why?
    reason = in_full(speech, topic, text, why) if text and why and topic else ""
    said = "" if text == reason or height_of(text, theme.TINY) > space - cost_height else text
    text_height = min(space - cost_height, height_of(said, theme.SMALL))
    box = most._replace(h=most.h - space + cost_height + text_height + (0 if said or cost_height else _EDGE))
    draw_paper(canvas, box)
    x, y = box.x + 2, box.y + _TITLE - 4
    canvas.line(((x, y - 10), (x - 20, y + 6), (x, y + 8)), None, fill=theme.IVORY)
    title, rest = box.inset(_PAD, _EDGE).split_top(box.h - 2 * _EDGE - cost_height - text_height)
    canvas.text(speech.title, (title.x, title.cy), theme.STRONG, theme.INK, space=width)
    words, rest = rest.split_top(text_height)
    if said:
        canvas.paragraph(said, words, theme.SMALL, theme.INK_SOFT)
    if beside:
        canvas.text(cost, (title.right, title.cy), theme.CAPTION, theme.CHERRY_DARK, Align.RIGHT)
    else:
        canvas.paragraph(cost, rest._replace(h=cost_height), theme.CAPTION, theme.CHERRY_DARK)
    if not (why and topic):
        return
    draw_paper(canvas, layout.reason)
    rule, inner = f"Rule: {rule_for(topic.spot, topic.made)}", layout.reason.inset(_PAD, 2 * _EDGE)
    needed = canvas.paragraph_height(rule, inner.w - _PAD, theme.CAPTION) + 2 * _EDGE
    spare = max(0, inner.h - needed - canvas.paragraph_height(reason, inner.w, theme.SMALL))
    canvas.paragraph(reason, draw_rule(canvas, inner.inset(0, spare / 2), rule), theme.SMALL, theme.INK_SOFT)
    if why.with_odds:
        draw_paper(canvas, layout.odds)
        draw_odds(
            canvas,
            Box.around(layout.odds.centre, layout.odds.w - 2 * _PAD, odds_height(topic)),
            topic,
            why.odds,
        )


def draw_paper(canvas: Canvas, box: Box) -> None:
    canvas.panel(box.moved(0, 4), theme.SHADOW, _RADIUS)
    canvas.panel(box, theme.IVORY, _RADIUS)
