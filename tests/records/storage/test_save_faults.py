import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

from game.records.csv_export import export
from game.records.settings import Settings, Speed
from game.records.storage.folder import LOCK_NAME, SAVE_NAME
from game.records.storage.reading import label_of
from game.session import Session
from support.long_game import play_moves
from support.saving import (
    Clock,
    copy_version_1,
    dump,
    full_disk,
    history,
    opened,
    play_randomly,
    rows_in,
    tamper,
)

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


def a_folder(save):
    save.unlink()
    save.mkdir()


RUIN = {
    "empty": lambda save: save.write_bytes(b""),
    "text": lambda save: save.write_bytes(b"bank=1000\n" * 512),
    "another program's": foreign,
    "a folder": a_folder,
}


@pytest.mark.parametrize("ruin", RUIN)
def test_a_file_with_no_game_in_it_is_set_aside_and_a_new_game_starts(save, ruin):
    RUIN[ruin](save)
    ruined = save.is_dir() or save.read_bytes()
    with opened(save.parent, cards="As 9d Kh 7c") as session:
        [aside] = save.parent.glob("*damaged*.sqlite")
        [notice] = session.save.take_notices()
        assert str(aside) in notice and "a new game has begun" in notice
        assert (session.table.view.bank, session.save.saving) == (1000, True)
        play_moves(session, "", bet=10)
    assert (aside.is_dir() or aside.read_bytes()) == ruined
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
    clock, original = Clock(), save.read_bytes()  # the clone may be out of that other user's reach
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
            assert (folder / SAVE_NAME).read_bytes() == original
        settle(session, clock)
        assert session.save.saving
        before = session.save.read(dump)
        session.close()
        with opened(folder) as session:
            assert session.save.read(dump) == before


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
        untroubled.save.write(
            [
                (
                    "UPDATE game SET name = :name, revision = revision - 1",
                    {"name": session.save.read(label_of).game},
                )
            ]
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
