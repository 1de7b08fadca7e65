"""A frame is a list of stamps. Only the regions where it differs from the last frame are repainted."""

from collections.abc import Iterable

from pygame import Rect, Surface

Area = tuple[int, int, int, int]
# The picture, where it lands, its opacity out of 255, and the corner of the picture that lands there.
Stamp = tuple[Surface, Area, int, tuple[int, int]]

_MOST_REGIONS = 48


def changed_regions(old: list[Stamp], new: list[Stamp], window: Rect) -> list[Rect]:
    if old == new:
        return []
    old, new = _differing_stretch(old, new)
    changed = set(old).symmetric_difference(new)
    staying = ([stamp for stamp in stamps if stamp not in changed] for stamps in (old, new))
    changed.update(*_differing_stretch(*staying))  # those that changed places in the order
    regions = _merged(Rect(stamp[1]).clip(window) for stamp in changed)
    return regions if len(regions) <= _MOST_REGIONS else [regions[0].unionall(regions)]


def _differing_stretch(old: list[Stamp], new: list[Stamp]) -> tuple[list[Stamp], list[Stamp]]:
    """Both lists without the head and the tail that they share."""
    head, tail, shorter = 0, 0, min(len(old), len(new))
    while head < shorter and old[head] == new[head]:
        head += 1
    while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    return old[head : len(old) - tail], new[head : len(new) - tail]


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    regions: list[Rect] = []
    for area in areas:
        while (touching := area.collidelist(regions)) >= 0:
            area = area.union(regions.pop(touching))
        if area:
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
