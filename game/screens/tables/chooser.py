"""The eight rooms and Your table as tiles, with the chosen one's rules in full beside them."""

from functools import partial

from game.coach.edge_words import write_edge
from game.coach.strategy import edge_in_play, known_strategy
from game.context import Context
from game.rules.rooms import CUSTOM, ROOMS, YOUR_TABLE, Room, room_of
from game.screens.shared.rule_list import draw_rule_list
from game.screens.tables import seating, wording
from game.screens.tables.layout import ACROSS, GAP, ChooserLayout, tile_parts
from game.screens.tables.your_table import YourTableScreen
from game.ui import page, theme
from game.ui.art.looks import Look
from game.ui.canvas import Canvas
from game.ui.commands import DIRECTIONS, Command
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, pill

_OWN_SUMMARY = "Copy any casino’s sign, and get its edge and its chart."
_FOOTNOTE = f"Average chips are for {wording.ROUNDS} rounds at a bet of {wording.BET}"
_HERE = "You are here"


def _edge_of(room: Room) -> float | None:
    return edge_in_play(room.rules) if known_strategy(room.rules) else None


class TablesScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._here = room_of(context.session.table.rules)
        self._chosen = self._here.id
        self._rooms = {room.id: room for room in ROOMS}
        self._editor: YourTableScreen | None = None
        own = self._here.rules if self._here.id == CUSTOM else seating.remembered_rules(context)
        self._rooms[CUSTOM] = Room(CUSTOM, YOUR_TABLE, own)

    def catch_up(self) -> None:
        if self._editor:
            self._rooms[CUSTOM] = Room(CUSTOM, YOUR_TABLE, self._editor.rules)

    def controls(self, window: Box) -> list[Control]:
        layout, chosen = ChooserLayout(window), self._rooms[self._chosen]
        tiles = [
            Control(
                room.id,
                box,
                self._set_the_rules if room.id == CUSTOM else partial(self._choose, room.id),
                partial(self._draw_tile, room),
                radius=page.RADIUS,
                label=room.name,
            )
            for room, box in zip(self._rooms.values(), layout.tiles, strict=True)
        ]
        box = layout.side.button
        go = (
            button(
                "sit",
                "Set the rules",
                box,
                self._set_the_rules,
                commands=(Command.CONFIRM,),
                tone=Tone.CHERRY,
            )
            if chosen.id == CUSTOM
            else seating.sit_button(self.context, box, chosen.rules)
        )
        return [*tiles, go, page.back_link(self.context.stack.pop)]

    def _choose(self, id: str) -> None:
        self._chosen = id

    def _set_the_rules(self) -> None:
        self._chosen = CUSTOM
        self._editor = YourTableScreen(self.context, self._rooms[CUSTOM].rules)
        self.context.stack.push(self._editor)

    def on_command(self, command: Command, control: Control | None) -> bool:
        """Arrows set off from the chosen tile, and Enter on a tile presses the button beside it."""
        if self.focus is None and command in DIRECTIONS:
            ids, (across, down) = list(self._rooms), DIRECTIONS[command]
            row, column = divmod(ids.index(self._chosen), ACROSS)
            inside = 0 <= row + down < len(ids) // ACROSS and 0 <= column + across < ACROSS
            self.focus = ids[(row + down) * ACROSS + column + across] if inside else self._chosen
            return True
        if command is not Command.CONFIRM or self.focus not in self._rooms:
            return False
        self._chosen = self.focus
        go = self.controls(self.context.loop.canvas.box)[len(self._rooms)]
        if go.why_not is None:
            go.press()
        self.context.sound.play("denied" if go.why_not else "button")
        return True

    def refresh(self, window: Box) -> None:
        if self.focus in self._rooms:
            self._chosen = self.focus

    def draw(self, canvas: Canvas) -> None:
        side, room = ChooserLayout(canvas.box).side, self._rooms[self._chosen]
        page.draw_page(canvas, "Choose a table")
        note = page.right_of_bar(canvas.box, 0)
        canvas.text(_FOOTNOTE, (note.x - GAP, note.cy), theme.SMALL, theme.MUTED, Align.RIGHT)
        page.draw_card_panel(canvas, side.box)
        seating.draw_banner(canvas, side.banner, room.name, Look[room.id.upper()])
        draw_rule_list(canvas, side.body, room.rules)
        if (edge := _edge_of(room)) is not None:
            seating.draw_verdict(canvas, side.verdict, edge)

    def _draw_tile(self, room: Room, canvas: Canvas, control: Control, state: ControlState) -> None:
        box = control.box.moved(0, 1 if state.pressed else -3 * state.hover)
        felt, rules, figures = tile_parts(box)
        canvas.panel(box, theme.PANEL, page.RADIUS, theme.RULE)
        seating.draw_banner(canvas, felt, room.name, Look[room.id.upper()])
        words = _OWN_SUMMARY if room.id == CUSTOM else wording.summary(room.rules)
        spare = max(0, rules.h - canvas.paragraph_height(words, rules.w, theme.SMALL))
        canvas.paragraph(words, rules.inset(0, spare / 2), theme.SMALL, theme.SOFT)
        edge = _edge_of(room)
        if edge is not None and room_of(room.rules).id == room.id:
            said = f"{wording.whose_edge(edge)} {write_edge(edge)}"
            canvas.text(said, (figures.x, figures.cy), theme.STRONG, seating.edge_colour(edge))
            canvas.text(
                wording.brief_cost(edge), (figures.right, figures.cy), theme.SMALL, theme.SOFT, Align.RIGHT
            )
        if room == self._here:
            pill(
                canvas,
                _HERE,
                (box.x + 4.6 * GAP, box.y + 1.6 * GAP),
                theme.CAPTION,
                theme.INK,
                theme.IVORY,
                None,
            )
        canvas.panel(box, None, page.RADIUS, theme.SHINE, opacity=state.hover)
        lit = canvas.ease(("chosen", room.id), room.id == self._chosen)
        canvas.panel(box.inset(-3), None, page.RADIUS + 3, theme.GOLD, thick=3.5, opacity=lit)
