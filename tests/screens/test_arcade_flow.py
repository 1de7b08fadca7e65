"""Getting into runs and out of them: restarts, results, endings, and presses made in a hurry."""

from datetime import date

import pygame
import pytest

from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe
from game.arcade.tour import TOUR
from game.coach import advise
from game.context import Again, Place
from game.records.shoe_reports import longest_streak
from game.rules.view import Phase
from game.screens.arcade import TourEndScreen
from game.screens.practice import early_presses
from game.screens.run_results import RunResultsScreen
from game.ui.table.rail import MOVE_NAMES
from support.player import MOVE_KEYS
from support.presses import press_each
from support.runs import answer, to_a_decision
from support.tours.arcade import finish_runs
from support.tours.trophies import play_out_the_shoe

TODAY = TodaysShoe(date(2026, 3, 14))


def begin(player, place):
    player.go_to(place)
    to_a_decision(player, scored=True)
    return player.session.runs.table


def play_perfectly(player, place, until=lambda run: run.over):
    """Without the screen, which then picks the run up where it stands."""
    table = player.session.runs.open(place)
    while not until(table.run):
        table.deal() if table.view.phase is Phase.BETTING else table.act(advise(table.view).action, True)
    player.go_to(table.run if table.run.over else Again(place))
    player.frame()
    return table.run


def streak(player):
    return player.session.save.read(longest_streak)


def test_the_menu_in_a_run_restarts_the_run_and_cannot_erase_the_game(sit):
    player = sit()
    finish_runs(player, [3, 2])
    begin(player, TOUR[1])
    player.key(pygame.K_ESCAPE)
    assert "Start over" not in player.controls
    player.click("Restart run")
    player.frame()
    assert (player.scene.play.run.course, player.scene.play.run.rounds) == (TOUR[1], ())
    assert player.session.trophies.cherries == 5


def test_starting_over_names_all_that_goes_and_the_backup_shows_its_cherries(sit, tmp_path):
    player = sit(folder=tmp_path)
    finish_runs(player, [3, 3, 3, 2])
    player.click_in_turn("Menu", "Start over")
    for words in "Erase your whole game?", "11 cherries", "1 trophy", "hats", "best scores":
        assert words in player.words
    player.click_in_turn("Erase everything", "Menu", "Backups")
    assert player.words.index("0 rounds 1,000 0") < player.words.index("0 rounds 1,000 11")


@pytest.mark.parametrize(("held", "offered"), [(1, False), (2, True), (3, True)])
def test_a_replay_offers_a_restart_once_it_cannot_beat_its_best(sit, held, offered):
    player = sit()
    finish_runs(player, [held])
    table = begin(player, TOUR[0])
    assert "Restart run" not in player.controls
    answer(player, right=False)
    assert len(table.run.misses) == 1
    assert ("Restart run" in player.controls) == offered


def test_a_restarted_survival_keeps_its_score_once(sit):
    player = sit()
    play_perfectly(player, Survival(), until=lambda run: run.right == 5)
    assert player.scene.play.paused
    player.click_in_turn("Restart run", "Leave")
    assert not player.session.runs.under_way(Survival())
    assert [best.score for best in player.session.practice.best_scores("survival")] == [5]


def test_only_a_later_try_at_todays_shoe_can_be_restarted(sit):
    player = sit()
    run = play_perfectly(player, TODAY, until=lambda run: run.right == 3)
    assert player.scene.play.paused and "Restart run" not in player.controls
    player.key(pygame.K_ESCAPE)
    assert player.controls["Restart run"].why_not
    player.go_to(Again(TODAY, afresh=True))
    assert player.scene.play.run.marks == run.marks
    first = play_perfectly(player, TODAY)
    begin(player, Again(TODAY))
    player.click_in_turn("Pause", "Restart run")
    assert player.scene.play.run.rounds == () and player.session.runs.table.again
    assert player.session.runs.saved(TODAY).marks == first.marks


@pytest.mark.parametrize("by_key", [True, False], ids=["key", "click"])
@pytest.mark.parametrize("gap", [0.4, 0.5])
def test_tapping_in_rush_costs_no_time_and_gets_one_notice(sit, by_key, gap):
    player = sit()
    player.go_to(Place.RUSH)
    player.click("Start")
    player.wait(2.5)
    rush = player.scene
    left, move = rush.rush.left, rush.question.move
    press_each(player, [MOVE_KEYS[move] if by_key else MOVE_NAMES[move]] * 40, gap)
    assert len(rush.answers) == 1 and left - rush.rush.left < 1.2
    assert "Too fast" in player.words and early_presses.TOO_SOON not in player.words
    assert "Wait a moment" not in player.words
    while "Too fast" in player.words:
        player.frame()
    assert left - rush.rush.left < 1.3
    player.key(MOVE_KEYS[move]) if by_key else player.click(MOVE_NAMES[move])
    assert len(rush.answers) == 2


def test_a_steady_tap_dismisses_neither_the_results_nor_the_ending(sit):
    player = sit()
    finish_runs(player, [2] * (len(TOUR) - 1))
    play_perfectly(player, TOUR[-1], until=lambda run: run.standing.plays == 18)
    while not player.session.runs.table.run.over:
        to_a_decision(player)
        answer(player)
    for screen in RunResultsScreen, TourEndScreen:
        press_each(player, [pygame.K_SPACE] * 10, 1)
        assert isinstance(player.scene, screen) and "Wait a moment, then press" in player.words
        player.wait(0.6)
    player.key(pygame.K_SPACE)
    assert player.scene.play.run.course == TOUR[0]


def test_survivals_big_figure_is_what_the_ten_best_rank_by(sit):
    player = sit()
    run = play_perfectly(player, Survival(), until=lambda run: run.right == 7)
    player.wait(1)
    assert {"7 right", f"{run.score:,} points"} <= set(player.lines) and "Score" not in player.lines


def test_right_decisions_in_a_row_carry_from_run_to_run(sit):
    player = sit()
    first = play_perfectly(player, TOUR[0])
    assert streak(player) == first.right and "streak-25" not in player.session.trophies.won
    second = play_perfectly(player, TOUR[1])
    assert streak(player) == first.right + second.right and "streak-25" in player.session.trophies.won
    assert player.session.table.right_in_a_row == 0


@pytest.mark.parametrize("how", ["miss", "clock", "chart", "restart"])
def test_what_ends_a_streak_in_runs(sit, how):
    player = sit()
    play_perfectly(
        player, Survival(), until=lambda run: run.right >= 6 and run.view.phase is Phase.PLAYER_TURN
    )
    before = streak(player)
    if how == "chart":
        for place in Place.ARCADE, Place.CHART, Survival():
            player.go_to(place)
    to_a_decision(player)
    if how == "clock":
        player.session.runs.table.out_of_time()
    elif how == "restart":
        player.click_in_turn("Pause", "Restart run")
    else:
        answer(player, right=how == "chart")
    play_perfectly(player, TOUR[0], until=lambda run: run.right == 3)
    assert streak(player) == before >= 6


def test_a_later_try_at_todays_shoe_adds_nothing_to_the_streak(sit):
    player = sit()
    first = play_perfectly(player, TODAY)
    play_perfectly(player, TODAY)
    assert streak(player) == first.right


def test_the_last_cherry_leads_to_the_ending_once(sit):
    player = sit()
    finish_runs(player, [2] + [3] * (len(TOUR) - 1))
    play_perfectly(player, TOUR[0])
    player.click_in_turn("Every cherry is yours")
    assert isinstance(player.scene, TourEndScreen)
    play_perfectly(player, TOUR[0])
    assert "Play again" in player.controls


def test_the_hub_keeps_showing_a_best_when_the_clocks_go_off(sit):
    player = sit()
    for name, score in {"survival": 40, "rush": 1700, "rush:untimed": 900}.items():
        player.session.practice.record_score(name, score)
    player.context.change(clocks=False)
    player.click_in_turn("Arcade")
    assert "Best 40 right with clocks on" in player.words and "Best 900 with clocks off" in player.words


def test_a_trophy_waits_for_the_new_shoe_while_the_cut_card_is_out(sit):
    player = sit()
    player.context.change(coach=True)
    play_out_the_shoe(player.session)
    player.go_to(Place.TABLE)
    player.wait(1)
    assert "Report card" in player.lines and "Trophy won" not in player.words
    player.deal(10)
    player.play_by_the_chart()
    player.wait(1)
    assert "Trophy won" in player.words
