"""Why the move that was made is worse than the chart's. As with reasons, each idea has its condition."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.coach.chart import upcard_name
from game.coach.facts import Facts
from game.coach.move_words import DOING
from game.coach.spot import Spot, spot_of
from game.coach.strategy import chart_move
from game.rules.cards import ACE, TEN
from game.rules.moves import Action, IllegalMove, why_not
from game.rules.view import View


class Correction(NamedTuple):
    name: str
    holds: Callable[[Facts], bool]
    text: str  # a template: `h` is the hand, `total` and `up` are in words, `figures` is a clause or nothing


# Each of these opens with the total that was hit, which `opens_with_total` relies on.
_HIT_NOT_STAND = (
    Correction(
        "twelve need not",
        lambda h: h.points == 12 and not h.soft and h.up in (4, 5, 6),
        "Hitting 12 risks a bust for too little: {up} is one of the three cards weak enough to wait for.",
    ),
    Correction(
        "busts first",
        lambda h: h.hit_busts > 0 and h.weak and h.points < 17,
        "Hitting {total} busts {h.hit_busts:.0%} of the time, "
        "and then you lose even if this weak dealer busts too.",
    ),
    Correction(
        "sevens are gone",
        lambda h: h.pair == 7 and h.rules.decks == 1 and h.up == TEN,
        "Hitting 14 needs a 7 most of all, and you hold two of the deck’s four.",
    ),
    Correction(
        "busts a made hand",
        lambda h: h.hit_busts > 0.5 and h.points >= 17,
        "Hitting {total} busts {h.hit_busts:.0%} of the time. "
        "It throws away a total that can tie or win as it is.",
    ),
    Correction(
        "spoils a soft hand",
        lambda h: h.soft and h.chance_of(0, h.points - 1) > 0.5,
        "Hitting {total} cannot bust, but most cards lower it, and against {up} it is good enough to keep.",
    ),
    Correction(
        "risks eighteen",
        lambda h: h.soft and h.points == 18 and h.stand > 0,
        "Hitting soft 18 cannot bust, but it risks a total that is already ahead of {up}.",
    ),
)
_STAND_NOT_DRAW = (
    Correction(
        "passes up a free card",
        lambda h: h.points < 17 and not h.hit_busts,
        "Standing on {total} wins only if the dealer busts, and one more card cannot bust you.",
    ),
    Correction(
        "not weak enough",
        lambda h: h.points < 17 and h.weak,
        "Standing on {total} wins only if the dealer busts, and {up} is not quite weak enough to wait for.",
    ),
    Correction(
        "waits for a strong card",
        lambda h: h.points < 17 and not h.weak,
        "Standing on {total} wins only if the dealer busts, "
        "and {up} busts just {h.dealer_busts:.0%} of the time.",
    ),
    Correction(
        "seventeen beats nothing",
        lambda h: h.soft and h.points == 17,
        "Standing on soft 17 wins only if the dealer busts, and one more card cannot bust you.",
    ),
    Correction(
        "eighteen is not enough",
        lambda h: h.soft and h.points == 18 and h.stand < 0,
        "Standing on soft 18 loses more than it wins against {up}, and a card cannot bust you.",
    ),
)
_SECOND_BET_AT_RISK = (
    "{Doing} puts out a second bet that the dealer’s blackjack, still to come, would take as well."
)
_SPLITTING = (
    Correction("second bet at risk", lambda h: h.blackjack > 0 and h.pair in (ACE, 8), _SECOND_BET_AT_RISK),
    Correction(
        "breaks twenty",
        lambda h: h.pair == TEN,
        "Splitting breaks up 20 for two hands that start again from 10{figures}.",
    ),
    Correction(
        "breaks ten",
        lambda h: h.pair == 5,
        "Splitting trades 10, a fine start, for two weak hands that start from 5.",
    ),
    Correction(
        "breaks eight",
        lambda h: h.pair == 4,
        "Splitting trades 8 for two worse starts from 4, at twice the stake.",
    ),
    Correction(
        "breaks eighteen",
        lambda h: h.pair == 9 and h.stand > 0,
        "Splitting breaks up 18, which is already ahead of {up}{figures}.",
    ),
    Correction(
        "two losers",
        lambda h: h.unsplit < 0,
        "Splitting turns one losing hand into two against {up}{figures}.",
    ),
)
_KEEPS_THE_PAIR = (
    Correction("keeps the pair", lambda h: True, "{Doing} leaves this pair as one hand of {total}{figures}."),
)
_PLAYS_ON = (
    Correction(
        "plays on", lambda h: True, "{Doing} loses more than the half bet that surrendering costs{figures}."
    ),
)
_DOUBLES_A_STIFF = Correction(
    "doubles a stiff",
    lambda h: h.hit_busts > 0,
    "Doubling {total} stakes twice the bet on a card that busts you {h.hit_busts:.0%} of the time.",
)
_ONE_BET = (
    Correction(
        "one bet only", lambda h: h.double > 0, "{Doing} wastes a hand that is worth two bets{figures}."
    ),
)

# By the move made and the chart's. The first that holds is the one said.
CORRECTIONS: dict[tuple[Action, Action], tuple[Correction, ...]] = {
    (Action.HIT, Action.STAND): _HIT_NOT_STAND,
    (Action.HIT, Action.DOUBLE): _ONE_BET,
    (Action.STAND, Action.HIT): _STAND_NOT_DRAW,
    (Action.STAND, Action.DOUBLE): (
        Correction(
            "passes up a double",
            lambda h: h.points < 17 and not h.hit_busts and h.double > 0,
            "Standing on {total} needs a dealer bust. One card makes it worth two bets.",
        ),
        *_ONE_BET,
    ),
    (Action.DOUBLE, Action.HIT): (
        Correction("second bet at risk", lambda h: h.blackjack > 0 and h.points == 11, _SECOND_BET_AT_RISK),
        _DOUBLES_A_STIFF,
        Correction(
            "one card is too few",
            lambda h: h.chance_of(0, 16) > 0.5,
            "Doubling gives you one card only, and most cards leave {total} short of 17. "
            "{Up} does not bust enough to cover that.",
        ),
        Correction(
            "doubles from behind",
            lambda h: h.hit < 0,
            "Doubling stakes more on a hand that is behind against {up}, and gives up drawing again.",
        ),
        Correction(
            "gives up the next card",
            lambda h: True,
            "Doubling {total} gives up drawing again. Against {up}, that costs more than it earns.",
        ),
    ),
    (Action.DOUBLE, Action.STAND): (
        _DOUBLES_A_STIFF,
        Correction(
            "forces a card",
            lambda h: h.soft,
            "Doubling forces a card on {total}, which is better kept{figures}.",
        ),
    ),
    (Action.INSURE, Action.DECLINE): (
        Correction(
            "too few tens",
            lambda h: h.blackjack < 1 / 3,
            "Insuring needs a ten one time in three to break even. "
            "It gets one {h.blackjack:.1%} of the time.",
        ),
    ),
    **{(move, Action.SPLIT): _KEEPS_THE_PAIR for move in (Action.HIT, Action.STAND, Action.DOUBLE)},
    **{(Action.SPLIT, move): _SPLITTING for move in (Action.HIT, Action.STAND, Action.DOUBLE)},
    **{
        (move, Action.SURRENDER): _PLAYS_ON
        for move in (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT)
    },
}
_GIVES_UP = (
    Correction(
        "gives up", lambda h: True, "Surrendering costs half the bet, and playing on does better{figures}."
    ),
)
_PLAINLY = Correction("figures", lambda h: True, "{Doing} is the worse move here{figures}.")


def correction(view: View, action: Action) -> str | None:
    """Why this move is worse than the chart's, or None for the chart's. May raise IllegalMove."""
    spot = spot_of(view)
    if reason := why_not(view, action):
        raise IllegalMove(reason)
    return correction_for(spot, action)


@lru_cache(maxsize=256)
def correction_for(spot: Spot, action: Action, figures: bool = True) -> str | None:
    """Why this move is worse. Its `figures` are for a bet of 100, so omit them beside a real cost."""
    right = chart_move(spot)
    if action is right:
        return None
    hand, doing = Facts(spot), DOING[action].capitalize()
    if hand.values[action] >= hand.values[right]:
        return f"{doing} is no mistake with these very cards, but the chart prefers {DOING[right]}."
    up = upcard_name(spot.up)
    words = {"Doing": doing, "total": spot.total, "up": up, "Up": up.capitalize()}
    clause = f": {_figures(hand, action, right)}" if figures else ""
    return choose_correction(hand, action).text.format(h=hand, figures=clause, **words)


@lru_cache(maxsize=256)
def opens_with_total(spot: Spot, action: Action) -> bool:
    """Whether the correction of this move begins by naming the total that was hit."""
    hand = Facts(spot)
    return (
        hand.values[action] < hand.values[chart_move(spot)]
        and choose_correction(hand, action) in _HIT_NOT_STAND
    )


def choose_correction(hand: Facts, action: Action) -> Correction:
    candidates = (
        _GIVES_UP if action is Action.SURRENDER else CORRECTIONS.get((action, chart_move(hand.spot)), ())
    )
    return next((candidate for candidate in candidates if candidate.holds(hand)), _PLAINLY)


def _figures(hand: Facts, action: Action, right: Action) -> str:
    if hand.result_of(action) == hand.result_of(right):
        return f"{DOING[right]} is better, though by under a chip on a bet of 100"
    return (
        f"on a bet of 100, {DOING[action]} {hand.result_of(action)} on average, and {DOING[right]} "
        f"{hand.result_of(right)}"
    )
