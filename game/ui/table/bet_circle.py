"""The controls at the betting circle. Like the rail's, they stay in place and sleep during a round."""

from dataclasses import replace
from enum import Enum

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState
from game.ui.table import rail
from game.ui.table.layout import TableLayout
from game.ui.theme import Align

_STEPPER, _STEPPER_REACH = 34, 99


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


def edit_button(layout: TableLayout, edit: Edit) -> Control:
    if edit in _LABELS:
        box = layout.edits.columns(len(_LABELS), 6)[list(_LABELS).index(edit)]
    else:
        x, y = layout.plate
        box = Box.around((x + _STEPPERS[edit][0] * (_STEPPER_REACH - 8), y), _STEPPER, _STEPPER)

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        awake = rail.awake_share(canvas, control)
        with canvas.faded(0.3 + 0.7 * awake):
            canvas.panel(box, theme.PLAQUE, box.h / 2, theme.TRIM)
            canvas.panel(box, theme.TINT_BRIGHT, box.h / 2, theme.GOLD, opacity=state.hover)
            if edit in _STEPPERS:
                canvas.sign(_STEPPERS[edit][1], box.centre, 14)
            canvas.text(control.label, box.centre, theme.CAPTION, align=Align.CENTRE)
        if edit in _LABELS and state.keys_shown:
            rail.draw_key(
                canvas, control.commands[0], (box.cx, box.bottom + 16), state.hover or state.focused
            )

    button = rail.sleeping(f"bet {edit.name.lower()}", _LABELS.get(edit, ""), box, look, (edit.value,))
    return replace(
        button,
        radius=box.h / 2,
        sound="chips" if edit in _LABELS else "chip",
        reason_below=True,
        name=_NAMES[edit],
    )
