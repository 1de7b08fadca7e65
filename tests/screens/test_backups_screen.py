import shutil
from random import Random

import pygame
import pytest

from game.records.storage.folder import SAVE_NAME
from support import long_game
from support.paths import DATA
from support.saving import copy_version_1, history, tamper
from support.tours.practice import clear_the_final


def open_backups(player):
    player.click("Menu")
    player.click("Backups")
    player.wait(0.5)


def restores(player):
    return [name for name in player.controls if name.startswith("Restore")]


def test_a_backup_is_made_listed_and_restored_with_the_current_game_kept(sit, tmp_path):
    player = sit("Ts 9d Th 8c  Ts 9d 7h Kc", folder=tmp_path)
    player.deal(25)
    player.play("S")
    open_backups(player)
    assert "No backups yet" in player.words
    player.click("Back up now")
    player.click("Back up now")  # a double-click
    [restore] = restores(player)
    assert player.words.count("1 round 1,025") == 2
    player.key(pygame.K_ESCAPE)
    player.wait(0.5)
    player.deal()
    player.play("S")
    player.context.change(volume=5)
    open_backups(player)
    player.click(restore)
    player.settle()
    assert "1,025 play chips" in player.words
    assert (len(history(player.session)), player.session.settings.volume) == (1, 5)
    open_backups(player)
    assert player.words.index("2 rounds 1,000") < player.words.rindex("1 round 1,025")
    player.click(next(name for name in restores(player) if "daily" not in name))
    assert (player.session.table.view.bank, len(history(player.session))) == (1000, 2)


def test_a_backup_from_release_1_0_resumes_in_mid_split_and_is_left_as_it_was(sit, tmp_path):
    backup = copy_version_1(tmp_path).rename(tmp_path / "blackjack-backup-2026-05-28.sqlite")
    before = backup.read_bytes()
    player = sit(folder=tmp_path)
    open_backups(player)
    assert "7 rounds 1,090" in player.words
    player.click(*restores(player))
    player.settle()
    player.play("S S S")
    assert player.session.table.view.bank == 1210
    assert backup.read_bytes() == before


@pytest.mark.parametrize(
    ("fault", "words"),
    [("DELETE FROM game", "cannot be read"), ("PRAGMA user_version = 99", "newer version")],
)
def test_a_bad_backup_says_why_and_changes_nothing(sit, tmp_path, fault, words):
    copy_version_1(tmp_path)
    tamper(tmp_path, fault)
    bad = (tmp_path / SAVE_NAME).rename(tmp_path / "old.sqlite")
    player = sit(folder=tmp_path)
    open_backups(player)
    assert words in player.words
    assert not restores(player)
    assert not player.session.restore(bad)
    assert "nothing changed" in player.session.save.take_notices()[0]
    assert not list(tmp_path.glob("*backup*"))


def test_every_backup_of_many_can_be_reached(sit, tmp_path):
    player = sit(folder=tmp_path)
    for _ in range(20):
        long_game.play(player.session, 1, Random(1))
        player.session.save.back_up()
    open_backups(player)
    seen = dict.fromkeys(restores(player))
    while not player.controls["Older"].why_not:
        player.click("Older")
        seen |= dict.fromkeys(restores(player))
    assert len(seen) == 20
    player.click(list(seen)[-1])
    assert len(history(player.session)) == 1


def test_a_throwaway_game_says_that_it_has_none(sit):
    player = sit()
    open_backups(player)
    assert player.controls["Back up now"].why_not in player.words


def test_a_backup_shows_what_was_learnt(sit, tmp_path):
    player = sit(folder=tmp_path)
    player.session.save.back_up()
    clear_the_final(player, but=0)
    player.session.save.back_up()
    shutil.copy(DATA / "killed-release-2" / SAVE_NAME, tmp_path / "old.sqlite")
    open_backups(player)
    assert player.words.count("1 certificate") == 3
    assert player.words.count("Nothing learnt yet") == 1
