"""Survival: three lives in the Cherry Room, while the hands get harder and the clock shorter."""

from dataclasses import dataclass
from random import Random

from game.arcade.course import Course, Standing, deal_of, whole_chart
from game.arcade.deals import Deal
from game.arcade.scoring import POINTS, difficulty
from game.coach.mistake_costs import Case, HandSize
from game.rules.house_rules import CHERRY, Rules

LIVES = 3
LEVEL_PLAYS = 8
HIDDEN_FROM_LEVEL = 4
_SECONDS = (10, 9, 8, 7, 6, 5, 4.5, 4, 3.5, 3, 2.5, 2)  # by level; the last holds from then on


def level(standing: Standing) -> int:
    """From 1."""
    return 1 + standing.plays // LEVEL_PLAYS


@dataclass(frozen=True)
class Survival(Course):
    @property
    def key(self) -> str:
        return "survival"

    @property
    def title(self) -> str:
        return "Survival"

    @property
    def about(self) -> str:
        return "Three lives. The hands get harder, the clock gets shorter, and then the totals vanish."

    @property
    def rules(self) -> Rules:
        return CHERRY

    def deal(self, seed: str, standing: Standing) -> Deal:
        easiest = min(level(standing) - 1, 2 * len(POINTS) - 4) // 2
        pile = {
            cell: weight**0.5  # flatter than the Exam, so that a long run meets the rare squares
            for cell, weight in whole_chart(CHERRY).items()
            if difficulty(Case(cell, HandSize.TWO_CARDS), CHERRY) in (easiest, easiest + 1)
        }
        random = Random(f"{seed} {standing.rounds}")
        return deal_of(random.choices(list(pile), list(pile.values()))[0], CHERRY, random)

    def progress(self, standing: Standing) -> float:
        return min(1, standing.misses / LIVES)

    def scores(self, standing: Standing) -> bool:
        """The hand that takes the last life is played out for nothing."""
        return standing.misses < LIVES

    def seconds(self, standing: Standing) -> float | None:
        return _SECONDS[min(level(standing), len(_SECONDS)) - 1]

    def hides_totals(self, standing: Standing) -> bool:
        return level(standing) >= HIDDEN_FROM_LEVEL
