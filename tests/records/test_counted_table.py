"""A counted shoe without a screen: its checks, its short payouts and its prices."""

from random import Random

import pytest

from game.coach.count import count_for_a_bet, count_in, units_at
from game.coach.indices import index_plays, move_by_count
from game.coach.spot import spot_of
from game.practice.counting.counted_shoe import BANK, UNIT, prices_of
from game.records.counted_table import CountedTable
from game.rules import Action
from game.rules.events import play_back
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS


def played(seed, rules=CHERRY, out_by=0, catches=True, bet=None, move=None):
    """By a player whose count slips by `out_by` in the first round after each check."""
    table = CountedTable(rules, None, Random(seed))
    shown = table.view
    while not table.over:
        count = count_for_a_bet(table.view)
        count = count._replace(running=count.running + out_by * bool(table.shoe.stretches[-1].rounds))
        events = table.deal(bet or UNIT * units_at(count.true))
        while table.view.turn:
            spot = spot_of(table.view)
            right = move_by_count(spot, count_in(table.view).true, index_plays(rules)).move
            events += table.act(move if move in spot.legal else right, False)
        assert play_back(shown, events) == table.view
        if table.check_is_due:
            table.say(count_in(table.view).running + out_by)
        if catches and table.short_paid:
            assert table.challenge()
        shown = table.view
    table.clear()
    return table


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_a_perfect_shoe_passes_and_has_nothing_to_pay_for(room):
    table = played(3, room.rules)
    shoe, prices = table.shoe, prices_of(table.shoe)
    assert (shoe.hands, shoe.in_a_row, shoe.short, shoe.lost) == (100, 100, 0, [])
    assert len(shoe.checks) >= 5 and shoe.caught == shoe.wrong_payouts > 0
    assert [slips[::2] for slips in (prices.miscounts, prices.bets, prices.plays)] == [(0, 0)] * 3
    assert table.view.bank == BANK + shoe.net == table._game.view.bank


def test_a_short_payout_that_is_missed_is_lost_and_is_not_called_luck():
    sharp, sleepy = played(5), played(5, catches=False)
    assert sleepy.shoe.short > 0 and sleepy.view.bank == sharp.view.bank - sleepy.shoe.short
    assert prices_of(sleepy.shoe).luck == pytest.approx(prices_of(sharp.shoe).luck)


def test_a_challenge_of_a_right_payout_gains_nothing():
    table = played(5)
    bank = table.view.bank
    assert not table.challenge() and (table.view.bank, table.shoe.false_alarms) == (bank, 1)


def test_each_kind_of_slip_is_priced_apart():
    miscounted, reckless, timid = (
        prices_of(played(2, **habit).shoe) for habit in ({"out_by": 14}, {"bet": 200}, {"move": Action.STAND})
    )
    assert miscounted.miscounts.cost > 0 and miscounted.bets.made == miscounted.plays.made == 0
    assert reckless.bets.cost > 0 and reckless.miscounts.made == reckless.plays.made == 0
    assert timid.plays.cost > 0 and timid.miscounts.made == timid.bets.made == 0


def test_no_one_answer_passes():
    for seed in range(6):
        checks = played(seed, ROOMS[6 * (seed % 2)].rules).shoe.checks
        assert len({stretch.running for stretch in checks}) > 2
