"""The window and the wiring."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game.arcade.matches.forms import Fixture
from game.celebrations import celebrate
from game.context import Context, Place, Rematch
from game.faults import ErrorScreen, write_log
from game.records.players import NAME_FILE, Player, Players
from game.records.storage.faults import AlreadyOpen
from game.scenes import show_table
from game.screens.backups.questions import QuitQuestion, ask_at_start, ask_before_quitting
from game.screens.by_place import screen_for
from game.session import Session
from game.ui.commands import Command
from game.ui.loop import Loop
from game.ui.notices import Notices
from game.ui.sound import Sound
from game.ui.window import Window
from game.ui.window_placement import Placement, Size

# These are about free play, or lead to another match. Any other screen lies over the match.
_ONLY_FROM_FREE_PLAY = Place.ARCADE, Place.TABLES, Place.BACKUPS


class App:
    def __init__(
        self, session: Session, size: Size | None = None, seed: int | None = None, home: Path | None = None
    ) -> None:
        """`home` is the first player's folder, if the session is another's."""
        home = home or session.save.folder
        sound = Sound(Random(seed))
        settings = session.settings
        left_at = Placement(settings.window_size, settings.window_position, settings.window_maximised)
        self.loop = Loop(Window(size, left_at), sound)
        self.context = context = Context(
            session, self.loop, sound, Random(seed), Players(home) if home else None
        )
        self.loop.shortcuts = {
            Command.HELP: partial(context.go_to, Place.HELP),
            Command.FULL_SCREEN: partial(context.toggle, "full_screen"),
            Command.QUIT: self.loop.quit,
            Command.MUTE: partial(context.toggle, "muted"),
            Command.SPEECH: partial(context.toggle, "speech"),
            Command.LARGE_TEXT: partial(context.toggle, "large_text"),
            Command.REPEAT: self.loop.repeat,
        }
        self._may_quit = False  # even though something is unsaved
        self._note_who_plays()
        self._show_game()

    @property
    def session(self) -> Session:
        return self.context.session

    def _show_game(self) -> None:
        self.context.change()
        if (player := self.context.player) and player.spoilt:
            lost = f"The name in {player.folder / NAME_FILE} cannot be read, so you are {player.name}."
            self.context.notify(f"{lost} Your game is safe, and Players can rename you.")
        if name := self.context.whose_game:
            self.loop.narrator.say(f"Playing as {name}.")
        show_table(self.context)
        ask_at_start(self.context, self._show_game)

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> bool:
        """One turn of the game. True if the window changed."""
        if self.session.poll():
            self.loop.redraw()
        for notice in self.session.save.take_notices():
            self.context.notify(notice)
        celebrate(self.context)
        changed = self.loop.frame(self._navigating(events), elapsed)
        if self.loop.canvas.gives_answers:
            self.loop.canvas.gives_answers = False
            self.session.mark_helped()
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
            session, place = self.session, context.places_wanted.popleft()
            if isinstance(place, Player):
                self._switch_to(place)
                continue
            if isinstance(place, Fixture | Rematch) or place is Place.COUNTED_SHOE:
                self._begin(place)
                continue
            if place is Place.TABLE or (
                session.playing is not session.table and place in _ONLY_FROM_FREE_PLAY
            ):
                session.back_to_free_play()
                context.change()  # a new or restored game may have taken off a prize
                show_table(context)
            if place not in (Place.MENU, Place.HELP):
                context.playback.finish()  # the save is ahead of the screen, and these screens read the save
            if place is not Place.TABLE:
                context.stack.push(screen_for(context, place))

    def _switch_to(self, player: Player) -> None:
        context, leaving = self.context, self.session
        if not leaving.save.catch_up() and leaving.save.moves_at_risk:
            context.notify(f"Changing player would lose play that is not saved: {leaving.save.trouble}.")
            return
        try:
            context.session = leaving.beside(player.folder)
        except AlreadyOpen:
            context.notify(f"{player.name} is playing in another window. Use that one, or close it first.")
            return
        leaving.close()
        self.loop.notices = Notices()
        self._note_who_plays()
        self._show_game()
        context.stack.needs_cross_fade = True
        self.session.warm_up()

    def _note_who_plays(self) -> None:
        if self.context.players and self.context.player:
            with suppress(OSError):  # the save meets the same fault, and reports it
                self.context.players.seat(self.context.player)

    def _begin(self, game: Fixture | Rematch | Place) -> None:
        if isinstance(game, Place):
            self.session.begin_counted_shoe(self.context.random)
        else:
            self.session.counted = None
            fixture = game.fixture if isinstance(game, Rematch) else game
            self.session.matches.open(fixture, rematch=isinstance(game, Rematch))
        self.context.change()
        show_table(self.context)
        self.context.stack.needs_cross_fade = True

    def start(self) -> None:
        """Show the table, and only then begin what is slow."""
        pygame.event.pump()
        with self.guarded():
            self.loop.frame((), 0)
        self.context.sound.start()
        self.loop.gamepads.start()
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
