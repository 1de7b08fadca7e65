"""Table limits, and what each hand wins or loses. Chips are exact decimals."""

from decimal import Decimal
from enum import Enum
from typing import NamedTuple

from game.rules.house_rules import Rules

MIN_BET = 10
MAX_BET = 1000
STARTING_BANK = Decimal(1000)
MAX_BANK = 10**24  # a Decimal has 28 digits, so half a chip still counts
INSURANCE_PAYS = 2
NO_CHIPS = Decimal(0)


class Limits(NamedTuple):
    """What a game allows, whatever the table's rules. With no arguments, free play's."""

    most: int = MAX_BET
    step: int = 1  # a bet is a multiple of this
    refills: bool = True


class Outcome(Enum):
    BLACKJACK = "Blackjack"
    WIN = "Win"
    PUSH = "Push"
    LOSE = "Lose"
    BUST = "Bust"
    SURRENDER = "Surrender"


_HALF_BETS = {Outcome.WIN: 2, Outcome.PUSH: 0, Outcome.LOSE: -2, Outcome.BUST: -2, Outcome.SURRENDER: -1}


def outcome_of(points: int, blackjack: bool, dealer_points: int, dealer_blackjack: bool) -> Outcome:
    if points > 21:
        return Outcome.BUST
    if blackjack != dealer_blackjack:
        return Outcome.BLACKJACK if blackjack else Outcome.LOSE
    if dealer_points > 21 or points > dealer_points:
        return Outcome.WIN
    return Outcome.PUSH if points == dealer_points else Outcome.LOSE


def winnings(outcome: Outcome, bet: Decimal, rules: Rules) -> Decimal:
    """Chips won, or lost if negative, not counting the returned bet."""
    if outcome is Outcome.BLACKJACK:
        wins, staked = rules.blackjack_wins.as_integer_ratio()
        return bet * wins / staked
    return bet * _HALF_BETS[outcome] / 2
