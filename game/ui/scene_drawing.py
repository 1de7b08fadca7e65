"""Draws a scene with its controls, the focus, and why a sleeping control cannot be used."""

import math

from game.formatting import as_sentences
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.gamepad import BUTTONS
from game.ui.geometry import Box, Point
from game.ui.input import control_for
from game.ui.scene import Control, ControlState, Scene, control_at
from game.ui.theme import Align
from game.ui.widgets import pill, pill_width

_REASON_ABOVE, _WINDOW_MARGIN = 24, 12
_BUTTON = 32
_BUTTON_COLOURS = {"A": theme.HIT, "B": theme.STAND, "X": theme.SPLIT, "Y": theme.INSURE}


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


def draw_scene(canvas: Canvas, scene: Scene, controls: list[Control], keys_shown: bool) -> dict[str, str]:
    """Returns the focused and the hovered control in words, by their ids."""
    scene.draw(canvas)
    in_words, first = {}, len(canvas.written)
    for control in controls:
        _draw_control(canvas, scene, control, keys_shown)
        if control.id in (scene.focus, scene.hover):
            in_words[control.id] = _in_words(control, canvas.written[first:])
        del canvas.written[first:]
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
    return in_words


def _in_words(control: Control, written: list[str]) -> str:
    """Its name, and whatever else is written on it."""
    name = f"{control.name}, {control.value}" if control.value else control.name
    rest = [line for line in written if len(line) > 1 and line.casefold() not in name.casefold()]
    return as_sentences([name, *rest]) if rest else name


def draw_pad_buttons(canvas: Canvas, scene: Scene, controls: list[Control]) -> None:
    """Each at the corner of the control that it would work."""
    focused = next((control for control in controls if control.id == scene.focus), None)
    marked: dict[str, tuple[str, Control]] = {}
    for button, meanings in BUTTONS.items():
        control = focused if button == "A" and focused else control_for(controls, meanings)
        if control and control.why_not is None:
            marked.setdefault(control.id, (button, control))
    for button, control in marked.values():
        box = control.box
        width = max(_BUTTON, canvas.measure(button, theme.STRONG) + _BUTTON / 2)
        clear = 8 if box.h < 2 * _BUTTON else -2  # of a small control's label
        below = box.y < _BUTTON or (control.reason_below and box.w > box.h)
        y = box.bottom + clear if below else box.y - clear
        cap = Box.around((min(box.right - 6, canvas.box.w - width / 2 - 2), y), width, _BUTTON)
        canvas.panel(cap, _BUTTON_COLOURS.get(button, theme.DARKEST), _BUTTON / 2, theme.IVORY, thick=2)
        with canvas.unspoken():
            canvas.text(button, cap.centre, theme.STRONG, align=Align.CENTRE)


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
    style = canvas.sized(theme.SMALL)
    reach = pill_width(canvas, reason, style) / 2 + _WINDOW_MARGIN
    x, box = max(reach, min(control.box.cx, canvas.box.w - reach)), control.box
    y = box.bottom + _REASON_ABOVE if control.reason_below else box.y - _REASON_ABOVE
    with canvas.spoken(control.id):
        pill(canvas, reason, (x, y), style, theme.INK, theme.IVORY, theme.INK)
