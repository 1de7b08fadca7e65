"""A bounded cache of painted pictures, all at one pixel scale."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVarTuple

from pygame import Surface

from game.ui.art.outfit import PLAIN, USES_OUTFIT, Outfit, painted
from game.ui.display_list import Area

Args = TypeVarTuple("Args")
_Key = tuple[object, tuple[object, ...]]
_Painted = tuple[Surface, Area]  # a picture, and its part within the clear margins
_PAINTER = ThreadPoolExecutor(1, "pictures")
_FAINTEST = 2  # out of 255: the far edge of a shadow


def _paint(painter: Callable[[], Surface]) -> _Painted:
    picture = painter()
    x, y, w, h = picture.get_bounding_rect(_FAINTEST)
    return picture, (x, y, w, h)


class PictureCache:
    def __init__(self, scale: float, budget: int) -> None:
        self._scale = scale
        self._budget = budget  # in pixels
        self._held = 0
        self.outfit = PLAIN
        self.visible_area: dict[Surface, Area] = {}  # each picture without its clear margins
        self._pictures: dict[_Key, Surface] = {}  # least recently used first
        self._coming: dict[_Key, Future[_Painted]] = {}

    def get(self, painter: Callable[[float, *Args], Surface], *args: *Args) -> Surface:
        key = (painter, args)
        picture = self._pictures.pop(key, None)
        if picture is None:
            coming = self._coming.pop(key, None)
            made = self._job(painter, args)() if coming is None or coming.cancel() else coming.result()
            picture = self._take_in(*made)
        self._pictures[key] = picture
        return picture

    def _take_in(self, picture: Surface, visible_area: Area) -> Surface:
        self._held += picture.width * picture.height
        self.visible_area[picture] = visible_area
        return picture

    def _drop(self, key: _Key) -> None:
        picture = self._pictures.pop(key)
        self._held -= picture.width * picture.height
        self.visible_area.pop(picture, None)

    def prefetch(self, painter: Callable[[float, *Args], Surface], wanted: Iterable[tuple[*Args]]) -> None:
        """Paint these in order on another thread, in place of any that were never asked for."""
        for key, coming in self._coming.items():
            if not coming.cancel() and coming.done():
                self._pictures[key] = self._take_in(*coming.result())
        self._coming = {
            (painter, args): _PAINTER.submit(self._job(painter, args))
            for args in dict.fromkeys(wanted)
            if (painter, args) not in self._pictures
        }

    def _job(self, painter: Callable[..., Surface], args: tuple[object, ...]) -> Callable[[], _Painted]:
        return partial(_paint, partial(painted, painter, self._scale, args, self.outfit))

    def wear(self, outfit: Outfit) -> None:
        """Forget what was painted, or is being painted, in the old outfit."""
        self.outfit = outfit
        for key in [key for key in self._coming if key[0] in USES_OUTFIT]:
            self._coming.pop(key).cancel()
        for key in [key for key in self._pictures if key[0] in USES_OUTFIT]:
            self._drop(key)

    def painted_by(self, painter: object) -> dict[Surface, tuple[object, ...]]:
        """The arguments behind each cached picture from this painter."""
        return {picture: args for (maker, args), picture in self._pictures.items() if maker is painter}

    def trim(self, on_screen: Iterable[Surface]) -> None:
        """Drop the stalest pictures until the budget holds, sparing those on screen."""
        if self._held > self._budget:
            spared = set(on_screen)
            for key, picture in list(self._pictures.items()):
                if self._held > self._budget and picture not in spared:
                    self._drop(key)
