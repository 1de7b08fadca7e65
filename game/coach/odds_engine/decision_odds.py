"""Exact odds for one decision."""

from collections.abc import Iterable, Mapping, Set
from functools import lru_cache
from itertools import islice
from operator import index
from types import MappingProxyType
from typing import NamedTuple

from game.coach.odds_engine.hand_values import HandValues
from game.coach.odds_engine.splits import SplitValues
from game.coach.spot import Spot, lone_hand
from game.formatting import quoted
from game.rules.cards import ACE, RANKS, TEN, Card
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import ALL_PLAYS, Action
from game.rules.payouts import INSURANCE_PAYS
from game.rules.rule_words import decks_in_words

_SURE_TO_LAST = 48  # points: 20 for the player, 17 for the dealer, and more than any one card
_MOST_PAIR_CARDS = 4  # that valuing a split takes out of the shoe
_VALUES = {rank: Card(rank, "s").value for rank in RANKS} | {"10": TEN}


class DecisionOdds(NamedTuple):
    """`values` is each legal move's average result per chip of the hand's bet.

    For insurance it is the side bet's average per chip of the main bet, and nothing for declining.
    """

    values: Mapping[Action, float]
    dealer_bust: float  # if the player stands now, allowing for the peek
    hit_bust: float
    dealer_blackjack: float  # nothing once the dealer has peeked
    dealer_ends: tuple[float, ...]  # the chances of 17 to 21


class Odds(NamedTuple):
    """The average result of each move per chip bet, or None where the move is not legal."""

    stand: float
    hit: float | None
    double: float | None
    split: float | None


def odds(hand: str, up: str, unseen: Iterable[int] | None = None, rules: Rules = CHERRY) -> Odds:
    """The odds of a hand such as "T 6" against an upcard, after the dealer's peek if there is one.

    `unseen` counts the aces, twos to nines and tens in the shoe and the hole together. Left out, it is a
    full shoe less these cards. Raises ValueError, with the cause, for a hand or a shoe that cannot be.
    """
    cards, upcards = read_ranks(hand), read_ranks(up)
    if len(upcards) != 1:
        raise ValueError(f"The dealer shows one card, not {quoted(up)}")
    if not isinstance(rules, Rules):
        raise ValueError(f"The rules are a Rules, not {quoted(rules)}")
    found = decision_odds(lone_hand(cards, upcards[0], rules), _read_counts(unseen))
    values, blackjack = found.values, sorted(cards) == [ACE, TEN]
    stand = float(rules.blackjack_wins) * (1 - found.dealer_blackjack) if blackjack else values[Action.STAND]
    return Odds(stand, values.get(Action.HIT), values.get(Action.DOUBLE), values.get(Action.SPLIT))


def decision_odds(spot: Spot, unseen: tuple[int, ...] | None = None) -> DecisionOdds:
    """The odds of each legal move. They take too long for a frame, so ask on the worker thread."""
    _check_hand(spot.cards)
    fresh = fresh_shoe_without((*spot.cards, spot.up), spot.rules)
    if unseen is not None:
        _check_counts(unseen, fresh, spot.rules)
    return _numbers(spot._replace(cards=tuple(sorted(spot.cards))), fresh if unseen is None else unseen)


def can_work_out(spot: Spot, unseen: tuple[int, ...]) -> bool:
    """Whether these cards are sure to last the round, and to leave the dealer something but a blackjack."""
    points = sum(value * count for value, count in enumerate(unseen, start=ACE))
    enough = _SURE_TO_LAST + (_MOST_PAIR_CARDS * spot.cards[0] if Action.SPLIT in spot.legal else 0)
    return points >= enough and max(unseen) < sum(unseen)


@lru_cache(maxsize=1024)
def _numbers(spot: Spot, unseen: tuple[int, ...]) -> DecisionOdds:
    return _insurance_numbers(spot, unseen) if spot.insurance else _play_numbers(spot, unseen)


def _play_numbers(spot: Spot, unseen: tuple[int, ...]) -> DecisionOdds:
    hand = HandValues(spot.cards, spot.up, unseen, spot.rules)

    def worth(play: Action) -> float:
        if play is Action.SPLIT:
            return SplitValues(spot.cards[0], spot.up, unseen, spot.rules, spot.hands).at_best()
        return float(hand.worth(play)[0])

    values = {play: hand.after_peek(worth(play)) for play in ALL_PLAYS if play in spot.legal}
    return DecisionOdds(
        MappingProxyType(values),
        dealer_bust=hand.after_peek(hand.dealer_busts[0]),
        hit_bust=hand.after_peek(hand.hit_busts[0]),
        dealer_blackjack=float(hand.blackjack_to_come[0]),
        dealer_ends=tuple(map(hand.after_peek, hand.dealer_ends[0])),
    )


def insurance_value(unseen: tuple[int, ...]) -> float:
    """The average result of insuring, per chip of the main bet."""
    blackjack = unseen[TEN - 1] / sum(unseen)
    return (blackjack * INSURANCE_PAYS - (1 - blackjack)) / 2


def _insurance_numbers(spot: Spot, unseen: tuple[int, ...]) -> DecisionOdds:
    blackjack = unseen[TEN - 1] / sum(unseen)
    values = MappingProxyType({Action.INSURE: insurance_value(unseen), Action.DECLINE: 0.0})
    if blackjack == 1:
        return DecisionOdds(values, dealer_bust=0.0, hit_bust=0.0, dealer_blackjack=blackjack, dealer_ends=())
    play = _play_numbers(spot._replace(legal=frozenset()), unseen)
    return play._replace(values=values, dealer_blackjack=blackjack)


def read_ranks(text: str) -> tuple[int, ...]:
    if not isinstance(text, str):
        raise ValueError(f'Write cards as text, such as "T 6", not {quoted(text)}')
    ranks = text.replace(",", " ").split()
    for rank in ranks:
        if rank.upper() not in _VALUES:
            raise ValueError(f'Unknown rank {quoted(rank)}: write A, 2 to 9, T, J, Q or K, as in "T 6"')
    return tuple(_VALUES[rank.upper()] for rank in ranks)


def _read_counts(unseen: Iterable[int] | None) -> tuple[int, ...] | None:
    if isinstance(unseen, Mapping | Set):
        raise ValueError(
            f"The unseen counts are ten whole numbers in order (A, 2 to 9, T), not a {type(unseen).__name__}"
        )
    try:
        # One too many is enough to refuse, and an iterator may never end.
        return None if unseen is None else tuple(map(index, islice(unseen, TEN + 1)))
    except TypeError:
        raise ValueError(f"The unseen counts are ten whole numbers, not {quoted(unseen)}") from None


def _check_hand(cards: tuple[int, ...]) -> None:
    if len(cards) < 2:
        raise ValueError("A hand has at least two cards")
    if sum(cards) > 21:
        raise ValueError(f"The hand is bust, with {sum(cards)}")


def fresh_shoe_without(cards: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    counts = tuple(full - cards.count(value) for value, full in enumerate(rules.full_counts, start=ACE))
    if min(counts) < 0:
        rank = RANKS[counts.index(min(counts))]
        raise ValueError(f"These cards hold more of rank {rank} than {decks_in_words(rules.decks)} can")
    return counts


def _check_counts(unseen: tuple[int, ...], most: tuple[int, ...], rules: Rules) -> None:
    if len(unseen) != len(most):
        given = len(unseen) if len(unseen) < len(most) else "more"
        raise ValueError(f"The unseen cards need ten counts (A, 2 to 9, T), not {given}")
    for rank, count, limit in zip(RANKS, unseen, most, strict=False):
        if not 0 <= count <= limit:
            raise ValueError(
                f"The unseen count for {rank} is {quoted(count)}, "
                f"but {decks_in_words(rules.decks)} less these cards allow 0 to {limit}"
            )
    if not any(unseen):
        raise ValueError("The unseen counts are all zero, but they must include the dealer's next card")
