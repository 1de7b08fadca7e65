"""What Practice saves: its answers and its scores."""

from collections.abc import Callable
from sqlite3 import Row

from game.coach.chart import Cell
from game.coach.spot import Spot
from game.practice import exam, final
from game.practice.final import Final
from game.practice.learner import Learner
from game.practice.lessons import Lesson, lessons_for
from game.practice.next_step import Record
from game.practice.questions import Answer
from game.records import scores
from game.records.decisions import read_cell
from game.records.gradebook import Gradebook
from game.records.scores import Score
from game.records.storage.schema import Save, Statement
from game.records.storage.store import Store
from game.records.storage.stored_values import readable_rows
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

    def record_score(self, mode: str, score: float) -> None:
        self._save.write([scores.save_score(mode, Score(score, self._clock()))])

    def best_scores(self, mode: str, count: int = 5) -> list[Score]:
        return self._save.read(lambda db: scores.best_scores(db, mode, count))

    def bests(self) -> dict[str, float]:
        return self._save.read(scores.bests)

    def stars(self, rules: Rules) -> dict[Lesson, int]:
        return {lesson: self._best(lesson.mode) or 0 for lesson in lessons_for(rules)}

    def record_at(self, rules: Rules) -> Record:
        best_exam, passed = self._best(scores.at_table(exam.MODE, rules)), bool(self.final_passed(rules))
        return Record(self.learner, self.stars(rules), best_exam, self.final_at(rules), passed)

    def _best(self, mode: str) -> int | None:
        return next((int(best.score) for best in self.best_scores(mode, 1)), None)

    # The Final

    def final_at(self, rules: Rules) -> Final:
        return self._save.read(lambda db: _load_final(db, rules))

    def answer_in_final(self, before: Final, answer: Answer, seconds: float | None = None) -> Final:
        """The last answer and the pass are saved together, so that no kill comes between them."""
        after = before.answered(answer.question.cell, answer.right)
        statements = self._entered(answer.question.spot, answer.action, final.MODE, False, seconds)
        if after.complete:
            score = Score(after.first_time, self._clock())
            statements.append(scores.save_score(scores.at_table(final.MODE, after.rules), score))
        self._save.write(statements)
        return after

    def final_passed(self, rules: Rules) -> Score | None:
        """The best pass at this table. Its score is the squares that were right at the first asking."""
        return next(iter(self.best_scores(scores.at_table(final.MODE, rules), 1)), None)


def _load_final(db: Save, rules: Rules) -> Final:
    # The mode is written out, or SQLite would not use the index of the Final's answers.
    query = (
        "SELECT id, cell, move, right_move FROM decisions WHERE mode = 'final' AND rules = :rules ORDER BY id"
    )
    state = Final(rules)
    for cell, right in readable_rows(db, "decisions", db.rows(query, rules=rules.key), _read_answer):
        state = state.answered(cell, right)
    return state


def _read_answer(row: Row) -> tuple[Cell, bool]:
    return read_cell(row["cell"]), Action(row["move"]) is Action(row["right_move"])
