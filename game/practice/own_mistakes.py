"""What a player's mistakes would cost in a round at a real table, from their latest answers."""

from collections import defaultdict

from game.coach.mistake_costs import Case
from game.coach.strategy import strategy_for
from game.practice.questions import doubt
from game.rules.house_rules import Rules

FEWEST_ANSWERS, LATEST_ANSWERS = 100, 1000
Costs = tuple[tuple[Case, float], ...]  # each answer's hand, and what it cost per chip bet


def cost_a_round(answers: Costs, rules: Rules) -> float:
    """In bets. Practice asks hard hands most, so each hand is weighed by how often a table deals it.

    A hand starts with one made-up answer: the usual slip for it, scaled to how this player does elsewhere.
    """
    stakes = strategy_for(rules).costs
    usual = {case: doubt(stake) * stake.margin for case, stake in stakes.items()}
    paid: dict[Case, list[float]] = defaultdict(list)
    for case, cost in answers:
        if case in stakes:
            paid[case].append(cost)
    expected = sum(usual[case] * len(costs) for case, costs in paid.items())
    scale = sum(map(sum, paid.values())) / expected if expected else 0
    return sum(
        stake.frequency * (sum(paid[case]) + scale * usual[case]) / (len(paid[case]) + 1)
        for case, stake in stakes.items()
    )
