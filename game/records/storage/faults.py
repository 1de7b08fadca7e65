"""Telling a damaged file from a disk in trouble, and putting either into words."""

import errno
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

_DISK_TROUBLE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class Damaged(Exception):
    """The file is not a whole save of this game."""


class Newer(Exception):
    """The save was written by a later version of the game."""


class AlreadyOpen(Exception):
    """Another copy of the game holds this save. The message is for the player."""


FAULTS = (OSError, sqlite3.Error, Damaged, Newer, AlreadyOpen)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_disk_trouble(error: Exception) -> bool:
    """The file may be fine: it just cannot be read or written now."""
    return isinstance(error, OSError) or _code(error) in _DISK_TROUBLE


def is_busy(error: Exception) -> bool:
    """Another program has the file. Windows reports that as a refusal of access."""
    refused = isinstance(error, PermissionError) or _code(error) == sqlite3.SQLITE_CANTOPEN
    return _code(error) == sqlite3.SQLITE_BUSY or (refused and sys.platform == "win32")


def cause_of(error: Exception) -> str:
    """A few words for the player."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file is in the way of the folder"
    if _code(error) == sqlite3.SQLITE_BUSY:
        return "another program is using the file"
    if is_busy(error):
        return "another program is using the file, or access is denied"
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return "the disk is full"
    if isinstance(error, OSError):
        return (error.strerror or str(error)).lower()
    return {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_READONLY: "it is read-only",
        sqlite3.SQLITE_CANTOPEN: "access is not allowed",
    }.get(_code(error), str(error))


def patiently(attempt: Callable[[], T], seconds: float) -> T:
    """Keep trying while the file is busy: a backup or a virus scan may have it."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return attempt()
        except (OSError, sqlite3.Error) as error:
            if not is_busy(error) or time.monotonic() >= deadline:
                raise
        time.sleep(0.05)


@contextmanager
def readable(what: str) -> Iterator[None]:
    """Around the parsing of one row that cannot be done without."""
    try:
        yield
    except ValueError as error:
        raise Damaged(f"{what} is unreadable") from error


@contextmanager
def as_damage() -> Iterator[None]:
    """Around queries that any sound save answers."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_disk_trouble(error):
            raise
        raise Damaged(str(error)) from error
