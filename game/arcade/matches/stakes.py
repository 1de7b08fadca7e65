"""The stacks and bets that a bet is chosen against, and the rules of thumb of tournament betting."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.payouts import MIN_BET, Limits

START = 1000  # chips
LIMITS = Limits(most=500, step=5, refills=False)
CLOSING_ROUNDS = 4  # before a cut: the time to catch up
_TOO_FAR_BEHIND = 250  # to wait any longer


class Stack(NamedTuple):
    owner: str
    chips: float  # the bet included
    bet: int  # 0 until it is placed
    place: int  # as the round began, which settles a tie

    @property
    def most(self) -> int:
        return min(LIMITS.most, int(self.chips) // LIMITS.step * LIMITS.step)

    def nearest_bet(self, wanted: float) -> int:
        """The least that is allowed and covers it, or else the most."""
        return max(MIN_BET, min(self.most, -int(-wanted // LIMITS.step) * LIMITS.step))


class Stakes(NamedTuple):
    stacks: tuple[Stack, ...]  # in the order of betting
    turn: int  # which of them is deciding
    rounds_to_go: int  # to the next cut, this one included
    knockout: bool  # that cut takes the smallest stack; otherwise it leaves only the largest

    @property
    def mine(self) -> Stack:
        return self.stacks[self.turn]

    @property
    def others(self) -> tuple[Stack, ...]:
        return self.stacks[: self.turn] + self.stacks[self.turn + 1 :]

    @property
    def leader(self) -> Stack:
        return min(self.stacks, key=lambda stack: stack.place)

    def to_beat(self, bets_won: int = 0) -> Stack:
        """The rival to finish above, if each of them won so many bets, or lost if it is negative."""
        choose = min if self.knockout else max
        return choose(self.others, key=lambda stack: (stack.chips + bets_won * stack.bet, -stack.place))

    @property
    def for_second(self) -> "Stakes | None":
        """Without the rival to beat, if there is a second place to play for."""
        if self.knockout or len(self.others) < 2:
            return None
        ahead = self.to_beat()
        rest = tuple(stack for stack in self.stacks if stack is not ahead)
        return self._replace(stacks=rest, turn=rest.index(self.mine))

    def placed(self, bet: int) -> "Stakes":
        stacks = *self.stacks[: self.turn], self.mine._replace(bet=bet), *self.stacks[self.turn + 1 :]
        return Stakes(stacks, self.turn + 1, self.rounds_to_go, self.knockout)


class Aim(Enum):
    WAIT = auto()  # there is time, so let the others take the risks
    KEEP = auto()  # risk no more than the lead
    COVER = auto()  # stay ahead if the chaser wins too
    PASS = auto()  # get ahead with one win, even if the rival wins too
    CLOSE_IN = auto()  # one win cannot be enough


class Tactic(NamedTuple):
    bet: int
    aim: Aim


def tactic(stakes: Stakes) -> Tactic:
    mine, rival, winning = stakes.mine, stakes.to_beat(), stakes.to_beat(1)
    lead, needed = mine.chips - rival.chips, winning.chips + winning.bet - mine.chips + LIMITS.step
    if mine.place < rival.place:
        if stakes.rounds_to_go <= 2 and needed > MIN_BET:
            return Tactic(mine.nearest_bet(needed), Aim.COVER)
        blind = stakes.rounds_to_go == 1 and not rival.bet
        return Tactic(mine.nearest_bet(lead - 2 * LIMITS.step if blind else 0), Aim.KEEP)
    if stakes.rounds_to_go > CLOSING_ROUNDS and -lead < _TOO_FAR_BEHIND:
        return Tactic(MIN_BET, Aim.WAIT)
    if stakes.rounds_to_go == 1 and not rival.bet:
        needed = 2 * needed + mine.chips / 10  # the rival has yet to answer it
    return Tactic(mine.nearest_bet(needed), Aim.PASS if needed <= mine.most else Aim.CLOSE_IN)
