"""Pictures placed in layout units. A frame is described whole, and only what changed is repainted."""

import math
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface

from game.ui.art.outfit import Outfit
from game.ui.display_list import Area, Stamp, changed_regions, paint
from game.ui.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Box, Point
from game.ui.motion import clamp, ease_out, mix
from game.ui.picture_cache import PictureCache

_CACHED_WINDOWS = 5  # the picture cache holds this many windows' worth of pixels


class Frame:
    def __init__(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.scale = min(pixels[0] / DESIGN_WIDTH, pixels[1] / DESIGN_HEIGHT)
        self.box = Box(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.time = 0.0
        self.reduced_motion = self.large_text = False
        self.by_gamepad = False  # so its buttons are shown, and no keys
        self.next_frame = 0.0  # when something on screen next changes by itself
        self.overflows: list[str] = []  # text in this frame that did not fit its space
        self.gives_answers = False  # set by whatever draws a right move, and cleared by whoever takes note
        self.pictures = PictureCache(self.scale, _CACHED_WINDOWS * pixels[0] * pixels[1])
        self.picture = self.pictures.get
        self._stamps: list[Stamp] = []
        self._shown: list[Stamp] = []
        self._opacity = 1.0
        self._clip: Rect | None = None
        self._eased: dict[Hashable, tuple[float, float, float]] = {}

    def wear(self, outfit: Outfit) -> None:
        """Draw every card back and every Coach in this outfit from now on."""
        if outfit != self.pictures.outfit:
            self.pictures.wear(outfit)
            self.again()

    def take_after(self, other: "Frame") -> None:
        """The one for the window's last size."""
        self.reduced_motion, self.large_text, self.by_gamepad = (
            other.reduced_motion,
            other.large_text,
            other.by_gamepad,
        )
        self.wear(other.pictures.outfit)

    # A frame

    def begin(self, time: float) -> None:
        self.time = time
        self.next_frame = math.inf
        self.overflows = []
        self._stamps = []

    def present(self, target: Surface) -> list[Rect]:
        """Repaint what changed, and say where."""
        regions = changed_regions(self._shown, self._stamps, target.get_rect())
        paint(target, self._stamps, regions)
        self._shown = self._stamps
        self.pictures.trim(stamp[0] for stamp in self._stamps)
        return regions

    def repaint_all(self) -> None:
        self._shown = []
        self.next_frame = 0

    def snapshot(self) -> Surface:
        """The last frame as one picture."""
        picture = Surface(self.pixels)
        paint(picture, self._stamps, [picture.get_rect()])
        return picture

    # Time

    def again(self, after: float = 0) -> None:
        """Ask for another frame. Without this, nothing is drawn until the next input."""
        self.next_frame = min(self.next_frame, self.time + after)

    def since(self, start: float, seconds: float) -> float:
        """Progress, from 0 to 1, of an animation that began at `start`."""
        t = clamp((self.time - start) / seconds)
        if t < 1:
            self.again()
        return t

    def ease(self, name: Hashable, target: float, seconds: float = 0.14) -> float:
        """A value that follows its target smoothly. It starts on the target."""
        start, end, began = self._eased.get(name) or (0, target, -math.inf)
        now = end if self.time - began >= seconds else mix(start, end, ease_out(self.since(began, seconds)))
        if target != end:
            start, began = now, self.time - 0.012  # a head start, so the very next frame shows a change
            self.again()
        self._eased[name] = (start, target, began)
        return now

    def forget_easing(self) -> None:
        self._eased.clear()

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= opacity
        try:
            yield
        finally:
            self._opacity = before

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before, self._clip = self._clip, Rect(self._area(box))
        try:
            yield
        finally:
            self._clip = before

    # Pictures

    def put_moving(
        self, picture: Surface, centre: Point, zoom: Point, angle: float = 0, opacity: float = 1
    ) -> None:
        """Stretch and turn a picture without smoothing, which is ten times quicker and too brief to see.

        The angle is in degrees, clockwise.
        """
        if max(abs(side - 1) for side in zoom) > 0.004:
            picture = pygame.transform.scale_by(picture, zoom)
        self.put(pygame.transform.rotate(picture, -angle) if abs(angle) > 0.3 else picture, centre, opacity)

    def put(self, picture: Surface, centre: Point, opacity: float = 1, zoom: float = 1) -> None:
        """Place a picture by its centre."""
        if abs(zoom - 1) > 0.004:
            picture = pygame.transform.smoothscale_by(picture, max(0.0, zoom))
        w, h = picture.size
        x, y = round(centre[0] * self.scale) - w // 2, round(centre[1] * self.scale) - h // 2
        self._stamp(picture, x, y, opacity, self.pictures.visible_area.get(picture))

    def cover(self, picture: Surface, opacity: float = 1) -> None:
        """Place a picture at the window's top left corner."""
        self._stamp(picture, 0, 0, opacity)

    def _stamp(self, picture: Surface, x: int, y: int, opacity: float = 1, piece: Area | None = None) -> None:
        """Place the picture's corner at a pixel. Only the `piece` of it shows."""
        shown = round(255 * opacity * self._opacity)
        if shown <= 0:
            return
        left, top, w, h = piece or (0, 0, *picture.size)
        if self._clip is None:
            self._stamps.append((picture, (x + left, y + top, w, h), shown, (left, top)))
        elif seen := self._clip.clip(x + left, y + top, w, h):
            self._stamps.append((picture, (seen.x, seen.y, seen.w, seen.h), shown, (seen.x - x, seen.y - y)))

    def _area(self, box: Box) -> Area:
        # The size is rounded apart from the position, so a moving box keeps one cached picture.
        scale = self.scale
        return (
            round(box.x * scale),
            round(box.y * scale),
            round(box.w * scale) or 1,
            round(box.h * scale) or 1,
        )
