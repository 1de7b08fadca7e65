"""Why the chart's move is right for one hand: the first idea that is true of it, or else the figures."""

from functools import lru_cache
from typing import NamedTuple

from game.coach.chart import Cell, Kind, cell_of
from game.coach.facts import Facts
from game.coach.move_words import DOING
from game.coach.reason_texts import REASONS, SECOND_BEST, Reason
from game.coach.spot import Spot
from game.coach.strategy import chart_move, play_for
from game.formatting import in_words
from game.rules.moves import Action, rule_against

_TWO_LINES = 88  # characters


class Reasoning(NamedTuple):
    text: str
    gist: str  # in a line or two
    reason: Reason | None  # None where the text gives the figures


@lru_cache(maxsize=1024)
def explain(spot: Spot) -> Reasoning:
    """The reasoning for the chart's move. It needs the odds, which take milliseconds for a pair."""
    hand, move, obstacle = Facts(spot), chart_move(spot), obstacle_for(spot)
    ideas = SECOND_BEST.get(move, ()) if obstacle else REASONS[move]
    reason = next((reason for reason in ideas if reason.holds(hand)), None)
    idea = reason.text.format(h=hand) if reason else _in_figures(hand, move, briefly=bool(obstacle))
    text = f"{obstacle} {idea}" if obstacle else idea
    if reason and reason.gist:
        return Reasoning(text, reason.gist.format(h=hand), reason)
    return Reasoning(text, text if len(text) <= _TWO_LINES else text.partition(". ")[0] + ".", reason)


def obstacle_for(spot: Spot) -> str | None:
    """Why the chart's first choice is not allowed, if it is not."""
    if spot.insurance or Action.HIT not in spot.legal:
        return None
    first, *rest = spot.cards
    splits = rest == [first] and play_for(Cell(Kind.PAIR, first, spot.up), spot.rules).move is Action.SPLIT
    if splits and Action.SPLIT not in spot.legal:
        at_the_limit = spot.hands == spot.rules.max_hands
        cause = (
            f"{in_words(spot.hands)} hands is the limit"
            if at_the_limit
            else "you have too few chips to split"
        )
        return f"{cause.capitalize()}, so play this pair as {spot.total}."
    first_choice = play_for(cell_of(spot), spot.rules).move
    if first_choice in spot.legal:
        return None
    if first_choice is Action.SURRENDER:
        return "The chart would surrender, but that is for your first move only."
    if len(spot.cards) > 2:
        return "The chart would double, but that is for your first two cards only."
    if rule_against(spot.rules, first_choice, spot.cards, spot.hands):
        return "The chart would double, but this table has no double after a split."
    return "The chart would double, but you have too few chips."


def _in_figures(hand: Facts, move: Action, briefly: bool) -> str:
    rival = max((other for other in hand.values if other is not move), key=hand.values.__getitem__)
    behind = hand.values[move] < hand.values[rival]
    if briefly:
        return (
            "The chart goes by totals from there." if behind else f"{DOING[move].capitalize()} does best now."
        )
    if hand.result_of(move) == hand.result_of(rival):
        figures = (
            f"{DOING[move].capitalize()} and {DOING[rival]} are within a chip of each other on a bet of 100."
        )
    else:
        figures = (
            f"On a bet of 100, {DOING[move]} {hand.result_of(move)} on average, "
            f"and {DOING[rival]} {hand.result_of(rival)}."
        )
    return f"These very cards are an exception: the chart goes by totals. {figures}" if behind else figures
