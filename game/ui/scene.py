"""Scenes, the controls they offer, and the stack they live on."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box, Point


class ControlState(NamedTuple):
    """How the player is touching a control."""

    hover: float  # eased, from 0 to 1
    pressed: bool
    keys_shown: bool = False
    focused: bool = False


@dataclass(slots=True)
class Control:
    """Something to press. Scenes list their controls afresh when asked, and know them by their ids."""

    id: str
    box: Box
    press: Callable[[], object]
    look: Callable[[Canvas, "Control", ControlState], None] | None = None
    commands: tuple[Command, ...] = ()  # that press it
    why_not: str | None = None  # if set, the control is asleep (disabled) and this is the reason shown
    radius: float = 16  # of the focus outline
    tab_stop: bool = True  # the arrow keys reach it either way
    sound: str | None = "button"
    drag: Callable[[Point], object] | None = None  # called from the press onwards
    drop: Callable[[Point], object] | None = None  # released outside the box
    nudge: Callable[[int], object] | None = None  # left or right arrow while focused
    right_press: Callable[[], object] | None = None
    irreversible: bool = False  # ignores a double-click's second click, and one that focuses the window
    acts_on: Hashable = None  # the hand, question or round; no burst carries to another
    takes_tapping: bool = False  # any burst works it, wherever the burst began
    outlasts_tapping: bool = False  # it appears where the player may have been tapping, however slowly
    reason_below: bool = False  # where `why_not` is shown
    label: str = ""  # the words on it, if any
    name: str = ""  # what it is, in words; the label, unless that says too little
    value: str = ""  # what its look shows without words: "on", "chosen"

    def __post_init__(self) -> None:
        self.name = self.name or self.label


def control_at(controls: list[Control], point: Point | None) -> Control | None:
    return next((control for control in reversed(controls) if point and control.box.holds(point)), None)


class Scene:
    covers_all = True  # False lets the scene beneath show through
    outlasts_tapping = False  # True if a steady tap, carried over from the scene before, must not dismiss it
    takes_text = False  # True while keys type letters, and are not commands
    read_whole = True  # by the voice; where cards move, it reads only what is marked for it
    hover: str | None = None  # ids of controls
    focus: str | None = None
    held: str | None = None
    refused: tuple[str, float] | None = None  # a sleeping control that says why, and until when
    too_soon: tuple[str, str, float] | None = None  # a lit control that a burst hit, its cue, and until when
    family: str | None = None  # scenes that share controls share this, so that their easing carries over

    def controls(self, window: Box) -> list[Control]:
        """The scene's controls in Tab order. Later ones are drawn on top."""
        return []

    def step(self, seconds: float) -> None:
        """One fixed step of time, for the top scene only."""

    def catch_up(self) -> None:
        """The screen above has closed, and may have changed what this one shows."""

    def refresh(self, window: Box) -> None:
        """The scene is about to be drawn. Whatever must change first does so here, and never in `draw`."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies beneath the controls."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies above the controls."""

    def state_in_words(self) -> str:
        """What the voice adds when it is asked to repeat."""
        return ""

    def notice_space(self, window: Box) -> Box:
        """Notices grow upwards from the bottom of this."""
        return Box(window.cx - 300, 0, 600, window.h - 24)

    def trophy_space(self, window: Box) -> Box | None:
        """Where a trophy's notice may lie: over the title, unless a control is there. None makes it wait."""
        box = Box.around((window.cx, 34), 600, 60)
        in_the_way = any(control.box.overlaps(box) for control in self.controls(window))
        return None if in_the_way or not self.covers_all else box

    def on_command(self, command: Command, control: Control | None) -> bool:
        """The first look at a command, with the control that it would press. True if it is dealt with."""
        return False

    def on_text(self, text: str) -> None:
        """Something was typed, for a scene that takes text."""

    def on_press(self, control: Control | None, at: Point) -> bool:
        """The first look at a left press. True means that it is dealt with."""
        return False

    def on_too_soon(self, control: Control, cue: str, until: float) -> None:
        """A burst fell on a lit control, and the same press will not work it until then."""
        self.too_soon = control.id, cue, until

    def on_wheel(self, notches: int, at: Point | None) -> None:
        """The wheel has turned. Positive notches are down the page."""

    def on_window_focus(self, focused: bool) -> None:
        """The player has come back to the window, or left it."""


class Stack:
    """The table's scene is at the bottom, and screens go on top. Only the top gets input."""

    def __init__(self) -> None:
        self._scenes: list[Scene] = []
        self.needs_cross_fade = False  # a screen came or went

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        lowest = max(place for place, scene in enumerate(self._scenes) if scene.covers_all)
        return self._scenes[lowest:]

    @property
    def at_table(self) -> bool:
        return len(self._scenes) == 1

    def reset(self, scene: Scene) -> None:
        """Close everything, and show only this."""
        self._scenes = [scene]

    def set_table(self, scene: Scene) -> None:
        self._scenes[:1] = [scene]

    def push(self, scene: Scene) -> None:
        self.top.hover = self.top.held = None
        self._scenes.append(scene)
        self.needs_cross_fade = True

    def pop(self) -> None:
        if len(self._scenes) > 1:
            self._scenes.pop()
            self.needs_cross_fade = True
            self.top.catch_up()

    def replace(self, scene: Scene) -> None:
        self.pop()
        self.push(scene)

    def back_to_table(self) -> None:
        while len(self._scenes) > 1:
            self.pop()
