from random import Random

import pygame
import pytest

from game.coach.chart import Cell, Kind, typical_spot
from game.context import Place
from game.rules import Action
from game.screens.progress.plot import round_steps
from game.screens.shared.record_tabs import TITLE
from game.session import Session
from game.ui import theme
from support.long_game import play_moves
from support.saving import Clock, play_randomly

TOPICS = ("Results", "Skill", "Mastery", "Is it fair?")


def open_progress(player):
    player.go_to(Place.TABLE)
    player.click("Progress")
    player.wait(0.3)


def test_every_empty_page_says_what_will_fill_it(sit):
    player = sit()
    open_progress(player)
    for topic, words in zip(
        TOPICS, ("No rounds yet", "No habits yet", "A blank chart", "No rounds yet"), strict=True
    ):
        player.click(topic)
        assert words in player.words
    player.click("Play a round")
    assert "Deal" in player.controls


def test_today_is_kept_apart_from_all_time_and_a_refill_is_no_win(sit):
    clock = Clock()
    player = sit(session=Session(None, cards="Ts Kd 8h Qc  As 9d Kh 7c", clock=clock, background=False))
    play_moves(player.session, "S", bet=1000)
    clock.now += 86400
    play_moves(player.session, "", bet=100)
    open_progress(player)
    assert "Down 850: the house edge took 5, mistakes 0, luck 845" in player.words
    assert "Free refill" in player.words
    player.wait(0.5)
    player.click("Today")
    assert "Up 150: luck gave 150.4, the house edge took 0.4, mistakes 0" in player.words
    assert "Free refill" not in player.words
    player.click("Is it fair?")
    assert "Too few rounds to tell" in player.words
    clock.now += 86400
    player.click("Results")
    assert "No rounds today" in player.words


def test_the_banks_axis_numbers_the_last_round(sit):
    player = sit("Ts Kd 3h 7c  Th Kh 3d 7d  Tc Kc 3s 7s")
    for _ in range(3):
        play_moves(player.session, "S")
    open_progress(player)
    assert "Round 1 2 3 " in player.words


def test_a_habit_is_one_click_from_its_drill(sit):
    player = sit("Ts Kd 3h 7c")
    play_moves(player.session, "S")
    open_progress(player)
    player.click("Skill")
    assert "Standing on 13 against a ten" in player.words
    player.click("Drill habit 1")
    assert player.scene.question.cell == Cell(Kind.HARD, 13, 10)
    assert "Hit" in player.controls


def test_mastery_counts_only_answers_without_help(sit):
    player = sit()
    for total, action, helped in [(16, Action.HIT, False), (15, Action.HIT, True)] * 3 + [
        (19, Action.HIT, False)
    ]:
        player.session.practice.answer(typical_spot(Cell(Kind.HARD, total, 10)), action, "drill", helped)
    open_progress(player)
    player.click("Mastery")
    assert "Mastered 1 3 right in a row Learning 0 right last time Shaky 1" in player.words
    player.hover("16 against a ten")
    assert "Mastered: 3 right in 3 answers." in player.words
    player.click("17 against a ten")
    assert player.scene.question.cell == Cell(Kind.HARD, 19, 10)


def test_todays_mastery_shows_only_the_squares_answered_today(sit):
    clock = Clock()
    player = sit(session=Session(None, clock=clock, background=False))

    def answer(total, action, helped=False):
        player.session.practice.answer(typical_spot(Cell(Kind.HARD, total, 10)), action, "drill", helped)

    for total in (15, 16) * 3:
        answer(total, Action.HIT)
    clock.now += 86400
    answer(16, Action.HIT)
    answer(15, Action.HIT, helped=True)
    answer(18, Action.STAND)
    answer(19, Action.HIT)
    open_progress(player)
    player.click("Mastery")
    assert "2 of 281 squares mastered" in player.words
    player.wait(0.5)
    player.click("Today")
    assert "2 squares met today, 1 mastered" in player.words
    for square, record in {
        "16 against a ten": "Mastered: 1 right in 1 answer today.",
        "17 against a ten": "Shaky: 1 right in 2 answers today.",
        "15 against a ten": "You have not answered this without help today.",
    }.items():
        player.hover(square)
        assert record in player.words
        assert player.loop.canvas.overflows == []
    clock.now += 86400
    player.hover("Back")
    assert "No answers today" in player.words


def test_the_keyboard_alone_reaches_a_square(sit):
    player = sit()
    open_progress(player)
    for key in [pygame.K_TAB] * 4 + [pygame.K_RETURN] + [pygame.K_TAB] * 5 + [pygame.K_DOWN, pygame.K_RIGHT]:
        player.key(key)
    player.key(pygame.K_RETURN)
    assert player.scene.question.cell == Cell(Kind.HARD, 9, 3)


@pytest.mark.parametrize(
    ("tab", "words"),
    list(zip(TOPICS, ("The bank", "Costliest habits", "squares mastered", "Too few rounds"), strict=True)),
)
def test_history_is_a_tab_that_leads_back_to_each_of_the_others(sit, tab, words):
    player = sit("Ts Kd 3h 7c")
    play_moves(player.session, "S")
    open_progress(player)
    player.click("History")
    assert "Round 1" in player.controls
    player.click(tab)
    assert words in player.words
    player.click("Back")
    assert player.loop.stack.at_table


@pytest.mark.parametrize("first", [Place.PROGRESS, Place.HISTORY])
@pytest.mark.parametrize("tabs", [["History"], ["History", "History"], ["Skill", "History", "Mastery"]])
def test_back_from_any_tab_goes_to_where_the_first_was_opened(sit, first, tabs):
    player = sit()
    player.go_to(Place.HELP)
    opened_from = player.scene
    player.go_to(first)
    for tab in tabs:
        player.wait(0.5)
        player.click(tab)
    player.key(pygame.K_ESCAPE)
    assert player.scene is opened_from


@pytest.mark.parametrize("size", [(960, 540), (1024, 768)])
def test_the_tabs_hold_still_and_fit_beside_the_title_and_the_filters(sit, size):
    player = sit(size=size)
    open_progress(player)
    canvas, rows = player.loop.canvas, []
    half_title = canvas.measure(TITLE, theme.TITLE) / 2
    for tab, first_filter in (("Results", "Today"), ("History", "All rounds")):
        player.click(tab)
        boxes = {name: control.box for name, control in player.controls.items()}
        rows.append([boxes[name] for name in (*TOPICS, "History")])
        assert boxes["Back"].right < boxes["Results"].x
        assert boxes["History"].right < canvas.box.cx - half_title
        assert canvas.box.cx + half_title < boxes[first_filter].x
        assert canvas.overflows == []
    assert rows[0] == rows[1]


def test_wild_play_fits_every_page_and_is_still(sit):
    player = sit()
    play_randomly(player.session, Random(1), 900)
    open_progress(player)
    for topic in TOPICS:
        player.click(topic)
        player.wait(0.5)
        assert player.loop.canvas.overflows == []
        assert player.loop.canvas.next_frame > player.loop.now + 60
    assert "Moves off the chart change these rates" in player.words


@pytest.mark.parametrize(
    ("low", "high", "steps"),
    [(2.5, 2032, [0, 500, 1000, 1500, 2000, 2500]), (0, 1, [0, 1]), (1000, 1000, [1000, 1001])],
)
def test_axes_have_round_steps(low, high, steps):
    assert round_steps(low, high, most=5) == steps
