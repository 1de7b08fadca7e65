"""Takes a tour in a window with a Mac's pixel format, and writes the pixels of its pictures to stdout.

It needs a process of its own, because the first window decides what convert() converts to.
"""

import ctypes
import sys

import pygame
import pytest

from game.ui import sdl
from game.ui.art.outfit import PLAIN, Outfit
from game.ui.notices import Notices
from support import shortcuts, tours

ARGB8888 = 0x16362004
SIZE = 960, 540
NEON = Outfit("neon", "crown")
IN_AN_OUTFIT = "guides", "practice", "records", "table"  # the other tours may show every prize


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


def prepare(group, monkeypatch):
    """For both takings of a tour. Returns a set that gathers the outfits worn."""
    worn, draw = set(), Notices.draw

    def never_plain(*prizes):
        """A painter that forgets the outfit paints the plain one, which then stands out."""
        worn.add(outfit := NEON if prizes == PLAIN else Outfit(*prizes))
        return outfit

    def unseen(notices, canvas, scene):
        """They name a temporary folder, which differs. Their text must still fit."""
        with canvas.faded(0):
            draw(notices, canvas, scene)

    if group in IN_AN_OUTFIT:
        monkeypatch.setattr("game.context.Outfit", never_plain)
    monkeypatch.setattr(Notices, "draw", unseen)
    shortcuts.look_at_the_save_seldom(monkeypatch)
    return worn


if __name__ == "__main__":
    pygame.Window = MacWindow
    shortcuts.take()
    prepare(sys.argv[1], pytest.MonkeyPatch())
    for _, player in tours.shots_of(sys.argv[1], SIZE):
        sys.stdout.buffer.write(pygame.image.tobytes(player.picture, "RGBA"))
    assert pygame.Surface((1, 1)).convert().get_masks()[3]
