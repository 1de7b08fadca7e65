"""Takes a tour in a window with a Mac's pixel format, and saves its pictures in a folder.

It needs a process of its own, because the first window decides what convert() converts to.
"""

import ctypes
import sys

import pygame

from game.ui import notices, sdl
from support import tours

ARGB8888 = 0x16362004


class MacWindow(pygame.Window):
    """Metal offers only formats with alpha."""

    def get_surface(self):
        library = sdl._library()
        library.SDL_GetWindowSurface.restype = library.SDL_AllocFormat.restype = ctypes.c_void_p
        surface = library.SDL_GetWindowSurface(sdl._handle(self))
        pixel_format = ctypes.c_void_p.from_address(surface + 8)
        if ctypes.c_uint32.from_address(pixel_format.value).value != ARGB8888:
            pixel_format.value = library.SDL_AllocFormat(ARGB8888)
            library.SDL_SetSurfaceBlendMode(ctypes.c_void_p(surface), 1)
        return super().get_surface()


if __name__ == "__main__":
    pygame.Window = MacWindow
    notices.Notices.draw = lambda *_: None
    for name, player in tours.shots_of(sys.argv[1], (960, 540)):
        pygame.image.save(player.picture, f"{sys.argv[2]}/{name}.png")
    assert pygame.Surface((1, 1)).convert().get_masks()[3]
