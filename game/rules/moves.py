"""Which moves and bets are allowed. A refusal's reason is also what a disabled button says."""

from decimal import Decimal
from enum import Enum
from numbers import Integral

from game.formatting import write_chips
from game.rules.payouts import MAX_BET, MAX_HANDS, MIN_BET
from game.rules.view import Phase, View


class Action(Enum):
    HIT = "H"
    STAND = "S"
    DOUBLE = "D"
    SPLIT = "P"
    INSURE = "I"
    DECLINE = "N"


class IllegalMove(ValueError):
    """A move or a bet that is not allowed now. The message is the reason."""


PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT)
INSURANCE_ANSWERS = (Action.INSURE, Action.DECLINE)
ROUND_IN_PLAY = "Finish this round first"


def why_not(view: View, action: Action) -> str | None:
    """Why this move is not allowed now, or None if it is."""
    if not isinstance(action, Action):
        return f"{action!r} is not a move"
    if view.phase is Phase.INSURANCE:
        return None if action in INSURANCE_ANSWERS else "Answer the insurance question first"
    if view.phase is not Phase.PLAYER_TURN:
        return "No hand is in play"
    if action in INSURANCE_ANSWERS:
        return "Insurance is not on offer"
    if action in (Action.HIT, Action.STAND):
        return None
    hand = view.hand
    if len(hand.cards) != 2:
        return "Two cards only"
    if action is Action.SPLIT:
        if hand.cards[0].value != hand.cards[1].value:
            return "Not a pair"
        if len(view.hands) == MAX_HANDS:
            return "Four hands at most"
    return "Not enough chips" if view.bank < hand.bet else None


def legal_actions(view: View) -> frozenset[Action]:
    return frozenset([action for action in (*PLAYS, *INSURANCE_ANSWERS) if why_not(view, action) is None])


def why_not_bet(view: View, bet: int | Decimal) -> str | None:
    """Why this opening bet is not allowed now, or None if it is."""
    if view.phase is not Phase.BETTING:
        return ROUND_IN_PLAY
    if not is_chips(bet):
        return f"A bet is a whole number of chips, as an int or a Decimal, not {bet!r}"
    if bet != int(bet):
        return "A bet is a whole number of chips"
    if bet < MIN_BET:
        return f"Bet at least {MIN_BET}"
    if bet > MAX_BET:
        return f"The table limit is {write_chips(MAX_BET)}"
    return "Not enough chips" if bet > view.bank else None


def largest_bet(view: View) -> int:
    return min(MAX_BET, int(view.bank))


def is_chips(amount: object) -> bool:
    whole = isinstance(amount, Integral) and not isinstance(amount, bool)
    return whole or (isinstance(amount, Decimal) and amount.is_finite())
