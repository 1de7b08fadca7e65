"""Every stored score, by name and date, and the way to the trophies."""

from datetime import date
from functools import partial

from game.arcade.tour import ALL_CHERRIES
from game.arcade.trophies import TROPHIES
from game.context import Context, Place
from game.formatting import write_date
from game.records.score_names import named
from game.records.scores import all_scores
from game.records.stats.scope import Scope
from game.records.storage.schema import ALL_TIME, day_of
from game.screens.progress.layout import GAP, ROW
from game.screens.shared.empty_state import draw_empty_state
from game.screens.shared.pages import Pages
from game.ui import page, theme
from game.ui.art import mode_emblems
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import REST, Box, split_across, split_down
from game.ui.scene import Control
from game.ui.theme import Align
from game.ui.widgets import button, draw_line

_SIDE, _EMBLEM = 360, 220


def _panels(content: Box) -> tuple[Box, Box, list[Box], Box]:
    """The list, its heading and its rows, and the trophies."""
    scores, side = split_across(content, REST, _SIDE, gap=GAP)
    head, body = scores.inset(1.5 * GAP).split_top(ROW, GAP / 2)
    return scores, head, body.rows(int(body.h // ROW), 4), side


def _side_rows(side: Box) -> list[Box]:
    return split_down(side.inset(2 * GAP), REST, _EMBLEM, 1.5 * ROW, ROW, GAP, 1.5 * ROW, REST)[1:-1]


class ScoreList:
    def __init__(self, context: Context, scope: Scope) -> None:
        self._context = context
        stored = context.session.save.read(all_scores)
        rows = (
            (named(mode, score, context.name_of), when)
            for mode, (score, when) in stored
            if scope.day in (ALL_TIME, day_of(when))
        )
        self._rows = [(score, when) for score, when in rows if scope.rules in (None, score.rules)]
        self._pages = Pages(len(self._rows), "scores")

    def turn(self, content: Box, pages: int) -> None:
        self._pages.turn(_panels(content)[2], pages)

    def controls(self, content: Box) -> list[Control]:
        _, head, rows, side = _panels(content)
        trophies = partial(self._context.go_to, Place.TROPHIES)
        return [
            *self._pages.controls(head, rows),
            button("trophies", "Trophies", _side_rows(side)[-1], trophies, commands=(Command.TROPHIES,)),
        ]

    def draw(self, canvas: Canvas, content: Box) -> None:
        (panel, head, rows, side), case = _panels(content), self._context.session.trophies
        page.draw_card_panel(canvas, panel, "Scores, latest first" if self._rows else "")
        if not self._rows:
            draw_empty_state(
                canvas,
                panel,
                "No scores here yet",
                "Matches, Rush, lessons and tests are listed as you finish them.",
            )
        self._pages.draw(canvas, head, rows)
        for place, row in self._pages.shown(rows):
            (name, result, _), when = self._rows[place]
            canvas.panel(row, theme.TILE, 10)
            left, figure, day = split_across(row.inset(GAP, 0), REST, 5 * ROW, 4 * ROW)
            draw_line(canvas, name, left, theme.LABEL, align=Align.LEFT)
            draw_line(canvas, result, figure, theme.STRONG, theme.GOLD, Align.RIGHT)
            draw_line(canvas, write_date(date.fromtimestamp(when)), day, theme.BODY, theme.SOFT, Align.RIGHT)
        page.draw_card_panel(canvas, side)
        emblem, trophies, cherries, *_ = _side_rows(side)
        canvas.put(canvas.picture(mode_emblems.cup, _EMBLEM), emblem.centre)
        draw_line(canvas, f"{len(case.won)} of {len(TROPHIES)} trophies", trophies, theme.TITLE, theme.GOLD)
        draw_line(canvas, f"{case.cherries} of {ALL_CHERRIES} cherries", cherries, theme.LEAD, theme.SOFT)
