"""What a player did in a counted shoe, and what each kind of slip cost, apart from luck."""

from dataclasses import dataclass
from decimal import Decimal
from random import Random
from typing import NamedTuple

from game.coach.count import Count, count_in, units_at
from game.coach.indices import index_plays, move_by_count
from game.coach.odds_engine.decision_odds import can_work_out, decision_odds
from game.coach.ramp import ramp_at
from game.coach.spot import Spot
from game.practice.counting.steps import SHOE_HANDS
from game.rules.events import HandSettled
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.rules.payouts import NO_CHIPS, Outcome
from game.rules.view import Hand, View

UNIT, BANK = 25, 2500
_ROUNDS_BETWEEN_CHECKS = 2, 4
_ROUNDS_BETWEEN_SLIPS = 3, 10  # and then the next in which the player has something coming


def rounds_to_next_check(random: Random) -> int:
    return random.randint(*_ROUNDS_BETWEEN_CHECKS)


def rounds_to_next_slip(random: Random) -> int:
    return random.randint(*_ROUNDS_BETWEEN_SLIPS)


def paid_short(settled: HandSettled, hand: Hand) -> HandSettled | None:
    """One of a real dealer's slips. Each is against the player, who has reason to speak."""
    if settled.net < 0:
        return None
    if settled.outcome is Outcome.BLACKJACK:
        return HandSettled(settled.at, settled.outcome, hand.bet)
    if settled.outcome is Outcome.PUSH:
        return HandSettled(settled.at, Outcome.LOSE, -hand.bet)
    if hand.doubled:
        return HandSettled(settled.at, settled.outcome, hand.bet / 2)
    return HandSettled(settled.at, Outcome.PUSH, NO_CHIPS)


@dataclass(frozen=True)
class Bet:
    count: Count
    chips: int

    @property
    def called_for(self) -> int:
        return UNIT * units_at(self.count.true)

    def is_right(self, error: int = 0) -> bool:
        """For a player whose running count is out by `error`."""
        guesses = self.count._replace(running=self.count.running + error).fair_guesses
        return self.chips in {UNIT * units_at(guess) for guess in guesses}

    def cost(self, rules: Rules) -> float:
        """Too much at a high count only adds risk, and so costs nothing on average."""
        return max(0.0, (self.called_for - self.chips) * ramp_at(rules).advantage_at(self.count.true))


@dataclass(frozen=True)
class Play:
    count: Count
    spot: Spot
    unseen: tuple[int, ...]
    action: Action
    stake: Decimal

    def is_right(self, error: int = 0) -> bool:
        count = self.count._replace(running=self.count.running + error)
        plays = index_plays(self.spot.rules)
        return self.action in move_by_count(self.spot, count.true, plays, count.fair_guesses).allowed

    @property
    def called_for(self) -> Action:
        return move_by_count(self.spot, self.count.true, index_plays(self.spot.rules)).move

    def cost(self, rules: Rules) -> float:
        values = decision_odds(
            self.spot, self.unseen if can_work_out(self.spot, self.unseen) else None
        ).values
        return max(0.0, values[self.called_for] - values[self.action]) * float(self.stake)


class Stretch(NamedTuple):
    """From one check of the count to the next."""

    rounds: tuple[View, ...] = ()  # as they ended
    choices: tuple[Bet | Play, ...] = ()
    said: int | None = None  # the running count, once it has been asked for

    @property
    def running(self) -> int:
        return count_in(self.rounds[-1]).running

    @property
    def error(self) -> int:
        return 0 if self.said is None else self.said - self.running

    @property
    def hands(self) -> int:
        return sum(len(view.seats) for view in self.rounds)


class CountedShoe(NamedTuple):
    rules: Rules
    stretches: tuple[Stretch, ...] = (Stretch(),)  # the last is still being played
    net: Decimal = NO_CHIPS
    wrong_payouts: int = 0
    caught: int = 0
    short: Decimal = NO_CHIPS  # chips, in the wrong payouts that were not caught
    false_alarms: int = 0

    def with_latest(self, stretch: Stretch) -> "CountedShoe":
        more = () if stretch.said is None else (Stretch(),)
        return self._replace(stretches=(*self.stretches[:-1], stretch, *more))

    @property
    def hands(self) -> int:
        return sum(stretch.hands for stretch in self.stretches)

    @property
    def checks(self) -> list[Stretch]:
        return [stretch for stretch in self.stretches if stretch.said is not None]

    @property
    def lost(self) -> list[Stretch]:
        """Where the count was."""
        return [stretch for stretch in self.checks if stretch.error]

    @property
    def in_a_row(self) -> int:
        """The most hands over which every check was right."""
        best = run = 0
        for stretch in self.checks:
            run = 0 if stretch.error else run + stretch.hands
            best = max(best, run)
        return min(best, SHOE_HANDS)


class Slips(NamedTuple):
    made: int = 0
    out_of: int = 0
    cost: float = 0  # chips, on average


class Prices(NamedTuple):
    perfect: float  # the average result of these rounds, with every bet and play right
    miscounts: Slips
    bets: Slips
    plays: Slips
    luck: float
    wrong: tuple[Bet | Play, ...]  # those that no miscount explains


def prices_of(shoe: CountedShoe) -> Prices:
    """A slip that was right for the count that the player then gave is the miscount's. Ask off the frame."""
    rules, miscounted, perfect = shoe.rules, 0.0, 0.0
    slips, wrong = {Bet: Slips(), Play: Slips()}, []
    for stretch in shoe.stretches:
        for place, choice in enumerate(stretch.choices):
            made, out_of, cost = slips[type(choice)]
            if isinstance(choice, Bet):
                perfect += choice.called_for * ramp_at(rules).advantage_at(choice.count.true)
            if (
                not choice.is_right() and place and choice.is_right(stretch.error)
            ):  # the first bet follows a check
                miscounted += choice.cost(rules)
            elif not choice.is_right():
                made, cost = made + 1, cost + choice.cost(rules)
                wrong.append(choice)
            slips[type(choice)] = Slips(made, out_of + 1, cost)
    expected = perfect - miscounted - slips[Bet].cost - slips[Play].cost - float(shoe.short)
    miscounts = Slips(len(shoe.lost), len(shoe.checks), miscounted)
    return Prices(perfect, miscounts, slips[Bet], slips[Play], float(shoe.net) - expected, tuple(wrong))
