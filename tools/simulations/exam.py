"""Give the Exam to simulated players whose house edge is known, and see how near its estimate comes."""

import argparse
from random import Random
from statistics import mean, stdev

from game.coach.chart import UPCARDS
from game.coach.mistake_costs import case_of
from game.coach.odds_engine.fresh_shoe import FreshShoe, Player
from game.coach.spot import Spot
from game.coach.strategy import chart_move, edge_in_play
from game.practice import exam
from game.practice.questions import Answer
from game.rules.house_rules import CHERRY
from game.rules.moves import Action
from simulations.learner import by_the_tips

PAPERS = 500


def without_soft_doubles(spot: Spot) -> Action:
    return chart_move(spot._replace(legal=spot.legal - {Action.DOUBLE}) if spot.total.soft else spot)


def standing_on(hard: int, soft: int) -> Player:
    def player(spot: Spot) -> Action:
        if spot.insurance:
            return Action.DECLINE
        return Action.STAND if spot.total.points >= (soft if spot.total.soft else hard) else Action.HIT

    return player


PLAYERS: dict[str, Player] = {
    "The chart without soft doubles": without_soft_doubles,
    "The tips only": lambda spot: by_the_tips(case_of(spot)),
    "Copies the dealer": standing_on(hard=17, soft=17),
    "Never risks a bust": standing_on(hard=12, soft=18),
}


def loss(player: Player) -> float:
    return sum(FreshShoe(CHERRY, up).loss(player) for up in UPCARDS)


def estimates(player: Player, papers: int) -> list[exam.Edge]:
    sat = (exam.paper(Random(seed), CHERRY) for seed in range(papers))
    return [exam.edge_faced([Answer(hand, player(hand.spot)) for hand in paper], CHERRY) for paper in sat]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(f"{'player':32}{'true':>7}{'mean':>7}{'spread':>8}{'in range':>10}")
    for name, player in PLAYERS.items():
        truth, edges = edge_in_play(CHERRY) + loss(player), estimates(player, PAPERS)
        guesses = [edge.estimate for edge in edges]
        held = mean(edge.low <= truth <= edge.high for edge in edges)
        print(f"{name:32}{truth:7.2%}{mean(guesses):7.2%}{stdev(guesses):8.2%}{held:10.0%}")
