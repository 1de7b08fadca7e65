"""The bet that the player is building."""

from game.rules.moves import largest_bet, why_not_bet
from game.rules.payouts import MIN_BET
from game.rules.view import View
from game.ui.art.chips import Chips, chips_for

STEP = 5
_TALLEST_STACK = 8  # any more are changed for larger chips


def _last_bet(view: View) -> int:
    return view.bet // view.rules.bet_step * view.rules.bet_step


def is_nearly_all_in(view: View) -> bool:
    """The last bet, made again, would leave too little for another."""
    return not view.refill and _last_bet(view) + MIN_BET > view.bank


class NextBet:
    def __init__(self, bet: int = 0) -> None:
        self.chips: Chips = chips_for(bet)
        self._earlier: list[Chips] = []

    @property
    def amount(self) -> int:
        return int(sum(self.chips))

    def why_not_add(self, view: View, chips: int) -> str | None:
        return why_not_bet(view, max(MIN_BET, self.amount + chips))

    def change(self, chips: Chips) -> None:
        self._earlier.append(self.chips)
        too_tall = any(chips.count(value) > _TALLEST_STACK for value in chips)
        self.chips = chips_for(int(sum(chips))) if too_tall else chips

    def without(self, value: float) -> Chips:
        """Less one chip of this value. If there is none, the rest is made up in change."""
        if value not in self.chips:
            return chips_for(max(0, self.amount - int(value)))
        place = self.chips.index(value)
        return self.chips[:place] + self.chips[place + 1 :]

    def stepped(self, way: int, view: View) -> int:
        """The next multiple of five up or down, passing over amounts too small to bet."""
        amount = (self.amount // STEP + 1) * STEP if way > 0 else (self.amount - 1) // STEP * STEP
        if amount < MIN_BET:
            return MIN_BET if way > 0 else 0
        return min(amount, largest_bet(view))

    def undo(self) -> None:
        """Take back the last change. A bet that was put back comes off chip by chip."""
        self.chips = self._earlier.pop() if self._earlier else self.chips[:-1]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or self.chips)

    def suit(self, view: View) -> None:
        """Round down to what this table takes, and forget earlier bets that it would not."""
        step = view.rules.bet_step
        self._earlier = [chips for chips in self._earlier if not sum(chips) % step]
        if self.amount % step:
            self.chips = chips_for(self.amount // step * step)

    def put_back(self, view: View) -> None:
        """Offer the last opening bet again, but never after a refill, nor so as to set up an all-in."""
        bet = 0 if view.refill or is_nearly_all_in(view) else _last_bet(view)
        self._earlier.clear()
        if bet != self.amount:
            self.chips = chips_for(bet)
