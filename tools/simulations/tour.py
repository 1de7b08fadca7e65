"""Play the Tour by the chart, by the tips alone and at random, and count the cherries."""

import argparse
from collections.abc import Callable
from random import Random
from statistics import mean

from game.arcade.course import Course
from game.arcade.run import Run
from game.arcade.tour import TOUR
from game.coach.mistake_costs import case_of
from game.coach.spot import Spot, spot_of
from game.coach.strategy import chart_move
from game.rules.moves import Action
from game.rules.view import Phase
from simulations.learner import by_the_tips

Player = Callable[[Spot, Random], Action]


def at_random(spot: Spot, random: Random) -> Action:
    return random.choice([move for move in Action if move in spot.legal])


def by_tips_alone(spot: Spot, _: Random) -> Action:
    """Where the table forbids what the tips say, they hit, or failing that stand."""
    return next(move for move in (by_the_tips(case_of(spot)), Action.HIT, Action.STAND) if move in spot.legal)


PLAYERS: dict[str, Player] = {
    "The chart": lambda spot, _: chart_move(spot),
    "The tips alone": by_tips_alone,
    "At random": at_random,
}


def play(course: Course, seed: str, player: Player) -> Run:
    run, random = Run(course, seed), Random(seed)
    while not run.over:
        run, _ = (
            run.dealt() if run.view.phase is Phase.BETTING else run.played(player(spot_of(run.view), random))
        )
    return run


def play_tour(seed: int, player: Player) -> list[Run]:
    return [play(course, f"{seed} {course.key}", player) for course in TOUR]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="default: %(default)s")
    seeds = range(max(1, parser.parse_args().seeds))
    print(f"{'player':16}{'fewest':>7}{'mean':>7}{'most':>7}   by run, of 24")
    for name, player in PLAYERS.items():
        tours = [play_tour(seed, player) for seed in seeds]
        won = [sum(run.cherries for run in runs) for runs in tours]
        steps = (mean(sum(run.cherries for run in runs[step::3]) for runs in tours) for step in range(3))
        by_run = ", ".join(f"{step:.1f}" for step in steps)
        print(f"{name:16}{min(won):7}{mean(won):7.1f}{max(won):7}   {by_run}")
        if player is PLAYERS["The chart"]:
            sizes = [len(run.marks) for runs in tours for run in runs]
            print(f"  {min(sizes)} to {max(sizes)} scored decisions a run, {mean(sizes):.1f} on average")
