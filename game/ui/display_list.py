"""A frame is a list of stamps. Only the regions where it differs from the last frame are repainted."""

from bisect import bisect_left
from collections.abc import Iterable

from pygame import Rect, Surface

Area = tuple[int, int, int, int]
# The picture, where it lands, its opacity out of 255, and the corner of the picture that lands there.
Stamp = tuple[Surface, Area, int, tuple[int, int]]
_Series = tuple[int, int, "_Series"] | None  # a stamp's place in each frame, and the stamps before it

_MOST_REGIONS = 96
_REGION_COST = 2000  # pixels that could be painted in the time it takes to begin another region


def changed_regions(old: list[Stamp], new: list[Stamp], window: Rect) -> list[Rect]:
    """The regions of the window where the two frames differ. They may overlap."""
    if old == new:
        return []
    old, new = _differing_stretch(old, new)
    regions = _merged(Rect(area).clip(window) for area in _changed_areas(old, new))
    if len(regions) < 2:
        return regions
    whole = regions[0].unionall(regions)
    return regions if len(regions) <= _MOST_REGIONS and sum(map(_cost, regions)) < _cost(whole) else [whole]


def _differing_stretch(old: list[Stamp], new: list[Stamp]) -> tuple[list[Stamp], list[Stamp]]:
    """Both lists without the head and the tail that they share."""
    head, tail, shorter = 0, 0, min(len(old), len(new))
    while head < shorter and old[head] == new[head]:
        head += 1
    while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    return old[head : len(old) - tail], new[head : len(new) - tail]


def _changed_areas(old: list[Stamp], new: list[Stamp]) -> set[Area]:
    """The area of every stamp outside the longest series that both frames draw in the same order."""
    was_at = {stamp: place for place, stamp in enumerate(old)}
    ends: list[int] = []  # for each length of series, the earliest place in `old` where one ends
    series: list[_Series] = [None]
    for place, stamp in enumerate(new):
        if (before := was_at.get(stamp)) is not None:
            length = bisect_left(ends, before)
            ends[length : length + 1] = (before,)
            series[length + 1 : length + 2] = ((before, place, series[length]),)
    gone, come, link = dict(enumerate(old)), dict(enumerate(new)), series[-1]
    while link:
        before, place, link = link
        del gone[before], come[place]
    return {stamp[1] for stamps in (gone, come) for stamp in stamps.values()}


def _cost(region: Rect) -> int:
    return region.w * region.h + _REGION_COST


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """The areas as regions. Two that touch become one only if that is less to paint."""
    regions: list[Rect] = []
    for area in sorted(filter(None, areas), key=_cost, reverse=True):
        for place in reversed(area.collidelistall(regions)):
            both = area.union(regions[place])
            if _cost(both) <= _cost(area) + _cost(regions[place]):
                area = both
                del regions[place]
        regions.append(area)
    return regions


def paint(target: Surface, stamps: list[Stamp], regions: list[Rect]) -> None:
    areas = [stamp[1] for stamp in stamps]
    for region in regions:
        target.set_clip(region)
        for place in region.collidelistall(areas):
            picture, (x, y, w, h), opacity, (left, top) = stamps[place]
            if opacity < 255:
                whole = picture.get_alpha() if picture.get_masks()[3] else None
                picture.set_alpha(opacity)
                target.blit(picture, (x, y), (left, top, w, h))
                picture.set_alpha(whole)
            else:
                target.blit(picture, (x, y), (left, top, w, h))
    target.set_clip(None)
