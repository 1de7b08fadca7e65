"""The Coach's move and its reason. Instant: nothing here waits for the odds."""

from functools import lru_cache
from typing import NamedTuple

from game.coach.chart import Cell, Kind, cell_name, cell_of, chart_move
from game.coach.reason_texts import GISTS
from game.coach.reasons import reason_for
from game.coach.spot import Spot, spot_of
from game.rules.cards import ACE, TEN
from game.rules.moves import INSURANCE_ANSWERS, PLAYS, Action
from game.rules.payouts import MAX_HANDS
from game.rules.view import View

_TWO_LINES = 88  # characters
_HIT_OR_STAND = frozenset({Action.HIT, Action.STAND})
_NO_SPLIT = _HIT_OR_STAND | {Action.DOUBLE}


class Advice(NamedTuple):
    action: Action
    reason: str
    title: str  # "Double 11 against a 6"

    @property
    def gist(self) -> str:
        """The reason in a line or two."""
        if len(self.reason) <= _TWO_LINES:
            return self.reason
        first_sentence = self.reason.partition(". ")[0].removesuffix(".") + "."
        return next((gist for text, gist in GISTS.items() if text.value == self.reason), first_sentence)


def advise(view: View) -> Advice:
    """The basic-strategy move for the decision on the table. Raises IllegalMove between rounds."""
    return advice_for(spot_of(view))


@lru_cache(maxsize=256)  # the table asks in every frame
def advice_for(spot: Spot) -> Advice:
    action = chart_move(spot)
    return Advice(action, reason_for(spot), _title(action, cell_of(spot)))


def _title(action: Action, cell: Cell) -> str:
    if action is Action.DECLINE:
        return "No insurance"
    verb = "Stand on" if action is Action.STAND else action.name.capitalize()
    return f"{verb} {cell_name(cell)}"


def typical_spot(cell: Cell) -> Spot:
    """The commonest hand of a chart cell."""
    kind, total, up = cell
    if kind is Kind.INSURANCE:
        return Spot((TEN, TEN), ACE, frozenset(INSURANCE_ANSWERS))
    if kind is Kind.PAIR:
        return Spot((total, total), up, frozenset(PLAYS))
    if kind is Kind.SOFT:
        # Soft 12 is two aces with too few chips to split, and so too few to double.
        return Spot((ACE, total - 11), up, _HIT_OR_STAND if total == 12 else _NO_SPLIT)
    if total == 4:
        return Spot((2, 2), up, _NO_SPLIT, MAX_HANDS)
    if total == 20:
        return Spot((TEN, 6, 4), up, _HIT_OR_STAND)
    high = TEN if total >= 12 else total // 2 + 1
    return Spot((high, total - high), up, _NO_SPLIT)
