"""The frame that every full screen shares: a backdrop, a top bar, a title and a way back."""

from collections.abc import Callable

import pygame

from game.ui import theme
from game.ui.art import cloth
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.theme import Align
from game.ui.widgets import link

_LARGEST = 1760, 1080


def content_box(window: Box) -> Box:
    """The room beneath the top bar: at least 1536 by 790, and centred once the window is far larger."""
    _, below = window.split_top(cloth.BAR_HEIGHT)
    return Box.around(below.centre, min(below.w - 64, _LARGEST[0]), min(below.h - 48, _LARGEST[1]))


def back_link(press: Callable[[], object], label: str = "Back") -> Control:
    box = Box(14, 10, 52 + 11 * len(label), 42)
    return link("back", label, box, press, keys=(pygame.K_ESCAPE,), sign="left")


def draw_bar(canvas: Canvas, title: str = "") -> None:
    canvas.cover(canvas.picture(cloth.bar, canvas.pixels[0]))
    canvas.text(title, (canvas.box.cx, cloth.BAR_HEIGHT / 2), theme.TITLE, align=Align.CENTRE)


def draw_page(canvas: Canvas, title: str) -> None:
    canvas.cover(canvas.picture(cloth.backdrop, canvas.pixels))
    draw_bar(canvas, title)


def draw_card_panel(canvas: Canvas, box: Box, heading: str = "") -> Box:
    """A panel with an optional heading. Returns the room inside it."""
    canvas.panel(box, theme.PANEL, 18, theme.RULE)
    inner = box.inset(26, 22)
    if not heading:
        return inner
    canvas.text(heading, (inner.x, inner.y + 14), theme.TITLE, theme.GOLD, space=inner.w)
    return inner.split_top(44)[1]
