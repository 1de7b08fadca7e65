"""The dealer's procedure: from one move to the next decision. It is the same for every seat."""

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
from game.rules.view import Hand, HandAt, Seat, View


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

    def seat(self, seats: tuple[Seat, ...]) -> None:
        self.clear()
        self._tell(ev.Seated(seats))

    def deal(self, seats: tuple[Seat, ...]) -> None:
        self.clear()
        self._tell(ev.BetsPlaced(seats))
        for seat in seats:
            self._tell(ev.PlayerDrew(HandAt(seat.chair), self._draw()))
        self._tell(ev.DealerDrew(self._draw()))
        for seat in seats:
            self._tell(ev.PlayerDrew(HandAt(seat.chair), self._draw()))
        if self.view.rules.hole_card:
            self.hole = self._draw()
            self._tell(ev.HoleDealt())
        self._offer_insurance(self._owners if self.view.dealer[0].value == ACE else [])

    def act(self, action: Action) -> None:
        at, owner = self.view.turn, self.view.seat.owner
        assert at is not None
        match action:
            case Action.INSURE | Action.DECLINE:
                insured = action is Action.INSURE
                self._tell(
                    ev.InsuranceTaken(at, self._side_bet(owner)) if insured else ev.InsuranceDeclined(at)
                )
                self._offer_insurance(self._owners[self._owners.index(owner) + 1 :])
            case Action.HIT:
                self._hit(at)
            case Action.STAND:
                self._tell(ev.Stood(at))
                self._finish(at)
            case Action.DOUBLE:
                self._tell(ev.Doubled(at))
                self._hit(at)
            case Action.SPLIT:
                self._tell(ev.Split(at))
                self._hit(at)
            case Action.SURRENDER:
                self._tell(ev.Surrendered(at))
                self._finish(at)

    @property
    def _owners(self) -> list[str]:
        return list(dict.fromkeys(seat.owner for seat in self.view.seats))

    def _side_bet(self, owner: str) -> Decimal:
        return Decimal(self.view.bets_of(owner)) / 2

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

    def _offer_insurance(self, owners: list[str]) -> None:
        """To the first who can cover it. Once all have answered, the dealer peeks."""
        for owner in owners:
            # It is asked over a blackjack only if that is all they hold, since that is even money.
            seats = [seat for seat in self.view.seats if seat.owner == owner]
            seat = next((seat for seat in seats if not seat.hands[0].blackjack), seats[0])
            if self.view.chips_of(seat) >= self._side_bet(owner):
                self._tell(ev.InsuranceOffered(HandAt(seat.chair)))
                return
            self._tell(ev.InsuranceSkipped(HandAt(seat.chair)))
        self._peek()

    def _peek(self) -> None:
        up = self.view.dealer[0]
        if self.hole and up.value in (ACE, TEN):
            self._tell(ev.Peeked())
            if total((up, self.hole)).points == 21:
                self._play_out()
                return
            self._settle_insurance()
        if self.hole and all(hand.blackjack for hand in self.view.every_hand().values()):
            self._play_out()
        else:
            self._pass_the_turn(list(self.view.every_hand().items()))

    def _hit(self, at: HandAt) -> None:
        self._tell(ev.PlayerDrew(at, self._draw()))
        hand = self.view.hand_at(at)
        points = hand.total.points
        if points > 21:
            self._tell(ev.Busted(at))
        if points >= 21 or hand.doubled or (hand.split_ace and why_not(self.view, Action.SPLIT)):
            self._finish(at)

    def _finish(self, at: HandAt) -> None:
        hands = self.view.every_hand()
        self._pass_the_turn(list(hands.items())[list(hands).index(at) + 1 :])

    def _pass_the_turn(self, waiting: list[tuple[HandAt, Hand]]) -> None:
        for at, hand in waiting:
            if not hand.blackjack:
                self._tell(ev.TurnStarted(at))
                if len(hand.cards) == 1:  # the later half of a split
                    self._hit(at)
                return
        self._tell(ev.DealerTurnStarted())
        self._play_out()

    def _play_out(self) -> None:
        view, hands = self.view, self.view.every_hand().values()
        may_tie = view.dealer[0].value in (ACE, TEN) and any(hand.blackjack for hand in hands)
        if self.hole:
            self._tell(ev.HoleTurned(self.hole))
            self.hole = None
        elif may_tie or any(seat.insurance for seat in view.seats):
            self._tell(ev.DealerDrew(self._draw()))
        if any(hand.live for hand in hands):
            while view.rules.dealer_draws_to(self.view.dealer_total):
                self._tell(ev.DealerDrew(self._draw()))
        self._settle()

    def _settle_insurance(self) -> None:
        odds = INSURANCE_PAYS if self.view.dealer_blackjack else -1
        for seat in self.view.seats:
            if seat.insurance and seat.insurance_net is None:
                self._tell(ev.InsuranceSettled(HandAt(seat.chair), seat.insurance * odds))

    def _settle(self) -> None:
        self._tell(ev.SettlementStarted())
        self._settle_insurance()
        view = self.view
        dealer_points, dealer_blackjack = view.dealer_total.points, view.dealer_blackjack
        for at, hand in view.every_hand().items():
            outcome = outcome_of(hand.total.points, hand.blackjack, dealer_points, dealer_blackjack)
            outcome = Outcome.SURRENDER if hand.surrendered else outcome
            self._tell(ev.HandSettled(at, outcome, winnings(outcome, hand.bet, view.rules)))
        if self.view.bank < MIN_BET and view.limits.refills:
            self._tell(ev.Refilled(STARTING_BANK - self.view.bank))
        self._tell(ev.RoundEnded(self.view.net))
