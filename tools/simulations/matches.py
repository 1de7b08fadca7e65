"""Play matches as the Coach says and with simpler bets, and check the Coach's chances against what happens.

The simpler bettors play the chart. Each strategy meets the same seeds.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean

from game.arcade.matches.chances import bet_chances, move_chances
from game.arcade.matches.forms import Fixture
from game.arcade.matches.match import Call, Match, Move, new_match
from game.arcade.matches.play import after_rivals, coachs_bet, coachs_move
from game.arcade.matches.stakes import LIMITS
from game.arcade.matches.standings import Position
from game.arcade.tour import TOUR
from game.coach import advise
from game.rules.payouts import MIN_BET

COACH = "The Coach"
BETTORS: dict[str, Callable[[Position, Random], int]] = {
    COACH: lambda position, _: coachs_bet(position),
    "The least": lambda position, _: MIN_BET,
    "The most": lambda position, _: position.stakes.mine.most,
    "At random": lambda position, random: random.randrange(
        MIN_BET, position.stakes.mine.most + 1, LIMITS.step
    ),
}
Forecast = tuple[
    str, float, bool
]  # of a bet or a move, the chance stated, and whether the player got through


def play(fixture: Fixture, seed: str, bettor: str) -> tuple[bool, list[Forecast]]:
    """Whether the player won."""
    match, random, forecasts = new_match(fixture, seed), Random(seed), []
    while not match.decided:
        match, stated = _round(match.after(Call.NEXT_ROUND)[0], bettor, random)
        through = match.place == 1 or not match.decided
        forecasts += [(kind, chance, through) for kind, chance in stated]
    return match.place == 1, forecasts


def _round(match: Match, bettor: str, random: Random) -> tuple[Match, list[tuple[str, float]]]:
    """With the chances stated for the bet and for the first move."""
    stated: dict[str, float] = {}
    while match.turn is not None and (match := after_rivals(match)[0]).turn is not None:
        position = match.position
        forecasting = bettor == COACH and position.decisive
        if position.view.turn:
            move = coachs_move(position) if bettor == COACH else advise(position.view).action
            if forecasting:
                stated.setdefault("move", move_chances(position).by_move[move])
            match, _ = match.after(Move(move))
        else:
            bet = BETTORS[bettor](position, random)
            if forecasting:
                stated["bet"] = bet_chances(position).by_bet[bet]
            match, _ = match.after(bet)
    return match, list(stated.items())


def _calibration(forecasts: list[Forecast]) -> Iterator[str]:
    groups = defaultdict(list)
    for kind, chance, through in forecasts:
        low = 25 * min(3, int(4 * chance))
        for name in "all", f"{low} to {low + 25}%":
            groups[kind, name].append((chance, through))
    for (kind, name), group in sorted(groups.items()):
        stated, happened = map(mean, zip(*group, strict=True))
        yield f"  {kind:5}{name:12}{len(group):6,} stated {stated:6.1%}, happened {happened:6.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the usual number of matches")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    series = {"First Cup": [TOUR[2]] * 1000, "Last Cup": [TOUR[-1]] * 1000, "Whole Tour": [*TOUR] * 100}
    with ProcessPoolExecutor() as pool:
        for name, fixtures in series.items():
            fixtures = fixtures[: max(1, round(options.share * len(fixtures)))]
            seeds = [f"{options.seed} {name} {number}" for number in range(len(fixtures))]
            for bettor in BETTORS:
                played = list(pool.map(play, fixtures, seeds, [bettor] * len(seeds), chunksize=24))
                print(
                    f"{name}, {bettor}: won {mean(won for won, _ in played):.1%} of {len(played):,}",
                    flush=True,
                )
                for line in _calibration([one for _, forecasts in played for one in forecasts]):
                    print(line)
