"""Reviews go by the player's calendar, whatever the clock has done."""

import time
from datetime import datetime

import pytest

from game.coach.chart import Cell, Kind
from game.practice import drill
from game.practice.learner import Learner, main_skill
from game.practice.next_step import review_news
from game.practice.reviews import DAY
from game.rules.house_rules import CHERRY

SKILLS = [main_skill(Cell(Kind.HARD, total, 7), CHERRY) for total in (12, 13, 14)]
ZONES = "UTC0", "PST8PDT,M3.2.0,M11.1.0", "NZST-12"


@pytest.fixture(autouse=True, params=ZONES if hasattr(time, "tzset") else ())
def zone(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


def at(moment):
    return datetime.fromisoformat(f"2027-{moment}").timestamp()


def after(marks, now, learner=None):
    learner = learner or Learner()
    for mark in marks:
        for skill in SKILLS:
            learner = learner.answered(skill, mark == "+", now)
    return learner


def test_last_nights_misses_are_due_in_the_morning_and_then_done_for_the_day():
    learner = after("-+", at("01-10 20:00"))
    assert review_news(learner, at("01-10 23:59"), CHERRY) == "Today’s reviews are done"
    assert review_news(learner, at("01-11 09:00"), CHERRY) == "3 hands to review"
    learner = after("+", at("01-11 09:00"), learner)
    for hour in "09:01", "20:10", "23:59":
        assert review_news(learner, at(f"01-11 {hour}"), CHERRY) == "Today’s reviews are done"


def test_a_review_counts_the_same_at_any_hour_of_its_day():
    learner = after("-+", at("01-10 20:00"))
    early, late = (after("+", at(f"01-11 {hour}"), learner).recall(SKILLS[0]) for hour in ("07:00", "22:00"))
    assert early.review.stability == late.review.stability


@pytest.mark.parametrize(
    ("missed", "still_done", "due"),
    [("03-13 23:30", "03-13 23:59", "03-14 00:01"), ("11-07 00:30", "11-07 23:59", "11-08 00:01")],
)
def test_a_day_of_23_or_25_hours_is_one_day(missed, still_done, due):
    learner = after("-+", at(missed))
    assert [drill.due(learner, at(moment), CHERRY) for moment in (still_done, due)] == [0, 3]


def test_answers_given_a_year_ahead_do_not_put_reviews_off():
    now = at("01-10 20:00")
    learner = after("+", now + 365 * DAY, after("+", now))
    assert drill.due(learner, now + DAY, CHERRY) == 3
    learner = after("+", now + DAY, learner)
    assert drill.due(learner, now + DAY, CHERRY) == 0
    assert drill.due(learner, now + 5 * DAY, CHERRY) == 3


def test_a_clock_put_back_an_hour_over_midnight_keeps_what_was_learnt():
    learner = after("+", at("01-20 00:30"), after("+", at("01-10 20:00")))
    again = after("+", at("01-19 23:40"), learner)
    assert again.recall(SKILLS[0]).review.stability == learner.recall(SKILLS[0]).review.stability
