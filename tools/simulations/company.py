"""Whether a neighbour's mistakes change the player's average.

Each round is played twice from the same cards: once with the neighbour following the chart, and once with a
rival's habit. The rivals take turns, and sit before and after the player in turn.
"""

import argparse
from collections import Counter
from itertools import cycle, product
from math import sqrt
from random import Random

from game.arcade.rivals import RIVALS, Rival
from game.coach import advise
from game.rules import Shoe, Table
from game.rules.payouts import STARTING_BANK
from game.rules.table import deal_to
from game.rules.view import MIDDLE, Seat

BET = 10
MOST_ERRORS = 4
BY_THE_CHART = "orange"


def finish(table: Table, rival: Rival) -> Table:
    while table.view.turn:
        table, _ = table.act(advise(table.view).action if table.view.seat.yours else rival.move(table.view))
    return table


def differences(rounds: int, random: Random) -> Counter[float]:
    """How many rounds the neighbour's habit changed by each amount, in the player's bets."""
    table, found = Table(Shoe.shuffled(random), 10 * BET * (rounds + 1)), Counter[float]()
    neighbours = cycle(product([name for name in RIVALS if name != BY_THE_CHART], (MIDDLE - 1, MIDDLE + 1)))
    for _, (name, chair) in zip(range(rounds), neighbours, strict=False):
        if table.needs_shuffle:
            table, _events = table.reshuffle(Shoe.shuffled(random))
        dealt, _events = deal_to(table, tuple(sorted((Seat(bet=BET), Seat(chair, name, BET, STARTING_BANK)))))
        table = finish(dealt, RIVALS[BY_THE_CHART])
        found[float(finish(dealt, RIVALS[name]).bank - table.bank) / BET] += 1
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    found = differences(options.rounds, Random(options.seed))
    mean = sum(change * count for change, count in found.items()) / options.rounds
    error = sqrt(sum((change - mean) ** 2 * count for change, count in found.items())) / options.rounds
    better = sum(count for change, count in found.items() if change > 0)
    worse = options.rounds - better - found[0]
    print(f"In {options.rounds:,} rounds, {better:,} went better and {worse:,} worse.")
    print(f"The player's average changed by {mean:+.3%} of the bet, with a standard error of {error:.3%}.")
    return 0 if abs(mean) <= MOST_ERRORS * error else 1
