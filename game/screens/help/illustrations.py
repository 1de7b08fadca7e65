"""The things that Help's pictures are made of. Each has a width, and draws itself about a centre."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from pygame import Surface

from game.coach.chart import Cell, Kind
from game.coach.edge_words import write_edge
from game.rules.house_rules import CHERRY, CUT_RANGES, Rules
from game.screens.help.layout import (
    BOARD_HEIGHT,
    CAPTION_HEIGHT,
    CARD,
    CHIP,
    LARGEST_ZOOM,
    PICTURE_HEIGHT,
    STRIDE,
    UNIT,
)
from game.screens.shared.small_chart import draw_chart_rows
from game.ui import theme
from game.ui.art import chips, coach
from game.ui.art.cards import RATIO
from game.ui.art.coach import Mood
from game.ui.art.fruit import Feeling, fruit
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import ControlState
from game.ui.table.fan import Pose, draw_card, draw_fan
from game.ui.table.rail import draw_lit_button
from game.ui.table.ring import draw_ring
from game.ui.table.shoe import draw_loaded_shoe
from game.ui.theme import Align
from game.ui.widgets import pill

_RAISE = CAPTION_HEIGHT / 2  # a picture sits this far above the middle, to leave space for its caption
_BOARD_RADIUS = 1.5 * UNIT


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


def draw_illustration(canvas: Canvas, box: Box, parts: Sequence[Illustration]) -> None:
    """Draw the parts in a row, as large as the box allows."""
    widths, gaps = sum(part.width for part in parts), len(parts) + 1
    to_fit_across = box.inset(2.5 * UNIT).w / (widths + UNIT * gaps)
    zoom = round(
        min(box.h / PICTURE_HEIGHT, to_fit_across, LARGEST_ZOOM * (1.5 if canvas.large_text else 1)), 2
    )
    gap = min(4 * UNIT * zoom, (box.w - widths * zoom) / gaps)
    x = box.cx - (widths * zoom + gap * (len(parts) - 1)) / 2
    for part in parts:
        part.draw(canvas, (x + part.width * zoom / 2, box.cy - _RAISE), zoom)
        x += part.width * zoom + gap


def _cards_box(at: Point, width: float, zoom: float) -> Box:
    return Box.around(at, width * zoom, CARD * RATIO * zoom)


def _board_box(at: Point, width: float, zoom: float) -> Box:
    """The box for a picture with no caption, which goes back to the middle."""
    return Box.around(at, width * zoom, BOARD_HEIGHT * zoom).moved(0, _RAISE)


def _draw_caption(canvas: Canvas, words: str, tag: Tag, at: Point, zoom: float) -> None:
    if words:
        y = _cards_box(at, CARD, zoom).bottom + (UNIT + CAPTION_HEIGHT) / 2
        pill(canvas, words, (at[0], y), theme.STRONG, *tag.value)


@dataclass(frozen=True)
class CardGroup:
    names: str
    caption: str = ""
    tag: Tag = Tag.PLAIN

    @property
    def width(self) -> float:
        return CARD + STRIDE * self.names.count(" ")

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        draw_fan(canvas, self.names.split(), _cards_box(at, self.width, zoom))
        _draw_caption(canvas, self.caption, self.tag, at, zoom)


@dataclass(frozen=True)
class DoubledHand:
    """Two cards, and a third laid sideways."""

    names: str
    caption: str
    width = STRIDE * 2 + CARD * RATIO

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        *first_two, last = self.names.split()
        box = _cards_box(at, self.width, zoom)
        draw_fan(canvas, first_two, box._replace(w=(CARD + STRIDE) * zoom))
        draw_card(canvas, last, Pose(box.right - box.h / 2, box.cy + 2 * UNIT * zoom, CARD * zoom, angle=-88))
        _draw_caption(canvas, self.caption, Tag.GOLD, at, zoom)


@dataclass(frozen=True)
class ChipStack:
    values: tuple[float, ...]
    caption: str = ""
    tag: Tag = Tag.PLAIN

    @property
    def width(self) -> float:
        return max(CHIP + UNIT, UNIT * len(self.caption) + UNIT)

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        lower = 2.5 * UNIT + (0 if self.caption else _RAISE)
        canvas.put(canvas.picture(chips.stack, self.values, CHIP * zoom), (at[0], at[1] + lower * zoom))
        _draw_caption(canvas, self.caption, self.tag, at, zoom)


@dataclass(frozen=True)
class Word:
    words: str
    width = 4 * UNIT

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        canvas.text(self.words, at, theme.TITLE, theme.GOLD, Align.CENTRE)


class Becomes:
    width = 2 * UNIT

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        canvas.sign("right", at, 3 * UNIT, theme.GOLD)


class Divider:
    width = UNIT

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        canvas.block(_board_box(at, 1, zoom).inset(0, UNIT), theme.TRIM)


@dataclass(frozen=True)
class ShoeDrawing:
    rules: Rules
    width = 330

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        size, cuts = self.rules.shoe_size, CUT_RANGES[self.rules.decks]
        drawn = min(1, CHERRY.shoe_size / size)  # the drawing holds six decks
        left, before_cut = round(drawn * size), round(drawn * cuts[len(cuts) // 2])
        draw_loaded_shoe(canvas, (at[0], at[1] + _RAISE + 4), 0.78 * zoom, CHERRY.shoe_size, left, before_cut)


class CoachPointing:
    width = 300

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        y = at[1] + _RAISE
        canvas.put(canvas.picture(coach.cherries, 124 * zoom, Mood.POINTING, 9), (at[0] - 92 * zoom, y))
        box = Box.around((at[0] + 76 * zoom, y + 14), 138, 80)
        canvas.glow(box.inset(-10), theme.see_through(theme.COACH, 0.55), 12, 24)
        draw_lit_button(canvas, box, "Stand", theme.STAND, "minus", ControlState(0, False))
        draw_ring(canvas, box, since=-1)


@dataclass(frozen=True)
class CoachInHat:
    hat: str
    width = BOARD_HEIGHT

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        picture = canvas.picture(coach.hat_preview, self.hat, 124 * zoom, Mood.PLEASED)
        canvas.put(picture, (at[0], at[1] + _RAISE))


@dataclass(frozen=True)
class Figure:
    """One of the rivals."""

    name: str
    width = BOARD_HEIGHT

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        canvas.put(canvas.picture(fruit, self.name, 88 * zoom, Feeling.CALM), (at[0], at[1] + _RAISE + UNIT))


@dataclass(frozen=True)
class Emblem:
    painter: Callable[..., Surface]
    figures: tuple[int, ...] = ()
    width = BOARD_HEIGHT

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        canvas.put(canvas.picture(self.painter, self.width * zoom, *self.figures), (at[0], at[1] + _RAISE))


@dataclass(frozen=True)
class ChartCorner:
    """A few rows of the real chart."""

    rules: Rules
    width = 340
    _CELLS = tuple(Cell(Kind.HARD, total, up) for total in range(11, 14) for up in range(2, 10))

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        box = _board_box(at, self.width, zoom)
        canvas.panel(box, theme.PANEL, _BOARD_RADIUS, theme.TRIM)
        draw_chart_rows(canvas, box.inset(UNIT), self._CELLS, self.rules)


@dataclass(frozen=True)
class Placard:
    """The sign that states a table's rules."""

    title: str
    lines: tuple[str, ...]
    width = 340

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        box = _board_box(at, self.width, zoom).inset(0, UNIT / 2)
        canvas.panel(box.moved(0, UNIT / 2), theme.SHADOW, _BOARD_RADIUS)
        canvas.panel(box, theme.PANEL, _BOARD_RADIUS, theme.BRASS, to=theme.DARKEST, thick=2.4)
        canvas.panel(box.inset(UNIT), None, UNIT, theme.TRIM)
        title, rest = box.inset(2.5 * UNIT * zoom).split_top(6 * UNIT * zoom)
        large, small = (style.at(style.size * zoom) for style in (theme.TITLE, theme.LABEL))
        canvas.name(self.title, title.centre, large, theme.GOLD, Align.CENTRE, space=title.w)
        for line, row in zip(self.lines, rest.rows(len(self.lines)), strict=True):
            canvas.text(line, row.centre, small, align=Align.CENTRE, space=row.w)


@dataclass(frozen=True)
class Bars:
    title: str
    edges: tuple[tuple[str, float], ...]
    width = 340
    _LABEL_WIDTH = 118

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        box = _board_box(at, self.width, zoom)
        canvas.panel(box, theme.PLAQUE, _BOARD_RADIUS)
        title, *rows = box.inset(1.5 * UNIT, UNIT * zoom).rows(1 + len(self.edges))
        canvas.text(self.title, (title.x, title.cy), theme.LABEL, theme.GOLD, space=title.w)
        most = max(edge for _, edge in self.edges)
        for (label, edge), row in zip(self.edges, rows, strict=True):
            name, track = row.split_left(self._LABEL_WIDTH, UNIT)
            bar = Box(track.x, row.cy - UNIT, (track.w - 8 * UNIT) * edge / most, 2 * UNIT)
            canvas.text(label, (name.x, name.cy), theme.BODY, space=name.w)
            canvas.panel(bar, theme.LOSS, UNIT / 2)
            canvas.text(write_edge(edge), (bar.right + UNIT, row.cy), theme.STRONG)
