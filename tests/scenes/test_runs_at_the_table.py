"""The Tour, Survival and Today's shoe, played with the mouse."""

from datetime import date

import pygame
import pytest

from game.arcade.course import Standing
from game.arcade.survival import Survival, news_between
from game.arcade.today import TodaysShoe, line_to_share
from game.arcade.tour import TOUR
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.context import Place
from game.rules.moves import Action
from game.screens.arcade import ArcadeScreen, TourEndScreen
from game.screens.run_results import RunResultsScreen
from game.ui.art import results
from game.ui.table.run_plaques import draw_news
from support.player import Player
from support.presses import press_each
from support.runs import answer, finish, to_a_decision, to_the_news

TODAY = TodaysShoe(date(2026, 3, 14))
UNCLOCKED, HIDDEN = TOUR[4], TOUR[-1]


def begin(sit, course, **options):
    player = sit(**options)
    player.go_to(course)
    to_a_decision(player, scored=True)
    return player


def table(player):
    return player.session.runs.table


def rows(player, query):
    return player.session.save.read(lambda db: db.execute(query).fetchall())


def test_a_tour_run_earns_its_cherries_and_leaves_free_play_alone(sit):
    player = sit("Ts 9d 6h 7c")
    player.deal(25)
    before = player.session.table.view
    player.go_to(TOUR[0])
    player.frame()
    assert "Only the opening cards are arranged." in player.words
    finish(player, misses=(3,))
    player.wait(3)
    run, bests = player.scene.run, player.session.practice.bests()
    assert bests == {TOUR[0].key: 2, TOUR[0].points_key: run.score}
    assert {"Two cherries", f"{run.score:,}"} <= set(player.lines) and "Better:" in player.words
    assert player.session.table.view == before and not player.session.table.helped
    assert rows(player, "SELECT * FROM rounds") == [] and player.session.table.right_in_a_row == 0
    assert player.session.practice.learner.hands == len(run.marks)
    player.click("Next run")
    assert table(player).run.course == TOUR[1]
    player.wait(0.7)
    player.click("Leave")
    assert isinstance(player.scene, ArcadeScreen) and player.context.playback.shown == before


def test_a_teaching_hand_is_ringed_scores_nothing_and_waits(sit):
    player = sit()
    player.go_to(TOUR[0])
    to_a_decision(player)
    assert player.scene.ringed is Action.HIT and table(player).run.lesson in player.words
    while player.scene.play.deciding:
        answer(player)
        player.settle()
    player.wait(5)
    assert len(table(player).run.rounds) == 1 and table(player).run.score == 0
    assert rows(player, "SELECT DISTINCT helped FROM decisions") == [(1,)]


def test_a_scored_decision_has_no_ring_and_no_way_to_the_chart(sit):
    player = begin(sit, UNCLOCKED)
    player.context.change(coach=True, why_pinned=True)
    player.frame()
    assert player.scene.ringed is None and not {"Hint", "Why?", "Close", "Chart"} & set(player.controls)
    scene = player.scene
    player.key(pygame.K_F1)
    assert player.scene is scene and "Not while a scored hand is open" in player.words
    player.key(pygame.K_ESCAPE)
    assert all(player.controls[name].why_not for name in ("Chart", "Help", "Practice", "Tables", "Progress"))


def leave_and_return(player, by_way_of):
    course = table(player).run.course
    for place in Place.ARCADE, by_way_of, course:
        player.go_to(place)
    player.frame()


@pytest.mark.parametrize("place", [Place.CHART, Place.PRACTICE, Place.HELP, Place.TROPHIES])
def test_a_hand_looked_up_after_leaving_earns_nothing_and_says_so(sit, place):
    player, looked = begin(sit, UNCLOCKED), place is not Place.TROPHIES
    leave_and_return(player, place)
    assert ("This hand scores nothing" in player.lines) == looked
    to_a_decision(player)
    answer(player)
    run = table(player).run
    assert (run.score > 0, run.combo, len(run.marks)) == (not looked,) * 3 and not run.misses
    assert rows(player, "SELECT helped FROM decisions") == [(looked,)]
    while to_a_decision(player) and len(table(player).run.rounds) == 1:
        answer(player)
    answer(player)
    assert table(player).run.score > run.score
    assert player.session.runs.saved(UNCLOCKED) == table(player).run


def test_looking_up_is_warned_of_and_dodges_no_miss(sit):
    player = begin(sit, Survival())
    player.click("Pause")
    assert "this hand will score nothing" in player.words
    player.click("Leave")
    player.wait(0.5)
    assert "a hand left open will score nothing" in player.words
    for place in Place.CHART, Survival():
        player.go_to(place)
    to_a_decision(player)
    answer(player, right=False)
    assert len(table(player).run.misses) == 1


def test_a_shoe_with_a_hand_looked_up_is_not_a_perfect_one(sit):
    player = begin(sit, TODAY)
    leave_and_return(player, Place.CHART)
    finish(player)
    player.wait(3)
    run = player.scene.run
    assert not run.misses and "You looked up" in player.words and "Not one miss!" not in player.lines
    assert "today" not in player.session.trophies.won
    assert run.right < run.decisions and f"of {run.decisions} right ?o" in line_to_share(run, TODAY.day)


def test_a_right_round_is_followed_by_itself_and_a_miss_waits(sit):
    player = begin(sit, UNCLOCKED)
    while player.scene.play.deciding:
        answer(player)
        player.settle()
    player.wait(3)
    assert len(table(player).run.rounds) == 2
    answer(player, right=False)
    player.settle()
    assert table(player).run.combo == 0
    while player.scene.play.deciding:
        answer(player)
        player.settle()
    player.wait(10)
    assert len(table(player).run.rounds) == 2 and "Better:" in player.words


def test_a_burst_of_presses_never_reaches_the_next_round(sit):
    player = begin(sit, TOUR[0])
    while chart_move(spot_of(table(player).view)) is not Action.STAND:
        answer(player)
        to_a_decision(player)
    made, dealt = len(table(player).run.marks), len(table(player).run.rounds)
    press_each(player, [pygame.K_s] * 30, 0.2)
    assert (len(table(player).run.marks), len(table(player).run.rounds)) == (made + 1, dealt + 1)


def test_the_clock_starts_once_the_cards_can_be_read_and_running_out_is_a_miss(sit):
    player = sit()
    player.go_to(Survival())
    player.click("Start")
    while player.context.playback.busy:
        assert table(player).spent == 0
        player.frame()
    player.wait(9.8)
    assert not table(player).run.marks
    player.wait(0.3)
    (mark,) = table(player).run.misses
    assert mark.move.late and "Out of time" in player.lines
    assert rows(player, "SELECT helped, seconds FROM decisions") == [(1, None)]
    player.key(pygame.K_s)
    assert len(table(player).run.marks) == 1


@pytest.mark.parametrize(
    "event", [pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)]
)
def test_looking_away_stops_the_clock_and_covers_the_cards(sit, event):
    player = begin(sit, Survival())
    player.frame(event)
    spent = table(player).spent
    player.wait(20)
    assert table(player).spent == spent and not table(player).run.marks
    assert not player.loop.stack.visible[0].moment().after.hands and "Paused" in player.lines


def test_hidden_totals_stay_off_the_felt_and_out_of_the_coachs_words(sit):
    player, seen = begin(sit, HIDDEN), set()
    while to_a_decision(player):
        badges = player.loop.canvas.pictures.painted_by(results.badge)
        assert not any(stamp[0] in badges for stamp in player.loop.canvas._stamps)
        speech = player.scene.flow.coach._speech
        assert not any(letter.isdigit() for letter in f"{speech.title}{speech.text}{speech.cost}")
        seen.add(speech.title)
        hits = Action.HIT in spot_of(table(player).view).legal
        player.click("Hit") if hits else answer(player)
    assert {"Right", "A miss"} <= seen


@pytest.mark.parametrize(("clocks", "name"), [(True, "survival"), (False, "survival:untimed")])
def test_survival_ends_with_the_third_life_and_takes_its_place_among_the_best(sit, clocks, name):
    player = sit()
    player.context.change(clocks=clocks)
    player.session.practice.record_score(name, 2)
    player.go_to(Survival())
    finish(player, misses=(1, 4, 6))
    player.wait(3)
    assert player.session.practice.bests() == {name: 4}
    assert "This game" in player.lines and "a new best!" in player.words
    assert rows(player, "SELECT DISTINCT seconds NOT NULL FROM decisions WHERE NOT helped") == [(clocks,)]
    player.click("Play again")
    assert table(player).run.course == Survival() and not table(player).run.rounds


def test_todays_first_try_is_the_one_recorded_and_copied(sit, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player = begin(sit, TODAY)
    answer(player, right=False)
    player.settle()
    assert {"The Coach’s round 1", "Unlike you", "A fair shoe"} <= set(player.lines)
    finish(player)
    first, hands = player.scene.run, player.session.practice.learner.hands
    recorded = {TODAY.key: first.right, f"{TODAY.key}:misses": 1}
    player.wait(0.7)
    player.click("Copy")
    assert copied == [line_to_share(first, TODAY.day)] and "Round 1: you" in player.words
    assert "Copied" in player.words
    player.click("Play again")
    player.frame()
    assert "Copied" not in player.words
    finish(player)
    assert not player.scene.run.misses and player.controls["Copy"].why_not
    assert player.session.practice.bests() == recorded and player.session.practice.learner.hands == hands
    player.go_to(TODAY)
    assert isinstance(player.scene, RunResultsScreen) and player.scene.run == first

    def refuse(text):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    player.wait(0.7)
    player.click("Copy")
    assert "The clipboard would not take it" in player.words


def test_the_run_that_completes_the_tour_leads_to_its_ending_once(sit):
    player = sit()
    for run in TOUR[:-1]:
        player.session.practice.record_score(run.key, 1)
    player.go_to(TOUR[-1])
    finish(player)
    player.wait(0.7)
    player.click("The Tour is complete")
    assert isinstance(player.scene, TourEndScreen)
    player.go_to(TOUR[-1])
    finish(player)
    assert "Next run" in player.controls


def test_the_game_reopens_in_the_run_paused_with_its_clock_where_it_was(sit, tmp_path):
    player = Player(folder=tmp_path)
    player.go_to(Survival())
    to_a_decision(player)
    player.wait(4)
    run, spent = table(player).run, table(player).spent
    player.close()
    player = sit(folder=tmp_path)
    player.wait(20)
    assert (table(player).run, table(player).spent) == (run, spent) and "Paused" in player.lines
    player.click("Resume")
    player.wait(6)
    assert table(player).run.misses


@pytest.mark.parametrize("course", [run for run in TOUR if run.words.lessons], ids=lambda course: course.key)
def test_each_rooms_introduction_and_lessons_are_said_in_full(sit, course):
    player = sit()
    player.go_to(course)
    player.frame()
    assert course.about in player.words and not player.loop.canvas.overflows
    told = set()
    while to_a_decision(player) and (lesson := table(player).run.lesson):
        told |= {lesson} if lesson in player.words else set()
        assert not player.loop.canvas.overflows
        answer(player)
        player.settle()
        assert not player.loop.canvas.overflows
    assert told == {lesson for _, lesson in course.words.lessons}


def test_a_run_with_no_cherry_in_reach_can_be_started_again(sit):
    player = sit()
    player.go_to(UNCLOCKED)
    while len(player.scene.play.run.misses) < 4:
        assert "Restart run" not in player.controls
        to_a_decision(player, scored=True)
        answer(player, right=False)
    player.settle()
    player.click("Restart run")
    assert player.scene.play.run.rounds == ()
    finish(player, misses=tuple(range(10)))
    player.wait(1)
    player.key(pygame.K_SPACE)
    assert player.scene.play.run.course == UNCLOCKED


def test_the_first_run_teaches_insurance_before_it_scores_it(sit):
    player = sit()
    player.go_to(TOUR[0])
    to_a_decision(player, scored=True)
    assert any("insurance" in past.deal.lesson for past in player.scene.play.run.rounds)


def test_the_shot_clock_asks_for_a_frame_only_when_it_has_moved(sit, monkeypatch):
    player, asked = begin(sit, Survival()), []
    play = player.scene.play
    monkeypatch.setattr(player.loop, "redraw", lambda: asked.append(play.clock))
    for _ in range(60):
        play.step(1 / 60)
    assert 29 <= len(asked) == len(set(asked)) <= 32


def test_survivals_page_replays_a_left_run_so_that_resuming_need_not(sit, monkeypatch):
    player = begin(sit, Survival(), seed=77)
    run = table(player).run
    player.click("Leave")
    player.key(pygame.K_1)
    player.wait(0.7)
    monkeypatch.delattr("game.arcade.saved_runs._with_round")
    player.click("Resume")
    assert table(player).run == run


def test_a_survival_with_nothing_right_is_not_among_the_best(sit):
    player = sit()
    player.go_to(Survival())
    finish(player, misses=(0, 1, 2))
    player.wait(1)
    assert player.scene.run.right == 0 and player.session.practice.bests() == {}
    assert "No score yet" in player.lines and "This game" not in player.lines


def test_the_rule_for_cherries_is_told_before_and_during_a_run(sit):
    player = sit()
    player.go_to(UNCLOCKED)
    player.frame()
    assert {"No miss", "One miss", "Two or three misses"} <= set(player.lines)
    told = "One miss would leave two", "Another miss would leave one", "one miss to spare", "would leave none"
    for misses, words in enumerate((*told, "Play on for points")):
        while len(table(player).run.misses) < misses:
            to_a_decision(player, scored=True)
            answer(player, right=False)
        player.frame()
        assert words in player.words and not player.loop.canvas.overflows


def test_another_room_points_to_the_cherry_rooms_lessons_until_they_are_played(sit):
    player = sit()
    for course, told in (TOUR[0], False), (TOUR[3], True):
        player.go_to(course)
        player.frame()
        assert ("three runs teach them" in player.words) == told
    player.session.practice.record_score(TOUR[2].key, 0)
    player.go_to(TOUR[3])
    player.frame()
    assert "three runs teach them" not in player.words


def test_survival_announces_a_lost_life_and_a_level_between_rounds(sit):
    player = begin(sit, Survival())
    answer(player, right=False)
    to_the_news(player)
    assert {"A life lost", "Two lives left"} <= set(player.lines)
    to_a_decision(player)
    assert "A life lost" not in player.lines
    to_the_news(player)
    assert player.scene.play.between_rounds and {"Level 2", "9 seconds a move"} <= set(player.lines)
    dealt = len(table(player).run.rounds)
    player.wait(2)
    assert len(table(player).run.rounds) == dealt + 1 and "9 seconds a move" not in player.lines


def test_todays_race_moves_only_once_the_round_has_been_shown(sit):
    def race():
        return [player.lines[player.lines.index(name) + 1] for name in ("You", "Coach")]

    player = begin(sit, TODAY)
    answer(player, right=False)
    player.frame()
    assert race() == ["0", "0"]
    player.settle()
    assert race() == ["\N{MINUS SIGN}200", "+100"]


@pytest.mark.parametrize("clocks", [True, False])
def test_each_levels_news_fits_its_ribbon(sit, clocks):
    canvas = sit().loop.canvas
    for plays in range(8, 120, 8):
        news = news_between(Standing(1, plays - 1, 0), Standing(1, plays, 0), clocks)
        canvas.begin(1)
        draw_news(canvas, news, 0)
        assert news.small in canvas.words() and not canvas.overflows
        assert ("seconds" in news.small, "no totals" in news.small.lower()) == (clocks, plays == 24)
