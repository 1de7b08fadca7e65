"""Decisions on their way to a grade. A move off the chart needs the odds, so its grade comes later."""

from collections import deque
from collections.abc import Callable

from game.coach.grading import Grade, Verdict, grade
from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.records import decisions, finals
from game.records.decisions import Decision, save_decision, save_grade
from game.records.storage.schema import Save, Statement
from game.rules.moves import Action
from game.worker import Worker


class Gradebook:
    def __init__(self, db: Save, worker: Worker, clock: Callable[[], float]) -> None:
        """Raises ValueError if the save's highest decision id is invalid."""
        self.learner = decisions.load_learner(db)
        self.due = False  # `mark` may have something to do
        # Damage may have taken the last answers of a Final, and new ones must not pass for them.
        self.last_id = max(decisions.last_decision(db), finals.last_ending(db))
        self._waiting = deque(decisions.load_ungraded(db))
        self._worker = worker
        self._clock = clock

    def resume(self) -> None:
        """Grade what the save held ungraded."""
        self.due = True
        self._worker.start()

    @property
    def up_to_date(self) -> bool:
        return not self._waiting

    def next_decision(self, spot: Spot, action: Action, helped: bool) -> Decision:
        return Decision(self.last_id + 1, self._clock(), spot, action, chart_move(spot), helped)

    def grade(self, decision: Decision) -> Grade | None:
        """None until the worker has it."""
        spot, action, unseen = decision.spot, decision.action, decision.unseen
        if decision.true_count is not None and action is not decision.right_move:
            return Grade(Verdict.CLOSE, 0.0)
        if action is chart_move(spot):
            return grade(spot, action, unseen)
        return self._worker.ask(grade, spot, action, unseen)

    def enter(self, decision: Decision) -> list[Statement]:
        self.last_id = decision.id
        self._waiting.append(decision)
        self._worker.start()
        return [save_decision(decision), *self.mark()]

    def mark(self) -> list[Statement]:
        """Take the grades that are ready, in the order the decisions were made."""
        self.due = False
        statements: list[Statement] = []
        while self._waiting:
            decision = self._waiting[0]
            try:
                found = self.grade(decision)
            except ValueError:
                # Only a damaged row is beyond grading, and it must not hold up the others.
                self._waiting.popleft()
                continue
            if found is None:
                break
            if decision.unaided:
                right = found.verdict is not Verdict.MISTAKE
                self.learner = self.learner.answered(decision.skill, right, decision.time, decision.slow)
            statements += save_grade(self._waiting.popleft(), found, self.learner)
        return statements
