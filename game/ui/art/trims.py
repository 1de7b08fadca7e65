"""What runs along the edge of each room's rail. A trim draws the right half, and the left is its mirror."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.art import svg


class RailLine(NamedTuple):
    """The line where felt meets rail. It starts at the origin and curves up by `rise` over `reach`."""

    reach: float
    rise: float

    def y(self, x: float) -> float:
        return -self.rise * (x / self.reach) ** 2

    def curve(self, drop: float) -> str:
        return f"M0 {drop}Q{self.reach / 2} {drop} {self.reach} {drop - self.rise}"

    def band(self, drop: float, colour: str, width: float, dashes: str = "") -> str:
        pen = svg.stroke(colour, width).replace('linecap="round"', 'linecap="butt"')
        return svg.path(self.curve(drop), None, pen + (f' stroke-dasharray="{dashes}"' if dashes else ""))

    def at(self, x: float, drop: float, shape: str) -> str:
        return svg.group(f"translate({x:.1f} {self.y(x) + drop:.1f})", shape)

    def repeat(self, step: int, drop: float, shape: str) -> str:
        return "".join(self.at(x, drop, shape) for x in range(0, int(self.reach) + step, step))


Trim = Callable[[RailLine], str]


def stitches(edge: RailLine, thread: str = "#c9a45c78") -> str:
    return edge.band(33, "#00000050", 2.4) + edge.band(32, thread, 1.3, "4.5 6 4.5 0")


def awning(edge: RailLine) -> str:
    return edge.band(7, "#cf3b45", 11, "15 30 15 0") + stitches(edge, "#e6dcc470")


def bulbs(edge: RailLine) -> str:
    return edge.repeat(34, 7, svg.circle(0, 0, 8, "#ffdf9e38") + svg.circle(0, 0, 3.8, "#fff3d4"))


def chevrons(edge: RailLine) -> str:
    inlay = edge.repeat(26, 6.5, svg.path("M-9 -3.5H9L0 4Z", "#c9a45c"))
    return inlay + edge.band(13, "#c9a45c", 1.4) + edge.band(31, "#c9a45c60", 1.2)


def studs(edge: RailLine) -> str:
    return edge.repeat(20, 22, svg.circle(0, 0, 3.6, "#a5843f") + svg.circle(0, -1, 1.6, "#f6e2ac"))


def tiles(edge: RailLine) -> str:
    tile = svg.path("M0 -4.5l6 4.5l-6 4.5l-6 -4.5Z", "#1f62a8") + svg.rect(12.5, -1.5, 3, 3, 0, "#d9774a")
    return edge.repeat(28, 7, tile) + stitches(edge, "#f8ecd278")


def conchos(edge: RailLine) -> str:
    concho = (
        svg.circle(0, 1.5, 11, "#00000070")
        + svg.circle(0, 0, 10, "#c8d0d6")
        + svg.circle(0, 0, 7.5, "#6d7882")
        + svg.path("M0 -7L2 -2L7 0L2 2L0 7L-2 2L-7 0L-2 -2Z", "#f4f8fb")
    )
    return edge.band(7, "#c79a62", 3, "5 6 5 0") + stitches(edge, "#c79a6278") + edge.repeat(152, 9, concho)


def tubes(edge: RailLine) -> str:
    pink = edge.band(0, "#ff3db830", 18) + edge.band(0, "#ff3db870", 7) + edge.band(0, "#ffd6f1", 2.4)
    return pink + edge.band(17, "#2fdcff38", 9) + edge.band(17, "#a8f3ff", 2)


def ruler(edge: RailLine) -> str:
    return edge.band(4, "#3a2612", 5, "0.7 10.6 0.7 0") + stitches(edge, "#bcc6ce60")
