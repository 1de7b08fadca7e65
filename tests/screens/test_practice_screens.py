"""Each mode of Practice, played through the real loop."""

import math
from random import Random

import pygame
import pytest

from game.coach.chart import CELLS, Cell, Kind
from game.context import Place
from game.practice.learner import Mastery, skill_of
from game.practice.lessons import lessons_for
from game.rules.house_rules import CHERRY
from game.screens.practice import PracticeScreen, art, layout
from game.screens.practice.flash_cards import Stage
from game.ui.geometry import Box
from game.ui.table.rail import MOVE_NAMES
from game.ui.table.ring import IDLE_FRAME
from support.player import MOVE_KEYS
from support.presses import press_each
from support.tours.practice import answer, open_mode, pass_time, shots

LESSONS = lessons_for(CHERRY)


@pytest.fixture
def player(sit):
    """In Practice, with a hand waiting at the table that must still be there afterwards."""
    player = sit("8s 6d 8h Tc")
    player.deal(25)
    table = player.session.table.view
    player.click("Practice")
    yield player
    assert player.session.table.view == table


def start_rush(player):
    player.go_to(Place.RUSH)
    player.click("Start")
    pass_time(player, 2.5)
    return player.scene


def scores(player, mode):
    return [best.score for best in player.session.practice.best_scores(mode)]


def test_a_lesson_from_the_list_to_its_stars(player):
    player.click("Lessons")
    player.click("Start")
    answer(player, "++")
    assert player.session.practice.learner.hands == 0  # the ring showed those
    answer(player, "-++++++")
    pass_time(player, 1.5)
    assert "Nearly perfect" in player.words
    assert "One hand to look at" in player.words
    assert scores(player, LESSONS[0].mode) == [2]
    player.click("Next lesson")
    player.click("Start")
    assert player.scene.plan.mode == LESSONS[1].mode
    player.click("Back")
    player.wait(0.5)
    player.click("Back")
    player.wait(0.3)
    assert "2 of 24 stars" in player.words


def test_a_lesson_hides_its_rule_until_a_hint_which_costs_a_star(player):
    player.click("Lessons")
    player.click("Start")
    answer(player, "++")
    pass_time(player, 1.5)
    assert LESSONS[0].idea not in player.words
    player.click("Hint")
    assert LESSONS[0].idea in player.words
    answer(player, "++++++")
    pass_time(player, 1)
    assert scores(player, LESSONS[0].mode) == [2]


def test_a_drill_miss_is_explained_waits_and_comes_back(player):
    player.click("Drill")
    answer(player, "-")
    missed = player.scene.question
    pass_time(player, 5)
    assert player.scene.question == missed
    assert f"{MOVE_NAMES[missed.move]}, not" in player.words
    assert "chips on a bet of 100" in player.words
    assert player.session.practice.learner.recall(skill_of(missed.spot)).mastery is Mastery.SHAKY
    answer(player, "++++")
    assert player.scene.question.cell == missed.cell
    player.click("Finish")
    pass_time(player, 0.5)
    assert "80%" in player.words
    player.click("Drill miss 1")
    assert player.scene.question.cell == missed.cell


def test_a_hinted_answer_does_not_count(player):
    player.click("Drill")
    pass_time(player, 0.6)
    player.click("Hint")
    answer(player, "+")
    assert player.session.practice.learner.hands == 0
    assert "1 played · 0 right · 1 with a hint" in player.words


@pytest.mark.parametrize(("label", "kind"), [("Hard", Kind.HARD), ("Soft", Kind.SOFT), ("Pairs", Kind.PAIR)])
def test_drill_filters(player, label, kind):
    player.click("Drill")
    player.click(label)
    answer(player, "++++")
    assert {skill.cell.kind for skill in player.session.practice.learner.skills} == {kind}


def test_a_click_on_the_chart_drills_that_cell(sit):
    player = sit()
    player.click("Chart")
    player.wait(0.6)
    player.click("soft 18 against a 9")
    assert player.scene.question.cell == Cell(Kind.SOFT, 18, 9)


def test_a_miss_in_any_row_fits_the_screen(player):
    for cell in {cell[:2]: cell for cell in CELLS}.values():
        player.go_to(cell)
        answer(player, "-")
        assert player.scene.missed
        assert not player.loop.canvas.overflows
        player.context.stack.pop()


def test_the_boards_fit_their_smallest_boxes(monkeypatch):
    def smallest(window, upper_share=0.5, usual=layout.side_boxes):
        return [Box.around(box.centre, 360, 280) for box in usual(window, upper_share)]

    monkeypatch.setattr(layout, "side_boxes", smallest)
    for name, player in shots((960, 540)):
        assert not player.loop.canvas.overflows, name


@pytest.mark.parametrize("gap", [0.1, 0.35])
def test_a_double_click_answers_one_hand(player, gap):
    player.click("Drill")
    answer(player, "-")
    pass_time(player, 1)
    move = MOVE_NAMES[player.scene.question.move]
    where = player.controls[move].box.centre
    player.click(where)
    player.wait(gap, 0.05)
    player.click(where)
    assert not player.scene.missed
    assert len(player.scene.answers) == 1


@pytest.mark.parametrize("mode", ["Lessons", "Drill", "Rush", "Exam", "The Final"])
@pytest.mark.parametrize("by_key", [True, False], ids=["key", "click"])
@pytest.mark.parametrize("rate", [2, 3, 10])
def test_a_burst_never_carries_to_the_next_question(player, mode, by_key, rate):
    open_mode(player, mode)
    if "Start" in player.controls:
        player.click("Start")
    pass_time(player, 3)
    quiz = player.scene
    move = quiz.question.move
    target = MOVE_KEYS[move] if by_key else player.controls[MOVE_NAMES[move]].box.centre
    press_each(player, [target] * 3 * rate, 1 / rate)
    assert (len(quiz.answers), quiz.stage) == (1, Stage.ASKING)
    player.wait(0.7)
    player.key(MOVE_KEYS[quiz.question.move])
    assert len(quiz.answers) == 2


def test_the_exam_gives_nothing_away_until_the_end(player):
    open_mode(player, "Exam")
    exam = player.scene
    answer(player, "-")
    assert not exam.ringed
    assert ", not" not in player.words
    assert "Hint" not in player.controls
    player.key(pygame.K_F1)
    assert player.scene is exam
    assert "Help is closed" in player.words
    pass_time(player, 10)
    answer(player, "++++++-" * 7)
    pass_time(player, 1.5)
    assert scores(player, "exam") == [42]
    assert "The house edge against you" in player.words
    seen = set(player.controls)
    player.click("More")
    assert {f"Drill miss {place}" for place in range(1, 9)} <= seen | set(player.controls)


@pytest.mark.parametrize(
    ("answers", "grade", "metal"), [("+", "A flawless paper", art.GOLD), ("-", "Plenty to gain", art.IRON)]
)
def test_the_exams_rosette_follows_its_grade(player, monkeypatch, answers, grade, metal):
    drawn, rosette = [], art.rosette
    open_mode(player, "Exam")
    monkeypatch.setattr(art, "rosette", lambda *given: drawn.append(given[-1]) or rosette(*given))
    answer(player, answers * 50)
    pass_time(player, 1.5)
    assert grade in player.words
    assert drawn == [metal]


def test_leaving_the_exam_asks_first(player):
    open_mode(player, "Exam")
    answer(player, "++")
    player.click("Back")
    player.click("Carry on")
    assert len(player.scene.answers) == 2
    player.click("Back")
    player.click("Leave")
    assert "Short: the Exam" in player.controls
    assert scores(player, "exam") == []


def test_leaving_a_lesson_asks_first(player):
    player.click_in_turn("Lessons", "Start")
    answer(player, "+++")
    player.key(pygame.K_ESCAPE)
    assert "You have 5 hands to go" in player.words
    player.click("Carry on")
    assert len(player.scene.answers) == 3


def test_a_lesson_by_keyboard_alone(player):
    player.key(pygame.K_1)
    for _ in LESSONS:
        player.key(pygame.K_TAB)
    player.key(pygame.K_RETURN)
    player.key(pygame.K_SPACE)
    for _ in range(5):
        pass_time(player, 1)
        player.key(pygame.K_n)
    pass_time(player, 1)
    assert scores(player, "lesson:insurance") == [3]
    player.key(pygame.K_ESCAPE)
    player.key(pygame.K_ESCAPE)
    assert isinstance(player.scene, PracticeScreen)


def test_practice_is_still_there_after_a_restart(sit, tmp_path):
    player = sit(folder=tmp_path)
    player.click("Practice")
    start_rush(player)
    answer(player, "++-")
    pass_time(player, 62)
    learner = player.session.practice.learner
    player.session.close()
    player = sit(folder=tmp_path)
    player.click("Practice")
    player.wait(0.3)
    assert player.session.practice.learner == learner
    assert scores(player, "rush") == [200]
    assert "1 hand to review" in player.words


def test_a_waiting_hand_asks_for_frames_only_for_the_coach_s_sway(player):
    player.click("Drill")
    player.wait(1.5)
    assert player.scene.stage is Stage.ASKING
    assert player.loop.canvas.next_frame == pytest.approx(player.loop.canvas.time + IDLE_FRAME)
    player.context.change(reduced_motion=True)
    player.wait(0.3)
    assert player.loop.canvas.next_frame == math.inf


@pytest.mark.parametrize("mode", ["Lessons", "Drill", "Rush", "Exam", "The Final"])
def test_random_input_never_breaks_a_mode(player, mode):
    random, hub = Random(mode), player.scene
    keys = [*MOVE_KEYS.values(), pygame.K_SPACE, pygame.K_TAB, pygame.K_RETURN, pygame.K_t, pygame.K_f]
    player.context.change(reduced_motion=mode == "Drill")
    for _ in range(80):
        if player.scene is hub:
            open_mode(player, mode)
        elif random.random() < 0.5:
            player.click(random.choice(list(player.controls)))
        else:
            player.key(random.choice(keys))
        pass_time(player, random.choice([0, 0.2, 0.6, 3]))
        assert not player.loop.canvas.overflows


def test_a_lesson_keeps_its_stars_though_left_at_the_last_answer(player):
    player.click("Lessons")
    player.key(pygame.K_SPACE)
    lesson = player.scene
    while not scores(player, lesson.plan.mode):
        player.wait(1.2)
        assert player.scene is lesson
        player.key(MOVE_KEYS[lesson.question.move])
    player.key(pygame.K_ESCAPE)
    assert scores(player, lesson.plan.mode) == [3]
