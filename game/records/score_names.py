"""What a stored score is called on screen, whichever release stored it."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.arcade import today
from game.arcade.tour import TOUR
from game.formatting import ordinal, write_date
from game.practice.counting.steps import Step
from game.practice.lessons import LESSON_TITLES
from game.rules.house_rules import CHERRY, Rules, rules_from_key

_STEPS = {step.value: step for step in Step}
_TOUR = {fixture.key: fixture for fixture in TOUR}
# By the name's beginning, with any date taken out: what it is called, and what it counts.
_KINDS = {
    "rush": ("Rush, sixty seconds", "{:,} points"),
    "rush:untimed": ("Rush, clocks off", "{:,} points"),
    "rush:lives": ("Rush, three lives", "{:,} right"),
    "rush:lives:untimed": ("Rush, three lives, clocks off", "{:,} right"),
    "exam": ("Exam", "{:,} right"),
    "final": ("Final", "{:,} right"),
    "final-given-up": ("Final, given up", "{:,} right"),
    f"cup{today.FLAWLESS}": ("The Cup of {day}", "No help or mistake"),
    "today": ("The shoe of {day}", "{:,} right"),
    "today:misses": ("The shoe of {day}", "{:,} missed"),
}


class NamedScore(NamedTuple):
    name: str
    result: str
    rules: Rules | None = None  # of the table, if that is known


def named(mode: str, score: float, name_of: Callable[[Rules], str]) -> NamedScore:
    kind, _, table = mode.partition("@")
    figure = round(score)
    if day := today.day_of_cup(kind):
        return NamedScore(f"The Cup of {write_date(day)}", ordinal(figure), today.cup_of(day).room.rules)
    if fixture := _TOUR.get(kind):
        return NamedScore(
            fixture.title, "1 cherry" if figure == 1 else f"{figure} cherries", fixture.room.rules
        )
    if fixture := _TOUR.get(kind.removesuffix(":points")):
        return NamedScore(
            f"{fixture.room.name}, run {fixture.key[-1]}", f"{figure:,} points", fixture.room.rules
        )
    if title := LESSON_TITLES.get(kind.removeprefix("lesson:")):
        return NamedScore(f"Lesson: {title}", "1 star" if figure == 1 else f"{figure} stars")
    with suppress(KeyError, ValueError):
        if step := _STEPS.get(kind):
            at = rules_from_key(table) if step.by_table else None
            where = f", at {name_of(at)}" if at and at != CHERRY else ""
            return NamedScore(f"Counting: {step.heading}{where}", step.write_score(figure), at)
        dated = re.search(r":(\d{4}-\d\d-\d\d)", kind)
        name, counts = _KINDS[kind.replace(dated[0], "") if dated else kind]
        if dated:
            return NamedScore(
                name.format(day=write_date(date.fromisoformat(dated[1]))), counts.format(figure)
            )
        rules = rules_from_key(table)
        return NamedScore(
            name if rules == CHERRY else f"{name}, at {name_of(rules)}", counts.format(figure), rules
        )
    return NamedScore(" ".join(mode.split())[:40], f"{figure:,}")
