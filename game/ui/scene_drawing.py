"""Draws a scene with its controls, the focus, and why a sleeping control cannot be used."""

import math

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.scene import Control, ControlState, Scene, control_at
from game.ui.widgets import pill, pill_width

_REASON_ABOVE, _WINDOW_MARGIN = 24, 12


def point_at(scene: Scene, controls: list[Control], mouse: Point | None, moved: bool) -> Control | None:
    """Track the hovered control. A disabled one shows its reason only if the mouse `moved` onto it."""
    under = control_at(controls, mouse)
    if (under.id if under else None) != scene.hover:
        scene.hover = under.id if under else None
        if moved:
            scene.refused = (under.id, math.inf) if under and under.why_not else None
        elif scene.refused and scene.refused[1] == math.inf:
            scene.refused = None  # a reason given for a press has its own time, and stays
    elif under and not under.why_not and scene.refused and scene.refused[0] == under.id:
        scene.refused = None
    return under


def draw_scene(canvas: Canvas, scene: Scene, controls: list[Control], keys_shown: bool) -> None:
    scene.draw(canvas)
    for control in controls:
        _draw_control(canvas, scene, control, keys_shown)
    scene.draw_over(canvas)
    asked, until = scene.refused or (scene.focus, math.inf)
    for control in controls:
        if control.id == scene.focus:
            canvas.panel(control.box.inset(-5), None, control.radius + 5, theme.INK, thick=5.5)
            canvas.panel(control.box.inset(-4), None, control.radius + 4, theme.IVORY, thick=3)
        if control.id == asked and control.why_not and canvas.time < until:
            _draw_reason(canvas, control, control.why_not)
            canvas.again(until - canvas.time)
        if scene.too_soon and control.id == scene.too_soon[0] and canvas.time < scene.too_soon[2]:
            _draw_reason(canvas, control, scene.too_soon[1])
            canvas.again(scene.too_soon[2] - canvas.time)


def _draw_control(canvas: Canvas, scene: Scene, control: Control, keys_shown: bool) -> None:
    if (look := control.look) is None:
        return
    name = scene.family or type(scene).__name__, control.id
    lit = control.id == scene.hover and control.why_not is None
    pressed = lit and scene.held == control.id
    focused = control.id == scene.focus
    keys_shown = keys_shown or lit or focused

    look(canvas, control, ControlState(canvas.ease(name, lit), pressed, keys_shown, focused))


def _draw_reason(canvas: Canvas, control: Control, reason: str) -> None:
    reach = pill_width(canvas, reason, theme.SMALL) / 2 + _WINDOW_MARGIN
    x, box = max(reach, min(control.box.cx, canvas.box.w - reach)), control.box
    y = box.bottom + _REASON_ABOVE if control.reason_below else box.y - _REASON_ABOVE
    pill(canvas, reason, (x, y), theme.SMALL, theme.INK, theme.IVORY, theme.INK)
