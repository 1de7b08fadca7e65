"""The chart as a one-page picture to print."""

import io
from pathlib import Path

import pygame
from pygame import Surface

from game.screens.shared.chart_colours import ON_PAPER, draw_key, draw_squares, key_width
from game.screens.shared.chart_grid import Inks, grid_in
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align

A4_LANDSCAPE = 2339, 1654  # at 200 dots an inch
_GREY = theme.PAPER_GREY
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
    frame = canvas.box.inset(40)
    _draw_frame(canvas, frame)
    heading, rest = frame.inset(36, 30).split_top(160)
    tables, rest = rest.split_top(604, 18)
    key, notes = rest.split_top(50, 34)
    _draw_heading(canvas, heading)
    grid = grid_in(tables._replace(x=tables.x - 8, w=tables.w + 8))
    grid.draw_headings(canvas, Inks(theme.NAVY, theme.INK, _GREY))
    draw_squares(canvas, grid, ON_PAPER)
    draw_key(canvas, (key.cx - key_width(canvas) / 2, key.cy), ON_PAPER, theme.INK)
    canvas.block(Box(key.x, key.bottom + 14, key.w, 1), theme.BRASS)
    for (title, words), column in zip(_NOTES, notes.columns(len(_NOTES), 44), strict=True):
        canvas.text(title, (column.x, column.y + 16), theme.TITLE, theme.NAVY)
        canvas.paragraph(words, column.split_top(40)[1], theme.BODY, theme.INK)


def _draw_frame(canvas: Canvas, frame: Box) -> None:
    canvas.panel(frame, None, 20, theme.BRASS, thick=3)
    canvas.panel(frame.inset(8), None, 13, theme.BRASS, thick=1)


def _draw_heading(canvas: Canvas, box: Box) -> None:
    y = box.y + 46
    width = canvas.text("Blackjack basic strategy", (box.cx, y), theme.DISPLAY, theme.NAVY, Align.CENTRE)
    for side in (-1, 1):
        x = box.cx + side * (width / 2 + 60)
        canvas.put(canvas.picture(shapes.cherries, 68), (x, y - 2))
        canvas.block(Box.around((x + side * 160, y + 4), 200, 1.5), theme.BRASS)
        canvas.sign("diamond", (x + side * 266, y + 4), 16, theme.BRASS)
    canvas.text(_RULES, (box.cx, y + 64), theme.BODY, _GREY, Align.CENTRE, box.w)
