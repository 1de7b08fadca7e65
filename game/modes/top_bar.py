"""The bar above the table: the room's name, the Coach's switches and the way to other screens."""

from functools import partial

from game.context import Context, Place
from game.records.settings import CoachStyle
from game.rules.rooms import Room
from game.ui import theme
from game.ui.art import felt
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.page import draw_bar
from game.ui.scene import Control, ControlState
from game.ui.table.coach import COACH_STYLES, sleeping_coach
from game.ui.table.layout import TableLayout
from game.ui.table.room import look_of
from game.ui.theme import Align
from game.ui.widgets import choice, link, pill, pill_width, switch

_LINKS = (
    (Place.ARCADE, "Arcade", 88),
    (Place.PRACTICE, "Practice", 100),
    (Place.CHART, "Chart", 76),
    (Place.PROGRESS, "Progress", 104),
)
_LINK_COMMANDS = {Place.ARCADE: (Command.ARCADE,)}
_TOP, _HEIGHT, _SIGN_WIDTH, _SWITCH_WIDTH, _MARGIN = 10, 42, 44, 140, 12
_MIDDLE = _TOP + _HEIGHT / 2
_NAME = Box(14, _TOP, 322, _HEIGHT)
_EMBLEM, _ARROW = 40, 18
_WARNING_AT, _NOTE_WIDTH = 510, 250


def coach_switch_box(window: Box) -> Box:
    taken = sum(width for *_, width in _LINKS) + 2 * _SIGN_WIDTH + 2 * _MARGIN + _SWITCH_WIDTH
    return Box(window.right - taken, _TOP, _SWITCH_WIDTH, _HEIGHT)


def bar_controls(context: Context, window: Box) -> list[Control]:
    box, on = coach_switch_box(window), context.session.settings.coach
    toggle = partial(context.toggle, "coach")
    controls = [switch("coach", "Coach", box, on, toggle, commands=(Command.COACH,), colour=theme.COACH)]
    x = box.right + _MARGIN
    for place, label, width in _LINKS:
        press, commands = partial(context.go_to, place), _LINK_COMMANDS.get(place, ())
        controls.append(
            link(place.name.lower(), label, Box(x, _TOP, width, _HEIGHT), press, commands=commands)
        )
        x += width
    help_box, menu_box = Box(x, _TOP, 2 * _SIGN_WIDTH, _HEIGHT).columns(2)
    return [
        *controls,
        link("help", "Help", help_box, partial(context.go_to, Place.HELP), sign="question", labelled=False),
        link(
            "menu",
            "Menu",
            menu_box,
            partial(context.go_to, Place.MENU),
            commands=(Command.BACK,),
            sign="menu",
            labelled=False,
        ),
    ]


def room_name(context: Context) -> Control:
    """It opens the chooser. The name is that of the table as shown, so it is read as it is drawn."""

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        rules = context.playback.moment().after.rules
        _draw_name(canvas, context.session.room_at(rules), state.hover)

    press = partial(context.go_to, Place.TABLES)
    return Control("tables", _NAME, press, look, (Command.TABLES,), radius=10, name="Choose a table")


def _draw_name(canvas: Canvas, room: Room, hover: float) -> None:
    x = _NAME.x + _EMBLEM + 16
    space = _NAME.right - x - 2 * _ARROW
    end = x + min(space, canvas.measure(room.name, theme.TITLE))
    canvas.panel(_NAME._replace(w=end + 2 * _ARROW + 6 - _NAME.x), theme.TINT_BRIGHT, 10, opacity=hover)
    canvas.put(
        canvas.picture(felt.emblem, _EMBLEM, look_of(room.rules)), (_NAME.x + _EMBLEM / 2 + 6, _MIDDLE)
    )
    canvas.name(room.name, (x, _MIDDLE), theme.TITLE, space=space)
    canvas.sign("down", (end + _ARROW + 2, _MIDDLE + 1), _ARROW, theme.BRASS)


def coach_controls(context: Context, layout: TableLayout) -> list[Control]:
    settings = context.session.settings
    if not settings.coach:
        return [sleeping_coach(layout, partial(context.toggle, "coach"))]

    def pick(style: CoachStyle) -> None:
        context.change(coach_style=style)

    return choice(
        "coach style", layout.coach_style, COACH_STYLES, settings.coach_style, pick, style=theme.CAPTION
    )


def draw_top_bar(canvas: Canvas, context: Context, crowded: bool = False) -> None:
    """In a `crowded` bar, a warning or the player's name hangs beneath it."""
    session = context.session
    draw_bar(canvas)
    at, notes = (
        (_WARNING_AT, _MIDDLE + (_HEIGHT + 8 if crowded else 0)),
        (("Throwaway game", session.save.folder is None), ("Muted", session.settings.muted)),
    )
    if not session.save.saving:
        pill(
            canvas,
            "Progress is not being saved",
            at,
            theme.CAPTION,
            theme.IVORY,
            theme.CHERRY_DARK,
            theme.LOSS,
        )
    elif words := " · ".join(filter(None, (*(note for note, true in notes if true), context.whose_game))):
        box = Box.around(at, min(_NOTE_WIDTH, pill_width(canvas, words, theme.CAPTION)), 32)
        canvas.panel(box, theme.PANEL, box.h / 2, theme.LINE)
        canvas.name(words, at, theme.CAPTION, theme.SOFT, Align.CENTRE, space=_NOTE_WIDTH - 24)


def point_to_the_coach(canvas: Canvas) -> None:
    x, y = coach_switch_box(canvas.box).right - 38, _TOP + _HEIGHT + 40
    box = Box.around((x - 130, y), 390, 36)
    canvas.panel(box, theme.IVORY, box.h / 2)
    canvas.text("New to Blackjack? Switch on the Coach", box.centre, theme.LABEL, theme.INK, Align.CENTRE)
    canvas.line(((x - 9, box.y + 1), (x, box.y - 9), (x + 9, box.y + 1)), None, fill=theme.IVORY)
