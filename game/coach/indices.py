"""Index plays: the true count from which a play beats the chart's, derived for any table.

docs/internals/odds.md has the method.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from typing import NamedTuple

from game.coach.chart import INSURANCE, Cell, Kind, cell_by_total, cell_name, cell_of
from game.coach.count import TAGS, write_count
from game.coach.move_words import verb
from game.coach.odds_engine.decision_odds import decision_odds, insurance_value, read_ranks
from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.formatting import quoted
from game.rules.cards import ACE, DECK, TEN, VALUES, total_of
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import INSURANCE_ANSWERS, Action, plays_allowed

Values = tuple[int, ...]
Counts = tuple[int, ...]
_FURTHEST = 10  # true count; a play that pays only beyond it has no index
_RICH, _POOR = (0, 1, 1, 1, 1, 1, 0, 0, 0, 0), (1, 0, 0, 0, 0, 0, 0, 0, 0, 4)  # cards out, for each deck

# Schlesinger's Illustrious 18 after insurance, and his Fab 4, as a move, a hard total and an upcard.
# 20 stands for a pair of tens.
_PLAYS = (
    "S 16 10, S 15 10, P 20 5, P 20 6, D 10 10, S 12 3, S 12 2, D 11 1, D 9 2, D 10 1, D 9 7, S 16 9, S "
    "13 2, "
    "S 12 4, S 12 5, S 12 6, S 13 3, R 14 10, R 15 10, R 15 9, R 15 1"
)


@dataclass(frozen=True)
class Crossing:
    """Where a play overtakes the move that it replaces. Each one's worth is taken as a line."""

    count: float
    worth: float  # of either move there, per chip bet
    slopes: tuple[float, float]  # of the play and of the other move, for each point of the count

    @property
    def index(self) -> int:
        return math.floor(self.count + 0.5)

    def worths_at(self, count: float) -> tuple[float, float]:
        play, other = (self.worth + slope * (count - self.count) for slope in self.slopes)
        return play, other


@dataclass(frozen=True)
class IndexPlay:
    cell: Cell
    move: Action  # from the index up
    otherwise: Action
    crossing: Crossing

    @property
    def index(self) -> int:
        return self.crossing.index

    @property
    def name(self) -> str:
        return "Insure" if self.cell == INSURANCE else f"{verb(self.move)} {cell_name(self.cell)}"

    @property
    def rule(self) -> str:
        return f"{self.name} at {write_count(self.index)} or more."

    def is_close(self, true_count: int) -> bool:
        """Books differ by a point, so here either move is right."""
        return true_count in (self.index - 1, self.index) or abs(true_count - self.crossing.count) <= 1


class CountMove(NamedTuple):
    move: Action
    allowed: frozenset[Action]  # it, and any other that is as right
    play: IndexPlay | None  # the one that settles it


def count_index(hand: str | None, up: str, action: Action, rules: Rules = CHERRY) -> int | None:
    """The Hi-Lo true count from which to make this play, or None if it has no index.

    `hand` is a hard total such as "16", two ranks such as "T T", or None for insurance.
    """
    upcards = read_ranks(up)
    if len(upcards) != 1:
        raise ValueError(f"The dealer shows one card, not {quoted(up)}")
    if not isinstance(action, Action) or not isinstance(rules, Rules):
        raise ValueError(f"An index is for an Action and Rules, not {quoted(action)} and {quoted(rules)}")
    if hand is None and action not in INSURANCE_ANSWERS:
        raise ValueError("Only insurance needs no hand")
    hands = [] if hand is None else _read_hand(hand, action)
    if action in INSURANCE_ANSWERS and upcards != (ACE,):
        raise ValueError(f"Insurance is offered against an ace, not {quoted(up)}")
    crossing = _insurance(rules) if action is Action.INSURE else _crossing(hands, upcards[0], action, rules)
    return crossing.index if crossing else None


def _read_hand(hand: str, action: Action) -> list[Values]:
    if isinstance(hand, str) and hand.strip() in map(str, range(4, 22)):
        return _hands_of(int(hand), action)
    if not isinstance(hand, str) or len(hand.replace(",", " ").split()) != 2:
        raise ValueError(
            f'A hand is a hard total from 4 to 21, or two ranks such as "A 8", not {quoted(hand)}'
        )
    return [read_ranks(hand)]


def _hands_of(total: int, action: Action) -> list[Values]:
    sizes = (2, 3) if action is Action.STAND else (2,)
    hands = (hand for size in sizes for hand in combinations_with_replacement(VALUES, size))
    return [
        hand for hand in hands if total_of(hand) == (total, False) and (len(hand) > 2 or hand[0] != hand[1])
    ]


def _replaced_by(action: Action, hand: Values) -> Action:
    made = action in (Action.DOUBLE, Action.SPLIT) and total_of(hand).points >= 18
    return Action.STAND if made else Action.HIT


def _shoes(out: Values, rules: Rules) -> list[Counts]:
    """An even one, a rich one and a poor one."""
    even = [full - out.count(value) for value, full in zip(VALUES, rules.full_counts, strict=True)]
    return [
        tuple(cards - rules.decks * less for cards, less in zip(even, gone, strict=True))
        for gone in ((0,) * TEN, _RICH, _POOR)
    ]


def _true_count(shoe: Counts) -> float:
    return -len(DECK) * sum(tag * cards for tag, cards in zip(TAGS, shoe, strict=True)) / sum(shoe)


def _chance_of(hand: Values, up: int, rules: Rules) -> float:
    left, chance = list(_shoes((up,), rules)[0]), float(len(set(permutations(hand))))
    for value in hand:
        chance *= left[value - 1] / sum(left)
        left[value - 1] -= 1
    return chance


def _crossing(hands: Iterable[Values], up: int, action: Action, rules: Rules) -> Crossing | None:
    sums, weight = [[0.0] * 3 for _ in range(3)], 0.0
    for hand in hands:
        shoes, moves = _shoes((*hand, up), rules), (action, _replaced_by(action, hand))
        if min(map(min, shoes)) < 0 or not set(moves) <= plays_allowed(rules, hand):
            continue
        weight += (chance := _chance_of(hand, up, rules))
        for row, shoe in zip(sums, shoes, strict=True):
            values = decision_odds(Spot(hand, up, frozenset(moves), 1, rules), shoe).values
            for column, figure in enumerate((_true_count(shoe), *map(values.__getitem__, moves))):
                row[column] += chance * figure
    return _where_they_cross([[figure / weight for figure in row] for row in sums]) if weight else None


def _insurance(rules: Rules) -> Crossing | None:
    return _where_they_cross(
        [[_true_count(shoe), insurance_value(shoe), 0] for shoe in _shoes((ACE,), rules)]
    )


def _where_they_cross(rows: list[list[float]]) -> Crossing | None:
    """From the count, the play's worth and the other move's, in the even, rich and poor shoes."""
    (count, play, other), rich, poor = rows
    plays_slope, others_slope = ((rich[n] - poor[n]) / (rich[0] - poor[0]) for n in (1, 2))
    if plays_slope <= others_slope:
        return None
    further = (other - play) / (plays_slope - others_slope)
    crossing = Crossing(count + further, play + further * plays_slope, (plays_slope, others_slope))
    return crossing if abs(crossing.index) <= _FURTHEST else None


@lru_cache(maxsize=16)
def index_plays(rules: Rules) -> tuple[IndexPlay, ...]:
    """Those of the usual 22 that this table has. It takes about a second, so ask off the frame."""
    found = [(INSURANCE, Action.INSURE, Action.DECLINE, _insurance(rules))]
    for letter, points, upcard in map(str.split, _PLAYS.split(",")):
        move, total, up = Action(letter), int(points), int(upcard)
        pair = move is Action.SPLIT
        hands: list[Values] = [(TEN, TEN)] if pair else _hands_of(total, move)
        cell = Cell(Kind.PAIR, TEN, up) if pair else Cell(Kind.HARD, total, up)
        found.append((cell, move, _replaced_by(move, hands[0]), _crossing(hands, up, move, rules)))
    return tuple(IndexPlay(cell, move, other, crossing) for cell, move, other, crossing in found if crossing)


def _plays_for(spot: Spot, plays: Iterable[IndexPlay]) -> Iterator[IndexPlay]:
    """Surrender is weighed first. A pair goes by its total, unless the chart treats it apart."""
    cells = {cell_of(spot)}
    if Action.SPLIT in spot.legal and chart_move(spot) is chart_move(spot.without(Action.SPLIT)):
        cells.add(cell_by_total(spot))
    about = [play for play in plays if play.cell in cells and {play.move, play.otherwise} <= spot.legal]
    surrenders = [play for play in about if play.move is Action.SURRENDER]
    yield from surrenders
    if surrenders or chart_move(spot) is not Action.SURRENDER:
        yield from (play for play in about if play not in surrenders)


def move_by_count(
    spot: Spot, true_count: int, plays: Iterable[IndexPlay], guesses: Iterable[int] = ()
) -> CountMove:
    """`guesses` are other counts that the player may fairly have reached."""
    about = list(_plays_for(spot, plays))
    if not about:
        return CountMove(chart_move(spot), frozenset({chart_move(spot)}), None)
    due = next((play for play in about if true_count >= play.index), None)
    allowed = set()
    for count in true_count, *guesses:
        for play in about:
            if count >= play.index or play.is_close(count):
                allowed.add(play.move)
                if not play.is_close(count):
                    break
        else:
            allowed.add(about[-1].otherwise)
    return CountMove(due.move if due else about[-1].otherwise, frozenset(allowed), due or about[0])
