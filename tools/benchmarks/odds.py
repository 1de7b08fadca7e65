"""How long the exact odds take for a hand from a part-dealt shoe, and a whole strategy for a new table."""

from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import median
from time import perf_counter

from game.coach import advise
from game.coach.chart import UPCARDS, Cell, Kind, typical_spot
from game.coach.odds_engine.decision_odds import decision_odds
from game.coach.spot import Spot, spot_of
from game.coach.strategy import derive
from game.rules import Rules, Shoe, Table
from game.rules.house_rules import CHERRY
from support.any_rules import some_tables

DECISIONS = 1000
WORST_MS = 50
TABLES = 10
STRATEGY_SECONDS = 1.5
# The most resplits and the longest dealer's hands.
SLOWEST_TABLE = Rules(decks=4, hits_soft_17=True, resplit_aces=True, surrender=True)

Case = tuple[Spot, tuple[int, ...]]


def run() -> list[tuple[str, str, str, bool]]:
    random = Random(1)
    decision_odds(typical_spot(Cell(Kind.HARD, 16, 10), CHERRY))  # as the game does after its first frame
    derived = [_seconds_to_derive(rules) for rules in (SLOWEST_TABLE, *some_tables(TABLES))]
    for up in UPCARDS:
        decision_odds(typical_spot(Cell(Kind.HARD, 16, up), CHERRY))
    # No shoe comes twice, so no answer comes from the cache.
    played = [_milliseconds(*case) for case in dict.fromkeys(_decisions_in_play(random))]
    pairs = [_milliseconds(*case) for case in _every_pair(random)]
    middle, worst = median(played), max(played + pairs)
    return [
        (
            "Odds for a hand",
            f"median {middle:.1f} ms, worst {worst:.0f} ms",
            f"under {WORST_MS} ms",
            worst < WORST_MS,
        ),
        (
            "A new table's chart",
            f"median {median(derived):.2f} s, worst {max(derived):.2f} s",
            f"under {STRATEGY_SECONDS} s",
            max(derived) < STRATEGY_SECONDS,
        ),
    ]


def _seconds_to_derive(rules: Rules) -> float:
    start = perf_counter()
    derive(rules)
    return perf_counter() - start


def _milliseconds(spot: Spot, unseen: tuple[int, ...]) -> float:
    start = perf_counter()
    decision_odds(spot, unseen)
    return (perf_counter() - start) * 1000


def _decisions_in_play(random: Random) -> Iterator[Case]:
    table = Table(Shoe.shuffled(random), bank=1_000_000)
    for _ in range(DECISIONS):
        while not table.legal_actions:
            table, _events = table.reshuffle(Shoe.shuffled(random)) if table.needs_shuffle else table.deal(10)
        yield spot_of(table.view), table.view.unseen
        table, _events = table.act(advise(table.view).action)


def _every_pair(random: Random) -> Iterator[Case]:
    """Splits are the slowest hands, and too rare to be left to the deal."""
    for rules, card, up in product((CHERRY, SLOWEST_TABLE), UPCARDS, UPCARDS):
        unseen = tuple(random.randint(full // 4, full - 3) for full in rules.full_counts)
        yield typical_spot(Cell(Kind.PAIR, card, up), rules), unseen
