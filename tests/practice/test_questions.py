"""Practice hands, and the table of frequencies and costs behind them."""

from random import Random

import pytest

from game.coach.chart import CELLS, INSURANCE, Cell, Kind
from game.coach.grading import Verdict, grade
from game.coach.mistake_costs import Case, HandSize, case_of
from game.coach.spot import lone_hand
from game.coach.strategy import chart_move, strategy_for
from game.practice.questions import BET, ask
from game.rules import Action, Shoe, Table
from game.rules.cards import write_cards
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS
from simulations import exam as exam_simulation
from simulations import learner as learner_simulation


@pytest.mark.parametrize("size", HandSize)
def test_every_cell_can_be_asked(size):
    random = Random(1)
    for cell in CELLS:
        question = ask(Case(cell, size), random, CHERRY)
        assert question.cell == cell
        assert question.move in question.spot.legal


def test_a_cell_off_the_chart_is_refused():
    with pytest.raises(ValueError, match="No hand is hard 25 6"):
        ask(Case(Cell(Kind.HARD, 25, 6), HandSize.TWO_CARDS), Random(0), CHERRY)


def test_hands_vary_in_suit_and_make_up():
    random, cell = Random(2), Cell(Kind.HARD, 14, 9)
    questions = [ask(Case(cell, size), random, CHERRY) for size in HandSize for _ in range(60)]
    cards = [card for question in questions for card in question.view.hand.cards]
    assert {card.suit for card in cards} == set("shdc")
    assert {card.rank for card in cards} >= set("TJQK")
    assert {len(question.spot.cards) for question in questions} == {2, 3}
    assert len({tuple(sorted(question.spot.cards)) for question in questions}) > 10


@pytest.mark.parametrize("cell", [Cell(Kind.HARD, 15, 7), Cell(Kind.SOFT, 18, 10), INSURANCE])
@pytest.mark.parametrize("size", HandSize)
def test_a_question_is_a_view_that_the_table_could_show(cell, size):
    view = ask(Case(cell, size), Random(3), CHERRY).view
    first, second, *drawn = view.hand.cards
    shoe = Shoe.stacked(f"{first} {view.dealer[0]} {second} 5c {write_cards(drawn)}")
    table, _ = Table(shoe, bank=view.bank + BET).deal(BET)
    for _ in drawn:
        table, _ = table.act(Action.HIT)
    assert table.view._replace(cut=view.cut) == view


@pytest.mark.parametrize("cell", [Cell(Kind.HARD, 16, 10), Cell(Kind.HARD, 12, 4), Cell(Kind.SOFT, 18, 1)])
def test_no_question_is_a_close_call(cell):
    random = Random(4)
    for spot in {ask(Case(cell, size), random, CHERRY).spot for size in HandSize for _ in range(60)}:
        verdicts = [grade(spot, action).verdict for action in spot.legal]
        assert Verdict.CLOSE not in verdicts


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_a_real_table_deals_up_to_five_cards_that_the_chart_drew_and_no_close_call(room):
    random, rules, sizes = Random(5), room.rules, set()
    for case in strategy_for(rules).costs:
        spot = ask(case, random, rules, real_table=True).spot
        sizes.add(len(spot.cards))
        assert case_of(spot) == case
        for held in range(2, len(spot.cards)):
            assert chart_move(lone_hand(spot.cards[:held], spot.up, rules)) is Action.HIT
        if len(spot.cards) > 2:
            assert all(grade(spot, action).verdict is not Verdict.CLOSE for action in spot.legal)
    assert sizes == {2, 3, 4, 5}


def test_frequencies_match_what_is_known():
    assert strategy_for(CHERRY).costs[Case(INSURANCE, HandSize.TWO_CARDS)].frequency == pytest.approx(
        1 / 13, abs=1e-6
    )
    tens = strategy_for(CHERRY).costs[Case(Cell(Kind.PAIR, 10, 6), HandSize.TWO_CARDS)]
    assert tens.frequency == pytest.approx(24 / 312 * 96 / 311 * 95 / 310, abs=1e-6)


def test_the_cost_of_playing_by_the_tips_matches_the_reference():
    # The reference house edges are 1.16% by the tips and 0.426% by the chart.
    loss = exam_simulation.loss(lambda spot: learner_simulation.by_the_tips(case_of(spot)))
    assert loss == pytest.approx(0.00734, abs=0.0005)
