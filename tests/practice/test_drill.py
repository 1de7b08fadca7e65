"""The Drill scheduler."""

from random import Random

import pytest

from game.coach.chart import INSURANCE, Cell, Kind
from game.coach.sentences import sentences_for
from game.practice import drill
from game.practice.chart_regions import askable, look_alikes, region_for, what_is_different
from game.practice.learner import Learner, Skill, main_skill, skill_of, squares_shown
from game.practice.reviews import DAY
from game.rules import Action
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS, ROOMS_BY_ID
from simulations.learner import by_drill, by_flash_cards, hands_needed

NOW = 1_800_000_000.0
SOFT_18 = Cell(Kind.SOFT, 18, 9)


def sitting(hands, learner=None, now=NOW, focus=None, wrong=lambda hand, cell: False, seed=0, rules=CHERRY):
    learner, random, asked = learner or Learner(), Random(seed), []
    for hand in range(hands):
        question = drill.next_question(learner, now + 4 * hand, random, rules, focus, asked)
        learner = learner.answered(skill_of(question.spot), not wrong(hand, question.cell), now + 4 * hand)
        asked.append(question.cell)
    return learner, asked


def having_missed(*cells):
    learner = Learner()
    for cell in cells:
        learner = learner.answered(main_skill(cell, CHERRY), False, NOW)
    return learner


def test_the_same_answers_time_and_dice_give_the_same_hands():
    assert sitting(30) == sitting(30)
    assert sitting(30)[1] != sitting(30, seed=1)[1]


def test_a_miss_returns_a_few_hands_later():
    _, asked = sitting(12, wrong=lambda hand, cell: hand == 5)
    assert asked[5] not in asked[6:9]
    assert asked[9] == asked[5]


def test_misses_at_the_table_come_first_and_the_costly_before_the_cheap():
    cheap, costly = Cell(Kind.PAIR, 4, 5), Cell(Kind.HARD, 13, 10)
    learner = having_missed(cheap, costly)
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
    learner = having_missed(SOFT_18)
    assert drill.next_question(learner, NOW, Random(0), CHERRY, recent=[SOFT_18]).cell != SOFT_18


def test_drill_includes_three_card_hands():
    random = Random(0)
    sizes = {len(drill.next_question(Learner(), NOW, random, CHERRY).spot.cards) for _ in range(40)}
    assert sizes == {2, 3}


def test_a_faultless_player_is_taken_through_the_whole_chart():
    assert set(sitting(1000)[1]) == set(askable())


def test_cells_come_back_when_their_review_is_due():
    learner, first = sitting(20)
    assert drill.due(learner, NOW + 3600, CHERRY) == 0
    assert not set(sitting(20, learner, NOW + 3600)[1]) & set(first)
    assert drill.due(learner, NOW + 10 * DAY, CHERRY) == 20
    assert len(set(sitting(20, learner, NOW + 10 * DAY)[1]) & set(first)) >= 10


def test_a_clock_set_back_neither_stops_the_drill_nor_buries_reviews():
    learner, first = sitting(20)
    earlier = NOW - 3000 * DAY
    assert drill.due(learner, earlier, CHERRY) == 20
    learner, asked = sitting(60, learner, earlier)
    assert len(set(asked) & set(first)) >= 10
    again = [recall for recall in learner.skills.values() if recall.hand > len(first)]
    assert all(recall.review.due < earlier + 30 * DAY for recall in again)


def test_a_slow_right_answer_comes_back_sooner():
    def hands_until_it_returns(slow):
        learner = Learner().answered(main_skill(SOFT_18, CHERRY), True, NOW, slow)
        return [*sitting(300, learner)[1], SOFT_18].index(SOFT_18)

    assert hands_until_it_returns(slow=True) < hands_until_it_returns(slow=False) / 2


def test_no_more_squares_are_due_than_have_been_met():
    learner = Learner().answered(Skill(Cell(Kind.HARD, 11, 7), Action.HIT), True, NOW)
    assert drill.due(learner, NOW + 100 * DAY, CHERRY) == squares_shown(learner, CHERRY) == 0
    for total in 17, 18, 19:  # one square
        learner = learner.answered(main_skill(Cell(Kind.HARD, total, 7), CHERRY), True, NOW)
    assert drill.due(learner, NOW + 100 * DAY, CHERRY) == squares_shown(learner, CHERRY) == 1


def test_reviews_ask_just_what_is_due_and_clear_it():
    learner, first = sitting(20)
    later = NOW + 10 * DAY
    learner, asked = sitting(20, learner, later, drill.Reviews.DUE)
    assert set(asked) == set(first)
    assert drill.due(learner, later + 100, CHERRY) == 0


@pytest.mark.parametrize("room", ["cherry", "strip", "saloon"])
def test_a_rule_is_drilled_from_both_sides_about_evenly(room):
    rules = ROOMS_BY_ID[room].rules
    for sentence in sentences_for(rules)[1:]:  # insurance has one side
        _, asked = sitting(160, focus=region_for(sentence, rules), rules=rules)
        share = sum(main_skill(cell, rules).move is sentence.move for cell in asked) / len(asked)
        assert 0.35 < share < 0.65, sentence.text


@pytest.mark.parametrize("room", ROOMS[1:], ids=lambda room: room.id)
def test_what_is_different_asks_only_the_differences_and_their_look_alikes(room):
    region = what_is_different(room.rules)
    asked = set(sitting(120, focus=region, rules=room.rules)[1])
    near = {other for cell in region.cells for other in look_alikes(cell, room.rules)}
    assert set(region.cells) < asked <= near | set(region.cells)


def test_where_nothing_differs_the_drill_is_the_usual_one():
    assert sitting(10, focus=what_is_different(CHERRY)) == sitting(10)


@pytest.mark.parametrize("seed", range(3))
def test_drill_teaches_in_at_most_half_the_hands_of_flash_cards(seed):
    assert hands_needed(by_drill, seed) <= hands_needed(by_flash_cards, seed) / 2
