"""How a bank may go over a trip of flat bets, worked out round by round from the table's outcomes."""

import math
from decimal import Decimal
from numbers import Integral, Real
from typing import NamedTuple

import numpy as np

from game.coach.odds_engine.draws import Floats
from game.coach.strategy import outcomes_for
from game.formatting import quoted
from game.rules.house_rules import CHERRY, MOST_HANDS, Rules

MOST_ROUNDS, MOST_CHIPS = 10_000, 10**9
SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)  # of trips, for the fan
_HANDS_AN_HOUR = 350  # the dealer's own included: MacDonald and Eadington's working figure
_STOPS = 30  # along the fan
_IN_TENTHS_UP_TO = 2000  # rounds; in a longer trip, half bets are fine enough even at 6:5
_MOST_WON = 2 * MOST_HANDS
_NEGLIGIBLE = 1e-12


class Trip(NamedTuple):
    broke: float  # the chance of stopping below one bet, with a round still to play
    ahead: float  # the chance of finishing above the bank
    average: float  # chips won, or lost if negative


class Fan(NamedTuple):
    trip: Trip
    banks: tuple[tuple[int, tuple[float, ...]], ...]  # after so many rounds, the bank at each of `SHARES`


def rounds_in(hours: float, players: int) -> int:
    return round(hours * _HANDS_AN_HOUR / (players + 1))


def trip(bank: float | Decimal, bet: float | Decimal, rounds: int, rules: Rules = CHERRY) -> Trip:
    """For flat bets by the chart. Raises ValueError, with the cause, for a size that makes no sense."""
    if reason := why_not_trip(bank, bet, rounds):
        raise ValueError(reason)
    if not isinstance(rules, Rules):
        raise ValueError(f"The rules are a Rules, not {quoted(rules)}")
    return fan_of(float(bank), float(bet), int(rounds), rules).trip


def why_not_trip(bank: float | Decimal, bet: float | Decimal, rounds: int) -> str | None:
    for name, chips in ("bank", bank), ("bet", bet):
        number = isinstance(chips, Real) or (isinstance(chips, Decimal) and chips.is_finite())
        if isinstance(chips, bool) or not (number and 1 <= chips <= MOST_CHIPS):
            return f"A {name} is from 1 to {MOST_CHIPS:,}, not {quoted(chips)}"
    if isinstance(rounds, bool) or not isinstance(rounds, Integral) or not 1 <= rounds <= MOST_ROUNDS:
        return f"A trip is a whole number of rounds from 1 to {MOST_ROUNDS:,}, not {quoted(rounds)}"
    return "The bank must cover one bet" if float(bank) < float(bet) else None


def fan_of(bank: float, bet: float, rounds: int, rules: Rules, mistakes: float = 0) -> Fan:
    """`mistakes` is their cost in a round, in bets. The bank moves in halves or tenths of a bet."""
    steps = 10 if rules.blackjack_wins * 2 % 1 and rounds <= _IN_TENTHS_UP_TO else 2
    moves, reach = _moves(rules, steps, mistakes), _MOST_WON * steps
    floor = math.ceil(round((1 - bank / bet) * steps, 9))  # the lowest step from which a bet can be made
    playing, first = np.ones(1), 0  # the chances of still playing, from that step up
    stopped = np.zeros(reach)  # of having stopped, on the steps just below the floor
    stops = {round(rounds * stop / _STOPS) for stop in range(_STOPS + 1)}
    banks, broke = [(0, (bank,) * len(SHARES))], 0.0
    for played in range(1, rounds + 1):
        broke = float(stopped.sum())
        playing, first = np.convolve(playing, moves), first - reach
        if (below := floor - first) > 0:
            stopped[reach - below :] += playing[:below]
            playing, first = playing[below:], floor
        likely = np.flatnonzero(playing > _NEGLIGIBLE)
        playing, first = (
            (playing[likely[0] : likely[-1] + 1], first + int(likely[0]))
            if len(likely)
            else (np.zeros(1), floor)
        )
        if played in stops:
            chances = np.concatenate([stopped, playing])
            won = (
                np.concatenate([np.arange(floor - reach, floor), first + np.arange(len(playing))])
                * bet
                / steps
            )
            banks.append((played, tuple(map(float, bank + won[np.searchsorted(chances.cumsum(), SHARES)]))))
    ahead, average = float(chances[won > 0].sum()), float((chances * won).sum())
    return Fan(Trip(min(1.0, broke), ahead, average), tuple(banks))


def _moves(rules: Rules, steps: int, mistakes: float) -> Floats:
    """The chance of each change in a round. Mistakes turn enough wins into losses to make up their cost."""
    chances = dict(outcomes_for(rules).chances)
    turned = min(mistakes / 2, chances[1])
    chances[1] -= turned
    chances[-1] += turned
    moves = np.zeros(2 * _MOST_WON * steps + 2)
    for net, chance in chances.items():
        step, beyond = divmod(round((net + _MOST_WON) * steps, 9), 1)
        moves[int(step) : int(step) + 2] += chance * (1 - beyond), chance * beyond
    return np.asarray(moves[:-1] / moves.sum())
