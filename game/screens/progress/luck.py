"""The result in its three parts, and this player's luck against the range that luck usually covers."""

import math

from game.formatting import write_chips
from game.records.stats.progress import Progress
from game.records.stats.totals import NINETEEN_IN_TWENTY, Totals
from game.screens.progress import layout
from game.screens.progress.layout import BAR, GAP, LINE, ROW, STROKE
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import mix
from game.ui.page import draw_card_panel
from game.ui.plot import Curve, Plot, draw_curves, draw_marker
from game.ui.theme import Align

_FEW_ROUNDS = 30
_REACH = 3.4  # standard deviations shown on each side of the bell
_BELL_STEPS = 48
_WAITING = "Working out the range of luck at your table…"


def draw_luck(canvas: Canvas, panel: Box, progress: Progress) -> None:
    totals = progress.totals
    inner = draw_card_panel(canvas, panel, "Luck against skill")
    left, divider, right = layout.divided(panel, layout.LUCK_BARS_SHARE)
    sentence, bars = inner._replace(w=left.w).split_top(ROW - BAR, BAR)
    canvas.text(totals.sentence, (sentence.x, sentence.cy), theme.HEADING, space=sentence.w)
    _draw_bars(canvas, bars, totals)
    canvas.block(divider, theme.RULE)
    tag_strip, curve, words = layout.bell_parts(right)
    if progress.luck_range:
        _draw_bell(canvas, curve, tag_strip, totals, progress.luck_range)
        canvas.paragraph(
            _about_luck(totals, progress.luck_range), words, theme.BODY, theme.SOFT, Align.CENTRE
        )
    elif progress.waiting_for:
        canvas.text(_WAITING, right.centre, theme.BODY, theme.SOFT, Align.CENTRE, right.w)


def _draw_bars(canvas: Canvas, box: Box, totals: Totals) -> None:
    edge, mistakes, luck = totals.parts
    bars = (
        (
            totals.parts.edge_name,
            "these rules favour you" if edge > 0 else "the price of playing",
            edge,
            theme.BRASS,
        ),
        ("Mistakes", "the part you can change", mistakes, theme.LOSS),
        ("Luck", "the fall of the cards", luck, theme.LUCK),
        ("Result", "the three together", totals.net, theme.IVORY),
    )
    amounts = [float(amount) for _, _, amount, _ in bars]
    plot = Plot(layout.luck_bar_parts(box)[-1], (min(0, *amounts), max(0.01, *amounts)), (0, 1))
    rows, zero = box.rows(len(bars)), plot.x(0)
    canvas.block(layout.rule_above(rows[-1]), theme.LINE)
    for row, (name, meaning, amount, colour) in zip(rows, bars, strict=True):
        words, figure, track = layout.luck_bar_parts(row)
        upper, lower = layout.two_lines(words)
        canvas.text(name, upper, theme.LABEL)
        canvas.text(meaning, lower, theme.TINY, theme.MUTED)
        chips = write_chips(amount, signed=True)
        canvas.text(chips, (figure.right, row.cy), theme.HEADING, colour, Align.RIGHT, figure.w)
        canvas.panel(track.inset(-BAR / 2), theme.TINT_FAINT, BAR)
        length = max(BAR / 2, abs(plot.x(float(amount)) - zero)) if amount else 0
        bar = track._replace(x=zero - length if amount < 0 else zero, w=length)
        canvas.panel(bar, colour, BAR / 2, to=theme.blend(colour, theme.PANEL, 0.28))
    canvas.block(layout.upright(zero, box.y, box.bottom), theme.MUTED)


def _draw_bell(canvas: Canvas, box: Box, tag_strip: Box, totals: Totals, luck_range: float) -> None:
    plot = Plot(box, (-_REACH, _REACH), (0, 1))

    def bell(start: float, end: float, colour: str) -> Curve:
        places = [mix(start, end, step / _BELL_STEPS) for step in range(_BELL_STEPS + 1)]
        return Curve(tuple(plot.at(place, math.exp(-(place**2) / 2)) for place in places), colour)

    usual = NINETEEN_IN_TWENTY
    tails = bell(-_REACH, -usual, theme.SLATE), bell(usual, _REACH, theme.SLATE)
    draw_curves(canvas, plot.box, [*tails, bell(-usual, usual, theme.LUCK)])
    canvas.block(box._replace(y=box.bottom, h=STROKE), theme.LINE)
    for side in (-1, 0, 1):
        x, chips = plot.x(side * usual), write_chips(round(side * luck_range), signed=True)
        canvas.block(layout.upright(x, box.bottom, box.bottom + BAR), theme.MUTED)
        canvas.text(chips, (x, box.bottom + LINE), theme.SMALL, theme.MUTED, Align.CENTRE)
    x = plot.x(max(-_REACH, min(_REACH, totals.luck / luck_range * usual)))
    canvas.block(layout.upright(x, tag_strip.cy, box.bottom), theme.IVORY)
    draw_marker(canvas, (x, box.bottom))
    label = f"Your luck {write_chips(totals.parts.luck, signed=True)}"
    width = canvas.measure(label, theme.LABEL) + 2 * GAP
    tag = tag_strip._replace(x=max(box.x - BAR, min(x - width / 2, box.right + BAR - width)), w=width)
    canvas.panel(tag, theme.IVORY, BAR)
    canvas.text(label, tag.centre, theme.LABEL, theme.INK, Align.CENTRE)


def _about_luck(totals: Totals, luck_range: float) -> str:
    usual = "With your bets, luck lands in the blue range about 19 times in 20.\n"
    if totals.rounds < _FEW_ROUNDS:
        return f"{usual}Over so few rounds, that is only a rough guide."
    if abs(totals.luck) <= luck_range:
        return f"{usual}Yours has been ordinary."
    if totals.luck > 0:
        return f"{usual}Yours has been unusually good."
    return f"{usual}Yours has been unusually bad."
