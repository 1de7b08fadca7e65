"""Decisions on their way to a grade. A move off the chart needs the odds, so its grade comes later."""

from collections import deque
from collections.abc import Iterable

from game.coach.chart import cell_of, chart_move
from game.coach.grading import Grade, Verdict, grade
from game.coach.spot import Spot
from game.practice.learner import Learner
from game.records.decisions import Decision, save_decision, save_grade
from game.records.storage.schema import Statement
from game.rules.moves import Action
from game.worker import Worker


class Gradebook:
    def __init__(
        self, worker: Worker, learner: Learner, last_id: int = 0, ungraded: Iterable[Decision] = ()
    ) -> None:
        self.learner = learner
        self.last_id = last_id
        self.waiting = deque(ungraded)
        self._worker = worker

    def grade(self, spot: Spot, action: Action, unseen: tuple[int, ...] | None = None) -> Grade | None:
        if action is chart_move(spot):
            return grade(spot, action, unseen)
        return self._worker.ask(grade, spot, action, unseen)

    def enter(self, decision: Decision) -> list[Statement]:
        self.last_id = decision.id
        self.waiting.append(decision)
        return [save_decision(decision), *self.mark()]

    def mark(self) -> list[Statement]:
        """Take the grades that are ready, in the order the decisions were made."""
        statements: list[Statement] = []
        while self.waiting:
            decision = self.waiting[0]
            try:
                found = self.grade(decision.spot, decision.action, decision.unseen)
            except ValueError:
                # Only a damaged row is beyond grading, and it must not hold up the others.
                self.waiting.popleft()
                continue
            if found is None:
                break
            if not decision.helped:
                right = found.verdict is not Verdict.MISTAKE
                self.learner = self.learner.answered(cell_of(decision.spot), right, decision.time)
            statements += save_grade(self.waiting.popleft(), found, self.learner)
        return statements
