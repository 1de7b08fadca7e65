"""A run's controls and read-outs, which take the place of the betting controls and the bar's links."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from game.arcade.run import Run
from game.arcade.survival import Survival
from game.arcade.today import ROUNDS, TodaysShoe
from game.arcade.tour import TourRun
from game.context import Again, Place
from game.rules.moves import ROUND_IN_PLAY
from game.rules.rooms import room_of
from game.scenes.shared.run_play import RunPlay
from game.ui import page, theme
from game.ui.art.cloth import BAR_HEIGHT
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table import rail, run_boards, run_plaques, run_tracks
from game.ui.table.bank import draw_bank
from game.ui.table.playback import RESULT_LINGERS, Moment
from game.ui.theme import Align
from game.ui.widgets import Tone, button, link

_SIGN, _PAUSE, _RESTART = 44, 84, 156  # widths
_TITLE_AT, _TROPHY = 134, 546
_PAUSED = "The cards are covered until you resume."
_IF_YOU_LOOK = "\n\nIf you leave and open the Chart, Practice or Help,\nthis hand will score nothing."


def run_controls(play: RunPlay, window: Box, go_on: Callable[[], object]) -> list[Control]:
    run, go_to = play.run, play.context.go_to
    label = "Resume" if play.paused else "Start" if not run.rounds else "Deal"
    ended = run.over and play.between_rounds
    label = "Results" if ended else label
    why_not = None if play.paused or play.between_rounds else ROUND_IN_PLAY
    pause, menu = page.right_of_bar(window, _PAUSE + _SIGN).split_left(_PAUSE)
    leave = page.back_link(partial(go_to, run if run.over else Place.ARCADE), "Leave")
    leave.commands = (Command.LEAVE,)
    pausing = link("pause", "Pause", pause, play.pause)
    restart_box = page.right_of_bar(window, _RESTART + _PAUSE + _SIGN + page.GAP)._replace(w=_RESTART)
    afresh, tone = partial(go_to, Again(run.course, afresh=True)), Tone.CHERRY if play.spoiled else Tone.PLAIN
    restart = button("restart", "Restart run", restart_box, afresh, tone=tone, irreversible=True)
    return [
        rail.wake(rail.deal_button(window, label), go_on, why_not, (len(run.rounds), play.paused, ended)),
        leave,
        *([restart] if play.offers_restart else []),
        *([pausing] if run.rounds and not play.paused and not ended else []),
        link(
            "menu",
            "Menu",
            menu,
            partial(go_to, Place.MENU),
            commands=(Command.BACK,),
            sign="menu",
            labelled=False,
        ),
    ]


def trophy_space(window: Box) -> Box:
    """Over the title in the top bar, so that the next round can be dealt while it shows."""
    return Box(_TITLE_AT - 6, 3, _TROPHY, 56)


def covered(play: RunPlay) -> Moment:
    """The table with no cards on it, so that a pause gives no time to think."""
    bare = Run(play.run.course, "").view
    return Moment(bare, None, bare, 1, None, RESULT_LINGERS)


def shoe_caption(run: Run) -> str:
    return "A fair shoe" if isinstance(run.course, TodaysShoe) else "Opening cards arranged"


def draw_run(canvas: Canvas, play: RunPlay, purse: Decimal) -> None:
    run = play.run
    _draw_bar(canvas, play, purse)
    right = None if isinstance(run.course, TourRun) else run.right
    play.score.draw(canvas, rail.rack_box(canvas.box), run.score, run.combo, right)
    _draw_boards(canvas, play)
    _draw_plaque(canvas, play)


def _draw_plaque(canvas: Canvas, play: RunPlay) -> None:
    run = play.run
    if not run.rounds:
        run_plaques.draw_terms(canvas, run.course, play.untaught)
    elif play.paused:
        warning = _IF_YOU_LOOK if play.table.being_tested and not run.looked_up else ""
        run_plaques.draw_pause(canvas, run.course, _PAUSED + warning)
    elif face := play.clock:
        run_boards.draw_shot_clock(canvas, face)
    elif play.news:
        run_plaques.draw_news(canvas, *play.news)


def _draw_boards(canvas: Canvas, play: RunPlay) -> None:
    run = play.run
    if isinstance(run.course, TodaysShoe):
        run_boards.draw_coachs_round(canvas, play.compared)
        track = partial(run_tracks.draw_race, canvas, play.compared[-1] if play.compared else None)
    elif isinstance(run.course, Survival):
        run_boards.draw_lives(canvas, run, play.best)
        track = partial(run_tracks.draw_levels, canvas, run, play.context.session.settings.clocks)
    else:
        run_boards.draw_cherries_in_reach(canvas, run)
        track = partial(run_tracks.draw_trail, canvas, run)
    if run.lesson:
        run_tracks.draw_note(canvas, "Teaching hand · scores nothing")
    elif run.looked_up and not play.between_rounds:
        run_tracks.draw_note(canvas, "Looked up · scores nothing", theme.IVORY)
    else:
        track()


def _draw_bar(canvas: Canvas, play: RunPlay, purse: Decimal) -> None:
    run, again = play.run, play.table.again
    course, room, middle = run.course, room_of(run.course.rules).name, BAR_HEIGHT / 2
    page.draw_bar(canvas)
    draw_bank(canvas, purse, "run’s purse")
    if isinstance(course, TourRun):
        canvas.text(room, (_TITLE_AT + 6, middle), theme.TITLE)
        detail = f"Run {course.step + 1} of 3 · {course.title}"
    else:
        canvas.block(Box(0, BAR_HEIGHT - 2, canvas.box.w, 4), run_boards.livery_of(course).edge)
        canvas.put(run_plaques.emblem_of(canvas, course, 40), (_TITLE_AT + 20, middle))
        canvas.text(course.title, (_TITLE_AT + 48, middle), theme.TITLE)
        round_of = f"Round {max(1, len(run.rounds))} of {ROUNDS}"
        round_of = f"Not recorded · {round_of}" if again else round_of
        detail = round_of if isinstance(course, TodaysShoe) else room
    if not play.offers_restart:
        right = page.right_of_bar(canvas.box, _PAUSE + _SIGN + page.GAP).x
        canvas.text(detail, (right, middle), theme.LABEL, theme.GOLD, Align.RIGHT)
