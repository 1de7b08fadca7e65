"""A bounded cache of painted pictures, all at one pixel scale."""

import ctypes
import math
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVarTuple

from pygame import Surface

from game.ui.art.outfit import DRESSED, PLAIN, Outfit
from game.ui.assistant import Assistant
from game.ui.display_list import Area

Args = TypeVarTuple("Args")
_Key = tuple[object, tuple[object, ...]]
_Painted = tuple[Surface, Area]  # a picture, and its part within the clear margins
_FAINTEST = 2  # out of 255: the far edge of a shadow


def _give_back_memory() -> None:
    """Until it is asked, glibc keeps the gaps that dropped pictures leave: some 25 MB of them."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _paint(painter: Callable[[], Surface]) -> _Painted:
    picture = painter()
    x, y, w, h = picture.get_bounding_rect(_FAINTEST)
    return picture, (x, y, w, h)


class OutOfTime(Exception):
    """A picture is needed that this frame has no time left to paint."""


class PictureCache:
    def __init__(self, scale: float, budget: int) -> None:
        self._scale = scale
        self._budget = budget  # in pixels
        self._held = self._dropped = 0
        self.outfit = PLAIN
        self.seconds_left = math.inf  # for painting; once they are spent, `get` paints no more
        self.inked: dict[Surface, Area] = {}  # each picture without its clear margins
        self._pictures: dict[_Key, Surface] = {}  # least recently used first
        self._coming: dict[_Key, Future[_Painted]] = {}
        self.assistant = Assistant()

    def get(self, painter: Callable[[float, *Args], Surface], *args: *Args) -> Surface:
        key = (painter, args)
        picture = self._pictures.pop(key, None)
        if picture is None:
            if self.seconds_left < 0 and not (key in self._coming and self._coming[key].done()):
                raise OutOfTime
            coming, began = self._coming.pop(key, None), time.perf_counter()
            painted = self._job(painter, args)() if coming is None or coming.cancel() else coming.result()
            self.seconds_left -= time.perf_counter() - began
            picture = self._take_in(*painted)
        self._pictures[key] = picture
        return picture

    def _take_in(self, picture: Surface, inked: Area) -> Surface:
        self._held += picture.width * picture.height
        self.inked[picture] = inked
        return picture

    def _drop(self, key: _Key) -> None:
        picture = self._pictures.pop(key)
        self._held -= picture.width * picture.height
        self.inked.pop(picture, None)

    def prepare(self, painter: Callable[[float, *Args], Surface], *args: *Args) -> None:
        """Start painting, on another thread, a picture that will soon be needed."""
        key = (painter, args)
        if key in self._pictures:
            self._pictures[key] = self._pictures.pop(key)
        elif key not in self._coming:
            self._coming[key] = self.assistant.add(self._job(painter, args))

    def _job(self, painter: Callable[..., Surface], args: tuple[object, ...]) -> Callable[[], _Painted]:
        worn = {"outfit": self.outfit} if painter in DRESSED else {}
        return partial(_paint, partial(painter, self._scale, *args, **worn))

    def wear(self, outfit: Outfit) -> None:
        """Forget what was painted, or is being painted, in the old outfit."""
        self.outfit = outfit
        for key in [key for key in self._coming if key[0] in DRESSED]:
            self._coming.pop(key).cancel()
        for key in [key for key in self._pictures if key[0] in DRESSED]:
            self._drop(key)

    def drop_unclaimed(self) -> None:
        """Stop preparing what was never asked for, as when the player hurried past it."""
        for key, coming in self._coming.items():
            if not coming.cancel() and coming.done():
                self._pictures[key] = self._take_in(*coming.result())
        self._coming.clear()

    def painted_by(self, painter: object) -> dict[Surface, tuple[object, ...]]:
        """The arguments behind each cached picture from this painter."""
        return {picture: args for (maker, args), picture in self._pictures.items() if maker is painter}

    def trim(self, on_screen: list[Surface]) -> None:
        """Drop the stalest pictures until the budget holds, sparing those on screen."""
        spared = set(on_screen)
        for key, picture in list(self._pictures.items()):
            if not self.over_budget:
                break
            if picture not in spared:
                self._drop(key)
                self._dropped += picture.width * picture.height
        if self._dropped > self._budget / 2:
            self._dropped = 0
            self.assistant.add(_give_back_memory)

    @property
    def over_budget(self) -> bool:
        return self._held > self._budget
