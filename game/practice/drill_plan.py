"""A sitting of Drill, which goes on until Finish, or until its reviews or misses are all put right."""

from dataclasses import dataclass
from random import Random

from game.coach.chart import Cell, cell_name
from game.practice import drill
from game.practice.chart_regions import ChartRegion
from game.practice.drill import Focus, Misses, Reviews
from game.practice.learner import MASTERY_STREAK, SLOW_SECONDS, Learner
from game.practice.plan import Line, Plan
from game.practice.questions import Question
from game.rules.moves import Action

_MILESTONE = 5
_LONGEST_HEADING = 34  # letters, in the Coach's bubble


@dataclass(frozen=True, kw_only=True)
class Drill(Plan[Question, Action]):
    focus: Focus = None

    has_finish = True

    @property
    def title(self) -> str:
        return "Drill"

    @property
    def mode(self) -> str:
        return "drill"

    def left(self, learner: Learner, now: float) -> int | None:
        """How many are still to be got right, or None for a drill without an end."""
        if isinstance(self.focus, Misses):
            return drill.left_to_master(learner, self.focus, self.rules)
        return drill.due(learner, now, self.rules) if self.focus is Reviews.DUE else None

    def next_question(self, learner: Learner, now: float, random: Random) -> Question | None:
        if self.answers and self.left(learner, now) == 0:
            return None
        asked = [answer.question.cell for answer in self.answers]
        return drill.next_question(learner, now, random, self.rules, self.focus, asked, self.real_table)

    @property
    def remark(self) -> Line:
        if self.answers:
            return "Your move", "Not sure? Take a hint. That hand is then not marked."
        return _greeting(self.focus, self.real_table)

    @property
    def praise(self) -> str:
        latest, run = self.answers[-1], self.tally.run
        if latest.helped:
            return "Right"
        if (latest.seconds or 0) > SLOW_SECONDS:
            return "Right, but slow"
        return "Right" if run % _MILESTONE else f"{run} in a row"


def _greeting(focus: Focus, real_table: bool) -> Line:
    """At a real table it may not give a total away."""
    if isinstance(focus, Cell):
        heading = "One hand, many ways" if real_table else cell_name(focus).capitalize()
        return heading, "I will slip in its neighbours, so read each deal."
    if isinstance(focus, ChartRegion) and focus.cells:
        words = "Half the hands are look-alikes that play another way, so read each deal."
        if real_table and focus.has_numbers:
            return "One rule, both sides", words
        if len(focus.name) > _LONGEST_HEADING:
            return "One rule, both sides", f"{focus.name}. I will slip in look-alikes."
        return focus.name, words
    if focus is Reviews.DUE:
        return "Today’s reviews", "Do you still know these? We stop when each one is right."
    if isinstance(focus, Misses):
        return "The Final’s misses", f"We stop when each one has been right {MASTERY_STREAK} times in a row."
    return "Weak spots first", "Play each hand. What you miss comes back until it sticks."
