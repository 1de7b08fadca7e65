"""The hub's lower row: Rush, Today's Cup and Trophies, each with how the player stands in it."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.arcade import today
from game.arcade.rush import Rush, RushForm
from game.arcade.tour import Bests
from game.arcade.trophies import TROPHIES
from game.context import Context, Place
from game.formatting import ordinal, write_date
from game.records.match_table import Stage
from game.records.scores import at_table
from game.screens.arcade.layout import GAP, LINE
from game.screens.shared.calendar import draw_day
from game.ui import page, theme
from game.ui.art import mode_emblems
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState
from game.ui.widgets import Tone, draw_button

_EMBLEM = 86
_BUTTON = 128, 44
_DAY = 44


class Tile(NamedTuple):
    name: str
    about: str
    emblem: Callable[..., Surface]
    standing: str
    verb: str
    open: Callable[[], object]
    figures: tuple[int, ...] = ()  # on the emblem
    week: tuple[tuple[date, int | None], ...] = ()  # the places of the last few days


def tiles_for(context: Context, bests: Bests) -> list[Tile]:
    return [_rush(context, bests), _today(context, bests), _trophies(context)]


def _rush(context: Context, bests: Bests) -> Tile:
    rules, clocks = context.session.rules, context.session.settings.clocks
    games = [Rush(form=form, rules=rules, clocks=clocks) for form in RushForm]
    points, right = (bests.get(at_table(game.mode, rules)) for game in games)
    scores = [*([f"{points:,.0f}"] if points else []), *([f"{right:,.0f} right"] if right else [])]
    standing = f"Best {' and '.join(scores)}" if scores else "No score here yet"
    about = f"Snap decisions, for {games[0].name.lower()} or {games[1].name.lower()}"
    return Tile("Rush", about, mode_emblems.stopwatch, standing, "Play", partial(context.go_to, Place.RUSH))


def _today(context: Context, bests: Bests) -> Tile:
    matches, now = context.session.matches, date.fromtimestamp(context.session.clock())
    cup, places = matches.todays_cup(now), today.places_by_day(bests)
    day, stage = today.day_of_cup(cup.key) or now, matches.waiting().get(cup.key)
    if stage and stage is not Stage.DECIDED:
        standing, verb = "Under way" if day == now else f"Begun on {write_date(day, year=False)}", "Resume"
    else:
        standing, verb = (
            (f"You came {ordinal(places[day])}", "Result") if day in places else ("Not played", "Play")
        )
    week = tuple((past, places.get(past)) for past in (now - timedelta(days) for days in reversed(range(7))))
    about = f"One Cup a day, with the same cards for everyone. This one is in {cup.room.name}."
    return Tile(
        today.TITLE,
        about,
        mode_emblems.calendar,
        standing,
        verb,
        partial(context.go_to, cup),
        (day.day,),
        week,
    )


def _trophies(context: Context) -> Tile:
    standing = f"{len(context.session.trophies.won)} of {len(TROPHIES)}"
    about = "Win card backs, and hats for the Coach"
    return Tile("Trophies", about, mode_emblems.cup, standing, "Open", partial(context.go_to, Place.TROPHIES))


def draw_tile(tile: Tile, canvas: Canvas, control: Control, state: ControlState) -> None:
    """The whole tile is the control, and its button only shows that."""
    canvas.panel(control.box, theme.PANEL, page.RADIUS, theme.RULE)
    canvas.panel(control.box, None, page.RADIUS, theme.GOLD, thick=2, opacity=state.hover)
    upper, lower = control.box.inset(1.25 * GAP, GAP).split_top(control.box.h - 2 * GAP - _BUTTON[1])
    words, emblem = upper.split_left(upper.w - _EMBLEM - 2 * GAP, 2 * GAP)
    name, about = words.split_top(LINE + GAP / 4, GAP / 4)
    canvas.text(tile.name, (name.x, name.cy), theme.TITLE, space=name.w)
    canvas.paragraph(tile.about, about, theme.SMALL, theme.SOFT)
    lift = 0 if canvas.reduced_motion else 4 * state.hover
    canvas.put(
        canvas.picture(tile.emblem, _EMBLEM, *tile.figures),
        (emblem.right - _BUTTON[0] / 2, emblem.cy - 4 - lift),
    )
    button_box = Box(lower.right - _BUTTON[0], lower.y, *_BUTTON)
    x = button_box.x - GAP / 2 - len(tile.week) * (_DAY + 4)
    canvas.text(tile.standing, (lower.x, lower.cy), theme.HEADING, theme.GOLD, space=x - lower.x)
    for place, (day, came) in enumerate(tile.week):
        draw_day(
            canvas,
            Box(x + place * (_DAY + 4), lower.y, _DAY, lower.h),
            day,
            came,
            marked=day == tile.week[-1][0],
        )
    draw_button(canvas, button_box, tile.verb, canvas.key_hint(control.commands[0]), Tone.PLAIN, state)
