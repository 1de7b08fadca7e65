"""How much of the chart the player has mastered, square by square."""

from collections import Counter
from collections.abc import Iterable

from game.coach.chart import Cell, Kind
from game.coach.squares import squares_for
from game.practice.learner import Learner, Mastery, Recall, main_skill
from game.rules.house_rules import Rules


def mastery_of(cells: Iterable[Cell], learner: Learner, rules: Rules) -> Mastery:
    """A square's mastery. The right answers of its totals add up, and one miss makes it shaky."""
    recalls = [learner.recall(main_skill(cell, rules)) for cell in cells]
    if any(recall.mastery is Mastery.SHAKY for recall in recalls):
        return Mastery.SHAKY
    streak = sum(recall.streak for recall in recalls)
    return Recall(seen=streak, streak=streak).mastery


def count_mastery(learner: Learner, rules: Rules, kind: Kind | None = None) -> Counter[Mastery]:
    """How many squares are at each level, in one table of the chart or in all."""
    return Counter(
        mastery_of(cells, learner, rules) for cells in squares_for(rules) if kind in (None, cells[0].kind)
    )


def is_slow(cells: Iterable[Cell], learner: Learner, rules: Rules) -> bool:
    """Whether the square was right last time, but only after a long think."""
    recalls = [learner.recall(main_skill(cell, rules)) for cell in cells]
    return any(recall.slow for recall in recalls) and all(
        recall.mastery is not Mastery.SHAKY for recall in recalls
    )
