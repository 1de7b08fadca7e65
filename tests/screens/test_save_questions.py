"""What the player is asked about the save: at the start, and on quitting."""

import os
import shutil
import threading
import time
from contextlib import closing
from random import Random

import pygame
import pytest

from game import faults
from game import session as sessions
from game.records.backups import contents_of
from game.records.storage.copies import list_backups
from game.records.storage.folder import SAVE_NAME
from game.screens.backups import questions
from support import long_game
from support.player import Player
from support.saving import Clock, copy_version_1, full_disk, held, history, opened

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits")
LATER = "There is a later copy"


def rounds_in_backups(folder):
    return {contents_of(backup.file).rounds for backup in list_backups(folder)}


@pytest.fixture(params=["during play", "after quitting"])
def put_back(request, tmp_path):
    """A sync tool has put a copy with 10 rounds in the place of the save, which had 16."""
    folder = tmp_path / "game"
    with opened(folder) as session:
        long_game.play(session, 10, Random(1))
        older = shutil.copy(folder / SAVE_NAME, tmp_path / "older")
        long_game.play(session, 2, Random(2))
    with opened(folder) as session:
        if request.param == "during play":
            shutil.copy(older, folder / SAVE_NAME)
        long_game.play(session, 4, Random(3))
    shutil.copy(older, folder / SAVE_NAME)
    return folder


@pytest.mark.parametrize(
    ("answer", "rounds", "left"), [("Play the later one", 16, 10), ("Keep the save", 10, 16)]
)
def test_a_later_state_beside_the_save_is_offered_once(sit, put_back, answer, rounds, left):
    with closing(Player(folder=put_back)) as undecided:
        assert LATER in undecided.words
    with closing(Player(folder=put_back)) as player:
        player.wait(0.7)
        assert player.words.index("10 rounds") < player.words.index("16 rounds")
        assert not player.loop.canvas.overflows
        player.click(answer)
        player.wait(0.3)
        assert player.loop.stack.at_table
    player = sit(folder=put_back)
    assert player.loop.stack.at_table
    assert len(history(player.session)) == rounds
    assert left in rounds_in_backups(put_back)


@pytest.mark.parametrize("way", ["start over", "restore"])
def test_a_game_left_on_purpose_is_not_offered(sit, tmp_path, way):
    with opened(tmp_path) as session:
        early = session.save.back_up()
        long_game.play(session, 5, Random(1))
    with opened(tmp_path) as session:
        session.start_over() if way == "start over" else session.restore(early)
    assert sit(folder=tmp_path).loop.stack.at_table


def test_a_copy_that_is_later_only_in_its_settings_is_not_offered(sit, tmp_path):
    with opened(tmp_path / "game") as session:
        long_game.play(session, 5, Random(1))
        older = shutil.copy(tmp_path / "game" / SAVE_NAME, tmp_path)
        session.change(volume=1)
    shutil.copy(older, tmp_path / "game")
    assert sit(folder=tmp_path / "game").loop.stack.at_table


@pytest.fixture
def busy(tmp_path, monkeypatch):
    monkeypatch.setattr(sessions, "PATIENCE_SECONDS", 0)
    save = copy_version_1(tmp_path)
    with opened(tmp_path) as session:
        session.change(full_screen=False)
    with held(save) as other:
        yield other


def test_a_busy_save_can_be_tried_again(sit, tmp_path, busy):
    player = sit(folder=tmp_path)
    assert "another program is using the file" in player.words
    player.click_in_turn("Try again")
    assert "still cannot be opened" in player.words
    busy.close()
    player.click_in_turn("Try again")
    assert (len(history(player.session)), player.session.save.has_save) == (7, True)
    assert player.context.sound.volume == 0  # the save's settings
    player.play("S S S")
    assert player.session.table.view.bank == 1210


def test_playing_without_a_busy_save_leaves_it_alone(tmp_path, busy):
    with closing(Player("As 9d Kh 7c", folder=tmp_path)) as player:
        player.click_in_turn("Play unsaved")
        busy.close()
        player.deal(25)
        assert (player.session.save.saving, player.session.save.has_save) == (False, False)
        quit_by_the_window(player)
        assert "Quit without saving?" in player.words
    with opened(tmp_path) as session:
        assert (session.table.view.bank, len(history(session))) == (1090, 7)


def quit_by_the_window(player):
    player.frame(pygame.Event(pygame.QUIT))
    player.wait(0.7)


@posix_only
def test_quitting_on_a_full_disk_asks_and_the_game_comes_back_from_another_place(sit, tmp_path, monkeypatch):
    folder, stick = tmp_path / "game", tmp_path / "stick"
    monkeypatch.setattr(questions, "rescue_places", lambda: {"Stick": stick})
    with closing(Player(folder=folder)) as player:
        long_game.play(player.session, 2, Random(1))
        (folder / "blackjack.draft").mkdir()  # so the folder stays full, while the stick has room
        monkeypatch.setattr("game.records.storage.store.commit", lambda *_: False)
        long_game.play(player.session, 48, Random(2))
        for _ in range(2):
            quit_by_the_window(player)
        player.click_in_turn("Keep playing")
        assert player.loop.running and player.loop.stack.at_table
        quit_by_the_window(player)
        player.click_in_turn("Save elsewhere", "Stick")
        assert "could not be saved in Stick" in player.words
        stick.mkdir()
        player.click_in_turn("Stick")
        assert player.loop.running and not player.loop.canvas.overflows
        player.click("Quit")
        assert not player.loop.running
    monkeypatch.undo()
    (folder / "blackjack.draft").rmdir()
    player = sit(folder=folder)
    player.click("Play the later one")
    assert len(history(player.session)) == 50


@posix_only
def test_quitting_asks_only_while_play_would_be_lost(sit, tmp_path):
    players = [sit(folder=tmp_path / name) for name in ("idle", "room again", "gives up")]
    with full_disk():
        players[0].context.change(volume=1)
        quit_by_the_window(players[0])
        for player in players[1:]:
            long_game.play(player.session, 2, Random(1))
        quit_by_the_window(players[2])
        assert players[2].loop.running and "the disk is full" in players[2].words
        players[2].click("Quit anyway")
    quit_by_the_window(players[1])
    assert not any(player.loop.running for player in players)


@pytest.mark.parametrize("way", ["start over", "restore"])
def test_a_game_left_on_purpose_that_a_sync_tool_puts_back_is_asked_about(sit, tmp_path, way):
    folder = tmp_path / "game"
    with opened(folder) as session:
        early = session.save.back_up()
        long_game.play(session, 9, Random(1))
        left = shutil.copy(folder / SAVE_NAME, tmp_path)
        session.start_over() if way == "start over" else session.restore(early)
        long_game.play(session, 4, Random(2))
    shutil.copy(left, folder)
    with closing(Player(folder=folder)) as player:
        player.click("Play the later one")
    player = sit(folder=folder)
    assert (len(history(player.session)), player.loop.stack.at_table) == (4, True)


def test_play_on_two_computers_is_neither_overwritten_nor_passed_over(sit, tmp_path):
    desktop, laptop = tmp_path / "desktop", tmp_path / "laptop"
    with opened(desktop) as session:
        long_game.play(session, 3, Random(1))
    shutil.copytree(desktop, laptop)
    for folder, rounds in (desktop, 4), (laptop, 9):
        with opened(folder, clock=Clock(time.time() + rounds)) as session:
            long_game.play(session, rounds, Random(rounds))
    shutil.copy(laptop / SAVE_NAME, desktop)
    with opened(desktop) as session:
        session.warm_up()
    assert rounds_in_backups(desktop) == {7, 12}
    assert "7 rounds" in sit(folder=desktop).words


def test_a_save_that_is_slow_to_open_gets_a_window_meanwhile(sit, monkeypatch):
    sit()
    drawn = threading.Event()
    monkeypatch.setattr(faults, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(faults.Dialog, "draw", lambda *_: drawn.set())
    assert faults.with_patience(lambda: drawn.wait(60), "Opening", "") is True
