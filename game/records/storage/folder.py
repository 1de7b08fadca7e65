"""The files in a save's folder: their names, who holds them, and putting one aside without losing it."""

import errno
import os
import sqlite3
import time
from itertools import count
from pathlib import Path

from game.records.storage.faults import AlreadyOpen
from game.records.storage.schema import connect

SAVE_NAME = "blackjack.sqlite"
LOCK_NAME = "blackjack.lock"
SIDE_FILES = ("-wal", "-journal", "-shm")  # the endings of what SQLite keeps beside a database


def is_there(file: Path) -> bool:
    """Raises OSError if that cannot be told, where `Path.exists` would answer no."""
    try:
        file.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def beside(file: Path, ending: str) -> Path:
    return Path(os.path.realpath(file) + ending)  # beside the real file, if this is a link


def has_side_files(file: Path) -> bool:
    return any(beside(file, ending).exists() for ending in SIDE_FILES)


def spare_name(folder: Path, label: str, ending: str = ".sqlite", day: str = "") -> Path:
    """A dated name that no file has yet, such as blackjack-backup-2026-01-31.sqlite."""
    stem = f"blackjack-{label}-{day or time.strftime('%Y-%m-%d')}"
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    return next(name for name in names if not any(map(os.path.lexists, (name, beside(name, "-wal")))))


def set_aside(file: Path, label: str) -> Path:
    """Rename a save, together with whatever SQLite keeps beside it."""
    aside = spare_name(file.parent, label)
    for ending in (*SIDE_FILES, ""):
        if is_there(part := file.with_name(file.name + ending)):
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
