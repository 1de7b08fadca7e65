"""Gamepads: which button means what, and sticks and triggers as presses. Buttons go by their Xbox names."""

import math
import os
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.ui.commands import DIRECTIONS, Command

Meanings = tuple[Command, ...]

# A screen is asked about the first meaning, and a control may take any.
# As on the rail, No insurance has the places of Hit and Stand, and Insure those of Double and Split.
BUTTONS: dict[str, Meanings] = {
    "A": (Command.CONFIRM,),
    "B": (Command.BACK,),
    "X": (Command.HIT, Command.DECLINE, Command.UNDO, Command.REPLAY, Command.PLAY_AGAIN),
    "Y": (Command.STAND, Command.DECLINE, Command.CLEAR, Command.TROPHIES),
    "LB": (Command.PAGE_UP, Command.DOUBLE, Command.INSURE, Command.LESS),
    "RB": (Command.PAGE_DOWN, Command.SPLIT, Command.INSURE, Command.MORE),
    "LT": (Command.SURRENDER, Command.CHALLENGE),
    "RT": (Command.HINT, Command.WHY),
    "Start": (Command.GO,),
    "Select": (Command.HELP,),
    "LS": (Command.COACH,),
    "RS": (Command.REPEAT,),
    "Left": (Command.LEFT,),
    "Right": (Command.RIGHT,),
    "Up": (Command.UP,),
    "Down": (Command.DOWN,),
    "RS left": (Command.PREVIOUS_CONTROL,),
    "RS right": (Command.NEXT_CONTROL,),
    "RS down": (Command.READ_ON,),
}
SDL_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
}
# What each end of an axis presses.
SDL_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("RS left", "RS right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("", "RS down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "RT"),
}
# A pad sends each movement twice, once as a joystick.
EVENTS = frozenset(
    kind for name, kind in vars(pygame).items() if name.startswith(("JOY", "CONTROLLER")) and "_" not in name
)
_PUSHED, _LET_GO = 0.6 * 32768, 0.4 * 32768  # a worn stick rests well short of either
_FIRST_REPEAT, _REPEAT = 0.4, 0.12  # seconds, while a direction is held


def button_for(command: Command) -> str:
    """Nothing if it has none, and is reached by moving the focus."""
    return next((button for button, meanings in BUTTONS.items() if command in meanings), "")


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self.all_gone = False  # the last one has been unplugged
        self._tilts: dict[tuple[int, int], str] = {}  # what each pad's axes are pressing
        self._held, self._repeats_at = "", math.inf

    def start(self) -> None:
        """Those already plugged in arrive as events, like any other."""
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "0")  # it may be playing another game
        with suppress(pygame.error):
            controller.init()

    def meanings_of(self, event: pygame.Event, now: float) -> Meanings:
        """Nothing, unless the event is a press."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error, IndexError):  # it has gone again
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._tilts, self._repeats_at, self.all_gone = {}, math.inf, not self._open
            case pygame.CONTROLLERBUTTONDOWN:
                return self._press(SDL_BUTTONS.get(event.button, ""), now)
            case pygame.CONTROLLERBUTTONUP:
                self._let_go(SDL_BUTTONS.get(event.button, ""))
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt((event.instance_id, event.axis), event.value, now)
        return ()

    def repeated(self, now: float) -> Meanings:
        if now < self._repeats_at:
            return ()
        self._repeats_at = now + _REPEAT
        return BUTTONS[self._held]

    def _tilt(self, axis: tuple[int, int], value: int, now: float) -> Meanings:
        before, towards = self._tilts.get(axis, ""), SDL_AXES[axis[1]][value > 0]
        pressing = towards if abs(value) > (_LET_GO if towards == before else _PUSHED) else ""
        if pressing == before:
            return ()
        self._tilts[axis] = pressing
        self._let_go(before)
        return self._press(pressing, now)

    def _press(self, button: str, now: float) -> Meanings:
        if meanings := BUTTONS.get(button, ()):
            self._held, self.all_gone = button, False
            self._repeats_at = now + _FIRST_REPEAT if meanings[0] in DIRECTIONS else math.inf
        return meanings

    def _let_go(self, button: str) -> None:
        if button == self._held:
            self._repeats_at = math.inf
