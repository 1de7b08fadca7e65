"""A row of numbers to answer with: click one, or type it. Enter settles one that could have gone on."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import DIGITS, Command, key_name
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, draw_button

_SIGNS = {Command.LESS: "−", Command.MORE: ""}
_TYPES = {digit: str(number) for number, digit in enumerate(DIGITS)}
_FRACTIONS = str.maketrans({"¼": ".25", "½": ".5", "¾": ".75"})
_ENTER_FOLLOWS = 1.5  # seconds after a number is complete, in which Enter is only a habit
_WIDE = 84  # a button with room for large figures


def number_id(option: str) -> str:
    return f"number {option}"


def _as_typed(option: str) -> str:
    typed = option.lstrip("+").translate(_FRACTIONS)
    return f"0{typed}" if typed.startswith(".") else typed


class NumberRow:
    def __init__(self, options: Sequence[str]) -> None:
        """Each is as it is shown: "+3", "−12", "2½"."""
        self._options = options
        self._typed, self._completed_at = "", -math.inf

    def _beginning_with(self, typed: str) -> list[str]:
        return sorted((one for one in self._options if _as_typed(one).startswith(typed)), key=len)

    def controls(
        self,
        boxes: Sequence[Box],
        pick: Callable[[str], object],
        acts_on: Hashable,
        why_not: str | None = None,
    ) -> list[Control]:
        # The digit that completes a number is its key, so that no burst carries to the next question.
        keys = {
            found[0]: (digit,)
            for digit, figure in _TYPES.items()
            if len(found := self._beginning_with(self._typed + figure)) == 1
        }
        return [
            Control(
                number_id(option),
                box,
                partial(self._pick, pick, option),
                _draw_number,
                keys.get(option, ()),
                why_not,
                radius=12,
                irreversible=True,
                acts_on=acts_on,
                label=option,
            )
            for option, box in zip(self._options, boxes, strict=True)
        ]

    def _pick(self, pick: Callable[[str], object], option: str) -> None:
        self._typed = ""
        pick(option)

    def on_command(self, scene: Scene, command: Command, control: Control | None, now: float) -> bool:
        """Part of a number moves the focus to it."""
        habit, self._completed_at = now - self._completed_at < _ENTER_FOLLOWS, -math.inf
        if command is Command.CONFIRM and habit:
            return True
        if command in _TYPES and control:
            self._completed_at = now
        if command is Command.POINT:
            found = self._beginning_with(wanted := f"{self._typed or 0}.")
            self._typed, scene.focus = (wanted, number_id(found[0])) if found else ("", None)
        elif command is Command.UNDO or command in _SIGNS:
            self._typed, scene.focus = _SIGNS.get(command, ""), None
        elif command in _TYPES and control is None:
            found = self._beginning_with(self._typed + _TYPES[command])
            self._typed = self._typed + _TYPES[command] if found else ""
            scene.focus = number_id(found[0]) if found else None
        else:
            return False
        return True

    @property
    def typed(self) -> str:
        """So far, and how to settle it if it is a number already."""
        whole = any(_as_typed(option) == self._typed for option in self._options)
        return f"{self._typed} ({key_name(Command.CONFIRM)})" if whole else self._typed


def _draw_number(canvas: Canvas, control: Control, state: ControlState) -> None:
    box, awake = control.box, control.why_not is None
    draw_button(canvas, box, "", "", Tone.PLAIN if awake else None, state)
    style, y = (
        theme.FIGURE if box.w >= _WIDE else theme.HEADING,
        box.cy + (2 if state.pressed else -2 * state.hover),
    )
    canvas.text(
        control.label, (box.cx, y), style, theme.IVORY if awake else theme.ASLEEP, Align.CENTRE, box.w - 6
    )
