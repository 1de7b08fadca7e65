from random import Random

import pygame
import pytest

from game.coach import strategy
from game.coach.chart import CELLS, Cell, Kind, typical_spot
from game.coach.sentences import slip_for
from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.context import Place
from game.records.stats.habits import PlayersHabit
from game.rules import Action
from game.rules.house_rules import CHERRY, Rules
from game.rules.rooms import ROOMS, ROOMS_BY_ID
from game.screens.progress import layout
from game.screens.progress.habits import habit_controls
from game.screens.shared.record_tabs import TITLE
from game.session import Session
from game.ui import page, theme
from game.ui.plot import round_steps
from game.ui.scene import ControlState
from game.worker import Worker
from support.long_game import play_moves, tour_the_tables
from support.saving import Clock, play_randomly

STRIP, LONDON = ROOMS_BY_ID["strip"].rules, ROOMS_BY_ID["london"].rules
TOPICS = ("Results", "Skill", "Mastery", "Is it fair?")


def open_progress(player):
    player.go_to(Place.TABLE)
    player.click("Progress")
    player.wait(0.3)


def drills_asked_for(player, control):
    player.controls[control].press()
    return list(player.context.places_wanted)


def open_tab(player, tab):
    open_progress(player)
    player.click(tab)
    player.wait(0.3)


def test_every_empty_page_says_what_will_fill_it(sit):
    player = sit()
    open_progress(player)
    for topic, words in zip(
        TOPICS, ("No free play yet", "No habits yet", "A blank chart", "No free play yet"), strict=True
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
    assert "No free play today" in player.words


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
    player.wait(0.2)
    assert "You stand on hard 13 to 16 too often Stand on hard 13 to 16 against 2 to 6" in player.words
    [region] = drills_asked_for(player, "Drill habit 1")
    assert {Cell(Kind.HARD, 13, 10), Cell(Kind.HARD, 13, 6)} < {*region.cells, *region.decoys}
    player.wait(0.3)
    assert player.scene.question.cell in region.cells
    assert "Hit" in player.controls


def test_mastery_counts_only_answers_without_help(sit):
    player = sit()
    for total, action, helped in [(16, Action.HIT, False), (15, Action.HIT, True)] * 3 + [
        (19, Action.HIT, False)
    ]:
        player.session.practice.answer(
            typical_spot(Cell(Kind.HARD, total, 10), CHERRY), action, "drill", helped
        )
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
        player.session.practice.answer(
            typical_spot(Cell(Kind.HARD, total, 10), CHERRY), action, "drill", helped
        )

    for total in (15, 16) * 3:
        answer(total, Action.HIT)
    clock.now += 86400
    answer(16, Action.HIT)
    answer(15, Action.HIT, helped=True)
    answer(18, Action.STAND)
    answer(19, Action.HIT)
    open_progress(player)
    player.click("Mastery")
    assert "2 of 281 hands mastered" in player.words
    player.wait(0.5)
    player.click("Today")
    assert "2 hands met today, 1 mastered" in player.words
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
    for key in [pygame.K_TAB] * 4 + [pygame.K_RETURN] + [pygame.K_TAB] * 6 + [pygame.K_DOWN, pygame.K_RIGHT]:
        player.key(key)
    player.key(pygame.K_RETURN)
    assert player.scene.question.cell == Cell(Kind.HARD, 9, 3)


@pytest.mark.parametrize(
    ("tab", "words"),
    list(zip(TOPICS, ("The bank", "Costliest habits", "hands mastered", "Too few rounds"), strict=True)),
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


def test_misses_in_practice_are_a_habit_and_cost_no_chips(sit):
    player = sit()
    for card, up in [(2, 4), (2, 7), (3, 5), (7, 2)] * 7:
        player.session.practice.answer(typical_spot(Cell(Kind.PAIR, card, up), CHERRY), Action.HIT, "drill")
    open_tab(player, "Skill")
    assert "You don’t split twos, threes and sevens" in player.words
    assert "28 misses, one rule  ·  in practice" in player.words
    assert "Drill habit 2" not in player.controls


def test_a_habit_from_another_table_drills_only_what_holds_here(sit):
    player = sit(rules=STRIP)
    for cell in Cell(Kind.HARD, 11, 6), Cell(Kind.HARD, 16, 10):
        player.session.practice.answer(typical_spot(cell, STRIP), Action.HIT, "drill")
    player.session.table.sit_at(LONDON)
    open_tab(player, "Skill")
    assert "Always double 11. 1 miss  ·  in practice  ·  The Strip" in player.words
    assert player.controls["Drill habit 2"].why_not.endswith("sit at The Strip")
    assert [region.name for region in drills_asked_for(player, "Drill habit 1")] == [
        "Double 10 and 11 against 2 to 9"
    ]


def test_one_table_can_be_chosen_by_mouse_or_keyboard(sit):
    player = sit("Ts Kd Qh 7c", rules=Rules(decks=1, resplit_aces=True, surrender=True))
    play_moves(player.session, "S", bet=1000)
    open_progress(player)
    assert "All tables" not in player.controls
    assert "Up 1,000: the rules gave 0.8, luck 999.2, mistakes took 0" in player.words
    assert "Your edge" in player.words
    assert "House edge" not in player.words
    player.session.table.sit_at(STRIP)
    open_progress(player)
    player.click("All tables")
    player.wait(0.7)
    player.click("The Strip")
    player.wait(0.7)
    assert "No free play yet" in player.words
    player.click("Tables")
    for key in pygame.K_DOWN, pygame.K_RETURN:
        player.wait(0.7)
        player.key(key)
    player.wait(0.7)
    assert "Unnamed table: won and lost" in player.words
    player.click("Tables")
    player.wait(0.7)
    player.key(pygame.K_ESCAPE)
    assert "Unnamed table" in player.controls


@pytest.mark.parametrize("kept_in_the_save", [True, False])
def test_the_outcomes_of_ones_own_tables_are_worked_out_off_the_frame(sit, monkeypatch, kept_in_the_save):
    own = Rules(decks=1, blackjack_pays="6:5", doubling="10-11"), Rules(decks=2, surrender=True)
    player = sit()
    tour_the_tables(player.session, (*own, CHERRY), 5, Random(1))
    if not kept_in_the_save:
        player.session.save.write([("DELETE FROM strategies", {})])
    monkeypatch.setattr(strategy, "_known", {})
    monkeypatch.setattr(strategy, "_known_outcomes", {})
    with monkeypatch.context() as busy:
        busy.setattr(Worker, "work_here", lambda _: False)
        open_progress(player)
        assert "Working out the range of luck at your table…" in player.lines
        player.click("Is it fair?")
        assert "One moment" in player.lines
        assert not set(own) & set(strategy._known_outcomes)
        assert kept_in_the_save or not set(own) & set(strategy._known)
    player.wait(1)
    assert {"Wins", "Pushes", "Losses"} <= set(player.lines)
    assert player.words.count("of 15 rounds") == 4
    player.click("Results")
    assert "luck lands in the blue range" in player.words


def test_mastery_goes_by_the_square_and_its_right_move_at_this_table(sit):
    player = sit()
    three_cards = Spot((2, 4, 5), 9, frozenset({Action.HIT, Action.STAND}))
    sixteens = [typical_spot(Cell(Kind.HARD, 16, up), CHERRY) for up in (7, 10)]
    for spot in [three_cards, *sixteens] * 3:
        player.session.practice.answer(spot, Action.HIT, "drill")
    open_tab(player, "Mastery")
    assert "2 of 281 hands mastered" in player.words
    player.session.table.sit_at(STRIP)  # which surrenders 16 against a ten, and 17 against an ace
    open_tab(player, "Mastery")
    assert "1 of 291 hands mastered Chart: The Strip" in player.words


@pytest.mark.parametrize("clocks", [True, False])
def test_a_slow_square_is_marked_unless_the_clocks_are_off(sit, clocks):
    player = sit()
    player.session.practice.answer(
        typical_spot(Cell(Kind.HARD, 16, 10), CHERRY), Action.HIT, "drill", seconds=6
    )
    player.context.change(clocks=clocks)
    open_tab(player, "Mastery")
    player.hover("16 against a ten")
    assert ("Slow 1" in player.words, "Learning, but slow" in player.words) == (clocks, clocks)


def test_every_habit_of_every_room_fits_its_row(sit):
    player = sit()
    canvas = player.loop.canvas
    _, panel = layout.skill_panels(page.content_box(canvas.box))
    slips = {}
    for room in ROOMS:
        for spot in (typical_spot(cell, room.rules) for cell in CELLS):
            slips |= {slip_for(spot, action): spot for action in spot.legal - {chart_move(spot)}}
    for slip, spot in slips.items():
        [row] = habit_controls(panel, [PlayersHabit(slip, 1234, 12345.5, 9, spot, None)], player.context)
        row.look(canvas, row, ControlState(0, False))
    assert len(slips) > 60
    assert canvas.overflows == []


def test_a_list_of_many_tables_fits_the_window(sit):
    player = sit()
    unusual = Rules(
        decks=1,
        hits_soft_17=True,
        blackjack_pays="6:5",
        doubling="9-11",
        double_after_split=False,
        max_hands=3,
        resplit_aces=True,
        surrender=True,
    )
    tour_the_tables(player.session, [*(room.rules for room in ROOMS), unusual], 1, Random(1))
    open_progress(player)
    player.click("All tables")
    player.wait(0.3)
    assert len(player.controls) == 10
    assert all(player.loop.canvas.box.holds((row.box.x, row.box.bottom)) for row in player.controls.values())
    assert "You are here  ·  One deck" in player.words
    assert player.loop.canvas.overflows == []
