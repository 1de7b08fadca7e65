"""Turns the mouse and the keyboard into presses of the top scene's controls."""

from collections.abc import Callable

import pygame

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.keys import ENTER
from game.ui.scene import Control, Feel, Scene

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class SceneInput:
    """Handles one input for one scene. Hover, focus and the held button are kept on the scene."""

    def __init__(self, scene: Scene, window: Box, play: Callable[[str], None]) -> None:
        self._scene = scene
        self._controls = scene.controls(window)
        self._play = play

    def move(self, to: Point) -> None:
        held = self._with_id(self._scene.held)
        if held and held.drag:
            held.drag(to)

    def press(self, at: Point, focusing: bool) -> None:
        """`focusing` is the click that brought the window forward."""
        control = control_at(self._controls, at)
        if focusing and control and control.plays:
            return
        self._scene.focus = self._scene.held = None
        if not self._scene.on_press(control, at) and control:
            self._scene.held = control.id
            self.move(at)

    def release(self, at: Point) -> None:
        held = self._with_id(self._scene.held)
        self._scene.held = None
        if held and held.box.holds(at):
            self._fire(held)
        elif held and held.drop:
            held.drop(at)

    def key(self, key: int, shift: bool) -> bool:
        """True if the scene had a use for the key."""
        if self._scene.on_key(key):
            return True
        focused = self._with_id(self._scene.focus)
        bound = next((control for control in self._controls if key in control.keys), None)
        if focused and (key in ENTER or (key == pygame.K_SPACE and not bound)):
            self._fire(focused)
        elif bound:
            self._fire(bound)
        elif key == pygame.K_TAB:
            self._tab(focused, -1 if shift else 1)
        elif key in _ARROWS:
            self._arrow(focused, *_ARROWS[key])
        else:
            return False
        return True

    def _with_id(self, wanted: str | None) -> Control | None:
        return next((control for control in self._controls if control.id == wanted), None)

    def _fire(self, control: Control) -> None:
        if control.why_not is not None:
            self._play("denied")
            return
        if control.sound:
            self._play(control.sound)
        control.press()

    def _tab(self, focused: Control | None, way: int) -> None:
        stops = [control for control in self._controls if control.tab_stop or control is focused]
        if stops:
            place = stops.index(focused) + way if focused else min(0, way)
            self._scene.focus = stops[place % len(stops)].id

    def _arrow(self, focused: Control | None, across: int, down: int) -> None:
        if focused is None:
            self._tab(None, 1)
            return
        if across and focused.nudge:
            focused.nudge(across)
            return
        start, ahead = focused.box, []
        for control in self._controls:
            dx, dy = control.box.cx - start.cx, control.box.cy - start.cy
            forward = dx * across + dy * down
            if forward > (start.w if across else start.h) / 2:
                ahead.append(
                    (forward + 3 * _sideways_gap(start, control.box, across), abs(dx + dy), control.id)
                )
        if ahead:
            self._scene.focus = min(ahead)[2]


def _sideways_gap(start: Box, other: Box, across: int) -> float:
    if across:
        return max(0, other.y - start.cy, start.cy - other.bottom)
    return max(0, other.x - start.cx, start.cx - other.right)


def control_at(controls: list[Control], point: Point | None) -> Control | None:
    return next((control for control in reversed(controls) if point and control.box.holds(point)), None)


def draw_scene(canvas: Canvas, scene: Scene, mouse: Point | None) -> Control | None:
    """Draw a scene with its controls, and return the one under the mouse."""
    controls = scene.controls(canvas.box)
    under = control_at(controls, mouse)
    scene.hover = under.id if under else None
    scene.refresh(canvas.box)
    scene.draw(canvas)
    for control in controls:
        _draw_control(canvas, scene, control, control is under and control.why_not is None)
    scene.draw_over(canvas)
    for control in controls:
        if control.id == scene.focus:
            canvas.panel(control.box.inset(-5), None, control.radius + 5, theme.INK, thick=5.5)
            canvas.panel(control.box.inset(-4), None, control.radius + 4, theme.IVORY, thick=3)
    return under


def _draw_control(canvas: Canvas, scene: Scene, control: Control, lit: bool) -> None:
    if (look := control.look) is None:
        return
    name, opacity = (type(scene).__name__, control.id), scene.opacity(canvas, control)
    pressed = lit and scene.held == control.id

    def draw() -> None:
        with canvas.faded(opacity):
            look(canvas, control, Feel(canvas.ease(name, lit), pressed))

    if control.face is None:
        draw()
    else:
        canvas.layer(name, (control.face, control.box, lit, pressed, opacity), draw)
