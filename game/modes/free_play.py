"""Free play: the brief's game, with the player's own bank, for as long as they like."""

from decimal import Decimal

from game.coach.indices import index_plays
from game.coach.move_words import DOING
from game.context import Context
from game.formatting import as_sentences
from game.modes import coaching, top_bar
from game.modes.free_count import FreeCount, on_an_index_play
from game.modes.mode import Events, Mode
from game.modes.seating import Seating, draw_seating_hint, seating_controls
from game.records.live_table import LiveTable
from game.records.settings import CoachStyle
from game.rules.moves import Action
from game.rules.view import Phase
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table.bank import bank_shown, draw_bank
from game.ui.table.coach import draw_streak
from game.ui.table.coach_verdicts import index_speech
from game.ui.table.count_display import draw_side_tray
from game.ui.table.layout import FullLayout
from game.ui.table.playback import Moment
from game.ui.table.renderer import draw_table
from game.ui.table.report_card import above_cut_card, draw_report_card, with_the_report
from game.ui.table.speech_bubble import Speech


class FreePlay(Mode):
    table: LiveTable
    tapping_deals = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.table = context.session.table
        self._seating = Seating(context, self.bets)
        self._count = FreeCount(context)
        self._suggest_test_me = False

    def begin(self, phase: Phase) -> None:
        settings = self.session.settings
        if phase in (Phase.SETTLEMENT, Phase.BETTING):
            self.bets.put_back(self.table.view)
        self._suggest_test_me = (
            phase is Phase.BETTING
            and settings.coach
            and settings.coach_style is CoachStyle.RING
            and not settings.test_me_suggested
            and self.table.ring_streak >= coaching.LONG_RUN
        )
        if self._suggest_test_me:
            self.context.change(test_me_suggested=True)

    def step(self) -> Events:
        self._count.step()
        return ()

    def on_command(self, command: Command) -> bool:
        if command is Command.COUNT:
            self._count.switch()
        return command is Command.COUNT

    def touch_bet(self) -> Events:
        return self.table.clear()

    def deal(self) -> Events:
        self.deals += 1
        self._count.dealt()
        return self.table.deal(*self.bets.amounts)

    def best_move(self) -> Action | None:
        if self._count.on and self.session.work_out(index_plays, self.table.rules) is None:
            return None
        found = self.table.by_the_count()
        return found.move if found else super().best_move()

    def advice(self) -> Speech:
        found = self.table.by_the_count()
        advice = index_speech(found) if found else super().advice()
        if self._missed_an_index and (played := self.table.index_played):
            return advice._replace(cost=f"Last move: the count called for {DOING[played[0].move]}.")
        return advice

    def speech(self, moment: Moment, phase: Phase, on_the_cards: Speech | None) -> Speech | None:
        settings = self.session.settings
        deciding = phase is Phase.PLAYER_TURN and not self.playback.busy and coaching.ring_is_on(self.session)
        if self.table.feedback and self.table.index_played and self.coach_is_up and not deciding:
            return on_an_index_play(*self.table.index_played)
        if phase is not Phase.BETTING or not settings.coach:
            return on_the_cards
        if settings.large_text and self._reporting and self.table.report:
            return with_the_report(on_the_cards, self.table.report)
        if self._suggest_test_me and settings.coach_style is CoachStyle.RING:
            return coaching.SUGGESTION
        return on_the_cards or coaching.greeting(self.session)

    @property
    def coach_is_up(self) -> bool:
        return super().coach_is_up or self._missed_an_index

    @property
    def _missed_an_index(self) -> bool:
        """That is pointed out even with the Coach off."""
        played = self.table.index_played
        return bool(self.table.feedback and played and played[1] not in played[0].allowed)

    def coach_stands_aside(self, moment: Moment) -> bool:
        return len(moment.after.hands) > 2 and len(moment.after.seats) == 1

    @property
    def totals_shown(self) -> bool:
        return not self.session.settings.real_table

    def say_state(self) -> str:
        where = self.context.name_of(self.playback.shown.rules)
        return as_sentences([super().say_state(), self._count.in_words(), where])

    def controls(self, phase: Phase) -> list[Control]:
        context, layout = self.context, self.layout
        return [
            *seating_controls(self._seating, layout, phase, self.deals),
            *(
                top_bar.coach_controls(context, layout)
                if self.session.settings.coach or not self.coach_is_up
                else ()
            ),
            top_bar.room_name(context),
            *self._count.controls(),
            *top_bar.bar_controls(context, layout.window),
        ]

    def draw(self, canvas: Canvas, moment: Moment, own_chips: Decimal, coach_speaks: bool) -> None:
        crest = canvas.ease("crest", not self.coach_is_up and len(moment.after.hands) < 3, 0.25)
        stacked, totals = self.bets.as_stacked, self.totals_shown
        draw_table(canvas, moment, own_chips, stacked, coach_speaks=coach_speaks, crest=crest, totals=totals)
        if self._count.hidden:
            draw_side_tray(canvas, self.layout, moment.before)
        top_bar.draw_top_bar(canvas, self.context, crowded=self._count.on)
        draw_bank(canvas, bank_shown(moment))

    def draw_panels(self, canvas: Canvas, moment: Moment, phase: Phase) -> None:
        settings, layout = self.session.settings, self.layout
        if phase is Phase.BETTING and not moment.before.hands:
            draw_seating_hint(canvas, layout, self._seating)
        if settings.coach:
            # The report card takes the streak's place, and the ring would end it with a right move.
            if not self._reporting and settings.coach_style is CoachStyle.TEST_ME:
                draw_streak(canvas, layout.streak, self.table.right_in_a_row)
            with canvas.spoken():
                draw_report_card(
                    canvas, layout.report, self.table.report, self._reporting and not canvas.large_text
                )
        elif phase is Phase.BETTING and not (self.table.rounds_dealt or self.session.gradebook.last_id):
            top_bar.point_to_the_coach(canvas)

    def notice_space(self) -> Box:
        return above_cut_card(self.layout) if self._shoe_is_ending else super().notice_space()

    def trophy_space(self) -> Box | None:
        return None if self._shoe_is_ending else super().trophy_space()  # it waits for the new shoe

    @property
    def _shoe_is_ending(self) -> bool:
        """The cut card or the report card lies where notices would."""
        return not isinstance(self.layout, FullLayout) and (self.playback.shown.cut_out or self._reporting)

    @property
    def _reporting(self) -> bool:
        """From the end of a shoe's last round, as shown, until the next shoe's first card."""
        shown = self.playback.shown
        between_shoes = shown.phase is Phase.BETTING and (shown.cut_out or not shown.dealt)
        return self.session.settings.coach and between_shoes and self.table.report is not None
