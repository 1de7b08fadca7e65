"""Where the save lives, who holds it, and how a file is put out of the way without losing it."""

import errno
import os
import sqlite3
import time
from itertools import count
from pathlib import Path

from game.records.storage.old_wal import wal_of
from game.records.storage.schema import connect

SAVE_NAME = "blackjack.sqlite"
LOCK_NAME = "blackjack.lock"


class AlreadyOpen(Exception):
    """Another copy of the game holds this save. The message is for the player."""


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("cherry-blackjack", appauthor=False)


def spare_name(folder: Path, label: str, ending: str = ".sqlite") -> Path:
    """A dated name that no file has yet, such as blackjack-backup-2026-01-31.sqlite."""
    stem = f"blackjack-{label}-{time.strftime('%Y-%m-%d')}"
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name) and not os.path.lexists(wal_of(name)))


def documents_folder() -> Path:
    """Where files made for the player go: their documents, or else their home."""
    import platformdirs

    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


def spare_export_name() -> Path:
    return spare_name(documents_folder(), "rounds", ".csv")


def set_aside(file: Path, label: str) -> Path:
    """Rename a save, together with whatever SQLite keeps beside it."""
    aside = spare_name(file.parent, label)
    for ending in ("", "-wal", "-journal", "-shm"):
        part = file.with_name(file.name + ending)
        if part.exists():
            part.rename(aside.with_name(aside.name + ending))
    return aside


def check_writable(file: Path) -> None:
    """Replacing a read-only file would succeed, and SQLite would quietly open it for reading."""
    if file.exists() and not os.access(file, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
        raise PermissionError(errno.EACCES, f"{file.name} is read-only")


class FolderLock:
    """Holds the folder until it is released or the process ends, however it ends.

    The lock is an exclusive transaction on an empty database, so SQLite does the locking on every system.
    """

    def __init__(self, folder: Path) -> None:
        self._file = folder / LOCK_NAME
        self._held: sqlite3.Connection | None = None

    def take(self) -> None:
        """Also when it is held already, as the folder may have been deleted. Raises AlreadyOpen."""
        if not self._file.exists():
            self.release()
        self._held = self._held or _lock(self._file)

    def release(self) -> None:
        if self._held:
            self._held.close()
        self._held = None


def _lock(file: Path) -> sqlite3.Connection:
    folder = file.parent
    folder.mkdir(parents=True, exist_ok=True)
    check_writable(file)
    if file.is_file() and file.stat().st_size:
        file.write_bytes(b"")
    lock = connect(file)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise AlreadyOpen(
                f"Blackjack is already open with the save in {folder}. Use that window, or close it first."
            ) from None
        raise
    return lock
