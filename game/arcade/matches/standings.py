"""Who is where in a match, and all else that every seat can see."""

from decimal import Decimal
from typing import NamedTuple

from game.arcade.matches.forms import Fixture
from game.arcade.matches.stakes import Stack, Stakes
from game.rules.view import View


class Standing(NamedTuple):
    owner: str
    chair: int
    chips: Decimal
    out: bool = False


Standings = tuple[Standing, ...]  # best first


def place_of(owner: str, standings: Standings) -> int:
    """From 1."""
    return [standing.owner for standing in standings].index(owner) + 1


def ranked(view: View, earlier: Standings) -> Standings:
    """Counting chips on the felt. Equal stacks rank as they did earlier, and those who are out stay last."""
    worth = {seat.owner: view.worth_of(seat) for seat in view.seats}
    still_in = [one._replace(chips=worth[one.owner]) for one in earlier if not one.out]
    return *sorted(still_in, key=lambda one: -one.chips), *(one for one in earlier if one.out)


class Position(NamedTuple):
    """A round of a match, with no secret in it. The Coach and the rivals go by this alone."""

    fixture: Fixture
    round: int  # from 1
    view: View
    earlier: Standings  # as the round began

    @property
    def next_cut(self) -> int:
        return self.fixture.form.next_cut(self.round, len(self.view.seats))

    @property
    def decisive(self) -> bool:
        """It is a last or a knockout round."""
        return self.round == self.next_cut

    @property
    def knockout(self) -> bool:
        """The next cut is one."""
        return self.next_cut < self.fixture.form.rounds

    @property
    def stakes(self) -> Stakes:
        """For the seat whose turn it is, to bet or to play."""
        view = self.view
        stacks = tuple(
            Stack(seat.owner, float(view.worth_of(seat)), seat.bet, place_of(seat.owner, self.earlier))
            for seat in view.seats
        )
        turn = view.seats.index(view.seat) if view.turn else [seat.bet for seat in view.seats].index(0)
        return Stakes(stacks, turn, self.next_cut - self.round + 1, self.knockout)
