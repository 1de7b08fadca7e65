"""Beside the chart: the same plays as sentences to remember."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from game.coach.sentences import Sentence, sentences_for
from game.rules.house_rules import Rules
from game.screens.chart.layout import LINE, UNIT
from game.ui import page, theme
from game.ui.art import lettering
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table.rail import MOVES
from game.ui.theme import Style

_LEADING, _LOOSEST = 1.16, 2  # of the type's size
_INDENT = 2.5 * UNIT
_SLACK = 0.96  # lines are broken once, and type is a little wider at some window sizes


class ListedSentence(NamedTuple):
    sentence: Sentence
    box: Box
    lines: tuple[str, ...]
    style: Style


def _parts(panel: Box) -> tuple[Box, Box, Box]:
    """The title, the line beneath it, and the list."""
    title, rest = panel.inset(UNIT, 1.5 * UNIT).split_top(LINE)
    return title, *rest.split_top(LINE, UNIT / 2)


@lru_cache(maxsize=4)
def entries_in(panel: Box, rules: Rules) -> Mapping[str, ListedSentence]:
    """The sentences by their controls' ids, in the largest type that fits them all."""
    box, sentences = _parts(panel)[2], sentences_for(rules)
    for size in range(round(theme.SMALL.size), round(theme.TINY.size) - 1, -1):
        style = theme.BODY.at(size)
        wrapped = [lettering.wrap(1, found.text, style, (box.w - _INDENT) * _SLACK) for found in sentences]
        spare = box.h - sum(map(len, wrapped)) * size * _LEADING
        if spare >= len(sentences) * UNIT / 4:
            break
    padding = min(spare / len(sentences), size * (_LOOSEST - _LEADING))
    entries = {}
    for place, (sentence, lines) in enumerate(zip(sentences, wrapped, strict=True)):
        row, box = box.split_top(len(lines) * size * _LEADING + padding)
        entries[f"sentence {place}"] = ListedSentence(sentence, row, lines, style)
    return entries


def sentence_controls(
    entries: Mapping[str, ListedSentence], press: Callable[[Sentence], object], tab_stop: Sentence
) -> list[Control]:
    return [
        Control(
            id,
            box,
            partial(press, sentence),
            radius=UNIT,
            label=sentence.text,
            tab_stop=sentence == tab_stop,
        )
        for id, (sentence, box, *_) in entries.items()
    ]


def draw_sentences(canvas: Canvas, panel: Box, rules: Rules, lit: Sentence) -> None:
    entries, (title, advice, _) = entries_in(panel, rules), _parts(panel)
    page.draw_card_panel(canvas, panel)
    canvas.text(f"The chart in {len(entries)} rules", (title.x + UNIT, title.cy), theme.TITLE, theme.GOLD)
    canvas.text(
        "Read down to the first that says what to do.", (advice.x + UNIT, advice.cy), theme.SMALL, theme.MUTED
    )
    for sentence, box, lines, style in entries.values():
        if sentence == lit:
            canvas.panel(box, theme.RAISED, UNIT, theme.TRIM)
        leading = style.size * _LEADING
        words = Box.around(box.centre, box.w, len(lines) * leading).split_left(_INDENT)[1]
        bar = Box(box.x + UNIT, words.y + UNIT / 4, UNIT * 0.7, words.h - UNIT / 2)
        canvas.panel(bar, MOVES[sentence.move].colour, bar.w / 2)
        for line, row in zip(lines, words.rows(len(lines)), strict=True):
            canvas.text(line, (row.x, row.cy), style, theme.IVORY, space=row.w)
