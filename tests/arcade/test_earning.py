"""Each trophy's condition, met and narrowly missed."""

import pytest

from game.arcade import earning
from game.arcade.matches.forms import DUEL
from game.arcade.matches.match import Move
from game.arcade.tour import TOUR, TourProgress
from game.arcade.trophies import TROPHIES
from game.practice.learner import Learner
from game.practice.lessons import lessons_for
from game.rules import Action, Shoe, Table
from game.rules.house_rules import CHERRY, Rules
from game.rules.view import YOU
from support.matches import at_round, stepped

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


@pytest.mark.parametrize(("missed", "trophies"), [(False, ["three-sevens"]), (True, [])])
def test_a_match_has_rare_hands_in_a_round_with_no_mistake(missed, trophies):
    match = stepped(at_round(DUEL, 2, {"lemon": 1000, YOU: 1000}, "Ts 7s 9d Th 7h 8c 7d"), "10 10 S")
    assert earning.rare_hands_in(match) == []
    assert earning.rare_hands_in(match.after(Move(Action.HIT, missed=missed))[0]) == trophies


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


def cherries(matches, each=3):
    return {match.key: each for match in matches}


SCORES = [
    ({"exam": 50}, {"exam"}),
    ({"exam@decks=2": 50}, {"exam"}),
    ({"exam": 49}, set()),
    ({"final@decks=2": 200}, set()),
    ({"rush": 5000}, {"rush"}),
    ({"rush": 4900, "rush:untimed": 9000}, set()),
    ({"rush:lives@decks=2": 50}, {"survival"}),
    ({"rush:lives": 49, "rush:lives:untimed": 80}, set()),
    ({"cup:2026-05-28": 4, "cup:2026-05-28:flawless": 1}, {"today"}),
    ({"cup:2026-05-28": 1}, set()),
    (cherries(TOUR[3:6]), {"room"}),
    (cherries(TOUR[1:5]), set()),
    (cherries(TOUR, 1), {"tour"}),
    (cherries(TOUR[:-1], 2) | {TOUR[-1].key: 0}, set()),
    (cherries(TOUR) | {TOUR[0].key: 2}, {"room", "tour"}),
    (cherries(TOUR), {"room", "tour", "all-cherries"}),
]


@pytest.mark.parametrize(("bests", "trophies"), SCORES)
def test_scores(bests, trophies):
    assert done(earning.by_scores(TourProgress(bests))) == trophies


def test_every_trophy_has_a_condition():
    found = {
        "perfect-shoe",
        *earning.by_streak(0),
        *earning.by_scores(TourProgress({})),
        *earning.by_lessons({}, CHERRY),
    }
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
