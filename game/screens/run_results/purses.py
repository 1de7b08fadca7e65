"""The plot of Today's two purses."""

from collections.abc import Sequence

from game.arcade.today import SideBySide
from game.formatting import write_chips
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.theme import Align

_AXIS, _LEGEND = 56, 170


def draw_purses(canvas: Canvas, box: Box, rounds: Sequence[SideBySide]) -> None:
    """The Coach's line is the wider and lies beneath, so that both show where they run together."""
    yours = [0.0, *(float(past.your_net) for past in rounds)]
    coachs = [0.0, *(float(past.coachs_net) for past in rounds)]
    low, high = min(*yours, *coachs, -100), max(*yours, *coachs, 100)
    plot = Box(box.x + _AXIS + 8, box.y + 8, box.w - _AXIS - _LEGEND - 8, box.h - 40)

    def at(place: int, net: float) -> Point:
        return plot.x + plot.w * place / len(rounds), plot.bottom - plot.h * (net - low) / (high - low)

    for level in low, 0, high:
        y = at(0, level)[1]
        canvas.block(Box(plot.x, y, plot.w, 1), theme.RULE if level else theme.SLATE)
        if not level or abs(y - at(0, 0)[1]) > 18:
            canvas.text(
                write_chips(round(level), True), (plot.x - 10, y), theme.TINY, theme.MUTED, Align.RIGHT
            )
    for place in range(5, len(rounds) + 1, 5):
        words = f"Round {place}" if place == 5 else str(place)
        canvas.text(words, (at(place, 0)[0], box.bottom - 8), theme.TINY, theme.MUTED, Align.CENTRE)
    lines = ("You", yours, theme.LUCK, 3, rounds[-1].your_net)
    coach = ("The Coach", coachs, theme.COACH, 7, rounds[-1].coachs_net)
    for (name, nets, colour, thick, net), key in zip((coach, lines), plot.rows(2), strict=True):
        canvas.line([at(place, net) for place, net in enumerate(nets)], colour, thick)
        canvas.text(name, (plot.right + 30, key.cy - 18), theme.LABEL, colour)
        canvas.text(write_chips(net, True), (plot.right + 30, key.cy + 16), theme.FIGURE, space=_LEGEND - 30)
    for place, past in enumerate(rounds, 1):
        if past.parted:
            canvas.dot(at(place, yours[place]), 11, theme.CHERRY, theme.IVORY)
            canvas.sign("cross", at(place, yours[place]), 11)
