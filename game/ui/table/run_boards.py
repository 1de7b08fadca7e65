"""A run's read-outs on the felt: the shot clock, and a board for cherries, lives or the Coach's round."""

import math
from collections.abc import Sequence

from game.arcade import survival
from game.arcade.run import Run
from game.arcade.today import SideBySide
from game.arcade.tour import MOST_CHERRIES
from game.formatting import write_chips
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.table import rail
from game.ui.table.card_tiles import HEIGHT, STRIDE, draw_tiles
from game.ui.table.layout import layout_for
from game.ui.theme import Align
from game.ui.widgets import meter, pill

LAST_SECONDS = 3
_PAD, _LINE, _CHERRY = 16, 28, 60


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
    row, words = _board(canvas, _CHERRY + _LINE).split_top(_CHERRY)
    _draw_kept(canvas, row, run.cherries, MOST_CHERRIES, lives=False)
    misses = len(run.misses)
    missed = "No misses" if not misses else "1 miss" if misses == 1 else f"{misses} misses"
    reach = f"{run.cherries} in reach" if run.cherries else "play on for points"
    canvas.text(f"{missed} · {reach}", words.centre, theme.LABEL, theme.SOFT, Align.CENTRE, words.w)


def draw_lives(canvas: Canvas, run: Run) -> None:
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
    hands = last.coachs.hands
    title, rest = _board(canvas, 3 * _LINE + len(hands) * (HEIGHT + 4) + 4).split_top(_LINE, 4)
    canvas.text(f"The Coach’s round {number}", (title.x, title.cy), theme.STRONG, theme.COACH)
    _draw_net(canvas, float(last.coachs.net), write_chips(last.coachs.net, True), (title.right, title.cy))
    for hand in hands:
        row, rest = rest.split_top(HEIGHT, 4)
        taken = draw_tiles(canvas, hand.cards, row._replace(w=5 * STRIDE))
        dealer = last.coachs.dealer_total.points
        against = "bust" if dealer > 21 else dealer
        result = "bust" if hand.bust else f"{hand.total.points} v dealer {against}"
        canvas.text(result, (row.x + taken + 8, row.cy), theme.SMALL, theme.SOFT, space=row.w - taken - 8)
    moves, purses = rest.rows(2)
    names = [rail.MOVE_NAMES[move] for move in last.coachs_moves]
    while len(names) > 1 and canvas.measure(", ".join(names), theme.CAPTION) > moves.w - 24:
        names[-2:] = [f"{names[-2]}…"]
    colour = theme.LOSS if last.parted else theme.GAIN
    canvas.sign("cross" if last.parted else "tick", (moves.x + 8, moves.cy), 15, colour)
    canvas.text(", ".join(names) or "Nothing to decide", (moves.x + 24, moves.cy), theme.CAPTION, colour)
    so_far = f"You {write_chips(last.your_net, True)} · the Coach {write_chips(last.coachs_net, True)}"
    canvas.text(so_far, (purses.x, purses.cy), theme.SMALL, theme.MUTED, space=purses.w)


def _draw_net(canvas: Canvas, net: float, words: str, right: Point) -> None:
    canvas.text(words if net else "Push", right, theme.STRONG, theme.net_colour(net), Align.RIGHT)


def draw_shot_clock(canvas: Canvas, left: float, limit: float) -> None:
    """Just above the moves, where the eye already is."""
    track = rail.above_moves(canvas.box)
    colour = theme.CHERRY_BRIGHT if left <= min(LAST_SECONDS, limit / 2) else theme.GOLD
    canvas.panel(track.inset(-3), theme.DARKEST, track.h)
    with canvas.clipped(track._replace(w=max(1, track.w * left / limit))):
        canvas.panel(track, colour, track.h / 2)
    at = track.x - 20, track.cy - 6
    canvas.dot(at, 25, theme.DARKEST, colour)
    canvas.text(str(math.ceil(left)), at, theme.FIGURE.at(30), colour, Align.CENTRE)


def draw_rail_note(canvas: Canvas, words: str) -> None:
    x, y = layout_for(canvas.box).coach_style.x + 180, layout_for(canvas.box).coach_style.cy
    pill(canvas, words, (x, y), theme.CAPTION, theme.COACH)


def draw_notice(canvas: Canvas, title: str, words: str) -> None:
    """Where the player's cards would be."""
    layout = layout_for(canvas.box)
    box = Box.around((layout.cx, layout.player_y), 540, 210)
    canvas.panel(box, theme.BOARD, 20, theme.BRASS)
    heading, rest = box.inset(28, 22).split_top(60, 8)
    canvas.text(title, heading.centre, theme.HEADLINE, theme.GOLD, Align.CENTRE, heading.w)
    spare = max(0.0, rest.h - canvas.paragraph_height(words, rest.w))
    canvas.paragraph(words, rest.split_top(spare / 3)[1], align=Align.CENTRE)
