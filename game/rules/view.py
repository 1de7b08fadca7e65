"""What the player can see. It never holds the hole card or the order of the shoe."""

from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from game.rules.cards import ACE, Card, Total, total
from game.rules.house_rules import CHERRY, Rules
from game.rules.payouts import NO_CHIPS, Limits, Outcome

CHAIRS, MIDDLE = range(5), 2
YOUR_CHAIRS = {1: (2,), 2: (2, 3), 3: (1, 2, 3)}  # by how many seats the player takes
YOU = ""  # a seat's owner; any other is a rival's name


class Phase(Enum):
    BETTING = auto()
    DEALING = auto()
    INSURANCE = auto()
    PLAYER_TURN = auto()
    DEALER_TURN = auto()
    SETTLEMENT = auto()


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    bet: Decimal
    doubled: bool = False
    from_split: bool = False
    outcome: Outcome | None = None
    net: Decimal = NO_CHIPS
    surrendered: bool = False

    @property
    def total(self) -> Total:
        return total(self.cards)

    @property
    def blackjack(self) -> bool:
        return len(self.cards) == 2 and not self.from_split and self.total.points == 21

    @property
    def bust(self) -> bool:
        return self.total.points > 21

    @property
    def live(self) -> bool:
        """It waits on the dealer's total."""
        return not (self.bust or self.blackjack or self.surrendered)

    @property
    def split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == ACE


class Seat(NamedTuple):
    """One of the five places, while someone has it."""

    chair: int = MIDDLE  # from 0 at the left
    owner: str = YOU
    bet: int = 0  # the opening bet of this round, or of the last one
    chips: Decimal = NO_CHIPS  # a rival's, not on the felt; the player's are the view's bank
    hands: tuple[Hand, ...] = ()
    # One side bet covers all of an owner's seats, and lies at the one where it was asked.
    insurance: Decimal = NO_CHIPS
    insurance_net: Decimal | None = None
    insurance_skipped: bool = False

    @property
    def yours(self) -> bool:
        return self.owner == YOU

    @property
    def cleared(self) -> "Seat":
        return Seat(self.chair, self.owner, self.bet, self.chips)

    @property
    def net(self) -> Decimal:
        """The result of its hands that are settled, insurance aside."""
        return sum((hand.net for hand in self.hands), NO_CHIPS)


class HandAt(NamedTuple):
    """Which hand on the felt."""

    chair: int = MIDDLE
    hand: int = 0  # of that seat's, from the left


class View(NamedTuple):
    """A settled round stays on the felt, in the betting phase, until it is cleared."""

    bank: Decimal
    cut: int
    phase: Phase = Phase.BETTING
    seats: tuple[Seat, ...] = (Seat(),)  # in the order of play
    turn: HandAt | None = None
    dealer: tuple[Card, ...] = ()  # face up only
    hole_down: bool = False
    refill: Decimal = NO_CHIPS  # free chips given after this round
    dealt: int = 0  # cards out of the shoe since the shuffle
    cut_out: bool = False
    discards: tuple[int, ...] = (0,) * 10  # counts of A, 2 to 9, T in the tray
    rules: Rules = CHERRY
    limits: Limits = Limits()

    def seat_at(self, chair: int) -> Seat:
        for seat in self.seats:
            if seat.chair == chair:
                return seat
        raise LookupError(f"Nobody has chair {chair}")

    def hand_at(self, at: HandAt) -> Hand:
        return self.seat_at(at.chair).hands[at.hand]

    def every_hand(self) -> dict[HandAt, Hand]:
        """The rivals' too, in the order of play."""
        return {HandAt(seat.chair, n): hand for seat in self.seats for n, hand in enumerate(seat.hands)}

    def chips_of(self, seat: Seat) -> Decimal:
        return self.bank if seat.yours else seat.chips

    def worth_of(self, seat: Seat) -> Decimal:
        """Its owner's chips, counting the bets that are still on the felt at this seat."""
        staked = sum(hand.bet for hand in seat.hands if hand.outcome is None)
        return self.chips_of(seat) + staked + (seat.insurance if seat.insurance_net is None else 0)

    @property
    def bet_step(self) -> int:
        return max(self.rules.bet_step, self.limits.step)

    def bets_of(self, owner: str) -> int:
        """The sum of their opening bets."""
        return sum(seat.bet for seat in self.seats if seat.owner == owner)

    # Whose turn it is

    @property
    def seat(self) -> Seat:
        """Between turns, the player's first."""
        return self.seat_at(self.turn.chair) if self.turn else self.yours[0]

    @property
    def hand(self) -> Hand:
        return self.seat.hands[self.turn.hand if self.turn else 0]

    @property
    def stake(self) -> Decimal:
        """The bet that the decision is about. Insurance is about all of its owner's."""
        return Decimal(self.bets_of(self.seat.owner)) if self.phase is Phase.INSURANCE else self.hand.bet

    # The player's part, over all their seats

    @property
    def yours(self) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.seats if seat.owner == YOU])

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple([hand for seat in self.seats if seat.owner == YOU for hand in seat.hands])

    @property
    def bet(self) -> int:
        return self.bets_of(YOU)

    @property
    def insurance(self) -> Decimal:
        return sum((seat.insurance for seat in self.yours), NO_CHIPS)

    @property
    def insurance_net(self) -> Decimal | None:
        return next((seat.insurance_net for seat in self.yours if seat.insurance), None)

    @property
    def net(self) -> Decimal:
        """The result of the bets settled so far this round."""
        return sum((hand.net for hand in self.hands), self.insurance_net or NO_CHIPS)

    # The dealer and the shoe

    @property
    def dealer_total(self) -> Total:
        return total(self.dealer)

    @property
    def dealer_blackjack(self) -> bool:
        return len(self.dealer) == 2 and self.dealer_total.points == 21

    @property
    def seen(self) -> tuple[int, ...]:
        """Counts of A, 2 to 9, T shown since the shuffle."""
        counts = list(self.discards)
        for cards in (self.dealer, *(hand.cards for seat in self.seats for hand in seat.hands)):
            for card in cards:
                counts[card.value - 1] += 1
        return tuple(counts)

    @property
    def unseen(self) -> tuple[int, ...]:
        """Counts of A, 2 to 9, T in the shoe and the hole together."""
        return tuple(full - seen for full, seen in zip(self.rules.full_counts, self.seen, strict=True))
