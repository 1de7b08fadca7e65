"""A list of best scores, for Survival and Rush."""

from collections.abc import Sequence
from datetime import date

from game.formatting import write_date
from game.records.scores import Score
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align
from game.ui.widgets import meter

SURVIVAL_BESTS, RUSH_BESTS = 10, 5
_WIDE = 600  # Survival's own page has room for larger figures, and a bar for each


def place_of(score: float, bests: Sequence[Score]) -> int | None:
    """The place of the game just played, which is the last of its equals as the earlier ranks higher."""
    return max((place for place, best in enumerate(bests) if best.score == score), default=None)


def draw_best_scores(
    canvas: Canvas, box: Box, bests: Sequence[Score], places: int, this_game: int | None = None
) -> None:
    for place, row in enumerate(box.rows(places, min(8, box.h / places / 10))):
        mine, taken = place == this_game, place < len(bests)
        fill = theme.GOLD if mine else theme.TINT if taken else theme.TINT_FAINT
        canvas.panel(row, fill, 10, theme.BRASS if taken and not place else None)
        number, rest = row.split_left(64 if row.w >= _WIDE else 40)
        ink = theme.INK if mine else theme.GOLD if taken else theme.MUTED
        canvas.text(str(place + 1), number.centre, theme.LABEL, ink, Align.CENTRE)
        if taken:
            _draw_score(canvas, rest, bests[place], bests[0], mine, row.w >= _WIDE)
        elif not place:
            canvas.text("No score yet", (rest.x + 8, row.cy), theme.SMALL, theme.MUTED)


def _draw_score(canvas: Canvas, row: Box, best: Score, top: Score, mine: bool, wide: bool) -> None:
    ink, faint = (theme.INK, theme.INK) if mine else (theme.IVORY, theme.SOFT)
    day = "This game" if mine else write_date(date.fromtimestamp(best.when))
    style = theme.BODY if wide else theme.SMALL
    taken = canvas.text(day, (row.right - 12, row.cy), style, faint, Align.RIGHT)
    style = theme.FIGURE if wide else theme.HEADING
    across = canvas.text(f"{best.score:,.0f}", (row.x + 8, row.cy), style, ink, space=row.w - taken - 26)
    if wide:
        canvas.text("right", (row.x + across + 16, row.cy + 3), theme.SMALL, theme.MUTED)
        bar = Box(row.x + 150, row.cy - 5, row.w - 320, 10)
        meter(canvas, bar, best.score / max(1, top.score), theme.GOLD if best is top else theme.BRASS)
