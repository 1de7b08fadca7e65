"""Which moves and bets are allowed. A refusal's reason is also what a disabled button says."""

from collections.abc import Sequence
from decimal import Decimal
from enum import Enum
from numbers import Integral

from game.formatting import in_words, quoted, write_chips
from game.rules.cards import ACE, total_of
from game.rules.house_rules import Rules
from game.rules.payouts import MIN_BET
from game.rules.rule_words import DOUBLING_TOTALS
from game.rules.view import YOUR_CHAIRS, Phase, View


class Action(Enum):
    HIT = "H"
    STAND = "S"
    DOUBLE = "D"
    SPLIT = "P"
    INSURE = "I"
    DECLINE = "N"
    SURRENDER = "R"


class IllegalMove(ValueError):
    """A move or a bet that is not allowed now. The message is the reason."""


PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT)  # at every table
ALL_PLAYS = (*PLAYS, Action.SURRENDER)
INSURANCE_ANSWERS = (Action.INSURE, Action.DECLINE)
_MOST_HANDS_OF_ONE_DECK = 10  # any more could hold every card
NO_HAND = "No hand is in play"
ROUND_IN_PLAY = "Finish this round first"


def plays_at(rules: Rules) -> tuple[Action, ...]:
    """The moves that this table has buttons for."""
    return ALL_PLAYS if rules.surrender else PLAYS


def rule_against(rules: Rules, action: Action, values: Sequence[int], hands: int = 1) -> str | None:
    """Why the rules forbid this play, whatever the bank, or None. `hands` counts those of its seat."""
    if action is Action.STAND:
        return None
    if total_of(values).points >= 21:
        return "This hand stands by itself"
    split = hands > 1
    if split and values[0] == ACE and not (action is Action.SPLIT and rules.resplit_aces):
        return "Split aces get one card each"
    if action is Action.HIT:
        return None
    if action is Action.SURRENDER:
        if not rules.surrender:
            return "This table has no surrender"
        return "Surrender is for your first move only" if split or len(values) != 2 else None
    if len(values) != 2:
        return "Two cards only"
    if action is Action.SPLIT:
        if values[0] != values[1]:
            return "Not a pair"
        return f"{in_words(hands).capitalize()} hands at most" if hands >= rules.max_hands else None
    if not rules.doubles_on(total_of(values)):
        soft = "hard " if total_of(values).soft else ""
        return f"This table doubles on {soft}{DOUBLING_TOTALS[rules.doubling]} only"
    return "This table has no double after a split" if split and not rules.double_after_split else None


def plays_allowed(rules: Rules, values: Sequence[int], hands: int = 1) -> frozenset[Action]:
    """For a player with chips enough."""
    return frozenset([play for play in ALL_PLAYS if rule_against(rules, play, values, hands) is None])


def why_not(view: View, action: Action) -> str | None:
    """Why this move is not allowed now, or None if it is."""
    if not isinstance(action, Action):
        return f"{quoted(action)} is not a move"
    if view.phase is Phase.INSURANCE:
        return None if action in INSURANCE_ANSWERS else "Answer the insurance question first"
    if view.phase is not Phase.PLAYER_TURN:
        return NO_HAND
    if action in INSURANCE_ANSWERS:
        return "Insurance is not on offer"
    seat, hand = view.seat, view.hand
    if rule := rule_against(view.rules, action, [card.value for card in hand.cards], len(seat.hands)):
        return rule
    if action is Action.SPLIT and view.rules.decks == 1 and len(view.every_hand()) >= _MOST_HANDS_OF_ONE_DECK:
        return "One deck has too few cards for another hand"
    costs_a_bet = action in (Action.DOUBLE, Action.SPLIT)
    return "Not enough chips" if costs_a_bet and view.chips_of(seat) < hand.bet else None


def legal_actions(view: View) -> frozenset[Action]:
    moves = INSURANCE_ANSWERS if view.phase is Phase.INSURANCE else plays_at(view.rules)
    return frozenset([action for action in moves if why_not(view, action) is None])


def why_not_bet(view: View, bet: int | Decimal) -> str | None:
    """Why this opening bet is not allowed now, or None if it is."""
    if view.phase is not Phase.BETTING:
        return ROUND_IN_PLAY
    if not is_chips(bet):
        return f"A bet is a whole number of chips, as an int or a Decimal, not {quoted(bet)}"
    if isinstance(bet, Decimal) and bet != bet.to_integral_value():  # int() takes a minute over 1e999999
        return "A bet is a whole number of chips"
    if bet < MIN_BET:
        return f"Bet at least {MIN_BET}"
    if bet > view.limits.most:
        return f"The table limit is {write_chips(view.limits.most)}"
    if bet % view.rules.bet_step:
        return f"This table pays {view.rules.blackjack_pays}, so a bet is a multiple of {view.rules.bet_step}"
    if bet % view.limits.step:
        return f"A bet is a multiple of {view.limits.step}"
    return "Not enough chips" if bet > view.bank else None


def why_not_bets(view: View, bets: Sequence[int | Decimal]) -> str | None:
    """Why the player may not open with these bets, a seat for each, or None if they may."""
    if len(bets) not in YOUR_CHAIRS:
        return f"Bet on one to three seats, not {len(bets):,}"
    if reason := next(filter(None, (why_not_bet(view, bet) for bet in bets)), None):
        return reason
    return "Not enough chips" if sum(bets) > view.bank else None


def largest_bet(view: View, on_other_seats: int = 0) -> int:
    return min(view.limits.most, int(view.bank) - on_other_seats) // view.bet_step * view.bet_step


def is_chips(amount: object) -> bool:
    whole = isinstance(amount, Integral) and not isinstance(amount, bool)
    return whole or (isinstance(amount, Decimal) and amount.is_finite())
