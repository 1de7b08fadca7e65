"""How long the exact odds take for a hand from a part-dealt shoe, once warm."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

from game.coach import advise
from game.coach.chart import UPCARDS, Cell, Kind, typical_spot
from game.coach.odds_engine.decision_odds import decision_odds
from game.coach.spot import Spot, spot_of
from game.rules import Shoe, Table
from game.rules.house_rules import CHERRY

DECISIONS = 1000
MEDIAN_MS = 5
WORST_MS = 150

Case = tuple[Spot, tuple[int, ...]]


def run() -> list[tuple[str, str, str, bool]]:
    random = Random(1)
    for up in UPCARDS:
        decision_odds(typical_spot(Cell(Kind.HARD, 16, up), CHERRY))
    # No shoe comes twice, so no answer comes from the cache.
    played = [_milliseconds(*case) for case in dict.fromkeys(_decisions_in_play(random))]
    pairs = [_milliseconds(*case) for case in _every_pair(random)]
    middle, worst = median(played), max(played + pairs)
    return [
        ("Odds for a hand, median", f"{middle:.1f} ms", f"under {MEDIAN_MS} ms", middle < MEDIAN_MS),
        ("Odds for a hand, worst case", f"{worst:.0f} ms", f"under {WORST_MS} ms", worst < WORST_MS),
    ]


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
    for card in UPCARDS:
        for up in UPCARDS:
            unseen = tuple(random.randint(full // 4, full - 3) for full in CHERRY.full_counts)
            yield typical_spot(Cell(Kind.PAIR, card, up), CHERRY), unseen
