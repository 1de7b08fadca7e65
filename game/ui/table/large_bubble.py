"""The Coach's words in large text. They are never shrunk: what does not fit waits on another page."""

from functools import lru_cache
from typing import NamedTuple

from game.coach.sentences import rule_for
from game.formatting import write_chips
from game.ui import theme
from game.ui.art import lettering
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.band_bubble import draw_paper
from game.ui.table.rail import move_name
from game.ui.table.speech_bubble import Explanation, Speech, averages, in_full
from game.ui.theme import Style

_PAD, _TOP, _FOOT = 16, 8, 22  # the foot is for the tabs
_LEADING = 1.12
_SLACK = 0.97  # lines are broken once, and type is a little wider at some window sizes


class Words(NamedTuple):
    text: str
    style: Style
    ink: str

    @property
    def height(self) -> float:
        return self.style.size * _LEADING


Page = tuple[Words, ...]


def paragraphs_of(speech: Speech, text: str, why: Explanation | None) -> tuple[Words, ...]:
    """All that either smaller bubble would hold."""
    topic, rule, odds = speech.topic, "", ""
    if why and topic:
        text, rule = text and in_full(speech, topic, text, why), f"Rule: {rule_for(topic.spot, topic.made)}"
        if why.odds:
            each = (
                f"{move_name(move, topic.spot.even_money).lower()} {won}"
                for move, won in averages(topic, why.odds).items()
            )
            odds = f"Average chips won on a bet of {write_chips(topic.bet)}: {', '.join(each)}."
    said = (
        (speech.title, theme.HEADING, theme.INK),
        (text, theme.BODY, theme.INK),
        (speech.cost, theme.LABEL, theme.CHERRY_DARK),
        (rule, theme.LABEL, theme.NAVY),
        (odds, theme.BODY, theme.INK),
    )
    return tuple(Words(words, style.enlarged, ink) for words, style, ink in said if words)


@lru_cache(maxsize=8)
def pages_of(paragraphs: tuple[Words, ...], most: Box) -> tuple[Page, ...]:
    pages: list[Page] = [()]
    for words in paragraphs:
        lines = lettering.wrap(1, words.text, words.style, (most.w - 2 * _PAD) * _SLACK)
        whole = len(lines) * words.height
        if len(pages[-1]) > 2 and _height(()) + whole <= most.h < _height(pages[-1]) + whole:
            pages.append(())  # rather than break it
        for line in lines:
            if _height(pages[-1]) + words.height > most.h:
                pages.append(())
            pages[-1] += (words._replace(text=line),)
    return tuple(pages)


def _height(page: Page) -> float:
    return _TOP + sum(line.height for line in page) + _FOOT


def draw_page_of_words(canvas: Canvas, most: Box, tail_x: float, page: Page) -> None:
    """The bubble grows upwards from the bottom of `most`."""
    box = most.split_top(most.h - _height(page))[1]
    draw_paper(canvas, box)
    canvas.sign("tail", (tail_x, box.bottom + 11), 30, theme.IVORY)
    y = box.y + _TOP
    for line in page:
        canvas.text(line.text, (box.x + _PAD, y + line.height / 2), line.style, line.ink)
        y += line.height
