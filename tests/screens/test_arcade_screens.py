from datetime import date, datetime

import pygame
import pytest

from game.arcade.saved_runs import rounds_under_way
from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe
from game.arcade.tour import TOUR
from game.context import Place
from game.rules.rooms import ROOMS, ROOMS_BY_ID
from game.screens.arcade import ArcadeScreen, TourEndScreen
from game.screens.arcade.rooms import SIGNATURES
from game.screens.practice import PracticeScreen
from game.screens.practice.rush import Clock, RushScreen
from game.screens.practice.untimed_rush import UntimedRush
from game.screens.trophies import TrophiesScreen
from game.ui.art import shapes
from support import runs
from support.tours.arcade import finish_runs

DAY = date(2031, 3, 9)


def set_clock(player, *time):
    player.session.clock = datetime(DAY.year, DAY.month, *time).timestamp


def asked_for(player, monkeypatch):
    """The places asked for from now on, which are not opened."""
    places = []
    monkeypatch.setattr(player.context, "go_to", places.append)
    return places


def test_the_link_the_menu_and_a_key_each_open_the_arcade(sit):
    player = sit()
    for way in (["Arcade"], ["Menu", "Arcade"], []):
        player.click_in_turn(*way) if way else player.press_in_turn(pygame.K_a)
        assert isinstance(player.scene, ArcadeScreen)
        player.press_in_turn(pygame.K_ESCAPE)
        assert player.loop.stack.at_table


def test_every_room_has_a_signature():
    assert list(SIGNATURES) == [room.id for room in ROOMS]


def test_a_newcomer_is_shown_where_to_start(sit, monkeypatch):
    player = sit()
    player.click_in_turn("Arcade")
    assert {"Start here", "Start the Tour", "0 of 72", "Not played"} <= set(player.lines)
    assert "See the ending" not in player.controls
    places = asked_for(player, monkeypatch)
    player.press_in_turn(pygame.K_RETURN)
    assert places == [TOUR[0]]


def test_enter_plays_the_first_run_not_finished(sit, monkeypatch):
    player = sit()
    finish_runs(player, [3, 0, 2, 3])
    player.click_in_turn("Arcade")
    assert {"Next", "Play Boardwalk", "8 of 72"} <= set(player.lines)
    places = asked_for(player, monkeypatch)
    player.press_in_turn(pygame.K_RETURN)
    assert places == [TOUR[4]]


def test_enter_on_a_marked_tile_opens_that_room(sit):
    player = sit()
    player.click_in_turn("Arcade")
    player.press_in_turn(pygame.K_TAB, pygame.K_TAB, pygame.K_RIGHT, pygame.K_RETURN)
    assert {"Late surrender", "Half a bet back"} <= set(player.lines)


def test_a_run_is_locked_until_the_one_before_is_finished_however_it_went(sit, monkeypatch):
    player = sit()
    finish_runs(player, [0])
    player.click_in_turn("Arcade", "The Cherry Room")
    assert [player.controls[f"run {n}"].label for n in (1, 2, 3)] == ["Play again", "Play", "Locked"]
    assert "Best 1,850 points" in player.lines
    places = asked_for(player, monkeypatch)
    player.press_in_turn(pygame.K_3, pygame.K_1, pygame.K_RETURN)
    player.click_in_turn("Locked")
    assert places == [TOUR[0], TOUR[1]]


def test_a_room_tells_of_its_clock_only_while_clocks_are_on(sit):
    player = sit()
    player.click_in_turn("Arcade", "The Neon Trap")
    assert "6 seconds for each · totals hidden" in player.words
    player.context.change(clocks=False)
    player.hover("Back")
    assert "no clock · totals hidden" in player.words


def test_keys_1_to_4_open_the_modes(sit, monkeypatch):
    player = sit()
    set_clock(player, DAY.day, 12)
    player.click_in_turn("Arcade")
    places = asked_for(player, monkeypatch)
    player.press_in_turn(pygame.K_1, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_2, pygame.K_3, pygame.K_4)
    assert places == [Survival(), TodaysShoe(DAY), Place.RUSH, Place.TROPHIES]


def test_trophies_come_back_to_the_arcade(sit):
    player = sit()
    player.click_in_turn("Arcade", "Trophies")
    assert isinstance(player.scene, TrophiesScreen)
    player.click_in_turn("Back")
    assert isinstance(player.scene, ArcadeScreen)


@pytest.mark.parametrize(
    ("clocks", "shown"), [(True, range(12, 2, -1)), (False, [77])], ids=["timed", "untimed"]
)
def test_survival_lists_the_ten_best_of_its_own_kind(sit, clocks, shown):
    player = sit()
    for score in range(1, 13):
        player.session.practice.record_score("survival", score)
    player.session.practice.record_score("survival:untimed", 77)
    player.context.change(clocks=clocks)
    player.click_in_turn("Arcade")
    assert f"Best {shown[0]} right" in player.lines
    player.click_in_turn("Survival")
    lines = player.lines
    assert [int(lines[place - 1]) for place, line in enumerate(lines) if line == "right"] == list(shown)


def test_todays_result_stands_until_local_midnight(sit, monkeypatch):
    player = sit()
    set_clock(player, DAY.day, 23, 59)
    player.session.practice.record_score(TodaysShoe(DAY).key, 25)
    player.session.practice.record_score(f"{TodaysShoe(DAY).key}:misses", 2)
    player.click_in_turn("Arcade")
    assert "25 of 27 right" in player.lines
    set_clock(player, DAY.day + 1, 0, 0)
    places = asked_for(player, monkeypatch)
    player.wait(31)
    assert "Not played" in player.lines
    player.click_in_turn("Today’s shoe")
    assert places == [TodaysShoe(DAY.replace(day=DAY.day + 1))]


@pytest.mark.parametrize(("hub", "screen"), [("Arcade", ArcadeScreen), ("Practice", PracticeScreen)])
def test_rush_goes_back_to_where_it_was_opened(sit, hub, screen):
    player = sit(rules=ROOMS_BY_ID["strip"].rules)
    player.click_in_turn(hub)
    player.press_in_turn(pygame.K_3)
    assert type(player.scene) is RushScreen
    player.press_in_turn(pygame.K_SPACE)
    assert player.scene.clock is Clock.COUNTDOWN
    player.click_in_turn("Back")
    assert isinstance(player.scene, screen)


def test_rush_from_the_arcade_obeys_the_clocks_setting(sit):
    player = sit()
    player.session.practice.record_score("rush", 4200)
    player.session.practice.record_score("rush:untimed", 900)
    player.context.change(clocks=False)
    player.click_in_turn("Arcade")
    assert "Best 900" in player.lines
    player.click_in_turn("Rush")
    assert isinstance(player.scene, UntimedRush)


@pytest.mark.parametrize(
    ("way_in", "way_back", "says"),
    [
        (["Start the Tour"], [], "Resume The Cherry Room"),
        (["Riviera", "run 1"], ["Riviera"], "Resume"),
        (["Riviera", "run 1"], [], "Under way"),
        (["Survival", "Play"], [], "Under way"),
        (["Today’s shoe"], [], "Resume"),
    ],
    ids=["next", "room", "tile", "survival", "today"],
)
def test_a_run_that_was_left_is_offered_again(sit, way_in, way_back, says):
    player = sit()
    set_clock(player, DAY.day, 12)
    player.click_in_turn("Arcade", *way_in)
    assert runs.to_a_decision(player)
    player.click_in_turn("Leave", *way_back)
    assert says in player.lines


def test_the_hub_plays_no_saved_run_again_to_open(sit, monkeypatch):
    player = sit()
    player.click_in_turn("Arcade", "Survival", "Play")
    assert runs.to_a_decision(player)
    monkeypatch.setattr("game.records.runs._replayed", lambda *_: pytest.fail("it would hold a frame"))
    player.click_in_turn("Leave")
    assert "Under way" in player.lines


@pytest.mark.parametrize("text", ["", "[]", '{"over":false,"rounds":3}', '{"over":true,"rounds":[[]]}'])
def test_only_an_unfinished_run_is_under_way(text):
    assert rounds_under_way(text) == 0


def test_a_finished_run_shows_its_cherries_and_opens_the_next(sit):
    player = sit()
    player.click_in_turn("Arcade", "Start the Tour")
    runs.finish(player, misses=(2,))
    player.wait(0.7)
    player.click_in_turn("Back")
    assert "2 of 72" in player.lines
    player.click_in_turn("The Cherry Room")
    assert [player.controls[f"run {n}"].label for n in (1, 2, 3)] == ["Play again", "Play", "Locked"]


def test_the_ending_is_earned_by_finishing_every_run(sit):
    player = sit()
    finish_runs(player, [3] * 23)
    player.click_in_turn("Arcade")
    assert "See the ending" not in player.controls
    finish_runs(player, [3] * 23 + [0])
    player.click_in_turn("Back", "Arcade", "See the ending")
    assert isinstance(player.scene, TourEndScreen)
    assert "69" not in player.lines
    player.wait(5)
    assert {"69", "You finished the Tour!", "3 cherries are still on the tree."} <= set(player.lines)
    assert "Replay The Neon Trap" in player.controls


def test_with_reduced_motion_the_ending_is_whole_at_once_and_still(sit):
    player = sit()
    finish_runs(player, [3] * 24)
    player.context.change(reduced_motion=True)
    player.go_to(Place.TOUR_END)
    player.wait(0.5)
    assert {"72", "A perfect Tour!"} <= set(player.lines)
    first = pygame.image.tobytes(player.picture, "RGB")
    for _ in range(6):
        player.wait(1)
        player.loop.redraw()
        player.frame()
        assert pygame.image.tobytes(player.picture, "RGB") == first


def test_a_run_finished_with_no_cherry_leaves_a_mark_on_its_rooms_tile(sit):
    def ticks():
        player.go_to(Place.TABLE)
        player.go_to(Place.ARCADE)
        player.wait(0.7)
        canvas = player.loop.canvas
        signs = canvas.pictures.painted_by(shapes.sign)
        return sum(signs[picture][0] == "tick" for picture, *_ in canvas._stamps if picture in signs)

    player = sit()
    before = ticks()
    player.session.practice.record_score(TOUR[3].key, 0)
    assert ticks() == before + 1
