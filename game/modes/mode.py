"""What a scene may ask of its mode. Whatever plays returns the events to be shown."""

from abc import ABC, abstractmethod
from decimal import Decimal

from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.context import Context
from game.formatting import as_sentences, write_chips
from game.modes import coaching
from game.modes.next_bet import NextBets
from game.records.played_table import PlayedTable
from game.rules.events import Event
from game.rules.moves import Action
from game.rules.view import Phase, View
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table import commentary
from game.ui.table.layout import Chair, TableLayout, layout_for
from game.ui.table.playback import Moment
from game.ui.table.speech_bubble import Speech
from game.ui.trophy_notice import CARD_HEIGHT

Events = tuple[Event, ...]


class Mode(ABC):
    table: PlayedTable
    coached = True  # the Coach's switch applies
    tapping_deals = False  # steady tapping on a lit Deal works it

    def __init__(self, context: Context) -> None:
        self.context, self.session, self.playback = context, context.session, context.playback
        self.bets = NextBets(context.session.playing.view)
        self.deals = 0  # so far, so that a burst of presses cannot carry into the next round

    @property
    def layout(self) -> TableLayout:
        return layout_for(self.context.loop.canvas.box, self.playback.shown)

    def begin(self, phase: Phase) -> None:  # noqa: B027
        """The scene for this phase is about to open."""

    def step(self) -> Events:
        """Whatever happens with no press."""
        return ()

    def on_command(self, command: Command) -> bool:
        """One that no control has taken. True if it is dealt with."""
        return False

    # Betting

    @property
    def why_no_bet(self) -> str | None:
        """Why no chip may be put down, even once the cards have stopped."""
        return None

    def chair(self, chair: int) -> Chair:
        return self.layout.chairs[chair]

    def touch_bet(self) -> Events:
        """The player is changing their bet."""
        return ()

    @property
    def deal_label(self) -> str:
        return "Deal"

    @property
    def why_not_deal(self) -> str | None:
        return self.bets.why_not_deal(self.table.view)

    @abstractmethod
    def deal(self) -> Events: ...

    # The Coach

    @property
    def coach_is_up(self) -> bool:
        """Or else it sleeps on the felt."""
        return self.session.settings.coach

    def best_move(self) -> Action | None:
        """Where the ring goes. None until it is known."""
        return chart_move(spot_of(self.table.view))

    def advice(self) -> Speech:
        """The words that go with the ring."""
        return coaching.advice(self.session)

    @abstractmethod
    def speech(self, moment: Moment, phase: Phase, on_the_cards: Speech | None) -> Speech | None:
        """What the Coach says, given its words on the cards. With its switch off there are none."""

    @abstractmethod
    def coach_stands_aside(self, moment: Moment) -> bool: ...

    # The voice

    @property
    def totals_shown(self) -> bool:
        return True

    def tell(self, event: Event, after: View) -> None:
        if (narrator := self.context.loop.narrator).on:
            narrator.say(as_sentences([self.say_event(event, after)]))

    def say_event(self, event: Event, after: View) -> str:
        return commentary.say_event(event, after, self.totals_shown)

    def say_state(self) -> str:
        """All that can be seen of the table."""
        shown = self.playback.shown
        felt = commentary.say_felt(shown, self.totals_shown)
        return as_sentences([felt, f"You have {write_chips(shown.bank)} chips"])

    # The picture

    @abstractmethod
    def controls(self, phase: Phase) -> list[Control]:
        """All but those for betting and playing."""

    @abstractmethod
    def draw(self, canvas: Canvas, moment: Moment, own_chips: Decimal, coach_speaks: bool) -> None:
        """The table and the bar above it."""

    @abstractmethod
    def draw_panels(self, canvas: Canvas, moment: Moment, phase: Phase) -> None:
        """What lies over the bets and the Coach."""

    def notice_space(self) -> Box:
        return self.layout.notices

    def trophy_space(self) -> Box | None:
        space = self.notice_space()
        return space.split_top(space.h - CARD_HEIGHT)[1]
