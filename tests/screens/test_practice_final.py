"""The Final's sittings, and its certificate."""

import shutil

import pygame
import pytest

from game.coach.sentences import sentences_for
from game.practice.final import SITTING, Result
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS, ROOMS_BY_ID
from game.screens.practice import boards, layout
from game.screens.practice.certificate_screen import CertificateScreen
from game.screens.practice.final import RULE_SHARE, sit_final
from game.screens.shared import saved_picture
from game.ui import theme
from support.odd_tables import at_every_table
from support.tours.practice import answer, clear_the_final, pass_time

STRIP = ROOMS_BY_ID["strip"].rules


def begin(player):
    player.click("Practice")
    player.press_in_turn(pygame.K_3)
    player.key(pygame.K_2)
    return player


def test_a_sitting_is_short_gives_no_help_and_leads_to_the_next(sit):
    player = begin(sit())
    sitting = player.scene
    player.key(pygame.K_F1)
    assert player.scene is sitting
    assert "Hint" not in player.controls
    answer(player, "+" * SITTING)
    pass_time(player, 1.5)
    assert "289 hands to go" in player.words
    player.click("Next sitting")
    assert player.scene.plan.final.left == 289


def test_it_resumes_from_the_files_of_a_game_that_was_never_closed(sit, tmp_path):
    player = begin(sit(folder=tmp_path / "open"))
    answer(player, "++-+")
    final = player.scene.plan.final
    shutil.copytree(tmp_path / "open", tmp_path / "killed", ignore=shutil.ignore_patterns("*lock*"))
    player = begin(sit(folder=tmp_path / "killed"))
    assert player.scene.plan.final == final
    assert (len(final.cleared), len(final.owed)) == (3, 1)
    assert player.session.practice.final_at(STRIP).hands == 0


def test_the_last_square_earns_a_certificate_for_that_table_to_see_again_and_save(sit, tmp_path, monkeypatch):
    monkeypatch.setattr(saved_picture, "documents_folder", lambda: tmp_path)
    player = sit(rules=STRIP)
    practice = player.session.practice
    clear_the_final(player, but=1)
    answer(begin(player), "-")
    assert not practice.final_passed(STRIP)
    answer(player, "+")
    assert practice.final_passed(STRIP).right == 332
    assert not practice.final_passed(CHERRY)
    pass_time(player, 1.5)
    player.click("Done")
    player.click("Long: the Final")
    player.wait(0.7)
    assert "The Strip by playing all 333 hands of its chart correctly, 332 at" in player.words
    player.click("Save as a picture")
    [file] = tmp_path.glob("*certificate*.png")
    assert pygame.image.load(file).size == saved_picture.PAGE
    player.click("Take it again")
    answer(player, "+")
    assert (practice.final_at(STRIP).left, practice.final_passed(STRIP).right) == (332, 332)


def test_the_mark_is_said_at_the_start(sit):
    player = begin(sit())
    pass_time(player, 1)
    player.wait(0.5)
    assert "A pass is 97% right first time That is 305 of 314 hands" in player.words


def out_of_reach(player):
    clear_the_final(player, but=250, misses=9)
    answer(begin(player), "+")
    assert "9 missed · a pass allows 9" in player.words
    answer(player, "-")
    assert "A pass is out of reach" in player.words
    pass_time(player, 1)
    player.click_in_turn("Next")
    assert "10 hands to look at" in player.words
    return player


def test_out_of_reach_leads_to_a_drill_of_the_misses_and_then_to_a_new_start(sit):
    player = out_of_reach(sit())
    misses = player.session.practice.record_at(CHERRY).misses
    player.click("Drill the misses")
    while "Done" not in player.controls:
        answer(player, "+")
        pass_time(player, 1)
    assert all(player.session.practice.learner.recall(skill).streak >= 3 for skill in misses.skills)
    player.wait(0.7)
    player.click_in_turn("Done", "Long: the Final")
    assert "Drill the misses" not in player.controls
    player.click("Start again")
    assert player.scene.plan.final == player.session.practice.final_at(CHERRY)
    assert player.scene.plan.final.left == 314


def test_one_finished_below_the_mark_has_no_certificate(sit):
    player = out_of_reach(sit())
    player.click("Finish anyway")
    answer(player, "-+")
    player.click_in_turn("Back")
    clear_the_final(player, but=1)
    player.click_in_turn("Long: the Final", "Finish anyway")
    answer(player, "+")
    pass_time(player, 1.5)
    player.wait(0.7)
    assert "Finished, not passed 303 of 314 hands were right" in player.words
    assert not player.loop.canvas.overflows
    player.click_in_turn("Done")
    assert "Finished, not passed" in player.words
    player.click_in_turn("Back")
    assert "Drill the Final’s misses" in player.words
    assert "final" not in player.session.trophies.won
    player.click_in_turn("Continue")
    assert "The Final’s misses" in player.words


def test_a_failed_retake_leaves_the_certificate(sit):
    player = sit()
    clear_the_final(player, but=0)
    clear_the_final(player, but=250, misses=10)
    player.click_in_turn("Practice", "Test", "Long: the Final", "Resume the retake")
    assert "Your certificate stands." in player.words
    assert player.session.practice.final_passed(CHERRY).right == 314


def certificate_of(player, rules):
    player.context.stack.push(CertificateScreen(player.context, rules, Result(310, 314, 1.8e9), sit_final))
    player.wait(0.7)


def test_a_certificate_that_cannot_be_saved_says_so(sit, tmp_path, monkeypatch):
    monkeypatch.setattr(saved_picture, "documents_folder", lambda: tmp_path / "missing")
    player = sit()
    certificate_of(player, CHERRY)
    player.click("Save as a picture")
    player.wait(0.4)
    assert "could not be saved" in player.words


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_every_rooms_certificate_fits(sit, room):
    player = sit()
    certificate_of(player, room.rules)
    assert room.name in player.lines
    assert not player.loop.canvas.overflows


@at_every_table
def test_every_rule_fits_the_board_above_the_map(sit, rules):
    canvas = sit().loop.canvas
    upper, _ = layout.side_boxes(canvas.box, RULE_SHARE)
    for sentence in sentences_for(rules):
        boards.draw_centred(canvas, sentence.text, boards.draw_board(canvas, upper, "The rule"), theme.TITLE)
    assert not canvas.overflows
