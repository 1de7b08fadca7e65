"""The Tour's titles and lessons, the Coach's remarks, and when Survival's levels begin."""

import re
from collections import Counter
from datetime import date

import pytest

from game.arcade import remarks
from game.arcade.deals import Deal
from game.arcade.run import Run
from game.arcade.saved_runs import read_run
from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe
from game.arcade.tour import TOUR
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.rules.cards import parse_cards
from game.rules.moves import Action
from game.rules.view import Phase


def by_the_chart(course, rounds=40):
    """The run as each round is dealt."""
    run = Run(course, "1")
    while not run.over and len(run.rounds) < rounds:
        run, _ = run.dealt()
        yield run
        while run.view.phase is not Phase.BETTING:
            run, _ = run.played(chart_move(spot_of(run.view)))


def test_every_run_has_a_title_of_its_own():
    assert len({run.title for run in TOUR}) == len(TOUR)


def test_no_hand_is_taught_in_two_of_the_later_rooms():
    assert set(Counter(key for run in TOUR[3:] for key, _ in run.words.lessons).values()) == {1}


@pytest.mark.parametrize("course", TOUR[3::3], ids=lambda course: course.key)
def test_a_room_explains_its_own_rules(course):
    lessons = " ".join(lesson for _, lesson in course.words.lessons)
    assert ("half your bet" in course.about) == ("half your bet" in lessons) == course.rules.surrender
    assert ("second card" in course.about) == ("blackjack" in lessons) == (not course.rules.hole_card)
    assert ("hits soft 17" in course.about) == course.rules.hits_soft_17


@pytest.mark.parametrize("course", [TOUR[4], Survival(), TodaysShoe(date(2026, 3, 14))], ids=lambda c: c.key)
def test_a_remark_at_the_deal_is_the_same_whatever_the_cards_and_names_no_move(course):
    other = Run(course, "1").dealt(Deal(parse_cards("Ts 6d 9h")))[0].rounds
    for run in by_the_chart(course):
        remark = remarks.at_the_deal(run)
        assert remark == remarks.at_the_deal(run._replace(rounds=run.rounds[:-1] + other))
        assert not re.search(r"\d|hit|stand|double|split|surrender", " ".join(remark).lower())


def test_half_way_and_the_last_hand_are_each_remarked_once():
    titles = [remarks.at_the_deal(run).title for run in by_the_chart(TodaysShoe(date(2026, 3, 14)))]
    assert (titles.count("Half way"), titles.index("The last hand")) == (1, 19)


def test_a_level_of_survival_begins_with_a_deal():
    run = Run(Survival(), "1")
    for _ in range(23):
        run, _ = run.dealt(Deal(parse_cards("Ts 6d 9h")))[0].played(Action.STAND)
    run, _ = run.dealt(Deal(parse_cards("2s 8d 3h")))[0].played(Action.HIT)
    assert (run.standing.plays, run.hides_totals, run.seconds) == (24, False, 8)
    while run.view.phase is not Phase.BETTING:
        run, _ = run.played(chart_move(spot_of(run.view)))
    assert not run.hides_totals
    run, _ = run.dealt()
    assert (run.hides_totals, run.seconds, remarks.at_the_deal(run).title) == (True, 7, "No more totals")


@pytest.mark.parametrize("skipped", ["-1", '"4"', "1.5", "true"])
def test_a_run_cannot_have_skipped_anything_but_a_count(skipped):
    with pytest.raises(ValueError, match="not a run"):
        read_run(TOUR[0].key, f'{{"seed":"1","timed":true,"rounds":[],"skipped":{skipped}}}')
