"""Betting. The last round's result stays on the felt until the player touches the bet or deals."""

import math
from decimal import Decimal
from functools import partial
from typing import NamedTuple

import pygame

from game.formatting import write_chips
from game.records.settings import CoachStyle
from game.rules.moves import largest_bet, why_not_bet
from game.rules.payouts import MAX_BET, MIN_BET
from game.scenes.shared import coaching
from game.scenes.shared.bet_circle import circle_opacity, draw_stake
from game.scenes.shared.next_bet import restacked
from game.scenes.shared.table_scene import CHIP_KEYS, TableFlow, TableScene
from game.scenes.shared.top_bar import coach_switch_box
from game.ui import theme
from game.ui.art import chips as art
from game.ui.art import cloth, felt
from game.ui.art.chips import DENOMINATIONS, Chips, chips_for
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.keys import GO_KEYS
from game.ui.motion import between, ease_in_out, mix, part
from game.ui.scene import Control, Feel
from game.ui.table.chips import draw_stack
from game.ui.table.layout import CHIP_SIZE, layout_for
from game.ui.table.playback import Moment
from game.ui.table.rail import Speech
from game.ui.theme import Align
from game.ui.widgets import Press, Tone, button, pill

_TRAY_CHIP = 90
_CIRCLE = 68
_FLIGHT_SECONDS = 0.26
_CLICKING_PAUSE = 1.0


class _Flight(NamedTuple):
    chips: Chips
    start: Point
    end: Point
    began: float
    joins_bet: bool


class Betting(TableScene):
    def __init__(self, flow: TableFlow) -> None:
        super().__init__(flow)
        self.next_bet = flow.next_bet
        self.next_bet.put_back(self.session.table.view)
        self._flights: list[_Flight] = []
        self._dragged: tuple[int, Point] | None = None
        settings = self.session.settings
        self._suggest_test_me = (
            settings.coach
            and settings.coach_style is CoachStyle.RING
            and not settings.test_me_suggested
            and self.session.table.ring_streak >= coaching.LONG_RUN
        )
        if self._suggest_test_me:
            self.context.change(test_me_suggested=True)

    @property
    def waiting(self) -> bool:
        return False

    def speech(self, moment: Moment) -> Speech:
        if self._suggest_test_me and self.session.settings.coach_style is CoachStyle.RING:
            return coaching.SUGGESTION
        return super().speech(moment)

    def bank(self, moment: Moment) -> Decimal:
        return moment.after.bank - (0 if moment.after.hands else self.next_bet.amount)

    # Controls

    def on_press(self, control: Control | None, at: Point) -> bool:
        """Chips appear under a mouse that is still clicking to hurry. They wait until it moves or pauses."""
        (where, when), now = self.flow.last_play_click, self.context.loop.now
        if control and control.id != "deal" and now - when < _CLICKING_PAUSE and math.dist(where, at) < 20:
            self.flow.last_play_click = at, now
            return True
        return super().on_press(control, at)

    def rail_controls(self, window: Box) -> list[Control]:
        view, amount = self.session.table.view, self.next_bet.amount
        if self.session.settings.coach:  # the Coach's panel takes the left of the dock
            boxes = Box(window.cx + 284, window.h - 138, 180, 120).rows(3, 6)
            deal = Box(window.cx + 480, window.h - 138, 274, 120)
        else:
            boxes = Box(window.cx - 730, window.h - 123, 400, 72).columns(3, 14)
            deal = Box(window.cx + 460, window.h - 130, 270, 86)
        edits: tuple[tuple[str, int, Press, str | None], ...] = (
            ("Clear", pygame.K_DELETE, partial(self._replace, ()), None if amount else "No bet to clear"),
            ("Undo", pygame.K_BACKSPACE, self._undo, None if self.next_bet.can_undo else "Nothing to undo"),
            (
                "Max",
                pygame.K_x,
                self._bet_the_most,
                "Already the most" if amount == largest_bet(view) else None,
            ),
        )
        too_little = why_not_bet(view, amount)
        return [
            *(self._chip(window, place) for place in range(len(DENOMINATIONS))),
            *(
                button(f"edit {key}", label, box, press, keys=(key,), why_not=why_not, sound="chips")
                for (label, key, press, why_not), box in zip(edits, boxes, strict=True)
            ),
            button(
                "deal",
                "Deal",
                deal,
                self._deal,
                keys=GO_KEYS,
                tone=Tone.CHERRY,
                why_not=too_little,
                hint=too_little,
                plays=True,
                sound=None,
            ),
        ]

    def _chip(self, window: Box, place: int) -> Control:
        value, box = DENOMINATIONS[place], _chip_box(window, place)

        def look(canvas: Canvas, control: Control, feel: Feel) -> None:
            lift = 3 if feel.pressed else 10 * feel.hover
            canvas.glow(box.inset(6).moved(0, 9), theme.BLACK, 8, 45)
            picture = canvas.picture(art.chip, value, _TRAY_CHIP)
            canvas.put(picture, (box.cx, box.cy - 3 - lift), 0.3 if control.why_not else 1)
            canvas.text(str(place + 1), (box.cx, box.bottom + 15), theme.CAPTION, theme.MUTED, Align.CENTRE)

        return Control(
            f"chip {value}",
            box,
            partial(self._add, value, box.centre),
            look,
            CHIP_KEYS[place],
            self.next_bet.why_not_add(self.session.table.view, value),
            radius=box.w / 2,
            sound=None,
            drag=partial(self._drag, value),
            drop=partial(self._drop, value, box.centre),
        )

    def _drag(self, value: int, to: Point) -> None:
        self._dragged = value, to

    def _drop(self, value: int, home: Point, at: Point) -> None:
        """Anywhere on the felt will do. Dropped elsewhere, the chip goes home."""
        window = self.context.loop.canvas.box
        on_felt = window.holds(at) and cloth.BAR_HEIGHT < at[1] < window.h - felt.RAIL_HEIGHT
        if self.next_bet.why_not_add(self.session.table.view, value):
            self.context.sound.play("denied")
        elif on_felt:
            self._add(value, at)
        else:
            self._flights.append(_Flight((value,), at, home, self.context.loop.now, False))

    def _add(self, value: int, start: Point) -> None:
        self._move_on()
        self.next_bet.change((*self.next_bet.chips, value))
        x, y = self._circle
        top = x, y - 5 * len(restacked(self.next_bet.chips[:-1]))
        self._flights.append(_Flight((value,), start, top, self.context.loop.now, True))

    def _replace(self, chips: Chips) -> None:
        self._move_on()
        self._take_off(self.next_bet.chips)
        self.next_bet.change(chips)

    def _bet_the_most(self) -> None:
        self._replace(chips_for(largest_bet(self.session.table.view)))
        tray = _chip_box(self.context.loop.canvas.box, len(DENOMINATIONS) - 1).centre
        self._flights.append(_Flight(self.next_bet.chips, tray, self._circle, self.context.loop.now, True))

    def _undo(self) -> None:
        self._move_on()
        before = self.next_bet.chips
        self.next_bet.undo()
        self._take_off(before[-1:] if before[:-1] == self.next_bet.chips else before)

    def _take_off(self, chips: Chips) -> None:
        self._flights = [flight for flight in self._flights if not flight.joins_bet]
        if chips:
            place = DENOMINATIONS.index(int(chips[-1])) if chips[-1] in DENOMINATIONS else 0
            home = _chip_box(self.context.loop.canvas.box, place).centre
            self._flights.append(_Flight(restacked(chips), self._circle, home, self.context.loop.now, False))

    def _move_on(self) -> None:
        self.playback.play(self.session.table.clear())

    def _deal(self) -> None:
        self.start(self.session.table.deal(self.next_bet.amount))

    @property
    def _circle(self) -> Point:
        return layout_for(self.context.loop.canvas.box).bet_circle

    def step(self, seconds: float) -> None:
        super().step(seconds)
        while self._flights and self.context.loop.now - self._flights[0].began >= _FLIGHT_SECONDS:
            if self._flights.pop(0).joins_bet:
                self.context.sound.play("chip")
            self.context.loop.redraw()

    # The picture

    def draw_scene_part(self, canvas: Canvas, moment: Moment) -> None:
        layout, chips = layout_for(canvas.box), self.next_bet.chips
        if moment.after.hands:
            box = pill(
                canvas, f"        Next bet {write_chips(self.next_bet.amount)}", layout.next_bet, theme.LABEL
            )
            canvas.put(canvas.picture(art.stack, restacked(chips)[-2:], 27), (box.x + 22, box.cy - 1))
            return
        flying = sum(len(flight.chips) for flight in self._flights if flight.joins_bet)
        draw_stake(canvas, moment, chips[: len(chips) - flying])
        x, y = layout.bet_circle
        with canvas.faded(circle_opacity(moment)):
            if not self.session.table.view.bet and not self.session.settings.coach:
                _point_to_the_coach(canvas)
            invitation = f"Click or drag chips to bet {MIN_BET} to {write_chips(MAX_BET)}"
            canvas.text(invitation, (x, y - _CIRCLE - 42), theme.BODY, theme.WHITE, Align.CENTRE)
            pill(
                canvas,
                f"Bet {write_chips(self.next_bet.amount)}" if chips else "No bet yet",
                (x, y + _CIRCLE + 36),
            )

    def draw_over(self, canvas: Canvas) -> None:
        for control in self.rail_controls(canvas.box):
            if control.why_not:
                self._draw_reason(canvas, control, control.why_not)
            elif control.drag and control.id == self.held and self._dragged:
                _draw_dragged(canvas, control.box, *self._dragged)
        for flight in self._flights:
            _draw_flight(canvas, flight)

    def _draw_reason(self, canvas: Canvas, control: Control, reason: str) -> None:
        if control.id != "deal" and control.id in (self.hover, self.focus):
            pill(
                canvas,
                reason,
                (control.box.cx, control.box.y - 26),
                theme.SMALL,
                theme.INK,
                theme.IVORY,
                None,
            )


def _point_to_the_coach(canvas: Canvas) -> None:
    """Only before the very first deal."""
    x = coach_switch_box(canvas.box).right - 38
    box = pill(
        canvas,
        "New to Blackjack? Switch on the Coach",
        (x - 110, 98),
        theme.LABEL,
        theme.INK,
        theme.IVORY,
        None,
    )
    canvas.line(((x - 9, box.y + 1), (x, box.y - 9), (x + 9, box.y + 1)), None, fill=theme.IVORY)


def _draw_dragged(canvas: Canvas, home: Box, value: int, at: Point) -> None:
    if not home.holds(at):
        canvas.glow(Box.around(at, 66, 66).moved(6, 18), theme.SHADOW_DEEP, 10, 33)
        canvas.put(canvas.picture(art.chip, value, 76), at)


def _chip_box(window: Box, place: int) -> Box:
    return Box.around((window.cx + (place - 2) * 105, window.h - 85), _TRAY_CHIP + 6, _TRAY_CHIP + 6)


def _draw_flight(canvas: Canvas, flight: _Flight) -> None:
    t = ease_in_out(canvas.since(flight.began - 0.03, _FLIGHT_SECONDS))
    if canvas.reduced_motion:
        draw_stack(
            canvas,
            flight.chips,
            flight.end if flight.joins_bet else flight.start,
            t if flight.joins_bet else 1 - t,
        )
    elif flight.joins_bet:
        at = between(flight.start, flight.end, t, arc=90)
        draw_stack(canvas, flight.chips, at, 1, mix(_TRAY_CHIP / CHIP_SIZE, 1, t))
    else:
        draw_stack(canvas, flight.chips, between(flight.start, flight.end, t, arc=30), 1 - part(t, 0.7, 1))
