"""The result in its three parts, and this player's luck against the range that luck usually covers."""

import math

from game.formatting import write_chips
from game.records.stats.totals import NINETEEN_IN_TWENTY, Totals
from game.screens.progress.plot import AXIS, GRID, Curve, Plot, draw_curves, draw_marker
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import mix
from game.ui.page import draw_card_panel
from game.ui.theme import Align

_LUCK = theme.LUCK
_RARE = theme.SLATE
_FEW_ROUNDS = 30
_REACH = 3.4  # of the bell, in standard deviations


def draw_luck(canvas: Canvas, panel: Box, totals: Totals) -> None:
    inner = draw_card_panel(canvas, panel, "Luck against skill")
    parts, bell = inner.split_left(inner.w * 0.56, 64)
    sentence, bars = parts.split_top(36, 12)
    canvas.text(totals.sentence, (sentence.x, sentence.cy), theme.HEADING, space=sentence.w)
    _draw_bars(canvas, bars, totals)
    canvas.block(Box(bell.x - 32, panel.y + 26, 1, panel.h - 52), GRID)
    curve, words = Box(bell.x, panel.y + 22, bell.w, panel.h - 44).split_top(panel.h - 44 - 58, 6)
    _draw_bell(canvas, curve, totals)
    canvas.paragraph(_about_luck(totals), words, theme.BODY, theme.SOFT, Align.CENTRE)


def _draw_bars(canvas: Canvas, box: Box, totals: Totals) -> None:
    edge, mistakes, luck = totals.parts
    bars = (
        ("House edge", "the price of playing", edge, theme.BRASS),
        ("Mistakes", "the part you can change", mistakes, theme.LOSS),
        ("Luck", "the fall of the cards", luck, _LUCK),
        ("Result", "the three together", totals.net, theme.IVORY),
    )
    amounts = [float(amount) for _, _, amount, _ in bars]
    plot = Plot(Box(box.x + 356, box.y, box.w - 356, box.h), (min(0, *amounts), max(0.01, *amounts)), (0, 1))
    rows = box.rows(len(bars))
    canvas.block(rows[-1]._replace(h=1), theme.LINE)
    for row, (name, meaning, amount, colour) in zip(rows, bars, strict=True):
        canvas.text(name, (row.x, row.cy - 10), theme.LABEL)
        canvas.text(meaning, (row.x, row.cy + 13), theme.TINY, theme.MUTED)
        canvas.text(
            write_chips(amount, signed=True), (row.x + 332, row.cy), theme.HEADING, colour, Align.RIGHT, 140
        )
        canvas.panel(Box(plot.box.x - 4, row.cy - 16, plot.box.w + 8, 32), theme.TINT_FAINT, 8)
        length = max(3.0, abs(plot.x(float(amount)) - plot.x(0))) if amount else 0
        bar = Box(plot.x(0) - length * (amount < 0), row.cy - 12, length, 24)
        canvas.panel(bar, colour, 5, to=theme.blend(colour, theme.PANEL, 0.28))
    canvas.block(Box(plot.x(0), box.y + 4, 1.5, box.h - 8), theme.MUTED)


def _draw_bell(canvas: Canvas, box: Box, totals: Totals) -> None:
    plot = Plot(Box(box.x, box.y + 46, box.w, box.h - 80), (-_REACH, _REACH), (0, 1))

    def bell(start: float, end: float, colour: str) -> Curve:
        places = [mix(start, end, step / 48) for step in range(49)]
        return Curve(tuple(plot.at(place, math.exp(-(place**2) / 2)) for place in places), colour)

    usual = NINETEEN_IN_TWENTY
    tails = bell(-_REACH, -usual, _RARE), bell(usual, _REACH, _RARE)
    draw_curves(canvas, plot.box, [*tails, bell(-usual, usual, _LUCK)])
    canvas.block(Box(box.x, plot.box.bottom, box.w, 1.5), theme.LINE)
    reach = f"{totals.luck_range:,.0f}"
    for place, label in ((-usual, f"−{reach}"), (0, "0"), (usual, f"+{reach}")):
        canvas.block(Box(plot.x(place), plot.box.bottom, 1.5, 7), theme.MUTED)
        canvas.text(label, (plot.x(place), plot.box.bottom + 22), AXIS, theme.MUTED, Align.CENTRE)
    x = plot.x(max(-_REACH, min(_REACH, totals.luck / totals.luck_range * usual)))
    canvas.block(Box(x - 1, box.y + 30, 2, plot.box.bottom - box.y - 30), theme.IVORY)
    draw_marker(canvas, (x, plot.box.bottom))
    label = f"Your luck {write_chips(totals.parts.luck, signed=True)}"
    width = canvas.measure(label, theme.LABEL) + 28
    tag = Box(max(box.x - 8, min(x - width / 2, box.right + 8 - width)), box.y, width, 34)
    canvas.panel(tag, theme.IVORY, 8)
    canvas.text(label, tag.centre, theme.LABEL, theme.INK, Align.CENTRE)


def _about_luck(totals: Totals) -> str:
    usual = "With your bets, luck lands in the blue range about 19 times in 20.\n"
    if totals.rounds < _FEW_ROUNDS:
        return f"{usual}Over so few rounds, that is only a rough guide."
    if abs(totals.luck) <= totals.luck_range:
        return f"{usual}Yours has been ordinary."
    return f"{usual}Yours has been unusually {'good' if totals.luck > 0 else 'bad'}."
