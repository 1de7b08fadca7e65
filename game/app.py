"""The window and the wiring."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game.arcade.course import Course
from game.arcade.run import Run
from game.celebrations import celebrate
from game.coach.chart import Cell
from game.context import Again, Context, Place
from game.faults import ErrorScreen, write_log
from game.practice.chart_regions import ChartRegion
from game.records.settings import OddsShown
from game.scenes import show_run, show_table
from game.screens.backups.questions import QuitQuestion, ask_at_start, ask_before_quitting
from game.screens.by_place import screen_for
from game.screens.run_results import RunResultsScreen
from game.session import Session
from game.ui.commands import Command
from game.ui.loop import Loop
from game.ui.sound import Sound
from game.ui.window import Window
from game.ui.window_placement import Placement, Size


class App:
    def __init__(self, session: Session, size: Size | None = None, seed: int | None = None) -> None:
        self.session = session
        sound = Sound(Random(seed))
        settings = session.settings
        left_at = Placement(settings.window_size, settings.window_position, settings.window_maximised)
        self.loop = Loop(Window(size, left_at), sound)
        self.context = context = Context(session, self.loop, sound, Random(seed))
        self.loop.shortcuts = {
            Command.HELP: partial(context.go_to, Place.HELP),
            Command.FULL_SCREEN: partial(context.toggle, "full_screen"),
            Command.QUIT: self.loop.quit,
            Command.MUTE: partial(context.toggle, "muted"),
        }
        self._may_quit = False  # even though something is unsaved
        self._show_game()

    def _show_game(self) -> None:
        context, run = self.context, self.session.runs.table
        context.change()
        if run:
            show_run(context, run)
        else:
            show_table(context)
        ask_at_start(context, self._show_game)

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> bool:
        """One turn of the game. True if the window changed."""
        if self.session.poll():
            self.loop.redraw()
        for notice in self.session.save.take_notices():
            self.context.notify(notice)
        celebrate(self.context)
        changed = self.loop.frame(self._navigating(events), elapsed)
        if not self.loop.running:
            self._ask_if_unsaved()
        if moved_to := self.loop.window.new_placement(self.loop.now, closing=not self.loop.running):
            size, position, maximised = moved_to
            self.session.change(window_size=size, window_position=position, window_maximised=maximised)
        return changed

    def _ask_if_unsaved(self) -> None:
        save = self.session.save
        if not self._may_quit and not save.catch_up() and save.moves_at_risk:
            self.loop.running = True
            if not isinstance(self.context.stack.top, QuitQuestion):
                ask_before_quitting(self.context, self._quit_anyway)

    def _quit_anyway(self) -> None:
        self._may_quit = True
        self.loop.quit()

    def _navigating(self, events: Iterable[pygame.Event]) -> Iterator[pygame.Event]:
        """The events, with any place that one asks for opened before the next."""
        self.navigate()
        for event in events:
            yield event
            self.navigate()

    def navigate(self) -> None:
        context = self.context
        while context.places_wanted:
            place = context.places_wanted.popleft()
            if place is Place.TABLE:
                context.change()  # a new or restored game may have taken off a prize
                show_table(context)
                continue
            if isinstance(place, Course | Again | Run):
                self._open_run(place)
                continue
            if reason := context.why_not_go(place):
                context.notify(f"{reason}.")
                continue
            if place not in (Place.MENU, Place.HELP):
                if self.session.runs.table:
                    show_table(context)
                context.playback.finish()  # the save is ahead of the screen, and these screens read the save
            if place in (Place.CHART, Place.PRACTICE, Place.RUSH) or isinstance(place, Cell | ChartRegion):
                self.session.table.mark_helped()  # they show the chart
                self.session.runs.mark_helped()
            if place is Place.HELP:
                self.session.runs.mark_helped()
            if place is Place.CHART and self.session.settings.odds is OddsShown.THIS_SHOE:
                self.session.table.mark_shoe_odds_seen()  # it opens on this hand's
            context.stack.push(screen_for(context, place))

    def _open_run(self, place: Course | Again | Run) -> None:
        """Results lie over the free table, so that closing them never returns to a finished run."""
        context, runs = self.context, self.session.runs
        if isinstance(place, Course):
            saved = runs.saved(place)
            place = saved if saved and saved.over else Again(place)
        if isinstance(place, Again):
            show_run(context, runs.open(*place))
            context.stack.needs_cross_fade = True
            return
        recorded = not (runs.table and runs.table.again)
        show_table(context)
        context.stack.push(RunResultsScreen(context, place, recorded))

    def start(self) -> None:
        """Show the table, and only then begin what is slow."""
        pygame.event.pump()
        with self.guarded():
            self.loop.frame((), 0)
        self.context.sound.start()
        self.session.warm_up()

    def run(self) -> None:
        self.start()
        self.loop.run(self.frame, self.guarded)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turns a fault into the error screen. A fault in that screen ends the game."""
        before = self.loop.stack.top
        try:
            yield
        except Exception:
            if isinstance(before, ErrorScreen) and self.loop.stack.top is before:
                raise
            self.show_error(write_log(self.session.save.folder))

    def show_error(self, log: Path | None) -> None:
        self.loop.stack.reset(ErrorScreen(self.context, log))
        self.loop.redraw()

    def close(self) -> None:
        self.session.close()
        self.loop.window.native.destroy()
