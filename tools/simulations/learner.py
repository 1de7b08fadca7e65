"""Teach a simulated learner who forgets, by Drill and by random flash cards, and count the hands needed."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count, islice
from math import exp
from random import Random
from statistics import median

from game.coach.chart import Cell, Kind
from game.coach.mistake_costs import Case, HandSize, case_of
from game.coach.strategy import strategy_for
from game.practice import drill
from game.practice.chart_regions import askable
from game.practice.learner import Learner, skill_of
from game.practice.questions import Question, ask
from game.rules.cards import ACE, TEN
from game.rules.house_rules import CHERRY
from game.rules.moves import Action

GOAL = 0.001  # expected cost of mistakes in a round, per chip bet
SECONDS_A_HAND = 4
MOST_HANDS = 20_000
FIRST_STRENGTH = 100
RECALL_GROWTH = 2.5
LAPSE_GROWTH = 1.5

Teacher = Callable[[Learner, float, Random, Sequence[Cell]], Question]


def by_drill(learner: Learner, now: float, random: Random, recent: Sequence[Cell]) -> Question:
    return drill.next_question(learner, now, random, CHERRY, recent=recent)


def by_flash_cards(learner: Learner, now: float, random: Random, recent: Sequence[Cell]) -> Question:
    return ask(Case(random.choice(askable()), HandSize.TWO_CARDS), random, CHERRY)


def by_the_tips(case: Case) -> Action:
    """The tips in Help; where they are silent, stand on 17 or more and hit anything less."""
    kind, total, up = case.cell
    if kind is Kind.INSURANCE:
        return Action.DECLINE
    if kind is Kind.PAIR:
        if total in (ACE, 8):
            return Action.SPLIT
        kind, total = Kind.HARD, total * 2
    if kind is Kind.HARD:
        doubles = (total == 11 and up != ACE) or (total == 10 and up not in (TEN, ACE))
        if doubles and case.size is HandSize.TWO_CARDS:
            return Action.DOUBLE
        if 12 <= total <= 16 and (4 if total == 12 else 2) <= up <= 6:
            return Action.STAND
    return Action.STAND if total >= 17 else Action.HIT


@cache
def cost_if_forgotten() -> dict[Cell, float]:
    """What playing each cell by the tips costs in a round, where it costs anything."""
    costs: dict[Cell, float] = defaultdict(float)
    strategy = strategy_for(CHERRY)
    for case, stake in strategy.costs.items():
        if by_the_tips(case) is not strategy.move(case):
            costs[case.cell] += stake.frequency * stake.costs[by_the_tips(case)]
    return dict(costs)


class Pupil:
    """Recalls a cell with chance exp(-hands since it was last shown / strength)."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._hands = 0
        self._memory: dict[Cell, tuple[int, float]] = {}  # when last shown, and strength

    def recall_chance(self, cell: Cell) -> float:
        if cell not in self._memory:
            return 0
        shown, strength = self._memory[cell]
        return exp(-(self._hands - shown) / strength)

    def answer(self, question: Question) -> Action:
        self._hands += 1
        cell = question.cell
        recalled = self._random.random() < self.recall_chance(cell)
        growth = RECALL_GROWTH if recalled else LAPSE_GROWTH
        strength = self._memory[cell][1] * growth if cell in self._memory else FIRST_STRENGTH
        self._memory[cell] = self._hands, strength
        return question.move if recalled else by_the_tips(case_of(question.spot))

    def expected_cost(self) -> float:
        return sum(cost * (1 - self.recall_chance(cell)) for cell, cost in cost_if_forgotten().items())


def costs(teacher: Teacher, seed: int) -> Iterator[float]:
    """The pupil's expected cost of mistakes after each hand."""
    pupil, random, learner = Pupil(Random(f"pupil {seed}")), Random(seed), Learner()
    asked: list[Cell] = []
    for hand in count():
        now = hand * SECONDS_A_HAND
        question = teacher(learner, now, random, asked)
        asked.append(question.cell)
        learner = learner.answered(skill_of(question.spot), pupil.answer(question) is question.move, now)
        yield pupil.expected_cost()


def hands_needed(teacher: Teacher, seed: int) -> int:
    for hand, cost in enumerate(islice(costs(teacher, seed), MOST_HANDS), start=1):
        if cost < GOAL:
            return hand
    raise RuntimeError(f"The learner had not reached the goal after {MOST_HANDS} hands")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="how many learners to teach each way")
    seeds = range(parser.parse_args().seeds)
    if not seeds:
        parser.error("--seeds must be at least 1")
    print(f"Mistakes cost {sum(cost_if_forgotten().values()):.2%} at first. Hands to get under {GOAL:.1%}:")
    print("seed  drill  flash cards  ratio")
    results = []
    for seed in seeds:
        drilled, flashed = hands_needed(by_drill, seed), hands_needed(by_flash_cards, seed)
        results.append((drilled, flashed, drilled / flashed))
        print(f"{seed:4}  {drilled:5}  {flashed:11}  {drilled / flashed:5.2f}")
    drills, flashes, ratios = zip(*results, strict=True)
    print(f"Median {median(drills):.0f} against {median(flashes):.0f}.", end=" ")
    print(f"Ratio: median {median(ratios):.2f}, worst {max(ratios):.2f}.")
