"""Fifty hands across the chart, and what they say about the house edge this player would face."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from game.coach.chart import Kind
from game.coach.mistake_costs import Case, MistakeCosts, case_of
from game.coach.squares import count_squares
from game.coach.strategy import edge_in_play, strategy_for
from game.practice.learner import Learner, Mastery, Recall, Skill
from game.practice.plan import Line, Marking, Plan
from game.practice.questions import Answer, Question, ask, doubt
from game.rules.house_rules import Rules
from game.rules.moves import Action

MODE = "exam"
HANDS = 50
# Pairs and soft hands are rare at the table, but they are half the chart and most of what is hard in it.
_HANDS_BY_KIND = {Kind.HARD: 24, Kind.SOFT: 13, Kind.PAIR: 12, Kind.INSURANCE: 1}
# What a case's chance is multiplied by. Neither is zero, or the estimate could not allow for that case.
_LEAN_IF_MISSED, _LEAN_IF_SHOWN = 40, 0.15
_MISSES_SHARE = 1 / 3  # of the hands; leaning on more would crowd out the hands not yet tried


class Edge(NamedTuple):
    """The house edge per chip bet. Fifty hands are a small sample, so the estimate has a range."""

    estimate: float
    low: float
    high: float


class ExamPaper(NamedTuple):
    """The questions of one Exam, in order."""

    rules: Rules
    questions: tuple[Question, ...]
    chances: Mapping[Case, float]  # that each case had of being set for this player

    @property
    def squares_tested(self) -> int:
        return count_squares((question.cell for question in self.questions), self.rules)


@dataclass(frozen=True, kw_only=True)
class Exam(Plan[Question, Action]):
    paper: ExamPaper

    marking, hints = Marking.SILENT, False
    why_no_help = "Help is closed until the exam is over."

    @property
    def title(self) -> str:
        return "The Exam"

    @property
    def mode(self) -> str:
        return MODE

    @property
    def remark(self) -> Line:
        return "Not a word from me", "Play each hand as you would at the table. We will go over them after."

    def next_question(self, learner: Learner, now: float, random: Random) -> Question:
        """A long hand needs its odds, so it is dealt only in its turn."""
        question = self.paper.questions[len(self.answers)]
        return ask(question.case, random, self.rules, real_table=True) if self.real_table else question

    @property
    def over(self) -> bool:
        return len(self.answers) == HANDS

    @property
    def result(self) -> int:
        return self.tally.right

    @property
    def before_leaving(self) -> Line:
        played = f"You have played {len(self.answers)} of {HANDS} hands."
        return "Leave the exam?", f"{played} An unfinished exam gets no score."


def set_paper(random: Random, rules: Rules, learner: Learner) -> ExamPaper:
    """Step evenly through the chart from a random start, so that each case has its known chance."""
    odds, cases, reached = chances_for(learner, rules), [], random.random()
    for case, chance in odds.items():
        reached += chance
        if reached >= 1:
            reached -= 1
            cases.append(case)
    random.shuffle(cases)
    return ExamPaper(rules, tuple(ask(case, random, rules) for case in cases), odds)


def edge_faced(answers: Sequence[Answer], paper: ExamPaper) -> Edge:
    """The edge that these answers imply. A miss counts as its cost over its chance of being set."""
    losses = [_loss(answer, paper) for answer in answers if not answer.right]
    mistakes = sum(losses)
    spread = sqrt(sum(loss**2 for loss in losses))
    # Even a perfect exam can hide errors, so allow for three misses (the statistical rule of three).
    high = mistakes + max(2 * spread, 3 * _typical_loss(paper))
    # Mistakes that were seen cost something, so the low end shrinks by a factor and never reaches nothing.
    low = mistakes * exp(-2 * spread / mistakes) if mistakes else 0
    edge = edge_in_play(paper.rules)
    return Edge(edge + mistakes, edge + low, edge + high)


def _loss(answer: Answer, paper: ExamPaper) -> float:
    case = case_of(answer.question.spot)
    stake = strategy_for(paper.rules).costs[case]
    return stake.frequency * stake.costs[answer.action] / paper.chances[case]


def _typical_loss(paper: ExamPaper) -> float:
    """What a miss adds to the estimate, averaged over the misses a paper is likely to draw."""
    costs = strategy_for(paper.rules).costs
    likely = {case: doubt(costs[case]) for case in paper.chances}
    lost = sum(costs[case].frequency * costs[case].margin * odds for case, odds in likely.items())
    return lost / sum(paper.chances[case] * odds for case, odds in likely.items())


@cache
def chances(rules: Rules) -> Mapping[Case, float]:
    """Each case's chance of being on a newcomer's paper. They add up to fifty."""
    return chances_for(Learner(), rules)


def chances_for(learner: Learner, rules: Rules) -> Mapping[Case, float]:
    """Each case's chance, leaning on what this player has missed and then on what they have not shown."""
    strategy = strategy_for(rules)
    found: dict[Case, float] = {}
    for kind, hands in _HANDS_BY_KIND.items():
        stakes = {case: stake for case, stake in strategy.costs.items() if case.cell.kind is kind}
        weights = _leaning(
            {case: _weight(stake) for case, stake in stakes.items() if stake.frequency},
            {case: learner.recall(Skill(case.cell, strategy.move(case))) for case in stakes},
        )
        found |= _shared_out(hands, weights)
    return found


def _leaning(weights: Mapping[Case, float], recalls: Mapping[Case, Recall]) -> dict[Case, float]:
    leant = {
        case: weight * (_LEAN_IF_SHOWN if recalls[case].streak else 1) for case, weight in weights.items()
    }
    missed = {case: weight for case, weight in leant.items() if recalls[case].mastery is Mastery.SHAKY}
    if not missed:
        return leant
    share = sum(missed.values()) / sum(leant.values())
    lean = _MISSES_SHARE * (1 - share) / (share * (1 - _MISSES_SHARE))
    return leant | {case: weight * min(max(lean, 1), _LEAN_IF_MISSED) for case, weight in missed.items()}


def _shared_out(hands: int, weights: Mapping[Case, float]) -> dict[Case, float]:
    """The hands shared in proportion to the weights, except that no case has more than one."""
    total = sum(weights.values())
    shares = {case: hands * weight / total for case, weight in weights.items()}
    rest = {case: weight for case, weight in weights.items() if shares[case] <= 1}
    if len(rest) == len(weights):
        return shares
    return dict.fromkeys(weights, 1.0) | _shared_out(hands - len(weights) + len(rest), rest)


def _weight(stake: MistakeCosts) -> float:
    """A case's weight. Common, costly and tempting ones are set most, but any has a chance."""
    return float(stake.frequency**0.6 * (stake.margin + 0.05) * doubt(stake))
