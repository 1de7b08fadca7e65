"""The count in free play: off, shown, or hidden and asked for. With it on, the Coach goes by the indices."""

from game.coach.count import count_in
from game.coach.indices import CountMove, index_plays
from game.coach.move_words import DOING
from game.coach.ramp import WARNING, ramp_at
from game.context import Context
from game.formatting import as_sentences
from game.modes.count_check import CountCheck
from game.practice.counting.counted_shoe import rounds_to_next_check
from game.records.settings import Counting
from game.rules.moves import Action
from game.rules.view import Phase
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.scene import Control, ControlState
from game.ui.table import count_display
from game.ui.table.commentary import say_tray
from game.ui.table.speech_bubble import Speech


class FreeCount:
    def __init__(self, context: Context) -> None:
        self._context, self._session = context, context.session
        self._rounds_to_check = 3
        self._owes_its_worth = False
        self._has_a_start = False  # nobody can join a shoe and know its count, so it shows until a deal

    @property
    def on(self) -> bool:
        return self._session.settings.count is not Counting.OFF

    @property
    def asked(self) -> bool:
        return self._session.settings.count is Counting.ASKED

    @property
    def hidden(self) -> bool:
        return self.asked and self._has_a_start

    def switch(self) -> None:
        ways = list(Counting)
        self._owes_its_worth, self._has_a_start = not self.on, self.on
        self._context.change(count=ways[(ways.index(self._session.settings.count) + 1) % len(ways)])

    def in_words(self) -> str:
        """As much as is shown."""
        shown = self._context.playback.shown
        if self.hidden:
            return say_tray(sum(shown.discards), shown.rules.decks)
        figures = count_display.figures_of(count_in(shown)) if self.on else {}
        return as_sentences(f"{name} {figure}" for name, figure in figures.items())

    def dealt(self) -> None:
        self._has_a_start = self.on
        self._rounds_to_check -= self.hidden

    def step(self) -> None:
        context, session, view = self._context, self._session, self._session.table.view
        if not self.on:
            self._has_a_start = False
            return
        session.work_out(index_plays, view.rules)
        if self._owes_its_worth and (ramp := session.work_out(ramp_at, view.rules)):
            self._owes_its_worth = False
            context.loop.notices.add(f"{ramp.in_words} {WARNING}", only_on=context.stack.top)
            context.loop.redraw()
        between_rounds = view.phase is Phase.BETTING and view.dealt and not context.playback.busy
        if self.hidden and self._rounds_to_check <= 0 and between_rounds:
            self._rounds_to_check = rounds_to_next_check(context.random) + 2
            context.stack.push(CountCheck(context, count_in(view).running, lambda said: None))

    def controls(self) -> list[Control]:
        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            count = None if self.hidden else count_in(self._context.playback.shown)
            count_display.draw_count(canvas, count, state.hover)

        name = "Switch the count off" if self.asked else "Hide the count"
        return (
            [Control("count", count_display.BOX, self.switch, look, (Command.COUNT,), name=name)]
            if self.on
            else []
        )


def on_an_index_play(found: CountMove, made: Action) -> Speech:
    """Afterwards. It names its hand, so that it cannot pass for advice on the next."""
    assert found.play
    if made is found.move:
        return Speech("Right, by the count", found.play.rule, Mood.PLEASED)
    if made in found.allowed:
        return Speech(
            "Either move was right", f"{found.play.rule} The true count was about there.", Mood.PLEASED
        )
    return Speech(f"The count called for {DOING[found.move]}", found.play.rule, Mood.SHRUGGING)
