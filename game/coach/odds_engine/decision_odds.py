"""Exact odds for one decision. NumPy is imported by the first call, never by importing this module."""

from collections.abc import Iterable, Mapping, Set
from functools import lru_cache
from operator import index
from types import MappingProxyType
from typing import NamedTuple

from game.coach.spot import Spot
from game.rules.cards import ACE, RANKS, TEN, Card, total_of
from game.rules.moves import PLAYS, Action
from game.rules.payouts import INSURANCE_PAYS, MAX_HANDS
from game.rules.shoe import FULL_COUNTS

_BLACKJACK_PAYS = 1.5
_VALUES = {rank: Card(rank, "s").value for rank in RANKS} | {"10": TEN}


class DecisionOdds(NamedTuple):
    """`values` is each legal move's average result per chip of the hand's bet.

    For insurance it is the side bet's average per chip of the main bet, and nothing for declining.
    """

    values: Mapping[Action, float]
    dealer_bust: float  # if the player stands now, given no dealer blackjack
    hit_bust: float
    dealer_blackjack: float  # nothing once the dealer has peeked


class Odds(NamedTuple):
    """The average result of each move per chip bet, or None where the move is not legal."""

    stand: float
    hit: float | None
    double: float | None
    split: float | None


def odds(hand: str, up: str, unseen: Iterable[int] | None = None) -> Odds:
    """The odds of a hand such as "T 6" against an upcard, given that the dealer has no blackjack.

    `unseen` counts the aces, twos to nines and tens in the shoe and the hole together. Left out, it is six
    decks less these cards. Raises ValueError, with the cause, for a hand or a shoe that cannot be.
    """
    cards, upcards = _read_ranks(hand), _read_ranks(up)
    if len(upcards) != 1:
        raise ValueError(f"The dealer shows one card, not {up!r}")
    values = decision_odds(Spot(cards, upcards[0], _moves_for(cards)), _read_counts(unseen)).values
    blackjack = sorted(cards) == [ACE, TEN]
    stand = _BLACKJACK_PAYS if blackjack else values[Action.STAND]
    return Odds(stand, values.get(Action.HIT), values.get(Action.DOUBLE), values.get(Action.SPLIT))


def decision_odds(spot: Spot, unseen: tuple[int, ...] | None = None) -> DecisionOdds:
    """Too slow for a frame: call it on the worker thread."""
    _check_hand(spot.cards)
    fresh = _fresh_shoe_without((*spot.cards, spot.up))
    if unseen is not None:
        _check_counts(unseen, fresh)
    return _numbers(spot._replace(cards=tuple(sorted(spot.cards))), fresh if unseen is None else unseen)


@lru_cache(maxsize=1024)
def _numbers(spot: Spot, unseen: tuple[int, ...]) -> DecisionOdds:
    return _insurance_numbers(spot, unseen) if spot.insurance else _play_numbers(spot, unseen)


def _play_numbers(spot: Spot, unseen: tuple[int, ...]) -> DecisionOdds:
    from game.coach.odds_engine.hand_values import HandValues
    from game.coach.odds_engine.splits import split_value

    hand_values = HandValues(spot.cards, spot.up, unseen)
    worth = {
        Action.HIT: hand_values.hit[0],
        Action.STAND: hand_values.stand[0],
        Action.DOUBLE: hand_values.double[0],
    }
    if Action.SPLIT in spot.legal:
        worth[Action.SPLIT] = split_value(spot.cards[0], spot.up, unseen, MAX_HANDS - spot.hands - 1)
    values = {move: hand_values.after_peek(worth[move]) for move in PLAYS if move in spot.legal}
    dealer_bust, hit_bust = map(
        hand_values.after_peek, (hand_values.dealer_busts[0], hand_values.hit_busts[0])
    )
    return DecisionOdds(MappingProxyType(values), dealer_bust, hit_bust, dealer_blackjack=0.0)


def _insurance_numbers(spot: Spot, unseen: tuple[int, ...]) -> DecisionOdds:
    blackjack = unseen[TEN - 1] / sum(unseen)
    side_bet = (blackjack * INSURANCE_PAYS - (1 - blackjack)) / 2
    values = MappingProxyType({Action.INSURE: side_bet, Action.DECLINE: 0.0})
    if blackjack == 1:
        return DecisionOdds(values, dealer_bust=0.0, hit_bust=0.0, dealer_blackjack=blackjack)
    play = _play_numbers(spot._replace(legal=frozenset()), unseen)
    return play._replace(values=values, dealer_blackjack=blackjack)


def _moves_for(cards: tuple[int, ...]) -> frozenset[Action]:
    if total_of(cards).points == 21:
        return frozenset({Action.STAND})
    if len(cards) != 2:
        return frozenset({Action.HIT, Action.STAND})
    return frozenset(PLAYS) if cards[0] == cards[1] else frozenset(PLAYS) - {Action.SPLIT}


def _read_ranks(text: str) -> tuple[int, ...]:
    if not isinstance(text, str):
        raise ValueError(f'Write cards as text, such as "T 6", not {text!r}')
    ranks = text.replace(",", " ").split()
    for rank in ranks:
        if rank.upper() not in _VALUES:
            raise ValueError(f'Unknown rank {rank!r}: write A, 2 to 9, T, J, Q or K, as in "T 6"')
    return tuple(_VALUES[rank.upper()] for rank in ranks)


def _read_counts(unseen: Iterable[int] | None) -> tuple[int, ...] | None:
    if isinstance(unseen, Mapping | Set):
        raise ValueError(
            f"The unseen counts are ten whole numbers in order (A, 2 to 9, T), not a {type(unseen).__name__}"
        )
    try:
        return None if unseen is None else tuple(map(index, unseen))
    except TypeError:
        raise ValueError(f"The unseen counts are ten whole numbers, not {unseen!r}") from None


def _check_hand(cards: tuple[int, ...]) -> None:
    if len(cards) < 2:
        raise ValueError("A hand has at least two cards")
    if sum(cards) > 21:
        raise ValueError(f"The hand is bust, with {sum(cards)}")


def _fresh_shoe_without(cards: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(full - cards.count(value) for value, full in enumerate(FULL_COUNTS, start=ACE))


def _check_counts(unseen: tuple[int, ...], most: tuple[int, ...]) -> None:
    if len(unseen) != len(most):
        raise ValueError(f"The unseen cards need ten counts (A, 2 to 9, T), not {len(unseen)}")
    for rank, count, limit in zip(RANKS, unseen, most, strict=False):
        if not 0 <= count <= limit:
            raise ValueError(
                f"The unseen count for {rank} is {count}, but six decks less these cards allow 0 to {limit}"
            )
    if not any(unseen):
        raise ValueError("The unseen counts are all zero, but they must include the hole card")
