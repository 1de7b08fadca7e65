"""The save's folder on each system, and bringing a save along from where an earlier release kept it."""

import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.records.backups import contents_of
from game.records.storage import places
from game.records.storage.copies import list_backups
from game.records.storage.folder import SAVE_NAME
from support.paths import DATA
from support.saving import copy_version_1, history, opened

STORE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.13_qbz5n2kfra8p0/LocalCache/Local"


@pytest.fixture
def on(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "AppData" / "Local"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    return lambda system: monkeypatch.setattr(places, "sys", SimpleNamespace(platform=system))


def killed_in(folder):
    return Path(shutil.copytree(DATA / "killed-release-2", folder / "cherry-blackjack"))


@pytest.mark.parametrize(
    ("system", "old", "new"),
    [
        ("win32", "AppData/Local", "Saved Games"),
        ("win32", STORE, "Saved Games"),
        ("darwin", "xdg", "Library/Application Support"),
    ],
)
def test_an_earlier_releases_save_is_brought_along_once(on, tmp_path, system, old, new):
    on(system)
    home = tmp_path / new / "cherry-blackjack"
    assert places.gather_saves() == (home, [])
    shutil.copy(DATA / "save-version-1.sqlite", killed_in(tmp_path / old) / "mine.sqlite")
    assert places.gather_saves() == (home, [f"Your save has moved to {home}"])
    assert places.gather_saves() == (home, [])
    assert [backup.file.name for backup in list_backups(home)] == ["mine.sqlite"]
    with opened(home) as session:
        assert len(history(session)) == 49


def test_of_two_saves_the_later_is_played_and_the_other_is_a_backup(on, tmp_path):
    on("win32")
    killed_in(tmp_path / STORE)
    (older := tmp_path / "AppData/Local/cherry-blackjack").mkdir()
    os.utime(copy_version_1(older), (0, 1e9))
    home, notices = places.gather_saves()
    assert "now in Backups" in notices[1]
    assert [contents_of(backup.file).rounds for backup in list_backups(home)] == [7]
    with opened(home) as session:
        assert len(history(session)) == 49


@pytest.mark.parametrize("obstacle", ["open", "no room"])
def test_a_save_that_cannot_be_moved_is_played_where_it_is(on, tmp_path, obstacle):
    on("win32")
    old = killed_in(tmp_path / STORE)
    if obstacle == "no room":
        (tmp_path / "Saved Games").touch()
    with opened(old if obstacle == "open" else None):
        assert places.gather_saves() == (old, [])
    assert (old / SAVE_NAME).exists()


@pytest.mark.skipif(sys.platform != "linux", reason="asks the real system")
def test_linux_follows_xdg(on, tmp_path):
    assert places.gather_saves() == (tmp_path / "xdg" / "cherry-blackjack", [])
