"""The Coach's large bubble in a last or knockout round: the chance of getting through, for each bet."""

import math
from collections.abc import Callable

from game.arcade.matches.advice import BetAdvice, goal_of
from game.arcade.matches.chances import BetChances
from game.arcade.matches.stakes import LIMITS
from game.arcade.matches.standings import Position
from game.rules.payouts import MIN_BET
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.plot import Curve, Plot, draw_curves
from game.ui.scene import Control
from game.ui.table.layout import FullLayout
from game.ui.table.match_briefing import draw_large_bubble
from game.ui.theme import Align
from game.ui.widgets import pill

_WORDS = 78  # above the plot's panel
_CLEAR = 52  # round a figure on the axis


def _panel(layout: FullLayout) -> Box:
    return layout.briefing.inset(12).split_top(_WORDS - 12)[1]


def _plot(layout: FullLayout, chances: BetChances) -> Plot:
    panel, values = _panel(layout), chances.by_bet.values()
    low = min(0.8, math.floor(5 * min(values)) / 5)
    high = max(low + 0.2, math.ceil(5 * max(values)) / 5)
    box = Box(panel.x + 66, panel.y + 62, panel.w - 100, panel.h - 104)
    return Plot(box, (MIN_BET, max(*chances.by_bet, 2 * MIN_BET)), (low, high))


def plot_control(
    layout: FullLayout, chances: BetChances, bet: int, set_bet: Callable[[int], object]
) -> Control:
    """A click or a drag along the plot sets the bet."""
    plot = _plot(layout, chances)

    def nearest(wanted: float) -> None:
        set_bet(min(chances.by_bet, key=lambda allowed: abs(allowed - wanted)))

    def slide(at: Point) -> None:
        nearest(MIN_BET + (at[0] - plot.box.x) / plot.box.w * (plot.across[1] - MIN_BET))

    return Control(
        "plot",
        _panel(layout),
        lambda: None,
        radius=12,
        sound=None,
        drag=slide,
        nudge=lambda way: nearest(bet + way * LIMITS.step),
        name="Your bet, on the plot of chances",
    )


def draw_bet_plot(
    canvas: Canvas, layout: FullLayout, position: Position, advice: BetAdvice, bet: int
) -> None:
    assert advice.chances
    chances, panel, plot = advice.chances.by_bet, _panel(layout), _plot(layout, advice.chances)
    with canvas.unspoken() if canvas.large_text else canvas.spoken():
        draw_large_bubble(canvas, layout.briefing, f"Bet {advice.bet}. {advice.reason}", advice.more)
    canvas.say(f"That gives a {chances[advice.bet]:.0%} chance of {goal_of(position)}")
    canvas.panel(panel, theme.PANEL, 12)
    canvas.text(
        f"Your chance of {goal_of(position)}, for each bet",
        (panel.x + 16, panel.y + 20),
        theme.CAPTION,
        theme.SOFT,
    )
    yours = f"Your {bet}: {chances[bet]:.0%}" if bet in chances else "Click the plot to bet"
    canvas.text(yours, (panel.right - 16, panel.y + 20), theme.CAPTION, align=Align.RIGHT)
    if bet in chances:
        canvas.say(yours)
    low, high = plot.up
    for level in low, (low + high) / 2, high:
        canvas.block(Box(plot.box.x, plot.y(level), plot.box.w, 1), theme.LINE)
        canvas.text(f"{level:.0%}", (plot.box.x - 10, plot.y(level)), theme.TINY, theme.MUTED, Align.RIGHT)
    ends = [*list(chances)[1:], plot.across[1]]
    steps = (
        plot.at(x, chances[start]) for start, end in zip(chances, ends, strict=True) for x in (start, end)
    )
    draw_curves(canvas, plot.box, [Curve(tuple(steps), theme.LUCK)])
    below, best = plot.box.bottom + 22, plot.at(advice.bet, chances[advice.bet])
    for amount in MIN_BET, *range(100, int(plot.across[1]) + 1, 100):
        if abs(plot.x(amount) - best[0]) > _CLEAR:
            canvas.text(str(amount), (plot.x(amount), below), theme.TINY, theme.MUTED, Align.CENTRE)
    if bet in chances:
        _draw_pin(canvas, plot.at(bet, chances[bet]), plot.box.bottom, theme.IVORY)
    _draw_pin(canvas, best, below, theme.COACH)
    pill(canvas, str(advice.bet), (best[0], below), theme.CAPTION, theme.INK, theme.COACH, None)
    at = min(max(best[0], plot.box.x + 44), plot.box.right - 24), best[1] - 19
    canvas.text(f"Best: {chances[advice.bet]:.0%}", at, theme.CAPTION, theme.COACH, Align.CENTRE)


def _draw_pin(canvas: Canvas, head: Point, foot: float, colour: str) -> None:
    canvas.block(Box(head[0] - 1, head[1], 2, foot - head[1]), colour)
    canvas.dot(head, 7, colour)
