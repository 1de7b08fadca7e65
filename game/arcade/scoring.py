"""Points are for right decisions, by how hard they are, times the combo. Luck earns none."""

from game.coach.chart import Kind
from game.coach.mistake_costs import Case
from game.coach.strategy import strategy_for
from game.rules.house_rules import Rules

COMBO_STEP = 4  # right answers in a row for each step of the multiplier
TOP_MULTIPLIER = 5
POINTS = (50, 100, 200, 300)  # by difficulty
_MARGINS = (0.3, 0.1, 0.03)  # of the bet: the nearer the second-best move, the harder the hand


def multiplier_after(combo: int) -> int:
    """What the next right answer's points are multiplied by."""
    return min(1 + combo // COMBO_STEP, TOP_MULTIPLIER)


def difficulty(case: Case, rules: Rules) -> int:
    """From 0 to 3. Insurance is always 0, since its answer never changes."""
    costs = strategy_for(rules).costs.get(case)
    if costs is None or case.cell.kind is Kind.INSURANCE:
        return 0
    return sum(costs.margin < margin for margin in _MARGINS)


def cherries_for(misses: int) -> int:
    return {0: 3, 1: 2, 2: 1, 3: 1}.get(misses, 0)
