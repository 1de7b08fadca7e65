"""The bar above the table: the name, the bank, the Coach's switch and the way to other screens."""

from decimal import Decimal
from functools import partial

import pygame

from game.context import Context, Place
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import draw_bar
from game.ui.scene import Control
from game.ui.table.bank import draw_bank
from game.ui.widgets import link, pill, switch

_LINKS = (
    (Place.CHART, "Chart", 82),
    (Place.PRACTICE, "Practice", 104),
    (Place.PROGRESS, "Progress", 110),
    (Place.HELP, "Help", 74),
)


def coach_switch_box(window: Box) -> Box:
    return Box(window.right - 238 - sum(width for *_, width in _LINKS), 10, 150, 42)


def bar_controls(context: Context, window: Box) -> list[Control]:
    x = coach_switch_box(window).right + 16
    on = context.session.settings.coach
    toggle = partial(context.toggle, "coach")
    controls = [
        switch("coach", "Coach", coach_switch_box(window), on, toggle, keys=(pygame.K_c,), colour=theme.COACH)
    ]
    for place, label, width in _LINKS:
        controls.append(link(place.name.lower(), label, Box(x, 10, width, 42), partial(context.go_to, place)))
        x += width
    menu = partial(context.go_to, Place.MENU)
    return [
        *controls,
        link("menu", "", Box(x + 6, 10, 52, 42), menu, keys=(pygame.K_ESCAPE,), sign="menu"),
    ]


def draw_top_bar(canvas: Canvas, bank: Decimal, warning: str) -> None:
    canvas.layer("top bar", (bank, warning), partial(_draw, canvas, bank, warning))


def _draw(canvas: Canvas, bank: Decimal, warning: str) -> None:
    draw_bar(canvas)
    canvas.put(canvas.picture(shapes.cherries, 40), (44, 31))
    canvas.text("Blackjack", (72, 31), theme.TITLE)
    if warning:
        pill(canvas, warning, (390, 31), theme.CAPTION, theme.SOFT, theme.PANEL, theme.LINE)
    draw_bank(canvas, bank, "play chips")
