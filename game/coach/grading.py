"""How a move compares with the chart's, and what a mistake costs."""

from enum import Enum
from typing import NamedTuple

from game.coach.move_words import DOING
from game.coach.odds_engine.decision_odds import DecisionOdds, decision_odds
from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.rules.moves import Action, IllegalMove

_ROUNDING = 1e-12
_A_HAIR = 0.0125  # of the bet; with few decks, some long hands stray further from the chart


class Verdict(Enum):
    RIGHT = "right"
    CLOSE = "close"
    MISTAKE = "mistake"


class Grade(NamedTuple):
    verdict: Verdict
    cost: float  # per chip of the hand's bet; only a mistake has one


def grade(spot: Spot, action: Action, unseen: tuple[int, ...] | None = None) -> Grade:
    """A move's grade, instant for the chart's. Give `unseen` if the player is shown this shoe's odds."""
    if action not in spot.legal:
        raise IllegalMove(f"{action} is not allowed with this hand")
    chart = chart_move(spot)
    if action is chart:
        return Grade(Verdict.RIGHT, 0.0)
    cost = _shortfall(decision_odds(spot), action, chart)
    if cost < _ROUNDING or (unseen and _shortfall(decision_odds(spot, unseen), action, chart) < _ROUNDING):
        return Grade(Verdict.CLOSE, 0.0)
    return Grade(Verdict.MISTAKE, cost)


def close_call(spot: Spot, shown: DecisionOdds, this_shoe: bool) -> str | None:
    """Why the ring is not on the best of the numbers shown, or None if it is."""
    best = max(shown.values, key=shown.values.__getitem__)
    if _shortfall(shown, chart_move(spot), best) < _ROUNDING:
        return None
    doing = DOING[best]
    if this_shoe:
        return f"The cards left in this shoe favour {doing}. The chart does not track cards. Either is fine."
    if _shortfall(shown, chart_move(spot), best) > _A_HAIR:
        return f"These exact cards favour {doing}. The chart goes by totals. Either is fine."
    return f"Close call: these exact cards just favour {doing}. The chart goes by totals. Either is fine."


def _shortfall(shown: DecisionOdds, action: Action, other: Action) -> float:
    return shown.values[other] - shown.values[action]
