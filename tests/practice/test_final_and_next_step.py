"""The Final, and the step that Continue takes."""

from random import Random

import pytest

from game.coach.chart import Cell, Kind
from game.coach.squares import squares_for
from game.coach.strategy import strategy_for
from game.practice.final import MISS_RESTS, Final
from game.practice.learner import Learner, main_skill
from game.practice.lessons import lessons_for
from game.practice.next_step import Activity, Record, next_step, review_news
from game.practice.patches import what_is_different
from game.practice.reviews import DAY
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS, ROOMS_BY_ID

NOW = 1_800_000_000.0
SOFT_18 = Cell(Kind.SOFT, 18, 9)


def whole_final(rules=CHERRY, wrong=(), real_table=False):
    final, random, asked = Final(rules), Random(0), []
    while not final.complete:
        asked.append(final.next_question(random, real_table))
        final = final.answered(asked[-1].cell, len(asked) not in wrong)
    return final, asked


@pytest.mark.parametrize("real_table", [False, True])
@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_the_final_asks_each_square_once_for_its_printed_move(room, real_table):
    final, asked = whole_final(room.rules, real_table=real_table)
    squares, strategy = squares_for(room.rules), strategy_for(room.rules)
    assert len(asked) == len(squares) == final.first_time
    assert all(not {question.cell for question in asked}.isdisjoint(square) for square in squares)
    assert all(question.move is strategy.chart[question.cell].move for question in asked)
    assert not any(strategy.is_close_call(question.spot) for question in asked)
    assert max(len(question.spot.cards) for question in asked) == (5 if real_table else 3)


def test_a_miss_comes_back_until_it_is_right():
    again = 3 + MISS_RESTS + 1
    final, asked = whole_final(wrong={3, again})
    [square] = final.missed
    assert [hand for hand, question in enumerate(asked, 1) if question.cell in square] == [
        3,
        again,
        again + MISS_RESTS + 1,
    ]
    assert (len(asked), final.first_time) == (283, 280)


def test_a_miss_on_the_last_square_keeps_the_final_open():
    assert len(whole_final(wrong={281})[1]) == 282


def test_an_answer_after_the_last_square_begins_again():
    final = whole_final()[0].answered(SOFT_18, True)
    assert (final.under_way, final.left) == (True, 280)


def knowing(squares, rules=CHERRY):
    learner = Learner()
    for square in squares:
        learner = learner.answered(main_skill(square[0], rules), True, NOW)
    return learner


def step(learner=None, lessons=0, exam=None, final=None, passed=False, now=NOW, rules=CHERRY):
    stars = {lesson: 3 * (place < lessons) for place, lesson in enumerate(lessons_for(rules))}
    return next_step(Record(learner or Learner(), stars, exam, final or Final(rules), passed), now)


def test_continue_leads_from_the_first_lesson_to_the_final():
    most, begun = knowing(squares_for(CHERRY)[:150]), Final(CHERRY).answered(SOFT_18, True)
    assert step().title == "Lesson 1: Fight a strong card"
    assert step(lessons=1).title == "Lesson 2: Let the dealer bust"
    assert step(lessons=8).activity is Activity.DRILL
    assert step(most).activity is Activity.EXAM
    assert step(most, exam=46).activity is Activity.EXAM
    assert step(most, exam=47).title == "Begin the Final"
    assert step(final=begun).title == "Carry on with the Final"
    assert step(most, passed=True).title == "Stay sharp"


def test_reviews_come_first_except_before_any_lesson():
    learner, later = knowing(squares_for(CHERRY)[:3]), NOW + 30 * DAY
    assert step(learner, lessons=1, now=later).title == "Review 3 squares"
    assert step(learner, now=later).activity is Activity.LESSON
    assert review_news(learner, later, CHERRY) == "3 squares to review"
    assert review_news(learner, NOW, CHERRY) == "Today’s reviews are done"
    assert review_news(Learner(), NOW, CHERRY) == ""


def test_a_new_table_begins_with_what_is_different():
    strip = ROOMS_BY_ID["strip"].rules
    learner = knowing(squares_for(CHERRY))
    assert step(learner, rules=strip).activity is Activity.DIFFERENCES
    for cell in what_is_different(strip).cells:
        learner = learner.answered(main_skill(cell, strip), True, NOW)
    assert step(learner, rules=strip).activity is Activity.EXAM
