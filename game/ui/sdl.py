"""The few calls that SDL has and pygame-ce does not offer. Each has an answer for when it cannot be made."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import pygame
from pygame import Rect

_MINIMISED, _MAXIMISED = 0x40, 0x80
_AUDIO = 0x10


@cache
def _library() -> Any:
    # A library's symbols include those of the libraries that it loaded, except on Windows.
    # There the full path matters, because the built app holds a second copy of SDL.
    base = Path(pygame.base.__file__)
    try:
        library = ctypes.CDLL(str(base.with_name("SDL2.dll") if sys.platform == "win32" else base))
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return library


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_library().SDL_GetWindowFromID(window.id))


def flip_for(window: pygame.Window) -> Callable[[list[Rect]], None]:
    """A function that shows changed regions. Under X11, sending the whole window costs as much as drawing."""
    if pygame.display.get_driver() != "x11" or not _library():
        return lambda regions: window.flip()
    handle, update = _handle(window), _library().SDL_UpdateWindowSurfaceRects

    def flip(regions: list[Rect]) -> None:
        sides = (ctypes.c_int * (4 * len(regions)))(*(side for region in regions for side in region))
        if update(handle, sides, len(regions)) != 0:
            window.flip()

    return flip


def usable_screens() -> list[Rect]:
    """Each monitor less its task bar or dock, the main one first."""
    sizes, sides, screens = pygame.display.get_desktop_sizes(), (ctypes.c_int * 4)(), []
    for number in range(len(sizes) if _library() else 0):
        if _library().SDL_GetDisplayUsableBounds(number, sides) == 0 and sides[2] > 0 < sides[3]:
            screens.append(Rect(*sides))
    return screens or [Rect((0, 0), sizes[0])]


def title_bar_height(window: pygame.Window) -> int:
    """The title bar's height. Only Windows can say in advance; others keep it on screen unasked."""
    top = ctypes.c_int()
    if _library():
        _library().SDL_GetWindowBordersSize(_handle(window), ctypes.byref(top), None, None, None)
    return top.value


def is_maximised(window: pygame.Window) -> bool:
    return bool(_library() and _library().SDL_GetWindowFlags(_handle(window)) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_library() and _library().SDL_GetWindowFlags(_handle(window)) & _MINIMISED)


def lists_no_sound_device() -> bool:
    library = _library()
    if not library or library.SDL_InitSubSystem(_AUDIO) != 0:
        return False
    count: int = library.SDL_GetNumAudioDevices(0)
    library.SDL_QuitSubSystem(_AUDIO)
    return count == 0
