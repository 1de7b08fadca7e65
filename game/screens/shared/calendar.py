"""The player's past places in Today's Cup."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date

from game.formatting import ordinal
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align

_WEEKDAYS, _HEAD, _GAP = "MTWTFSS", 24, 4


def draw_day(canvas: Canvas, box: Box, day: date, place: int | None, marked: bool) -> None:
    """A day that was played shows its place instead of its date."""
    fill = theme.TINT_FAINT if place is None else theme.GOLD if place == 1 else theme.RAISED
    canvas.panel(box, fill, 8, theme.IVORY if marked else None, thick=2)
    if place is None:
        canvas.text(str(day.day), box.centre, theme.TINY, theme.MUTED, Align.CENTRE)
    else:
        ink = theme.INK if place == 1 else theme.IVORY
        canvas.sign("star" if place == 1 else "flag", (box.x + 9, box.y + 9), 11, ink)
        canvas.text(ordinal(place), box.moved(2, 3).centre, theme.CAPTION, ink, Align.CENTRE)


def draw_month(canvas: Canvas, box: Box, month: date, places: Mapping[date, int], marked: date) -> None:
    head, body = box.split_top(_HEAD)
    for letter, cell in zip(_WEEKDAYS, head.columns(len(_WEEKDAYS), _GAP), strict=True):
        canvas.text(letter, cell.centre, theme.TINY, theme.MUTED, Align.CENTRE)
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    for week, row in zip(weeks, body.rows(6, _GAP), strict=False):
        for day, cell in zip(week, row.columns(len(week), _GAP), strict=True):
            if day.month == month.month:
                draw_day(canvas, cell, day, places.get(day), day == marked)
