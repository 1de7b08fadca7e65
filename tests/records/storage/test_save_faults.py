import os
import shutil
import sqlite3
import sys
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from game.records.csv_export import export
from game.records.settings import Settings, Speed
from game.records.storage import damage_checks
from game.records.storage.folder import LOCK_NAME, SAVE_NAME
from game.session import Session
from support.long_game import play_moves
from support.saving import Clock, copy_version_1, dump, history, opened, play_randomly, rows_in, tamper

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


@pytest.fixture
def save(tmp_path):
    return copy_version_1(tmp_path)


def settle(session, clock):
    """Let enough time and frames pass for saving to catch up."""
    clock.now += 5
    for _ in range(50):
        session.poll()


def foreign(save):
    save.unlink()
    tamper(save.parent, "CREATE TABLE recipes (name); PRAGMA user_version = 7")


LAST_NUMBER = f"SET id = {2**63 - 1} WHERE id = 1"
DAMAGE = {
    "empty": lambda save: save.write_bytes(b""),
    "text": lambda save: save.write_bytes(b"bank=1000\n" * 512),
    "cut in half": lambda save: os.truncate(save, save.stat().st_size // 8192 * 4096),
    "a byte short": lambda save: os.truncate(save, save.stat().st_size - 1),
    "zeroed pages": lambda save: save.write_bytes(save.read_bytes()[:-8192] + bytes(8192)),
    "another program's": foreign,
    "a table missing": lambda save: tamper(save.parent, "DROP TABLE scores"),
    "no game": lambda save: tamper(save.parent, "DELETE FROM game"),
    "a card too many": lambda save: tamper(save.parent, "UPDATE game SET shoe = shoe || ' As'"),
    "an illegal move": lambda save: tamper(save.parent, "UPDATE game SET moves = 'I'"),
    "no number left for a round": lambda save: tamper(save.parent, f"UPDATE rounds {LAST_NUMBER}"),
    "no number left for a decision": lambda save: tamper(save.parent, f"UPDATE decisions {LAST_NUMBER}"),
    "a bank that is text": lambda save: tamper(save.parent, "UPDATE game SET bank = 'lots'"),
    "a bank that does not add up": lambda save: tamper(save.parent, "UPDATE game SET bank = bank + 1"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_a_new_game_starts(save, damage):
    DAMAGE[damage](save)
    damaged = save.read_bytes()
    with opened(save.parent, cards="As 9d Kh 7c") as session:
        [aside] = save.parent.glob("*damaged*.sqlite")
        [notice] = session.save.take_notices()
        assert str(aside) in notice
        assert (session.table.view.bank, session.save.saving) == (1000, True)
        play_moves(session, "", bet=10)
    assert aside.read_bytes() == damaged
    with opened(save.parent) as session:
        assert (session.table.view.bank, session.save.take_notices()) == (1015, [])


def test_one_damaged_file_never_replaces_another(save):
    for text in ("first", "second"):
        save.write_text(text)
        with opened(save.parent):
            pass
    assert {aside.read_text() for aside in save.parent.glob("*damaged*")} == {"first", "second"}


def test_a_log_without_its_save_is_set_aside(tmp_path):
    (tmp_path / f"{SAVE_NAME}-wal").write_text("left over")
    with opened(tmp_path) as session:
        assert session.save.saving
    assert [aside.read_text() for aside in tmp_path.glob("*damaged*")] == ["left over"]


def ruin_page(save, table, monkeypatch):
    """As in a large save, whose pages are not all checked at the start."""
    with closing(sqlite3.connect(save)) as db:
        [page] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    with save.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    monkeypatch.setattr(damage_checks, "CHECKED_AT_ONCE", 0)


@pytest.mark.parametrize("upgraded", [False, True])
def test_damage_found_during_play_keeps_the_table(save, monkeypatch, upgraded):
    if upgraded:
        with opened(save.parent):
            pass
    ruin_page(save, "totals", monkeypatch)
    with opened(save.parent) as session:
        before = session.table.view, session.settings, session.practice.learner
        assert (history(session), before[0].bank, before[2].hands) == ([], 1090, 7)
        assert "damaged" in session.save.take_notices()[0]
    with opened(save.parent) as session:
        assert (session.table.view, session.settings, session.practice.learner) == before
        play_randomly(session, Random(1), 20)
        assert history(session)[0].number > 1


def test_a_large_save_is_checked_in_the_background(save, monkeypatch):
    ruin_page(save, "scores", monkeypatch)
    with opened(save.parent) as session:
        view = session.table.view
        assert session.save.take_notices() == []
        session.warm_up()
        for thread in threading.enumerate():
            if thread.name == "save check":
                thread.join()
        session.poll()
        assert "damaged" in session.save.take_notices()[0]
        assert (session.table.view, session.save.saving) == (view, True)


def test_a_newer_save_is_left_untouched(save):
    tamper(save.parent, "PRAGMA user_version = 99")
    before, clock = save.read_bytes(), Clock()
    with opened(save.parent, clock=clock) as session:
        play_randomly(session, Random(1), 20)
        settle(session, clock)
        assert history(session)
        session.start_over()
        [notice] = session.save.take_notices()
        assert "newer version" in notice
        assert not session.save.saving
        assert not session.save.has_save
    assert save.read_bytes() == before
    assert {path.name for path in save.parent.iterdir()} == {SAVE_NAME, LOCK_NAME}


def test_saving_begins_once_the_folder_can_be_made(tmp_path):
    (tmp_path / "in the way").touch()
    folder, clock = tmp_path / "in the way" / "saves", Clock()
    with opened(folder, clock=clock) as session:
        play_randomly(session, Random(1), 30)
        [notice] = session.save.take_notices()
        assert "not being saved" in notice
        session.start_over()
        assert "nothing changed" in session.save.take_notices()[0]
        (tmp_path / "in the way").unlink()
        settle(session, clock)
        assert session.save.saving
        before = session.table.view, history(session)
    with opened(folder) as session:
        assert (session.table.view, history(session)) == before
        assert before[1]


@contextmanager
def read_only(folder, folder_mode):
    """Permissions do not bind root, so root becomes someone else for a while."""
    root = os.geteuid() == 0
    for path in folder.iterdir():
        path.chmod(0o444)
    folder.chmod(folder_mode)
    if root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)


@posix_only
@pytest.mark.parametrize("folder_mode", [0o555, 0o777], ids=["folder", "file"])
def test_a_read_only_save_plays_on_and_catches_up(save, folder_mode):
    clock = Clock()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(save, folder)
        with opened(None) as warm:
            warm.warm_up()
            play_randomly(warm, Random(1), 30)
        with read_only(folder, folder_mode):
            session = Session(folder, clock=clock, background=False)
            assert len(session.table.view.hands) == 3
            play_randomly(session, Random(1), 40)
            assert "not being saved" in session.save.take_notices()[0]
            assert not list(folder.glob("*.moves"))
        settle(session, clock)
        assert session.save.saving
        before = session.save.read(dump)
        session.close()
        with opened(folder) as session:
            assert session.save.read(dump) == before


@contextmanager
def full_disk():
    """No file of this process may grow, or be written beyond its first byte."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@posix_only
def test_a_full_disk_loses_nothing_once_there_is_room(tmp_path):
    clock = Clock()
    with opened(tmp_path, seed=5, clock=clock) as session, opened(None, seed=5, clock=clock) as untroubled:
        for each in (session, untroubled):
            play_randomly(each, Random(1), 20)
        with full_disk():
            for each in (session, untroubled):
                play_randomly(each, Random(2), 60)
                each.change(volume=3)
        [notice] = session.save.take_notices()
        assert "not being saved" in notice
        assert not session.save.saving
        assert history(session) == history(untroubled)
        settle(session, clock)
        assert (session.save.saving, session.save.take_notices()) == (
            True,
            ["Saving works again, and nothing was lost."],
        )
        expected = untroubled.save.read(dump)
    with opened(tmp_path) as session:
        assert session.save.read(dump) == expected


@posix_only
def test_catching_up_never_overwrites_another_game(save):
    clock = Clock()
    with tempfile.TemporaryDirectory() as other, opened(save.parent, clock=clock) as session:
        with full_disk():
            session.change(volume=3)
        with opened(Path(other)):
            pass
        for part in save.parent.glob(f"{SAVE_NAME}*"):
            part.unlink()
        shutil.copy(Path(other, SAVE_NAME), save)
        before = save.read_bytes()
        settle(session, clock)
        assert "different game" in " ".join(session.save.take_notices())
        ours = session.save.read(dump)
    assert save.read_bytes() == before
    [beside] = save.parent.glob("*backup*")
    assert rows_in(beside) == ours


@posix_only
def test_a_folder_deleted_during_play_is_made_again(tmp_path):
    clock = Clock()
    with opened(tmp_path / "saves", clock=clock) as session:
        play_randomly(session, Random(1), 10)
        shutil.rmtree(tmp_path / "saves")
        session.change(volume=3)
        before = session.table.view, history(session)
    with opened(tmp_path / "saves") as session:
        assert (session.table.view, history(session)) == before


@pytest.mark.parametrize("bad", ["'loud'", "101", "-1", "'true'", "'[1]'", "NULL", "x'ff00'"])
def test_one_bad_setting_takes_its_default(tmp_path, bad):
    with opened(tmp_path) as session:
        session.change(
            volume=20, speed=Speed.FAST, muted=True, window_size=(1000, 700), window_position=(-5, 9)
        )
    tamper(
        tmp_path,
        f"UPDATE settings SET value = {bad} WHERE name IN ('volume', 'window_size', 'window_position')",
    )
    with opened(tmp_path) as session:
        assert session.settings == Settings(speed=Speed.FAST, muted=True)
        assert session.save.take_notices() == []


@posix_only
def test_the_save_may_be_a_link(save):
    folder = save.parent / "linked"
    folder.mkdir()
    (folder / SAVE_NAME).symlink_to(save)
    with opened(folder) as session:
        play_randomly(session, Random(1), 20)
        assert export(folder, folder / "rounds.csv") == len(history(session)) > 6
    assert session.save.take_notices() == [
        "Your play so far has earned a trophy. See Trophies, in the Arcade."
    ]
