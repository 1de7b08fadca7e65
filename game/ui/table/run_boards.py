"""A run's read-outs on the felt: the shot clock, and a board for cherries, lives or the Coach's round."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.arcade import survival
from game.arcade.run import Run
from game.arcade.today import SideBySide
from game.arcade.tour import MOST_CHERRIES
from game.formatting import write_chips
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table import rail
from game.ui.table.card_tiles import HEIGHT, STRIDE, draw_tiles
from game.ui.table.layout import layout_for
from game.ui.theme import Align
from game.ui.widgets import meter, pill

LAST_SECONDS = 3
_PAD, _LINE, _CHERRY = 16, 28, 60
_CLOCK_STEPS = 300  # of under three units each, which is 30 a second on the slowest clock


class ClockFace(NamedTuple):
    seconds: int
    steps: int
    urgent: bool


def clock_face(left: float, limit: float) -> ClockFace:
    left = max(0.0, left)
    steps = math.ceil(round(_CLOCK_STEPS * left / limit, 3))
    return ClockFace(math.ceil(left), steps, left <= min(LAST_SECONDS, limit / 2))


def _board(canvas: Canvas, height: float) -> Box:
    box = layout_for(canvas.box).run_board._replace(h=height + 2 * _PAD - 8)
    canvas.panel(box, theme.BOARD, 16, theme.TRIM)
    return box.inset(_PAD, _PAD - 4)


def _draw_kept(canvas: Canvas, row: Box, kept: int, of: int, lives: bool) -> None:
    """One that is lost drops off, and leaves its ghost."""
    for place, cell in enumerate(Box.around(row.centre, 72 * of, row.h).columns(of)):
        share = canvas.ease(("kept", place), place < kept, 0.7)
        picture = canvas.picture(shapes.sign, "heart", 44, theme.CHERRY_BRIGHT) if lives else None
        picture = picture or canvas.picture(shapes.cherries, _CHERRY)
        canvas.put(picture, cell.centre, 0.16)
        canvas.put(picture, (cell.cx, cell.cy + 60 * (1 - share) * (not canvas.reduced_motion)), share)


def draw_cherries_in_reach(canvas: Canvas, run: Run) -> None:
    canvas.layer("run board", len(run.misses), partial(_draw_cherries, canvas, run))


def _draw_cherries(canvas: Canvas, run: Run) -> None:
    row, words = _board(canvas, _CHERRY + _LINE).split_top(_CHERRY)
    _draw_kept(canvas, row, run.cherries, MOST_CHERRIES, lives=False)
    misses = len(run.misses)
    missed = "No misses" if not misses else "1 miss" if misses == 1 else f"{misses} misses"
    reach = f"{run.cherries} in reach" if run.cherries else "play on for points"
    canvas.text(f"{missed} · {reach}", words.centre, theme.LABEL, theme.SOFT, Align.CENTRE, words.w)


def draw_lives(canvas: Canvas, run: Run) -> None:
    canvas.layer("run board", (run.standing, run.right), partial(_draw_lives, canvas, run))


def _draw_lives(canvas: Canvas, run: Run) -> None:
    row, rest = _board(canvas, _CHERRY + _LINE + 14).split_top(_CHERRY)
    words, track = rest.split_top(_LINE, 4)
    _draw_kept(canvas, row, survival.LIVES - len(run.misses), survival.LIVES, lives=True)
    level = f"Level {survival.level(run.standing)} · {run.right} right"
    canvas.text(level, words.centre, theme.LABEL, theme.SOFT, Align.CENTRE, words.w)
    share = run.standing.plays % survival.LEVEL_PLAYS / survival.LEVEL_PLAYS
    meter(canvas, track._replace(h=7), canvas.ease("level", share, 0.3))


def draw_coachs_round(canvas: Canvas, rounds: Sequence[SideBySide]) -> None:
    if not rounds:
        words = "After each round, you see here how the Coach played the same cards."
        canvas.paragraph(words, _board(canvas, 2 * _LINE), theme.SMALL, theme.SOFT, Align.CENTRE)
        return
    last = rounds[-1]
    canvas.layer("coach's round", (len(rounds), last), lambda: _draw_round(canvas, len(rounds), last))


def _draw_round(canvas: Canvas, number: int, last: SideBySide) -> None:
    view = last.coachs
    rows = [(hand.cards, "Coach", hand.total.points) for hand in view.hands]
    rows.append((view.dealer, "Dealer", view.dealer_total.points))
    title, rest = _board(canvas, 2 * _LINE + len(rows) * (HEIGHT + 4) + 2).split_top(_LINE, 2)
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
    so_far = f"So far: you {write_chips(last.your_net, True)}, the Coach {write_chips(last.coachs_net, True)}"
    draw_note(canvas, so_far, theme.IVORY)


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


def draw_note(canvas: Canvas, words: str, ink: str = theme.COACH) -> None:
    """On the rail, above the score, where no split hand can reach."""
    rack = rail.rack_box(canvas.box)
    pill(canvas, words, (rack.cx, rack.y - 30), theme.CAPTION, ink)


def draw_notice(canvas: Canvas, title: str, words: str) -> None:
    """Where the player's cards would be."""
    layout = layout_for(canvas.box)
    box = Box.around((layout.cx, layout.player_y), 540, 210)
    canvas.panel(box, theme.BOARD, 20, theme.BRASS)
    heading, rest = box.inset(28, 22).split_top(60, 8)
    canvas.text(title, heading.centre, theme.HEADLINE, theme.GOLD, Align.CENTRE, heading.w)
    spare = max(0.0, rest.h - canvas.paragraph_height(words, rest.w))
    canvas.paragraph(words, rest.split_top(spare / 3)[1], align=Align.CENTRE)
