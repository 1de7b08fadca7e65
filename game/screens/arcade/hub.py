"""The way into the Arcade: the Tour's eight rooms and its next run, above the other modes."""

from functools import partial

from game.arcade.survival import Survival
from game.arcade.tour import TOUR, cherries_won, next_run, tour_finished
from game.context import Context, Place
from game.rules.rooms import ROOMS, Room
from game.screens.arcade import rooms
from game.screens.arcade.layout import GAP, LINE, HubLayout, felt_and_strip
from game.screens.arcade.modes import draw_mode, modes_for, todays_shoe
from game.screens.arcade.room import RoomScreen
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, NUMBERS, Command, key_name
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button, pill, pill_width

_WELCOME = "New here? Start in the Cherry Room, where the Coach shows you how."
_ABOUT = "Eight card rooms, each with rules of its own."
_FINISHED = "You have finished every run."
_TERMS = "Cherries are for good decisions, never for luck. Nothing here touches your bank."
_IF_YOU_LOOK = (
    "Your run is saved. If you open the Chart, Practice or Help, a hand left open will score nothing."
)
_UNDER_WAY = "Under way"
_MIDNIGHT_CHECK = 30  # seconds


class ArcadeScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()

    def catch_up(self) -> None:
        session = self.context.session
        self._bests = bests = session.practice.bests()
        self._next, self._shoe = next_run(bests), todays_shoe(self.context)
        self._left = [run for run in TOUR if session.runs.under_way(run)]
        for run in self._left:
            session.runs.read_ahead(run, session.work_out)
        waiting = self._left or session.runs.under_way(Survival()) or session.runs.under_way(self._shoe)
        self._terms = _IF_YOU_LOOK if waiting else _TERMS
        self._new = self._next.room == ROOMS[0] and not self._next.step and self._next.key not in bests
        self._modes = modes_for(self.context, bests)

    def refresh(self, window: Box) -> None:
        if todays_shoe(self.context) != self._shoe:
            self.catch_up()

    def controls(self, window: Box) -> list[Control]:
        context, layout = self.context, HubLayout(window)
        controls = [self._next_button(layout.next)]
        if tour_finished(self._bests):
            controls.append(
                button("ending", "See the ending", layout.ending, partial(context.go_to, Place.TOUR_END))
            )
        for room, box in zip(ROOMS, layout.rooms, strict=True):
            won = rooms.cherries_in(room, self._bests)
            tag = self._tag(room)
            look, press = partial(_draw_room_tile, room, won, tag), partial(self._open, room)
            controls.append(Control(room.id, box, press, look, radius=page.RADIUS, label=room.name))
        for place, (mode, box) in enumerate(zip(self._modes, layout.modes, strict=True)):
            look = partial(draw_mode, mode)
            controls.append(
                Control(
                    f"mode {place + 1}",
                    box,
                    mode.open,
                    look,
                    (NUMBERS[place],),
                    radius=page.RADIUS,
                    label=mode.name,
                )
            )
        return [*controls, page.back_link(context.stack.pop)]

    def _tag(self, room: Room) -> str:
        if room == self._next.room and cherries_won(self._bests) < rooms.ALL_CHERRIES:
            return "Start here" if self._new and not self._left else "Next"
        return _UNDER_WAY if any(run.room == room for run in self._left) else ""

    def _next_button(self, box: Box) -> Control:
        run = self._next
        verb = "Resume" if run in self._left else "Replay" if run.key in self._bests else "Play"
        label = "Start the Tour" if self._new and run not in self._left else f"{verb} {run.room.name}"
        hint = f"{run.title} · {key_name(Command.CONFIRM)}"
        play = partial(self.context.go_to, run)
        return button("next run", label, box, play, commands=GO_ON, hint=hint, tone=Tone.CHERRY)

    def _open(self, room: Room) -> None:
        self.context.stack.push(RoomScreen(self.context, room))

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Arcade")
        rooms.draw_cherry_count(canvas, self._bests)
        box = HubLayout(canvas.box).heading
        x = box.x + canvas.text("The Tour", (box.x, box.cy), theme.HEADLINE, theme.GOLD) + 1.5 * GAP
        lead = _WELCOME if self._new else _FINISHED if tour_finished(self._bests) else _ABOUT
        canvas.text(lead, (x, box.cy - 13), theme.LABEL)
        canvas.text(self._terms, (x, box.cy + 14), theme.SMALL, theme.MUTED)
        canvas.again(_MIDNIGHT_CHECK)


def _draw_room_tile(
    room: Room, won: tuple[int | None, ...], tag: str, canvas: Canvas, control: Control, state: ControlState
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
    canvas.panel(box, None, page.RADIUS, theme.SHINE, thick=2, opacity=state.hover)
    if tag:
        fill = theme.IVORY if tag == _UNDER_WAY else theme.GOLD
        canvas.panel(box.inset(-3), None, page.RADIUS + 3, fill, thick=3.5, opacity=tag != _UNDER_WAY)
        x = box.right - GAP / 2 - pill_width(canvas, tag, theme.TINY) / 2
        pill(canvas, tag, (x, box.y + 1.5 * GAP), theme.CAPTION.at(theme.TINY.size), theme.INK, fill, None)
