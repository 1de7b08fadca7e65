"""Rush on screen, in both forms."""

import pygame
import pytest

from game.arcade.rush import UNTIMED_HANDS
from game.context import Place
from game.rules.rooms import ROOMS_BY_ID
from game.screens.arcade import ArcadeScreen
from game.screens.practice import early_presses
from game.screens.practice.results import ResultsScreen
from game.ui.table.rail import MOVE_NAMES
from support.player import MOVE_KEYS
from support.presses import press_each
from support.tours.practice import answer, pass_time

STRIP = ROOMS_BY_ID["strip"].rules


@pytest.fixture
def player(sit):
    return sit()


def start(player, *form):
    player.click_in_turn("Arcade", "Rush", *form)
    player.click("Start")
    pass_time(player, 2.5)
    return player.scene


def scores(player, mode):
    return [best.score for best in player.session.practice.best_scores(mode)]


def test_rush_is_listed_in_the_arcade_only_and_goes_back_there(player):
    player.click_in_turn("Practice")
    assert "Rush" not in player.words
    player.click_in_turn("Back", "Arcade", "Rush", "Three lives", "Back")
    assert isinstance(player.scene, ArcadeScreen)


def test_rush_is_at_the_table_where_you_sit_with_scores_of_its_own(sit):
    player = sit(rules=STRIP)
    assert start(player).question.spot.rules == STRIP and "Surrender" in player.controls
    answer(player, "++")
    pass_time(player, 62)
    assert (scores(player, "rush"), scores(player, f"rush@{STRIP.key}")) == ([], [200])


def test_three_lives_go_to_misses_and_to_the_clock(player):
    rush = start(player, "Three lives")
    answer(player, "+" * 9 + "-")
    assert (rush.plan.lives, rush.plan.level, rush.plan.limit) == (2, 2, 9)
    pass_time(player, 27)
    assert isinstance(player.scene, ResultsScreen) and "Out of time" in player.words
    assert scores(player, "rush:lives") == [9] and player.session.practice.learner.hands == 10


def test_the_totals_vanish_at_level_four_and_with_clocks_off_nothing_hurries(player):
    player.context.change(clocks=False)
    rush = start(player, "Three lives")
    pass_time(player, 60)
    answer(player, "+" * 24)
    pass_time(player, 1)
    assert rush.totals_hidden and rush.plan.lives == 3
    answer(player, "---")
    player.click("Back")
    assert (scores(player, "rush:lives"), scores(player, "rush:lives:untimed")) == ([], [24])


def test_with_the_clocks_off_sixty_seconds_is_a_set_of_hands(player):
    player.context.change(clocks=False)
    start(player)
    assert "second" not in player.words
    pass_time(player, 100)
    answer(player, "+" * UNTIMED_HANDS)
    pass_time(player, 3)
    assert (scores(player, "rush"), scores(player, "rush:untimed")) == ([], [11_000])
    assert player.session.save.read(lambda db: set(db.execute("SELECT seconds FROM decisions"))) == {(None,)}


def test_rush_scores_a_combo_saves_it_and_reviews_the_miss(player):
    start(player)
    answer(player, "+++++-+")
    pass_time(player, 62)
    assert scores(player, "rush") == [700]
    assert "A new best! 700" in player.words
    assert "One hand to look at" in player.words
    player.click("Done")
    player.wait(0.3)
    assert "Best 700" in player.words


def test_leaving_a_rush_half_way_asks_first_with_the_clock_stopped(player):
    rush = start(player)
    answer(player, "++")
    player.key(pygame.K_ESCAPE)
    spent = rush.plan.spent
    pass_time(player, 5)
    assert "You have 200 points. An unfinished Rush gets no score" in player.words
    player.click("Carry on")
    assert player.scene is rush and rush.plan.spent == spent and "Resume" in player.controls
    player.click_in_turn("Back", "Leave")
    assert rush not in player.loop.stack._scenes and scores(player, "rush") == []


def test_a_rush_pauses_and_resumes_from_deal_s_place(player):
    rush = start(player)
    player.click("Pause")
    spent = rush.plan.spent
    pass_time(player, 5)
    assert rush.plan.spent == spent
    player.click("Resume")
    pass_time(player, 3)
    assert rush.plan.spent > spent


def test_the_rush_clock_stops_and_the_cards_hide_without_focus(player):
    rush = start(player)
    player.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    spent = rush.plan.spent
    player.key(MOVE_KEYS[rush.question.move])
    pass_time(player, 90)
    assert (rush.plan.spent, rush.answers) == (spent, ())
    assert "Paused" in player.words
    player.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    player.key(MOVE_KEYS[rush.question.move])
    pass_time(player, 3)
    assert spent < rush.plan.spent < spent + 2
    assert rush.answers == ()


def test_only_a_rush_stopped_by_leaving_the_window_starts_again_by_itself(player):
    start(player)
    player.key(pygame.K_F1)
    player.key(pygame.K_F1)
    player.frame(pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWFOCUSGAINED))
    player.wait(3)
    assert "Paused" in player.words


def test_an_idle_rush_saves_no_score(player):
    start(player)
    pass_time(player, 62)
    assert "No hands played" in player.words
    assert scores(player, "rush") == []


@pytest.mark.parametrize("by_key", [True, False], ids=["key", "click"])
@pytest.mark.parametrize("gap", [0.4, 0.5])
def test_tapping_in_rush_costs_no_time_and_gets_one_notice(sit, by_key, gap):
    player = sit()
    player.go_to(Place.RUSH)
    player.click("Start")
    player.wait(2.5)
    rush = player.scene
    spent, move = rush.plan.spent, rush.question.move
    press_each(player, [MOVE_KEYS[move] if by_key else MOVE_NAMES[move]] * 40, gap)
    assert len(rush.answers) == 1 and rush.plan.spent - spent < 1.2
    assert "Too fast" in player.words and early_presses.TOO_SOON not in player.words
    assert "Wait a moment" not in player.words
    while "Too fast" in player.words:
        player.frame()
    assert rush.plan.spent - spent < 1.3
    player.key(MOVE_KEYS[move]) if by_key else player.click(MOVE_NAMES[move])
    assert len(rush.answers) == 2
