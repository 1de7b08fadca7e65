"""A run's controls and read-outs, which take the place of the betting controls and the bar's links."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

import pygame

from game.arcade.run import Run
from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe
from game.arcade.tour import TourRun
from game.context import Again, Place
from game.rules.moves import ROUND_IN_PLAY
from game.rules.rooms import room_of
from game.scenes.shared.run_play import RunPlay
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table import rail, run_boards
from game.ui.table.bank import draw_bank
from game.ui.table.playback import RESULT_LINGERS, Moment
from game.ui.theme import Align
from game.ui.widgets import link, meter

LEAVE_KEY = pygame.K_l
_SIGN, _PAUSE, _METER, _RESTART = 44, 84, 170, 140  # widths
_ARRANGED = "Only the opening cards are arranged.\nEvery card drawn after them is fair."
_FAIR = "A fair shoe: no card is arranged."


def run_controls(play: RunPlay, window: Box, go_on: Callable[[], object]) -> list[Control]:
    run, go_to = play.run, play.context.go_to
    label = "Resume" if play.paused else "Start" if not run.rounds else "Deal"
    label = "Results" if run.over and play.between_rounds else label
    why_not = None if play.paused or play.between_rounds else ROUND_IN_PLAY
    pause, menu = page.right_of_bar(window, _PAUSE + _SIGN).split_left(_PAUSE)
    leave = page.back_link(partial(go_to, run if run.over else Place.ARCADE), "Leave")
    leave.keys = (LEAVE_KEY,)
    pausing = link("pause", "Pause", pause, play.pause)
    restart_box = page.right_of_bar(window, _RESTART + _METER + _PAUSE + _SIGN + 2 * page.GAP)._replace(
        w=_RESTART
    )
    restart = link("restart", "Start again", restart_box, partial(go_to, Again(run.course, afresh=True)))
    return [
        rail.wake(rail.deal_button(window, label), go_on, why_not, (len(run.rounds), label)),
        leave,
        *([restart] if _out_of_reach(run) else []),
        *([pausing] if run.rounds and not play.paused and label != "Results" else []),
        link("menu", "", menu, partial(go_to, Place.MENU), keys=(pygame.K_ESCAPE,), sign="menu"),
    ]


def _out_of_reach(run: Run) -> bool:
    """No cherry can be won now, so nobody should have to play it out."""
    return isinstance(run.course, TourRun) and not run.cherries and not run.over


def covered(play: RunPlay) -> Moment:
    """The table with no cards on it, so that a pause gives no time to think."""
    bare = Run(play.run.course, "").view
    return Moment(bare, None, bare, 1, None, RESULT_LINGERS, ())


def shoe_caption(run: Run) -> str:
    return "A fair shoe" if isinstance(run.course, TodaysShoe) else "Opening cards arranged"


def draw_run(canvas: Canvas, play: RunPlay, purse: Decimal) -> None:
    run, progress = play.run, play.run.course.progress(play.run.standing)
    state = run.course, purse, progress, len(run.rounds), play.table.again, _out_of_reach(run)
    canvas.layer("run bar", state, partial(_draw_bar, canvas, run, purse, progress, play.table.again))
    play.score.draw(canvas, rail.rack_box(canvas.box), run.score, run.combo)
    if isinstance(run.course, TodaysShoe):
        run_boards.draw_coachs_round(canvas, play.compared)
    elif isinstance(run.course, Survival):
        run_boards.draw_lives(canvas, run)
    else:
        run_boards.draw_cherries_in_reach(canvas, run)
    if not run.rounds:
        fair = _FAIR if isinstance(run.course, TodaysShoe) else _ARRANGED
        run_boards.draw_notice(canvas, run.course.title, f"Right moves score, and luck does not.\n{fair}")
    elif play.paused:
        run_boards.draw_notice(canvas, "Paused", "The cards are covered until you resume.")
    elif face := play.clock:
        run_boards.draw_shot_clock(canvas, face)
    elif run.lesson:
        run_boards.draw_note(canvas, "Teaching hand · scores nothing")


def _draw_bar(canvas: Canvas, run: Run, purse: Decimal, progress: float, again: bool) -> None:
    page.draw_bar(canvas)
    draw_bank(canvas, purse, "run’s purse")
    track = page.right_of_bar(canvas.box, _METER + _PAUSE + _SIGN + page.GAP)
    canvas.text(room_of(run.course.rules).name, (140, track.cy), theme.TITLE)
    title, right = run.course.title, track.x + _METER
    if isinstance(run.course, TodaysShoe):
        title = f"{'Not recorded' if again else title} · round {max(1, len(run.rounds))}"
    if not isinstance(run.course, Survival):
        meter(canvas, Box(track.x, track.cy - 5, _METER, 10), canvas.ease("progress", progress, 0.3))
        right = track.x - page.GAP
    if not _out_of_reach(run):
        canvas.text(title, (right, track.cy), theme.LABEL, theme.GOLD, Align.RIGHT)
