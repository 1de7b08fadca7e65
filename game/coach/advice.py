"""The Coach's move, which is instant, and its reason, which is worked out when it is read."""

from typing import NamedTuple

from game.coach.chart import cell_name, cell_of
from game.coach.move_words import verb
from game.coach.reasons import explain
from game.coach.spot import Spot, spot_of
from game.coach.strategy import chart_move
from game.rules.moves import Action
from game.rules.view import View


class Advice(NamedTuple):
    action: Action
    spot: Spot

    @property
    def title(self) -> str:
        """The move and its hand: "Double 11 against a 6"."""
        if self.spot.insurance:
            return "No even money" if self.spot.even_money else "No insurance"
        return f"{verb(self.action)} {cell_name(cell_of(self.spot))}"

    @property
    def reason(self) -> str:
        return explain(self.spot).text

    @property
    def gist(self) -> str:
        """The reason in a line or two."""
        return explain(self.spot).gist


def advise(view: View) -> Advice:
    """The basic-strategy move for the decision on the table. Raises IllegalMove between rounds."""
    return advice_for(spot_of(view))


def advice_for(spot: Spot) -> Advice:
    return Advice(chart_move(spot), spot)
