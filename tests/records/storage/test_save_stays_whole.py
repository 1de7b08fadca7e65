"""Whatever is done to the folder, no round is lost and no journal reaches another file."""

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
from game.records.storage.copies import NOTE_NAME, list_backups
from game.records.storage.folder import LOCK_NAME, SAVE_NAME
from game.session import Session
from support import long_game
from support.paths import DATA
from support.saving import as_if_killed, copy_version_1, dump, held, history, opened, play_randomly, rows_in


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "save"


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def another_game(tmp_path):
    with opened(tmp_path / "other") as session:
        play_randomly(session, Random(9), 25)
    return tmp_path / "other" / SAVE_NAME


def test_after_every_move_the_one_file_is_all_there_is(folder):
    with opened(folder) as session:
        for move in range(30):
            play_randomly(session, Random(move), 1)
            assert {path.name for path in folder.iterdir()} == {SAVE_NAME, LOCK_NAME, NOTE_NAME}
            assert rows_in(folder / SAVE_NAME) == session.save.read(dump)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_round_writes_little_however_long_the_history(folder, monkeypatch):
    def written():
        return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])

    with opened(folder) as session:
        session.save.write([("INSERT INTO strategies VALUES ('ballast', zeroblob(20000000), 0)", {})])
        before = written()
        long_game.play(session, 20, Random(1), lambda _: session.poll())
        assert (written() - before) / 20 < 1e6


def test_a_kill_in_mid_play_loses_nothing(folder):
    with opened(folder) as session:
        play_randomly(session, Random(1), 60)
        killed, rows = as_if_killed(folder), session.save.read(dump)
    assert export(killed, folder / "rounds.csv") == len(rows["rounds"]) > 10
    with opened(killed) as session:
        assert (session.save.read(dump), session.save.take_notices()) == (rows, [])


def killed_inside_a_commit(folder):
    """Half a transaction is in the file, and the journal that undoes it lies beside it."""
    with closing(sqlite3.connect(folder / SAVE_NAME, isolation_level=None)) as db:
        db.executescript(
            "PRAGMA cache_size = 1; BEGIN; UPDATE game SET token = 'next', last_token = token;"
            "DELETE FROM rounds; INSERT INTO strategies VALUES ('', zeroblob(300000), 0)"
        )
        killed = as_if_killed(folder)
    assert (killed / SAVE_NAME).read_bytes() != (folder / SAVE_NAME).read_bytes()
    return killed


def test_a_kill_inside_a_commit_is_undone(folder):
    with opened(folder) as session:
        play_randomly(session, Random(1), 60)
        rows = session.save.read(dump)
    killed = killed_inside_a_commit(folder)
    torn = (killed / SAVE_NAME).read_bytes()
    assert export(killed, folder / "rounds.csv") == len(rows["rounds"])
    assert (killed / SAVE_NAME).read_bytes() == torn
    with opened(killed) as session:
        assert (session.save.read(dump), session.save.take_notices()) == (rows, [])
    assert rows_in(killed / SAVE_NAME) == rows
    assert not list(killed.glob("*-journal"))


@pytest.mark.parametrize("kind", ["closed copy", "copy while open", "backup", "another game"])
def test_a_journal_never_reaches_a_file_put_in_the_saves_place(tmp_path, folder, kind):
    with opened(folder) as session:
        play_randomly(session, Random(1), 30)
    copies = {"closed copy": shutil.copy2(folder / SAVE_NAME, tmp_path / "closed")}
    with opened(folder) as session:
        copies["copy while open"] = shutil.copy2(folder / SAVE_NAME, tmp_path / "open")
        copies["backup"] = session.save.back_up()
        play_randomly(session, Random(2), 30)
    killed = killed_inside_a_commit(folder)
    copies["another game"] = another_game(tmp_path)
    shutil.copy2(copies[kind], killed / SAVE_NAME)
    with opened(killed) as session:
        assert (session.save.read(dump), session.save.take_notices()) == (rows_in(copies[kind]), [])
        play_randomly(session, Random(3), 5)
        assert rows_in(killed / SAVE_NAME) == session.save.read(dump)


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
    monkeypatch.setattr(store, "LOOK_EVERY", 0.05)
    other = another_game(tmp_path)
    with closing(Session(folder)) as session:
        rename_over(other, folder / SAVE_NAME)
        wait_until(lambda: (session.poll(), notices := session.save.take_notices()) and notices)
        assert len(list(folder.glob("*backup*"))) == 1


def test_a_save_that_is_ruined_during_play_is_written_again(folder):
    with opened(folder) as session:
        play_randomly(session, Random(1), 30)
        (folder / SAVE_NAME).write_bytes(bytes(8192))
        play_randomly(session, Random(2), 1)
        assert rows_in(folder / SAVE_NAME) == session.save.read(dump)
    assert [aside.read_bytes() for aside in folder.glob("*damaged*")] == [bytes(8192)]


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


def test_starting_over_with_a_viewer_open_keeps_a_whole_backup(folder, monkeypatch):
    monkeypatch.setattr(store, "PATIENCE", 0)
    with opened(folder) as session, closing(sqlite3.connect(folder / SAVE_NAME)) as viewer:
        viewer.executescript("BEGIN; SELECT * FROM rounds")
        play_randomly(session, Random(1), 60)
        rows = session.save.read(dump)
        session.start_over()
        assert rows_in(list_backups(folder)[0].file) == rows
        # Windows will not replace a file that is open, so there the old game goes on.
        assert bool(history(session)) == (sys.platform == "win32")


def test_a_file_that_cannot_be_replaced_is_no_loss(folder, monkeypatch):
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


def test_while_another_program_keeps_the_save_every_move_goes_beside_it(folder, monkeypatch):
    monkeypatch.setattr(store, "PATIENCE", 0)
    with opened(folder) as session:
        with held(folder / SAVE_NAME):
            play_randomly(session, Random(1), 30)
            [notice], [beside] = session.save.take_notices(), folder.glob("*backup*")
            assert "another program" in notice and session.save.saving
        rows = session.save.read(dump)
        assert rows_in(beside) == rows
    assert rows_in(folder / SAVE_NAME) == rows


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_private_save_stays_private(folder):
    with opened(folder) as session:
        (folder / SAVE_NAME).chmod(0o600)
        session.start_over()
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


@pytest.fixture
def killed_by_format_2(folder):
    return Path(shutil.copytree(DATA / "killed-release-2", folder))


@pytest.mark.parametrize(("spoil", "notices"), [(lambda line: line[:50], 0), (lambda line: b"?" + line, 1)])
def test_a_spoilt_line_in_the_moves_of_format_2_costs_only_what_follows(killed_by_format_2, spoil, notices):
    [log] = killed_by_format_2.glob("*.moves")
    first, second, *_ = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(first + spoil(second))
    with opened(killed_by_format_2) as session:
        assert (session.settings.volume, len(session.save.take_notices())) == (35, notices)
        assert len(history(session)) == 40


def test_the_moves_of_format_2_reach_no_other_file(killed_by_format_2):
    shutil.copy(DATA / "save-version-2.sqlite", killed_by_format_2 / SAVE_NAME)
    with opened(killed_by_format_2) as session:
        rounds = rows_in(DATA / "save-version-2.sqlite")["rounds"]  # they lack the columns for seats
        assert [row[: len(rounds[0])] for row in session.save.read(dump)["rounds"]] == rounds
    assert list(killed_by_format_2.glob("*.moves"))
