"""Whatever is done to the folder, no round is lost and no log reaches another file."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from game.records.csv_export import export
from game.records.storage import store
from game.records.storage.folder import LOCK_NAME, SAVE_NAME
from support.paths import DATA
from support.saving import copy_version_1, dump, history, opened, play_randomly, rows_in


@pytest.fixture(autouse=True)
def never_still(monkeypatch):
    monkeypatch.setattr(store, "STILL_SECONDS", 600)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "save"


def as_if_killed(folder, name="killed"):
    """The files that an open game would leave behind."""
    return Path(shutil.copytree(folder, folder.with_name(name), ignore=lambda *_: [LOCK_NAME]))


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def another_game(tmp_path):
    with opened(tmp_path / "other") as session:
        play_randomly(session, Random(9), 25)
    return tmp_path / "other" / SAVE_NAME


def test_the_table_is_still_after_less_than_three_seconds(monkeypatch):
    monkeypatch.undo()
    assert store.STILL_SECONDS <= 2


def test_once_the_table_is_still_the_one_file_is_all_there_is(folder, monkeypatch):
    monkeypatch.setattr(store, "STILL_SECONDS", 0.05)
    with opened(folder) as session:
        play_randomly(session, Random(1), 60)
        wait_until(lambda: {path.name for path in folder.iterdir()} == {SAVE_NAME, LOCK_NAME})
        wait_until(lambda: rows_in(folder / SAVE_NAME) == session.save.read(dump))
        assert len(history(session)) > 10


def test_a_kill_in_mid_play_loses_nothing(folder):
    with opened(folder) as session:
        play_randomly(session, Random(1), 60)
        killed, rows = as_if_killed(folder), session.save.read(dump)
    assert rows_in(killed / SAVE_NAME)["rounds"] == []
    assert export(killed, folder / "rounds.csv") == len(rows["rounds"])
    with opened(killed) as session:
        assert (session.save.read(dump), session.save.take_notices()) == (rows, [])
        assert rows_in(killed / SAVE_NAME) == rows
        assert not list(killed.glob("*.moves"))


@pytest.mark.parametrize(("spoil", "notices"), [(lambda line: line[:50], 0), (lambda line: b"?" + line, 1)])
def test_a_spoilt_line_in_the_log_costs_only_what_follows(folder, spoil, notices):
    with opened(folder) as session:
        for volume in 1, 2:
            session.change(volume=volume)
        killed = as_if_killed(folder)
    [log] = killed.glob("*.moves")
    first, second = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(first + spoil(second))
    with opened(killed) as session:
        assert (session.settings.volume, len(session.save.take_notices())) == (1, notices)


@pytest.mark.parametrize("kind", ["closed copy", "copy while open", "backup", "another game"])
def test_a_log_never_reaches_a_file_put_in_the_saves_place(tmp_path, folder, kind):
    with opened(folder) as session:
        play_randomly(session, Random(1), 30)
    copies = {"closed copy": shutil.copy2(folder / SAVE_NAME, tmp_path / "closed")}
    with opened(folder) as session:
        copies["copy while open"] = shutil.copy2(folder / SAVE_NAME, tmp_path / "open")
        session.save.back_up()
        play_randomly(session, Random(2), 30)
        killed = as_if_killed(folder)
    copies |= {"backup": next(folder.glob("*backup*")), "another game": another_game(tmp_path)}
    shutil.copy2(copies[kind], killed / SAVE_NAME)
    with opened(killed) as session:
        assert (session.save.read(dump), session.save.take_notices()) == (rows_in(copies[kind]), [])


def rename_over(source, save):
    shutil.copy(source, save.with_name("t"))
    save.with_name("t").replace(save)


@pytest.mark.parametrize("moves_between", [0, 10])
@pytest.mark.parametrize("put", [rename_over, shutil.copy])
def test_a_sync_tool_putting_back_our_own_copy_costs_no_round(tmp_path, folder, put, moves_between):
    with opened(folder) as session:
        copy = shutil.copy(folder / SAVE_NAME, tmp_path / "copy")
        play_randomly(session, Random(1), moves_between)
        put(copy, folder / SAVE_NAME)
        play_randomly(session, Random(2), 30)
        killed, rows = as_if_killed(folder), session.save.read(dump)
        assert session.save.take_notices() == []
    for left in folder, killed:
        with opened(left) as session:
            assert (session.save.read(dump), session.save.take_notices()) == (rows, [])


@pytest.mark.parametrize("moves_after", [0, 10])
@pytest.mark.parametrize("put", [rename_over, shutil.copy])
def test_a_different_game_is_left_untouched_and_ours_is_kept_beside_it(tmp_path, folder, put, moves_after):
    other = another_game(tmp_path)
    with opened(folder) as session:
        play_randomly(session, Random(1), 30)
        put(other, folder / SAVE_NAME)
        play_randomly(session, Random(2), moves_after)
        rows = session.save.read(dump)
    [notice], [beside] = session.save.take_notices(), folder.glob("*backup*")
    assert "different game" in notice
    assert beside.name in notice
    assert (folder / SAVE_NAME).read_bytes() == other.read_bytes()
    assert rows_in(beside) == rows


def test_a_replacement_is_noticed_with_no_move_made(tmp_path, folder, monkeypatch):
    monkeypatch.setattr(store, "STILL_SECONDS", 0.05)
    other = another_game(tmp_path)
    with opened(folder) as session:
        shutil.copy(other, folder / SAVE_NAME)
        wait_until(lambda: list(folder.glob("*backup*")))
        assert "different game" in session.save.take_notices()[0]


def test_starting_over_beside_a_different_game_keeps_both(tmp_path, folder):
    other = another_game(tmp_path)
    with opened(folder) as session:
        rename_over(other, folder / SAVE_NAME)
        play_randomly(session, Random(1), 30)
        ours = session.save.read(dump)
        session.start_over()
    kept = [rows_in(file) for file in folder.glob("*backup*")]
    assert ours in kept
    assert rows_in(other) in kept
    assert rows_in(folder / SAVE_NAME)["rounds"] == []


def test_starting_over_with_a_viewer_open_keeps_a_whole_backup(folder):
    with opened(folder) as session, closing(sqlite3.connect(folder / SAVE_NAME)) as viewer:
        viewer.executescript("BEGIN; SELECT * FROM rounds")
        play_randomly(session, Random(1), 60)
        rows = session.save.read(dump)
        session.start_over()
        [backup] = folder.glob("*backup*")
        assert rows_in(backup) == rows
        # Windows will not replace a file that is open, so there the old game goes on.
        assert bool(history(session)) == (sys.platform == "win32")


def test_a_file_that_cannot_be_replaced_is_no_loss_while_the_log_works(folder, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    with monkeypatch.context() as patch, opened(folder) as session:
        patch.setattr(os, "replace", refuse)
        play_randomly(session, Random(1), 30)
        session.start_over()
        assert "nothing changed" in session.save.take_notices()[0]
        play_randomly(session, Random(2), 30)
        rows = session.save.read(dump)
        assert session.save.saving
    with opened(folder) as session:
        assert session.save.read(dump) == rows


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_private_save_stays_private(folder):
    with opened(folder) as session:
        (folder / SAVE_NAME).chmod(0o600)
        session.change(volume=1)
    assert (folder / SAVE_NAME).stat().st_mode & 0o777 == 0o600


@pytest.fixture
def killed_by_1_0(folder):
    """Seven rounds in the file, and two more in the write-ahead log alone."""
    folder.mkdir()
    for ending in "", "-wal":
        shutil.copy(DATA / f"killed-release-1.0.sqlite{ending}", folder / f"{SAVE_NAME}{ending}")
    assert len(rows_in(folder / SAVE_NAME)["rounds"]) == 7
    return folder


def test_the_wal_of_release_1_0_is_taken_in(killed_by_1_0, tmp_path):
    assert export(killed_by_1_0, tmp_path / "rounds.csv") == 9
    with opened(killed_by_1_0) as session:
        assert (len(history(session)), session.save.take_notices()) == (9, [])
        assert len(rows_in(killed_by_1_0 / SAVE_NAME)["rounds"]) == 9
        assert not list(killed_by_1_0.glob(f"{SAVE_NAME}-*"))


@pytest.mark.parametrize("kind", ["older copy", "another game"])
def test_the_wal_of_release_1_0_reaches_no_other_file(killed_by_1_0, tmp_path, kind):
    wal = (killed_by_1_0 / f"{SAVE_NAME}-wal").read_bytes()
    put_back = copy_version_1(tmp_path) if kind == "older copy" else another_game(tmp_path)
    shutil.copy(put_back, killed_by_1_0 / SAVE_NAME)
    with opened(killed_by_1_0) as session:
        rounds = rows_in(put_back)["rounds"]  # format 1's lack the last column
        assert [row[: len(rounds[0])] for row in session.save.read(dump)["rounds"]] == rounds
    assert [aside.read_bytes() for aside in killed_by_1_0.glob("*-wal")] == [wal]
    assert not (killed_by_1_0 / f"{SAVE_NAME}-wal").exists()
