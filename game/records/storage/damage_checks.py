"""Opening a save without changing it, and telling a damaged file from a disk in trouble."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.records.storage import move_log, old_wal, schema

T = TypeVar("T")

PATIENCE_SECONDS = 4
# Checking a larger file page by page would hold up the start, so that is done in the background.
CHECKED_AT_ONCE = 1_000_000

JOURNAL_KIND_AT = 18  # in SQLite's header
_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32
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


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_disk_trouble(error: Exception) -> bool:
    """The file may be fine: it just cannot be read or written now."""
    return isinstance(error, OSError) or _code(error) in _DISK_TROUBLE


def is_damage(error: Exception) -> bool:
    return isinstance(error, Damaged) or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def cause_of(error: Exception) -> str:
    """A few words for the player."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file is in the way of the folder"
    # Windows calls it "access denied" when the file that a rename would replace is open.
    renaming, on_windows = getattr(error, "filename2", None), getattr(error, "winerror", None)
    if on_windows == _SHARING_VIOLATION or (on_windows == _ACCESS_DENIED and renaming):
        return "another program is using the file"
    if isinstance(error, OSError):
        return (error.strerror or str(error)).lower()
    return {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_BUSY: "another program is using the file",
        sqlite3.SQLITE_READONLY: "it is read-only",
        sqlite3.SQLITE_CANTOPEN: "access is not allowed",
    }.get(_code(error), str(error))


def patiently(attempt: Callable[[], T], seconds: float | None = None) -> T:
    """Keep trying through disk trouble for a while: a backup or a virus scan may have the file."""
    deadline = time.monotonic() + (seconds or PATIENCE_SECONDS)
    while True:
        try:
            return attempt()
        except (OSError, sqlite3.Error) as error:
            if not is_disk_trouble(error) or time.monotonic() >= deadline:
                raise
        time.sleep(0.1)


@contextmanager
def readable(what: str) -> Iterator[None]:
    """Around the parsing of one row that cannot be done without."""
    try:
        yield
    except ValueError as error:
        raise Damaged(f"{what} is unreadable") from error


@contextmanager
def reading(file: Path) -> Iterator[schema.Save]:
    """One unchanging view of a save, in the latest format. Raises Damaged, Newer, or disk trouble."""
    with as_written(file) as db:
        if schema.version_of(db) == schema.latest_version():
            yield _checked(db)
        else:
            with closing(_upgraded_copy(db)) as copy:
                yield copy


def load_copy(file: Path) -> tuple[schema.Save, int]:
    """An in-memory copy of the save in the latest format, and the file's own format."""
    with as_written(file) as db:
        return _upgraded_copy(db), schema.version_of(db)


def load_what_is_left(file: Path, error: Damaged) -> schema.Save:
    """After `load_copy` raised this. An upgrade reads the whole history, so one broken page stops it."""
    if _code(error.__cause__) != sqlite3.SQLITE_CORRUPT:
        raise error
    with as_written(file) as db, _as_damage():
        return schema.without_history(db)


@contextmanager
def as_written(file: Path) -> Iterator[schema.Save]:
    """In its own format, with the moves in its log."""
    if file.is_dir():
        raise Damaged("it is a folder")
    with ExitStack() as stack:
        with _as_damage():
            db, log = _open_with_log(file)
            stack.enter_context(closing(db))
            _check_ours(db)
            if file.stat().st_size < CHECKED_AT_ONCE:
                check_pages(db)
            if log:
                db = stack.enter_context(closing(schema.copy_to_memory(db)))
                move_log.replay(log, db)
        yield db


def _open_with_log(file: Path) -> tuple[schema.Save, bytes]:
    """Open the save and read its move log, retrying if a running game replaces the file."""
    while True:
        mark, log = _mark_of(file), b""
        with suppress(FileNotFoundError):
            log = move_log.log_for(file, mark).read_bytes()
        db = schema.connect(file, _way_to_open(file))
        if _mark_of(file) == mark:
            db.execute("BEGIN")
            return db, log
        db.close()


def _mark_of(file: Path) -> int:
    with file.open("rb") as save:
        return move_log.read_mark(save)


def takes_in_wal(file: Path) -> bool:
    """Whether a write-ahead log lies beside the file and is its own. An empty one is a viewer's."""
    wal = old_wal.wal_of(file)
    if not (wal.exists() and file.exists() and _uses_wal(file)):
        return False
    return not (frames := wal.read_bytes()) or old_wal.continues(frames, file)


def _uses_wal(file: Path) -> bool:
    with file.open("rb") as save:
        save.seek(JOURNAL_KIND_AT)
        return save.read(1) == b"\x02"


def _way_to_open(file: Path) -> str:
    if takes_in_wal(file):
        return "mode=ro"
    size = file.stat().st_size
    if size == 0 or size % 512:
        raise Damaged("it is cut short, or is not a save")
    # "immutable" keeps SQLite from applying another file's log, and from starting one.
    # "rw" lets it undo an edit that a database viewer left half done.
    return "immutable=1" if _uses_wal(file) or old_wal.wal_of(file).exists() else "mode=rw"


def _upgraded_copy(db: schema.Save) -> schema.Save:
    with _as_damage():
        copy = schema.copy_to_memory(db)
        copy.left_out |= db.left_out
        schema.migrate(copy)
    return _checked(copy)


def _checked(db: schema.Save) -> schema.Save:
    with _as_damage():
        _check_layout(db)
    return db


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_disk_trouble(error):
            raise
        raise Damaged(str(error)) from error


def has_broken_pages(file: Path, give_up: Callable[[], bool]) -> bool:
    """The check that a large file is spared at the start."""
    try:
        if file.stat().st_size >= CHECKED_AT_ONCE:
            with closing(schema.connect(file, "immutable=1")) as db:
                db.set_progress_handler(give_up, 200_000)
                check_pages(db)
    except (OSError, sqlite3.Error, Damaged) as error:
        return is_damage(error)
    return False


def check_pages(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged("some of its pages are unreadable")


def _check_ours(db: sqlite3.Connection) -> None:
    version = schema.version_of(db)
    if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID or version < 1:
        raise Damaged("it belongs to another program")
    if version > schema.latest_version():
        raise Newer


def _check_layout(db: sqlite3.Connection) -> None:
    with closing(schema.empty_save()) as model:
        if not _layout(model) <= _layout(db):
            raise Damaged("part of it is missing")
    # Compiling these compiles every trigger, which SQLite otherwise leaves until the first move.
    db.execute("EXPLAIN INSERT INTO rounds DEFAULT VALUES")
    db.execute("EXPLAIN UPDATE decisions SET verdict = NULL")


def _layout(db: sqlite3.Connection) -> set[tuple[str, str | None]]:
    return set(
        db.execute(
            "SELECT part.name, field.name FROM sqlite_master AS part"
            " LEFT JOIN pragma_table_info(part.name) AS field"
        )
    )
