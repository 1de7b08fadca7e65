"""Several players on one computer."""

import csv
from contextlib import closing

import pygame
import pytest

from game.app import App
from game.cli import main
from game.context import Place
from game.records.players import NAME_FILE, Players
from game.records.storage.folder import SAVE_NAME
from game.rules.rooms import room_of
from game.session import Session
from support.counting import type_text
from support.tours.access import add_player
from support.tours.practice import answer, clear_the_final, open_mode


def names(folder):
    return [player.name for player in Players(folder).all]


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs the command for one frame, and gives whose game it opened, and the table."""
    opened = []

    def run(app):
        app.frame([], 0)
        opened.append((app.context.player.name, room_of(app.session.rules).id))

    monkeypatch.setattr("game.records.storage.places.default_folder", lambda: tmp_path)
    monkeypatch.setattr(App, "run", run)
    return lambda *flags: main(list(flags)) or opened[-1]


def test_each_has_their_own_game_settings_and_backups(sit, tmp_path):
    player = sit("Ts 6d Th 9c 9d", folder=tmp_path)
    player.context.change(coach=True)
    player.deal(100)
    player.play("S")
    assert "Player 1" not in player.words
    add_player(player, "Ann")
    assert "Ann" in player.lines
    assert (player.session.table.view.bank, player.session.settings.coach) == (1000, False)
    player.deal(10)
    hers = player.session.table.view
    player.click_in_turn("Menu", "Backups")
    assert "No backups yet" in player.lines
    player.go_to(Place.PLAYERS)
    player.click_in_turn("Play")
    assert player.session.save.folder == tmp_path
    assert (player.session.table.view.bank, player.session.settings.coach) == (1100, True)
    player.click_in_turn("Menu", "Players", "Play")
    assert player.session.table.view == hers


def test_a_new_player_keeps_the_voice_and_large_text_and_an_old_one_their_own(sit, tmp_path):
    player = sit(folder=tmp_path)
    player.context.change(speech=True, large_text=True)
    add_player(player, "Ann")
    assert player.session.settings.speech
    assert "Playing as Ann." in player.loop.narrator.voice.hear()
    player.press_in_turn(pygame.K_F2, pygame.K_F3)
    for on in True, False:
        player.click_in_turn("Menu", "Players", "Play")
        assert (player.loop.narrator.on, player.loop.canvas.large_text) == (on, on)


def test_the_first_is_renamed_but_never_removed_and_others_come_back_whole(sit, tmp_path):
    player = sit(folder=tmp_path)
    add_player(player, "Ann")
    player.deal(10)
    hers = player.session.table.view
    player.click_in_turn("Menu", "Players", "Rename 1")
    type_text(player, "ANN")
    player.press_in_turn(pygame.K_RETURN)
    assert "That name is taken" in player.lines
    type_text(player, "e")
    player.press_in_turn(pygame.K_RETURN)
    assert player.controls["Remove 1"].why_not
    assert player.controls["Remove 2"].why_not
    player.click_in_turn("Play", "Menu", "Players", "Remove 2", "Remove")
    assert [(one.name, one.removed) for one in Players(tmp_path).all] == [("ANNe", False), ("Ann", True)]
    player.click_in_turn("Bring back", "Play")
    assert player.session.table.view == hers


def test_typing_a_name_sets_off_no_key(sit, tmp_path):
    player = sit(folder=tmp_path)
    add_player(player, "m c a l v 1" + "x" * 20)
    assert player.context.player.name == "m c a l v 1" + "x" * 13
    player.go_to(Players(tmp_path).all[0])
    assert not (player.session.settings.muted or player.session.settings.coach)


@pytest.mark.parametrize(
    "name", ["../up", "/", "..", "CON", "a\\b:c*", "007", "null", "李\n明", "\udc80", "%s{0}"]
)
def test_a_name_is_never_a_path(start, tmp_path, name):
    assert start("--player", name) == start("--player", name.upper()) == (name, "cherry")
    assert [file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob(SAVE_NAME)] == [
        f"players/2/{SAVE_NAME}"
    ]


def test_the_game_opens_as_the_last_and_flags_apply_to_a_new_player_only(start):
    assert start() == ("Player 1", "cherry")
    assert start("--player", "Straße", "--table", "saloon") == ("Straße", "saloon")
    assert start() == start("--player", "STRASSE", "--table", "strip") == ("Straße", "saloon")
    assert start("--player", "player 1") == start() == ("Player 1", "cherry")


def test_playing_as_a_removed_player_brings_them_back(start, tmp_path):
    players = Players(tmp_path)
    players.remove(players.add("Ann"))
    assert start()[0] == "Player 1"
    assert start("--player", "ann")[0] == start()[0] == "Ann"


def test_the_export_is_the_first_players_unless_one_is_named(sit, tmp_path, capsys):
    player, file = sit("Ts 6d Th 9c 9d", folder=tmp_path), tmp_path / "rounds.csv"
    player.deal(100)
    player.play("S")
    add_player(player, "Ann")

    def bets(*flags):
        assert main(["--data-dir", str(tmp_path), "--export", str(file), *flags]) == 0
        return [row["bet"] for row in csv.DictReader(file.read_text().splitlines())]

    assert (bets(), bets("--player", "ANN")) == (["100"], [])
    assert main(["--data-dir", str(tmp_path), "--export", str(file), "--player", "Bob"]) == 1
    assert "no player called 'Bob'. The game knows 'Player 1' and 'Ann'." in capsys.readouterr().err
    assert names(tmp_path) == ["Player 1", "Ann"]


def test_one_who_is_playing_in_another_window_is_left_to_it(sit, tmp_path):
    with closing(Session(Players(tmp_path).add("Ann").folder, background=False)):
        player = sit(folder=tmp_path)
        player.click_in_turn("Menu", "Players", "Play")
        assert "Ann is playing in another window" in player.words
        assert player.session.save.folder == tmp_path


def test_play_that_is_not_saved_is_not_lost_by_switching(sit, tmp_path, monkeypatch):
    Players(tmp_path).add("Ann")
    player = sit(folder=tmp_path)
    monkeypatch.setattr(player.session.save, "catch_up", lambda: False)
    player.session.save.moves_at_risk = True
    player.click_in_turn("Menu", "Players", "Play")
    assert "would lose play that is not saved" in player.words
    assert player.session.save.folder == tmp_path


def test_a_folder_that_cannot_take_a_player_is_explained(sit, start, tmp_path, capsys):
    (tmp_path / "players").touch()
    assert start("--player", "Ann") == 1
    assert "cannot add a player" in capsys.readouterr().err
    add_player(player := sit(folder=tmp_path), "Ann")
    assert "The players could not be changed" in player.words


@pytest.mark.parametrize(
    ("contents", "name"),
    [
        (b"", "Player 3"),
        (b"\xff\x00", "Player 3"),
        (b"[" * 100_000, "Player 3"),
        (b'{"name": 7}', "Player 3"),
        (b'{"name": "ANN"}', "Player 3"),
        (b'{"name": "Bob", "sat_down": "x", "removed": "no"}', "Bob"),
        ('{"name": "Zoë"}'.encode("utf-16"), "Zoë"),
        ('{"name": "Zoë"}'.encode("utf-8-sig"), "Zoë"),
    ],
    ids=range(8),
)
def test_a_spoilt_name_file_costs_only_the_name(tmp_path, contents, name):
    players = Players(tmp_path)
    players.add("Ann")
    (players.add("Bob").folder / NAME_FILE).write_bytes(contents)
    assert [player.name for player in Players(tmp_path).present] == ["Player 1", "Ann", name]
    assert Players(tmp_path).last.folder == tmp_path


def test_a_name_that_cannot_be_read_is_reported(sit, tmp_path):
    (tmp_path / NAME_FILE).write_text('{"name": "Ann",}')
    assert "cannot be read, so you are Player 1" in sit(folder=tmp_path).loop.notices.texts[0]


def test_a_throwaway_game_has_no_players(sit):
    player = sit()
    player.click_in_turn("Menu")
    assert player.controls["Players"].why_not


@pytest.mark.parametrize(("name", "words"), [("", "The holder has passed"), ("Ann", "Ann has passed")])
def test_the_name_goes_on_the_certificate(sit, tmp_path, name, words):
    if name:
        (players := Players(tmp_path)).rename(players.all[0], name)
    player = sit(folder=tmp_path)
    clear_the_final(player, but=1)
    player.click_in_turn("Practice")
    open_mode(player, "The Final")
    answer(player, "+")
    player.wait(2.5)
    assert words in player.words
