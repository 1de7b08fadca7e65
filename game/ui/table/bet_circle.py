"""The controls at the betting circle. During a round they sleep in place, or hide at a full table."""

from enum import Enum
from functools import partial

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState
from game.ui.table import rail
from game.ui.table.layout import Chair
from game.ui.theme import Align
from game.ui.widgets import Press

_STEPPER = 34


class Edit(Enum):
    """A way to change the bet, with its command."""

    UNDO = Command.UNDO
    CLEAR = Command.CLEAR
    MAX = Command.MAX
    LESS = Command.LESS
    MORE = Command.MORE


_LABELS = {Edit.UNDO: "Undo", Edit.CLEAR: "Clear", Edit.MAX: "Max"}
_NAMES = {**_LABELS, Edit.LESS: "Five less", Edit.MORE: "Five more"}
_STEPPERS = {Edit.LESS: (-1, "minus"), Edit.MORE: (1, "plus")}


def edit_button(chair: Chair, edit: Edit) -> Control:
    if edit in _LABELS:
        box = chair.edits[list(_LABELS).index(edit)]
    else:
        x, y = chair.stake
        box = Box.around((x + _STEPPERS[edit][0] * chair.stepper_reach, y), _STEPPER, _STEPPER)

    look = partial(_draw_button, _STEPPERS[edit][1] if edit in _STEPPERS else None)
    id, label = f"bet {edit.name.lower()}", _LABELS.get(edit, "")
    button = rail.sleeping(id, label, box, look, (edit.value,), box.h / 2, name=_NAMES[edit])
    button.sound, button.reason_below = "chips" if edit in _LABELS else "chip", True
    button.outlasts_tapping = True
    return button


def circle_button(id: str, chair: Chair, nth: int, choose: Press) -> Control:
    """One of the player's several circles. A press chooses it for the chips."""
    box = chair.box

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        canvas.panel(box, theme.TINT_BRIGHT, chair.radius, opacity=state.hover)

    return Control(id, box, choose, look, radius=chair.radius, name=f"Bet on your seat {nth}")


def draw_chosen(canvas: Canvas, chair: Chair) -> None:
    canvas.panel(chair.box.inset(-7), theme.TINT_BRIGHT, chair.radius + 7, theme.IVORY, thick=3)


def felt_button(id: str, label: str, box: Box, command: Command, press: Press) -> Control:
    """One more in the style of Undo, Clear and Max."""
    return Control(id, box, press, partial(_draw_button, None), (command,), radius=box.h / 2, label=label)


def _draw_button(sign: str | None, canvas: Canvas, control: Control, state: ControlState) -> None:
    box = control.box
    with canvas.faded(0.3 + 0.7 * rail.awake_share(canvas, control)):
        canvas.panel(box, theme.PLAQUE, box.h / 2, theme.TRIM)
        canvas.panel(box, theme.TINT_BRIGHT, box.h / 2, theme.GOLD, opacity=state.hover)
        if sign:
            canvas.sign(sign, box.centre, 14)
        canvas.text(control.label, box.centre, theme.CAPTION, align=Align.CENTRE)
    if control.label and state.keys_shown:
        rail.draw_key(canvas, control.commands[0], (box.cx, box.bottom + 16), state.hover or state.focused)
