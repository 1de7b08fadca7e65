"""The chart's three tables: where each square lies, and how it is drawn. The colours are the caller's."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from game.coach.chart import INSURANCE, UPCARDS, Cell, Kind, Play, cell_name
from game.coach.squares import printed_rows, rank_name
from game.coach.strategy import play_for, strategy_for
from game.rules.house_rules import Rules
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control
from game.ui.theme import Align

RADIUS, SQUARE_GAP = 6, 3
LABEL_WIDTH = 58
_LINE = 28
_TITLE_HEIGHT, _HEADER_HEIGHT, _TABLE_GAP = _LINE + 2 * SQUARE_GAP, _LINE + RADIUS, 26
_ROOMY = 1200  # a narrower grid closes up its tables
_NARROW_LABELS, _NARROW_GAP = {Kind.HARD: 42, Kind.SOFT: 38, Kind.PAIR: 52}, 20
_CORNER = 14  # of a marked square

LETTERS = {
    Play.HIT: "H",
    Play.STAND: "S",
    Play.DOUBLE_OR_HIT: "D",
    Play.DOUBLE_OR_STAND: "Ds",
    Play.SPLIT: "P",
    Play.SURRENDER_OR_HIT: "R",
    Play.SURRENDER_OR_STAND: "Rs",
    Play.SURRENDER_OR_SPLIT: "Rp",
    Play.DECLINE: "Never take insurance",
}
TITLES = {Kind.HARD: "Hard totals", Kind.SOFT: "Soft totals", Kind.PAIR: "Pairs"}
SOFT_NOTE = "Play any soft 18, like A,3,4, as A,7"


def is_soft_12(cell: Cell) -> bool:
    """Two aces, with too few chips to split them. It is too rare to have a row."""
    return cell.kind is Kind.SOFT and cell.total == 12


class Square(NamedTuple):
    cells: tuple[Cell, ...]
    box: Box
    row: str
    play: Play

    @property
    def cell(self) -> Cell:
        return self.cells[0]

    @property
    def name(self) -> str:
        return cell_name(self.cell)

    @property
    def letters(self) -> str:
        letters = LETTERS[self.play]
        return f"A,A that cannot be split: {letters}" if is_soft_12(self.cell) else letters


class Inks(NamedTuple):
    title: str
    label: str
    note: str


SCREEN_INKS = Inks(theme.GOLD, theme.SOFT, theme.MUTED)
PAPER_INKS = Inks(theme.NAVY, theme.INK, theme.PAPER_GREY)


class Grid:
    """The tables side by side. The box should be at least 1060 by 400."""

    def __init__(self, box: Box, rules: Rules, soft_12: Cell | None = None) -> None:
        """A `soft_12` that is being played gets a square in place of the note under the soft totals."""
        self.rules, self._soft_12, self._printed = rules, soft_12, printed_rows(rules)
        self._labels = dict.fromkeys(TITLES, LABEL_WIDTH) if box.w >= _ROOMY else _NARROW_LABELS
        gap = _TABLE_GAP if box.w >= _ROOMY else _NARROW_GAP
        body, self.tables = (box.w - sum(self._labels.values()) - 2 * gap) / len(TITLES), {}
        for kind, label in self._labels.items():
            self.tables[kind], box = box.split_left(label + body, gap)
        squares = [square for kind in self._printed for square in self._squares(kind)]
        spare, last = self._spare_rows()
        if soft_12:
            squares.append(Square((soft_12,), spare, "", play_for(soft_12, rules)))
        insurance = Square((INSURANCE,), last, "", Play.DECLINE)
        self.squares = {square.cell.key: square for square in (*squares, insurance)}
        self.plays = frozenset(square.play for square in squares)
        self._by_cell = {cell: square for square in self.squares.values() for cell in square.cells}

    @cached_property
    def changed(self) -> list[Square]:
        """The squares that are played otherwise in the Cherry Room."""
        cells = set(strategy_for(self.rules).differences())
        return [square for square in self.squares.values() if not cells.isdisjoint(square.cells)]

    def square_of(self, cell: Cell) -> Square:
        return self._by_cell[cell]

    def controls(self, press: Callable[[Square], object], tab_stop: Square) -> list[Control]:
        """A control for each square, with its key in `squares` as its id. They draw nothing."""
        return [
            Control(
                key,
                square.box,
                partial(press, square),
                radius=RADIUS,
                label=square.name,
                name=f"Drill {square.name}",
                tab_stop=square == tab_stop,
            )
            for key, square in self.squares.items()
        ]

    def draw_headings(self, canvas: Canvas, inks: Inks = SCREEN_INKS) -> None:
        for kind, table in self.tables.items():
            x, y = table.x + self._labels[kind], table.y + _LINE / 2
            canvas.text(TITLES[kind], (x, y), theme.TITLE, inks.title)
            canvas.text("Dealer shows", (table.right, y + SQUARE_GAP), theme.SMALL, inks.note, Align.RIGHT)
        if not self._soft_12:
            note = self._spare_rows()[0]
            canvas.text(SOFT_NOTE, note.centre, theme.SMALL, inks.note, Align.CENTRE, note.w)
        tops = {kind: self._rows(kind)[0].y for kind in self.tables}
        for square in self.squares.values():
            if square.cell.up == UPCARDS[0]:
                canvas.text(square.row, self.row_label(square).centre, theme.LABEL, inks.label, Align.CENTRE)
            if square.row and square.box.y == tops[square.cell.kind]:
                at = self.column_label(square).centre
                canvas.text(rank_name(square.cell.up), at, theme.LABEL, inks.label, Align.CENTRE)

    def draw_crosshair(self, canvas: Canvas, square: Square) -> None:
        """Light up the square's row and column labels."""
        if square.row:
            labels = (
                (square.row, self.row_label(square)),
                (rank_name(square.cell.up), self.column_label(square)),
            )
            for words, box in labels:
                canvas.panel(box, theme.GOLD, RADIUS)
                canvas.text(words, box.centre, theme.LABEL, theme.INK, Align.CENTRE)

    def row_label(self, square: Square) -> Box:
        kind = square.cell.kind
        return Box(self.tables[kind].x - RADIUS, square.box.cy - _LINE / 2, self._labels[kind], _LINE)

    def column_label(self, square: Square) -> Box:
        top = self.tables[square.cell.kind].y + _TITLE_HEIGHT
        return Box(square.box.x, top, square.box.w, _LINE)

    def _rows(self, kind: Kind) -> list[Box]:
        body = (
            self.tables[kind].split_top(_TITLE_HEIGHT + _HEADER_HEIGHT)[1].split_left(self._labels[kind])[1]
        )
        return body.rows(max(map(len, self._printed.values())), SQUARE_GAP)

    def _spare_rows(self) -> list[Box]:
        """The two rows beneath the soft totals."""
        return self._rows(Kind.SOFT)[len(self._printed[Kind.SOFT]) :][:2]

    def _squares(self, kind: Kind) -> list[Square]:
        return [
            Square(
                tuple(Cell(kind, total, up) for total in totals),
                box,
                label,
                play_for(Cell(kind, totals[0], up), self.rules),
            )
            for (label, totals), row in zip(self._printed[kind].items(), self._rows(kind), strict=False)
            for up, box in zip(UPCARDS, row.columns(len(UPCARDS), SQUARE_GAP), strict=True)
        ]


@lru_cache(maxsize=8)
def grid_in(box: Box, rules: Rules, soft_12: Cell | None = None) -> Grid:
    return Grid(box, rules, soft_12)


def draw_square(canvas: Canvas, box: Box, letters: str, fill: str, ink: str, edge: str | None = None) -> None:
    canvas.panel(box, fill, RADIUS, edge)
    with canvas.unspoken():
        canvas.text(letters, box.centre, theme.STRONG, ink, Align.CENTRE, box.w - SQUARE_GAP)


def draw_changed_corner(canvas: Canvas, box: Box) -> None:
    """A turned-down corner, for a square that is played otherwise in the Cherry Room."""
    side = min(_CORNER, box.w * 0.48, box.h * 0.48)
    canvas.put(
        canvas.picture(shapes.outline, side + 4, side + 4, _corner(side), theme.WHITE, theme.INK, 2),
        (box.x + side / 2 - 2, box.y + side / 2 - 2),
    )


def _corner(side: float) -> tuple[Point, ...]:
    return (-side / 2, -side / 2), (side / 2, -side / 2), (-side / 2, side / 2)
