"""What happens in a match besides the cards."""

from dataclasses import dataclass

from game.rules import events as ev
from game.rules.view import View


@dataclass(frozen=True)
class FreshShoe(ev.Shuffled):
    """Where every round has its own, it comes ready shuffled."""


@dataclass(frozen=True)
class BetPlaced(ev.Event):
    """An open bet. Its chips are staked when the last seat has bet too."""

    chair: int
    amount: int

    def apply(self, view: View) -> View:
        seats = (seat._replace(bet=self.amount) if seat.chair == self.chair else seat for seat in view.seats)
        return view._replace(seats=tuple(seats))


@dataclass(frozen=True)
class News(ev.Event):
    """Something to be told, which changes nothing on the felt."""

    def apply(self, view: View) -> View:
        return view


@dataclass(frozen=True)
class Pause(News):
    """Time to read the result, before the match goes on by itself."""


@dataclass(frozen=True)
class CutIsDue(News):
    """A last or a knockout round begins."""


@dataclass(frozen=True)
class TookTheLead(News):
    owner: str


@dataclass(frozen=True)
class WentOut(News):
    owner: str


@dataclass(frozen=True)
class WonTheMatch(News):
    owner: str
