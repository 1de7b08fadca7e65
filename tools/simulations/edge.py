"""Play the Coach through the real rules, and compare the results with the reference figures."""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

import bootstrap
from game.coach import advise
from game.coach.strategy import edge_in_play
from game.rules import Rules, Shoe, Table
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS_BY_ID

BET = 10
REFERENCE_ROUNDS = 2_000_000_000
# Chance alone passes this in some row of about one run in a thousand.
MOST_ERRORS = 4
# A normal curve does not describe a count much below this, so rare results share a row.
FEWEST_EXPECTED = 30


class Comparison(NamedTuple):
    what: str
    measured: float
    reference: float
    standard_error: float

    @property
    def errors(self) -> float:
        return (self.measured - self.reference) / self.standard_error


def play(rounds: int, random: Random, rules: Rules = CHERRY) -> Counter[float]:
    """How many rounds ended with each net result, in bets."""
    # No round can lose ten bets, so the bank never limits a move.
    table = Table(Shoe.shuffled(random, rules.decks), 10 * BET * (rounds + 1), rules)
    results: Counter[float] = Counter()
    for _ in range(rounds):
        if table.needs_shuffle:
            table, _events = table.reshuffle(Shoe.shuffled(random, rules.decks))
        before = table.bank
        table, _events = table.deal(BET)
        while table.legal_actions:
            table, _events = table.act(advise(table.view).action)
        results[float(table.bank - before) / BET] += 1
    return results


def reference_frequencies() -> dict[float, float]:
    with (bootstrap.ROOT / "tests" / "data" / "round_outcomes.csv").open(encoding="utf-8") as file:
        return {float(row["net"]): float(row["frequency"]) for row in csv.DictReader(file)}


def compare_edge(results: Counter[float], rules: Rules) -> Comparison:
    rounds = results.total()
    edge = -sum(net * count for net, count in results.items()) / rounds
    variance = sum(count * (net + edge) ** 2 for net, count in results.items()) / rounds
    return Comparison("house edge", edge, edge_in_play(rules), sqrt(variance / rounds))


def compare(results: Counter[float]) -> Iterator[Comparison]:
    """For the Cherry Room, whose every result has a known frequency."""
    reference, rounds = reference_frequencies(), results.total()

    def standard_error(variance: float) -> float:
        return hypot(sqrt(variance / rounds), sqrt(variance / REFERENCE_ROUNDS))

    def share(what: str, count: int, chance: float) -> Comparison:
        return Comparison(what, count / rounds, chance, standard_error(chance * (1 - chance)))

    edge = -sum(net * count for net, count in results.items()) / rounds
    variance = sum(chance * (net + edge_in_play(CHERRY)) ** 2 for net, chance in reference.items())
    yield Comparison("house edge", edge, edge_in_play(CHERRY), standard_error(variance))
    common = [net for net, chance in reference.items() if chance * rounds >= FEWEST_EXPECTED]
    for net in common:
        yield share(f"net {net:+g}" if net else "net 0", results[net], reference[net])
    if rare := sum(chance for net, chance in reference.items() if net not in common):
        yield share("rarer results", rounds - sum(results[net] for net in common), rare)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5_000_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--table", choices=ROOMS_BY_ID, default="cherry", help="default: %(default)s")
    options = parser.parse_args()
    if options.rounds < 1000:
        parser.error("--rounds must be at least 1000 for the comparison to mean anything")
    print(f"Playing {options.rounds:,} rounds with seed {options.seed}", flush=True)
    rules = ROOMS_BY_ID[options.table].rules
    results = play(options.rounds, Random(options.seed), rules)
    rows = list(compare(results)) if rules == CHERRY else [compare_edge(results, rules)]
    print(f"{'':14}{'measured':>10}{'reference':>11}{'std error':>11}{'errors off':>12}")
    for row in rows:
        figures = f"{row.measured:10.4%}{row.reference:11.4%}{row.standard_error:11.4%}"
        print(f"{row.what:14}{figures}{row.errors:+12.2f}")
    agrees = all(abs(row.errors) < MOST_ERRORS for row in rows)
    print(f"{'Every' if agrees else 'NOT every'} figure is within {MOST_ERRORS} standard errors.")
    return 0 if agrees else 1
