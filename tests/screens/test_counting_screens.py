"""The counting course, the Chart's indices and the trip planner, through the real loop."""

import pygame
import pytest

from game.coach import trip
from game.context import Place
from game.practice.counting.steps import Step
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS_BY_ID
from support.counting import begin, guess, turn_the_deck, type_text
from support.presses import press_each
from support.tours.practice import answer, clear_the_final, pass_time


def test_practice_has_four_tiles_and_continue_goes_on_to_counting(sit):
    player = sit()
    clear_the_final(player, but=0)
    player.click_in_turn("Practice")
    assert [one.label for one in player.controls.values() if one.id.startswith("tile")] == [
        "Lessons",
        "Drill",
        "Test",
        "Counting",
    ]
    assert "Counting 1: Tag the cards" in player.words and "square" not in player.words
    player.click_in_turn("Continue")
    assert player.scene.chosen is Step.TAGS


@pytest.mark.parametrize(("misses", "verdict"), [(2, "Passed"), (3, "Not yet")])
def test_a_step_is_passed_by_28_of_30_and_teaches_the_chart_nothing(sit, misses, verdict):
    player = sit()
    begin(player, Step.INDICES)
    guess(player, "-" * misses + "+" * (30 - misses))
    pass_time(player, 1.5)
    assert verdict in player.words and f"{misses} answers to look at" in player.words
    assert player.session.practice.counting(CHERRY) == {Step.INDICES: 30 - misses}
    assert player.session.practice.counting(ROOMS_BY_ID["strip"].rules) == {}
    assert player.session.practice.learner.hands == 0


@pytest.mark.parametrize("step", [Step.TAGS, Step.TRAY, Step.BETS])
def test_answers_can_be_typed(sit, step):
    player = sit()
    begin(player, step)
    cards = player.scene
    for done in range(14):
        pass_time(player, 1.5)
        wanted = cards.question.move
        type_text(player, wanted.replace("−", "-").lstrip("+").rstrip("½") or "1")
        if "½" in wanted:
            player.key(pygame.K_LEFT if wanted == "½" else pygame.K_RIGHT)
        if len(cards.answers) == done:
            player.key(pygame.K_RETURN)
    assert cards.plan.tally.marks == (True,) * 14


@pytest.mark.parametrize(("typed", "number"), [("5.5", "5½"), (".5", "½"), ("0,5", "½"), ("5\r", "5")])
def test_half_decks_can_be_typed_as_decimals(sit, typed, number):
    begin(player := sit(), Step.TRAY)
    pass_time(player, 1.5)
    type_text(player, typed)
    assert [answer.action for answer in player.scene.answers] == [number]


def test_enter_out_of_habit_leaves_a_correction_up(sit):
    begin(player := sit(), Step.TAGS)
    pass_time(player, 1.5)
    player.press_in_turn(pygame.K_2, pygame.K_RETURN)
    assert player.scene.missed
    player.key(pygame.K_RETURN)
    assert not player.scene.missed


def test_a_mashed_digit_answers_one_question(sit):
    player = sit()
    begin(player, Step.BETS)
    pass_time(player, 1)
    press_each(player, [ord(player.scene.question.move)] * 12, 0.3)
    assert len(player.scene.answers) == 1


def test_a_deck_is_timed_from_its_first_card_to_its_last_and_five_pass(sit):
    player = sit()
    begin(player, Step.DECK)
    pass_time(player, 40)
    cards = player.scene
    assert player.controls["0"].why_not
    turn_the_deck(player, 1)
    pass_time(player, 40)
    guess(player, "+" * 5)
    pass_time(player, 1.5)
    assert 23 <= cards.answers[0].seconds <= 26 and "Passed" in player.words
    player.click_in_turn("Next step")
    assert player.scene.chosen is Step.TRAY and "Best: 5 decks in a row" in player.words


def test_with_the_clocks_off_a_deck_may_take_any_time(sit):
    player = sit()
    player.context.change(clocks=False)
    begin(player, Step.DECK)
    guess(player, "+", seconds_a_pair=2)
    assert player.scene.plan.tally.run == 1 and "second" not in player.words


def test_the_chart_shows_the_indices_and_that_is_help(sit):
    player = sit("Ts Td 6h 7c")
    player.deal(25)
    player.click_in_turn("Chart", "By the count")
    player.hover("Index 1")
    assert "Stand on 16 against a ten at 0 or more." in player.words and player.session.table.helped
    player.click_in_turn("Basic")
    assert "Basic strategy: The Cherry Room" in player.words


def test_the_planner_opens_on_the_table_chosen_and_compares_two(sit):
    player = sit()
    player.click_in_turn(
        "Tables", "The Neon Trap", "Plan a trip", "Bet 1 down", "Compare another table", "Bet 2 up"
    )
    for room, bet in ("neon", 10), ("cherry", 15):
        plan = trip(400, bet, 210, ROOMS_BY_ID[room].rules)
        assert f"Average cost {-plan.average:.1f} Chance of going broke {plan.broke:.0%}" in player.words
    assert "The Cherry Room at 15 costs 28." in player.words


def test_the_planner_keeps_the_trip_while_another_table_is_chosen(sit):
    player = sit()
    player.click_in_turn("Tables", "The Neon Trap", "Plan a trip", "Bet 1 down", "Bank up", "Hours down")
    player.click_in_turn("Back", "Downtown", "Plan a trip")
    plan = trip(500, 10, 140, ROOMS_BY_ID["downtown"].rules)
    assert f"Average cost {-plan.average:.1f}" in player.words and "500 2 4" in player.words


def test_the_planner_refuses_absurd_sizes_and_keeps_what_was_set(sit):
    player = sit()
    player.go_to(Place.TRIP)
    player.click_in_turn("Hours")
    type_text(player, "9999")
    player.press_in_turn(pygame.K_RETURN)
    assert "Type a number from 0.25 to 200" in player.words
    player.click_in_turn("Cancel", "Bet 1")
    type_text(player, "5,000")
    player.press_in_turn(pygame.K_RETURN)
    assert "210 rounds" in player.words and "The bank must cover one bet." in player.words
    assert "Average cost" not in player.words


def test_the_players_own_mistakes_wait_for_enough_answers(sit):
    player = sit()
    player.click_in_turn("Practice", "Drill")
    answer(player, "+++-" * 24)
    player.click_in_turn("Back", "Plan a trip")
    assert player.controls["Yours"].why_not == "First play or drill 4 more hands without help"
    player.click_in_turn("Back", "Drill")
    answer(player, "++++")
    player.click_in_turn("Back", "Plan a trip", "Yours")
    assert (
        float(player.words.split("Average cost ")[1].split()[0]) > 50
        and f"Perfect play: {-trip(400, 15, 210).average:.1f}" in player.words
    )
