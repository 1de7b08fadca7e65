"""The chart, coloured by what the player knows. It shows no moves, so looking at it is not help."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.coach.chart import INSURANCE, Cell, upcard_name
from game.formatting import counted
from game.practice.learner import MASTERY_STREAK, SLOW_SECONDS, Learner, Mastery, Skill, main_skill
from game.records.stats.mastery import is_slow, mastery_of
from game.records.stats.progress import Accuracy
from game.rules.house_rules import Rules
from game.screens.progress import layout
from game.screens.progress.layout import BAR, GAP, LINE, SIGN, STROKE
from game.screens.shared.chart_grid import RADIUS, Grid, Square, draw_square, grid_in
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.page import draw_card_panel
from game.ui.scene import Control
from game.ui.theme import Align

Answers = Mapping[Skill, Accuracy]


class Swatch(NamedTuple):
    name: str
    meaning: str
    fill: str
    sign: str | None
    sign_size: float = SIGN


_LOOKS = {
    Mastery.MASTERED: Swatch("Mastered", f"{MASTERY_STREAK} right in a row", theme.MASTERED, "tick"),
    Mastery.LEARNING: Swatch("Learning", "right last time", theme.LEARNING, "diamond", 0.75 * SIGN),
    Mastery.SHAKY: Swatch("Shaky", "wrong last time", theme.SHAKY, "cross"),
    Mastery.UNSEEN: Swatch("Not met", "no answer yet", theme.UNSEEN, None),
}
_SLOW = Swatch("Slow", f"over {SLOW_SECONDS:.0f} seconds", theme.RAISED, None)


class MasteryRecord(NamedTuple):
    """What the chart is coloured from."""

    learner: Learner
    rules: Rules
    today: Answers | None  # only these are coloured; earlier days still count towards them
    clocks: bool
    table: str  # its name

    def met(self, square: Square) -> bool:
        return self.today is None or any(skill in self.today for skill in self.skills(square))

    def skills(self, square: Square) -> list[Skill]:
        return [main_skill(cell, self.rules) for cell in square.cells]

    def mastery(self, square: Square) -> Mastery:
        return mastery_of(square.cells, self.learner, self.rules) if self.met(square) else Mastery.UNSEEN

    def slow(self, square: Square) -> bool:
        return self.clocks and self.met(square) and is_slow(square.cells, self.learner, self.rules)

    def weakest(self, square: Square) -> Cell:
        def weakness(skill: Skill) -> tuple[bool, bool]:
            recall = self.learner.recall(skill)
            return recall.mastery is Mastery.SHAKY, recall.slow

        return max(self.skills(square), key=weakness).cell


def _grid(content: Box, rules: Rules) -> Grid:
    return grid_in(layout.inside(layout.mastery_panels(content)[0]), rules)


def mastery_controls(
    content: Box, record: MasteryRecord, drill: Callable[[Cell], object], focus: str | None
) -> list[Control]:
    grid = _grid(content, record.rules)
    tab_stop = grid.squares.get(focus or "") or next(iter(grid.squares.values()))
    return grid.controls(lambda square: drill(record.weakest(square)), tab_stop)


def draw_mastery_chart(canvas: Canvas, content: Box, record: MasteryRecord, pointed_at: str | None) -> None:
    chart, summary = layout.mastery_panels(content)
    grid = _grid(content, record.rules)
    counts, divider, about = layout.divided(summary, layout.MASTERY_COUNTS_SHARE)
    draw_card_panel(canvas, chart)
    draw_card_panel(canvas, summary)
    grid.draw_headings(canvas)
    found = {square: record.mastery(square) for square in grid.squares.values()}
    slow = {square for square in found if record.slow(square)}
    for each, mastery in found.items():
        label = "Insurance" if each.cell == INSURANCE else ""
        _draw_swatch(canvas, each.box, _LOOKS[mastery], label, each in slow)
    _draw_counts(canvas, counts, Counter(found.values()), len(slow), record)
    canvas.block(divider, theme.RULE)
    square = grid.squares.get(pointed_at or "")
    if square:
        grid.draw_crosshair(canvas, square)
        canvas.panel(square.box.inset(-STROKE / 2), None, RADIUS + STROKE / 2, theme.IVORY, thick=STROKE)
    title, text = _about(square, record) if square else _invitation(record)
    title_at, words = layout.titled(about)
    canvas.text(title, title_at, theme.TITLE, theme.GOLD, space=about.w)
    canvas.paragraph(text, words, theme.BODY, theme.SOFT)


def _draw_swatch(canvas: Canvas, box: Box, look: Swatch, label: str = "", slow: bool = False) -> None:
    draw_square(canvas, box, label, look.fill, theme.IVORY)
    centre = box.cx - 3 * LINE if label else box.cx, box.cy
    if slow:
        _draw_clock(canvas, centre)
    elif look.sign:
        canvas.sign(look.sign, centre, look.sign_size)


def _draw_clock(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    radius = (SIGN + 2 * STROKE) / 2
    canvas.dot(centre, radius, theme.IVORY)
    canvas.block(layout.upright(x, y - 0.7 * radius, y + STROKE / 2), theme.INK)
    canvas.block(Box(x, y - STROKE / 2, 0.55 * radius, STROKE), theme.INK)


def _draw_counts(
    canvas: Canvas, box: Box, counts: Counter[Mastery], slow: int, record: MasteryRecord
) -> None:
    total, today = counts.total(), record.today is not None
    title = f"{counts[Mastery.MASTERED]} of {total} hands mastered"
    if today:
        met = counted(total - counts[Mastery.UNSEEN], "hand")
        title = f"{met} met today, {counts[Mastery.MASTERED]} mastered"
    title_at, rest = layout.titled(box)
    canvas.text(title, title_at, theme.TITLE, theme.GOLD)
    canvas.text(f"Chart: {record.table}", (box.right, title_at[1]), theme.LABEL, theme.SOFT, Align.RIGHT)
    bar, key = rest.split_top(GAP, LINE)
    filled = 0
    for mastery, look in _LOOKS.items():
        with canvas.clipped(bar._replace(x=bar.x + bar.w * filled / total)):
            if counts[mastery]:
                canvas.panel(bar, look.fill, bar.h / 2)
        filled += counts[mastery]
    entries = [(look, counts[mastery]) for mastery, look in _LOOKS.items()]
    if slow:
        entries.append((_SLOW, slow))
    for cell, (look, count) in zip(key.columns(len(entries), BAR), entries, strict=True):
        swatch, words = layout.key_parts(cell)
        upper, lower = layout.two_lines(words)
        _draw_swatch(canvas, swatch, look, slow=look is _SLOW)
        canvas.text(f"{look.name} {count}", upper, theme.LABEL, space=words.w)
        meaning = "none today" if today and look is _LOOKS[Mastery.UNSEEN] else look.meaning
        canvas.text(meaning, lower, theme.SMALL, theme.MUTED, space=words.w)


def _invitation(record: MasteryRecord) -> tuple[str, str]:
    if record.today is None:
        title = "Pick a hand to drill it" if record.learner.skills else "A blank chart to fill in"
        return title, "Every hand you play without help is coloured in, at the table or in practice."
    title = "Pick a hand to drill it" if record.today else "No answers today"
    return title, "A hand shows here once you have answered it today without help."


def _about(square: Square, record: MasteryRecord) -> tuple[str, str]:
    skills, today = record.skills(square), record.today
    if today is None:
        counts = [Accuracy(recall.seen, recall.missed) for recall in map(record.learner.recall, skills)]
    else:
        counts = [today[skill] for skill in skills if skill in today]
    seen, missed = sum(count.answers for count in counts), sum(count.mistakes for count in counts)
    if seen:
        level, right, answers = _LOOKS[record.mastery(square)].name, seen - missed, counted(seen, "answer")
        level = f"{level}, but slow" if record.slow(square) else level
        so_far = (
            f"{level}: {right:,} right in {answers}."
            if today is None
            else f"{level}: {right:,} right in {answers} today."
        )
    elif today is None:
        so_far = "You have not answered this without help yet."
    else:
        so_far = "You have not answered this without help today."
    name = f"{square.row} against {upcard_name(square.cell.up)}" if len(square.cells) > 1 else square.name
    how = "Press it to drill it."
    return name.capitalize(), f"{so_far}\n{how}"
