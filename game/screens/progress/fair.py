"""Is it fair? Each of this player's rates against the range that fair cards give."""

from game.formatting import counted
from game.records.stats.fairness import FEWEST_TRIES, Finding, Rate
from game.records.stats.progress import Progress
from game.screens.progress.plot import AXIS, GRID, Plot, draw_marker
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import draw_card_panel
from game.ui.theme import Align

_FINDINGS = {
    Finding.TOO_FEW: ("Too few to tell", "diamond", theme.MUTED),
    Finding.NORMAL: ("Normal", "tick", theme.GAIN),
    Finding.LOW: ("Unusually low", "down", theme.GOLD),
    Finding.HIGH: ("Unusually high", "up", theme.GOLD),
}
_REACH = 1.9  # of the track, in margins
_NOTE = (
    "Fair cards land in the green band 99 times in 100. Wins, pushes and losses "
    "are whole rounds, insurance aside, set against someone who follows the chart. Dealer busts count only "
    "the hands that the dealer played out, allowing for each upcard."
)


def draw_fair(canvas: Canvas, panel: Box, progress: Progress) -> None:
    inner = draw_card_panel(canvas, panel)
    heading, rest = inner.split_top(96, 8)
    rows, note = rest.split_top(rest.h - 70, 18)
    title, text = _conclusion(progress)
    canvas.text(title, (heading.x, heading.y + 22), theme.HEADLINE, theme.GOLD, space=heading.w)
    canvas.text(text, (heading.x, heading.y + 68), theme.BODY, theme.SOFT, space=heading.w)
    for row, rate in zip(rows.rows(len(progress.rates)), progress.rates, strict=True):
        canvas.block(row._replace(h=1), GRID)
        _draw_rate(canvas, row, rate)
    canvas.block(Box(rows.x, rows.bottom, rows.w, 1), GRID)
    canvas.paragraph(_NOTE, note, theme.SMALL, theme.MUTED)


def _conclusion(progress: Progress) -> tuple[str, str]:
    findings = [rate.finding for rate in progress.rates]
    rounds = counted(progress.totals.rounds, "round")
    unusual = sum(finding in (Finding.LOW, Finding.HIGH) for finding in findings)
    if unusual:
        why = "By chance alone, that happens in about one record in 25."
        if progress.totals.mistakes and not {Finding.LOW, Finding.HIGH} & set(findings[:2]):
            why = "Moves off the chart change these rates, and so can chance."
        verb = "is" if unusual == 1 else "are"
        return f"{counted(unusual, 'rate')} {verb} outside the normal range", f"This is over {rounds}. {why}"
    if Finding.NORMAL not in findings:
        return (
            "Too few rounds to tell",
            f"Over {rounds} almost anything is normal. The ranges appear from {FEWEST_TRIES} rounds on.",
        )
    so_far = "that can be judged so far " if Finding.TOO_FEW in findings else ""
    return "Your cards look fair", f"Over {rounds}, every rate {so_far}is where fair cards would put it."


def _draw_rate(canvas: Canvas, row: Box, rate: Rate) -> None:
    name, rest = row.split_left(300, 20)
    track, finding = rest.split_left(rest.w - 240, 40)
    canvas.text(rate.name, (name.x, row.cy - 14), theme.HEADING)
    tries = "hands" if rate.name.startswith("Dealer") else "rounds"
    canvas.text(f"{rate.seen:,} of {rate.tries:,} {tries}", (name.x, row.cy + 17), theme.SMALL, theme.MUTED)
    words, sign, colour = _FINDINGS[rate.finding]
    canvas.sign(sign, (finding.x + 12, row.cy), 20, colour)
    canvas.text(words, (finding.x + 36, row.cy), theme.LABEL, colour, space=finding.w - 36)
    canvas.panel(Box.around(track.centre, track.w, 10), theme.DARKEST, 5)
    if rate.tries:
        _draw_range(canvas, track, rate)


def _draw_range(canvas: Canvas, track: Box, rate: Rate) -> None:
    reach = max(_REACH * rate.margin, 1.1 * abs(rate.seen - rate.expected))
    plot = Plot(track, (rate.expected - reach, rate.expected + reach), (0, 1))
    low, high = max(0, rate.expected - rate.margin), min(rate.tries, rate.expected + rate.margin)
    band = Box(plot.x(low), track.cy - 9, plot.x(high) - plot.x(low), 18)
    if rate.finding is not Finding.TOO_FEW:
        canvas.panel(band, theme.FELT, 9, to=theme.FELT_SHADED)
    canvas.block(Box(track.cx - 1, track.cy - 13, 2, 26), theme.SOFT)

    def share(count: float) -> str:
        return f"{count / rate.tries:.{2 if rate.margin / rate.tries < 0.005 else 1}%}"

    canvas.text(f"expected {share(rate.expected)}", (track.cx, track.cy + 29), AXIS, theme.SOFT, Align.CENTRE)
    if rate.finding is not Finding.TOO_FEW and band.w > 240:
        for x, count in ((band.x, low), (band.right, high)):
            canvas.text(share(count), (x, track.cy + 29), AXIS, theme.MUTED, Align.CENTRE)
    draw_marker(canvas, (plot.x(rate.seen), track.cy))
    canvas.text(
        f"You {share(rate.seen)}", (plot.x(rate.seen), track.cy - 28), theme.LABEL, align=Align.CENTRE
    )
