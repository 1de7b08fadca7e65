"""The bar above the table: the room's name, the bank, the Coach's switch and the way to other screens."""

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
from game.ui.table.renderer import ROOM_NAME
from game.ui.theme import Align
from game.ui.widgets import link, pill, switch

_LINKS = ((Place.PRACTICE, "Practice", 104), (Place.CHART, "Chart", 82), (Place.PROGRESS, "Progress", 110))
_TOP, _HEIGHT, _SIGN_WIDTH, _SWITCH_WIDTH, _MARGIN = 10, 42, 48, 150, 14
_MIDDLE = _TOP + _HEIGHT / 2


def coach_switch_box(window: Box) -> Box:
    taken = sum(width for *_, width in _LINKS) + 2 * _SIGN_WIDTH + 2 * _MARGIN + _SWITCH_WIDTH
    return Box(window.right - taken, _TOP, _SWITCH_WIDTH, _HEIGHT)


def bar_controls(context: Context, window: Box) -> list[Control]:
    box, on = coach_switch_box(window), context.session.settings.coach
    toggle = partial(context.toggle, "coach")
    controls = [switch("coach", "Coach", box, on, toggle, keys=(pygame.K_c,), colour=theme.COACH)]
    x = box.right + _MARGIN
    for place, label, width in _LINKS:
        controls.append(
            link(place.name.lower(), label, Box(x, _TOP, width, _HEIGHT), partial(context.go_to, place))
        )
        x += width
    help_box, menu_box = Box(x, _TOP, 2 * _SIGN_WIDTH, _HEIGHT).columns(2)
    return [
        *controls,
        link("help", "", help_box, partial(context.go_to, Place.HELP), sign="question"),
        link("menu", "", menu_box, partial(context.go_to, Place.MENU), keys=(pygame.K_ESCAPE,), sign="menu"),
    ]


def draw_top_bar(canvas: Canvas, bank: Decimal, warning: str, alarming: bool) -> None:
    canvas.layer("top bar", (bank, warning, alarming), partial(_draw, canvas, bank, warning, alarming))


def _draw(canvas: Canvas, bank: Decimal, warning: str, alarming: bool) -> None:
    draw_bar(canvas)
    canvas.put(canvas.picture(shapes.cherries, 40), (40, _MIDDLE))
    canvas.text(ROOM_NAME, (70, _MIDDLE), theme.TITLE)
    if warning:
        colours = (
            (theme.IVORY, theme.CHERRY_DARK, theme.LOSS)
            if alarming
            else (theme.SOFT, theme.PANEL, theme.LINE)
        )
        pill(canvas, warning, (500, _MIDDLE), theme.CAPTION, *colours)
    draw_bank(canvas, bank, "play chips")


def point_to_the_coach(canvas: Canvas) -> None:
    x, y = coach_switch_box(canvas.box).right - 38, _TOP + _HEIGHT + 40
    box = Box.around((x - 130, y), 390, 36)
    canvas.panel(box, theme.IVORY, box.h / 2)
    canvas.text("New to Blackjack? Switch on the Coach", box.centre, theme.LABEL, theme.INK, Align.CENTRE)
    canvas.line(((x - 9, box.y + 1), (x, box.y - 9), (x + 9, box.y + 1)), None, fill=theme.IVORY)
