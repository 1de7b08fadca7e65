"""The save on disk: a file that is only ever replaced whole, and a log of the moves made since."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import BinaryIO

from game.records.storage import move_log, schema
from game.records.storage.damage_checks import JOURNAL_KIND_AT, as_written, takes_in_wal
from game.records.storage.folder import check_writable, spare_name
from game.records.storage.old_wal import wal_of
from game.records.storage.schema import Statement

_NO_WAL = b"\x01\x01"


class Found(Enum):
    """What is in the save's place."""

    AS_LEFT = auto()
    EARLIER_COPY = auto()  # of this game, from earlier in this run
    NOTHING = auto()
    ANOTHER_GAME = auto()


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.outdated_format: int | None = None  # until the file has been rewritten in the latest
        self._marks: list[int] = []  # that the file has had in this run, oldest first
        self._size = 0
        self._log: BinaryIO | None = None
        self._log_is_new = False

    def adopt(self) -> None:
        """The file now in place is the one that was loaded."""
        with self.path.open("rb") as file:
            self._marks, self._size = [move_log.read_mark(file)], os.fstat(file.fileno()).st_size

    @property
    def stands_alone(self) -> bool:
        """Nothing beside the file adds to it, and its mark tells it from any other."""
        mark = self._marks[-1]
        beside = move_log.log_for(self.path, mark), wal_of(self.path)
        return move_log.is_random(mark) and not any(map(Path.exists, beside))

    def look(self) -> Found:
        try:
            with self.path.open("rb", buffering=0) as file:
                mark, size = move_log.read_mark(file), os.fstat(file.fileno()).st_size
        except FileNotFoundError:
            return Found.NOTHING
        if mark not in self._marks:
            return Found.ANOTHER_GAME
        return Found.AS_LEFT if (mark, size) == (self._marks[-1], self._size) else Found.EARLIER_COPY

    def append(self, statements: Sequence[Statement]) -> None:
        """Hand a transaction to the system, which is enough to survive a crash."""
        if self._log is None:
            with self.path.open("r+b", buffering=0) as file:
                self._marks.append(move_log.write_new_mark(file))
            self._log = move_log.log_for(self.path, self._marks[-1]).open("wb")
            self._log_is_new = True
        self._log.write(move_log.line_for(statements))
        self._log.flush()

    def flush_log(self) -> None:
        """Force the log onto the disk, with the mark and the name that lead to it."""
        if self._log:
            if self._log_is_new:
                self._log_is_new = False
                with suppress(FileNotFoundError), self.path.open("r+b") as file:
                    _flush(file)
                flush_folder(self.path)
            _flush(self._log)

    def keep_copy(self, name: Path) -> None:
        """As it is on the disk, with its logs taken in and its format unchanged."""
        with as_written(self.path) as db:
            write_whole(db, name)

    def replace_with(self, draft: "Draft") -> list[Path]:
        """Returns the logs that it outdates. Delete them once `flush_folder` has made the change last."""
        wal = wal_of(self.path)
        if wal.exists() and wal.stat().st_size and not (self._marks and takes_in_wal(self.path)):
            wal.rename(wal_of(spare_name(wal.parent, "damaged")))  # some other file's moves
        draft.move_to(self.path)
        self.close()
        outdated = [move_log.log_for(self.path, mark) for mark in self._marks[-1:]]
        self._marks.append(draft.mark)
        self._size = draft.size
        return [*outdated, wal, wal.with_suffix(".sqlite-shm")]

    def close(self) -> None:
        log, self._log = self._log, None
        if log:
            with suppress(OSError):  # what a full disk refused is still in the buffer
                log.close()


class Draft:
    """A whole save under a temporary name, so that it can appear complete or not at all."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.mark = self.size = 0

    def copy(self, db: sqlite3.Connection) -> None:
        with closing(schema.connect(self._path)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            db.backup(copy)

    def finish(self) -> None:
        """Mark it and force it onto the disk, which is the slow part."""
        with self._path.open("r+b", buffering=0) as file:
            file.seek(JOURNAL_KIND_AT)
            file.write(_NO_WAL)
            self.mark, self.size = move_log.write_new_mark(file), os.fstat(file.fileno()).st_size
            _flush(file)

    def move_to(self, file: Path) -> None:
        with suppress(OSError):
            shutil.copymode(file, self._path)
        self._path.replace(os.path.realpath(file))


@contextmanager
def draft_of(file: Path) -> Iterator[Draft]:
    check_writable(file)
    path = Path(os.path.realpath(file)).with_name("blackjack.draft")
    try:
        path.unlink(missing_ok=True)
        yield Draft(path)
    finally:
        with suppress(OSError):
            path.unlink(missing_ok=True)


def write_whole(db: sqlite3.Connection, file: Path) -> None:
    with draft_of(file) as draft:
        draft.copy(db)
        draft.finish()
        draft.move_to(file)
    flush_folder(file)


def flush_folder(file: Path) -> None:
    """Make a new name survive a power cut. Windows and some file systems have no way to ask."""
    with suppress(OSError):
        folder = os.open(Path(os.path.realpath(file)).parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _flush(file: BinaryIO) -> None:
    if sys.platform == "darwin":
        import fcntl

        # On macOS, fsync stops at the drive's own cache.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
    os.fsync(file)
