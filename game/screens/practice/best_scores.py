"""A list of best scores, for Rush."""

from collections.abc import Sequence
from datetime import date

from game.formatting import write_date
from game.records.scores import Score
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align

BESTS = 5


def place_of(score: float, bests: Sequence[Score]) -> int | None:
    """The place of the game just played, which is the last of its equals as the earlier ranks higher."""
    return max((place for place, best in enumerate(bests) if best.score == score), default=None)


def draw_best_scores(canvas: Canvas, box: Box, bests: Sequence[Score], this_game: int | None = None) -> None:
    for place, row in enumerate(box.rows(BESTS, min(8, box.h / BESTS / 10))):
        mine, taken = place == this_game, place < len(bests)
        fill = theme.GOLD if mine else theme.TINT if taken else theme.TINT_FAINT
        canvas.panel(row, fill, 10, theme.BRASS if taken and not place else None)
        number, rest = row.split_left(40)
        ink = theme.INK if mine else theme.GOLD if taken else theme.MUTED
        canvas.text(str(place + 1), number.centre, theme.LABEL, ink, Align.CENTRE)
        if taken:
            _draw_score(canvas, rest, bests[place], mine)
        elif not place:
            canvas.text("No score yet", (rest.x + 8, row.cy), theme.SMALL, theme.MUTED)


def _draw_score(canvas: Canvas, row: Box, best: Score, mine: bool) -> None:
    ink, faint = (theme.INK, theme.INK) if mine else (theme.IVORY, theme.SOFT)
    day = "This game" if mine else write_date(date.fromtimestamp(best.when))
    taken = canvas.text(day, (row.right - 12, row.cy), theme.SMALL, faint, Align.RIGHT)
    canvas.text(f"{best.score:,.0f}", (row.x + 8, row.cy), theme.HEADING, ink, space=row.w - taken - 26)
