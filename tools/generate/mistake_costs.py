"""Write Practice's table of frequencies and costs. Run it after changing the chart or a rule."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement, product

from game.asset_files import ASSETS
from game.coach.chart import CELLS, UPCARDS, cell_of, chart_move
from game.coach.odds_engine.decision_odds import decision_odds
from game.coach.spot import Spot
from game.practice.lessons import LESSONS, Lesson
from game.practice.mistake_costs import DATA_FILE, Case, HandSize, case_of
from game.practice.questions import Values, lone_hand
from game.rules.cards import ACE, TEN, total_of
from game.rules.moves import INSURANCE_ANSWERS, Action
from game.rules.payouts import MAX_HANDS
from game.rules.shoe import FULL_COUNTS, SHOE_SIZE

TABLE = ASSETS / DATA_FILE
VALUES = range(ACE, TEN + 1)
RAREST = 1e-6  # hands met less often than this in a round are not followed

Player = Callable[[Spot], Action]
Met = dict[Spot, float]  # how often a round holds each decision


def chance(value: int, gone: Values) -> float:
    return (FULL_COUNTS[value - 1] - gone.count(value)) / (SHOE_SIZE - len(gone))


@cache
def decisions(up: int, player: Player = chart_move) -> Met:
    """Every decision against this upcard that a player meets, from a fresh shoe."""
    met: Met = defaultdict(float)
    for first, second in product(VALUES, repeat=2):
        cards = tuple(sorted((first, second)))
        dealt = chance(up, ()) * chance(first, (up,)) * chance(second, (up, first))
        if up == ACE:
            met[Spot(cards, up, frozenset(INSURANCE_ANSWERS))] += dealt
        blackjack = chance(ACE + TEN - up, (up, *cards)) if up in (ACE, TEN) else 0
        spot, often = lone_hand(cards, up), dealt * (1 - blackjack)
        met[spot] += often
        if first == second != ACE and player(spot) is Action.SPLIT:
            add_split_hands(spot, often, met, waiting=2, hands=2)
    for size in range(2, 21):
        for spot in [spot for spot in met if len(spot.cards) == size and not spot.insurance]:
            if spot.total.points >= 21 or met[spot] < RAREST:
                del met[spot]
            elif player(spot) is Action.HIT:
                add_draws(spot, met)
    return met


def add_draws(spot: Spot, met: Met) -> None:
    for value in VALUES:
        drawn = lone_hand(tuple(sorted((*spot.cards, value))), spot.up)
        met[drawn] += met[spot] * chance(value, (spot.up, *spot.cards))


def add_split_hands(pair: Spot, often: float, met: Met, waiting: int, hands: int) -> None:
    """Give the next waiting hand its second card. Of the other hands, only the pair cards count as gone."""
    if not waiting:
        return
    card = pair.cards[0]
    gone = (pair.up, *(card,) * hands)
    again = chance(card, gone)
    for value in VALUES:
        if value != card:
            met[lone_hand(tuple(sorted((card, value))), pair.up)] += often * chance(value, gone)
    if hands < MAX_HANDS:
        met[pair] += often * again
        add_split_hands(pair, often * again, met, waiting + 1, hands + 1)
        add_split_hands(pair, often * (1 - again), met, waiting - 1, hands)
    else:
        add_split_hands(pair, often, met, waiting - 1, hands)


@cache
def gains(spot: Spot) -> dict[Action, float]:
    """How much better the chart's move is than each other move."""
    values, move = decision_odds(spot).values, chart_move(spot)
    return {action: values[move] - values[action] for action in Action if action in spot.legal - {move}}


def cost(spot: Spot, action: Action) -> float:
    return 0.0 if action is chart_move(spot) else max(0.0, gains(spot)[action])


def cost_rows(ups: Iterable[int]) -> Iterator[dict[str, object]]:
    cases: dict[Case, Met] = defaultdict(dict)
    for up in ups:
        for spot, often in decisions(up).items():
            cases[case_of(spot)][spot] = often
    for cell, size in product(CELLS, HandSize):
        if met := cases.get(Case(cell, size)):
            total = sum(met.values())
            costs = {
                action.value: round(sum(often * cost(spot, action) for spot, often in met.items()) / total, 4)
                for action in gains(next(iter(met)))
            }
            yield {"cell": cell.key, "cards": size.value, "frequency": round(total, 7), "costs": costs}


def close_calls(up: int) -> list[Values]:
    hands = (hand for size in (2, 3) for hand in combinations_with_replacement(VALUES, size))
    playable = (hand for hand in hands if total_of(hand).points < 21)
    return [hand for hand in playable if min(gains(lone_hand(hand, up)).values()) <= 0]


def loss(player: Player, ups: Iterable[int] = UPCARDS) -> float:
    """What a player gives up in a round, per chip bet, against following the chart."""
    return sum(
        often * cost(spot, player(spot)) for up in ups for spot, often in decisions(up, player).items()
    )


def saving(lesson: Lesson) -> float:
    """The loss of a player who has the lesson's habit in its cells, and follows the chart elsewhere."""
    taught = set(lesson.cells)

    def player(spot: Spot) -> Action:
        return lesson.habit_move(spot) if cell_of(spot) in taught else chart_move(spot)

    return loss(player, sorted({cell.up for cell in taught}))


def source() -> str:
    """JSON, with a row to a line so that a change is easy to read."""
    savings = {lesson.key: round(saving(lesson), 5) for lesson in LESSONS}
    calls = [{"cards": hand, "up": up} for up in UPCARDS for hand in close_calls(up)]
    lists = (
        f'"{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]"
        for name, rows in (("close_calls", calls), ("cases", list(cost_rows(UPCARDS))))
    )
    return "{\n" + ",\n".join((f'"lesson_savings": {json.dumps(savings)}', *lists)) + "\n}\n"


def main() -> None:
    TABLE.parent.mkdir(exist_ok=True)
    TABLE.write_text(source(), encoding="utf-8", newline="\n")
    print(f"Wrote {TABLE}")
