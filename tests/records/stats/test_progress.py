import csv
from collections import Counter
from decimal import Decimal
from functools import partial
from math import hypot
from random import Random
from statistics import stdev

import pytest

from game.coach.chart import Cell, Kind, typical_spot
from game.coach.sentences import slip_for
from game.coach.spot import spot_of
from game.coach.strategy import chart_move, outcomes_for
from game.records.rounds import Which, count_rounds, judged_moves, latest_rounds
from game.records.stats import progress
from game.records.stats.fair_chances import blackjack_chance, bust_chance
from game.records.stats.fairness import Finding, Rate
from game.records.stats.progress import load_progress
from game.records.stats.scope import Scope, tables_played
from game.records.stats.totals import Totals
from game.records.storage.schema import ALL_TIME, day_of
from game.rules import Action
from game.rules.house_rules import CHERRY, CHOICES, Rules
from game.rules.rooms import ROOMS_BY_ID
from game.rules.view import Phase
from support import dealer_busts
from support.long_game import play_moves, tour_the_tables
from support.paths import DATA
from support.saving import NOON, Clock, habits, history, opened, play_randomly

DAY = 86400
SALOON, STRIP = ROOMS_BY_ID["saloon"].rules, ROOMS_BY_ID["strip"].rules


def reference(name):
    with (DATA / name).open(newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def three_days():
    clock = Clock()
    with opened(None, seed=6, clock=clock) as session:
        for day in range(3):
            clock.now = NOON + day * DAY
            play_randomly(session, Random(day), 400)
        while session.table.view.phase is not Phase.BETTING:
            play_randomly(session, Random(0), 1)
        yield session


@pytest.mark.parametrize("day", [ALL_TIME, day_of(NOON + DAY)])
def test_the_running_sums_match_the_rounds(three_days, day):
    rounds = [past for past in history(three_days) if day in (ALL_TIME, day_of(past.ended.timestamp()))]
    totals = three_days.save.read(lambda db: load_progress(db, Scope(day))).totals
    results = [sum(hand.net for hand in past.hands) for past in rounds]
    assert totals[:8] == (
        *(rounds[0].number, rounds[-1].number, len(rounds), sum(past.mistakes for past in rounds)),
        *(sum(net > 0 for net in results), results.count(0)),
        *(sum(past.hands[0].blackjack for past in rounds), sum(past.refill > 0 for past in rounds)),
    )
    assert totals.refills
    assert totals.net == sum(past.net for past in rounds) == sum(totals.parts)
    assert totals.mistake_cost == pytest.approx(sum(past.mistake_cost for past in rounds))
    assert totals.edge == pytest.approx(-0.00426 * sum(past.bet for past in rounds))


def test_habits_are_the_costliest_mistakes(three_days):
    costs, bets = Counter(), Counter()
    for past in history(three_days):
        moves = three_days.save.read(lambda db, past=past: judged_moves(db, past.number))
        assert [move.action for move in moves.values()] == list(past.moves)
        assert past.mistake_cost == pytest.approx(sum(move.cost for move in moves.values()))
        for move in moves.values():
            if move.cost:
                costs[slip_for(move.spot, move.action)] += move.cost
                bets[slip_for(move.spot, move.action)] += move.cost / past.bet
    assert [(habit.slip, pytest.approx(habit.chips)) for habit in habits(three_days)] == [
        (slip, costs[slip]) for slip, _ in bets.most_common(5)
    ]


def test_pages_of_history(three_days):
    for which in Which:
        wanted = [past for past in history(three_days)[::-1] if past.mistakes or which is Which.ALL]
        assert three_days.save.read(lambda db, which=which: count_rounds(db, which)) == len(wanted)
        assert three_days.save.read(lambda db, which=which: latest_rounds(db, which, 70, 9)) == wanted[70:79]


def test_the_bank_is_drawn_from_real_rounds_with_refills_marked(three_days, monkeypatch):
    rounds = history(three_days)
    every = [(0, 1000, 0), *((past.number, past.bank - past.refill, past.refill) for past in rounds)]
    monkeypatch.setattr(progress, "BANK_POINTS", 1000)
    assert three_days.save.read(load_progress).bank == every
    monkeypatch.setattr(progress, "BANK_POINTS", 20)
    sampled = three_days.save.read(load_progress).bank
    assert set(sampled) < set(every)
    assert sampled[-1] == every[-1]
    assert len(sampled) <= 43
    assert any(point.refill for point in sampled)


def test_perfect_play_costs_nothing_and_the_cards_look_fair():
    with opened(None, seed=2) as session:
        for _ in range(2500):
            session.table.deal(10)
            while session.table.view.phase is not Phase.BETTING:
                session.table.act(chart_move(spot_of(session.table.view)), helped=False)
        found = session.save.read(load_progress)
        assert habits(session) == []
    assert (found.totals.mistake_cost, found.overall.share) == (0, 1)
    assert [rate.finding for rate in found.rates] == [Finding.NORMAL] * 5
    assert abs(found.totals.luck) < found.luck_range == pytest.approx(1.96 * 1.154 * 10 * 50)


def test_lucks_range_allows_for_seats_that_share_a_dealer():
    with opened(None, seed=2) as session:
        for _ in range(1500):
            session.table.deal(10, 10, 20)
            while session.table.view.phase is not Phase.BETTING:
                session.table.act(chart_move(spot_of(session.table.view)), helped=False)
        found, nets = session.save.read(load_progress), [float(past.net) for past in history(session)]
    # Seats with a dealer each would give 28.3 a round.
    assert found.luck_range / 1.96 / 1500**0.5 == pytest.approx(35.9, abs=0.2)
    assert stdev(nets) == pytest.approx(35.9, rel=0.05)
    assert [rate.finding for rate in found.rates] == [Finding.NORMAL] * 5


def test_a_round_in_play_is_not_counted_until_it_ends():
    with opened(None, cards="Ts 6d 3h Tc 2s Ks") as session:
        play_moves(session, "H")
        assert session.save.read(load_progress).totals == Totals()
        session.table.act(Action.STAND, helped=False)
        assert session.save.read(load_progress).totals.mistakes == 1


def test_accuracy_counts_only_answers_without_help():
    spot = typical_spot(Cell(Kind.HARD, 13, 6), CHERRY)
    with opened(None) as session:
        for action, helped in [(Action.HIT, False)] * 10 + [(Action.STAND, True), (Action.STAND, False)] * 12:
            session.practice.answer(spot, action, "drill", helped)
            session.poll()
        found = session.save.read(load_progress)
    assert found.accuracy == [(10, 10), (12, 0)]
    assert (found.totals, found.bank) == (Totals(), [])


def test_the_dealer_counts_only_hands_played_out():
    bust, blackjack, dealer_busts = "Ts 6d 6h Tc Ks ", "As 6d Kh Tc ", "Ts 6d 9h Tc Ks"
    with opened(None, cards=bust + blackjack + dealer_busts) as session:
        for moves in ("H", "", "S"):
            play_moves(session, moves)
        rates = session.save.read(load_progress).rates
    assert rates[1][:4] == ("Dealer busts", 1, 1, 0.4228)
    assert {rate.finding for rate in rates} == {Finding.TOO_FEW}


@pytest.mark.parametrize(
    ("seen", "finding"), [(500, Finding.NORMAL), (550, Finding.HIGH), (450, Finding.LOW)]
)
def test_a_rate_is_set_against_its_normal_range(seen, finding):
    assert Rate("Heads", seen, 1000, 500, 250).finding is finding


def test_the_expected_rates_match_the_reference():
    dealer = reference("dealer_totals.csv")
    busts = {row["up"]: float(row["bust"]) for row in dealer}  # the later row of a pair allows for the peek
    assert pytest.approx([busts[up] for up in "A23456789T"], abs=5e-5) == [
        bust_chance(up, CHERRY) for up in range(1, 11)
    ]
    assert pytest.approx(float(dealer[-2]["blackjack"])) == blackjack_chance(CHERRY)
    cherry = outcomes_for(CHERRY)
    nets = {float(row["net"]): float(row["frequency"]) for row in reference("round_outcomes.csv")}
    assert pytest.approx(sum(share for net, share in nets.items() if net > 0), abs=5e-5) == cherry.win
    assert pytest.approx(nets[0], abs=5e-5) == cherry.push
    assert (
        pytest.approx(sum(net**2 * share for net, share in nets.items()) ** 0.5, abs=5e-4) == cherry.deviation
    )


@pytest.mark.parametrize(
    ("net", "edge", "cost", "sentence"),
    [
        ("-120", -4.2, 9.3, "Down 120: the house edge took 4, mistakes 9, luck 107"),
        ("1037.5", -21.3, 0, "Up 1,037.5: luck gave 1,058.5, the house edge took 21, mistakes 0"),
        ("0", -0.0426, 0.31, "Level: luck gave 0.35, the house edge took 0.04, mistakes 0.31"),
        ("50", 2.2, 9, "Up 50: the rules gave 2, luck 57, mistakes took 9"),
        ("-50", 2.2, 9, "Down 50: the rules gave 2, mistakes took 9, luck 43"),
    ],
)
def test_the_result_in_one_sentence(net, edge, cost, sentence):
    assert Totals(net=Decimal(net), edge=edge, mistake_cost=cost).sentence == sentence


@pytest.mark.parametrize("hits_soft_17", [False, True])
@pytest.mark.parametrize("decks", CHOICES["decks"])
def test_the_dealers_chance_of_busting_is_exact_at_every_table(decks, hits_soft_17):
    rules = Rules(decks=decks, hits_soft_17=hits_soft_17)
    for up in range(1, 11):
        assert bust_chance(up, rules) == pytest.approx(dealer_busts.bust_chance(up, rules), abs=5e-5)


@pytest.fixture(scope="module")
def three_tables():
    clock = Clock()
    with opened(None, seed=3, clock=clock) as session:
        for day in range(2):
            clock.now = NOON + day * DAY
            tour_the_tables(session, (SALOON, CHERRY, STRIP, SALOON), 30, Random(day))
        yield session


@pytest.mark.parametrize("day", [ALL_TIME, day_of(NOON), day_of(NOON + DAY)])
def test_each_table_has_its_own_figures_and_they_add_up(three_tables, day):
    every = three_tables.save.read(partial(load_progress, scope=Scope(day)))
    answers = 0
    for rules in SALOON, CHERRY, STRIP:
        found = three_tables.save.read(partial(load_progress, scope=Scope(day, rules)))
        nets = [
            past.net
            for past in history(three_tables)
            if past.rules == rules and day in (ALL_TIME, day_of(past.ended.timestamp()))
        ]
        assert (found.totals.rounds, found.totals.net) == (len(nets), sum(nets))
        assert [point[:2] for point in found.bank] == [(nth, sum(nets[:nth])) for nth in range(len(nets) + 1)]
        answers += found.overall.answers
    assert every.overall.answers == answers
    assert three_tables.save.read(tables_played) == {SALOON: 120, CHERRY: 60, STRIP: 60}


def test_each_tables_rounds_count_with_its_own_chances(three_tables):
    *tables, every = (
        three_tables.save.read(partial(load_progress, scope=Scope(rules=rules)))
        for rules in (SALOON, CHERRY, STRIP, None)
    )
    saloon, fair = tables[0].rates, outcomes_for(SALOON)
    assert saloon[0].expected == pytest.approx(120 * 2 * 4 * 16 / (52 * 51))
    assert [rate.expected / 120 for rate in saloon[2:]] == pytest.approx([fair.win, fair.push, fair.loss])
    assert len(every.rates) == 5
    for together, *apart in zip(every.rates, *(table.rates for table in tables), strict=True):
        assert together[1:5] == pytest.approx([sum(rate[field] for rate in apart) for field in range(1, 5)])


def test_lucks_range_is_each_tables_own_and_their_variances_add_up(three_tables):
    *tables, every = (
        three_tables.save.read(partial(load_progress, scope=Scope(rules=rules)))
        for rules in (SALOON, CHERRY, STRIP, None)
    )
    deviations = [table.luck_range / 1.96 / table.totals.wagered_squares**0.5 for table in tables]
    assert deviations == pytest.approx([1.1000, 1.1542, 1.1454], abs=0.002)
    assert every.luck_range == pytest.approx(hypot(*(table.luck_range for table in tables)))


def test_a_round_stores_the_edge_with_the_cut_card(three_tables):
    edges = [-past.edge / past.bet for past in history(three_tables) if past.rules == SALOON]
    assert edges == pytest.approx([0.005649] * 120, abs=0.0003)


@pytest.mark.parametrize(
    ("cell", "without", "action", "title"),
    [
        (Cell(Kind.PAIR, 3, 5), None, Action.HIT, "You don’t split twos, threes and sevens"),
        (Cell(Kind.PAIR, 10, 6), None, Action.SPLIT, "You split fives or tens"),
        (Cell(Kind.PAIR, 10, 6), None, Action.DOUBLE, "You don’t stand on hard 17 or more"),
        (Cell(Kind.PAIR, 8, 1), Action.SURRENDER, Action.HIT, "You don’t split eights"),
    ],
)
def test_a_slip_with_a_pair_names_the_rule_that_was_broken(cell, without, action, title):
    spot = typical_spot(cell, STRIP)
    assert slip_for(spot._replace(legal=spot.legal - {without}), action).title == title
