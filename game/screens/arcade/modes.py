"""The hub's lower row: Survival, Today's shoe, Rush and Trophies, each with how the player stands in it."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.arcade import rush
from game.arcade.survival import Survival
from game.arcade.today import ROUNDS, TodaysShoe
from game.arcade.tour import Bests
from game.arcade.trophies import TROPHIES
from game.context import Context, Place
from game.records.run_table import survival_scores
from game.screens.arcade.layout import GAP, LINE
from game.screens.arcade.survival import SurvivalScreen
from game.ui import page, theme
from game.ui.art import mode_emblems
from game.ui.canvas import Canvas
from game.ui.commands import key_name
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState
from game.ui.widgets import Tone, draw_button

_EMBLEM = 86
_BUTTON = 128, 44


class Mode(NamedTuple):
    name: str
    about: str
    emblem: Callable[..., Surface]
    standing: str
    verb: str
    open: Callable[[], object]
    figures: tuple[int, ...] = ()  # on the emblem
    note: str = ""  # beneath the standing


def modes_for(context: Context, bests: Bests) -> list[Mode]:
    return [_survival(context, bests), _today(context, bests), _rush(context, bests), _trophies(context)]


def _best_of(context: Context, bests: Bests, timed: str, untimed: str) -> tuple[float | None, str]:
    """And its note. With none for the clocks as they are, it is the other, so that no score seems lost."""
    clocks = context.session.settings.clocks
    if untimed in bests and not (clocks and timed in bests):
        return bests[untimed], "with clocks off"
    return bests.get(timed), "with clocks on" if timed in bests and not clocks else ""


def _survival(context: Context, bests: Bests) -> Mode:
    best, note = _best_of(context, bests, survival_scores(True), survival_scores(False))
    standing = "No score yet" if best is None else f"Best {best:,.0f} right"
    if context.session.runs.under_way(Survival()):
        standing, note = "Under way", ""
    about = "Three lives, and the hands get harder"
    return Mode(
        "Survival",
        about,
        mode_emblems.hearts,
        standing,
        "Open",
        lambda: context.stack.push(SurvivalScreen(context)),
        note=note,
    )


def todays_shoe(context: Context) -> TodaysShoe:
    return TodaysShoe(datetime.fromtimestamp(context.session.clock()).date())


def _today(context: Context, bests: Bests) -> Mode:
    shoe = todays_shoe(context)
    right = bests.get(shoe.key)
    saved = context.session.runs.under_way(shoe) if right is None else 0
    if right is not None:
        standing = f"{right:.0f} of {right + bests.get(f'{shoe.key}:misses', 0):.0f} right"
    else:
        standing = f"Round {saved} of {ROUNDS}" if saved else "Not played"
    verb = "Resume" if saved else "Play" if right is None else "Result"
    about = "You and the Coach, on the same cards"
    return Mode(
        shoe.title,
        about,
        mode_emblems.calendar,
        standing,
        verb,
        partial(context.go_to, shoe),
        (shoe.day.day,),
    )


def _rush(context: Context, bests: Bests) -> Mode:
    timed = context.session.settings.clocks
    best, note = _best_of(context, bests, rush.TIMED, rush.UNTIMED)
    about = "Sixty seconds of snap decisions" if timed else f"{rush.UNTIMED_HANDS} quick hands, with no clock"
    standing = "No score yet" if best is None else f"Best {best:,.0f}"
    return Mode(
        "Rush", about, mode_emblems.stopwatch, standing, "Play", partial(context.go_to, Place.RUSH), note=note
    )


def _trophies(context: Context) -> Mode:
    standing = f"{len(context.session.trophies.won)} of {len(TROPHIES)}"
    about = "Win card backs, and hats for the Coach"
    return Mode("Trophies", about, mode_emblems.cup, standing, "Open", partial(context.go_to, Place.TROPHIES))


def draw_mode(mode: Mode, canvas: Canvas, control: Control, state: ControlState) -> None:
    """The whole tile is the control, and its button only shows that."""
    canvas.panel(control.box, theme.PANEL, page.RADIUS, theme.RULE)
    canvas.panel(control.box, None, page.RADIUS, theme.GOLD, thick=2, opacity=state.hover)
    upper, lower = control.box.inset(1.25 * GAP, GAP).split_top(control.box.h - 2 * GAP - _BUTTON[1])
    words, emblem = upper.split_left(upper.w - _EMBLEM - GAP, GAP)
    name, about = words.split_top(LINE + GAP / 4, GAP / 4)
    canvas.text(mode.name, (name.x, name.cy), theme.TITLE, space=name.w)
    canvas.paragraph(mode.about, about._replace(w=min(about.w, 13 * GAP)), theme.SMALL, theme.SOFT)
    lift = 0 if canvas.reduced_motion else 4 * state.hover
    canvas.put(
        canvas.picture(mode.emblem, _EMBLEM, *mode.figures),
        (emblem.right - _BUTTON[0] / 2, emblem.cy - 4 - lift),
    )
    space, y = lower.w - _BUTTON[0] - 8, lower.cy - 8 * bool(mode.note)
    canvas.text(mode.standing, (lower.x, y), theme.HEADING, theme.GOLD, space=space)
    canvas.text(mode.note, (lower.x, y + 23), theme.TINY, theme.SOFT, space=space)
    button_box = Box(lower.right - _BUTTON[0], lower.y, *_BUTTON)
    draw_button(canvas, button_box, mode.verb, key_name(control.commands[0]), Tone.PLAIN, state)
