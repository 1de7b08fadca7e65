"""Everything that can happen at the table. Each event knows how it changes the player's view."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from game.rules.cards import Card
from game.rules.house_rules import Rules
from game.rules.payouts import NO_CHIPS, Outcome
from game.rules.view import Hand, HandAt, Phase, Seat, View


class Event:
    # Not an ABC, because those make `isinstance` slow, and each frame asks some forty times.
    def apply(self, view: View) -> View:
        raise NotImplementedError


def play_back(view: View, events: Iterable[Event]) -> View:
    for event in events:
        view = event.apply(view)
    return view


def _with_seat(view: View, chair: int, paid: Decimal = NO_CHIPS, **changes: Any) -> View:
    """That seat changed, and its owner `paid` so many chips, or charged if it is negative."""
    seat = view.seat_at(chair)
    changed = seat._replace(chips=seat.chips if seat.yours else seat.chips + paid, **changes)
    seats = tuple([changed if other is seat else other for other in view.seats])
    return view._replace(seats=seats, bank=view.bank + paid if seat.yours else view.bank)


def _with_hands(view: View, at: HandAt, *hands: Hand, paid: Decimal = NO_CHIPS) -> View:
    """These hands in the place of that one."""
    old = view.seat_at(at.chair).hands
    return _with_seat(view, at.chair, paid, hands=old[: at.hand] + hands + old[at.hand + 1 :])


def _bare(view: View) -> View:
    """The same players, with no cards out of the shoe."""
    seats = tuple(seat.cleared for seat in view.seats)
    return View(view.bank, view.cut, seats=seats, rules=view.rules, limits=view.limits)


@dataclass(frozen=True)
class Cleared(Event):
    """The last round's cards go to the discard tray."""

    def apply(self, view: View) -> View:
        return _bare(view)._replace(dealt=view.dealt, cut_out=view.cut_out, discards=view.seen)


@dataclass(frozen=True)
class Shuffled(Event):
    """A fresh shoe, at this table or at another."""

    cut: int
    rules: Rules

    def apply(self, view: View) -> View:
        return _bare(view)._replace(cut=self.cut, rules=self.rules)


@dataclass(frozen=True)
class TrayShuffled(Event):
    """The shoe has run dry in mid-round, so the tray's cards go back in."""

    def apply(self, view: View) -> View:
        return view._replace(dealt=view.dealt - sum(view.discards), discards=(0,) * len(view.discards))


@dataclass(frozen=True)
class Seated(Event):
    """Between rounds, seats are taken or given up."""

    seats: tuple[Seat, ...]

    def apply(self, view: View) -> View:
        return view._replace(seats=self.seats)


@dataclass(frozen=True)
class BetsPlaced(Event):
    seats: tuple[Seat, ...]  # each with its bet, and no cards

    def apply(self, view: View) -> View:
        view = view._replace(phase=Phase.DEALING, seats=self.seats)
        for seat in self.seats:
            view = _with_seat(view, seat.chair, Decimal(-seat.bet), hands=(Hand((), Decimal(seat.bet)),))
        return view


@dataclass(frozen=True)
class CutCardOut(Event):
    def apply(self, view: View) -> View:
        return view._replace(cut_out=True)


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
class Peeked(Event):
    def apply(self, view: View) -> View:
        return view


@dataclass(frozen=True)
class SeatEvent(Event):
    """Something that happens to one hand, or to the side bet at its seat."""

    at: HandAt


@dataclass(frozen=True)
class PlayerDrew(SeatEvent):
    card: Card

    def apply(self, view: View) -> View:
        hand = view.hand_at(self.at)
        drawn = _with_hands(view, self.at, hand._replace(cards=(*hand.cards, self.card)))
        return drawn._replace(dealt=view.dealt + 1)


@dataclass(frozen=True)
class InsuranceOffered(SeatEvent):
    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.INSURANCE, turn=self.at)


@dataclass(frozen=True)
class InsuranceSkipped(SeatEvent):
    """An ace shows, but the seat's owner cannot cover the side bet."""

    def apply(self, view: View) -> View:
        return _with_seat(view, self.at.chair, insurance_skipped=True)


@dataclass(frozen=True)
class InsuranceTaken(SeatEvent):
    amount: Decimal

    def apply(self, view: View) -> View:
        insured = _with_seat(view, self.at.chair, -self.amount, insurance=self.amount)
        return insured._replace(phase=Phase.DEALING, turn=None)


@dataclass(frozen=True)
class InsuranceDeclined(SeatEvent):
    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.DEALING, turn=None)


@dataclass(frozen=True)
class InsuranceSettled(SeatEvent):
    net: Decimal

    def apply(self, view: View) -> View:
        paid = view.seat_at(self.at.chair).insurance + self.net
        return _with_seat(view, self.at.chair, paid, insurance_net=self.net)


@dataclass(frozen=True)
class TurnStarted(SeatEvent):
    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.PLAYER_TURN, turn=self.at)


@dataclass(frozen=True)
class Stood(SeatEvent):
    def apply(self, view: View) -> View:
        return view


@dataclass(frozen=True)
class Doubled(SeatEvent):
    def apply(self, view: View) -> View:
        hand = view.hand_at(self.at)
        return _with_hands(view, self.at, hand._replace(bet=hand.bet * 2, doubled=True), paid=-hand.bet)


@dataclass(frozen=True)
class Split(SeatEvent):
    def apply(self, view: View) -> View:
        pair = view.hand_at(self.at)
        halves = (Hand((card,), pair.bet, from_split=True) for card in pair.cards)
        return _with_hands(view, self.at, *halves, paid=-pair.bet)


@dataclass(frozen=True)
class Surrendered(SeatEvent):
    def apply(self, view: View) -> View:
        return _with_hands(view, self.at, view.hand_at(self.at)._replace(surrendered=True))


@dataclass(frozen=True)
class Busted(SeatEvent):
    def apply(self, view: View) -> View:
        return view


@dataclass(frozen=True)
class DealerTurnStarted(Event):
    def apply(self, view: View) -> View:
        return view._replace(phase=Phase.DEALER_TURN, turn=None)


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
class HandSettled(SeatEvent):
    outcome: Outcome
    net: Decimal

    def apply(self, view: View) -> View:
        hand = view.hand_at(self.at)._replace(outcome=self.outcome, net=self.net)
        return _with_hands(view, self.at, hand, paid=hand.bet + self.net)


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
