"""The discard tray from the side, as a counter judges it."""

from pygame import Surface

from game.coach.count import write_decks
from game.rules.cards import DECK
from game.ui import theme
from game.ui.art import svg
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align

_WALL = 0.05  # of its width
_LINE_EVERY = 3.2  # layout units of the stack, for the look of card edges


def _stack(scale: float, w: float, h: float) -> Surface:
    lines = int(h / _LINE_EVERY)
    edges = "".join(
        f"M{-w / 2 + line * 7 % 3:.1f} {h / 2 - (line + 1) * _LINE_EVERY:.1f}H{w / 2 - line * 5 % 3:.1f}"
        for line in range(lines)
    )
    paper = svg.gradient("paper", (-w / 2, 0), (w / 2, 0), "#d8d0ba", theme.IVORY, theme.IVORY, "#cfc6ae")
    top = svg.rect(-w / 2, -h / 2, w, min(h, 2.5), 1, theme.NAVY)
    body = svg.rect(-w / 2, -h / 2, w, h, 1, "url(#paper)") + svg.line(edges, "#7a705660", 0.7)
    return svg.render(scale, w + 2, h + 2, paper + body + top)


def draw_stack(canvas: Canvas, box: Box) -> None:
    if box.h >= 1:
        canvas.put(canvas.picture(_stack, round(box.w), round(box.h)), box.centre)


def inside(tray: Box) -> Box:
    """The part that a whole shoe would fill."""
    wall = tray.w * _WALL
    return Box(tray.x + 2 * wall, tray.y, tray.w - 4 * wall, tray.h - 2 * wall)


def draw_tray(canvas: Canvas, tray: Box, cards: int, decks: int, marked: bool = False) -> None:
    """`marked` rules it off in decks, which gives the answer away."""
    space, wall = inside(tray), tray.w * _WALL
    height = space.h * cards / (decks * len(DECK))
    canvas.panel(tray, theme.TINT, wall, theme.SHINE)
    draw_stack(canvas, Box(space.x, space.bottom - height, space.w, height))
    canvas.panel(Box(tray.x - wall, space.bottom, tray.w + 2 * wall, 2 * wall), theme.BRASS, wall / 2)
    parts = decks if decks > 2 else 4 * decks
    for part in range(1, parts + 1) if marked else ():
        y = space.bottom - space.h * part / parts
        canvas.block(Box(tray.x - 8, y - 1, tray.w + 8, 2), theme.COACH)
        canvas.text(
            write_decks(decks * part / parts), (tray.x - 14, y), theme.STRONG, theme.COACH, Align.RIGHT
        )
