"""What scenes draw on: a frame that also takes shapes and text."""

import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pygame import Surface

from game.formatting import as_sentences
from game.ui import theme
from game.ui.art import lettering, shapes
from game.ui.commands import Command, key_name
from game.ui.frame import Frame
from game.ui.geometry import Box, Point
from game.ui.theme import Align, Style

LINE_SPACING = 1.24
_STRIP = 96  # pixels


class Passage(NamedTuple):
    """Words for the voice. They are read again if they change, or what they are about does."""

    words: str
    about: Hashable = None


class Canvas(Frame):
    def __init__(self, pixels: tuple[int, int]) -> None:
        super().__init__(pixels)
        self.written: list[str] = []  # this frame's text, a line or a paragraph at a time
        self.passages: list[Passage] = []

    def forget_words(self) -> None:
        self.written, self.passages = [], []

    # What is drawn, as the voice has it

    def say(self, words: str, about: Hashable = None) -> None:
        """Have the voice read this when it appears. It stands for a picture."""
        self.passages.append(Passage(words, about))

    @contextmanager
    def unspoken(self) -> Iterator[list[str]]:
        """Text drawn in here goes to this list, and not to the voice."""
        before, self.written = self.written, []
        try:
            yield self.written
        finally:
            self.written = before

    @contextmanager
    def read_as(self, words: str) -> Iterator[None]:
        """For text that makes sense only by where it lies."""
        with self.unspoken():
            yield
        self.written.append(words)

    @contextmanager
    def spoken(self, about: Hashable = None) -> Iterator[None]:
        """Text drawn in here is read as one passage, on any screen."""
        with self.unspoken() as lines:
            yield
        if lines:
            self.say(as_sentences(lines), about)

    # Shapes

    def _stretch(self, picture: Surface, x: int, y: int, h: int, cap: int, opacity: float = 1) -> None:
        """Stamp a short picture `h` tall by repeating what lies between its caps. That saves megabytes."""
        if picture.height == h:
            self._stamp(picture, x, y, opacity)
            return
        w = picture.width
        self._stamp(picture, x, y, opacity, (0, 0, w, cap))
        for row in range(cap, h - cap, _STRIP):
            self._stamp(picture, x, y + row - cap, opacity, (0, cap, w, min(_STRIP, h - cap - row)))
        self._stamp(picture, x, y + h - picture.height, opacity, (0, cap + _STRIP, w, cap))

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

    def sized(self, style: Style) -> Style:
        """For the text that the Large text setting applies to."""
        return style.enlarged if self.large_text else style

    def key_hint(self, command: Command) -> str:
        return "" if self.by_gamepad else key_name(command)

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
        if self._opacity > 0:
            self.written.append(text)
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

    def name(
        self,
        name: str,
        at: Point,
        style: Style,
        colour: str = theme.IVORY,
        align: Align = Align.LEFT,
        *,
        space: float,
    ) -> float:
        """Like `text`, for what a player typed, which is cut short if it cannot be shrunk to fit."""
        whole = name
        while len(name) > 1 and self.measure(name, style.at(theme.TINY.size)) > space:
            name = whole[: len(name) - 2] + "…"
        return self.text(name, at, style, colour, align, space)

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
        first = len(self.written)
        for row, line in enumerate(lettering.wrap(self.scale, text, style, box.w)):
            self.text(line, (x, box.y + (row + 0.5) * style.size * LINE_SPACING), style, colour, align)
        if len(self.written) > first:
            self.written[first:] = [text]
        return height
