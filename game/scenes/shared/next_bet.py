"""The bet that the player is building."""

from game.rules.moves import largest_bet, why_not_bet
from game.rules.payouts import MIN_BET
from game.rules.view import View
from game.ui.art.chips import TALLEST_STACK, Chips, chips_for


class NextBet:
    def __init__(self, bet: int = 0) -> None:
        self.chips: Chips = chips_for(bet)
        self._earlier: list[Chips] = []

    @property
    def amount(self) -> int:
        return int(sum(self.chips))

    def why_not_add(self, view: View, chip: int) -> str | None:
        return why_not_bet(view, max(MIN_BET, self.amount + chip))

    def change(self, chips: Chips) -> None:
        self._earlier.append(self.chips)
        self.chips = chips

    def undo(self) -> None:
        """Take back the last change. A bet that was put back comes off chip by chip."""
        self.chips = self._earlier.pop() if self._earlier else self.chips[:-1]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or self.chips)

    def put_back(self, view: View) -> None:
        """Offer the last opening bet again, cut down to what the bank covers."""
        bet = min(view.bet, largest_bet(view))
        self._earlier.clear()
        if bet != self.amount:
            self.chips = chips_for(bet)


def restacked(chips: Chips) -> Chips:
    """A stack that has grown too tall is shown in larger chips."""
    return chips if len(chips) <= TALLEST_STACK else chips_for(int(sum(chips)))
