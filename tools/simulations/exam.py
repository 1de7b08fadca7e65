"""Give the Exam to simulated players whose house edge is known, and see how near its estimate comes."""

import argparse
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import mean, stdev

from game.coach.chart import UPCARDS, Cell, Kind, cell_of
from game.coach.mistake_costs import case_of
from game.coach.odds_engine.fresh_shoe import FreshShoe, Player
from game.coach.spot import Spot
from game.coach.strategy import chart_move, edge_in_play
from game.practice import exam
from game.practice.learner import Learner, skill_of
from game.practice.questions import Answer
from game.rules.house_rules import CHERRY
from game.rules.moves import Action
from simulations.learner import by_the_tips

PLAYED_BY = 200  # of each simulated player
IN_A_ROW = 6  # Exams that each takes
# Squares that are often misplayed, and how.
CLASSIC_SLIPS = {
    Cell(Kind.SOFT, 18, 9): Action.STAND,
    Cell(Kind.SOFT, 18, 3): Action.STAND,
    Cell(Kind.SOFT, 13, 5): Action.HIT,
    Cell(Kind.PAIR, 9, 9): Action.STAND,
    Cell(Kind.PAIR, 4, 5): Action.HIT,
    Cell(Kind.HARD, 9, 2): Action.DOUBLE,
}


def without_soft_doubles(spot: Spot) -> Action:
    return chart_move(spot.without(Action.DOUBLE) if spot.total.soft else spot)


def with_classic_slips(spot: Spot) -> Action:
    slip = CLASSIC_SLIPS.get(cell_of(spot))
    return slip if slip and slip in spot.legal else chart_move(spot)


def standing_on(hard: int, soft: int) -> Player:
    def player(spot: Spot) -> Action:
        if spot.insurance:
            return Action.DECLINE
        return Action.STAND if spot.total.points >= (soft if spot.total.soft else hard) else Action.HIT

    return player


PLAYERS: dict[str, Player] = {
    "Six classic slips": with_classic_slips,
    "The chart without soft doubles": without_soft_doubles,
    "The tips only": lambda spot: by_the_tips(case_of(spot)),
    "Copies the dealer": standing_on(hard=17, soft=17),
    "Never risks a bust": standing_on(hard=12, soft=18),
}


def loss(player: Player) -> float:
    return sum(FreshShoe(CHERRY, up).loss(player) for up in UPCARDS)


def exams(player: Player, seed: int) -> Iterator[tuple[int, exam.Edge]]:
    """The score and the estimate of one Exam after another, by a player who never improves."""
    random, learner = Random(seed), Learner()
    while True:
        paper = exam.set_paper(random, CHERRY, learner)
        answers = [Answer(hand, player(hand.spot)) for hand in paper.questions]
        yield sum(answer.right for answer in answers), exam.edge_faced(answers, paper)
        for answer in answers:
            learner = learner.answered(skill_of(answer.question.spot), answer.right, 0)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(f"{'player':32}{'exam':>5}{'true':>7}{'mean':>7}{'spread':>8}{'in range':>10}{'50 of 50':>10}")
    for name, player in PLAYERS.items():
        truth = edge_in_play(CHERRY) + loss(player)
        careers = [list(islice(exams(player, seed), IN_A_ROW)) for seed in range(PLAYED_BY)]
        for number, results in enumerate(zip(*careers, strict=True), start=1):
            guesses = [edge.estimate for _, edge in results]
            held = mean(edge.low <= truth <= edge.high for _, edge in results)
            perfect = mean(score == exam.HANDS for score, _ in results)
            figures = f"{truth:7.2%}{mean(guesses):7.2%}{stdev(guesses):8.2%}{held:10.0%}{perfect:10.0%}"
            print(f"{name:32}{number:5}{figures}")
