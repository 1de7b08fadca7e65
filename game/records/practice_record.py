"""What Practice saves: its answers and its scores."""

from collections.abc import Callable

from game.coach.spot import Spot
from game.practice.learner import Learner
from game.records import scores
from game.records.gradebook import Gradebook
from game.records.scores import Score
from game.records.storage.store import Store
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
        if action not in spot.legal:
            raise IllegalMove(f"{action} is not allowed with this hand")
        decision = self._gradebook.next_decision(spot, action, helped)._replace(mode=mode, seconds=seconds)
        self._save.write(self._gradebook.enter(decision))

    def record_score(self, mode: str, score: float) -> None:
        self._save.write([scores.save_score(mode, Score(score, self._clock()))])

    def best_scores(self, mode: str, count: int = 5) -> list[Score]:
        return self._save.read(lambda db: scores.best_scores(db, mode, count))
