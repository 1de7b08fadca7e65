"""Matches, played through the five scenes with the mouse and the keys."""

import re
from datetime import date
from pathlib import Path

import pygame
import pytest

import game.scenes
from game.arcade.matches.forms import DUEL, KNOCKOUT
from game.arcade.matches.match import Move
from game.arcade.today import cup_of
from game.arcade.tour import TOUR
from game.formatting import ordinal, write_chips
from game.practice.drill_plan import Drill
from game.records.settings import CoachStyle
from game.rules.moves import Action
from game.rules.view import YOU
from game.screens.arcade import TourEndScreen
from game.screens.match_results import MatchResultsScreen
from game.ui.art.fruit import Feeling, fruit
from support.matches import (
    at_round,
    by_the_chart,
    finish,
    open_match,
    play_until,
    set_match,
    stepped,
    steps_of,
    take_turn,
    to_your_turn,
    wrong_move,
)
from support.presses import press_each
from support.tours.arcade import win_cherries

BOTH_WIN = "Ts Th 9d Ks Kh 8c"


def match_of(player):
    return player.session.matches.table.match


def at_the_last_hand(player, fixture=TOUR[0]):
    """Standing wins the match."""
    match = stepped(at_round(DUEL, 6, {"lemon": 1000, YOU: 1000}, BOTH_WIN), "10 100 S")
    set_match(player, match._replace(fixture=match.fixture._replace(key=fixture.key)))
    to_your_turn(player)
    return player


def with_a_hand_open(player):
    open_match(player, TOUR[1], "1")
    play_until(player, lambda match: match.view.turn)
    return player


def test_no_scene_tests_which_game_it_is_in():
    for file in Path(game.scenes.__file__).parent.rglob("*.py"):
        if file != Path(game.scenes.__file__):
            assert not re.search(
                r"FreePlay|MatchPlay|session\.(table|matches)", file.read_text(encoding="utf-8")
            ), file


def test_keys_alone_go_from_the_table_to_a_bet_in_the_first_duel(sit):
    player = sit()
    player.press_in_turn(pygame.K_a, pygame.K_RETURN, pygame.K_SPACE)
    to_your_turn(player)
    assert "Finish with more chips than Lemon" in player.lines
    player.press_in_turn(pygame.K_3, pygame.K_2, pygame.K_PLUS, pygame.K_SPACE)
    assert match_of(player).view.bet == 80


@pytest.mark.parametrize("cherries", [0, 1])
def test_the_first_duel_teaches_only_the_first_time(sit, cherries):
    player = sit()
    player.session.practice.record_score(TOUR[0].key, cherries)
    open_match(player, TOUR[0], "1")
    play_until(player, lambda match: match.round == 1)
    assert "Finish with more chips" not in player.words


def test_a_rooms_first_match_shows_what_is_different_and_leads_to_its_drill(sit):
    player = sit()
    open_match(player, TOUR[3], "1")
    assert (
        "Different here: Eight decks · Late surrender." in player.words
        and "surrender 15 against a ten" in player.words
    )
    player.click_in_turn("Drill these")
    assert isinstance(player.scene.plan, Drill) and player.scene.plan.rules == TOUR[3].room.rules
    player.click_in_turn("Back")
    assert "Start" in player.controls


def test_the_standings_never_lag_the_chips(sit):
    player = sit()
    chips = {"melon": 1000, YOU: 990, "plum": 1010, "lemon": 700}
    set_match(
        player, stepped(at_round(KNOCKOUT, 3, chips, "Ts 6h Td Tc 9d 7s 5h Kd 8c 9c Ks"), "200 100 15 25 S")
    )
    to_your_turn(player)
    assert "In danger" in player.lines
    player.click("Double")
    seen, heard = set(), set()
    while match_of(player).round == 3:
        player.frame(elapsed=0.1)
        view, lines = player.scene.moment().before, player.lines
        ranked = sorted(view.seats, key=lambda seat: (-view.worth_of(seat), -chips[seat.owner]))
        for place, seat in enumerate(ranked, 1):
            assert lines[lines.index(ordinal(place)) + 2] == write_chips(view.worth_of(seat))
        seen.add(tuple(seat.owner for seat in ranked))
        heard |= set(lines)
    assert len(seen) > 1 and {"Lemon is out", "You take the lead!"} <= heard


def test_advice_on_a_bet_is_free_and_the_plot_sets_the_bet(sit):
    player = sit()
    set_match(player, stepped(at_round(DUEL, 6, {"melon": 600, YOU: 697.5}, BOTH_WIN), "310"))
    to_your_turn(player)
    assert "Your chance" not in player.words
    player.press_in_turn(pygame.K_t)
    assert {
        "Bet 370. Win, and you beat Melon even after a blackjack.",
        "Your chance of winning the Duel, for each bet",
    } <= set(player.lines)
    box = player.controls["plot"].box
    player.click((box.right - 2, box.cy))
    assert player.scene.next_bet.amount == 500
    player.click_in_turn("Use 370", "Bet")
    assert match_of(player).view.bet == 370
    finish(player)
    assert not match_of(player).helped and {"Your bet, 370", "The best bet, 370"} <= set(player.lines)


def test_a_last_bet_with_no_chance_is_called_so_before_and_after(sit):
    player = sit()
    player.context.change(coach=True)
    set_match(player, stepped(at_round(DUEL, 6, {"melon": 1125, YOU: 300}, BOTH_WIN), "50"))
    to_your_turn(player)
    assert "Bet 300. Melon is all but out of reach." in player.lines
    player.click_in_turn("Use 300", "Bet")
    finish(player)
    assert {"Your bet, 300", "Any other bet"} <= set(player.lines) and "The best bet" not in player.words


@pytest.mark.parametrize(
    ("chips", "cards", "feeling"), [(1500, "Ts Th 9d 7s 7h Tc", Feeling.HAPPY), (500, BOTH_WIN, Feeling.GLUM)]
)
def test_once_a_match_is_won_a_rivals_face_goes_by_that_and_not_by_the_last_hand(sit, chips, cards, feeling):
    player = sit()
    set_match(player, stepped(at_round(DUEL, 6, {"lemon": chips, YOU: 1000}, cards), "10 100 S"))
    to_your_turn(player)
    player.click("Stand")
    to_your_turn(player)
    canvas = player.loop.canvas
    faces = canvas.pictures.painted_by(fruit)
    assert "Results" in player.controls
    assert [faces[stamp[0]][2] for stamp in canvas._stamps if stamp[0] in faces] == [feeling]


def test_the_ring_goes_to_the_move_that_the_match_calls_for(sit):
    player = sit()
    player.context.change(coach=True)
    set_match(
        player,
        stepped(at_round(DUEL, 6, {"melon": 1200, YOU: 1000}, "Tc 7h 5s Qd 5c 9d 9c", "strip"), "100 200 S"),
    )
    to_your_turn(player)
    assert player.scene.ringed is Action.DOUBLE and "Double, though the chart says stand" in player.lines
    player.click("Double")
    finish(player)
    assert {"You win the Duel!", "Not one miss"} <= set(
        player.lines
    ) and "Show me, hints and charts count as help" in player.words


def test_a_correction_holds_the_next_round_and_the_results_list_the_miss(sit):
    player = sit()
    player.context.change(coach=True, coach_style=CoachStyle.TEST_ME)
    set_match(player, stepped(at_round(DUEL, 5, {"lemon": 1000, YOU: 1000}, f"{BOTH_WIN} 5c"), "10 100 S"))
    to_your_turn(player)
    player.click("Hit")
    player.wait(12)
    assert match_of(player).round == 5 and "Better: stand" in player.words
    player.click("Go on")
    finish(player)
    assert {"One hand to look at", "You chose Hit"} <= set(player.lines)


@pytest.mark.parametrize(
    ("way", "helped"),
    [
        (["Chart"], True),
        (["Arcade", "Back", "Tables", "Your table"], True),
        (["Help", "Tips"], True),
        (["Practice", "Drill", "Hint"], True),
        (["Coach"], True),
        (["Arcade", "Rush"], False),
        (["Practice", "Drill"], False),
        (["Help", "Keys"], False),
        (["Progress", "Mastery"], False),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_help_is_an_answer_seen_while_a_hand_is_open_wherever_it_is_shown(sit, way, helped):
    player = sit("Ts 9d 6h 8c")
    player.deal(25)
    with_a_hand_open(player).click_in_turn(*way)
    assert (player.session.matches.open(TOUR[1]).helped, player.session.table.helped) == (helped, helped)


def test_the_chart_is_the_rooms_and_back_returns_to_the_match(sit):
    player = sit()
    open_match(player, TOUR[3], "1")
    play_until(player, lambda match: match.view.turn)
    player.click_in_turn("Chart")
    assert {"Basic strategy: Boardwalk", "Your hand"} <= set(player.lines)
    player.click_in_turn("Back")
    assert "The Boardwalk Duel" in player.lines


def test_leaving_just_after_winning_keeps_the_cherries_and_the_results(sit, tmp_path):
    player = sit(folder=tmp_path)
    open_match(player, TOUR[0], "6")
    play_until(player, lambda match: match.round == 6 and match.view.turn)
    take_turn(player)
    player.click_in_turn("Arcade")
    assert "3 of 72" in player.lines
    player.session.close()
    player = sit(folder=tmp_path)
    player.click_in_turn("Arcade", "The Cherry Room", "Results")
    assert "You win the Duel!" in player.lines
    player.press_in_turn(pygame.K_a)
    assert match_of(player).round == 0 and "Start" in player.controls


def test_a_match_resumes_after_a_quit(sit, tmp_path):
    player = with_a_hand_open(sit(folder=tmp_path))
    match = match_of(player)
    player.session.close()
    player = sit(folder=tmp_path)
    assert match_of(player) == match and player.controls["Stand"].why_not is None


def test_quitting_after_being_knocked_out_opens_on_the_results(sit, tmp_path):
    player = sit(folder=tmp_path)
    open_match(player, TOUR[1], "1")
    table = player.session.matches.table
    for stepped_to in steps_of(
        table.match, lambda at: Move(wrong_move(at.view)) if at.view.turn else at.stakes.mine.most
    ):
        table.move_to(stepped_to)
    assert not table.match.view.yours
    player.session.close()
    player = sit(folder=tmp_path)
    player.app._show_game()
    player.loop.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=0)], 0)  # as the first frame is drawn
    player.wait(0.5)
    assert isinstance(player.scene, MatchResultsScreen)


def test_the_menu_in_a_match_gives_it_up_and_cannot_erase_the_game(sit):
    player = with_a_hand_open(sit())
    player.click_in_turn("Menu")
    assert "Start over" not in player.controls
    player.click_in_turn("Give up", "Keep playing", "Give up", "Give up")
    assert "You gave up, and came 4th of 4" in player.lines


def test_steady_tapping_hurries_a_round_but_never_places_the_next_bet(sit):
    player = sit()
    set_match(player, stepped(at_round(DUEL, 2, {"lemon": 1000, YOU: 1000}, BOTH_WIN), "10 100 S"))
    to_your_turn(player)
    player.click("Stand")
    press_each(player, [pygame.K_SPACE] * 20, 0.4)
    assert (match_of(player).round, match_of(player).view.bet, player.scene.next_bet.amount) == (3, 0, 100)


def test_the_last_cups_first_cherry_leads_to_the_ending_and_no_steady_tap_dismisses_it(sit):
    player = sit()
    win_cherries(player, [2] * (len(TOUR) - 1))
    at_the_last_hand(player, TOUR[-1]).click("Stand")
    for screen in MatchResultsScreen, TourEndScreen:
        press_each(player, [pygame.K_SPACE] * 10, 1)
        assert isinstance(player.scene, screen) and "Wait a moment, then press" in player.words
        player.wait(0.6)
    at_the_last_hand(player, TOUR[-1]).click("Stand")
    finish(player)
    assert "Rematch" in player.controls


def test_a_trophy_won_in_the_last_round_waits_for_the_results(sit):
    player = at_the_last_hand(sit())
    player.click("Stand")
    player.session.practice.record_score("exam", 50)
    while player.loop.stack.at_table:
        assert "Full marks" not in player.words
        player.click("Results") if "Results" in player.controls else player.frame(elapsed=0.1)
    player.wait(1)
    assert "Full marks" in player.words


def test_todays_cup_ends_with_the_calendar_and_the_line_to_copy(sit, monkeypatch):
    copied, player = [], sit()
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player.session.practice.record_score("cup:2026-02-27", 1)
    player.go_to(cup_of(date(2026, 3, 14)))
    play_until(player, lambda match: match.round == 2)
    player.click_in_turn("Menu", "Give up", "Give up", "Copy result")
    assert (
        copied[0].startswith("Blackjack, the Cup of 14 Mar 2026: 5th with") and "March 2026" in player.lines
    )
    firsts = player.lines.count("1st")
    player.click_in_turn("Earlier month")
    assert "February 2026" in player.lines and player.lines.count("1st") == firsts + 1
    player.click_in_turn("Rematch")
    assert "This try is not recorded." in player.lines


def test_a_cup_takes_under_five_minutes_with_four_seconds_for_each_choice(sit):
    player, choices = sit(), []
    open_match(player, TOUR[2], "1")
    finish(player, lambda position: choices.append(position) or by_the_chart(position))
    assert len(match_of(player).standings) == 11
    assert player.loop.now + 4 * len(choices) < 300
