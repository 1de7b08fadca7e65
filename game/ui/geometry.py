"""Positions are in layout units. A window is at least 1600 by 900 of them, whatever its pixels."""

from typing import NamedTuple

Point = tuple[float, float]
DESIGN_WIDTH = 1600
DESIGN_HEIGHT = 900
REST = None  # a size that is an equal share of whatever the others leave


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + place * (w + gap), self.y, w, self.h) for place in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + place * (h + gap), self.w, h) for place in range(count)]

    def split_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A column of this width, and the rest."""
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def split_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A row of this height, and the rest."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)


def split_down(box: Box, *heights: float | None, gap: float = 0) -> list[Box]:
    spare = box.h - sum(height or 0 for height in heights) - gap * (len(heights) - 1)
    rows = []
    for height in heights:
        row, box = box.split_top(spare / heights.count(REST) if height is REST else height, gap)
        rows.append(row)
    return rows


def split_across(box: Box, *widths: float | None, gap: float = 0) -> list[Box]:
    turned = split_down(Box(box.y, box.x, box.h, box.w), *widths, gap=gap)
    return [Box(y, x, h, w) for x, y, w, h in turned]


def middle(box: Box, height: float) -> Box:
    """A strip across the middle of the box."""
    return Box.around(box.centre, box.w, height)
