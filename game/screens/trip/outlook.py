"""One table's part of the planner: three figures, and a fan of how the bank may go."""

from collections.abc import Sequence

from game.coach.trips import Fan, Trip
from game.formatting import write_average
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plot import Plot, draw_counts, draw_figure, draw_grid, round_steps

_BANDS = (0, 4, theme.see_through(theme.LUCK, 0.2)), (1, 3, theme.see_through(theme.LUCK, 0.4))


def write_chance(chance: float) -> str:
    return "under 1%" if chance < 0.005 else "over 99%" if chance > 0.995 else f"{chance:.0%}"


def _figures(trip: Trip) -> list[str]:
    return [write_average(abs(trip.average)), write_chance(trip.broke), write_chance(trip.ahead)]


def draw_figures(canvas: Canvas, box: Box, trip: Trip, other: tuple[str, Trip] | None) -> None:
    """`other` is the same trip played another way, in small print beneath."""
    names = (
        "Average cost" if trip.average <= 0 else "Average gain",
        "Chance of going broke",
        "Chance of ending ahead",
    )
    for place, (name, figure, cell) in enumerate(zip(names, _figures(trip), box.columns(3, 8), strict=True)):
        above, below = cell.split_top(cell.h - 26)
        draw_figure(canvas, above, name, figure, theme.FIGURE.at(44))
        if other:
            whose, theirs = other
            opposite = not place and (theirs.average > 0) != (trip.average > 0)
            kind = (" gain" if theirs.average > 0 else " cost") if opposite else ""
            words = f"{whose}: {_figures(theirs)[place]}{kind}"
            canvas.text(words, (below.x, below.cy), theme.SMALL, theme.GOLD, space=below.w)


def levels_for(fans: Sequence[Fan]) -> list[int]:
    """One scale for all of them, so that they can be compared by eye."""
    banks = [max(0, bank) for fan in fans for _, shares in fan.banks for bank in shares]
    return round_steps(min(banks), max(banks), 5)


def draw_fan(canvas: Canvas, box: Box, fan: Fan, levels: Sequence[int]) -> None:
    margin = canvas.measure(f"{levels[-1]:,}", theme.SMALL) + 16
    space = Box(box.x + margin, box.y + 12, box.w - margin - 16, box.h - 50)
    plot, start = Plot(space, (0, fan.banks[-1][0]), (levels[0], levels[-1])), fan.banks[0][1][0]
    draw_grid(canvas, plot, levels, "{:,}".format)
    draw_counts(canvas, plot, "Rounds")
    lines = [[plot.at(rounds, max(0, banks[share])) for rounds, banks in fan.banks] for share in range(5)]
    for low, high, colour in _BANDS:
        canvas.line([*lines[low], *reversed(lines[high])], None, fill=colour)
    canvas.block(space._replace(y=plot.y(start), h=1), theme.GOLD)
    canvas.line(lines[2], theme.IVORY, 3)
