"""The six steps from the tags to a counted shoe, and the flash cards of the first five."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Any, Self

from game.coach.indices import IndexPlay
from game.formatting import counted
from game.practice.counting import questions
from game.practice.counting.questions import Guess, NumberQuestion
from game.practice.learner import Learner
from game.practice.plan import Line, Plan
from game.practice.questions import Question
from game.rules.house_rules import Rules

QUESTIONS, PASS_MARK = 30, 28
DECK_SECONDS, DECKS_RUNNING = 30, 5
SHOE_HANDS = 100
_FIRST_PART = 10  # questions, before the harder kind


class Step(Enum):
    """The values are the names of their scores in the save."""

    TAGS = "count:tags"
    DECK = "count:deck"
    TRAY = "count:tray"
    BETS = "count:bets"
    INDICES = "count:indices"
    SHOE = "count:shoe"

    @property
    def number(self) -> int:
        return list(Step).index(self) + 1

    @property
    def heading(self) -> str:
        return _HEADINGS[self]

    @property
    def mark(self) -> int:
        """The score that passes it."""
        return {Step.DECK: DECKS_RUNNING, Step.SHOE: SHOE_HANDS}.get(self, PASS_MARK)

    @property
    def by_table(self) -> bool:
        """Its answers differ from one table to another."""
        return self is Step.INDICES

    def write_score(self, score: int) -> str:
        in_a_row = {Step.DECK: "deck", Step.SHOE: "hand"}.get(self)
        return f"{counted(score, in_a_row)} in a row" if in_a_row else f"{score} of {QUESTIONS} right"


_HEADINGS = {
    Step.TAGS: "Tag the cards",
    Step.DECK: "Count down a deck",
    Step.TRAY: "The true count",
    Step.BETS: "Bet by the count",
    Step.INDICES: "Play by the count",
    Step.SHOE: "A counted shoe",
}


def steps_left(bests: Mapping[Step, int]) -> list[Step]:
    return [step for step in Step if bests.get(step, 0) < step.mark]


@dataclass(frozen=True, kw_only=True)
class CountingPlan(Plan[Any, Any]):
    """Thirty questions. One that had a hint is not right."""

    step: Step
    plays: tuple[IndexPlay, ...] = ()  # for the index plays, in the order that they are asked

    @property
    def title(self) -> str:
        return self.step.heading

    @property
    def mode(self) -> str:
        return self.step.value

    @property
    def scored_by_table(self) -> bool:
        return self.step.by_table

    def next_question(self, learner: Learner, now: float, random: Random) -> NumberQuestion | Question:
        harder = len(self.answers) >= _FIRST_PART
        if self.step is Step.TAGS:
            return questions.ask_tags(random, 2 if harder else 1)
        if self.step is Step.TRAY:
            return (questions.ask_true_count if harder else questions.ask_decks_left)(random, self.rules)
        if self.step is Step.BETS:
            return questions.ask_bet(random, self.rules, from_the_tray=harder)
        play = self.plays[len(self.answers) % len(self.plays)]
        return questions.ask_index_play(random, self.rules, play, self.plays)

    @property
    def remark(self) -> Line:
        first, later = _REMARKS[self.step]
        return later if len(self.answers) >= _FIRST_PART else first

    @property
    def over(self) -> bool:
        return len(self.answers) == QUESTIONS

    @property
    def result(self) -> int | None:
        return self.tally.unaided

    @property
    def before_leaving(self) -> Line | None:
        done = f"You have answered {len(self.answers)} of {QUESTIONS}."
        return "Leave this step?", f"{done} An unfinished step gets no score."


_REMARKS = {
    Step.TAGS: (
        ("One card at a time", "Click its tag, or type it. There is no hurry."),
        ("Now in pairs", "A low card and a high one cancel. See that, and you need not add."),
    ),
    Step.TRAY: (
        ("Judge the tray", "Compare it with the single deck. Then take that from the whole shoe."),
        ("Now divide", "The running count, over the decks left. Round down, so −1.5 is −2."),
    ),
    Step.BETS: (
        ("More when it is high", "A unit is your smallest bet."),
        ("Now from the tray", "Find the true count first, and then its bet."),
    ),
    Step.INDICES: (("Check the count first", "At its index or above, make the play. Below it, don’t."),) * 2,
}


@dataclass(frozen=True, kw_only=True)
class DeckCountdown(CountingPlan):
    """Deck after deck, until five in a row are right and in time. With the clocks off, any time will do."""

    step: Step = Step.DECK

    hints = False
    has_finish = True

    def next_question(self, learner: Learner, now: float, random: Random) -> NumberQuestion:
        return questions.ask_deck(random, self.answers[-1].question.move if self.answers else None)

    def answered(self, answer: Guess) -> Self:
        late = answer.right and (answer.seconds or 0) > DECK_SECONDS
        return replace(self, answers=(*self.answers, answer._replace(late=late)))

    @property
    def remark(self) -> Line:
        return "Start from 0", "Each press turns two cards. Keep adding them, and then tell me the count."

    @property
    def praise(self) -> str:
        seconds = self.answers[-1].seconds
        return "Right" if seconds is None else f"Right, in {seconds:.0f} seconds"

    @property
    def over(self) -> bool:
        return self.stopped or self.tally.run == DECKS_RUNNING

    @property
    def result(self) -> int | None:
        return self.tally.best_run

    @property
    def before_leaving(self) -> Line | None:
        run = self.tally.run
        return (
            ("Leave this step?", f"You have {self.step.write_score(run)}, and would start again.")
            if run
            else None
        )


def plan_for(step: Step, rules: Rules, plays: tuple[IndexPlay, ...], random: Random) -> CountingPlan:
    if step is Step.DECK:
        return DeckCountdown(rules=rules)
    return CountingPlan(rules=rules, step=step, plays=tuple(random.sample(plays, len(plays))))
