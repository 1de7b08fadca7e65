"""The chart as a one-page picture to print."""

import io
from pathlib import Path

import pygame
from pygame import Surface

from game.rules.house_rules import CHERRY
from game.screens.shared.chart_colours import ON_PAPER, draw_squares
from game.screens.shared.chart_grid import Inks, grid_in
from game.screens.shared.chart_key import draw_key
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align

A4_LANDSCAPE = 2339, 1654  # at 200 dots an inch
_UNIT = 8
_GAP, _MARGIN = 2 * _UNIT, 5 * _UNIT
_LINE = 5 * _UNIT
_TABLES_HEIGHT = 604
_CHERRIES, _FLOURISH = 68, 200  # either side of the title

_RULES = (
    "Six decks  ·  Dealer stands on all 17s  ·  Double after a split  ·  No surrender  ·  Blackjack pays 3:2"
)
_NOTES = (
    (
        "Find your row",
        "Look for a pair first, then for a soft hand, where an ace counts as 11. Anything else is a hard "
        "total. If a pair cannot be split, play its total.",
    ),
    (
        "If the dealer hits soft 17",
        "Three plays change. Double 11 against an ace, A,7 against a 2, and A,8 against a 6.",
    ),
    (
        "Know the odds",
        "Even this chart loses about 4 chips in every 1,000 bet. Where blackjack pays 6:5, it loses "
        "about 18.",
    ),
)


def save_printout(file: Path) -> None:
    """Raises OSError, and leaves no half-written picture behind."""
    encoded = io.BytesIO()
    pygame.image.save(printout(), encoded, "png")
    file.touch(exist_ok=False)
    try:
        file.write_bytes(encoded.getvalue())
    except OSError:
        file.unlink()
        raise


def printout() -> Surface:
    canvas = Canvas(A4_LANDSCAPE)
    draw_sheet(canvas)
    return canvas.snapshot()


def draw_sheet(canvas: Canvas) -> None:
    canvas.block(canvas.box, theme.WHITE)
    frame = canvas.box.inset(_MARGIN)
    heading, rest = frame.inset(2 * _GAP).split_top(4 * _LINE)
    tables, rest = rest.split_top(_TABLES_HEIGHT, _GAP)
    key, notes = rest.split_top(_LINE + _GAP, 2 * _GAP)
    canvas.panel(frame, None, _GAP + _UNIT, theme.BRASS, thick=3)
    canvas.panel(frame.inset(_UNIT), None, _GAP, theme.BRASS, thick=1)
    _draw_heading(canvas, heading)
    grid = grid_in(tables, CHERRY)
    grid.draw_headings(canvas, Inks(theme.NAVY, theme.INK, theme.PAPER_GREY))
    draw_squares(canvas, grid, ON_PAPER)
    draw_key(canvas, key, grid.plays, palette=ON_PAPER, ink=theme.INK)
    canvas.block(Box(key.x, key.bottom + _GAP, key.w, 1), theme.BRASS)
    for (title, words), column in zip(_NOTES, notes.columns(len(_NOTES), _MARGIN), strict=True):
        line, beneath = column.split_top(_LINE)
        canvas.text(title, (line.x, line.cy), theme.TITLE, theme.NAVY)
        canvas.paragraph(words, beneath, theme.BODY, theme.INK)


def _draw_heading(canvas: Canvas, box: Box) -> None:
    title, rules = box.inset(0, _UNIT).split_top(2 * _LINE)
    width = canvas.text("Blackjack basic strategy", title.centre, theme.DISPLAY, theme.NAVY, Align.CENTRE)
    for side in (-1, 1):
        x = title.cx + side * (width / 2 + _CHERRIES)
        flourish = Box.around((x + side * (_CHERRIES + _FLOURISH / 2), title.cy), _FLOURISH, 1.5)
        canvas.put(canvas.picture(shapes.cherries, _CHERRIES), (x, title.cy))
        canvas.block(flourish, theme.BRASS)
        canvas.sign("diamond", (flourish.cx + side * _FLOURISH / 2, title.cy), _GAP, theme.BRASS)
    canvas.text(_RULES, (rules.cx, rules.y + _LINE / 2), theme.BODY, theme.PAPER_GREY, Align.CENTRE, rules.w)
