"""Plays the sounds in assets/sounds. With no sound device it stays silent, and keeps looking for one."""

import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import pygame

from game.asset_files import ASSETS
from game.ui import sdl

RETRY_SECONDS = 5
_STDERR = 2


class Sound:
    def __init__(self, random: Random) -> None:
        self.volume = 1.0
        self._random = random
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._last: pygame.Sound | None = None
        self._tried: float | None = None  # when a device was last looked for

    def start(self) -> None:
        """Open the device. That can be slow, so it comes after the first frame."""
        takes, self._tried = defaultdict(list), time.monotonic()
        # With no device, Windows takes 8 s to fail, so check first. ALSA may work with none listed.
        if sys.platform == "win32" and sdl.lists_no_sound_device():
            return
        try:
            with _no_complaints():
                pygame.mixer.init(44100, buffer=1024)
            pygame.mixer.set_num_channels(16)
            for file in sorted((ASSETS / "sounds").glob("*.wav")):
                takes[file.stem.rpartition("-")[0]].append(pygame.Sound(file))
        except (pygame.error, NotImplementedError):
            return
        self._takes = dict(takes)

    def stop(self) -> None:
        """A device was unplugged. The next sound opens whichever is there."""
        if self._takes:
            self._takes, self._last = {}, None
            pygame.mixer.quit()

    def play(self, name: str, take: int | None = None) -> None:
        """Play the numbered take of a sound, from 0, or any take but the one just heard."""
        looked_lately = self._tried is None or time.monotonic() - self._tried < RETRY_SECONDS
        if self.volume and not self._takes and not looked_lately:
            self.start()
        takes = self._takes.get(name)
        if not takes or not self.volume:
            return
        if take is None:
            self._last = self._random.choice([one for one in takes if one is not self._last] or takes)
        else:
            self._last = takes[min(take, len(takes) - 1)]
        # Squared, because loudness is heard on a curve.
        self._last.set_volume(self.volume**2)
        self._last.play()


@contextmanager
def _no_complaints() -> Iterator[None]:
    """ALSA prints a screenful each time that it finds no device."""
    terminal = None
    with suppress(OSError), Path(os.devnull).open("w") as nowhere:
        terminal = os.dup(_STDERR)
        os.dup2(nowhere.fileno(), _STDERR)
    try:
        yield
    finally:
        if terminal is not None:
            os.dup2(terminal, _STDERR)
            os.close(terminal)
