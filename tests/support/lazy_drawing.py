"""Drawing for tests: frames are described as players get them, and blitted only when a test looks."""

from functools import partial
from threading import Lock

from pygame import Rect, Surface

from game.ui import loop
from game.ui.canvas import Canvas
from game.ui.display_list import Area, Stamp
from game.ui.picture_cache import _paint

_MOST_SHARED = 100_000_000  # pixels
_Painted = tuple[Surface, Area]


class LazyCanvas(Canvas):
    """Its stamps reach the window only on `catch_up`, by the game's own repainting of what changed."""

    _owed: tuple[Surface, list[Stamp]] | None = None

    def present(self, target: Surface) -> list[Rect]:
        before = self._owed[1] if self._owed else self._shown
        self._owed = target, self._stamps
        self.pictures.trim(stamp[0] for stamp in self._stamps)
        return [] if self._stamps == before else [target.get_rect()]

    def catch_up(self) -> None:
        if self._owed:
            latest = self._stamps  # which a fault may have left half drawn
            (target, self._stamps), self._owed = self._owed, None
            super().present(target)
            self._stamps = latest


class LazyLoop(loop.Loop):
    canvas: LazyCanvas
    skipping = False  # while the driver lets time pass, as a slow machine would drop frames

    def _draw(self) -> list[Rect]:
        if self.skipping:
            self.stack.top.refresh(self.canvas.box)
            return []
        if self.stack.needs_cross_fade:
            self.canvas.catch_up()  # the fade starts from what the window shows
        return super()._draw()

    def _follow_resize(self) -> list[Rect]:
        if self.window.pixels != self.canvas.pixels:
            self.canvas._owed = None  # to a surface that has gone
        return super()._follow_resize()


class SharedPictures:
    """What any canvas has painted, by painter, scale, arguments and outfit. Stands in for `_paint`."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._painted: dict[object, _Painted] = {}  # least recently used first
        self._held = 0

    def __call__(self, job: "partial[Surface]") -> _Painted:
        key = job.func, job.args, *job.keywords.values()
        painted = self._painted.get(key) or _paint(job)
        with self._lock:
            if not self._painted.pop(key, None):
                self._held += painted[0].width * painted[0].height
            self._painted[key] = painted
            while self._held > _MOST_SHARED:
                stalest, _ = self._painted.pop(next(iter(self._painted)))
                self._held -= stalest.width * stalest.height
        return painted
