"""The dealer's procedure: from one move by the player to the next decision."""

from decimal import Decimal

from game.rules import events as ev
from game.rules.cards import ACE, TEN, Card, total
from game.rules.house_rules import Rules
from game.rules.moves import Action, why_not
from game.rules.payouts import (
    INSURANCE_PAYS,
    MIN_BET,
    STARTING_BANK,
    Outcome,
    outcome_of,
    winnings,
)
from game.rules.shoe import Shoe, with_tray_shuffled
from game.rules.view import View


class Dealer:
    """Works through one legal move. The view changes only by events, so the screen can always follow."""

    def __init__(self, shoe: Shoe, view: View, hole: Card | None) -> None:
        self.shoe = shoe
        self.view = view
        self.hole = hole
        self.events: list[ev.Event] = []

    def clear(self) -> None:
        if self.view.hands:
            self._tell(ev.Cleared())

    def reshuffle(self, shoe: Shoe, rules: Rules) -> None:
        self.clear()
        self.shoe = shoe
        self._tell(ev.Shuffled(shoe.cut, rules))

    def deal(self, bet: int) -> None:
        self.clear()
        self._tell(ev.BetPlaced(bet))
        self._tell(ev.PlayerDrew(0, self._draw()))
        self._tell(ev.DealerDrew(self._draw()))
        self._tell(ev.PlayerDrew(0, self._draw()))
        if self.view.rules.hole_card:
            self.hole = self._draw()
            self._tell(ev.HoleDealt())
        if self.view.dealer[0].value == ACE:
            if self.view.bank >= self._side_bet:
                self._tell(ev.InsuranceOffered())
                return
            self._tell(ev.InsuranceSkipped())
        self._peek()

    def act(self, action: Action) -> None:
        place = self.view.active or 0
        match action:
            case Action.INSURE:
                self._tell(ev.InsuranceTaken(self._side_bet))
                self._peek()
            case Action.DECLINE:
                self._tell(ev.InsuranceDeclined())
                self._peek()
            case Action.HIT:
                self._hit(place)
            case Action.STAND:
                self._finish(place)
            case Action.DOUBLE:
                self._tell(ev.Doubled(place))
                self._hit(place)
            case Action.SPLIT:
                self._tell(ev.Split(place))
                self._hit(place)
            case Action.SURRENDER:
                self._tell(ev.Surrendered())
                self._finish(place)

    @property
    def _side_bet(self) -> Decimal:
        return Decimal(self.view.bet) / 2

    def _tell(self, event: ev.Event) -> None:
        self.events.append(event)
        self.view = event.apply(self.view)

    def _draw(self) -> Card:
        if self.view.dealt == self.shoe.cut and not self.view.cut_out:
            self._tell(ev.CutCardOut())
        if self.view.dealt == len(self.shoe.cards):
            self.shoe = with_tray_shuffled(self.shoe, sum(self.view.discards))
            self._tell(ev.TrayShuffled())
        return self.shoe.cards[self.view.dealt]

    def _peek(self) -> None:
        up = self.view.dealer[0]
        if self.hole and up.value in (ACE, TEN):
            self._tell(ev.Peeked())
            if total((up, self.hole)).points == 21:
                self._play_out()
                return
            if self.view.insurance:
                self._tell(ev.InsuranceSettled(-self.view.insurance))
        if not self.view.hands[0].blackjack:
            self._tell(ev.TurnStarted(0))
        elif self.hole:
            self._play_out()
        else:
            self._finish(0)

    def _hit(self, place: int) -> None:
        self._tell(ev.PlayerDrew(place, self._draw()))
        hand = self.view.hands[place]
        points = hand.total.points
        if points > 21:
            self._tell(ev.Busted(place))
        if points >= 21 or hand.doubled or (hand.split_ace and why_not(self.view, Action.SPLIT)):
            self._finish(place)

    def _finish(self, place: int) -> None:
        if place + 1 < len(self.view.hands):
            self._tell(ev.TurnStarted(place + 1))
            self._hit(place + 1)
        else:
            self._tell(ev.DealerTurnStarted())
            self._play_out()

    def _play_out(self) -> None:
        view = self.view
        if self.hole:
            self._tell(ev.HoleTurned(self.hole))
            self.hole = None
        elif view.insurance or (view.hands[0].blackjack and view.dealer[0].value in (ACE, TEN)):
            self._tell(ev.DealerDrew(self._draw()))
        if any(hand.live for hand in view.hands):
            while view.rules.dealer_draws_to(self.view.dealer_total):
                self._tell(ev.DealerDrew(self._draw()))
        self._settle()

    def _settle(self) -> None:
        self._tell(ev.SettlementStarted())
        view = self.view
        dealer_points, dealer_blackjack = view.dealer_total.points, view.dealer_blackjack
        if view.insurance and view.insurance_net is None:
            self._tell(ev.InsuranceSettled(view.insurance * (INSURANCE_PAYS if dealer_blackjack else -1)))
        for place, hand in enumerate(view.hands):
            outcome = outcome_of(hand.total.points, hand.blackjack, dealer_points, dealer_blackjack)
            outcome = Outcome.SURRENDER if hand.surrendered else outcome
            self._tell(ev.HandSettled(place, outcome, winnings(outcome, hand.bet, view.rules)))
        if self.view.bank < MIN_BET:
            self._tell(ev.Refilled(STARTING_BANK - self.view.bank))
        self._tell(ev.RoundEnded(self.view.net))
