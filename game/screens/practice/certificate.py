"""The certificate for passing the Final, on screen and as a picture to keep."""

import math
from datetime import datetime

from pygame import Surface

from game.coach.edge_words import write_edge
from game.coach.strategy import edge_in_play
from game.formatting import write_date
from game.practice.final import Result
from game.rules.rooms import Room
from game.rules.rule_words import rule_lines
from game.screens.practice import art
from game.screens.practice.layout import GAP, LINE_HEIGHT, PAD, ROW_HEIGHT
from game.screens.shared.saved_picture import PAGE
from game.ui import theme
from game.ui.art import lettering, shapes, svg
from game.ui.canvas import Canvas
from game.ui.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, REST, Box, split_across, split_down
from game.ui.theme import Align
from game.ui.widgets import draw_line

WIDTH, HEIGHT = 1100, 778  # the shape of the printed page
_BAND, _BAND_INSET = 26, 20  # the woven border
_WAVE = 26  # about the length of one turn of its threads
_SEAL = 70


def certificate_picture(table: Room, passed: Result, holder: str) -> Surface:
    # A canvas is never narrower than a window, so the sheet is cut from the corner of a larger one.
    scale = PAGE[0] / WIDTH
    canvas = Canvas((round(DESIGN_WIDTH * scale), math.ceil(DESIGN_HEIGHT * scale)))
    draw_certificate(canvas, Box(0, 0, WIDTH, HEIGHT), table, passed, holder)
    return canvas.snapshot().subsurface((0, 0), PAGE)


def draw_certificate(canvas: Canvas, sheet: Box, table: Room, passed: Result, holder: str) -> None:
    """Draw the certificate on a sheet that is WIDTH by HEIGHT."""
    canvas.panel(sheet, theme.IVORY, 0)
    _draw_border(canvas, sheet.inset(_BAND_INSET + _BAND / 2))
    heights = 64, LINE_HEIGHT, 72, ROW_HEIGHT, 62, 72, 3 * 24, REST
    emblem, kicker, title, lead, room, claim, terms, foot = split_down(sheet.inset(96, 66), *heights, gap=4)
    _draw_emblem(canvas, emblem)
    canvas.put(
        canvas.picture(lettering.spaced, "CERTIFICATE OF", theme.CAPTION, theme.INK_SOFT, 6), kicker.centre
    )
    draw_line(canvas, "Basic Strategy", title, theme.DISPLAY.at(76), theme.NAVY)
    _draw_holder(canvas, lead.moved(0, GAP), holder)
    draw_line(canvas, table.name, room, theme.HEADLINE, theme.CHERRY_DARK)
    first = "every one" if passed.right == passed.out_of else str(passed.right)
    played, edge = claim.inset(0, GAP / 2).moved(0, -GAP / 2).rows(2)
    words = f"by playing all {passed.out_of} hands of its chart correctly, {first} at the first asking."
    draw_line(canvas, words, played, theme.BODY, theme.INK)
    draw_line(canvas, _edge_words(edge_in_play(table.rules)), edge, theme.BODY, theme.INK)
    for line, row in zip(rule_lines(table.rules, 3), terms.rows(3), strict=True):
        draw_line(canvas, line, row, theme.TINY, theme.PAPER_GREY)
    _draw_foot(canvas, foot, passed)


def _draw_holder(canvas: Canvas, line: Box, holder: str) -> None:
    words, style = "has passed the Final at", theme.TITLE.at(38)
    if not holder:
        draw_line(canvas, f"The holder {words}", line, theme.LEAD, theme.INK_SOFT)
        return
    rest = GAP + canvas.measure(words, theme.LEAD)
    width = min(line.w - rest, canvas.measure(holder, style))
    x = line.cx + (width - rest) / 2
    canvas.name(holder, (x, line.cy - 4), style, theme.INK, Align.RIGHT, space=line.w - rest)
    canvas.text(words, (x + GAP, line.cy), theme.LEAD, theme.INK_SOFT)


def _edge_words(edge: float) -> str:
    if edge <= 0:
        return "With perfect play, these rules leave the house no edge."
    return f"Even with perfect play, the house keeps {write_edge(edge)} of each bet."


def _draw_emblem(canvas: Canvas, box: Box) -> None:
    canvas.put(canvas.picture(shapes.cherries, box.h), box.centre)
    for side in (-1, 1):
        rule = Box.around((box.cx + side * 7 * PAD, box.cy + GAP / 2), 9 * PAD, 1.5)
        canvas.block(rule, theme.BRASS)
        canvas.sign("diamond", (rule.cx + side * rule.w / 2, rule.cy), GAP, theme.BRASS)


def _draw_foot(canvas: Canvas, box: Box, passed: Result) -> None:
    date, seal, signature = split_across(box.inset(PAD, 0), REST, 4 * _SEAL, REST)
    at = seal.cx, seal.y + _SEAL + GAP
    art.draw_rosette(canvas, at, _SEAL, str(passed.out_of), "hands")
    signed = (
        (date, write_date(datetime.fromtimestamp(passed.when)), "Date"),
        (signature, "The Coach", "Examiner"),
    )
    for column, name, label in signed:
        _, above, line, below = split_down(column, _SEAL, ROW_HEIGHT, 1.5, LINE_HEIGHT)
        draw_line(canvas, name, above, theme.TITLE, theme.NAVY)
        canvas.block(line, theme.BRASS)
        draw_line(canvas, label, below, theme.TINY, theme.PAPER_GREY)


def _draw_border(canvas: Canvas, middle: Box) -> None:
    """Draw the woven band, along whose middle `middle` runs."""
    for y in middle.y, middle.bottom:
        canvas.put(canvas.picture(_band, middle.w, False), (middle.cx, y))
    for x in middle.x, middle.right:
        canvas.put(canvas.picture(_band, middle.h, True), (x, middle.cy))
    canvas.panel(middle.inset(-_BAND / 2 - 4), None, 0, theme.BRASS, thick=2)
    canvas.panel(middle.inset(_BAND / 2 + 4), None, 0, theme.BRASS, thick=1.2)
    for corner in ((x, y) for x in (middle.x, middle.right) for y in (middle.y, middle.bottom)):
        canvas.panel(
            Box.around(corner, _BAND + PAD / 2, _BAND + PAD / 2), theme.CHERRY_DARK, 3, theme.BRASS, thick=2
        )
        canvas.sign("spark", corner, _BAND - 2, theme.GOLD)


def _band(scale: float, length: float, upright: bool) -> Surface:
    """Threads of brass that cross on navy, as on a banknote."""
    halves = 2 * round(length / _WAVE)
    step, threads = length / halves, []
    for height, width in (0.8, 1.1), (0.42, 0.7):
        for side in (-1, 1):
            first = f"M{-length / 2} 0q{step / 2:.3f} {side * height * _BAND:.2f} {step:.3f} 0"
            threads.append(svg.line(first + f"t{step:.3f} 0" * (halves - 1), theme.BRASS, width))
    body = svg.rect(-length / 2, -_BAND / 2, length, _BAND, 0, theme.NAVY) + "".join(threads)
    size = (_BAND, math.ceil(length)) if upright else (math.ceil(length), _BAND)
    return svg.render(scale, *size, svg.group(f"rotate({90 if upright else 0})", body))
