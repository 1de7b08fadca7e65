"""Where the window opens: where it was left, as far as today's monitors allow."""

from typing import NamedTuple

from pygame import Rect

from game.ui.geometry import DESIGN_HEIGHT, DESIGN_WIDTH

Size = tuple[int, int]
SMALLEST: Size = (960, 540)
_SCREEN_SHARE = 0.85


class Placement(NamedTuple):
    """The size and position are the inside of the window when it is not maximised."""

    size: Size | None = None
    position: tuple[int, int] | None = None
    maximised: bool = False


def within_reach(wanted: Placement, screens: list[Rect], title_bar: int, exact: Size | None = None) -> Rect:
    """A place on one screen, title bar included. Too large an `exact` size hangs off right and bottom."""
    left_at = Rect(wanted.position or (0, 0), wanted.size or SMALLEST)
    screen = max(screens, key=lambda one: _overlap(one, left_at)) if wanted.position else screens[0]
    space = Rect(screen.x, screen.y + title_bar, screen.w, screen.h - title_bar)
    w, h = wanted.size or _usual_size(screen)
    window = Rect((0, 0), exact or (max(SMALLEST[0], min(w, space.w)), max(SMALLEST[1], min(h, space.h))))
    if wanted.position and _overlap(screen, left_at):
        window.topleft = wanted.position
    else:
        window.center = space.center
    window.x = max(space.x, min(window.x, space.right - window.w))
    window.y = max(space.y, min(window.y, space.bottom - window.h))
    return window


def _overlap(screen: Rect, window: Rect) -> int:
    shared = screen.clip(window)
    return shared.w * shared.h


def _usual_size(screen: Rect) -> Size:
    # Windows counts true pixels, so on a 4K desktop the design size would be small.
    largest = max(1.0, 0.7 * screen.h / DESIGN_HEIGHT)
    scale = min(largest, _SCREEN_SHARE * screen.w / DESIGN_WIDTH, _SCREEN_SHARE * screen.h / DESIGN_HEIGHT)
    return round(DESIGN_WIDTH * scale), round(DESIGN_HEIGHT * scale)
