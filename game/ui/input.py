"""Turns the mouse and the keyboard into presses of the top scene's controls, for every scene and screen."""

import math
from collections.abc import Callable, Sequence

from game.ui.commands import DIRECTIONS, Command
from game.ui.geometry import Box, Point
from game.ui.repeated_presses import BURST_SECONDS, STEADY_TAP_SECONDS, Burst
from game.ui.scene import Control, Scene, control_at

_FOCUSING_CLICK_SECONDS = 0.25  # between the window gaining the focus and the click that gave it
_REFUSAL_SECONDS = 1.6


class Input:
    """Hover, focus and the held control are kept on the scene."""

    def __init__(self, play: Callable[[str], None]) -> None:
        self.has_typed = False  # a key has worked a control, so controls show their keys
        self._play = play
        self._burst = Burst()
        self._clicked_in: Scene | str | None = None  # a scene, or its family
        self._focusing_until = -math.inf

    def window_focus(self, gained: bool, now: float) -> None:
        self._focusing_until = now + _FOCUSING_CLICK_SECONDS if gained else math.inf

    def click_elsewhere(self, at: Point, now: float) -> None:
        """Something above the scene took this click, so the rest of its burst must not fall through."""
        self._burst.add(at, now, None)

    def press(self, scene: Scene, window: Box, at: Point, now: float) -> None:
        control = control_at(scene.controls(window), at)
        self._burst.add(at, now, control, _burst_seconds(scene, control))
        focusing, self._focusing_until = now < self._focusing_until, -math.inf
        new_scene, self._clicked_in = (scene.family or scene) != self._clicked_in, scene.family or scene
        scene.held = None
        if self._burst.is_double_click and new_scene:
            return
        if control and not focusing:
            self._ask_to_wait(scene, control, "Wait a moment, then click", now)
        if (
            control
            and control.irreversible
            and (focusing or (self._burst.is_double_click and not control.takes_tapping))
        ):
            control = None
        scene.focus = None
        if scene.on_press(control, at) or control is None:
            return
        if self._burst.works(control):
            scene.held = control.id
            self.move(scene, window, at)
        else:
            self._refuse(scene, control, now)

    def right_press(self, scene: Scene, window: Box, at: Point) -> None:
        control = control_at(scene.controls(window), at)
        if control and control.right_press:
            control.right_press()

    def move(self, scene: Scene, window: Box, to: Point) -> None:
        if scene.held and (held := _with_id(scene.controls(window), scene.held)) and held.drag:
            held.drag(to)

    def release(self, scene: Scene, window: Box, at: Point) -> None:
        held, scene.held = _with_id(scene.controls(window), scene.held), None
        if held is None or not self._burst.works(held):
            return
        if held.box.holds(at):
            scene.hover = held.id  # the pointer is here already, so it is not asking why the control sleeps
            self._fire(scene, held)
        elif held.drop:
            held.drop(at)

    def obey(self, scene: Scene, window: Box, meanings: Sequence[Command], now: float) -> bool:
        """One press, which a control may take in any of its meanings. True if the scene had a use for it."""
        controls, command = scene.controls(window), meanings[0]
        focused = _with_id(controls, scene.focus)
        control = control_for(controls, meanings)
        if focused and (command is Command.CONFIRM or (command is Command.GO and not control)):
            control = focused
        self._burst.add(command, now, control, _burst_seconds(scene, control))
        if scene.on_command(command, control):
            return True
        # Tapping Esc to back out of one screen after another is no accident.
        if control and (self._burst.works(control) or (command is Command.BACK and not control.why_not)):
            self.has_typed = True
            self._fire(scene, control)
        elif control:
            self._ask_to_wait(scene, control, "Wait a moment, then press", now)
            self._refuse(scene, control, now)
        elif command in (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL):
            _tab(scene, controls, focused, 1 if command is Command.NEXT_CONTROL else -1)
        elif command in DIRECTIONS:
            _arrow(scene, controls, focused, *DIRECTIONS[command])
        else:
            return False
        return True

    def _fire(self, scene: Scene, control: Control) -> None:
        # A control that its own press puts to sleep has nothing to explain, even with the focus on it.
        scene.refused, scene.too_soon = (control.id, -math.inf), None
        if control.sound:
            self._play(control.sound)
        control.press()

    def _ask_to_wait(self, scene: Scene, control: Control, cue: str, now: float) -> None:
        """The cue goes at the moment that a press would work."""
        if control.why_not is None and not self._burst.works(control):
            scene.on_too_soon(control, cue, now + _burst_seconds(scene, control))

    def _refuse(self, scene: Scene, control: Control, now: float) -> None:
        if control.why_not is not None and not self._burst.began_on(control):
            scene.refused = control.id, now + _REFUSAL_SECONDS
            if self._burst.gap == math.inf:
                self._play("denied")


def control_for(controls: list[Control], meanings: Sequence[Command]) -> Control | None:
    """A pad's button has a meaning in each phase, so a control in use comes before one that is not."""
    takers = (control for control in controls if any(meant in control.commands for meant in meanings))
    return min(takers, key=lambda control: (control.why_not is not None, not control.tab_stop), default=None)


def _burst_seconds(scene: Scene, control: Control | None) -> float:
    steady = scene.outlasts_tapping or (control and control.outlasts_tapping)
    return STEADY_TAP_SECONDS if steady else BURST_SECONDS


def _with_id(controls: list[Control], wanted: str | None) -> Control | None:
    return next((control for control in controls if control.id == wanted), None)


def _tab(scene: Scene, controls: list[Control], focused: Control | None, way: int) -> None:
    stops = [control for control in controls if control.tab_stop or control is focused]
    if stops:
        place = stops.index(focused) + way if focused else min(0, way)
        scene.focus, scene.refused = stops[place % len(stops)].id, None


def _arrow(scene: Scene, controls: list[Control], focused: Control | None, across: int, down: int) -> None:
    if focused is None:
        _tab(scene, controls, None, 1)
        return
    if across and focused.nudge:
        focused.nudge(across)
        return
    start, ahead = focused.box, []
    for control in controls:
        dx, dy = control.box.cx - start.cx, control.box.cy - start.cy
        forward = dx * across + dy * down
        if forward > (start.w if across else start.h) / 2:
            ahead.append((forward + 3 * _sideways_gap(start, control.box, across), abs(dx + dy), control.id))
    if ahead:
        scene.focus, scene.refused = min(ahead)[2], None


def _sideways_gap(start: Box, other: Box, across: int) -> float:
    if across:
        return max(0, other.y - start.cy, start.cy - other.bottom)
    return max(0, other.x - start.cx, start.cx - other.right)
