"""What Continue does: the best next step on the way from a first lesson to a counted shoe."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from game.coach.squares import squares_for
from game.formatting import counted
from game.practice import drill, exam
from game.practice.chart_regions import DIFFERENT_HERE, what_is_different
from game.practice.counting.steps import Step, steps_left
from game.practice.final import PASS_PERCENT, SITTING, Final
from game.practice.learner import Learner, main_skill, squares_shown
from game.practice.lessons import Lesson
from game.rules.house_rules import Rules

EXAM_AFTER = 0.5  # of the chart shown
FINAL_AFTER = 47  # right in an Exam


class Activity(Enum):
    LESSON = auto()
    REVIEWS = auto()
    DIFFERENCES = auto()
    DRILL = auto()
    EXAM = auto()
    FINAL = auto()
    MISSES = auto()
    COUNTING = auto()


class TableProgress(NamedTuple):
    """How a player stands at one table."""

    learner: Learner
    stars: Mapping[Lesson, int]  # of every lesson, in order
    best_exam: int | None
    final: Final
    passed: bool
    misses: drill.Misses | None = None  # of the latest Final, if it fell short
    counting: Mapping[Step, int] = MappingProxyType({})  # the best score in each step that was tried


class NextStep(NamedTuple):
    activity: Activity
    title: str
    why: str


def next_step(record: TableProgress, now: float) -> NextStep:
    learner, stars, best_exam, final, passed, misses, counting = record
    rules, untaken = final.rules, [lesson for lesson, won in stars.items() if not won]
    shown, squares = squares_shown(learner, rules), len(squares_for(rules))
    on_course = final.under_way and not final.out_of_reach
    # Whoever has shown half the chart, or is on course in the Final, is not sent back to the lessons.
    beginner = shown < EXAM_AFTER * squares and not (passed or on_course)
    never_taught = beginner and len(untaken) == len(stars)
    # The Final brings back its own misses.
    if not never_taught and (due := drill.due(learner, now, rules)) > len(final.owed):
        why = "These are the ones that you missed last time, or may be about to forget."
        return NextStep(Activity.REVIEWS, f"Review {counted(due, 'hand')}", why)
    if on_course:
        why = f"{counted(final.left, 'hand')} to go, in sittings of up to {SITTING} hands."
        return NextStep(Activity.FINAL, "Carry on with the Final", why)
    if misses and (left := drill.left_to_master(learner, misses, rules)):
        why = f"The Final fell short of {PASS_PERCENT}%. Master {counted(left, 'hand')}, and then try again."
        return NextStep(Activity.MISSES, "Drill the Final’s misses", why)
    if beginner and untaken:
        title = f"Lesson {list(stars).index(untaken[0]) + 1}: {untaken[0].title}"
        why = "One idea and a few hands, with the Coach beside you."
        return NextStep(Activity.LESSON, title, f"Start here. {why}" if never_taught else why)
    if passed and (steps := steps_left(counting)):
        why = "You know the chart. Now learn to keep the count, one step at a time."
        return NextStep(Activity.COUNTING, f"Counting {steps[0].number}: {steps[0].heading}", why)
    if passed:
        return NextStep(
            Activity.DRILL, "Stay sharp", "You have passed the Final here. A short drill keeps it fresh."
        )
    if any(not learner.recall(main_skill(cell, rules)).streak for cell in what_is_different(rules).cells):
        why = "This table changes a few plays. Learn those, and the rest is the same."
        return NextStep(Activity.DIFFERENCES, DIFFERENT_HERE, why)
    if (misses and not beginner) or (best_exam or 0) >= FINAL_AFTER:
        why = f"The whole chart, in short sittings. {PASS_PERCENT}% right first time earns a certificate."
        return NextStep(Activity.FINAL, "Take the Final again" if misses else "Begin the Final", why)
    if beginner:
        why = f"You have played {shown} of the chart’s {squares} hands right. At half, the Exam is next."
        return NextStep(Activity.DRILL, "Drill your weak spots", why)
    why = f"Get {FINAL_AFTER} of its {exam.HANDS} hands right, and you are ready for the Final."
    return NextStep(Activity.EXAM, "Take the Exam", why)


def review_news(learner: Learner, now: float, rules: Rules) -> str:
    """A line about today's reviews, which is empty until something could have been reviewed."""
    if due := drill.due(learner, now, rules):
        return f"{counted(due, 'hand')} to review"
    return "Today’s reviews are done" if squares_shown(learner, rules) else ""
