"""Is it fair? Each of this player's rates against the range that fair cards give."""

from game.formatting import counted
from game.records.stats.fairness import FEWEST_TRIES, Finding, Rate
from game.records.stats.progress import Progress
from game.screens.progress import layout
from game.screens.progress.layout import BAR, GAP, LINE, SIGN, STROKE
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import draw_card_panel
from game.ui.plot import Plot, draw_marker
from game.ui.theme import Align

_FINDINGS = {
    Finding.TOO_FEW: ("Too few to tell", "diamond", theme.MUTED),
    Finding.NORMAL: ("Normal", "tick", theme.GAIN),
    Finding.LOW: ("Unusually low", "down", theme.GOLD),
    Finding.HIGH: ("Unusually high", "up", theme.GOLD),
}
_REACH = 1.9  # margins shown on each side of the expected count
_NOTE = (
    "Once a rate has its green band, fair cards land in it 99 times in 100. "
    "Dealer busts count only the hands that the dealer "
    "played out, allowing for each upcard and each table’s rules. "
    "Wins, pushes and losses are whole rounds, insurance aside, set against someone who follows the chart "
    "at the same tables. Of several seats, only the first counts."
)


def draw_fair(canvas: Canvas, panel: Box, progress: Progress) -> None:
    first, second, rows, note = layout.fair_parts(draw_card_panel(canvas, panel))
    title, text = _conclusion(progress)
    canvas.text(title, (first.x, first.cy), theme.HEADLINE, theme.GOLD, space=first.w)
    canvas.text(text, (second.x, second.cy), theme.BODY, theme.SOFT, space=second.w)
    for row, rate in zip(rows.rows(len(progress.rates)), progress.rates, strict=True):
        canvas.block(layout.rule_above(row), theme.RULE)
        _draw_rate(canvas, row, rate)
    canvas.block(layout.rule_above(rows.moved(0, rows.h)), theme.RULE)
    canvas.paragraph(_NOTE, note, theme.SMALL, theme.MUTED)


def _conclusion(progress: Progress) -> tuple[str, str]:
    findings = [rate.finding for rate in progress.rates]
    rounds = counted(progress.totals.rounds, "round")
    unusual = [rate for rate in progress.rates if rate.finding in (Finding.LOW, Finding.HIGH)]
    if unusual:
        # Wins, pushes and losses add up, so the three have two chances of being unusual between them.
        why = "By chance alone, that happens in about one record in 25."
        if progress.totals.mistakes and all(rate.depends_on_moves for rate in unusual):
            why = "Moves off the chart change these rates, and so can chance."
        title = (
            f"{len(unusual)} rates are outside the normal range"
            if len(unusual) > 1
            else "1 rate is outside the normal range"
        )
        return title, f"This is over {rounds}. {why}"
    if Finding.NORMAL not in findings:
        return (
            "Too few rounds to tell",
            f"Over {rounds} almost anything is normal. The ranges appear from {FEWEST_TRIES} rounds on.",
        )
    text = f"Over {rounds}, every rate is where fair cards would put it."
    if Finding.TOO_FEW in findings:
        text = f"Over {rounds}, every rate that can be judged so far is where fair cards would put it."
    return "Your cards look fair", text


def _draw_rate(canvas: Canvas, row: Box, rate: Rate) -> None:
    (name, count), track, finding = layout.rate_parts(row)
    canvas.text(rate.name, (name.x, name.cy), theme.HEADING)
    seen = f"{rate.seen:,} of {counted(rate.tries, rate.unit)}"
    canvas.text(seen, (count.x, count.cy), theme.SMALL, theme.MUTED, space=count.w)
    words, sign, colour = _FINDINGS[rate.finding]
    mark, label = finding.split_left(SIGN, GAP)
    canvas.sign(sign, mark.centre, SIGN, colour)
    canvas.text(words, (label.x, label.cy), theme.LABEL, colour, space=label.w)
    canvas.panel(track, theme.DARKEST, track.h / 2)
    if rate.tries:
        _draw_range(canvas, track, rate)


def _draw_range(canvas: Canvas, track: Box, rate: Rate) -> None:
    reach = max(_REACH * rate.margin, 1.1 * abs(rate.seen - rate.expected))
    plot = Plot(track, (rate.expected - reach, rate.expected + reach), (0, 1))
    low, high = max(0, rate.expected - rate.margin), min(rate.tries, rate.expected + rate.margin)
    band = track.inset(0, -BAR / 2)._replace(x=plot.x(low), w=plot.x(high) - plot.x(low))
    if rate.finding is not Finding.TOO_FEW:
        canvas.panel(band, theme.FELT, band.h / 2, to=theme.FELT_SHADED)
    canvas.block(Box.around(track.centre, STROKE, LINE), theme.SOFT)

    def share(count: float) -> str:
        """A count as a percentage, finer than `write_percent` so that a narrow band's ends differ."""
        return f"{count / rate.tries:.{2 if rate.margin / rate.tries < 0.005 else 1}%}"

    above, below = track.y - LINE, track.bottom + LINE
    canvas.text(f"expected {share(rate.expected)}", (track.cx, below), theme.SMALL, theme.SOFT, Align.CENTRE)
    if rate.finding is not Finding.TOO_FEW and band.w > layout.NARROWEST_LABELLED_BAND:
        for x, count in ((band.x, low), (band.right, high)):
            canvas.text(share(count), (x, below), theme.SMALL, theme.MUTED, Align.CENTRE)
    draw_marker(canvas, (plot.x(rate.seen), track.cy))
    canvas.text(f"You {share(rate.seen)}", (plot.x(rate.seen), above), theme.LABEL, align=Align.CENTRE)
