"""The Help screen: tabs of illustrated topics."""

from enum import StrEnum
from functools import partial

from game.context import Context
from game.rules.house_rules import Rules
from game.screens.help import keys, layout
from game.screens.help.arcade import arcade
from game.screens.help.company import company
from game.screens.help.counting import counting
from game.screens.help.how_to_play import how_to_play
from game.screens.help.illustrations import draw_illustration
from game.screens.help.real_table import real_table
from game.screens.help.table_rules import table_rules
from game.screens.help.tips import tips
from game.screens.help.topics import HelpTopic
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, choice


class Tab(StrEnum):
    HOW_TO_PLAY = "How to play"
    RULES = "Rules"
    TIPS = "Tips"
    COMPANY = "Company"
    REAL_TABLE = "At a real table"
    COUNTING = "Counting"
    ARCADE = "Arcade"
    KEYS = "Keys"


TABS = tuple(Tab)
_TURNS = {Command.LEFT: -1, Command.PAGE_UP: -1, Command.RIGHT: 1, Command.PAGE_DOWN: 1}
_LARGE_ACROSS = 2
_STAGGER, _FADE = 0.035, 0.16  # seconds between pictures, and for each to arrive


class HelpScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._tab = Tab.HOW_TO_PLAY
        self._part = 0  # of the tab, which in large text takes several pages
        self._turned_at = context.loop.now
        self._rules = rules = context.session.rules
        self._pages = {
            Tab.HOW_TO_PLAY: how_to_play(rules, context.name_of(rules)),
            Tab.RULES: table_rules(rules, context.name_of(rules)),
            Tab.TIPS: tips(rules),
            Tab.COMPANY: company(),
            Tab.REAL_TABLE: real_table(rules),
            Tab.COUNTING: counting(rules),
            Tab.ARCADE: arcade(),
        }

    def controls(self, window: Box) -> list[Control]:
        box = page.right_of_bar(window, layout.TABS_WIDTH)
        tabs = choice("tab", box, {tab.value: tab for tab in Tab}, self._tab, self._turn_to, fitted=True)
        return [*tabs, *self._turns(window), page.back_link(self.context.stack.pop)]

    @property
    def _parts(self) -> list[tuple[HelpTopic, ...]]:
        """The tab's pages. The keys have no topics."""
        shown = self._pages.get(self._tab)
        if not self.context.session.settings.large_text:
            return [()]
        if shown is None:
            return [()] * len(keys.GROUPS)
        topics = *shown.upper, *shown.lower
        return [topics[first : first + _LARGE_ACROSS] for first in range(0, len(topics), _LARGE_ACROSS)]

    def _turns(self, window: Box) -> list[Control]:
        if not self.context.session.settings.large_text:
            return []
        *_, earlier, later = layout.large_parts(window)
        return [
            button(
                "earlier", "Earlier", earlier, partial(self._turn, -1), commands=(Command.PAGE_UP,), hint=""
            ),
            button(
                "more",
                "More",
                later,
                partial(self._turn, 1),
                commands=(Command.PAGE_DOWN,),
                hint="",
                tone=Tone.CHERRY,
            ),
        ]

    def _turn(self, way: int) -> None:
        part = self._part + way
        if not 0 <= part < len(self._parts):
            self._turn_to(TABS[(TABS.index(self._tab) + way) % len(TABS)])
            part = 0 if way > 0 else len(self._parts) - 1
        self._part, self.context.stack.needs_cross_fade = part, True

    def on_command(self, command: Command, control: Control | None) -> bool:
        if command is Command.HELP:
            self.context.stack.pop()
        elif command in _TURNS:
            self._turn(_TURNS[command])
            self.focus = self.focus and f"tab {TABS.index(self._tab)}"
        return command is Command.HELP or command in _TURNS

    def _turn_to(self, tab: Tab) -> None:
        if tab != self._tab:
            self._tab, self._part, self._turned_at = tab, 0, self.context.loop.now
            self.context.stack.needs_cross_fade = True

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "")
        canvas.text("Help", (layout.TITLE_AT, page.right_of_bar(canvas.box, 0).cy), theme.TITLE)
        shown = self._pages.get(self._tab)
        footnotes = shown.footnotes if shown else (keys.FOOTNOTE,)
        if canvas.large_text:
            self._draw_large(canvas, footnotes)
            return
        body, footer = layout.body_and_footer(canvas.box, len(footnotes))
        if shown:
            upper, lower = body.rows(2, page.GAP)
            _draw_topics(canvas, upper, shown.upper, self._rules, self._turned_at)
            _draw_topics(
                canvas, lower, shown.lower, self._rules, self._turned_at + len(shown.upper) * _STAGGER
            )
        else:
            keys.draw_keys(canvas, body, self._rules, list(keys.GROUPS))
        for footnote, line in zip(footnotes, footer.rows(len(footnotes)), strict=True):
            canvas.text(footnote, line.centre, theme.BODY, theme.SOFT, Align.CENTRE, line.w)

    def _draw_large(self, canvas: Canvas, footnotes: tuple[str, ...]) -> None:
        """The footnotes come one to a page, ending on the last."""
        parts, (body, footer, *_) = self._parts, layout.large_parts(canvas.box)
        part = min(self._part, len(parts) - 1)
        if parts[part]:
            _draw_topics(canvas, body, parts[part], self._rules, self._turned_at)
        else:
            keys.draw_keys(canvas, body, self._rules, [list(keys.GROUPS)[part]])
        if (left := len(parts) - part) <= len(footnotes):
            canvas.paragraph(footnotes[-left], footer, theme.BODY.enlarged)


def _draw_topics(
    canvas: Canvas, row: Box, shown: tuple[HelpTopic, ...], rules: Rules, turned_at: float
) -> None:
    tiles = row.columns(len(shown), page.GAP)
    style = theme.BODY.enlarged if canvas.large_text else layout.text_style(tiles[0])
    width = layout.text_width(tiles[0])
    # Every tile allows for the longest text, so that the pictures line up.
    text_height = max(canvas.paragraph_height(topic.words, width, style) for topic in shown)
    for place, (topic, tile) in enumerate(zip(shown, tiles, strict=True)):
        felt, heading, words = layout.tile_parts(tile, text_height, canvas.large_text)
        page.draw_card_panel(canvas, tile)
        draw_felt_patch(canvas, felt, rules)
        if arrived := canvas.since(turned_at + (place + 1) * _STAGGER, _FADE):
            with canvas.faded(arrived), canvas.unspoken():
                draw_illustration(canvas, felt, topic.picture)
        canvas.text(
            topic.heading, (heading.x, heading.cy), canvas.sized(theme.TITLE), theme.GOLD, space=heading.w
        )
        canvas.paragraph(topic.words, words, style)
