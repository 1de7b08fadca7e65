"""Survival: three lives in the Cherry Room, while the hands get harder and the clock shorter."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

from game.arcade.course import Course, Standing, deal_of, whole_chart
from game.arcade.deals import Deal
from game.arcade.scoring import POINTS, difficulty
from game.coach.chart import Cell
from game.coach.mistake_costs import Case, HandSize
from game.formatting import in_words
from game.rules.house_rules import CHERRY, Rules

LIVES = 3
LEVEL_PLAYS = 8
HIDDEN_FROM_LEVEL = 4
_SECONDS = (10, 9, 8, 7, 6, 5, 4.5, 4, 3.5, 3, 2.5, 2)  # by level; the last holds from then on


def level(standing: Standing) -> int:
    """From 1."""
    return 1 + standing.plays // LEVEL_PLAYS


def _seconds(level: int) -> float:
    return _SECONDS[min(level, len(_SECONDS)) - 1]


def _easiest(level: int) -> int:
    return min(level - 1, 2 * len(POINTS) - 4) // 2


@cache
def _pile(easiest: int) -> dict[Cell, float]:
    return {
        cell: weight**0.5  # flatter than the Exam, so that a long run meets the rare squares
        for cell, weight in whole_chart(CHERRY).items()
        if difficulty(Case(cell, HandSize.TWO_CARDS), CHERRY) in (easiest, easiest + 1)
    }


def news_of(level: int, clocks: bool) -> str:
    """The chief thing that changes at this level."""
    if level == HIDDEN_FROM_LEVEL:
        return "no totals"
    if _easiest(level) > _easiest(level - 1):
        return "harder hands"
    if clocks and _seconds(level) < _seconds(level - 1):
        return f"{_seconds(level):g} seconds"
    return f"level {level}"


class News(NamedTuple):
    title: str
    small: str
    lives: int
    level_up: bool


def news_between(before: Standing, after: Standing, clocks: bool) -> News | None:
    """What a round has changed, if it took a life or reached a level."""
    lives, now = LIVES - after.misses, level(after)
    if not lives:
        return News("Out of lives", f"You reached level {now}", lives, False)
    if now > level(before):
        changes = [f"{_seconds(now):g} seconds a move"] * clocks
        changes += ["harder hands"] * (_easiest(now) > _easiest(now - 1))
        changes += ["no totals"] * (now == HIDDEN_FROM_LEVEL)
        return News(f"Level {now}", " · ".join(changes).capitalize() or "On you go", lives, True)
    if after.misses > before.misses:
        if lives == 1:
            return News("Last life", "One more miss ends the game", lives, False)
        return News("A life lost", f"{in_words(lives).capitalize()} lives left", lives, False)
    return None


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
        pile = _pile(_easiest(level(standing)))
        random = Random(f"{seed} {standing.rounds}")
        return deal_of(random.choices(list(pile), list(pile.values()))[0], CHERRY, random)

    def progress(self, standing: Standing) -> float:
        return min(1, standing.misses / LIVES)

    def scores(self, standing: Standing) -> bool:
        return standing.misses < LIVES

    def seconds(self, standing: Standing) -> float | None:
        return _seconds(level(standing))

    def hides_totals(self, standing: Standing) -> bool:
        return level(standing) >= HIDDEN_FROM_LEVEL
