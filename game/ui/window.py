"""The desktop window."""

import os
import sys
from ctypes.util import find_library

import pygame
from pygame import Surface

from game.ui import sdl
from game.ui.art import shapes
from game.ui.geometry import Point
from game.ui.window_placement import SMALLEST, Placement, Size, within_reach

_BLIND_DRIVERS = ("dummy", "offscreen")
_NONE_FOUND = "no display was found"
# A tiling desktop ignores the smallest size. Below this, the window shows a corner of the picture.
_FEWEST_PIXELS = 480, 270
_KEY_REPEAT = 450, 45  # milliseconds, while text is typed
_PLACEMENT_SETTLES = 0.25  # maximising arrives as separate moves, resizes and changes of state


class NoDisplay(Exception):
    """There is no screen to open a window on. The message says why."""


class Window:
    def __init__(self, size: Size | None = None, left_at: Placement | None = None) -> None:
        """Open at exactly `size`, or else as the window was left."""
        start_video()
        left_at = left_at or Placement()
        self.native = self._open(size, left_at)
        self.native.get_surface()
        self.native.set_icon(shapes.icon(128))
        pygame.key.stop_text_input()  # or an input method would swallow the play keys
        self.flip = sdl.flip_for(self.native)
        self.full_screen = False
        self.visible = pygame.display.get_driver() not in _BLIND_DRIVERS
        self._hand = self._typing = False
        self._placement = Placement(self.native.size, self.native.position, left_at.maximised and not size)
        self._changing: tuple[Placement, float] | None = None
        if self._placement.maximised:
            self.native.maximize()

    @staticmethod
    def _open(size: Size | None, left_at: Placement) -> pygame.Window:
        screens = sdl.usable_screens()
        place = within_reach(left_at, screens, 0, size)
        window = pygame.Window(
            "Blackjack", place.size, place.topleft, resizable=True, allow_high_dpi=True, hidden=True
        )
        window.minimum_size = SMALLEST
        place = within_reach(left_at, screens, sdl.title_bar_height(window), size)
        window.size, window.position = place.size, place.topleft
        window.show()
        window.position = place.topleft  # X11 has put the frame's corner there, not the window's
        return window

    def new_placement(self, now: float, closing: bool) -> Placement | None:
        """The window's placement, given once after the player has moved, resized or maximised it."""
        if self.full_screen or sdl.is_minimised(self.native):
            seen = self._placement
        elif sdl.is_maximised(self.native):
            seen = self._placement._replace(maximised=True)
        else:
            seen = Placement(self.native.size, self.native.position)
        if self._changing is None or self._changing[0] != seen:
            self._changing = seen, now
        if seen == self._placement or (now - self._changing[1] < _PLACEMENT_SETTLES and not closing):
            return None
        self._placement = seen
        return seen

    @property
    def pixels(self) -> Size:
        """The size to draw at."""
        w, h = self.surface.size
        return max(w, _FEWEST_PIXELS[0]), max(h, _FEWEST_PIXELS[1])

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def filled_by_desktop(self) -> bool:
        """The window spans a screen unasked, as after a Mac's green button, for which SDL has no flag."""
        w, h = self.native.size
        return not self.full_screen and any(w >= screen.w or h >= screen.h for screen in sdl.usable_screens())

    def to_pixels(self, point: Point) -> Point:
        """A mouse position comes in points, which may not be pixels."""
        (w, h), (across, down) = self.native.size, self.surface.size
        return point[0] * across / w, point[1] * down / h

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.full_screen:
            self.full_screen = wanted
            if wanted:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()

    def take_text(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing = typing
            pygame.key.start_text_input() if typing else pygame.key.stop_text_input()
            pygame.key.set_repeat(*(_KEY_REPEAT if typing else ()))

    def show_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            if self.visible:
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW)


def start_video() -> None:
    if sys.platform == "win32":
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    if sys.platform == "linux":
        # SDL would try X11 first, whose picture a scaled Wayland desktop stretches.
        # Trying Wayland where there is none would print errors of its own.
        # Without EGL, SDL's Wayland window crashes as it opens.
        wayland = os.environ.get("WAYLAND_DISPLAY") and find_library("EGL")
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11" if wayland else "x11")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or sys.platform != "linux"
        raise NoDisplay(f"the display did not answer ({error})" if named else _NONE_FOUND) from error
    # With no display, SDL silently falls back on a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in _BLIND_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay(_NONE_FOUND)
    if driver == "x11":
        # SDL would send every frame whole through OpenGL. Wayland has no other way, so it keeps that one.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
