"""What the five table scenes share: the picture, the top bar, the Coach's panel, and hurrying."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain

import pygame

from game.context import Context
from game.rules.events import Event
from game.rules.view import Phase
from game.scenes.shared import coaching
from game.scenes.shared.next_bet import NextBet, restacked
from game.scenes.shared.top_bar import bar_controls, draw_top_bar
from game.ui import theme
from game.ui.art import felt
from game.ui.art.chips import DENOMINATIONS
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.keys import GO_KEYS
from game.ui.motion import ease_out
from game.ui.scene import Control, Scene
from game.ui.table import rail
from game.ui.table.bank import bank_shown
from game.ui.table.playback import Moment
from game.ui.table.rail import CoachPanel, Speech
from game.ui.table.renderer import draw_flights, draw_table
from game.ui.widgets import choice, pill, pill_width

CHIP_KEYS = [(pygame.K_1 + place, pygame.K_KP1 + place) for place in range(len(DENOMINATIONS))]
_BETTING_KEYS = (*GO_KEYS, pygame.K_x, pygame.K_BACKSPACE, pygame.K_DELETE, *chain(*CHIP_KEYS))
_PLAY_KEYS = {*rail.MOVE_KEYS.values(), rail.HINT_KEY, *_BETTING_KEYS}


@dataclass
class TableFlow:
    """What carries over from one table scene to the next."""

    context: Context
    scene_for: Callable[[Phase], type["TableScene"]]
    next_bet: NextBet = field(default_factory=NextBet)
    scene: "TableScene | None" = None
    coach: CoachPanel = field(default_factory=CoachPanel)
    last_play_click: tuple[Point, float] = (0, 0), -math.inf  # where and when, during a round

    @property
    def phase(self) -> Phase:
        """The phase as shown. Once Deal is pressed, sweeping and shuffling belong to dealing."""
        playback = self.context.playback
        if playback.shown.phase is Phase.BETTING and not playback.only_tidying:
            return Phase.DEALING
        return playback.shown.phase

    def follow(self) -> None:
        """Put the scene for the phase at the bottom of the stack."""
        wanted = self.scene_for(self.phase)
        if type(self.scene) is not wanted:
            first, self.scene = self.scene is None, wanted(self)
            (self.context.stack.reset if first else self.context.stack.set_table)(self.scene)
            self.context.loop.redraw()


class TableScene(Scene):
    def __init__(self, flow: TableFlow) -> None:
        self.flow = flow
        self.context = flow.context
        self.session = flow.context.session
        self.playback = flow.context.playback
        self._fixed: tuple[object, list[Control]] = None, []
        self._began = flow.context.loop.now if flow.scene else -math.inf

    # For each scene to fill in

    @property
    def waiting(self) -> bool:
        """Cards are moving, so input only hurries them."""
        return self.playback.busy

    def rail_controls(self, window: Box) -> list[Control]:
        return []

    def draw_scene_part(self, canvas: Canvas, moment: Moment) -> None:
        """Draw this scene's part of the picture, beneath its controls."""

    def speech(self, moment: Moment) -> Speech:
        return coaching.between_decisions(self.session, moment)

    def rail_opacity(self, canvas: Canvas) -> float:
        return ease_out(canvas.since(self._began - 0.02, 0.2))

    def bank(self, moment: Moment) -> Decimal:
        return bank_shown(moment)

    # The same in every scene

    def start(self, events: tuple[Event, ...]) -> None:
        """Show a move that has been made and saved."""
        self.context.loop.ignore_double_click()
        self.playback.play(events)
        self.flow.follow()

    def step(self, seconds: float) -> None:
        was_busy = self.playback.busy
        self.playback.step(seconds)
        if was_busy:
            self.catch_up()

    def catch_up(self) -> None:
        self.flow.follow()

    def controls(self, window: Box) -> list[Control]:
        state = window, self.session.settings
        if self._fixed[0] != state:
            self._fixed = state, self._style_choice(window) + bar_controls(self.context, window)
        return self.rail_controls(window) + self._fixed[1]

    def _style_choice(self, window: Box) -> list[Control]:
        if not self.session.settings.coach:
            return []
        panel, chosen = rail.coach_box(window), self.session.settings.coach_style
        box = Box(panel.x, panel.y - 39, 204, 34)
        return choice(
            "coach style",
            box,
            rail.COACH_STYLES,
            chosen,
            lambda style: self.context.change(coach_style=style),
            style=theme.CAPTION,
        )

    def _on_rail(self, control: Control) -> bool:
        return control.box.y > self.context.loop.canvas.box.h - felt.RAIL_HEIGHT

    def opacity(self, canvas: Canvas, control: Control) -> float:
        return self.rail_opacity(canvas) if self._on_rail(control) else 1

    def on_press(self, control: Control | None, at: Point) -> bool:
        if control is not None and not self._on_rail(control):
            return False
        if self.flow.phase is not Phase.BETTING:
            self.flow.last_play_click = at, self.context.loop.now
        if self.waiting or (control is None and self.playback.busy):
            self.playback.hurry()
            self.context.loop.ignore_double_click()
            return True
        return False

    def on_key(self, key: int) -> bool:
        on_the_bar = key in GO_KEYS and any(control.id == self.focus for control in self._fixed[1])
        if self.waiting and key in _PLAY_KEYS and not on_the_bar:
            self.playback.hurry()
            return True
        return False

    def moment(self) -> Moment:
        return self.playback.moment(self.context.loop.lag if self.context.stack.top is self else 0)

    def draw(self, canvas: Canvas) -> None:
        moment, due = self.moment(), canvas.next_frame
        draw_table(canvas, moment, restacked(self.flow.next_bet.chips))
        if self.context.stack.top is not self:
            canvas.next_frame = due  # beneath the menu, the table is paused
        draw_top_bar(canvas, self.bank(moment), self._warning())
        if self.session.settings.coach:
            self.flow.coach.draw(canvas, self.speech(moment))
            if cost := coaching.cost_words(self.session.table.feedback):
                panel = rail.coach_box(canvas.box)
                at = panel.x + 212 + pill_width(canvas, cost, theme.CAPTION) / 2, panel.y - 22
                pill(canvas, cost, at, theme.CAPTION, theme.LOSS, theme.DARKEST, theme.LINE)
        self.draw_scene_part(canvas, moment)

    def draw_over(self, canvas: Canvas) -> None:
        draw_flights(canvas, self.moment(), restacked(self.flow.next_bet.chips))

    def _warning(self) -> str:
        if not self.session.save.saving:
            return "Progress is not being saved"
        notes = ("Throwaway game", self.session.save.folder is None), ("Muted", self.session.settings.muted)
        return " · ".join(note for note, true in notes if true)
