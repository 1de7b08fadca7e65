from datetime import date, datetime

import pygame
import pytest

from game.arcade.today import cup_of
from game.arcade.tour import TOUR
from game.context import Place
from game.rules.rooms import ROOMS
from game.screens.arcade import ArcadeScreen, TourEndScreen
from game.screens.arcade.rooms import SIGNATURES
from game.screens.trophies import TrophiesScreen
from game.ui.art import shapes
from support.matches import play_until
from support.tours.arcade import win_cherries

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


def test_enter_plays_the_first_match_with_no_cherry(sit, monkeypatch):
    player = sit()
    win_cherries(player, [3, 1, 1, 3])
    player.click_in_turn("Arcade")
    assert {"Next", "Play: The Boardwalk Knockout", "8 of 72"} <= set(player.lines)
    places = asked_for(player, monkeypatch)
    player.press_in_turn(pygame.K_RETURN)
    assert places == [TOUR[4]]


def test_enter_on_a_marked_tile_opens_that_room(sit):
    player = sit()
    player.click_in_turn("Arcade")
    player.press_in_turn(pygame.K_TAB, pygame.K_TAB, pygame.K_RIGHT, pygame.K_RETURN)
    assert {"Late surrender", "The Boardwalk Duel"} <= set(player.lines)


def test_a_match_is_locked_until_the_one_before_has_a_cherry(sit, monkeypatch):
    player = sit()
    win_cherries(player, [1, 0])
    player.click_in_turn("Arcade", "The Cherry Room")
    assert [player.controls[id].label for id in ("duel", "knockout", "cup")] == [
        "Rematch",
        "Rematch",
        "Locked",
    ]
    places = asked_for(player, monkeypatch)
    player.press_in_turn(pygame.K_3, pygame.K_1, pygame.K_RETURN)
    player.click_in_turn("Locked")
    assert places == [TOUR[0], TOUR[1]] and "Win a cherry in The Cherry Knockout first" in player.lines


def test_keys_1_to_3_open_the_tiles(sit, monkeypatch):
    player = sit()
    set_clock(player, DAY.day, 12)
    player.click_in_turn("Arcade")
    places = asked_for(player, monkeypatch)
    player.scene.catch_up()
    player.press_in_turn(pygame.K_1, pygame.K_2, pygame.K_3)
    assert places == [Place.RUSH, cup_of(DAY), Place.TROPHIES]


def test_trophies_come_back_to_the_arcade(sit):
    player = sit()
    player.click_in_turn("Arcade", "Trophies")
    assert isinstance(player.scene, TrophiesScreen)
    player.click_in_turn("Back")
    assert isinstance(player.scene, ArcadeScreen)


def test_progress_lists_every_score_and_leads_to_the_trophies(sit):
    player = sit()
    for score in range(1, 21):
        player.session.practice.record_score("rush:lives", score)
    player.click_in_turn("Progress", "Scores")
    assert {"Rush, three lives", "20 right", "1 to 14 of 20"} <= set(player.lines)
    player.click_in_turn("More")
    assert "1 right" in player.lines
    player.click_in_turn("Trophies")
    assert isinstance(player.scene, TrophiesScreen)


def test_todays_result_stands_until_local_midnight(sit, monkeypatch):
    player = sit()
    set_clock(player, DAY.day, 23, 59)
    player.session.practice.record_score(cup_of(DAY).key, 2)
    player.click_in_turn("Arcade")
    assert "You came 2nd" in player.lines
    set_clock(player, DAY.day + 1, 0, 0)
    places = asked_for(player, monkeypatch)
    player.wait(31)
    assert "Not played" in player.lines
    player.click_in_turn("Today’s Cup")
    assert places == [cup_of(DAY.replace(day=DAY.day + 1))]


@pytest.mark.parametrize(
    ("way_in", "way_back", "says"),
    [
        (["Start the Tour"], [], "Resume: The Cherry Duel"),
        (["Start the Tour"], ["The Cherry Room"], "Resume"),
        (["Today’s Cup"], [], "Under way"),
    ],
    ids=["next", "room", "today"],
)
def test_a_match_that_was_left_is_offered_again_without_being_played_again(
    sit, monkeypatch, way_in, way_back, says
):
    player = sit()
    player.click_in_turn("Arcade", *way_in)
    play_until(player, lambda match: match.round)
    monkeypatch.setattr("game.records.matches.read_match", lambda *_: pytest.fail("it would hold a frame"))
    player.click_in_turn("Arcade", *way_back)
    assert says in player.lines


def test_the_ending_is_earned_by_a_cherry_in_the_last_cup(sit):
    player = sit()
    win_cherries(player, [3] * 23 + [0])
    player.click_in_turn("Arcade")
    assert "See the ending" not in player.controls
    win_cherries(player, [3] * 23 + [1])
    player.click_in_turn("Back", "Arcade", "See the ending")
    assert isinstance(player.scene, TourEndScreen)
    assert "70" not in player.lines
    player.wait(5)
    assert {"70", "You finished the Tour!", "2 cherries are still on the tree."} <= set(player.lines)
    assert "Replay The Neon Cup" in player.controls


def test_with_reduced_motion_the_ending_is_whole_at_once_and_still(sit):
    player = sit()
    win_cherries(player, [3] * 24)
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


def test_a_match_with_no_cherry_gets_no_tick(sit):
    def ticks():
        player.go_to(Place.TABLE)
        player.go_to(Place.ARCADE)
        player.wait(0.7)
        canvas = player.loop.canvas
        signs = canvas.pictures.painted_by(shapes.sign)
        return sum(signs[picture][0] == "tick" for picture, *_ in canvas._stamps if picture in signs)

    player = sit()
    player.session.practice.record_score(TOUR[0].key, 0)
    assert ticks() == 0


def test_starting_over_names_all_that_goes_and_the_backup_shows_its_cherries(sit, tmp_path):
    player = sit(folder=tmp_path)
    win_cherries(player, [3, 3, 3, 2])
    player.click_in_turn("Menu", "Start over")
    for words in "Erase your whole game?", "11 cherries", "1 trophy", "hats", "best scores":
        assert words in player.words
    player.click_in_turn("Erase everything", "Menu", "Backups")
    assert player.words.index("0 rounds 1,000 0") < player.words.index("0 rounds 1,000 11")
