"""On the rail, each mode shows how far it has come: the Tour's trail, Survival's levels, or Today's race."""

import math

from game.arcade import survival
from game.arcade.run import Run
from game.arcade.today import SideBySide
from game.arcade.tour import PLAYS
from game.formatting import write_chips
from game.rules.payouts import NO_CHIPS
from game.rules.view import Phase
from game.ui import theme
from game.ui.art import chips, shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table import rail
from game.ui.theme import Align
from game.ui.widgets import pill

_HEIGHT, _ABOVE_RACK = 44, 6
_RACE_HEIGHT, _RACE_STEP, _RACE_SECONDS = 54, 500, 0.9
_HEAT = (theme.GOLD, theme.EMBER, theme.FLAME, theme.CHERRY_BRIGHT)  # by level; the last holds from then on


def _track(canvas: Canvas, fill: str, edge: str, height: float = _HEIGHT) -> Box:
    rack = rail.rack_box(canvas.box)
    box = Box(rack.x, rack.y - _ABOVE_RACK - height, rack.w, height)
    canvas.panel(box, fill, _HEIGHT / 2, edge)
    return box.inset(16, 3)


def draw_note(canvas: Canvas, words: str, ink: str = theme.COACH) -> None:
    """In the track's place, where no split hand can reach."""
    rack = rail.rack_box(canvas.box)
    pill(canvas, words, (rack.cx, rack.y - _ABOVE_RACK - _HEIGHT / 2), theme.CAPTION, ink)


def draw_trail(canvas: Canvas, run: Run) -> None:
    """A stop for each play. A missed insurance question is charged to the play that follows it."""
    missed, plays = set(), 0
    for mark in run.marks:
        if not mark.right:
            missed.add(min(plays, PLAYS - 1))
        plays += mark.view.phase is not Phase.INSURANCE
    *stops, goal = _track(canvas, theme.BOARD, theme.TRIM).columns(PLAYS + 1)
    canvas.block(Box(stops[0].cx, goal.cy - 1, goal.x - stops[0].cx, 2), theme.TRIM_FAINT)
    for place, stop in enumerate(stops):
        if place in missed:
            canvas.dot(stop.centre, 10.5, theme.CHERRY)
            canvas.sign("cross", stop.centre, 10)
        elif place < plays:
            canvas.dot(stop.centre, 10.5, theme.GOLD)
            canvas.sign("tick", stop.centre, 12, theme.INK)
        elif place == plays:
            canvas.dot(stop.centre, 10, theme.BOARD, theme.IVORY)
        else:
            canvas.dot(stop.centre, 4, theme.BRASS)
    canvas.put(canvas.picture(shapes.cherries, 32), (goal.cx + 5, goal.cy))


def heat_of(level: int) -> str:
    return _HEAT[min(level, len(_HEAT)) - 1]


def draw_levels(canvas: Canvas, run: Run, clocks: bool) -> None:
    level = survival.level(run.standing_at_deal)
    lit = run.standing.plays - (level - 1) * survival.LEVEL_PLAYS
    name, rest = _track(canvas, theme.WINE, theme.CHERRY).split_left(104)
    pips, ahead = rest.split_left(196, 8)
    canvas.text(f"Level {level}", (name.x, name.cy), theme.HEADING, heat_of(level), space=name.w - 8)
    for place, pip in enumerate(pips.inset(0, 11).columns(survival.LEVEL_PLAYS, 5)):
        canvas.panel(pip, theme.TINT_BRIGHT, 5)
        canvas.panel(pip, heat_of(level), 5, opacity=canvas.ease(("level pip", place), place < lit, 0.25))
    words = f"Next: {survival.news_of(level + 1, clocks)}"
    canvas.text(words, (ahead.right, ahead.cy), theme.CAPTION, theme.SOFT, Align.RIGHT, ahead.w)


def draw_race(canvas: Canvas, last: SideBySide | None) -> None:
    """Each purse runs right from the starting line as it wins, and left as it loses."""
    yours, coachs = (last.your_net, last.coachs_net) if last else (NO_CHIPS, NO_CHIPS)
    reach = _RACE_STEP * max(1, math.ceil(max(abs(yours), abs(coachs)) / _RACE_STEP))
    runners = (
        ("You", yours, theme.LUCK, canvas.picture(chips.emblem, 22)),
        ("Coach", coachs, theme.COACH, canvas.picture(shapes.cherries, 27)),
    )
    lanes = _track(canvas, theme.NAVY_DEEP, theme.LEARNING, _RACE_HEIGHT).rows(len(runners))
    for (name, net, colour, token), row in zip(runners, lanes, strict=True):
        lane = Box(row.x + 72, row.cy - 4, row.w - 164, 8)
        x = lane.cx + lane.w / 2 * canvas.ease(("race", name), float(net) / reach, _RACE_SECONDS)
        canvas.text(name, (row.x, row.cy), theme.CAPTION, colour)
        canvas.panel(lane, theme.TINT, 4)
        with canvas.clipped(lane._replace(x=min(x, lane.cx), w=abs(x - lane.cx))):
            canvas.panel(lane, colour, 4)
        canvas.block(Box(lane.cx - 1, row.y, 2, row.h), theme.SHINE)
        canvas.put(token, (x, row.cy))
        canvas.text(write_chips(net, True), (row.right, row.cy), theme.STRONG, align=Align.RIGHT, space=76)
