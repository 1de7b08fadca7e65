"""The things that Help's pictures are made of. Each has a width, and draws itself about a centre."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from game.coach.chart import Cell, Kind, play_for
from game.screens.shared.chart_colours import ON_SCREEN
from game.screens.shared.chart_grid import LETTERS, draw_square
from game.ui import theme
from game.ui.art import chips, coach, shoe
from game.ui.art.cards import RATIO
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Feel
from game.ui.table.fan import Pose, draw_card
from game.ui.table.rail import draw_ring
from game.ui.theme import Align
from game.ui.widgets import Tone, draw_button, pill

_HEIGHT = 186  # that a row of props needs at zoom 1
_CARD, _STRIDE, _CHIP = 82, 30, 66
_RAISE = 17  # leaves room for the tags beneath
_CAPTION = theme.STRONG


class Tag(Enum):
    """A caption's ink, fill and edge."""

    PLAIN = (theme.IVORY, theme.PLAQUE, theme.TRIM)
    GOOD = (theme.INK, theme.GAIN, None)
    BAD = (theme.IVORY, theme.CHERRY_DARK, theme.LOSS)
    GOLD = (theme.INK, theme.GOLD, None)


class Illustration(Protocol):
    @property
    def width(self) -> float: ...

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None: ...


def draw_illustration(canvas: Canvas, box: Box, props: Sequence[Illustration]) -> None:
    """In a row, as large as the box allows."""
    widths = sum(prop.width for prop in props)
    zoom = round(min(box.h / _HEIGHT, (box.w - 36) / (widths + 10 * (len(props) + 1)), 1.4), 2)
    gap = min(30 * zoom, (box.w - widths * zoom) / (len(props) + 1))
    x = box.cx - (widths * zoom + gap * (len(props) - 1)) / 2
    for prop in props:
        prop.draw(canvas, (x + prop.width * zoom / 2, box.cy - _RAISE), zoom)
        x += prop.width * zoom + gap


def _draw_caption(canvas: Canvas, words: str, tag: Tag, at: Point, zoom: float) -> None:
    if words:
        pill(canvas, words, (at[0], at[1] + _CARD * RATIO / 2 * zoom + 21), _CAPTION, *tag.value)


@dataclass(frozen=True)
class CardGroup:
    names: str
    caption: str = ""
    tag: Tag = Tag.PLAIN

    @property
    def width(self) -> float:
        return _CARD + _STRIDE * self.names.count(" ")

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        names = self.names.split()
        for place, name in enumerate(names):
            offset = place - (len(names) - 1) / 2
            draw_card(canvas, name, Pose(at[0] + offset * _STRIDE * zoom, at[1], _CARD * zoom, 3 * offset))
        _draw_caption(canvas, self.caption, self.tag, at, zoom)


@dataclass(frozen=True)
class DoubledHand:
    """Two cards, and a third laid sideways."""

    names: str
    caption: str
    width = _STRIDE * 2 + _CARD * RATIO

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        first, second, last = self.names.split()
        CardGroup(f"{first} {second}").draw(canvas, (at[0] - 31 * zoom, at[1]), zoom)
        draw_card(canvas, last, Pose(at[0] + _STRIDE * zoom, at[1] + 14 * zoom, _CARD * zoom, -88))
        _draw_caption(canvas, self.caption, Tag.GOLD, at, zoom)


@dataclass(frozen=True)
class ChipStack:
    values: tuple[float, ...]
    caption: str = ""
    tag: Tag = Tag.PLAIN

    @property
    def width(self) -> float:
        return max(_CHIP + 6, 8.5 * len(self.caption))

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        lower = 20 if self.caption else 36
        canvas.put(canvas.picture(chips.stack, self.values, _CHIP * zoom), (at[0], at[1] + lower * zoom))
        _draw_caption(canvas, self.caption, self.tag, at, zoom)


@dataclass(frozen=True)
class Word:
    words: str
    width = 34

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        canvas.text(self.words, at, theme.TITLE, theme.GOLD, Align.CENTRE)


class Becomes:
    width = 16

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        canvas.sign("right", at, 26, theme.GOLD)


class Divider:
    width = 8

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        canvas.block(Box.around((at[0], at[1] + _RAISE), 1.2, 140 * zoom), theme.TRIM)


class ShoeDrawing:
    width = 330

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        zoom *= 0.78
        x, y = at[0], at[1] + _RAISE + 4
        across, down = shoe.mark_offset(190)
        canvas.put(canvas.picture(shoe.shoe), (x, y), zoom=zoom)
        canvas.put(canvas.picture(shoe.emptied, 268, 190), (x, y), zoom=zoom)
        canvas.put(canvas.picture(shoe.mark), (x + across * zoom, y + down * zoom), zoom=zoom)


class CoachPointing:
    width = 300

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        y = at[1] + _RAISE
        canvas.put(canvas.picture(coach.cherries, 124 * zoom, Mood.POINTING, 9), (at[0] - 92 * zoom, y))
        box = Box.around((at[0] + 76 * zoom, y + 14), 138, 72)
        canvas.glow(box.inset(-10), theme.see_through(theme.COACH, 0.55), 12, 24)
        draw_button(canvas, box, "Stand", "S", Tone.PLAIN, Feel(0, False))
        draw_ring(canvas, box, since=-1)


class ChartCorner:
    """A few rows of the real chart."""

    width = 340
    _TOTALS, _UPCARDS = range(11, 14), range(2, 10)

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        box = Box.around((at[0], at[1] + _RAISE), self.width * zoom, 154 * zoom)
        canvas.panel(box, theme.PANEL, 12, theme.TRIM)
        header, *rows = box.inset(10).rows(1 + len(self._TOTALS), 3)
        for up, square in zip(self._UPCARDS, header.columns(1 + len(self._UPCARDS), 3)[1:], strict=True):
            canvas.text(str(up), square.centre, theme.LABEL, theme.SOFT, Align.CENTRE)
        for total, row in zip(self._TOTALS, rows, strict=True):
            label, *squares = row.columns(1 + len(self._UPCARDS), 3)
            canvas.text(str(total), label.centre, theme.LABEL, theme.SOFT, Align.CENTRE)
            for up, square in zip(self._UPCARDS, squares, strict=True):
                play = play_for(Cell(Kind.HARD, total, up))
                draw_square(canvas, square, LETTERS[play], *ON_SCREEN[play])


@dataclass(frozen=True)
class Placard:
    """The sign that states a table's rules."""

    title: str
    lines: tuple[str, ...]
    width = 440

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        box = Box.around((at[0], at[1] + _RAISE), self.width * zoom, 146 * zoom)
        canvas.panel(box.moved(0, 5), theme.SHADOW, 12)
        canvas.panel(box, theme.PANEL, 12, theme.BRASS, to=theme.DARKEST, thick=2.4)
        canvas.panel(box.inset(7), None, 7, theme.TRIM)
        title, rest = box.inset(20, 20 * zoom).split_top(46 * zoom)
        canvas.text(self.title, title.centre, theme.TITLE.at(31 * zoom), theme.GOLD, Align.CENTRE, title.w)
        for line, row in zip(self.lines, rest.rows(len(self.lines)), strict=True):
            canvas.text(line, row.centre, theme.LABEL.at(20 * zoom), align=Align.CENTRE, space=row.w)


@dataclass(frozen=True)
class Bars:
    title: str
    amounts: tuple[tuple[str, int], ...]
    width = 560

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        box = Box.around((at[0], at[1] + _RAISE), self.width * zoom, 154 * zoom)
        canvas.panel(box, theme.PLAQUE, 12)
        title, *rows = box.inset(22, 10 * zoom).rows(1 + len(self.amounts))
        canvas.text(self.title, (title.x, title.cy), theme.LABEL, theme.GOLD, space=title.w)
        most = max(amount for _, amount in self.amounts)
        for (label, amount), row in zip(self.amounts, rows, strict=True):
            bar = Box(row.x + 190, row.cy - 8, (row.w - 226) * amount / most, 16)
            canvas.text(label, (row.x, row.cy), theme.BODY, space=184)
            canvas.panel(bar, theme.LOSS, 5)
            canvas.text(str(amount), (bar.right + 10, row.cy), theme.STRONG)
