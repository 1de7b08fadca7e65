from collections import Counter
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from game.arcade import deals
from game.arcade import run as runs
from game.arcade.course import Standing
from game.arcade.deals import Deal
from game.arcade.run import Run
from game.arcade.saved_runs import course_for, read_run, write_run
from game.arcade.scoring import cherries_for, difficulty
from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe, line_to_share, side_by_side
from game.arcade.tour import TOUR, cherries_won, next_run, tour_finished
from game.coach.chart import Cell, Kind, cell_of
from game.coach.mistake_costs import case_of
from game.coach.spot import spot_of
from game.coach.strategy import chart_move, strategy_for
from game.rules import Action, IllegalMove
from game.rules import events as ev
from game.rules.cards import DECK, parse_cards, write_cards
from game.rules.view import Phase
from simulations.tour import PLAYERS, at_random, by_tips_alone, play, play_tour

BY_THE_CHART = PLAYERS["The chart"]
CHRISTMAS = TodaysShoe(date(2026, 12, 25))
each_mode = pytest.mark.parametrize(
    "course", [TOUR[6], TOUR[14], TOUR[20], Survival(), CHRISTMAS], ids=lambda c: c.key
)


def steps(course, player=at_random, seed="1"):
    """The run before each step, the events, and the run after."""
    run, random = Run(course, seed), Random(seed)
    while not run.over:
        if run.view.phase is Phase.BETTING:
            after, events = run.dealt()
        elif run.seconds and random.random() < 0.1:
            after, events = run.out_of_time()
        else:
            after, events = run.played(player(spot_of(run.view), random))
        yield run, events, after
        run = after


def dealt(cards, run=None):
    return (run or Run(TOUR[0], "1")).dealt(Deal(parse_cards(cards)))[0]


@pytest.mark.parametrize("seed", range(2))
def test_the_chart_earns_every_cherry_the_tips_some_and_chance_almost_none(seed):
    by_the_chart = play_tour(seed, BY_THE_CHART)
    assert sum(run.cherries for run in by_the_chart) == 72
    assert all(19 <= len(run.marks) <= 32 for run in by_the_chart)
    assert sum(run.cherries for run in play_tour(seed, at_random)) < 5
    by_tips = [run.cherries for run in play_tour(seed, by_tips_alone)]
    assert by_tips[0] > 0
    assert sum(by_tips[2::3]) < 24


@pytest.mark.parametrize("course", [TOUR[2], TOUR[13], TOUR[19], Survival()], ids=lambda course: course.key)
def test_changing_only_the_dealers_later_cards_changes_no_score(course, monkeypatch):
    def other_far_end(*arguments):
        cards = deals.cards_for(*arguments)
        order = cards.shoe.cards
        return cards._replace(shoe=replace(cards.shoe, cards=order[:-12] + order[-12:][::-1]))

    first = play(course, "1", by_tips_alone)
    monkeypatch.setattr(runs, "cards_for", other_far_end)
    second = play(course, "1", by_tips_alone)
    assert [past.view.dealer for past in first.rounds] != [past.view.dealer for past in second.rounds]
    assert [(mark.spot, mark.points) for mark in first.marks] == [
        (mark.spot, mark.points) for mark in second.marks
    ]


@each_mode
def test_events_lead_to_the_view_and_a_run_resumes_after_every_move(course):
    for before, events, after in steps(course):
        assert ev.play_back(before.view, events) == after.view
        assert read_run(course.key, write_run(after)) == after
    with pytest.raises(IllegalMove, match="over"):
        after.dealt()


def test_the_purse_covers_every_move_however_much_is_lost():
    def doubles_everything(spot, _):
        return next(move for move in map(Action, "IPDH") if move in spot.legal)

    course = TodaysShoe(date(2027, 1, 1))
    run = play(course, course.key, doubles_everything)
    assert min(past.purse for past in run.rounds) == 900
    assert not any(past.view.refill for past in run.rounds)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"seed":1,"timed":true,"rounds":[]}',
        '{"seed":"1","timed":true,"rounds":[["As","",""]]}',
        '{"seed":"1","timed":true,"rounds":[["Ts 6d 6h","","P"]]}',
        '{"seed":"1","timed":true,"rounds":[["Ts 6d 6h","","?"]]}',
        '{"seed":"1","timed":true,"rounds":[["Ts 6d 6h","","SS"]]}',
        '{"seed":"1","timed":true,"rounds":[["Ts 6d 6h","",""],["Ts 6d 6h","",""]]}',
        '{"seed":"1","timed":true,"rounds":[["Ts Ts 6h","",""]]}',
    ],
)
def test_other_text_is_no_run(text):
    with pytest.raises(ValueError, match=r"."):
        read_run("tour:saloon:1", text)


@pytest.mark.parametrize("key", ["tour:cherry:4", "2026-12-25", "today:20261225", "rush"])
def test_other_keys_are_no_course(key):
    with pytest.raises(ValueError, match=r"."):
        course_for(key)


class TestScoring:
    def test_a_hard_hand_scores_more_and_a_mistake_nothing(self):
        scores = [
            dealt(cards).played(Action(move))[0].score
            for cards, move in (("Ts 6d 9h", "S"), ("Ts 2d 2h", "H"))
        ]
        assert scores == [50, 200]
        assert dealt("Ts 6d 9h").played(Action.HIT)[0].score == 0

    def test_the_combo_multiplies_and_a_miss_breaks_it(self):
        run = Run(TOUR[0], "1")
        for move in "SSSSSDS":
            run = dealt("Ts 6d 9h", run).played(Action(move))[0]
        assert [mark.points for mark in run.marks] == [50, 50, 50, 50, 100, 0, 50]
        assert (run.combo, run.best_combo, run.right, run.cherries) == (1, 5, 6, 2)

    def test_a_close_call_is_right(self):
        assert dealt("Ts 4d 2h").played(Action.HIT)[0].marks[0].right

    def test_running_out_of_time_is_a_miss_and_the_coach_plays_on(self):
        run, _ = dealt("6s 6d 5h").out_of_time()
        assert (run.score, len(run.misses), run.view.hands[0].doubled) == (0, 1, True)

    def test_a_teaching_hand_scores_nothing_and_has_no_clock(self):
        run, _ = Run(TOUR[2], "1").dealt()
        assert (bool(run.lesson), run.seconds) == (True, None)
        assert run.played(Action.STAND)[0].marks == ()

    def test_cherries(self):
        assert [cherries_for(misses) for misses in range(6)] == [3, 2, 1, 1, 0, 0]

    def test_one_decision_with_the_clocks_off_marks_the_run(self):
        run, _ = dealt("Ts 6d 9h").played(Action.STAND, timed=False)
        assert not dealt("Ts 6d 9h", run).played(Action.STAND)[0].timed


class TestTheTour:
    def openings(self, course):
        run = play(course, "1", BY_THE_CHART)
        first = {mark.round: mark.spot for mark in reversed(run.marks) if not mark.spot.insurance}
        return list(first.values())

    def test_the_cherry_room_goes_from_hit_or_stand_to_pairs(self):
        first, second, third = map(self.openings, TOUR[:3])
        assert {chart_move(spot) for spot in first} == {Action.HIT, Action.STAND}
        assert {cell_of(spot).kind for spot in second} == {Kind.HARD, Kind.SOFT}
        assert Action.DOUBLE in map(chart_move, second)
        assert Action.SPLIT in map(chart_move, third)

    @pytest.mark.parametrize("course", TOUR[4::3], ids=lambda course: course.key)
    def test_half_of_a_second_run_plays_differently_here(self, course):
        counts = Counter(
            cell_of(spot) in strategy_for(course.rules).differences() for spot in self.openings(course)
        )
        assert abs(counts[True] - counts[False]) <= 1

    @pytest.mark.parametrize("course", TOUR[3::3], ids=lambda course: course.key)
    def test_a_first_run_opens_on_what_is_new(self, course):
        assert Run(course, "1").dealt()[0].lesson
        taught = [Cell.from_key(key) for key, _ in course.words.lessons]
        assert taught[0] in strategy_for(course.rules).differences()

    def test_only_third_runs_have_a_clock_and_only_later_ones_hide_totals(self):
        standing = Standing(5, 5, 0)
        assert [run for run in TOUR if run.seconds(standing)] == list(TOUR[2::3])
        assert [run for run in TOUR if run.hides_totals(standing)] == list(TOUR[14::3])

    def test_the_neon_trap_shows_what_six_to_five_cost(self):
        assert play(TOUR[21], "1", BY_THE_CHART).short_paid == 60

    def test_finishing_a_run_opens_its_next(self):
        assert [run for run in TOUR if run.is_open({})] == list(TOUR[::3])
        bests = {TOUR[0].key: 0}
        assert (TOUR[1].is_open(bests), TOUR[2].is_open(bests), next_run(bests)) == (True, False, TOUR[1])
        bests = {run.key: 3 for run in TOUR} | {TOUR[7].key: 1}
        assert (tour_finished(bests), cherries_won(bests), next_run(bests)) == (True, 70, TOUR[7])


class TestSurvival:
    def test_it_ends_with_the_third_miss(self):
        run = play(Survival(), "1", at_random)
        assert len(run.misses) == 3
        assert run.marks[-1] == run.misses[-1]

    def test_it_gets_harder(self):
        def at(plays):
            standings = [Standing(number, plays, 0) for number in range(30)]
            spots = (
                spot_of(Run(Survival(), "1").dealt(Survival().deal("1", one))[0].view) for one in standings
            )
            hardness = sum(difficulty(case_of(spot), spot.rules) for spot in spots)
            return hardness, -Survival().seconds(standings[0]), Survival().hides_totals(standings[0])

        assert all(early < late for early, late in zip(at(0), at(40), strict=True))


class TestTodaysShoe:
    def test_the_cards_follow_from_the_date_on_any_python(self):
        order = Run(CHRISTMAS, CHRISTMAS.key).cards(0, Deal()).shoe.cards
        assert Counter(order) == Counter(DECK * 6)
        assert write_cards(order[:6] + order[-3:]) == "3h Ac 9h Jc Td Kd Kh 8c 3c"

    def test_a_different_move_changes_nothing_else(self):
        first, second = (play(CHRISTMAS, CHRISTMAS.key, player) for player in (BY_THE_CHART, at_random))
        assert len(first.rounds) == len(second.rounds) == 20
        for one, other in zip(first.rounds, second.rounds, strict=True):
            shared = min(len(one.view.dealer), len(other.view.dealer))
            assert one.view.dealer[:shared] == other.view.dealer[:shared]
            assert one.view.hands[0].cards[0] == other.view.hands[0].cards[0]

    def test_the_purses_part_only_where_the_moves_do(self):
        by_the_chart = play(CHRISTMAS, CHRISTMAS.key, BY_THE_CHART)
        assert all(both.yours == both.coachs and not both.parted for both in side_by_side(by_the_chart))
        run = play(CHRISTMAS, CHRISTMAS.key, at_random)
        rounds = side_by_side(run)
        assert (rounds[-1].your_net, rounds[-1].coachs_net) == (run.net, by_the_chart.net)
        assert all((both.yours == both.coachs) == (both.parted is None) for both in rounds)

    def test_the_line_to_share(self):
        line = line_to_share(play(CHRISTMAS, CHRISTMAS.key, by_tips_alone), CHRISTMAS.day)
        assert (
            line
            == "Blackjack, the shoe of 25 Dec 2026: 27 of 28 right ooooooooxooooooooooo me +50, the Coach +50"
        )


@each_mode
def test_the_running_tally_is_the_marks_added_up(course):
    for _, _, run in steps(course):
        rights = "".join("o" if mark.right else " " for mark in run.marks).split(" ")
        assert (run.combo, run.best_combo) == (len(rights[-1]), max(map(len, rights)))
        assert run.score == sum(mark.points for mark in run.marks)
        assert list(run.misses) == [mark for mark in run.marks if not mark.right]
        assert [mark for place in range(len(run.rounds)) for mark in run.marks_in(place)] == list(run.marks)


def test_a_tour_run_has_hands_to_replace_any_number_that_were_looked_up():
    run = Run(TOUR[0], "1")
    while not run.over:
        run, _ = run.dealt()
        run = run.with_chart_seen() if len(run.rounds) < 40 else run
        while run.view.phase is not Phase.BETTING:
            run, _ = run.played(BY_THE_CHART(spot_of(run.view), Random(0)))
    assert run.marks[0].round == 39 and sum(bool(past.deal.lesson) for past in run.rounds) == 4
    assert read_run(run.course.key, write_run(run)) == run
