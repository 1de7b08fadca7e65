"""The chance of getting through a last or knockout round, for each bet and for each move.

It goes by the position alone. The rivals are taken to keep to their habits, and the seat that is deciding
to make the best of its cards. docs/internals/odds.md has the method.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.arcade.matches.forms import Fixture
from game.arcade.matches.stakes import LIMITS, Stack, Stakes
from game.arcade.matches.standings import Position
from game.arcade.rivals import RIVALS
from game.coach.odds_engine import endings as ends
from game.coach.odds_engine.endings import WHIMS, Array, Endings, endings_for
from game.coach.spot import Spot, spot_of
from game.coach.strategy import chart_move
from game.rules.cards import ACE, TEN, VALUES
from game.rules.house_rules import Rules
from game.rules.moves import INSURANCE_ANSWERS, Action
from game.rules.payouts import INSURANCE_PAYS, MIN_BET
from game.rules.view import Phase, Seat

_AS_GOOD = 0.003  # a smaller gain is within the method's error, and moves neither the bet nor the ring
_TIE = 0.01  # of a chip, for each place: equal stacks rank as they did
_UPCARDS = np.array([*range(ACE, TEN), TEN, TEN, TEN, TEN]) - 1
_DEALS = np.tile(_UPCARDS, (len(WHIMS), 16))  # the upcard of each sampled deal, by whim


class BetChances(NamedTuple):
    by_bet: dict[int, float]

    @property
    def best(self) -> int:
        """Of those that are as good, the smallest."""
        top = max(self.by_bet.values())
        return next(bet for bet, chance in self.by_bet.items() if chance >= top - _AS_GOOD)

    @property
    def hopeless(self) -> bool:
        return max(self.by_bet.values()) <= _AS_GOOD


class MoveChances(NamedTuple):
    by_move: dict[Action, float]
    chart: Action

    @property
    def best(self) -> Action:
        """The chart's, if it is as good as any."""
        top = max(self.by_move, key=self.by_move.__getitem__)
        return self.chart if self.by_move[self.chart] >= self.by_move[top] - _AS_GOOD else top


@lru_cache(maxsize=16)
def bet_chances(position: Position) -> BetChances:
    fixture, stakes, rules = position.fixture, position.stakes, position.view.rules
    shoe, mine = endings_for(rules, rules.full_counts), stakes.mine
    bets = np.arange(MIN_BET, mine.most + 1, LIMITS.step)
    placed = np.array([[_all_bets(fixture, stakes.placed(int(bet)), whim) for bet in bets] for whim in WHIMS])
    finals = [_finals(stack, placed[..., index], shoe) for index, stack in enumerate(stakes.stacks)]
    my_finals = finals.pop(stakes.turn)
    # By rival, whim, the rival's result, my bet and my result. Bets that compare alike are worked out once.
    above = np.array([theirs.transpose(0, 2, 1)[..., None] > my_finals[:, None] for theirs in finals])
    alive, may_raise = my_finals[0] > MIN_BET - 0.25, 2 * bets <= mine.chips
    kinds = {(above[..., n, :].tobytes(), alive[n].tobytes(), may_raise[n]): n for n in range(len(bets))}
    kind_of = [
        list(kinds).index((above[..., n, :].tobytes(), alive[n].tobytes(), may_raise[n]))
        for n in range(len(bets))
    ]
    kept = list(kinds.values())
    results = (
        _sampled_results(rules, fixture.entrant(stack.owner).plays_like, index, index < stakes.turn)
        for index, stack in enumerate(stakes.others)
    )
    through = _through(
        (
            theirs @ beats[:, :, kept].reshape(*beats.shape[:2], -1).astype(np.float32)
            for theirs, beats in zip(results, above, strict=True)
        ),
        stakes.knockout,
        alive[kept].ravel(),
    )
    through = through.reshape(_DEALS.size, -1, len(kept), len(shoe.bets_won)).transpose(0, 1, 3, 2)
    payouts = shoe.payouts * shoe.dealer[:, None, :, None]
    worth = payouts.reshape(*payouts.shape[:2], -1)[_DEALS.ravel()] @ through.reshape(
        _DEALS.size, -1, len(kept)
    )
    chances = _played_well(shoe, np.ascontiguousarray(worth.swapaxes(0, 1)), may_raise[kept]).mean(axis=0)
    return BetChances({int(bet): _as_chance(chances[kind]) for bet, kind in zip(bets, kind_of, strict=True)})


def _all_bets(fixture: Fixture, stakes: Stakes, whim: float) -> list[int]:
    while stakes.turn < len(stakes.stacks):
        stakes = stakes.placed(fixture.entrant(stakes.mine.owner).usual_bet(stakes, whim))
    return [stack.bet for stack in stakes.stacks]


def _finals(stack: Stack, bets: NDArray[np.int_], shoe: Endings) -> Array:
    """Its chips after each number of bets won, as far as it can cover them."""
    covered = (stack.chips // bets)[..., None]
    won = np.where(shoe.bets_won % 1, shoe.bets_won, np.clip(shoe.bets_won, -covered, covered))
    return np.asarray(stack.chips - _TIE * stack.place + bets[..., None] * won)


@lru_cache(maxsize=32)
def _sampled_results(rules: Rules, rival: str, nth: int, plays_earlier: bool) -> Array:
    """For each deal and dealer's ending, a rival's chance of each result, given what can be seen of them.

    That is how their hand ended if they play earlier, and otherwise its first two cards.
    """
    shoe, ups = endings_for(rules, rules.full_counts), _DEALS.ravel()
    habits, lots = shoe.of(RIVALS[rival].move_on), np.empty(len(ups))
    for up in range(len(VALUES)):  # evenly spread for each upcard, so that few deals are needed
        count = np.count_nonzero(ups == up)
        lots[ups == up] = (np.random.RandomState(10 * nth + up).permutation(count) + 0.5) / count
    if plays_earlier:
        seen = np.cumsum(shoe.starts @ habits, axis=1)[ups]
        results = shoe.payouts[ups, (seen < lots[:, None]).sum(axis=1)]
    else:
        starts = np.searchsorted(np.cumsum(shoe.starts), lots)
        results = np.einsum("ne,nedk->ndk", habits[ups, starts], shoe.payouts[ups])
    return np.asarray(results.reshape(len(WHIMS), -1, len(shoe.bets_won)), np.float32)


def _through(above: Iterable[Array], knockout: bool, alive: NDArray[np.bool_]) -> Array:
    """From each rival's chance of finishing above. Given the dealer's ending, those are independent."""
    if knockout:
        return np.asarray((1 - reduce(np.multiply, above)) * alive)
    return np.asarray(reduce(np.multiply, (1 - chance for chance in above)))


def _played_well(shoe: Endings, worth: Array, may_raise: NDArray[np.bool_]) -> Array:
    """The average over every start, with the best first move on each. `worth` is by ending."""
    plain, rules = worth[: ends.DOUBLED], shoe.rules
    best = np.maximum(np.tensordot(ends.STANDS, plain, 1), shoe.hitting(plain))
    doubling = np.tensordot(shoe.draw @ ends.STANDS, worth[ends.DOUBLED : ends.BLACKJACK], 1) * may_raise
    for index, total in enumerate(ends.TOTALS):
        best[index] = np.maximum(best[index], doubling[index]) if rules.doubles_on(total) else best[index]
    best = np.maximum(best, worth[ends.SURRENDERED]) if rules.surrender else best
    average = np.zeros_like(worth[0])
    for (one, other), start, chance in zip(ends.STARTS, ends.START_TOTALS, shoe.starts, strict=True):
        if one == other:
            average += chance * np.maximum(best[start], worth[ends.SPLIT + one - 1] * may_raise)
        else:
            average += chance * (worth[ends.BLACKJACK] if (one, other) == (ACE, TEN) else best[start])
    return np.asarray(average)


@lru_cache(maxsize=16)
def move_chances(position: Position, second_will_do: bool = False) -> MoveChances:
    view, spot = position.view, spot_of(position.view)
    on_the_felt = view._replace(discards=(0,) * len(VALUES))
    shoe = endings_for(view.rules, on_the_felt.unseen)
    if not spot.insurance:
        return MoveChances(_by_move(shoe, spot, _worth(position, shoe, 0, second_will_do)), chart_move(spot))
    chances = {}
    for answer in INSURANCE_ANSWERS:
        side_bet = view.stake / 2 if answer is Action.INSURE else 0
        worth = _worth(position, shoe, float(side_bet), second_will_do)
        if view.hand.blackjack:
            chances[answer] = _as_chance(worth[ends.BLACKJACK])
        else:
            seat = view.seat._replace(chips=view.seat.chips - side_bet)
            seats = tuple(seat if other is view.seat else other for other in view.seats)
            playing = view._replace(phase=Phase.PLAYER_TURN, seats=seats, bank=view.bank - side_bet)
            chances[answer] = max(_by_move(shoe, spot_of(playing), worth).values())
    return MoveChances(chances, chart_move(spot))


def _by_move(shoe: Endings, spot: Spot, worth: Array) -> dict[Action, float]:
    total, plain = ends.total_index(spot.total), worth[: ends.DOUBLED]
    chances = {
        Action.HIT: shoe.hitting(plain)[total],
        Action.STAND: ends.STANDS[total] @ plain,
        Action.DOUBLE: shoe.draw[total] @ ends.STANDS @ worth[ends.DOUBLED : ends.BLACKJACK],
        Action.SPLIT: worth[ends.SPLIT + spot.cards[0] - 1],
        Action.SURRENDER: worth[ends.SURRENDERED],
    }
    return {move: _as_chance(chance) for move, chance in chances.items() if move in spot.legal}


def _worth(position: Position, shoe: Endings, side_bet: float, second_will_do: bool) -> Array:
    """The chance of getting through, for each ending of the hand whose turn it is."""
    view, stakes, up = position.view, position.stakes, position.view.dealer[0].value - 1
    assert view.turn
    asking = view.phase is Phase.INSURANCE
    dealer, payouts = shoe.dealer[up].copy(), shoe.payouts[up]
    if view.rules.hole_card and not asking:
        dealer[ends.DEALER_BLACKJACK] = 0
    above, hands = [], view.seat.hands
    mine = _settled(view.seat, stakes.mine, shoe, view.turn.hand, side_bet) + view.seat.bet * shoe.bets_won
    for index, (seat, stack) in enumerate(zip(view.seats, stakes.stacks, strict=True)):
        if index < stakes.turn and not asking:
            above.append(_settled(seat, stack, shoe, len(seat.hands)) > mine)
        elif index != stakes.turn:
            rival = position.fixture.entrant(seat.owner).plays_like
            start = ends.STARTS.index(tuple(sorted(card.value for card in seat.hands[0].cards)))
            chances = np.tensordot(shoe.of(RIVALS[rival].move_on)[up, start], payouts, 1)
            will_insure = asking and index > stakes.turn and _always_insures(rival, view.rules)
            theirs = _settled(seat, stack, shoe, 0, seat.bet / 2 if will_insure else 0)
            theirs = theirs + _finals(stack._replace(place=0), np.array(seat.bet), shoe) - stack.chips
            above.append(np.einsum("dk,dkm->dm", chances, theirs[:, :, None] > mine[:, None, :]))
    through = _through(
        (chance.astype(np.float32) for chance in above), stakes.knockout, mine > MIN_BET - 0.25
    )
    if second_will_do:
        for one, chance in enumerate(above):
            others = (1 - other for other in above[:one] + above[one + 1 :])
            through = through + reduce(np.multiply, others, chance)
    for waiting in hands[view.turn.hand + 1 :]:
        payouts = ends.together(payouts, shoe.halves[up, waiting.cards[0].value - 1])
    return np.asarray(np.einsum("edm,dm,d->e", payouts, through, dealer / dealer.sum()))


def _settled(seat: Seat, stack: Stack, shoe: Endings, hands: int, side_bet: float = 0) -> Array:
    """A seat's chips for each dealer's ending, once its insurance and its first so many hands are settled."""
    side_bet += float(seat.insurance) if seat.insurance_net is None else 0
    chips = np.full(ends.DEALER_BLACKJACK + 1, stack.chips - _TIE * stack.place - side_bet)
    chips[ends.DEALER_BLACKJACK] += (1 + INSURANCE_PAYS) * side_bet
    for hand in seat.hands[:hands]:
        chips += seat.bet * (shoe.payouts[0, ends.ending_of(hand)] @ shoe.bets_won)
    return chips[:, None]


def _always_insures(rival: str, rules: Rules) -> bool:
    asked = Spot((TEN, 9), ACE, frozenset(INSURANCE_ANSWERS), 1, rules)
    return all(RIVALS[rival].move_on(asked, whim) is Action.INSURE for whim in WHIMS)


def _as_chance(worked_out: np.floating) -> float:
    return round(min(1.0, max(0.0, float(worked_out))), 4)
