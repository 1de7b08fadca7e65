"""The Drill scheduler."""

from random import Random

import pytest

from game.coach.chart import INSURANCE, Cell, Kind
from game.practice import drill
from game.practice.learner import Learner
from game.practice.reviews import DAY
from simulations.learner import by_drill, by_flash_cards, hands_needed

NOW = 1_800_000_000.0
SOFT_18 = Cell(Kind.SOFT, 18, 9)


def sitting(hands, learner=None, now=NOW, focus=None, wrong=lambda hand, cell: False, seed=0):
    learner, random, asked = learner or Learner(), Random(seed), []
    for hand in range(hands):
        cell = drill.next_question(learner, now + 4 * hand, random, focus, asked).cell
        learner = learner.answered(cell, not wrong(hand, cell), now + 4 * hand)
        asked.append(cell)
    return learner, asked


def test_the_same_answers_time_and_dice_give_the_same_hands():
    assert sitting(30) == sitting(30)
    assert sitting(30)[1] != sitting(30, seed=1)[1]


def test_a_miss_returns_a_few_hands_later():
    _, asked = sitting(12, wrong=lambda hand, cell: hand == 5)
    assert asked[5] not in asked[6:9]
    assert asked[9] == asked[5]


def test_misses_at_the_table_come_first_and_the_costly_before_the_cheap():
    cheap, costly = Cell(Kind.PAIR, 4, 5), Cell(Kind.HARD, 13, 10)
    learner = Learner().answered(cheap, False, NOW).answered(costly, False, NOW)
    assert sitting(2, learner)[1] == [costly, cheap]


def test_a_cell_often_missed_is_asked_more_than_one_always_right():
    _, faultless = sitting(400, focus=Kind.SOFT)
    _, asked = sitting(400, wrong=lambda hand, cell: cell == SOFT_18 and hand % 3 > 0, focus=Kind.SOFT)
    assert asked.count(SOFT_18) > 2 * faultless.count(SOFT_18)


@pytest.mark.parametrize("kind", Kind)
def test_a_filter_keeps_to_its_table(kind):
    assert {cell.kind for cell in sitting(40, focus=kind)[1]} == {kind}


def test_a_chosen_cell_comes_first_and_most_with_rivals_between():
    _, asked = sitting(60, focus=SOFT_18)
    assert asked[0] == SOFT_18
    assert 30 <= asked.count(SOFT_18) < 60
    assert {cell.kind for cell in asked} == {Kind.SOFT}
    assert set(sitting(5, focus=INSURANCE)[1]) == {INSURANCE}


def test_a_hand_answered_with_help_is_not_asked_straight_back():
    learner = Learner().answered(SOFT_18, False, NOW)
    assert drill.next_question(learner, NOW, Random(0), recent=[SOFT_18]).cell != SOFT_18


def test_drill_includes_three_card_hands():
    random = Random(0)
    sizes = {len(drill.next_question(Learner(), NOW, random).spot.cards) for _ in range(40)}
    assert sizes == {2, 3}


def test_a_faultless_player_is_taken_through_the_whole_chart():
    assert set(sitting(1000)[1]) == set(drill.askable())


def test_cells_come_back_when_their_review_is_due():
    learner, first = sitting(20)
    assert drill.due(learner, NOW + 3600) == 0
    assert not set(sitting(20, learner, NOW + 3600)[1]) & set(first)
    assert drill.due(learner, NOW + 10 * DAY) == 20
    assert len(set(sitting(20, learner, NOW + 10 * DAY)[1]) & set(first)) >= 10


def test_a_clock_set_back_neither_stops_the_drill_nor_buries_reviews():
    learner, first = sitting(20)
    earlier = NOW - 3000 * DAY
    assert drill.due(learner, earlier) == 20
    learner, asked = sitting(60, learner, earlier)
    assert len(set(asked) & set(first)) >= 10
    assert all(learner.recall(cell).review.due < earlier + 30 * DAY for cell in asked)


@pytest.mark.parametrize("seed", range(3))
def test_drill_teaches_in_at_most_half_the_hands_of_flash_cards(seed):
    assert hands_needed(by_drill, seed) <= hands_needed(by_flash_cards, seed) / 2
