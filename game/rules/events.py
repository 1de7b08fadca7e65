"""Everything that can happen at the table. Each event knows how it changes the player's view."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from game.rules.cards import Card
from game.rules.house_rules import Rules
from game.rules.payouts import Outcome
from game.rules.view import Hand, Phase, View


class Event:
    # Not an ABC, because those make `isinstance` slow, and each frame asks some forty times.
    def apply(self, view: View) -> View:
        raise NotImplementedError


def play_back(view: View, events: Iterable[Event]) -> View:
    for event in events:
        view = event.apply(view)
    return view


def _swap(view: View, place: int, *hands: Hand) -> tuple[Hand, ...]:
    return view.hands[:place] + hands + view.hands[place + 1 :]


@dataclass(frozen=True)
class Cleared(Event):
    """The last round's cards go to the discard tray."""

    def apply(self, view: View) -> View:
        clear = View(view.bank, view.cut, bet=view.bet, rules=view.rules)
        return clear._replace(dealt=view.dealt, cut_out=view.cut_out, discards=view.seen)


@dataclass(frozen=True)
class Gathered(Cleared):
    """In a run, where every round has a full shoe, the last round's cards go back into it."""

    bank: Decimal

    def apply(self, view: View) -> View:
        return View(self.bank, view.cut, bet=view.bet, rules=view.rules)


@dataclass(frozen=True)
class Shuffled(Event):
    """A fresh shoe, at this table or at another."""

    cut: int
    rules: Rules

    def apply(self, view: View) -> View:
        return View(view.bank, self.cut, bet=view.bet, rules=self.rules)


@dataclass(frozen=True)
class TrayShuffled(Event):
    """The shoe has run dry in mid-round, so the tray's cards go back in."""

    def apply(self, view: View) -> View:
        return view._replace(dealt=view.dealt - sum(view.discards), discards=(0,) * len(view.discards))


@dataclass(frozen=True)
class BetPlaced(Event):
    bet: int

    def apply(self, view: View) -> View:
        hand = Hand((), Decimal(self.bet))
        return view._replace(phase=Phase.DEALING, bank=view.bank - self.bet, bet=self.bet, hands=(hand,))


@dataclass(frozen=True)
class CutCardOut(Event):
    def apply(self, view: View) -> View:
        return view._replace(cut_out=True)


@dataclass(frozen=True)
class PlayerDrew(Event):
    hand: int
    card: Card

    def apply(self, view: View) -> View:
        hand = view.hands[self.hand]
        hand = hand._replace(cards=(*hand.cards, self.card))
        return view._replace(hands=_swap(view, self.hand, hand), dealt=view.dealt + 1)


@dataclass(frozen=True)
class DealerDrew(Event):
    card: Card

    def apply(self, view: View) -> View:
        return view._replace(dealer=(*view.dealer, self.card), dealt=view.dealt + 1)


@dataclass(frozen=True)
class HoleDealt(Event):
    def apply(self, view: View) -> View:
        return view._replace(hole_down=True, dealt=view.dealt + 1)


@dataclass(frozen=True)
class InsuranceOffered(Event):
    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.INSURANCE)


@dataclass(frozen=True)
class InsuranceSkipped(Event):
    """An ace shows, but the bank cannot cover the side bet."""

    def apply(self, view: View) -> View:
        return view._replace(insurance_skipped=True)


@dataclass(frozen=True)
class InsuranceTaken(Event):
    amount: Decimal

    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.DEALING, insurance=self.amount, bank=view.bank - self.amount)


@dataclass(frozen=True)
class InsuranceDeclined(Event):
    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.DEALING)


@dataclass(frozen=True)
class Peeked(Event):
    def apply(self, view: View) -> View:
        return view


@dataclass(frozen=True)
class InsuranceSettled(Event):
    net: Decimal

    def apply(self, view: View) -> View:
        return view._replace(insurance_net=self.net, bank=view.bank + view.insurance + self.net)


@dataclass(frozen=True)
class TurnStarted(Event):
    hand: int

    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.PLAYER_TURN, active=self.hand)


@dataclass(frozen=True)
class Doubled(Event):
    hand: int

    def apply(self, view: View) -> View:
        hand = view.hands[self.hand]
        doubled = hand._replace(bet=hand.bet * 2, doubled=True)
        return view._replace(hands=_swap(view, self.hand, doubled), bank=view.bank - hand.bet)


@dataclass(frozen=True)
class Split(Event):
    hand: int

    def apply(self, view: View) -> View:
        pair = view.hands[self.hand]
        halves = (Hand((card,), pair.bet, from_split=True) for card in pair.cards)
        return view._replace(hands=_swap(view, self.hand, *halves), bank=view.bank - pair.bet)


@dataclass(frozen=True)
class Surrendered(Event):
    def apply(self, view: View) -> View:
        return view._replace(hands=(view.hand._replace(surrendered=True),))


@dataclass(frozen=True)
class Busted(Event):
    hand: int

    def apply(self, view: View) -> View:
        return view


@dataclass(frozen=True)
class DealerTurnStarted(Event):
    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.DEALER_TURN, active=None)


@dataclass(frozen=True)
class HoleTurned(Event):
    card: Card

    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.DEALER_TURN, dealer=(*view.dealer, self.card), hole_down=False)


@dataclass(frozen=True)
class SettlementStarted(Event):
    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.SETTLEMENT)


@dataclass(frozen=True)
class HandSettled(Event):
    hand: int
    outcome: Outcome
    net: Decimal

    def apply(self, view: View) -> View:
        hand = view.hands[self.hand]._replace(outcome=self.outcome, net=self.net)
        return view._replace(hands=_swap(view, self.hand, hand), bank=view.bank + hand.bet + self.net)


@dataclass(frozen=True)
class Refilled(Event):
    amount: Decimal

    def apply(self, view: View) -> View:
        return view._replace(bank=view.bank + self.amount, refill=self.amount)


@dataclass(frozen=True)
class RoundEnded(Event):
    net: Decimal

    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.BETTING)
