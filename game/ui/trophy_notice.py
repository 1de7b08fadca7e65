"""A small celebration of a trophy or a prize. It takes no input, and lies where its scene has room."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import ease_out, overshoot, part
from game.ui.table.sparks import draw_sparks

SECONDS = 5.0
_FADE, _ARRIVAL = 0.3, 1.1
CARD_HEIGHT = 114  # anything lower is a banner, with its heading and name on one line
_LARGEST_PICTURE = 100


class TrophyNotice(NamedTuple):
    heading: str
    name: str
    about: str
    picture: Callable[[Canvas, float], Surface]  # given the size of the square that it fills


def draw_trophy_notice(canvas: Canvas, box: Box, notice: TrophyNotice, began: float) -> None:
    left = began + SECONDS - canvas.time
    canvas.again(max(0.0, left - _FADE))
    t = canvas.since(began, _ARRIVAL)
    if not canvas.reduced_motion:
        box = box._replace(
            y=canvas.ease(("trophy notice", began), box.y, _FADE)
        )  # another screen may open under it
    art, words = box.split_left(min(box.h, _LARGEST_PICTURE), 4)
    with canvas.faded(min(ease_out(part(t, 0, 0.25)), max(0.0, left / _FADE))):
        canvas.glow(box.moved(0, 4), theme.SHADOW_DEEP)
        canvas.panel(box, theme.TILE, 14, theme.BRASS, to=theme.WELL, thick=2)
        canvas.glow(Box.around(art.centre, art.w / 2, art.w / 2), theme.TRIM, art.w / 7, art.w / 4)
        zoom = 1 if canvas.reduced_motion else 0.4 + 0.6 * overshoot(part(t, 0, 0.45))
        canvas.put(notice.picture(canvas, art.w - 6), art.centre, zoom=zoom)
        if not canvas.reduced_motion:
            with canvas.clipped(art.inset(2)):  # the words, and what lies round them, are there to be read
                draw_sparks(canvas, art.centre, t, 0.4 * art.w, squash=1, count=round(art.w / 14))
        (_draw_stacked if box.h >= CARD_HEIGHT else _draw_in_line)(
            canvas, words._replace(w=words.w - 12), notice
        )


def _draw_stacked(canvas: Canvas, box: Box, notice: TrophyNotice) -> None:
    canvas.text(notice.heading, (box.x, box.y + 19), theme.CAPTION, theme.GOLD, space=box.w)
    canvas.text(notice.name, (box.x, box.y + 46), theme.TITLE, space=box.w)
    canvas.paragraph(notice.about, box.split_top(65)[1], theme.TINY, theme.SOFT)


def _draw_in_line(canvas: Canvas, box: Box, notice: TrophyNotice) -> None:
    taken = canvas.text(f"{notice.heading}:", (box.x, box.cy - 11), theme.LABEL, theme.GOLD) + 8
    canvas.text(notice.name, (box.x + taken, box.cy - 11), theme.STRONG, space=box.w - taken)
    canvas.text(notice.about, (box.x, box.cy + 13), theme.TINY, theme.SOFT, space=box.w)
