"""The record of what the player knows, and its place in the save."""

import pytest

from game.coach.chart import Cell, Kind
from game.coach.spot import lone_hand
from game.practice.learner import Learner, Mastery, Recall, Skill, main_skill, skill_of
from game.practice.reviews import DAY, ReviewSchedule
from game.rules import Action
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS_BY_ID

NOW = 1_800_000_000.0
SKILL = Skill(Cell(Kind.HARD, 16, 10), Action.HIT)


def recall_after(*answers):
    learner = Learner()
    for right, when in answers:
        learner = learner.answered(SKILL, right, when)
    return learner.recall(SKILL)


def test_an_answer_changes_one_skill_and_leaves_the_old_learner_alone():
    before = Learner().answered(Skill(Cell(Kind.SOFT, 18, 9), Action.HIT), True, NOW)
    after = before.answered(SKILL, False, NOW)
    assert (before.hands, after.hands) == (1, 2)
    assert SKILL not in before.skills
    assert after.skills == {**before.skills, SKILL: after.recall(SKILL)}


@pytest.mark.parametrize(
    ("answers", "mastery"),
    [
        ("", Mastery.UNSEEN),
        ("+", Mastery.LEARNING),
        ("+++", Mastery.MASTERED),
        ("+++-", Mastery.SHAKY),
        ("-++", Mastery.LEARNING),
        ("-+++", Mastery.MASTERED),
    ],
)
def test_mastery_is_three_right_in_a_row(answers, mastery):
    assert recall_after(*((mark == "+", NOW) for mark in answers)).mastery is mastery


def test_three_forced_hits_on_a_three_card_11_do_not_master_doubling_11():
    learner, forced = Learner(), skill_of(lone_hand((2, 4, 5), 7, CHERRY))
    for _ in range(3):
        learner = learner.answered(forced, True, NOW)
    assert (forced.move, learner.recall(forced).mastery) == (Action.HIT, Mastery.MASTERED)
    doubling = main_skill(Cell(Kind.HARD, 11, 7), CHERRY)
    assert (doubling.move, learner.recall(doubling).mastery) == (Action.DOUBLE, Mastery.UNSEEN)


def test_a_square_played_alike_at_two_tables_is_one_skill():
    strip, alike, unlike = ROOMS_BY_ID["strip"].rules, Cell(Kind.HARD, 11, 7), Cell(Kind.HARD, 11, 1)
    assert main_skill(alike, strip) == main_skill(alike, CHERRY)
    assert main_skill(unlike, strip) != main_skill(unlike, CHERRY)


def test_a_slow_right_answer_is_marked_until_a_quick_one_and_is_due_sooner():
    quick, slow = (Recall().answered(True, 1, NOW, slow) for slow in (False, True))
    assert (quick.slow, slow.slow) == (False, True)
    assert slow.review.due < quick.review.due
    assert Recall.from_json(slow.to_json()) == slow
    assert not slow.answered(True, 2, NOW).slow


def test_reviews_spread_out_and_a_miss_brings_them_back():
    recall, waits = recall_after((True, NOW)), []
    for _ in range(3):
        waits.append(recall.review.due - recall.review.when)
        recall = recall.answered(True, 1, recall.review.due)
    assert DAY <= waits[0] < waits[1] < waits[2]
    missed = recall.answered(False, 1, recall.review.due).review
    assert missed.due - missed.when < waits[2]


def test_cramming_does_not_put_off_the_review():
    crammed = recall_after(*((True, NOW + second) for second in range(20)))
    assert crammed.review == recall_after((True, NOW)).review


@pytest.mark.parametrize("clock", [NOW - 60, NOW - 400 * DAY, 0, -1e9, 1e13])
def test_any_clock_leaves_a_review_within_a_year_of_it(clock):
    recall = recall_after((True, NOW), (True, clock), (False, clock))
    assert clock < recall.review.due <= clock + 365 * DAY
    assert Recall.from_json(recall.to_json()) == recall


def test_the_saved_form_stays_readable():
    saved = (
        '{"seen":5,"missed":1,"streak":2,"hand":40,"stability":2.5,"difficulty":6.4,"when":10.0,"due":99.0}'
    )
    recall = Recall(5, 1, 2, 40, ReviewSchedule(2.5, 6.4, 10.0, 99.0))
    assert Recall.from_json(saved) == recall
    assert recall.to_json() == saved
    assert Recall.from_json(saved.replace("{", '{"later":1,')) == recall
    assert Recall.from_json(Recall().to_json()) == Recall()


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("{", "["),
        ('"seen":1', '"seen":"1"'),
        ('"seen":1', '"seen":0'),
        ('"hand":1', '"hand":-1'),
        ('"streak":1,', ""),
        ('"stability":', '"stability":-'),
        (f'"when":{NOW}', '"when":NaN'),
    ],
)
def test_a_damaged_record_is_refused(good, bad):
    with pytest.raises(ValueError, match="practice record"):
        Recall.from_json(recall_after((True, NOW)).to_json().replace(good, bad))
