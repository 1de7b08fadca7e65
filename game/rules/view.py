"""What the player can see. It never holds the hole card or the order of the shoe."""

from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from game.rules.cards import ACE, Card, Total, total
from game.rules.house_rules import CHERRY, Rules
from game.rules.payouts import NO_CHIPS, Outcome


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


class View(NamedTuple):
    """A settled round stays on the felt, in the betting phase, until it is cleared."""

    bank: Decimal
    cut: int
    phase: Phase = Phase.BETTING
    bet: int = 0  # the opening bet of this round, or of the last one
    hands: tuple[Hand, ...] = ()
    active: int | None = None
    dealer: tuple[Card, ...] = ()  # face up only
    hole_down: bool = False
    insurance: Decimal = NO_CHIPS
    insurance_net: Decimal | None = None
    insurance_skipped: bool = False
    refill: Decimal = NO_CHIPS  # free chips given after this round
    dealt: int = 0  # cards out of the shoe since the shuffle
    cut_out: bool = False
    discards: tuple[int, ...] = (0,) * 10  # counts of A, 2 to 9, T in the tray
    rules: Rules = CHERRY

    @property
    def hand(self) -> Hand:
        """The hand being played; at the insurance question, the only one."""
        return self.hands[self.active or 0]

    @property
    def dealer_total(self) -> Total:
        return total(self.dealer)

    @property
    def dealer_blackjack(self) -> bool:
        return len(self.dealer) == 2 and self.dealer_total.points == 21

    @property
    def net(self) -> Decimal:
        """The result of the bets settled so far this round."""
        return sum((hand.net for hand in self.hands), self.insurance_net or NO_CHIPS)

    @property
    def seen(self) -> tuple[int, ...]:
        """Counts of A, 2 to 9, T shown since the shuffle."""
        counts = list(self.discards)
        for cards in (self.dealer, *(hand.cards for hand in self.hands)):
            for card in cards:
                counts[card.value - 1] += 1
        return tuple(counts)

    @property
    def unseen(self) -> tuple[int, ...]:
        """Counts of A, 2 to 9, T in the shoe and the hole together."""
        return tuple(full - seen for full, seen in zip(self.rules.full_counts, self.seen, strict=True))
