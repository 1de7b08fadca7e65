"""A sitting of flash cards, as data. One screen shows any of them, and asks its plan what comes next."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby, takewhile
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from game.practice.learner import Learner
from game.rules.house_rules import Rules

Line = tuple[str, str]  # the Coach's heading, and the words beneath it


class Asked(Protocol):
    """Any question."""

    @property
    def move(self) -> Hashable:
        """The answer that is taught."""

    @property
    def allowed(self) -> frozenset[Any]:
        """That answer, and any other that is as right."""


Q = TypeVar("Q", bound=Asked)
Choice = TypeVar("Choice")


class Judged(NamedTuple, Generic[Q, Choice]):
    question: Q
    action: Choice
    helped: bool = False
    late: bool = False  # the clock ran out, and the action is the one that was wanted
    seconds: float | None = None  # taken over it, with the clocks on

    @property
    def right(self) -> bool:
        return self.action in self.question.allowed and not self.late


class Tally(NamedTuple):
    played: int
    right: int
    unaided: int  # of the right ones
    marks: tuple[bool, ...] = ()  # of the answers given without help, in order

    @property
    def run(self) -> int:
        return len(list(takewhile(bool, reversed(self.marks))))

    @property
    def best_run(self) -> int:
        return max((sum(run) for _, run in groupby(self.marks)), default=0)


def tally_of(answers: Sequence[Judged[Any, Any]]) -> Tally:
    marks = tuple(answer.right for answer in answers if not answer.helped)
    return Tally(len(answers), sum(answer.right for answer in answers), sum(marks), marks)


class Marking(Enum):
    COACHED = auto()  # a miss is explained, and waits to be put right
    BRIEF = auto()  # the right answer shows for a moment
    SILENT = auto()  # nothing is said until the results


@dataclass(frozen=True, kw_only=True)
class Plan(ABC, Generic[Q, Choice]):
    rules: Rules
    real_table: bool = False  # no totals, and hands of up to five cards
    answers: tuple[Judged[Q, Choice], ...] = ()
    stopped: bool = False  # by Finish

    marking: ClassVar[Marking] = Marking.COACHED
    hints: ClassVar[bool] = True
    why_no_help: ClassVar[str] = ""  # said in answer to F1
    has_finish: ClassVar[bool] = False  # it goes on until the player presses Finish
    has_start: ClassVar[bool] = False  # it waits for Start, and counts down to any clock

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def mode(self) -> str:
        """Its name in the save."""

    @property
    @abstractmethod
    def remark(self) -> Line:
        """What the Coach says beside a fresh question."""

    @abstractmethod
    def next_question(self, learner: Learner, now: float, random: Random) -> Q | None:
        """None if there is nothing left to ask. It is not called once the plan is `over`."""

    def answered(self, answer: Judged[Q, Choice]) -> Self:
        return replace(self, answers=(*self.answers, answer))

    @property
    def tally(self) -> Tally:
        return tally_of(self.answers)

    @property
    def shown(self) -> bool:
        """The Coach rings the next question's answer unasked."""
        return False

    @property
    def praise(self) -> str:
        """For the latest answer, which was right."""
        return "Right"

    @property
    def penalty(self) -> str:
        """For the latest answer, which was not."""
        return ""

    # The end

    @property
    def over(self) -> bool:
        return self.stopped

    @property
    def result(self) -> int | None:
        """The score to save, once it is over."""
        return None

    @property
    def scored_by_table(self) -> bool:
        return True

    @property
    def before_leaving(self) -> Line | None:
        """The question to ask, if leaving now would lose something."""
        return None

    # The clock

    @property
    def seconds_left(self) -> float | None:
        """None with no clock. At 0 it is over, or else the question is missed."""
        return None

    @property
    def miss_pause(self) -> float:
        """Seconds for which a miss stays."""
        return math.inf

    def after(self, seconds: float, asking: bool) -> Self:
        return self
