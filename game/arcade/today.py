"""Today's shoe: twenty fair rounds that follow from the date alone, and the Coach's play of them."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from game.arcade.course import Course, Standing
from game.arcade.deals import Deal, cards_for
from game.arcade.run import Mark, Run
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.formatting import write_chips, write_date
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action, legal_actions
from game.rules.payouts import NO_CHIPS
from game.rules.view import Phase, View

ROUNDS = 20


@dataclass(frozen=True)
class TodaysShoe(Course):
    day: date

    @property
    def key(self) -> str:
        """Also the seed of its cards, so it must never change."""
        return f"today:{self.day.isoformat()}"

    @property
    def title(self) -> str:
        return "Today’s shoe"

    @property
    def about(self) -> str:
        return "Twenty fair rounds, the same for everyone today. After each, I show how I played your cards."

    @property
    def rules(self) -> Rules:
        return CHERRY

    def deal(self, seed: str, standing: Standing) -> Deal:
        return Deal()

    def progress(self, standing: Standing) -> float:
        return standing.rounds / ROUNDS


class SideBySide(NamedTuple):
    """One finished round, as the player and the Coach played it."""

    yours: View
    coachs: View
    coachs_moves: tuple[Action, ...]
    parted: Mark | None  # the first move that differed
    your_net: Decimal  # since the first round
    coachs_net: Decimal


def side_by_side(run: Run) -> list[SideBySide]:
    rounds: list[SideBySide] = []
    yours = coachs = NO_CHIPS
    for place, past in enumerate(run.rounds):
        if past.view.phase is Phase.BETTING:
            view, moves = _by_the_chart(run.seed, place, past.purse)
            marks = run.marks_in(place)
            parted = next((mark for mark in marks if mark.move.action is not chart_move(mark.spot)), None)
            yours, coachs = yours + past.view.net, coachs + view.net
            rounds.append(SideBySide(past.view, view, moves, parted, yours, coachs))
    return rounds


@lru_cache(maxsize=ROUNDS)
def _by_the_chart(seed: str, place: int, purse: Decimal) -> tuple[View, tuple[Action, ...]]:
    cards = cards_for(Deal(), CHERRY, seed, place)
    view, moves = cards.dealt(purse)[0], []
    while legal_actions(view):
        moves.append(chart_move(spot_of(view)))
        view, _ = cards.played(view, moves[-1])
    return view, tuple(moves)


def line_to_share(run: Run, day: date) -> str:
    """It gives away no card. A round with a miss is an x, and one that was looked up a ?."""
    missed, last = {mark.round for mark in run.misses}, side_by_side(run)[-1]
    marks = "".join(
        "x" if place in missed else "o" if past.chart_seen_after is None else "?"
        for place, past in enumerate(run.rounds)
    )
    purses = (
        f"me {write_chips(last.your_net, signed=True)}, the Coach {write_chips(last.coachs_net, signed=True)}"
    )
    return f"Blackjack, the shoe of {write_date(day)}: {run.right} of {run.decisions} right {marks} {purses}"
