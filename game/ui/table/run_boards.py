"""A run's read-outs on the felt: the shot clock, and a board for cherries, lives or the Coach's round."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from game.arcade import survival
from game.arcade.course import Course
from game.arcade.run import Run
from game.arcade.scoring import cherries_for
from game.arcade.today import SideBySide, TodaysShoe
from game.arcade.tour import MOST_CHERRIES
from game.formatting import in_words, write_chips
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table import rail
from game.ui.table.card_tiles import HEIGHT, STRIDE, draw_tiles
from game.ui.table.layout import layout_for
from game.ui.theme import Align

LAST_SECONDS = 3
_PAD, _LINE, _CHERRY, _HEART = 16, 28, 60, 66
_CLOCK_STEPS = 300  # of under three units each, which is 30 a second on the slowest clock


class ClockFace(NamedTuple):
    seconds: int
    steps: int
    urgent: bool


def clock_face(left: float, limit: float) -> ClockFace:
    left = max(0.0, left)
    steps = math.ceil(round(_CLOCK_STEPS * left / limit, 3))
    return ClockFace(math.ceil(left), steps, left <= min(LAST_SECONDS, limit / 2))


class Livery(NamedTuple):
    """Each mode's boards have colours of their own."""

    fill: str
    edge: str


_TOUR, _SURVIVAL = Livery(theme.BOARD, theme.BRASS), Livery(theme.WINE, theme.CHERRY)
_TODAY = Livery(theme.NAVY_DEEP, theme.LEARNING)


def livery_of(course: Course) -> Livery:
    return (
        _SURVIVAL
        if isinstance(course, survival.Survival)
        else _TODAY
        if isinstance(course, TodaysShoe)
        else _TOUR
    )


def _board(canvas: Canvas, height: float, livery: Livery) -> Box:
    box = layout_for(canvas.box).run_board._replace(h=height + 2 * _PAD - 8)
    canvas.panel(box, livery.fill, 16, livery.edge)
    return box.inset(_PAD, _PAD - 4)


def _draw_kept(canvas: Canvas, row: Box, picture: Surface, kept: int, of: int) -> None:
    """One that is lost drops off, and leaves its ghost."""
    for place, cell in enumerate(row.columns(of)):
        share = canvas.ease(("kept", place), place < kept, 0.7)
        canvas.put(picture, cell.centre, 0.16)
        canvas.put(picture, (cell.cx, cell.cy + 60 * (1 - share) * (not canvas.reduced_motion)), share)


def draw_cherries_in_reach(canvas: Canvas, run: Run) -> None:
    row, words = _board(canvas, _CHERRY + 2 * _LINE - 6, _TOUR).split_top(_CHERRY)
    standing, rule = words.split_top(_LINE)
    _draw_kept(
        canvas, row.inset(24, 0), canvas.picture(shapes.cherries, _CHERRY), run.cherries, MOST_CHERRIES
    )
    misses = len(run.misses)
    missed = "No misses" if not misses else "1 miss" if misses == 1 else f"{misses} misses"
    reach = f"{run.cherries} in reach" if run.cherries else "none in reach"
    canvas.text(f"{missed} · {reach}", standing.centre, theme.LABEL, theme.SOFT, Align.CENTRE, words.w)
    canvas.text(_next_miss(misses), rule.centre, theme.TINY, theme.MUTED, Align.CENTRE, words.w)


def _next_miss(misses: int) -> str:
    now, then = cherries_for(misses), cherries_for(misses + 1)
    if not now:
        return "Play on for points"
    if now == then:
        return "You have one miss to spare"
    return f"{'Another' if misses else 'One'} miss would leave {in_words(then) if then else 'none'}"


def draw_lives(canvas: Canvas, run: Run, best: float | None) -> None:
    row, words = _board(canvas, _HEART + 54, _SURVIVAL).split_top(_HEART + 6, 4)
    heart = canvas.picture(shapes.sign, "heart", _HEART, theme.CHERRY_BRIGHT)
    _draw_kept(canvas, row, heart, survival.LIVES - len(run.misses), survival.LIVES)
    taken = canvas.text(str(run.right), (words.x + 8, words.cy), theme.FIGURE)
    canvas.text("right", (words.x + taken + 15, words.cy + 4), theme.SMALL, theme.SOFT)
    if best:
        said, ink = ("A new best!", theme.GAIN) if run.right > best else (f"Best {best:,.0f}", theme.GOLD)
        canvas.text(said, (words.right - 8, words.cy + 4), theme.LABEL, ink, Align.RIGHT)


def draw_coachs_round(canvas: Canvas, rounds: Sequence[SideBySide]) -> None:
    if not rounds:
        words = "After each round, you see here how the Coach played the same cards."
        canvas.paragraph(words, _board(canvas, 2 * _LINE, _TODAY), theme.SMALL, theme.SOFT, Align.CENTRE)
        return
    last = rounds[-1]
    _draw_round(canvas, len(rounds), last)


def _draw_round(canvas: Canvas, number: int, last: SideBySide) -> None:
    view = last.coachs
    rows = [(hand.cards, "Coach", hand.total.points) for hand in view.hands]
    rows.append((view.dealer, "Dealer", view.dealer_total.points))
    title, rest = _board(canvas, 2 * _LINE + len(rows) * (HEIGHT + 4) + 2, _TODAY).split_top(_LINE, 2)
    canvas.text(f"The Coach’s round {number}", (title.x, title.cy), theme.STRONG, theme.COACH)
    net, colour = write_chips(view.net, True) if view.net else "Push", theme.net_colour(float(view.net))
    canvas.text(net, (title.right, title.cy), theme.STRONG, colour, Align.RIGHT)
    for cards, whose, points in rows:
        row, rest = rest.split_top(HEIGHT, 4)
        draw_tiles(canvas, cards, row._replace(w=5 * STRIDE))
        words = f"{whose} {'bust' if points > 21 else points}"
        canvas.text(words, (row.right, row.cy), theme.CAPTION, theme.SOFT, Align.RIGHT)
    verdict, colour = ("Unlike you", theme.LOSS) if last.parted else ("Like you", theme.GAIN)
    names = [rail.MOVE_NAMES[move] for move in last.coachs_moves]
    taken = canvas.text(verdict * bool(names), (rest.right, rest.cy), theme.CAPTION, colour, Align.RIGHT)
    while len(names) > 1 and canvas.measure(", ".join(names), theme.CAPTION) > rest.w - taken - 10:
        names[-2:] = [f"{names[-2]}…"]
    canvas.text(", ".join(names) or "Nothing to decide", (rest.x, rest.cy), theme.CAPTION)


def draw_shot_clock(canvas: Canvas, face: ClockFace) -> None:
    """Just above the moves, where the eye already is."""
    track = rail.above_moves(canvas.box)
    colour = theme.CHERRY_BRIGHT if face.urgent else theme.GOLD
    canvas.panel(track.inset(-3), theme.DARKEST, track.h)
    with canvas.clipped(track._replace(w=max(1, track.w * face.steps / _CLOCK_STEPS))):
        canvas.panel(track, colour, track.h / 2)
    at = track.x - 20, track.cy - 6
    canvas.dot(at, 25, theme.DARKEST, colour)
    canvas.text(str(face.seconds), at, theme.FIGURE.at(30), colour, Align.CENTRE)
