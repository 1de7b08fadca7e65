"""The Final's sittings, and its certificate."""

import shutil

import pygame
import pytest

from game.practice.final import SITTING
from game.records.scores import Score
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS, ROOMS_BY_ID
from game.screens.practice.certificate_screen import CertificateScreen
from game.screens.practice.final import FinalScreen
from game.screens.shared import saved_picture
from support.tours.practice import answer, clear_the_final, pass_time

STRIP = ROOMS_BY_ID["strip"].rules


def begin(player):
    player.click("Practice")
    player.key(pygame.K_5)
    return player


def test_a_sitting_is_short_gives_no_help_and_leads_to_the_next(sit):
    player = begin(sit())
    sitting = player.scene
    player.key(pygame.K_F1)
    assert player.scene is sitting
    assert "Hint" not in player.controls
    answer(player, "+" * SITTING)
    pass_time(player, 1.5)
    assert "256 squares to go" in player.words
    player.click("Next sitting")
    assert player.scene.final.left == 256


def test_it_resumes_from_the_files_of_a_game_that_was_never_closed(sit, tmp_path):
    player = begin(sit(folder=tmp_path / "open"))
    answer(player, "++-+")
    final = player.scene.final
    shutil.copytree(tmp_path / "open", tmp_path / "killed", ignore=shutil.ignore_patterns("*lock*"))
    player = begin(sit(folder=tmp_path / "killed"))
    assert player.scene.final == final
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
    assert practice.final_passed(STRIP).score == 290
    assert not practice.final_passed(CHERRY)
    pass_time(player, 1.5)
    player.click("Done")
    player.click("The Final")
    player.wait(0.7)
    assert "The Strip by playing all 291 squares of its chart correctly, 290 at" in player.words
    player.click("Save as a picture")
    [file] = tmp_path.glob("*certificate*.png")
    assert pygame.image.load(file).size == saved_picture.PAGE
    player.click("Take it again")
    answer(player, "+")
    assert (practice.final_at(STRIP).left, practice.final_passed(STRIP).score) == (290, 290)


def certificate_of(player, rules):
    player.context.stack.push(CertificateScreen(player.context, rules, Score(250, 1.8e9), FinalScreen))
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
