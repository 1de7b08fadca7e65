"""Practice hands: any cell of the chart, dealt in varied cards."""

from decimal import Decimal
from functools import cache
from itertools import product
from math import exp, prod
from random import Random
from typing import NamedTuple

from game.coach.chart import Cell, Kind, cell_of
from game.coach.indices import CountMove
from game.coach.mistake_costs import Case, HandSize, MistakeCosts, case_of
from game.coach.spot import Spot, lone_hand, spot_of
from game.coach.strategy import chart_move, strategy_for
from game.practice.long_hands import Values, long_hand
from game.practice.plan import Judged
from game.rules.cards import ACE, DECK, TEN, VALUES, Card, total_of
from game.rules.house_rules import CHERRY, CUT_RANGES, Rules
from game.rules.moves import Action
from game.rules.view import Hand, HandAt, Phase, Seat, View

BET = 100  # so that a cost in chips is also a percentage of the bet
LONG_SHARE = 0.65  # as at a real table, of the hands that could have more than two cards
_CARDS = {value: [card for card in DECK if card.value == value] for value in VALUES}


class Question(NamedTuple):
    """A hand to play. It is never a close call, so only at a given count can two moves be right."""

    view: View
    true_count: int | None = None
    by_count: CountMove | None = None  # if an index settles it

    @property
    def spot(self) -> Spot:
        return spot_of(self.view)

    @property
    def cell(self) -> Cell:
        return cell_of(self.spot)

    @property
    def case(self) -> Case:
        return case_of(self.spot)

    @property
    def move(self) -> Action:
        return self.by_count.move if self.by_count else chart_move(self.spot)

    @property
    def allowed(self) -> frozenset[Action]:
        return self.by_count.allowed if self.by_count else frozenset({self.move})


Answer = Judged[Question, Action]


def ask(case: Case, random: Random, rules: Rules, real_table: bool = False) -> Question:
    """A hand of this cell, of the size wanted if the cell has one. A `real_table` deals up to five."""
    cell = case.cell
    if cell.kind is Kind.INSURANCE:
        return ask_hand(
            tuple(card.value for card in random.sample(DECK, 2)), ACE, random, rules, Phase.INSURANCE
        )
    if real_table and case.size is HandSize.MORE_CARDS:
        if drawn := long_hand(cell, random, rules):
            return ask_hand(drawn, cell.up, random, rules)
        if case not in strategy_for(rules).costs:  # if it is there, it comes up after a split
            case = Case(cell, HandSize.TWO_CARDS)
    hands = _hands(case, rules) or next(
        filter(None, (_hands(Case(cell, size), rules) for size in HandSize)), ()
    )
    if not hands:
        return _pair_without_chips(cell, random, rules)
    weights = [prod(len(_CARDS[value]) for value in hand) for hand in hands]
    # Halfway to the true odds: tens are common, but do not crowd out the other make-ups.
    return ask_hand(random.choices(hands, [weight**0.5 for weight in weights])[0], cell.up, random, rules)


def can_ask(case: Case, rules: Rules) -> bool:
    """Whether the case has a hand that is not a close call."""
    return bool(_hands(case, rules))


def ask_hand(
    values: Values, up: int, random: Random, rules: Rules, phase: Phase = Phase.PLAYER_TURN
) -> Question:
    cards: list[Card] = []
    for value in (*values, up):
        cards.append(random.choice([card for card in _CARDS[value] if card not in cards]))
    view = View(
        bank=Decimal(BET),
        cut=CUT_RANGES[rules.decks][0],
        phase=phase,
        seats=(Seat(bet=BET, hands=(Hand(tuple(cards[:-1]), Decimal(BET)),)),),
        turn=HandAt(),
        dealer=(cards[-1],),
        hole_down=rules.hole_card,
        dealt=len(cards) + rules.hole_card,
        rules=rules,
    )
    return Question(view)


def doubt(stake: MistakeCosts) -> float:
    """A first guess at the chance of a miss: the closer the second-best move, the more it tempts."""
    return 0.01 + 0.5 * exp(-stake.margin / 0.12)


def _pair_without_chips(cell: Cell, random: Random, rules: Rules) -> Question:
    """Hard 4 and soft 12 are pairs, played by their total only when they cannot be split."""
    value = {(Kind.HARD, 4): 2, (Kind.SOFT, 12): ACE}.get((cell.kind, cell.total))
    if value is None:
        raise ValueError(f"No hand is {cell.key}")
    return Question(ask_hand((value, value), cell.up, random, rules).view._replace(bank=Decimal(0)))


@cache
def _hands(case: Case, rules: Rules) -> tuple[Values, ...]:
    kind, total, up = case.cell
    spots = [lone_hand(values, up, rules) for values in _make_ups(case.size).get((kind, total), ())]
    hands = [spot.cards for spot in spots if not strategy_for(rules).is_close_call(spot)]
    # A third card should be one that the chart would have asked for.
    natural = [
        hand for hand in hands if len(hand) > 2 and chart_move(lone_hand(hand[:2], up, rules)) is Action.HIT
    ]
    return tuple(natural or hands)


@cache
def _make_ups(size: HandSize) -> dict[tuple[Kind, int], list[Values]]:
    rows: dict[tuple[Kind, int], list[Values]] = {}
    for values in product(VALUES, repeat=2 if size is HandSize.TWO_CARDS else 3):
        if total_of(values[:2]).points < 21 and total_of(values).points < 21:
            kind, total, _ = cell_of(lone_hand(values, TEN, CHERRY))
            rows.setdefault((kind, total), []).append(values)
    return rows
