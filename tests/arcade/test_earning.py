"""Each trophy's condition, met and narrowly missed."""

from datetime import date, timedelta

import pytest

from game.arcade import earning
from game.arcade.run import Run
from game.arcade.today import TodaysShoe
from game.arcade.tour import TOUR
from game.arcade.trophies import TROPHIES
from game.practice.learner import Learner
from game.practice.lessons import lessons_for
from game.rules import Action, Shoe, Table
from game.rules.house_rules import CHERRY, Rules

ROUNDS = [
    ("As 9d Kh 7c", "", {"blackjack"}),
    ("Js 9d As 7c", "", {"blackjack", "black-jack"}),
    ("As 9d Jh 7c", "", {"blackjack"}),
    ("2s 9d 3h 8c 4d 5c 6s", "HHHS", {"five-cards"}),
    ("2s Td 3h Tc 4d 5c 4s", "HHHS", set()),
    ("2s 9d 3h 8c 2d 4c 5s 5h", "HHHH", {"five-cards", "six-card-21"}),
    ("2s 9d 3h 8c 2d 4c 5s 4h", "HHHHS", {"five-cards"}),
    ("7s 9d 7h 8c 7d", "H", {"three-sevens"}),
    ("6s 9d 8h 8c 7d", "H", set()),
    ("As 9d Ah 8c Td Kd", "P", {"twin-21"}),
    ("As 9d Ah 8c Td 9s", "P", set()),
    ("8s 6d 8h Tc 3d 9s 2d 9h 2c", "PDD", {"two-doubles"}),
    ("8s 6d 8h Tc 3d 9s Td 2c", "PDS", set()),
    ("8s 6d 8h Tc 8d Ts Th Td Kc", "PPSSS", {"clean-sweep"}),
    ("8s 6d 8h Tc 8d Ts Th 9d Ac", "PPSSS", set()),
    ("8s 9d 8h Tc 8d 8c Ts Th Td Kc", "PPPSSSS", {"four-hands"}),
]


def done(headways):
    return {id for id, headway in headways.items() if headway.done}


@pytest.mark.parametrize("bet", [10, 100])
@pytest.mark.parametrize(("cards", "moves", "trophies"), ROUNDS)
def test_rare_hands_at_any_stake(cards, moves, trophies, bet):
    table, _ = Table(Shoe.stacked(cards)).deal(bet)
    for letter in moves:
        table, _ = table.act(Action(letter))
    assert all(hand.outcome for hand in table.view.hands)
    assert set(earning.rare_hands(table.view.yours)) == trophies


def test_of_the_runs_only_todays_shoe_has_rare_hands():
    days = (TodaysShoe(date(2026, 1, 1) + timedelta(days)) for days in range(365))
    runs = (Run(day, day.key).dealt()[0] for day in days)
    natural = next(run for run in runs if run.view.hands[0].blackjack and run.view.hands[0].outcome)
    assert "blackjack" in earning.rare_hands_in(natural)
    assert earning.rare_hands_in(natural._replace(course=TOUR[0])) == []


@pytest.mark.parametrize(
    ("best", "trophies"),
    [(24, set()), (25, {"streak-25"}), (99, {"streak-25"}), (100, {"streak-25", "streak-100"})],
)
def test_streaks(best, trophies):
    assert done(earning.by_streak(best)) == trophies


def test_a_perfect_shoe_is_long_enough_and_has_no_blemish():
    assert [earning.is_perfect(*tally) for tally in ((30, 30), (29, 29), (60, 59))] == [True, False, False]


@pytest.mark.parametrize(("id", "squares"), [("hard-totals", 50), ("soft-doubles", 18), ("splits", 52)])
def test_mastery_needs_every_square_three_times(id, squares):
    *answers, last = earning.skills_to_master(CHERRY)[id] * 3
    learner = Learner()
    for skill in answers:
        learner = learner.answered(skill, True, 1e9)
    assert earning.by_mastery(learner, CHERRY)[id] == (squares - 1, squares)
    assert done(earning.by_mastery(learner.answered(last, True, 1e9), CHERRY)) == {id}


def test_a_table_with_no_soft_doubles_gives_nothing_away():
    assert done(earning.by_mastery(Learner(), Rules(doubling="10-11"))) == set()


def test_lessons_need_every_star():
    stars = {lesson.mode: 3 for lesson in lessons_for(CHERRY)}
    assert done(earning.by_lessons(stars, CHERRY)) == {"lessons"}
    assert done(earning.by_lessons(stars | {"lesson:doubles": 2}, CHERRY)) == set()


def cherries(runs, each=3):
    return {run.key: each for run in runs}


SCORES = [
    ({"exam": 50}, {"exam"}),
    ({"exam@decks=2": 50}, {"exam"}),
    ({"exam": 49}, set()),
    ({"final@decks=2": 200}, set()),
    ({"rush": 5000}, {"rush"}),
    ({"rush": 4900, "rush:untimed": 9000}, set()),
    ({"survival": 50}, {"survival"}),
    ({"survival": 49, "survival:untimed": 80}, set()),
    ({"today:2026-05-28:misses": 0, "today:2026-05-29:misses": 2}, {"today"}),
    ({"today:2026-05-28": 0, "today:2026-05-28:misses": 1}, set()),
    (cherries(TOUR[3:6]), {"room"}),
    (cherries(TOUR[1:5]), set()),
    (cherries(TOUR, 0), {"tour"}),
    (cherries(TOUR[1:], 2), set()),
    (cherries(TOUR) | {TOUR[0].key: 2}, {"room", "tour"}),
    (cherries(TOUR), {"room", "tour", "all-cherries"}),
]


@pytest.mark.parametrize(("bests", "trophies"), SCORES)
def test_scores(bests, trophies):
    assert done(earning.by_scores(bests)) == trophies


def test_every_trophy_has_a_condition():
    found = {"perfect-shoe", *earning.by_streak(0), *earning.by_scores({}), *earning.by_lessons({}, CHERRY)}
    found |= set(earning.by_certificates(0))
    found |= set(earning.skills_to_master(CHERRY)).union(*(trophies for *_, trophies in ROUNDS))
    assert found == {trophy.id for trophy in TROPHIES}


@pytest.mark.parametrize(
    ("cards", "moves", "trophies"),
    [
        ("Ts As 9d Th Kh 8c", "S", {"blackjack"}),
        ("6s 6h 6d 5s 5h Tc Ts Td Th", "DD", {"two-doubles"}),
        ("Ts Th Td 9d Ks Kh Kd 8c", "SSS", set()),  # three seats that win are no sweep of split hands
    ],
)
def test_rare_hands_are_found_in_any_seat(cards, moves, trophies):
    table, _ = Table(Shoe.stacked(cards)).deal([10] * (3 if moves == "SSS" else 2))
    for letter in moves:
        table, _ = table.act(Action(letter))
    assert set(earning.rare_hands(table.view.yours)) == trophies
