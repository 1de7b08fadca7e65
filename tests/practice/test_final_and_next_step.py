"""The Final, and the step that Continue takes."""

from random import Random

import pytest

from game.coach.chart import Cell, Kind
from game.coach.mistake_costs import Case, HandSize
from game.coach.squares import squares_for
from game.coach.strategy import strategy_for
from game.practice import drill
from game.practice.chart_regions import what_is_different
from game.practice.final import MISS_RESTS, Final, Result
from game.practice.learner import Learner, Skill, main_skill, skill_of
from game.practice.lessons import lessons_for
from game.practice.next_step import Activity, TableProgress, next_step, review_news
from game.practice.reviews import DAY
from game.rules.house_rules import CHERRY
from game.rules.moves import Action
from game.rules.rooms import ROOMS_BY_ID
from support.odd_tables import at_every_table

NOW = 1_800_000_000.0
SOFT_18 = Case(Cell(Kind.SOFT, 18, 9), HandSize.TWO_CARDS)


def whole_final(rules=CHERRY, wrong=(), real_table=False):
    final, random, asked = Final(rules), Random(0), []
    while not final.complete:
        asked.append(final.next_question(random, real_table))
        final = final.answered(asked[-1].case, len(asked) not in wrong)
    return final, asked


@pytest.mark.parametrize("real_table", [False, True])
@at_every_table
def test_the_final_asks_each_square_once_for_its_printed_move_and_then_for_its_second_choice(
    rules, real_table
):
    final, asked = whole_final(rules, real_table=real_table)
    squares, strategy = squares_for(rules), strategy_for(rules)
    printed = [question for question in asked if question.move is strategy.chart[question.cell].move]
    seconds = [question for question in asked if question not in printed]
    assert len(asked) == final.first_time
    assert len(printed) == len(squares)
    assert not any(map({question.cell for question in printed}.isdisjoint, squares))
    assert len({question.cell for question in seconds}) == len(seconds) >= 18
    assert all(question.move is strategy.chart[question.cell].fallback for question in seconds)
    assert not any(strategy.is_close_call(question.spot) for question in asked)
    assert max(len(question.spot.cards) for question in asked) == (5 if real_table else 3)


def test_it_asks_16_against_a_ten_both_ways_where_there_is_surrender():
    asked = whole_final(ROOMS_BY_ID["strip"].rules)[1]
    sixteens = {(len(hand.spot.cards), hand.move) for hand in asked if hand.cell == Cell(Kind.HARD, 16, 10)}
    assert sixteens == {(2, Action.SURRENDER), (3, Action.HIT)}


def test_the_tenth_miss_of_314_puts_a_pass_out_of_reach_and_one_hand_missed_twice_counts_once():
    again = 1 + MISS_RESTS + 1
    assert not whole_final(wrong={1, again, *range(20, 180, 20)})[0].out_of_reach
    assert whole_final(wrong=range(20, 220, 20))[0].out_of_reach


@pytest.mark.parametrize(("mark", "out_of"), [(273, 281), (283, 291), (305, 314), (291, 300)])
def test_a_pass_is_97_percent_of_the_hands_asked(mark, out_of):
    assert Result(mark, out_of, NOW).passed
    assert not Result(mark - 1, out_of, NOW).passed


@pytest.mark.parametrize("key", [None, *Action], ids=lambda key: key.name if key else "random")
@pytest.mark.parametrize("room", ["cherry", "strip"])
def test_neither_random_keys_nor_one_key_passes(room, key):
    """Even if every miss is put right when it returns."""
    final, random = Final(ROOMS_BY_ID[room].rules), Random(0)
    while not final.complete:
        question = final.next_question(random)
        pressed = key or random.choice(sorted(question.spot.legal, key=str))
        after = final.answered(question.case, pressed is question.move)
        is_repeat = after.missed == final.missed and pressed is not question.move
        final = final.answered(question.case, True) if is_repeat else after
    assert final.out_of_reach
    assert not Result(final.first_time, len(final.items), NOW).passed


def test_a_miss_comes_back_until_it_is_right():
    again = 3 + MISS_RESTS + 1
    final, asked = whole_final(wrong={3, again})
    [item] = final.missed
    assert [
        hand
        for hand, question in enumerate(asked, 1)
        if Final(CHERRY).answered(question.case, False).missed == {item}
    ] == [
        3,
        again,
        again + MISS_RESTS + 1,
    ]
    assert (len(asked), final.first_time) == (316, 313)


def test_a_miss_on_the_last_square_keeps_the_final_open():
    assert len(whole_final(wrong={314})[1]) == 315


def test_an_answer_after_the_last_square_begins_again():
    final = whole_final()[0].answered(SOFT_18, True)
    assert (final.under_way, final.left) == (True, 313)


def knowing(squares, rules=CHERRY):
    learner = Learner()
    for square in squares:
        learner = learner.answered(main_skill(square[0], rules), True, NOW)
    return learner


def step(learner=None, lessons=0, exam=None, final=None, passed=False, misses=None, now=NOW, rules=CHERRY):
    stars = {lesson: 3 * (place < lessons) for place, lesson in enumerate(lessons_for(rules))}
    return next_step(
        TableProgress(learner or Learner(), stars, exam, final or Final(rules), passed, misses), now
    )


def test_continue_leads_from_the_first_lesson_to_the_final():
    most, begun = knowing(squares_for(CHERRY)[:150]), Final(CHERRY).answered(SOFT_18, True)
    assert step().title == "Lesson 1: Fight a strong card"
    assert step(lessons=1).title == "Lesson 2: Let the dealer bust"
    assert step(lessons=8).activity is Activity.DRILL
    assert step(most).activity is Activity.EXAM
    assert step(most, exam=46).activity is Activity.EXAM
    assert step(most, exam=47).title == "Begin the Final"
    assert step(final=begun).title == "Carry on with the Final"
    assert step(most, passed=True).title == "Counting 1: Tag the cards"


def test_reviews_come_first_except_before_any_lesson():
    learner, later = knowing(squares_for(CHERRY)[:3]), NOW + 30 * DAY
    assert step(learner, lessons=1, now=later).title == "Review 3 hands"
    assert step(learner, now=later).activity is Activity.LESSON
    assert review_news(learner, later, CHERRY) == "3 hands to review"
    assert review_news(learner, NOW, CHERRY) == "Today’s reviews are done"
    assert review_news(Learner(), NOW, CHERRY) == ""


def test_a_new_table_begins_with_what_is_different():
    strip = ROOMS_BY_ID["strip"].rules
    learner = knowing(squares_for(CHERRY))
    assert step(learner, rules=strip).activity is Activity.DIFFERENCES
    for cell in what_is_different(strip).cells:
        learner = learner.answered(main_skill(cell, strip), True, NOW)
    assert step(learner, rules=strip).activity is Activity.EXAM


def test_a_final_that_fell_short_leads_to_its_misses_and_then_to_another():
    second_choice = Skill(Cell(Kind.SOFT, 18, 4), Action.STAND)
    misses = drill.Misses(frozenset({second_choice, main_skill(SOFT_18.cell, CHERRY)}))
    learner, random, asked = knowing(squares_for(CHERRY)), Random(0), []
    while step(learner, misses=misses).activity is Activity.MISSES:
        question = drill.next_question(learner, NOW, random, CHERRY, misses, asked)
        learner = learner.answered(skill_of(question.spot), True, NOW)
        asked.append(question.cell)
        assert len(asked) < 15
    assert learner.recall(second_choice).streak == 3
    assert step(learner, misses=misses).title == "Take the Final again"
