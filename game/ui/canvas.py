"""What scenes draw on. They describe the whole frame in layout units; the canvas repaints what changed."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface

from game.ui import theme
from game.ui.art import lettering, shapes
from game.ui.art.outfit import Outfit
from game.ui.display_list import Stamp, changed_regions, paint
from game.ui.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Box, Point
from game.ui.motion import clamp, ease_out, mix
from game.ui.picture_cache import PictureCache
from game.ui.theme import Align, Style

LINE_SPACING = 1.24
_STRIP = 96  # pixels
_CACHED_WINDOWS = 6  # the picture cache holds this many windows' worth of pixels


class Canvas:
    def __init__(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.scale = min(pixels[0] / DESIGN_WIDTH, pixels[1] / DESIGN_HEIGHT)
        self.box = Box(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.time = 0.0
        self.reduced_motion = False
        self.next_frame = 0.0  # when something on screen next changes by itself
        self.overflows: list[str] = []  # text in this frame that did not fit its space
        self.pictures = PictureCache(self.scale, _CACHED_WINDOWS * pixels[0] * pixels[1])
        self.picture = self.pictures.get
        self._stamps: list[Stamp] = []
        self._shown: list[Stamp] = []
        self._opacity = 1.0
        self._clip: Rect | None = None
        self._eased: dict[Hashable, tuple[float, float, float]] = {}
        self._layers: dict[Hashable, tuple[object, list[Stamp]]] = {}

    def wear(self, outfit: Outfit) -> None:
        """Draw every card back and every Coach in this outfit from now on."""
        if outfit != self.pictures.outfit:
            self.pictures.wear(outfit)
            self._layers.clear()
            self.again()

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
        if self.pictures.over_budget:
            self.pictures.trim([stamp[0] for stamp in self._shown])
        return regions

    def repaint_all(self) -> None:
        self._shown = []
        self.next_frame = 0

    def snapshot(self) -> Surface:
        """The last frame as one picture."""
        picture = Surface(self.pixels)
        paint(picture, self._stamps, [picture.get_rect()])
        return picture

    def words(self) -> list[str]:
        """The lines of text in the last frame."""
        lines = self.pictures.painted_by(lettering.words)
        return [str(lines[stamp[0]][0]) for stamp in self._stamps if stamp[0] in lines]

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

    def ease(self, name: Hashable, target: float, seconds: float = 0.14, first: float | None = None) -> float:
        """A value that follows its target smoothly. It starts at `first`, or else on the target."""
        start, end, began = self._eased.get(name) or (0, target if first is None else first, -math.inf)
        now = end if self.time - began >= seconds else mix(start, end, ease_out(self.since(began, seconds)))
        if target != end:
            start, began = now, self.time - 0.012  # a head start, so the very next frame shows a change
            self.again()
        self._eased[name] = (start, target, began)
        return now

    def forget_screen(self) -> None:
        self._eased.clear()
        self._layers.clear()

    def layer(self, name: Hashable, state: object, draw: Callable[[], None]) -> None:
        """Draw something that depends only on `state`. While it is still, its stamps are reused."""
        kept, state = self._layers.get(name), (state, self._opacity, self._clip, self.reduced_motion)
        if kept is not None and kept[0] == state:
            self._stamps += kept[1]
            return
        first, next_frame, self.next_frame = len(self._stamps), self.next_frame, math.inf
        draw()
        if self.next_frame == math.inf:
            self._layers[name] = (state, self._stamps[first:])
        else:
            self._layers.pop(name, None)
        self.next_frame = min(self.next_frame, next_frame)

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
        self._stamp(
            picture, round(centre[0] * self.scale) - w // 2, round(centre[1] * self.scale) - h // 2, opacity
        )

    def cover(self, picture: Surface, opacity: float = 1) -> None:
        """Place a picture at the window's top left corner."""
        self._stamp(picture, 0, 0, opacity)

    def _stamp(self, picture: Surface, x: int, y: int, opacity: float = 1, rows: range | None = None) -> None:
        shown = round(255 * opacity * self._opacity)
        if shown <= 0:
            return
        w, h = picture.size
        top, h = (0, h) if rows is None else (rows.start, len(rows))
        if self._clip is None:
            self._stamps.append((picture, (x, y, w, h), shown, (0, top)))
        elif seen := self._clip.clip(x, y, w, h):
            self._stamps.append(
                (picture, (seen.x, seen.y, seen.w, seen.h), shown, (seen.x - x, top + seen.y - y))
            )

    def _stretch(self, picture: Surface, x: int, y: int, h: int, cap: int, opacity: float = 1) -> None:
        """Stamp a short picture `h` tall by repeating what lies between its caps. That saves megabytes."""
        if picture.height == h:
            self._stamp(picture, x, y, opacity)
            return
        self._stamp(picture, x, y, opacity, range(cap))
        for row in range(cap, h - cap, _STRIP):
            self._stamp(picture, x, y + row, opacity, range(cap, cap + min(_STRIP, h - cap - row)))
        self._stamp(picture, x, y + h - cap, opacity, range(cap + _STRIP, picture.height))

    def _area(self, box: Box) -> tuple[int, int, int, int]:
        # The size is rounded apart from the position, so a moving box keeps one cached picture.
        scale = self.scale
        return (
            round(box.x * scale),
            round(box.y * scale),
            round(box.w * scale) or 1,
            round(box.h * scale) or 1,
        )

    # Shapes

    def panel(
        self,
        box: Box,
        fill: str | None = theme.PANEL,
        radius: float = 16,
        edge: str | None = None,
        *,
        to: str | None = None,
        thick: float = 1.2,
        opacity: float = 1,
    ) -> None:
        """A rounded rectangle, shaded from `fill` at the top `to` another colour if one is given."""
        if opacity > 0 and box.w > 0 and box.h > 0:
            x, y, w, h = self._area(box)
            cap = math.ceil((radius + thick) * self.scale) + 1
            short = h if to else min(h, 2 * cap + _STRIP)
            self._stretch(
                self.picture(shapes.panel, w, short, radius, fill, to, edge, thick), x, y, h, cap, opacity
            )

    def block(self, box: Box, colour: str) -> None:
        """A plain rectangle, at least a pixel thick."""
        if box.w > 0 and box.h > 0:
            x, y, w, h = self._area(box)
            self._stretch(self.picture(shapes.block, w, min(h, 2 + _STRIP), colour), x, y, h, 1)

    def dot(self, centre: Point, radius: float, fill: str | None, edge: str | None = None) -> None:
        self.panel(Box.around(centre, 2 * radius, 2 * radius), fill, radius, edge)

    def glow(self, box: Box, colour: str, blur: float = 14, radius: float = 16, opacity: float = 1) -> None:
        if opacity > 0:
            self.put(
                self.picture(shapes.glow, round(box.w), round(box.h), radius, blur, colour, 0),
                box.centre,
                opacity,
            )

    def line(
        self, points: Sequence[Point], colour: str | None, thick: float = 2, fill: str | None = None
    ) -> None:
        """A smooth-edged line through the points; with `fill`, a closed shape."""
        xs, ys = [x for x, _ in points], [y for _, y in points]
        cx, cy = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        w, h = max(xs) - min(xs) + 2 * thick + 2, max(ys) - min(ys) + 2 * thick + 2
        around = tuple((x - cx, y - cy) for x, y in points)
        self.put(self.picture(shapes.outline, w, h, around, fill, colour, thick), (cx, cy))

    def sign(
        self, name: str, centre: Point, size: float = 20, colour: str = theme.IVORY, opacity: float = 1
    ) -> None:
        self.put(self.picture(shapes.sign, name, size, colour), centre, opacity)

    # Text

    def measure(self, text: str, style: Style) -> float:
        return lettering.width(self.scale, text, style)

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        colour: str = theme.IVORY,
        align: Align = Align.LEFT,
        space: float | None = None,
    ) -> float:
        """One line, with its capitals level with `at`, shrunk to fit any `space`. Returns its width."""
        if not text:
            return 0
        while space is not None and self.measure(text, style) > space:
            if style.size <= theme.TINY.size:
                self.overflows.append(text)
                break
            style = style.at(style.size - 1)
        picture = self.picture(lettering.words, text, style, colour)
        w, h = picture.size
        left = 1 if align is Align.LEFT else w // 2 if align is Align.CENTRE else w - 1
        self._stamp(picture, round(at[0] * self.scale) - left, round(at[1] * self.scale) - h // 2)
        return (w - 2) / self.scale

    def paragraph_height(self, text: str, space: float, style: Style = theme.BODY) -> float:
        return len(lettering.wrap(self.scale, text, style, space)) * style.size * LINE_SPACING

    def paragraph(
        self,
        text: str,
        box: Box,
        style: Style = theme.BODY,
        colour: str = theme.IVORY,
        align: Align = Align.LEFT,
    ) -> float:
        """Wrapped text from the top of the box, shrunk if it is too tall. Returns its height."""
        while (height := self.paragraph_height(text, box.w, style)) > box.h + 0.5:
            if style.size <= theme.TINY.size:
                self.overflows.append(text)
                break
            style = style.at(style.size - 1)
        x = box.x if align is Align.LEFT else box.cx if align is Align.CENTRE else box.right
        for row, line in enumerate(lettering.wrap(self.scale, text, style, box.w)):
            self.text(line, (x, box.y + (row + 0.5) * style.size * LINE_SPACING), style, colour, align)
        return height
