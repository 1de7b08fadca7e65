"""What Practice saves: its answers and its scores."""

from collections.abc import Callable
from typing import Any

from game.coach.spot import Spot
from game.practice import exam, final
from game.practice.counting.steps import CountingPlan, Step
from game.practice.drill import Misses
from game.practice.final import Final, Result, Sitting
from game.practice.learner import Learner
from game.practice.lessons import Lesson, lessons_for
from game.practice.next_step import TableProgress
from game.practice.own_mistakes import LATEST_ANSWERS, Costs
from game.practice.plan import Plan
from game.practice.questions import Answer
from game.records import finals, scores
from game.records.decisions import Decision, load_costs
from game.records.gradebook import Gradebook
from game.records.scores import Score
from game.records.storage.schema import Save, Statement
from game.records.storage.store import Store
from game.rules.house_rules import Rules
from game.rules.moves import Action, IllegalMove


class PracticeRecord:
    def __init__(self, save: Store, gradebook: Gradebook, clock: Callable[[], float]) -> None:
        self._save = save
        self._gradebook = gradebook
        self._clock = clock

    @property
    def learner(self) -> Learner:
        """What the player knows. Off-chart answers count once graded, as a close call is no miss."""
        return self._gradebook.learner

    def answer(
        self, spot: Spot, action: Action, mode: str, helped: bool = False, seconds: float | None = None
    ) -> None:
        self._save.write(self._entered(spot, action, mode, helped, seconds))

    def _entered(
        self, spot: Spot, action: Action, mode: str, helped: bool, seconds: float | None
    ) -> list[Statement]:
        if action not in spot.legal:
            raise IllegalMove(f"{action} is not allowed with this hand")
        decision = self._gradebook.next_decision(spot, action, helped)._replace(mode=mode, seconds=seconds)
        return self._gradebook.enter(decision)

    def keep(self, before: Plan[Any, Any], after: Plan[Any, Any]) -> None:
        """Save a sitting's new answer, and its score if that ended it. Only the chart's count for mastery."""
        for answer in after.answers[len(before.answers) :]:
            if isinstance(before, Sitting):
                self.answer_in_final(before.final, answer)
            elif not (answer.late or isinstance(before, CountingPlan)):
                self.answer(answer.question.spot, answer.action, before.mode, answer.helped, answer.seconds)
        if after.over and not before.over and after.result is not None:
            name = scores.at_table(after.mode, after.rules) if after.scored_by_table else after.mode
            self.record_score(name, after.result)

    def record_score(self, mode: str, score: float) -> None:
        self._save.write([scores.save_score(mode, Score(score, self._clock()))])

    def best_scores(self, mode: str, count: int = 5) -> list[Score]:
        return self._save.read(lambda db: scores.best_scores(db, mode, count))

    def bests(self) -> dict[str, float]:
        return self._save.read(scores.bests)

    def stars(self, rules: Rules) -> dict[Lesson, int]:
        return {lesson: self._best(lesson.mode) or 0 for lesson in lessons_for(rules)}

    def counting(self, rules: Rules) -> dict[Step, int]:
        names = {step: scores.at_table(step.value, rules) if step.by_table else step.value for step in Step}
        return {step: best for step, name in names.items() if (best := self._best(name)) is not None}

    def latest_costs(self) -> Costs:
        """Of the latest answers given without help, anywhere."""
        return self._save.read(lambda db: load_costs(db, LATEST_ANSWERS))

    def record_at(self, rules: Rules) -> TableProgress:
        best_exam, passed = self._best(scores.at_table(exam.MODE, rules)), bool(self.final_passed(rules))
        attempt, result = self.final_at(rules), self.final_result(rules)
        fell_short = attempt.out_of_reach if attempt.under_way else bool(result and not result.passed)
        misses = Misses(frozenset(miss.skill for miss in self.final_misses(rules))) if fell_short else None
        return TableProgress(
            self.learner, self.stars(rules), best_exam, attempt, passed, misses, self.counting(rules)
        )

    def _best(self, mode: str) -> int | None:
        return next((int(best.score) for best in self.best_scores(mode, 1)), None)

    # The Final

    def final_at(self, rules: Rules) -> Final:
        return self._save.read(lambda db: finals.under_way(db, rules))

    def answer_in_final(self, before: Final, answer: Answer) -> Final:
        """The last answer and the result are saved together, so that no kill comes between them."""
        after = before.answered(answer.question.case, answer.right)
        statements = self._entered(answer.question.spot, answer.action, final.MODE, False, answer.seconds)
        if after.complete:
            statements.append(finals.save_ending(after, self._gradebook.last_id, self._clock()))
        self._save.write(statements)
        return after

    def give_up_final(self, rules: Rules) -> None:
        """End any attempt under way, so that the next answer begins another."""
        if (attempt := self.final_at(rules)).under_way:
            self._save.write([finals.save_ending(attempt, self._gradebook.last_id, self._clock())])

    def final_passed(self, rules: Rules) -> Result | None:
        """The best pass at this table."""
        return self._save.read(lambda db: finals.best_pass(db, rules))

    def final_result(self, rules: Rules) -> Result | None:
        """The latest at this table, passed or not. None after an attempt was given up."""
        return self._save.read(lambda db: finals.last_result(db, rules))

    def final_misses(self, rules: Rules) -> list[Decision]:
        return self._save.read(lambda db: finals.latest_misses(db, rules))


def certificates(db: Save) -> int:
    """At how many tables the Final has been passed. It derives no strategy."""
    return sum(finals.best_pass(db, rules) is not None for rules in finals.tables_finished(db))
