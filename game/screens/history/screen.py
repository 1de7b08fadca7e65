"""The list of past rounds."""

from datetime import date
from functools import partial

import pygame

from game.context import Context
from game.records.rounds import Which, replay
from game.records.storage.folder import spare_export_name
from game.records.storage.integrity import Damaged
from game.screens.history.detail import draw_round_detail, replay_box
from game.screens.history.replay import ReplayScreen
from game.screens.history.round_list import RoundList
from game.screens.history.rows import draw_headings, draw_row
from game.screens.shared.empty_state import draw_empty_state, empty_state_button_box
from game.ui import page, theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Feel, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, choice

_FILTERS = {"All rounds": Which.ALL, "With mistakes": Which.MISTAKES}
_ROW_HEIGHT = 64
_SHORTEST_THUMB = 48
_WHEEL_ROWS = 2


class _Layout:
    def __init__(self, window: Box) -> None:
        self.whole = page.content_box(window)
        self.list, self.detail = self.whole.split_left(self.whole.w * 0.665, 20)
        inner = self.list.inset(14, 12)
        headings, below = inner.split_top(40, 2)
        body, footer = below.split_top(below.h - 66, 12)
        body, self.track = body.split_left(body.w - 26, 2)
        self.headings = headings._replace(w=body.w)
        self.footer = footer.inset(10, 4)
        self.rows = body.rows(int(body.h // _ROW_HEIGHT))


class HistoryScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._pages = RoundList(context.session, Which.ALL)

    def _layout(self, window: Box) -> _Layout:
        layout = _Layout(window)
        self._pages.fit(len(layout.rows))
        return layout

    def controls(self, window: Box) -> list[Control]:
        layout, pages = self._layout(window), self._pages
        filters = choice("filter", Box(window.right - 344, 10, 330, 42), _FILTERS, pages.which, self._filter)
        controls = [page.back_link(self.context.stack.pop), *filters]
        if not pages.count:
            play = button(
                "play a round",
                "Play a round",
                empty_state_button_box(layout.whole),
                self.context.stack.back_to_table,
                tone=Tone.CHERRY,
            )
            return [*controls, play]
        return [
            *controls,
            *(self._row(place, box) for place, box in zip(pages.places, layout.rows, strict=False)),
            button(
                "replay",
                "Replay",
                replay_box(layout.detail),
                self._replay,
                keys=(pygame.K_r,),
                tone=Tone.CHERRY,
            ),
            *self._footer(layout.footer),
            *([self._scroll_bar(layout.track)] if pages.last_top else []),
        ]

    def _row(self, place: int, box: Box) -> Control:
        past, moves = self._pages[place]
        chosen = place == self._pages.chosen
        today = date.fromtimestamp(self.context.session.clock())

        def look(canvas: Canvas, control: Control, feel: Feel) -> None:
            if chosen:
                canvas.panel(box, theme.RAISED, 12, theme.BRASS)
            elif place % 2:
                canvas.panel(box, theme.TINT_FAINT, 12)
            canvas.panel(box, theme.TINT, 12, opacity=feel.hover)
            draw = partial(draw_row, canvas, box, past, moves, today)
            canvas.layer(f"history row {place - self._pages.top}", (past, *moves.values(), box, today), draw)

        press = self._replay if chosen else partial(self._pages.choose, place)
        return Control(f"round {past.number}", box, press, look, radius=12, tab_stop=chosen, sound="tick")

    def _footer(self, box: Box) -> list[Control]:
        pages, session = self._pages, self.context.session
        newer, older = box._replace(w=230).columns(2, 10)
        at_top = "These are the newest" if pages.top == 0 else None
        at_end = "These are the oldest" if pages.top == pages.last_top else None
        busy = "Exporting…" if session.exporter.busy else None
        export = Box(box.right - 230, box.y, 230, box.h)
        return [
            button("newer", "Newer", newer, partial(pages.turn, -1), why_not=at_top),
            button("older", "Older", older, partial(pages.turn, 1), why_not=at_end),
            button("export", busy or "Export as CSV", export, self._export, keys=(pygame.K_e,), why_not=busy),
        ]

    def _scroll_bar(self, track: Box) -> Control:
        pages = self._pages
        height = max(_SHORTEST_THUMB, track.h * pages.length / pages.count)
        travel = track.h - height

        def drag(at: Point) -> None:
            pages.scroll_to(round((at[1] - track.y - height / 2) / travel * pages.last_top))

        def look(canvas: Canvas, control: Control, feel: Feel) -> None:
            groove = Box.around(track.centre, 8, track.h)
            thumb = groove._replace(y=track.y + travel * pages.top / pages.last_top, h=height)
            canvas.panel(groove, theme.DARKEST, 4)
            canvas.panel(thumb, theme.BRASS, 4)
            canvas.panel(thumb.inset(-2, 0), theme.GOLD, 6, opacity=feel.hover)

        return Control("scroll", track, lambda: None, look, tab_stop=False, sound=None, drag=drag, radius=8)

    def on_key(self, key: int) -> bool:
        pages = self._pages
        match key:
            case pygame.K_UP | pygame.K_DOWN:
                pages.choose(pages.chosen + (1 if key == pygame.K_DOWN else -1))
            case pygame.K_PAGEUP | pygame.K_PAGEDOWN:
                pages.turn(1 if key == pygame.K_PAGEDOWN else -1)
            case pygame.K_HOME | pygame.K_END:
                pages.choose(pages.count if key == pygame.K_END else 0)
            case _:
                return False
        pages.fit(pages.length)
        if pages.count:
            self.focus = f"round {pages[pages.chosen][0].number}"
        return True

    def on_wheel(self, notches: int) -> None:
        self._pages.scroll_to(self._pages.top + _WHEEL_ROWS * notches)

    def _filter(self, which: Which) -> None:
        self._pages = RoundList(self.context.session, which)
        self._layout(self.context.loop.canvas.box)

    def _replay(self) -> None:
        past, moves = self._pages[self._pages.chosen]
        try:
            self.context.stack.push(ReplayScreen(self.context, past, moves, replay(past)))
        except Damaged:
            self.context.notify(
                f"Round {past.number:,} cannot be replayed: its cards and moves do not agree."
            )

    def _export(self) -> None:
        self.context.session.exporter.start(spare_export_name())

    def draw(self, canvas: Canvas) -> None:
        layout, pages = self._layout(canvas.box), self._pages
        page.draw_page(canvas, "History")
        if not pages.count:
            page.draw_card_panel(canvas, layout.whole)
            draw_empty_state(canvas, layout.whole, *_NOTHING[pages.which])
            return
        page.draw_card_panel(canvas, layout.list)
        draw_headings(canvas, layout.headings)
        shown = f"{pages.top + 1:,} to {pages.places[-1] + 1:,} of {pages.count:,}, newest first"
        reasons = {control.id: control.why_not for control in self._footer(layout.footer)}
        why_not = reasons.get(self.hover or self.focus or "")
        canvas.text(why_not or shown, layout.footer.centre, theme.SMALL, theme.MUTED, Align.CENTRE)
        past, moves = pages[pages.chosen]
        draw = partial(draw_round_detail, canvas, layout.detail, past, moves)
        canvas.layer("history detail", (past, *moves.values()), draw)


_NOTHING = {
    Which.ALL: (
        "No rounds yet",
        "Every round you finish is kept here, with its cards, your moves and the result. "
        "You can watch any of them again.",
        Mood.CALM,
    ),
    Which.MISTAKES: (
        "No mistakes so far",
        "If a move of yours ever costs chips, its round is listed here with the better play.",
        Mood.PLEASED,
    ),
}
