"""A match: open bets in turn, rounds that follow by themselves, and the standings."""

from decimal import Decimal

from game.arcade.matches import news
from game.arcade.matches.advice import BetAdvice, bet_advice
from game.arcade.matches.chances import move_chances
from game.arcade.matches.match import Match
from game.arcade.matches.play import after_rivals, waits_for_rivals
from game.arcade.matches.standings import Position, ranked
from game.arcade.tour import TOUR
from game.context import Context, Place
from game.formatting import as_sentences
from game.modes import coaching, match_coaching, top_bar
from game.modes.mode import Events, Mode
from game.practice.chart_regions import what_is_different
from game.records.match_table import MatchTable
from game.records.settings import CoachStyle
from game.rules.events import Event, RoundEnded
from game.rules.moves import Action, largest_bet
from game.rules.view import YOU, Phase, View
from game.ui.art.chips import chips_for
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.scene import Control
from game.ui.table import bet_plot, match_bar, match_briefing
from game.ui.table.bet_circle import felt_button
from game.ui.table.commentary import say_felt, say_standings
from game.ui.table.layout import Chair, FullLayout
from game.ui.table.match_news import draw_news, headline_for
from game.ui.table.playback import Moment
from game.ui.table.renderer import draw_table
from game.ui.table.speech_bubble import THINKING, Speech
from game.ui.table.standings import draw_standings


class MatchPlay(Mode):
    table: MatchTable

    def __init__(self, context: Context, table: MatchTable) -> None:
        super().__init__(context)
        self.table = table
        self._round = table.match.round  # on the felt; the rounds after the player is out are never shown
        self._betting: Position | None = None  # once the player's turn to bet is on screen
        self._asked = False  # for advice on this bet
        self._last_bet = 0
        self._dealt_here = not table.match.decided
        first_duel = table.match.fixture.key == TOUR[0].key
        self._teaching = first_duel and TOUR[0].key not in context.session.matches.tour().bests

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def layout(self) -> FullLayout:
        layout = super().layout
        assert isinstance(layout, FullLayout)
        return layout

    def begin(self, phase: Phase) -> None:
        if phase is Phase.SETTLEMENT or (self.playback.shown.hands and phase is Phase.BETTING):
            self._last_bet = self.playback.shown.bet
            self.bets.chosen.start_from(0)

    def step(self) -> Events:
        match = self.match
        if waits_for_rivals(match):  # a champion takes a moment to think, so they all do it off the frame
            stepped = self.session.work_out(after_rivals, match)
            return self.table.move_to(stepped) if stepped else ()
        if match.turn == YOU and match.position.decisive:  # so that it is ready when the cards stop
            self.session.work_out(move_chances if match.view.turn else bet_advice, match.position)
        if self.playback.busy or not match.round:
            return ()
        if match.over:
            if not self._dealt_here:  # otherwise its last cards stay until the player has seen them
                self.context.go_to(Place.MATCH_RESULTS)
        elif match.turn is None and not self._correcting:
            return self._next_round()
        elif match.turn == YOU and not match.view.turn and not self._betting:
            self._betting, self._asked = match.position, False
            self.bets.chosen.start_from(self._last_bet if self._last_bet < largest_bet(match.view) else 0)
            self.bets.chosen.offered = True
            self.context.loop.redraw()
        return ()

    @property
    def _correcting(self) -> bool:
        """The Coach has something to say about the round, so the next waits for a press."""
        match = self.match
        missed = any(position.round == match.round for position, _ in match.misses)
        lost_a_chance = match_coaching.better_move(match) is not None
        return self.session.settings.coach and self.table.feedback is not None and (missed or lost_a_chance)

    def _next_round(self) -> Events:
        events = self.table.next_round()
        self._round, self.deals = self.match.round, self.deals + 1
        return events

    # Betting

    @property
    def why_no_bet(self) -> str | None:
        return (
            None
            if self._betting
            else "Wait for your turn to bet"
            if self.match.round
            else "Start the match first"
        )

    def chair(self, chair: int) -> Chair:
        return self.layout.match_chair

    @property
    def _waits_for_a_press(self) -> bool:
        match = self.match
        between_rounds = match.turn is None and not (match.decided or self.playback.busy)
        ended = match.over and not self.playback.busy
        return ended or (between_rounds and (not match.round or self._correcting))

    @property
    def deal_label(self) -> str:
        if not self._waits_for_a_press:
            return "Bet"
        return "Results" if self.match.over else "Go on" if self.match.round else "Start"

    @property
    def why_not_deal(self) -> str | None:
        return None if self._waits_for_a_press else self.why_no_bet or super().why_not_deal

    def deal(self) -> Events:
        if self.match.over:
            self.context.go_to(Place.MATCH_RESULTS)
            return ()
        if not self._betting:
            return self._next_round()
        self._betting, self.deals = None, self.deals + 1
        return self.table.bet(self.bets.chosen.amount)

    def _set_bet(self, bet: int) -> None:
        if bet != self.bets.chosen.amount:
            self.bets.chosen.change(chips_for(bet))
            self.context.sound.play("chip")

    # The Coach

    @property
    def coach_is_up(self) -> bool:
        """Whatever its switch says, it opens the match and helps with a bet."""
        return (
            super().coach_is_up or not self._round or bool(self._betting and (self._asked or self._teaching))
        )

    @property
    def _wants_advice(self) -> bool:
        settings = self.session.settings
        return self._asked or (settings.coach and settings.coach_style is CoachStyle.RING)

    @property
    def _bet_advice(self) -> BetAdvice | None:
        """None until the worker has it."""
        return (
            self.session.work_out(bet_advice, self._betting) if self._betting and self._wants_advice else None
        )

    def _ask(self) -> None:
        """Once the advice is showing, the same button takes it."""
        if advice := self._bet_advice:
            self._set_bet(advice.bet)
        else:
            self._asked = True

    def best_move(self) -> Action | None:
        position = self.match.position
        if not position.decisive:
            return super().best_move()
        chances = self.session.work_out(move_chances, position)
        return chances.best if chances else None

    def advice(self) -> Speech:
        return match_coaching.for_the_match(self.match.position) or super().advice()

    def speech(self, moment: Moment, phase: Phase, on_the_cards: Speech | None) -> Speech | None:
        if self.coach_stands_aside(moment):
            return self._on_the_panel() if self.session.settings.large_text else None
        if isinstance(moment.event, news.News) and moment.event != news.Pause():
            return None
        if position := self._betting:
            if self._teaching and not self._asked:
                return match_coaching.lesson(position)
            if advice := self._bet_advice:
                return match_coaching.on_a_bet(advice)
            return THINKING if self._wants_advice else None
        if on_the_cards is None or not self._round or not moment.after.hands:
            return None
        deciding = phase is Phase.PLAYER_TURN and not self.playback.busy
        return on_the_cards if deciding else match_coaching.on_the_last_move(self.match) or on_the_cards

    def _on_the_panel(self) -> Speech:
        """The words of the briefing or the plot, to be shown large above it."""
        if advice := self._bet_advice:
            return Speech(f"Bet {advice.bet}", f"{advice.reason} {advice.more}", Mood.POINTING)
        return Speech(*match_briefing.in_words(self.match.fixture))

    def coach_stands_aside(self, moment: Moment) -> bool:
        return not self._round or bool((advice := self._bet_advice) and advice.chances)

    # The voice

    def say_event(self, event: Event, after: View) -> str:
        if headline := headline_for(event, self.match, self._round):
            return as_sentences(headline[:2])
        if isinstance(event, RoundEnded) and len(self.match.standings) > self._round:
            return say_standings(self.match.standings[self._round])
        return super().say_event(event, after)

    def say_state(self) -> str:
        match, shown = self.match, self.playback.shown
        standings = say_standings(ranked(shown, match.standings[max(0, self._round - 1)]))
        return as_sentences([say_felt(shown, totals=True), standings])

    @property
    def _round_in_words(self) -> str:
        fixture = self.match.fixture
        return f"Round {self._round} of {fixture.form.rounds}" if self._round else fixture.title

    # The picture

    def controls(self, phase: Phase) -> list[Control]:
        context, layout, advice, own = self.context, self.layout, self._bet_advice, []
        if not self._round and (region := what_is_different(self.table.rules)).cells:
            own.append(match_briefing.drill_button(layout, lambda: context.go_to(region)))
        if advice and advice.chances:
            own.append(bet_plot.plot_control(layout, advice.chances, self.bets.chosen.amount, self._set_bet))
        if self._betting:
            label = f"Use {advice.bet}" if advice else "Ask Coach"
            own.append(felt_button("ask", label, layout.ask, Command.HINT, self._ask))
        for control in own:
            control.acts_on, control.outlasts_tapping = self.deals, True
        coach = (
            top_bar.coach_controls(context, layout)
            if self.session.settings.coach or not self.coach_is_up
            else []
        )
        return [*own, *coach, *top_bar.bar_controls(context, layout.window)]

    def _winner(self, moment: Moment) -> str | None:
        """From when it is announced. The rivals' faces then go by the match, and not by the hand."""
        if isinstance(moment.event, news.WonTheMatch):
            return moment.event.owner
        seen_out = self.match.over and self.match.round == self._round and not self.playback.busy
        return self.match.standings[-1][0].owner if seen_out else None

    def draw(self, canvas: Canvas, moment: Moment, own_chips: Decimal, coach_speaks: bool) -> None:
        match, fixture = self.match, self.match.fixture
        headline = isinstance(moment.event, news.News) and moment.event != news.Pause()
        covered = coach_speaks or headline or self.coach_stands_aside(moment)
        caption = "A fresh shoe every round" if fixture.fresh_shoes else ""
        draw_table(
            canvas,
            moment,
            own_chips,
            self.bets.as_stacked,
            coach_speaks=covered,
            shoe_caption=caption,
            plates=False,
            winner=self._winner(moment),
        )
        shown = Position(
            fixture, max(1, self._round), moment.before, match.standings[max(0, self._round - 1)]
        )
        paid = moment.before.phase is Phase.BETTING and moment.before.hands
        settled = paid and len(match.standings) > self._round
        draw_standings(canvas, self.layout, moment, shown, match.standings[self._round] if settled else None)
        top_bar.draw_top_bar(canvas, self.context)
        canvas.say(self._round_in_words)
        match_bar.draw_match_bar(canvas, fixture, self._round, self.table.again)

    def draw_panels(self, canvas: Canvas, moment: Moment, phase: Phase) -> None:
        layout, advice = self.layout, self._bet_advice
        if not self._round:
            with canvas.unspoken() if canvas.large_text else canvas.spoken():
                match_briefing.draw_briefing(
                    canvas, layout, self.match.fixture, self.table.again, coaching.ring_is_on(self.session)
                )
        elif self._betting and advice and advice.chances:
            bet_plot.draw_bet_plot(canvas, layout, self._betting, advice, self.bets.chosen.amount)
        elif isinstance(moment.event, news.News):
            draw_news(canvas, layout, moment, self.match, self._round)
