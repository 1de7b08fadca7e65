"""Everyone's chips, round by round."""

from game.arcade.matches.match import Match
from game.arcade.rivals import name_of
from game.formatting import ordinal, write_chips
from game.rules.view import YOU
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plot import Plot, draw_grid, round_steps
from game.ui.theme import Align

_AXIS, _KEY, _ROW = 58, 232, 34
_COLOURS = {
    YOU: theme.IVORY,
    "orange": "#ff9a3c",
    "plum": "#c08cf5",
    "lemon": "#d9e66b",
    "melon": "#4fd188",
    "grapes": "#8fb4ff",
    "banana": "#e0b884",
}


def draw_chips_plot(canvas: Canvas, box: Box, match: Match) -> None:
    lines = {
        owner: [float(one.chips) for standings in match.standings for one in standings if one.owner == owner]
        for owner, *_ in match.standings[-1]
    }
    levels = round_steps(min(map(min, lines.values())), max(map(max, lines.values())), 4)
    rounds = max(1, len(match.standings) - 1)
    plot = Plot(
        Box(box.x + _AXIS, box.y + 4, box.w - _AXIS - _KEY - 24, box.h - 28),
        (0, rounds),
        (levels[0], levels[-1]),
    )
    draw_grid(canvas, plot, levels, write_chips)
    for round in range(1, rounds + 1):
        canvas.text(str(round), (plot.x(round), box.bottom - 4), theme.TINY, theme.MUTED, Align.CENTRE)
    canvas.text("Round", (plot.box.x - 12, box.bottom - 4), theme.TINY, theme.MUTED, Align.RIGHT)
    for owner in sorted(lines, key=lambda owner: owner == YOU):
        lasted = 1 + _rounds_lasted(match, owner)
        points = [plot.at(round, chips) for round, chips in enumerate(lines[owner][:lasted])]
        canvas.line(points, _COLOURS[owner], 5 if owner == YOU else 2.5)
        canvas.dot(points[-1], 6, _COLOURS[owner])
    key = Box.around((box.right - _KEY / 2, plot.box.cy), _KEY, _ROW * len(lines))
    for place, (standing, row) in enumerate(zip(match.standings[-1], key.rows(len(lines)), strict=True), 1):
        style, ink = theme.STRONG if standing.owner == YOU else theme.BODY, _COLOURS[standing.owner]
        canvas.panel(row.inset(-8, 1), theme.TINT, 8, opacity=standing.owner == YOU)
        canvas.text(ordinal(place), (row.x, row.cy), theme.SMALL, theme.SOFT)
        canvas.text(name_of(standing.owner), (row.x + 46, row.cy), style, ink)
        lasted = _rounds_lasted(match, standing.owner)
        figure = f"out in {lasted}" if standing.out and lasted < rounds else write_chips(standing.chips)
        canvas.text(figure, (row.right, row.cy), style, align=Align.RIGHT)


def _rounds_lasted(match: Match, owner: str) -> int:
    return sum(not one.out for standings in match.standings for one in standings if one.owner == owner)
