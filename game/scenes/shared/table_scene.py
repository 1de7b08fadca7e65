"""What the five table scenes share: the picture, the controls' places, the Coach, and hurrying."""

from decimal import Decimal

from game.arcade.matches.news import Pause
from game.coach.spot import spot_of
from game.modes import coaching
from game.rules.events import Event
from game.rules.moves import Action, legal_actions, plays_at
from game.rules.view import MIDDLE
from game.scenes.shared.table_flow import TableFlow
from game.ui.art.chips import DENOMINATIONS
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.table import rail
from game.ui.table.bank import bank_shown
from game.ui.table.bet_circle import Edit, edit_button
from game.ui.table.coach_reactions import in_its_turn, reaction_to, what_to_watch
from game.ui.table.layout import FullLayout, TableLayout
from game.ui.table.playback import Moment
from game.ui.table.prefetch import prefetch_cards
from game.ui.table.renderer import draw_flights
from game.ui.table.speech_bubble import Speech

# These hurry even when their controls are not on the rail.
_PLAY_COMMANDS = {*(move.command for move in rail.MOVES.values()), Command.HINT}


class TableScene(Scene):
    """Every control is in its place and asleep. Each scene wakes those that it has a use for."""

    family = "table"
    read_whole = False
    why_no_move = "The cards are still moving"

    def __init__(self, flow: TableFlow) -> None:
        self.flow = flow
        self.context = flow.context
        self.session = flow.context.session
        self.mode = flow.mode
        self.table = flow.mode.table
        self.playback = flow.context.playback
        self.phase = flow.phase
        if flow.scene:
            self.hover, self.held = flow.scene.hover, flow.scene.held

    # For each scene to fill in

    def bet_controls(self, window: Box) -> list[Control]:
        layout = self.layout
        edits = (
            []
            if isinstance(layout, FullLayout)
            else [edit_button(layout.chairs[MIDDLE], edit) for edit in Edit]
        )
        return [*self.rack_and_deal(window), *edits]

    def move_controls(self, window: Box) -> list[Control]:
        rules = self.table.rules
        return [rail.move_button(window, action, rules, self.why_no_move) for action in plays_at(rules)]

    def speech(self, moment: Moment) -> Speech | None:
        """What the Coach has to say about the cards."""
        return coaching.between_decisions(self.session, moment)

    @property
    def ringed(self) -> Action | None:
        return None

    def own_chips(self, moment: Moment) -> Decimal:
        return bank_shown(moment)

    def draw_bet(self, canvas: Canvas, moment: Moment) -> None:
        """Between rounds, when the renderer has no hand's bet to draw."""

    def ask_aloud(self, canvas: Canvas) -> None:
        """What the player is being waited for, if anything."""

    # The same in every scene

    @property
    def layout(self) -> TableLayout:
        return self.mode.layout

    def rack_and_deal(self, window: Box) -> list[Control]:
        chips = (rail.rack_chip(window, value) for value in DENOMINATIONS)
        return [*chips, rail.deal_button(window, self.mode.deal_label)]

    def start(self, events: tuple[Event, ...]) -> None:
        """Show a move that has been made and saved."""
        self.playback.play(events)
        prefetch_cards(self.context.loop.canvas, self.playback.ahead)
        if self.session.settings.coach and legal_actions(view := self.table.view):
            self.session.explained(spot_of(view))  # while the cards fly
        self.flow.follow()

    def step(self, seconds: float) -> None:
        was_busy = self.playback.busy
        self.playback.step(seconds)
        if events := self.mode.step():
            self.start(events)
        if was_busy:
            self.catch_up()

    def catch_up(self) -> None:
        self.flow.follow()

    def controls(self, window: Box) -> list[Control]:
        why = self.flow.coach.controls(self.layout, self.session.settings.why_pinned, self.context.pin_why)
        return [
            *self.bet_controls(window),
            *self.move_controls(window),
            *self.mode.controls(self.phase),
            *why,
        ]

    def on_press(self, control: Control | None, at: Point) -> bool:
        return self._hurry_unless_awake(control)

    def on_command(self, command: Command, control: Control | None) -> bool:
        if command is Command.BACK and self.flow.coach.close_why():
            return True
        if control is None and self.mode.on_command(command):
            return True
        return (command in _PLAY_COMMANDS or control is not None) and self._hurry_unless_awake(control)

    def _hurry_unless_awake(self, control: Control | None) -> bool:
        hurries = self.playback.busy and (control is None or control.why_not is not None)
        if hurries:
            self.playback.hurry()
        return hurries

    def state_in_words(self) -> str:
        return self.mode.say_state()

    def notice_space(self, window: Box) -> Box:
        return self.mode.notice_space()

    def trophy_space(self, window: Box) -> Box | None:
        return self.mode.trophy_space()

    def moment(self) -> Moment:
        return self.playback.moment(self.context.loop.lag if self.context.stack.top is self else 0)

    def refresh(self, window: Box) -> None:
        coach, settings, moment = self.flow.coach, self.session.settings, self.moment()
        speech = self.mode.speech(moment, self.phase, self.speech(moment) if settings.coach else None)
        speech = in_its_turn(speech, moment)
        ringed = self.ringed and rail.move_box(window, self.ringed, self.table.rules)
        coach.update(
            self.context.loop.now,
            speech,
            ringed,
            reaction_to(moment, speech) if settings.coach else None,
        )
        coach.explain(settings, self.session.odds)
        coach.aside = self.mode.coach_stands_aside(moment)

    def draw(self, canvas: Canvas) -> None:
        moment, due, mode, coach, layout = (
            self.moment(),
            canvas.next_frame,
            self.mode,
            self.flow.coach,
            self.layout,
        )
        mode.draw(canvas, moment, self.own_chips(moment), coach.speaking)
        rail.draw_rack(canvas)
        self.draw_bet(canvas, moment)
        self.ask_aloud(canvas)
        at_rest = moment.event in (None, Pause())  # the voice is calling the cards until then
        coach.draw(canvas, layout, what_to_watch(layout, moment), mode.coach_is_up, aloud=at_rest)
        mode.draw_panels(canvas, moment, self.phase)
        if self.context.stack.top is not self:
            canvas.next_frame = due  # beneath the menu, the table is paused

    def draw_over(self, canvas: Canvas) -> None:
        draw_flights(canvas, self.moment(), self.mode.bets.as_stacked)
        self.flow.coach.draw_ring(canvas)
