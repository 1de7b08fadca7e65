"""What free play and a match have in common: a view, help, and feedback on the round's decisions."""

from abc import ABC, abstractmethod
from decimal import Decimal
from typing import NamedTuple

from game.coach.grading import Grade
from game.coach.spot import Spot
from game.records.decisions import Decision
from game.records.gradebook import Gradebook
from game.rules.events import Event
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.rules.view import HandAt, Phase, View


class Feedback(NamedTuple):
    spot: Spot
    action: Action
    bet: Decimal
    helped: bool
    grade: Grade | None  # None until the worker has it
    unseen: tuple[int, ...] | None = None  # if this shoe's odds applied


class PlayedTable(ABC):
    def __init__(self, gradebook: Gradebook) -> None:
        self._gradebook = gradebook
        self._decisions: list[Decision] = []  # of this round
        self._latest: Decision | None = None  # of those made since the game was opened
        self.last_played: HandAt | None = None  # the hand that it was about
        self.shoe_odds_seen = False  # they have been on screen for the decision now facing the player

    @property
    @abstractmethod
    def view(self) -> View:
        """The table's current state, which the animations may not have shown yet."""

    @property
    @abstractmethod
    def helped(self) -> bool:
        """The decision now facing the player has had help."""

    @abstractmethod
    def mark_helped(self) -> None: ...

    @abstractmethod
    def act(self, action: Action, helped: bool, this_shoe: bool = False) -> tuple[Event, ...]:
        """With `this_shoe`, a move that the cards left favour is no mistake."""

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def unseen(self) -> tuple[int, ...] | None:
        """The cards left, if this shoe's odds can be given."""
        return None

    def mark_shoe_odds_seen(self) -> None:
        self.shoe_odds_seen = self.view.phase is not Phase.BETTING

    def _decided(self, decision: Decision, at: HandAt | None) -> None:
        self._latest, self.last_played, self.shoe_odds_seen = decision, at, False
        self._decisions.append(decision)

    def _forget_the_round(self) -> None:
        self._latest, self._decisions = None, []

    @property
    def feedback(self) -> Feedback | None:
        """On the latest decision of this round."""
        return self._latest and self._feedback_on(self._latest)

    @property
    def round_feedback(self) -> list[Feedback]:
        """On every decision of this round, in order."""
        return [self._feedback_on(decision) for decision in self._decisions]

    def _feedback_on(self, made: Decision) -> Feedback:
        grade = self._gradebook.grade(made)
        return Feedback(made.spot, made.action, made.bet, made.helped, grade, made.unseen)
