"""The bets that the player is building."""

from game.rules.moves import largest_bet, why_not_bet, why_not_bets
from game.rules.payouts import MIN_BET
from game.rules.view import MIDDLE, Seat, View
from game.ui.art.chips import Chips, chips_for

STEP = 5
_TALLEST_STACK = 8  # any more are changed for larger chips


def _last_bet(view: View, seat: Seat) -> int:
    return seat.bet // view.bet_step * view.bet_step


def is_nearly_all_in(view: View) -> bool:
    """The last bets, made again, would leave too little for another."""
    return not view.refill and sum(_last_bet(view, seat) for seat in view.yours) + MIN_BET > view.bank


class NextBet:
    def __init__(self, bet: int = 0) -> None:
        self.chips: Chips = chips_for(bet)
        self.offered = False  # it is only the last bet again, and a chip begins a new one
        self._earlier: list[Chips] = []

    @property
    def amount(self) -> int:
        return int(sum(self.chips))

    @property
    def kept(self) -> Chips:
        """What another chip would join."""
        return () if self.offered else self.chips

    def change(self, chips: Chips) -> None:
        self.offered = False
        self._earlier.append(self.chips)
        too_tall = any(chips.count(value) > _TALLEST_STACK for value in chips)
        self.chips = chips_for(int(sum(chips))) if too_tall else chips

    def without(self, value: float) -> Chips:
        """Less one chip of this value. If there is none, the rest is made up in change."""
        if value not in self.chips:
            return chips_for(max(0, self.amount - int(value)))
        place = self.chips.index(value)
        return self.chips[:place] + self.chips[place + 1 :]

    def stepped(self, way: int, most: int) -> int:
        """The next multiple of five up or down, passing over amounts too small to bet."""
        amount = (self.amount // STEP + 1) * STEP if way > 0 else (self.amount - 1) // STEP * STEP
        if amount < MIN_BET:
            return MIN_BET if way > 0 else 0
        return min(amount, most)

    def undo(self) -> None:
        """Take back the last change. A bet that was put back comes off chip by chip."""
        self.chips = self._earlier.pop() if self._earlier else self.chips[:-1]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or self.chips)

    def suit(self, view: View) -> None:
        """Round down to what this table takes, and forget earlier bets that it would not."""
        step = view.bet_step
        self._earlier = [chips for chips in self._earlier if not sum(chips) % step]
        if self.amount % step:
            self.chips = chips_for(self.amount // step * step)

    def start_from(self, bet: int) -> None:
        self._earlier.clear()
        if bet != self.amount:
            self.chips = chips_for(bet)


class NextBets:
    """A bet for each of the player's seats. Chips go on the chosen one."""

    def __init__(self, view: View | None = None) -> None:
        self.by_chair: dict[int, NextBet] = {}
        self.chair = MIDDLE
        if view:
            self.reseat(view)

    @property
    def chosen(self) -> NextBet:
        return self.by_chair[self.chair]

    @property
    def amounts(self) -> list[int]:
        return [bet.amount for bet in self.by_chair.values()]

    @property
    def as_stacked(self) -> dict[int, Chips]:
        return {chair: bet.chips for chair, bet in self.by_chair.items()}

    def most(self, view: View) -> int:
        return largest_bet(view, sum(self.amounts) - self.chosen.amount)

    def why_not_add(self, view: View, chips: int) -> str | None:
        left = view._replace(bank=view.bank - sum(self.amounts) + self.chosen.amount)
        return why_not_bet(left, max(MIN_BET, int(sum(self.chosen.kept)) + chips))

    def why_not_deal(self, view: View) -> str | None:
        if len(self.amounts) > 1 and min(self.amounts) < MIN_BET:
            return f"Bet at least {MIN_BET} on each seat"
        return why_not_bets(view, self.amounts)

    def reseat(self, view: View) -> None:
        """Follow a change of seats. One with no bet is chosen."""
        self.by_chair = {seat.chair: self.by_chair.get(seat.chair, NextBet()) for seat in view.yours}
        for seat in view.yours:
            self.by_chair[seat.chair].start_from(seat.bet)
        kept = self.chair if self.chair in self.by_chair else MIDDLE
        self.chair = min(self.by_chair, key=lambda chair: (self.by_chair[chair].amount > 0, chair != kept))

    def put_back(self, view: View) -> None:
        """Offer the last opening bets again, but never after a refill, nor so as to set up an all-in."""
        none = view.refill or is_nearly_all_in(view)
        for seat in view.yours:
            self.by_chair[seat.chair].start_from(0 if none else _last_bet(view, seat))
