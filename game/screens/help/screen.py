"""The Help screen: tabs of illustrated topics."""

from functools import partial

import pygame

from game.context import Context
from game.screens.help import keys, topics
from game.screens.help.illustrations import draw_illustration
from game.screens.help.topics import Topic
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import choice

_PAGES = {
    "How to play": topics.HOW_TO_PLAY,
    "Rules": topics.RULES,
    "Tips": topics.TIPS,
    "At a real table": topics.REAL_TABLE,
}
TABS = (*_PAGES, "Keys")
_TABS_WIDTH = 720
_TURNS = {pygame.K_LEFT: -1, pygame.K_PAGEUP: -1, pygame.K_RIGHT: 1, pygame.K_PAGEDOWN: 1}
_GAP = 18
_STAGGER, _FADE = 0.035, 0.16
_HEADING_HEIGHT = 48
_TEXT, _LARGE_TEXT = theme.BODY, theme.LEAD
_TALL_TILE = 460  # has room for the large text


class HelpScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._tab = TABS[0]
        self._turned = context.loop.now

    def controls(self, window: Box) -> list[Control]:
        box = Box(window.right - _TABS_WIDTH - 14, 10, _TABS_WIDTH, 42)
        tabs = choice("tab", box, {tab: tab for tab in TABS}, self._tab, self._turn_to, style=theme.LABEL)
        return [*tabs, page.back_link(self.context.stack.pop)]

    def on_key(self, key: int) -> bool:
        if key == pygame.K_F1:
            self.context.stack.pop()
        elif key in _TURNS:
            self._turn_to(TABS[(TABS.index(self._tab) + _TURNS[key]) % len(TABS)])
            self.focus = self.focus and f"tab {TABS.index(self._tab)}"
        return key == pygame.K_F1 or key in _TURNS

    def _turn_to(self, tab: str) -> None:
        if tab != self._tab:
            self._tab, self._turned = tab, self.context.loop.now
            self.context.stack.turned = True  # cross-fades, as a change of screen does

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Help")
        canvas.layer("help", (self._tab, self._turned), partial(self._draw_tab, canvas))

    def _draw_tab(self, canvas: Canvas) -> None:
        whole = page.content_box(canvas.box)
        body, footer = whole.split_top(whole.h - 36, 18)
        shown = _PAGES.get(self._tab)
        if shown:
            _draw_topics(canvas, body, shown.topics, self._turned)
        else:
            keys.draw_keys(canvas, body)
        footnote = shown.footnote if shown else keys.FOOTNOTE
        canvas.text(footnote, footer.centre, _TEXT, theme.SOFT, Align.CENTRE, footer.w)


def _draw_topics(canvas: Canvas, box: Box, shown: tuple[Topic, ...], turned: float) -> None:
    tiles = [tile for row in box.rows(2, _GAP) for tile in row.columns(len(shown) // 2, _GAP)]
    text_width = tiles[0].w - 44
    style = _LARGE_TEXT if tiles[0].h > _TALL_TILE else _TEXT
    # Every picture on a page is one height: what the longest text leaves.
    text_height = max(canvas.paragraph_height(topic.words, text_width, style) for topic in shown)
    heading = theme.TITLE.at(style.size + 6)
    for place, (topic, tile) in enumerate(zip(shown, tiles, strict=True)):
        page.draw_card_panel(canvas, tile)
        felt, _ = tile.inset(8).split_top(tile.h - text_height - _HEADING_HEIGHT - 26)
        draw_felt_patch(canvas, felt)
        # The pictures arrive one by one, which also spreads the work of painting their cards.
        if arrived := canvas.since(turned + (place + 1) * _STAGGER, _FADE):
            with canvas.faded(arrived):
                draw_illustration(canvas, felt, topic.picture)
        words = Box(tile.x + 22, felt.bottom + _HEADING_HEIGHT + 2, text_width, text_height)
        canvas.text(topic.heading, (words.x, words.y - 21), heading, theme.GOLD, space=words.w)
        canvas.paragraph(topic.words, words, style)
