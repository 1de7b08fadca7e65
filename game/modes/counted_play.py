"""A counted shoe: a full table with no help, checks of the count, and a dealer who sometimes pays short."""

from decimal import Decimal

from game.coach.count import RAMP
from game.context import Context, Place
from game.formatting import as_sentences, write_chips
from game.modes.count_check import CountCheck
from game.modes.mode import Events, Mode
from game.practice.counting.counted_shoe import UNIT
from game.practice.counting.steps import SHOE_HANDS, Step
from game.records.counted_table import CountedTable
from game.rules.moves import ROUND_IN_PLAY, Action
from game.rules.payouts import Outcome
from game.rules.view import Phase
from game.ui import page, theme
from game.ui.art.chips import chips_for
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.dialog import DialogButton, OverlayDialog
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table import count_display
from game.ui.table.bank import bank_shown, draw_bank
from game.ui.table.bet_circle import felt_button
from game.ui.table.commentary import say_tray
from game.ui.table.playback import Moment
from game.ui.table.renderer import draw_table
from game.ui.table.speech_bubble import Speech
from game.ui.theme import Align
from game.ui.widgets import button, choice

_OPENING = Speech(
    "Count from 0, and bet by the count",
    f"A unit is {UNIT}. Check your own payout before you bet again: if it is wrong, press Paid short.",
    Mood.PLEASED,
)
_UNITS_WIDTH, _FINISH_WIDTH = 262, 150


class CountedPlay(Mode):
    table: CountedTable
    coached = False

    def __init__(self, context: Context, table: CountedTable) -> None:
        super().__init__(context)
        self.table = table
        self._said: Speech | None = _OPENING
        self._challenged = False  # this round
        self._hands = 0  # of the rounds that have been shown to their end

    def begin(self, phase: Phase) -> None:
        if phase is Phase.BETTING:
            self.bets.put_back(self.table.view)
            self._hands = self.table.shoe.hands
        elif phase is Phase.SETTLEMENT:
            self._said, self._challenged = None, False

    def step(self) -> Events:
        if self.table.check_is_due and not self.playback.busy:
            running = self.table.shoe.stretches[-1].running
            self.context.stack.push(
                CountCheck(self.context, running, self.table.say, lambda: [self._challenge_button(True)])
            )
        return ()

    # Betting

    @property
    def why_no_bet(self) -> str | None:
        if (
            self.playback.shown.phase is Phase.SETTLEMENT
        ):  # a chip would sweep the cards before they were checked
            return ROUND_IN_PLAY
        return "That was the last round" if self.table.over else None

    @property
    def deal_label(self) -> str:
        return "Report" if self.table.over and not self.playback.busy else "Deal"

    @property
    def why_not_deal(self) -> str | None:
        return None if self.table.over else super().why_not_deal

    def touch_bet(self) -> Events:
        self._note_a_missed_payout()
        return self.table.clear()

    def deal(self) -> Events:
        if self.table.over:
            self._finish()
            return ()
        self.deals += 1
        has_been_read = self.playback.shown.hands or self._challenged or self._said is _OPENING
        self._said = None if has_been_read else self._said
        self._note_a_missed_payout()
        return self.table.deal(self.bets.chosen.amount)

    def _set_bet(self, bet: int) -> None:
        self.playback.play(self.touch_bet())
        self.bets.chosen.change(chips_for(min(bet, self.bets.most(self.table.view))))

    # Payouts

    def _shortfall(self) -> str:
        assert self.table.short_paid
        (due, paid), view = self.table.short_paid, self.table.view
        hand, dealer = view.hand_at(due.at).total.points, view.dealer_total.points
        facts = (
            "Your blackjack"
            if due.outcome is Outcome.BLACKJACK
            else f"Your {hand} against the dealer’s {dealer}"
        )
        worth = f"wins {write_chips(due.net)}" if due.net else "is a push"
        return f"{facts} {worth}. You were {write_chips(due.net - paid.net)} short."

    def _note_a_missed_payout(self) -> None:
        if self.table.short_paid:
            self._said = Speech("You missed a short payout", self._shortfall(), Mood.WINCING)

    def _challenge(self) -> None:
        words, self._challenged = self._shortfall() if self.table.short_paid else "", True
        if self.table.challenge():
            self._said = Speech("Well caught", f"{words} The dealer makes it up.", Mood.CHEERING)
            self.playback.show(self.table.view)
        else:
            self._said = Speech("You were paid rightly", "Better to ask than to lose by it.", Mood.SHRUGGING)
        self.context.sound.play("chips" if words else "denied")

    # The end

    def _finish(self) -> None:
        self.table.clear()
        shoe = self.table.shoe
        if shoe.checks:
            self.session.practice.record_score(Step.SHOE.value, shoe.in_a_row)
        self.context.places_wanted.extend((Place.TABLE, Place.PRACTICE, Step.SHOE))
        if shoe.hands:
            self.context.go_to(shoe)

    def _ask_to_finish(self) -> None:
        if self.table.over or not self.table.shoe.hands:
            self._finish()
            return
        stack = self.context.stack
        text = (
            f"You have counted {self._hands} of {SHOE_HANDS} hands. "
            "You get a report, but the shoe cannot be resumed."
        )
        answers = DialogButton("Carry on", stack.pop, (Command.BACK,)), DialogButton("Finish", self._finish)
        stack.push(OverlayDialog("Finish this shoe?", text, answers))

    # The Coach

    @property
    def coach_is_up(self) -> bool:
        return True

    def best_move(self) -> Action | None:
        return None

    def speech(self, moment: Moment, phase: Phase, on_the_cards: Speech | None) -> Speech | None:
        return None if self.playback.shown.phase is Phase.INSURANCE else self._said

    def coach_stands_aside(self, moment: Moment) -> bool:
        return False

    @property
    def totals_shown(self) -> bool:
        return not self.session.settings.real_table_practice

    def say_state(self) -> str:
        shown = self.playback.shown
        tray = say_tray(sum(shown.discards), shown.rules.decks)
        return as_sentences([super().say_state(), tray, f"{self._hands} of {SHOE_HANDS} hands"])

    # The picture

    @property
    def _units_boxes(self) -> tuple[Box, Box]:
        return self.layout.coach_style._replace(w=_UNITS_WIDTH).inset(0, -3).split_left(56)

    def _challenge_button(self, betting: bool) -> Control:
        challenge = felt_button(
            "challenge", "Paid short!", self.layout.seating, Command.CHALLENGE, self._challenge
        )
        may_challenge = betting and self.table.view.hands and not self._challenged
        challenge.why_not = None if may_challenge else "Speak up once you are paid, before the next bet"
        return challenge

    def controls(self, phase: Phase) -> list[Control]:
        window, betting = self.layout.window, phase is Phase.BETTING
        finish = button(
            "finish",
            "Finish",
            page.right_of_bar(window, _FINISH_WIDTH),
            self._ask_to_finish,
            commands=(Command.BACK,),
        )
        options = {str(units): UNIT * units for units in RAMP}
        ramp = choice(
            "units",
            self._units_boxes[1],
            options,
            self.bets.chosen.amount,
            self._set_bet,
            about="Units to bet",
        )
        for option in ramp:
            option.why_not, option.acts_on = self.why_no_bet if betting else ROUND_IN_PLAY, self.deals
        return [*ramp, self._challenge_button(betting), finish]

    def draw(self, canvas: Canvas, moment: Moment, own_chips: Decimal, coach_speaks: bool) -> None:
        totals = self.totals_shown
        draw_table(canvas, moment, own_chips, self.bets.as_stacked, coach_speaks=coach_speaks, totals=totals)
        count_display.draw_side_tray(canvas, self.layout, moment.before)
        page.draw_bar(canvas)
        bar = page.right_of_bar(canvas.box, _FINISH_WIDTH)
        canvas.text(Step.SHOE.heading, (26, bar.cy), theme.TITLE)
        words = f"{min(self._hands, SHOE_HANDS)} of {SHOE_HANDS} hands"
        canvas.text(words, (bar.x - 24, bar.cy), theme.STRONG, align=Align.RIGHT)
        draw_bank(canvas, bank_shown(moment), "chips for this shoe")

    def draw_panels(self, canvas: Canvas, moment: Moment, phase: Phase) -> None:
        caption = self._units_boxes[0]
        canvas.text("Units", (caption.x, caption.cy), theme.LABEL)
