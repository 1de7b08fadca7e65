"""The list of past rounds."""

from datetime import date
from functools import partial

from game.context import Context, Place
from game.records.rounds import Which, replay
from game.records.storage.faults import Damaged
from game.records.storage.places import spare_export_name
from game.screens.history import wording
from game.screens.history.detail import draw_round_detail, key_move
from game.screens.history.layout import BAR, GAP, SHORTEST_THUMB, HistoryLayout
from game.screens.history.replay import ReplayScreen
from game.screens.history.round_list import RoundList
from game.screens.history.rows import draw_headings, draw_row
from game.screens.shared.empty_state import draw_empty_state, empty_state_button
from game.screens.shared.record_tabs import TITLE, filters_box, record_tabs
from game.ui import page, theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.scene import Control, ControlState, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, choice

_FILTERS = {"All rounds": Which.ALL, "With mistakes": Which.MISTAKES}
_WHEEL_ROWS = 2
_CHART_UNKNOWN = "This table’s chart is being worked out"


class HistoryScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._comment: str | None = None
        self._chart_known = False  # for the chosen round's table
        self._filter(Which.ALL)

    def refresh(self, window: Box) -> None:
        if self._rounds.fit(len(HistoryLayout(window).rows)) | self._consult_the_coach():
            self.context.loop.redraw()  # this frame's controls were listed before the change

    def _consult_the_coach(self) -> bool:
        """True if the Replay button has woken or gone to sleep."""
        session, was_known = self.context.session, self._chart_known
        if self._rounds.count:
            past, moves = self._rounds[self._rounds.chosen]
            self._chart_known = session.derive(past.rules) == 1
            move = key_move(moves) if self._chart_known else None
            self._comment = session.work_out(wording.comment, move) if move else None
        return self._chart_known != was_known

    def controls(self, window: Box) -> list[Control]:
        layout, rounds = HistoryLayout(window), self._rounds
        filters = choice("filter", filters_box(window), _FILTERS, rounds.which, self._filter)
        controls = [*record_tabs(self.context, Place.HISTORY), *filters]
        if not rounds.count:
            play = empty_state_button(layout.content, "Play a round", self.context.stack.back_to_table)
            return [*controls, play]
        return [
            *controls,
            *(self._row(place, box) for place, box in zip(rounds.places, layout.rows, strict=False)),
            button(
                "replay",
                "Replay",
                layout.replay,
                self._replay,
                commands=(Command.REPLAY,),
                tone=Tone.CHERRY,
                why_not=None if self._chart_known else _CHART_UNKNOWN,
            ),
            *self._footer(layout),
            *([self._scroll_bar(layout.track)] if rounds.last_top else []),
        ]

    def _row(self, place: int, box: Box) -> Control:
        past, moves = self._rounds[place]
        chosen = place == self._rounds.chosen
        today = date.fromtimestamp(self.context.session.clock())

        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            if chosen:
                canvas.panel(box, theme.RAISED, GAP, theme.BRASS)
            elif place % 2:
                canvas.panel(box, theme.TINT_FAINT, GAP)
            canvas.panel(box, theme.TINT, GAP, opacity=state.hover)
            draw_row(canvas, box, past, moves, today)

        press = self._replay if chosen else partial(self._rounds.choose, place)
        return Control(
            f"round {past.number}",
            box,
            press,
            look,
            radius=GAP,
            tab_stop=chosen,
            sound="tick",
            name=f"Round {past.number:,}",
        )

    def _footer(self, layout: HistoryLayout) -> list[Control]:
        rounds, session = self._rounds, self.context.session
        at_top = "These are the newest" if rounds.top == 0 else None
        at_end = "These are the oldest" if rounds.top == rounds.last_top else None
        busy = "Exporting…" if session.exporter.busy else None
        return [
            button("newer", "Newer", layout.newer, partial(rounds.turn, -1), why_not=at_top),
            button("older", "Older", layout.older, partial(rounds.turn, 1), why_not=at_end),
            button(
                "export",
                busy or "Export as CSV",
                layout.export,
                self._export,
                commands=(Command.EXPORT,),
                why_not=busy,
            ),
        ]

    def _scroll_bar(self, track: Box) -> Control:
        rounds = self._rounds
        height = max(SHORTEST_THUMB, track.h * rounds.length / rounds.count)
        travel = track.h - height

        def drag(at: Point) -> None:
            rounds.scroll_to(round((at[1] - track.y - height / 2) / travel * rounds.last_top))

        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            groove = Box.around(track.centre, 2 * BAR, track.h)
            thumb = groove._replace(y=track.y + travel * rounds.top / rounds.last_top, h=height)
            canvas.panel(groove, theme.DARKEST, BAR)
            canvas.panel(thumb, theme.BRASS, BAR)
            canvas.panel(thumb.inset(-BAR / 2, 0), theme.GOLD, 1.5 * BAR, opacity=state.hover)

        return Control(
            "scroll",
            track,
            lambda: None,
            look,
            tab_stop=False,
            sound=None,
            drag=drag,
            radius=GAP,
            name="Scroll bar",
        )

    def on_command(self, command: Command, control: Control | None) -> bool:
        rounds = self._rounds
        match command:
            case Command.UP | Command.DOWN:
                rounds.choose(rounds.chosen + (1 if command is Command.DOWN else -1))
            case Command.PAGE_UP | Command.PAGE_DOWN:
                rounds.turn(1 if command is Command.PAGE_DOWN else -1)
            case Command.FIRST | Command.LAST:
                rounds.choose(rounds.count if command is Command.LAST else 0)
            case _:
                return False
        if rounds.count:
            self.focus = f"round {rounds[rounds.chosen][0].number}"
        return True

    def on_wheel(self, notches: int, at: Point | None) -> None:
        self._rounds.scroll_to(self._rounds.top + _WHEEL_ROWS * notches)

    def _filter(self, which: Which) -> None:
        self._rounds = RoundList(self.context.session, which)
        self._rounds.fit(len(HistoryLayout(self.context.loop.canvas.box).rows))
        self._consult_the_coach()

    def _replay(self) -> None:
        past, moves = self._rounds[self._rounds.chosen]
        if self.context.session.derive(past.rules) < 1:
            self.context.notify(f"{_CHART_UNKNOWN}.")
            return
        try:
            self.context.stack.push(ReplayScreen(self.context, past, moves, replay(past)))
        except Damaged:
            self.context.notify(
                f"Round {past.number:,} cannot be replayed: its cards and moves do not agree."
            )

    def _export(self) -> None:
        self.context.session.exporter.start(spare_export_name())

    def draw(self, canvas: Canvas) -> None:
        layout, rounds = HistoryLayout(canvas.box), self._rounds
        page.draw_page(canvas, TITLE)
        if not rounds.count:
            page.draw_card_panel(canvas, layout.content)
            draw_empty_state(canvas, layout.content, *_NOTHING[rounds.which])
            return
        page.draw_card_panel(canvas, layout.list)
        draw_headings(canvas, layout.headings)
        shown = f"{rounds.top + 1:,} to {rounds.places[-1] + 1:,} of {rounds.count:,}, newest first"
        reasons = {control.id: control.why_not for control in self._footer(layout)}
        why_not = reasons.get(self.hover or self.focus or "")
        canvas.text(why_not or shown, layout.footer.centre, theme.SMALL, theme.MUTED, Align.CENTRE)
        past, moves = rounds[rounds.chosen]
        draw_round_detail(canvas, layout.detail, past, moves, self._comment, self.context.name_of(past.rules))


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
