"""The chart, coloured by what the player knows. It shows no moves, so looking at it is not help."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

import pygame

from game.coach.chart import INSURANCE, Cell
from game.formatting import counted
from game.practice.learner import MASTERY_STREAK, Learner, Mastery, main_skill
from game.records.stats.mastery import mastery_of
from game.records.stats.progress import Accuracy
from game.rules.house_rules import CHERRY
from game.screens.progress import layout
from game.screens.progress.layout import BAR, GAP, LINE, SIGN, STROKE
from game.screens.shared.chart_grid import RADIUS, Grid, Square, draw_square, grid_in
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.keys import key_name
from game.ui.page import draw_card_panel
from game.ui.scene import Control

Answers = Mapping[Cell, Accuracy]


class Look(NamedTuple):
    name: str
    meaning: str
    fill: str
    sign: str | None
    sign_size: float = SIGN


_LOOKS = {
    Mastery.MASTERED: Look("Mastered", f"{MASTERY_STREAK} right in a row", theme.MASTERED, "tick"),
    Mastery.LEARNING: Look("Learning", "right last time", theme.LEARNING, "diamond", 0.75 * SIGN),
    Mastery.SHAKY: Look("Shaky", "wrong last time", theme.SHAKY, "cross"),
    Mastery.UNSEEN: Look("Not met", "no answer yet", theme.UNSEEN, None),
}


def _weakest(square: Square, learner: Learner) -> Cell:
    return next(
        (cell for cell in square.cells if learner.recall(main_skill(cell, CHERRY)).mastery is Mastery.SHAKY),
        square.cell,
    )


def _grid(content: Box) -> Grid:
    return grid_in(layout.inside(layout.mastery_panels(content)[0]), CHERRY)


def mastery_controls(
    content: Box, learner: Learner, drill: Callable[[Cell], object], focus: str | None
) -> list[Control]:
    grid = _grid(content)
    tab_stop = grid.squares.get(focus or "") or next(iter(grid.squares.values()))
    return grid.controls(lambda square: drill(_weakest(square, learner)), tab_stop)


def _shown(square: Square, learner: Learner, today: Answers | None) -> Mastery:
    met = today is None or any(cell in today for cell in square.cells)
    return mastery_of(square.cells, learner, CHERRY) if met else Mastery.UNSEEN


def draw_mastery_chart(
    canvas: Canvas, content: Box, learner: Learner, today: Answers | None, pointed_at: str | None
) -> None:
    """With `today`, only the squares answered today are coloured. Earlier days still count towards them."""
    chart, summary = layout.mastery_panels(content)
    grid = _grid(content)
    counts, divider, about = layout.divided(summary, layout.MASTERY_COUNTS_SHARE)

    def draw() -> None:
        draw_card_panel(canvas, chart)
        draw_card_panel(canvas, summary)
        grid.draw_headings(canvas)
        found = {square: _shown(square, learner, today) for square in grid.squares.values()}
        for square, mastery in found.items():
            _draw_swatch(canvas, square.box, mastery, "Insurance" if square.cell == INSURANCE else "")
        _draw_counts(canvas, counts, Counter(found.values()), today is not None)
        canvas.block(divider, theme.RULE)

    canvas.layer("mastery", (learner, today), draw)
    square = grid.squares.get(pointed_at or "")
    if square:
        grid.draw_crosshair(canvas, square)
        canvas.panel(square.box.inset(-STROKE / 2), None, RADIUS + STROKE / 2, theme.IVORY, thick=STROKE)
    title, text = _about(square, learner, today) if square else _invitation(learner, today)
    title_at, words = layout.titled(about)
    canvas.text(title, title_at, theme.TITLE, theme.GOLD, space=about.w)
    canvas.paragraph(text, words, theme.BODY, theme.SOFT)


def _draw_swatch(canvas: Canvas, box: Box, mastery: Mastery, label: str = "") -> None:
    look = _LOOKS[mastery]
    draw_square(canvas, box, label, look.fill, theme.IVORY)
    if look.sign:
        canvas.sign(look.sign, (box.cx - 3 * LINE if label else box.cx, box.cy), look.sign_size)


def _draw_counts(canvas: Canvas, box: Box, counts: Counter[Mastery], today: bool) -> None:
    total = counts.total()
    title = f"{counts[Mastery.MASTERED]} of {total} squares mastered"
    if today:
        met = counted(total - counts[Mastery.UNSEEN], "square")
        title = f"{met} met today, {counts[Mastery.MASTERED]} mastered"
    title_at, rest = layout.titled(box)
    canvas.text(title, title_at, theme.TITLE, theme.GOLD)
    bar, key = rest.split_top(GAP, LINE)
    filled = 0
    for mastery, look in _LOOKS.items():
        with canvas.clipped(bar._replace(x=bar.x + bar.w * filled / total)):
            if counts[mastery]:
                canvas.panel(bar, look.fill, bar.h / 2)
        filled += counts[mastery]
    for cell, (mastery, look) in zip(key.columns(len(_LOOKS), BAR), _LOOKS.items(), strict=True):
        swatch, words = layout.key_parts(cell)
        upper, lower = layout.two_lines(words)
        _draw_swatch(canvas, swatch, mastery)
        canvas.text(f"{look.name} {counts[mastery]}", upper, theme.LABEL)
        meaning = "no answer today" if today and mastery is Mastery.UNSEEN else look.meaning
        canvas.text(meaning, lower, theme.SMALL, theme.MUTED)


def _invitation(learner: Learner, today: Answers | None) -> tuple[str, str]:
    if today is None:
        title = "Pick a square to drill it" if learner.skills else "A blank chart to fill in"
        return title, "Every decision you make without help colours its square, at the table or in practice."
    title = "Pick a square to drill it" if today else "No answers today"
    return title, "A square shows here once you have answered it today without help."


def _about(square: Square, learner: Learner, today: Answers | None) -> tuple[str, str]:
    if today is None:
        counts = [
            Accuracy(recall.seen, recall.missed)
            for recall in (learner.recall(main_skill(cell, CHERRY)) for cell in square.cells)
        ]
    else:
        counts = [today[cell] for cell in square.cells if cell in today]
    seen, missed = sum(count.answers for count in counts), sum(count.mistakes for count in counts)
    record = f"You have not answered this without help {'yet' if today is None else 'today'}."
    if seen:
        answers = counted(seen, "answer") + ("" if today is None else " today")
        record = (
            f"{_LOOKS[mastery_of(square.cells, learner, CHERRY)].name}: {seen - missed:,} right in {answers}."
        )
    name = square.name
    if len(square.cells) > 1:
        name = name.replace(str(square.cell.total), square.row, 1)
    how = f"Click it, or press {key_name(pygame.K_RETURN)}, to drill it."
    return name[0].upper() + name[1:], f"{record}\n{how}"
