"""The way into the Arcade: the Tour's rooms and its next match, above Rush, Today's Cup and Trophies."""

from functools import partial

from game.arcade.tour import ALL_CHERRIES, TOUR, matches_in
from game.context import Context, Place
from game.practice.reviews import local_day
from game.rules.rooms import ROOMS, Room
from game.screens.arcade import rooms
from game.screens.arcade.layout import GAP, LINE, HubLayout, felt_and_strip
from game.screens.arcade.room import RoomScreen, verb_for
from game.screens.arcade.tiles import draw_tile, tiles_for
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, NUMBERS, Command, key_name
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, pill, pill_width

_ABOUT = "Short tournaments against the fruit: a Duel, a Knockout and a Cup in each room."
_FINISHED = "You have finished the Tour."
_TERMS = "The most chips wins, and any cherry opens the next match. Nothing here touches your bank."
_LOCKED = 0.45  # the opacity of a room that is not yet open
_UNDER_WAY = "Under way"
_MIDNIGHT_CHECK = 30  # seconds


class ArcadeScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()

    def catch_up(self) -> None:
        session = self.context.session
        self._tour, self._waiting = session.matches.tour(), session.matches.waiting()
        self._next, self._day = self._tour.next_match, local_day(session.clock())
        self._new = (
            self._next == TOUR[0] and not self._tour.all_cherries and self._next.key not in self._waiting
        )
        self._tiles = tiles_for(self.context, self._tour.bests)

    def refresh(self, window: Box) -> None:
        if local_day(self.context.session.clock()) != self._day:
            self.catch_up()

    def controls(self, window: Box) -> list[Control]:
        context, layout = self.context, HubLayout(window)
        controls = [self._next_button(layout.next)]
        if self._tour.finished:
            controls.append(
                button("ending", "See the ending", layout.ending, partial(context.go_to, Place.TOUR_END))
            )
        for room, box in zip(ROOMS, layout.rooms, strict=True):
            is_open = any(map(self._tour.is_open, matches_in(room)))
            look = partial(
                _draw_room_tile, room, rooms.cherries_in(room, self._tour), self._tag(room), is_open
            )
            controls.append(
                Control(room.id, box, partial(self._open, room), look, radius=page.RADIUS, label=room.name)
            )
        for tile, box, key in zip(self._tiles, layout.tiles, NUMBERS, strict=False):
            look = partial(draw_tile, tile)
            controls.append(
                Control(tile.name.lower(), box, tile.open, look, (key,), radius=page.RADIUS, label=tile.name)
            )
        return [*controls, page.back_link(context.stack.pop)]

    def _tag(self, room: Room) -> str:
        if room == self._next.room and self._tour.all_cherries < ALL_CHERRIES:
            return "Start here" if self._new else "Next"
        return _UNDER_WAY if any(fixture.key in self._waiting for fixture in matches_in(room)) else ""

    def _next_button(self, box: Box) -> Control:
        match = self._next
        label = (
            "Start the Tour" if self._new else f"{verb_for(match, self._tour, self._waiting)}: {match.title}"
        )
        play, hint = partial(self.context.go_to, match), key_name(Command.CONFIRM)
        return button("next match", label, box, play, commands=GO_ON, hint=hint, tone=Tone.CHERRY)

    def _open(self, room: Room) -> None:
        self.context.stack.push(RoomScreen(self.context, room))

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Arcade")
        rooms.draw_cherry_count(canvas, self._tour)
        box = HubLayout(canvas.box).heading
        x = box.x + canvas.text("The Tour", (box.x, box.cy), theme.HEADLINE, theme.GOLD) + 1.5 * GAP
        lead = _FINISHED if self._tour.finished else _ABOUT
        canvas.text(lead, (x, box.cy - 13), theme.LABEL)
        canvas.text(_TERMS, (x, box.cy + 14), theme.SMALL, theme.MUTED)
        canvas.again(_MIDNIGHT_CHECK)


def _draw_room_tile(
    room: Room, won: list[int], tag: str, is_open: bool, canvas: Canvas, control: Control, state: ControlState
) -> None:
    lively = 0 if canvas.reduced_motion else state.hover
    box = control.box.moved(0, 1 if state.pressed else -3 * lively)
    felt, strip = felt_and_strip(box)
    canvas.panel(box, theme.PANEL, page.RADIUS, theme.RULE)
    rooms.draw_room(canvas, felt, room, lively)
    summary, cherries = strip.inset(GAP, 4).split_top(LINE - 4)
    canvas.text(
        rooms.SIGNATURES[room.id][1], summary.centre, theme.SMALL, theme.SOFT, Align.CENTRE, summary.w
    )
    rooms.draw_cherries(canvas, cherries.moved(0, -2).centre, won, LINE + 2)
    if not is_open:
        canvas.panel(box, theme.DARKEST, page.RADIUS, opacity=1 - _LOCKED)
        canvas.sign("lock", (box.right - 1.75 * GAP, box.y + 1.75 * GAP), 26, theme.SOFT)
    canvas.panel(box, None, page.RADIUS, theme.SHINE, thick=2, opacity=state.hover)
    if tag:
        fill = theme.IVORY if tag == _UNDER_WAY else theme.GOLD
        canvas.panel(box.inset(-3), None, page.RADIUS + 3, fill, thick=3.5, opacity=tag != _UNDER_WAY)
        x = box.right - GAP / 2 - pill_width(canvas, tag, theme.TINY) / 2
        pill(canvas, tag, (x, box.y + 1.5 * GAP), theme.CAPTION.at(theme.TINY.size), theme.INK, fill, None)
