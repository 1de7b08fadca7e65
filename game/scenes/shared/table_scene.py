"""What the five table scenes share: the picture, the controls' places, the Coach, and hurrying."""

from decimal import Decimal
from functools import partial

from game.coach.spot import spot_of
from game.context import Context
from game.records.settings import CoachStyle
from game.rules.events import Event
from game.rules.moves import Action, legal_actions, plays_at
from game.rules.view import MIDDLE, Phase
from game.scenes.shared import coaching, run_controls
from game.scenes.shared.run_coaching import speech_in
from game.scenes.shared.run_play import RunPlay
from game.scenes.shared.seating import seating_controls
from game.scenes.shared.table_flow import TableFlow
from game.scenes.shared.top_bar import bar_controls, draw_top_bar, draw_warning
from game.ui import theme
from game.ui.art.chips import DENOMINATIONS
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.table import rail
from game.ui.table.bank import bank_shown
from game.ui.table.bet_circle import Edit, edit_button
from game.ui.table.coach import COACH_STYLES, draw_streak, sleeping_coach
from game.ui.table.coach_reactions import in_its_turn, reaction_to, what_to_watch
from game.ui.table.layout import FullLayout, TableLayout, layout_for
from game.ui.table.playback import Moment
from game.ui.table.prefetch import prefetch_cards
from game.ui.table.renderer import draw_flights, draw_table
from game.ui.table.report_card import above_cut_card, draw_report_card
from game.ui.table.speech_bubble import Speech
from game.ui.trophy_notice import CARD_HEIGHT
from game.ui.widgets import choice

# These hurry even when their controls are not on the rail.
_PLAY_COMMANDS = {*(move.command for move in rail.MOVES.values()), Command.HINT}


class TableScene(Scene):
    """Every control is in its place and asleep. Each scene wakes those that it has a use for."""

    family = "table"
    why_no_move = "The cards are still moving"

    def __init__(self, flow: TableFlow) -> None:
        self.flow = flow
        self.context = flow.context
        self.session = flow.context.session
        self.play = flow.play
        self.playback = flow.context.playback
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
        return [*rack_and_deal(window), *edits]

    def move_controls(self, window: Box) -> list[Control]:
        rules = self.flow.table.rules
        return [rail.move_button(window, action, rules, self.why_no_move) for action in plays_at(rules)]

    def speech(self, moment: Moment) -> Speech | None:
        return coaching.between_decisions(self.session, moment)

    @property
    def ringed(self) -> Action | None:
        return None

    def own_chips(self, moment: Moment) -> Decimal:
        return bank_shown(moment)

    def draw_bet(self, canvas: Canvas, moment: Moment) -> None:
        """Between rounds, when the renderer has no hand's bet to draw."""

    # The same in every scene

    @property
    def layout(self) -> TableLayout:
        return layout_for(self.context.loop.canvas.box, self.playback.shown)

    @property
    def coached(self) -> bool:
        return self.session.settings.coach or self.play is not None

    def start(self, events: tuple[Event, ...]) -> None:
        """Show a move that has been made and saved."""
        self.playback.play(events)
        prefetch_cards(self.context.loop.canvas, self.playback.ahead)
        if self.coached and legal_actions(view := self.flow.table.view):
            self.session.explained(spot_of(view))  # while the cards fly
        self.flow.follow()

    def step(self, seconds: float) -> None:
        if self.play and self.play.paused:
            return
        if self.play and (events := self.play.step(seconds)):
            self.start(events)
            return
        was_busy = self.playback.busy
        self.playback.step(seconds)
        if was_busy:
            self.catch_up()

    def catch_up(self) -> None:
        self.flow.follow()

    def controls(self, window: Box) -> list[Control]:
        context, layout, pinned = self.context, self.layout, self.session.settings.why_pinned
        why = self.flow.coach.controls(layout, pinned, context.pin_why) if self.coached else []
        if play := self.play:
            deal, *bar = run_controls.run_controls(play, window, lambda: self.start(play.go_on()))
            return [deal, *self.move_controls(window), *bar, *why]
        own = *self.bet_controls(window), *self.move_controls(window)
        return [
            *own,
            *seating_controls(self.flow, layout),
            *_coach_controls(context, layout),
            *bar_controls(context, window),
            *why,
        ]

    def on_press(self, control: Control | None, at: Point) -> bool:
        return self._hurry_unless_awake(control)

    def on_command(self, command: Command, control: Control | None) -> bool:
        if command is Command.BACK and self.flow.coach.close_why():
            return True
        return (command in _PLAY_COMMANDS or control is not None) and self._hurry_unless_awake(control)

    def _hurry_unless_awake(self, control: Control | None) -> bool:
        hurries = self.playback.busy and (control is None or control.why_not is not None)
        if hurries:
            self.playback.hurry()
        return hurries

    def on_window_focus(self, focused: bool) -> None:
        if self.play:
            self.play.window_focus(focused)

    def notice_space(self, window: Box) -> Box:
        return above_cut_card(self.layout) if self._shoe_is_ending else self.layout.notices

    def trophy_space(self, window: Box) -> Box | None:
        if self.play:
            return run_controls.trophy_space(window)
        if self._shoe_is_ending:
            return None  # it waits for the new shoe
        space = self.notice_space(window)
        return space.split_top(space.h - CARD_HEIGHT)[1]

    @property
    def _shoe_is_ending(self) -> bool:
        """The cut card or the report card lies where notices would."""
        return not isinstance(self.layout, FullLayout) and (self.playback.shown.cut_out or self._reporting)

    @property
    def _reporting(self) -> bool:
        """From the end of a shoe's last round, as shown, until the next shoe's first card."""
        shown = self.playback.shown
        between_shoes = shown.phase is Phase.BETTING and (shown.cut_out or not shown.dealt)
        return (
            self.session.settings.coach
            and not self.play
            and between_shoes
            and self.session.table.report is not None
        )

    def moment(self) -> Moment:
        if self.play and self.play.paused:
            return run_controls.covered(self.play)
        return self.playback.moment(self.context.loop.lag if self.context.stack.top is self else 0)

    def refresh(self, window: Box) -> None:
        if self.play and self.context.stack.top is not self:
            self.play.look_away()
        coach, settings, moment = self.flow.coach, self.session.settings, self.moment()
        if self.coached:
            speech = speech_in(self.play, moment) if self.play else self.speech(moment)
            speech = speech if self.play else in_its_turn(speech, moment)
            coach.update(self.context.loop.now, speech, self.ringed, reaction_to(moment, speech))
            coach.explain(settings, self.session.odds)
        else:
            coach.update(self.context.loop.now, None)

    def draw(self, canvas: Canvas) -> None:
        moment, due = self.moment(), canvas.next_frame
        if self.play:
            self._draw_run(canvas, moment, self.play)
        else:
            self._draw_free_play(canvas, moment)
        layout = self.layout
        self.flow.coach.draw(
            canvas, layout, what_to_watch(layout, moment), len(moment.after.hands) > 2, self.coached
        )
        if self.coached and not self.play:
            draw_report_card(canvas, layout.report, self.session.table.report, self._reporting)
        if self.context.stack.top is not self:
            canvas.next_frame = due  # beneath the menu, the table is paused

    def _draw_free_play(self, canvas: Canvas, moment: Moment) -> None:
        crest = canvas.ease("crest", not self.coached and len(moment.after.hands) < 3, 0.25)
        totals = not self.session.settings.real_table
        chips, speaks = self.own_chips(moment), self.flow.coach.speaking
        draw_table(
            canvas,
            moment,
            chips,
            self.flow.next_bets.as_stacked,
            coach_speaks=speaks,
            crest=crest,
            totals=totals,
        )
        rail.draw_rack(canvas)
        draw_top_bar(canvas, bank_shown(moment), self._warning(), not self.session.save.saving)
        self.draw_bet(canvas, moment)
        # The report card takes the streak's place, and the ring would end it with a right move.
        if self.coached and not self._reporting and self.session.settings.coach_style is CoachStyle.TEST_ME:
            draw_streak(canvas, self.layout.streak, self.session.table.right_in_a_row)

    def _draw_run(self, canvas: Canvas, moment: Moment, play: RunPlay) -> None:
        purse, caption = bank_shown(self.playback.moment()), run_controls.shoe_caption(play.run)
        draw_table(canvas, moment, purse, {}, totals=not play.run.hides_totals, shoe_caption=caption)
        rail.draw_rack(canvas)
        run_controls.draw_run(canvas, play, purse)
        draw_warning(canvas, self._warning(), not self.session.save.saving)

    def draw_over(self, canvas: Canvas) -> None:
        # In a run, a gold figure would pass for points.
        draw_flights(canvas, self.moment(), self.flow.next_bets.as_stacked, amount=not self.play)
        self.flow.coach.draw_ring(canvas)
        if self.play:
            self.play.score.draw_flights(canvas, rail.rack_box(canvas.box))

    def _warning(self) -> str:
        if not self.session.save.saving:
            return "Progress is not being saved"
        notes = ("Throwaway game", self.session.save.folder is None), ("Muted", self.session.settings.muted)
        return " · ".join(note for note, true in notes if true)


def rack_and_deal(window: Box) -> list[Control]:
    return [*(rail.rack_chip(window, value) for value in DENOMINATIONS), rail.deal_button(window)]


def _coach_controls(context: Context, layout: TableLayout) -> list[Control]:
    settings = context.session.settings
    if not settings.coach:
        return [sleeping_coach(layout, partial(context.toggle, "coach"))]
    return choice(
        "coach style",
        layout.coach_style,
        COACH_STYLES,
        settings.coach_style,
        lambda style: context.change(coach_style=style),
        style=theme.CAPTION,
    )
