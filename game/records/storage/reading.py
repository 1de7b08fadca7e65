"""Reading a save without changing it, together with whatever a kill left beside it."""

import json
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.records.storage import schema
from game.records.storage.faults import Damaged, Newer, as_damage
from game.records.storage.folder import beside
from game.records.storage.format_3 import FIRST_PLAY
from game.records.storage.schema import Save

T = TypeVar("T")

# Places in SQLite's header: https://www.sqlite.org/fileformat2.html
JOURNAL_KIND, _CHANGE_COUNTER = slice(18, 20), slice(24, 28)
_WRITE_AHEAD = b"\2\2"
_WAL_HEADER, _WAL_FRAME = 32, 24 + 4096  # bytes


class Label(NamedTuple):
    """Which game a file holds, and which state of it."""

    game: str
    revision: int
    token: str
    last_token: str
    latest_play: tuple[tuple[object, ...], ...]  # its last round and decision, each led by its table's name


def label_of(db: Save) -> Label:
    """Raises Damaged or Newer."""
    version = schema.version_of(db)
    if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID or version < 1:
        raise Damaged("it belongs to another program")
    if version > schema.latest_version():
        raise Newer
    name, token, last = (
        ("name", "token", "last_token") if version > 2 else (FIRST_PLAY, "revision || shoe", "''")
    )
    row = db.execute(f"SELECT {name}, CAST(revision AS INTEGER), {token}, {last} FROM game WHERE id = 1")
    if (label := row.fetchone()) is None:
        raise Damaged("it holds no game")
    latest = "SELECT '{0}', id, time, cards FROM {0} ORDER BY id DESC LIMIT 1"
    play = tuple(row for table in ("rounds", "decisions") for row in db.execute(latest.format(table)))
    return Label._make((*label, play))


def has_played(db: Save, other: Label) -> bool:
    """All that the other copy has. Two computers can take one game different ways."""
    query = "SELECT 1 FROM {} WHERE id = ? AND time IS ? AND cards IS ?"
    return all(db.execute(query.format(table), row).fetchone() for table, *row in other.latest_play)


def load(file: Path) -> Save:
    """A sound copy in memory, in the file's own format. Raises Damaged, Newer, or disk trouble."""
    db = read(file, schema.copy_to_memory)
    with as_damage():
        label_of(db)
        _check_pages(db)
    take_in_moves(file, db)
    return db


def upgraded(db: Save) -> Save:
    """The same copy, now in the latest format. Raises Damaged."""
    with as_damage(), closing(schema.empty_save()) as model:
        schema.migrate(db)
        if not _layout(model) <= _layout(db):
            raise Damaged("part of it is missing")
        # Compiling these compiles every trigger, which SQLite otherwise leaves until the first move.
        db.execute("EXPLAIN INSERT INTO rounds DEFAULT VALUES")
        db.execute("EXPLAIN UPDATE decisions SET verdict = NULL")
    return db


def read(file: Path, query: Callable[[Save], T]) -> T:
    """SQLite applies a leftover journal or -wal to any file beside it, so it only meets one on a copy."""
    if file.is_dir() or not (size := file.stat().st_size) or size % 512:
        raise Damaged("it is cut short, or is not a save")
    with as_damage():
        if not beside(file, "-wal").exists():
            # Even for reading, SQLite would start a -wal beside a file of format 1.
            way = "immutable=1" if _header(file)[JOURNAL_KIND] == _WRITE_AHEAD else "mode=ro"
            try:
                return _query(file, way, query)
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                    raise
        if (db := recovered(file)) is None:
            return _query(file, "immutable=1", query)
        with closing(db):
            return query(db)


def recovered(file: Path, even_if_damaged: bool = False) -> Save | None:
    """The file with its journal or -wal applied, if that is sound and continues the file's own game."""
    with tempfile.TemporaryDirectory() as scratch, suppress(Damaged), as_damage():
        copy = Path(shutil.copyfile(file, Path(scratch, "copy")))
        for ending in "-wal", "-journal":
            with suppress(FileNotFoundError):
                shutil.copyfile(beside(file, ending), beside(copy, ending))
        db = _query(copy, "", schema.copy_to_memory)
        label = label_of(db)
        with suppress(Damaged), as_damage():  # half a transaction can leave the file itself unreadable
            own, version = _query(file, "immutable=1", lambda own: (label_of(own), schema.version_of(own)))
            if version > 2:
                continues = label.token in (own.token, own.last_token)
            else:
                continues = version == schema.version_of(db) and has_played(db, own)
            if not (continues and _wal_leaves_no_gap(file, own.revision, Path(scratch, "again"))):
                return None
            if even_if_damaged:
                return db
        _check_pages(db, "integrity_check")
        return db
    return None


def _wal_leaves_no_gap(file: Path, own: int, copy: Path) -> bool:
    """Beside an older copy of its own game, a -wal begins too late. SQLite is shown more and more of it."""
    frames = wal.read_bytes() if (wal := beside(file, "-wal")).exists() else b""
    shutil.copyfile(file, copy)
    for end in range(_WAL_HEADER + _WAL_FRAME, len(frames) + 1, _WAL_FRAME):
        beside(copy, "-wal").write_bytes(frames[:end])
        if (first := _query(copy, "mode=ro", label_of).revision) != own:
            return first <= own + 1
    return True


def moves_log(file: Path) -> Path:
    """Format 2 kept its latest transactions in a log, named after the change counter in its header."""
    return Path(os.path.realpath(file)).with_name(f"blackjack-{_header(file)[_CHANGE_COUNTER].hex()}.moves")


def take_in_moves(file: Path, db: Save) -> None:
    """A last line that a kill cut short is dropped. Any other bad line ends the log, and is noted."""
    if schema.version_of(db) == 2 and (log := moves_log(file)).exists():
        for line in log.read_bytes().split(b"\n")[:-1]:
            try:
                schema.commit(db, [*json.loads(line), schema.NEXT_REVISION])
            except (ValueError, TypeError, OverflowError, sqlite3.Error):
                db.left_out.add(("moves", line))
                return


def _query(file: Path, way: str, query: Callable[[Save], T]) -> T:
    with closing(schema.connect(file, way)) as db:
        db.executescript("BEGIN; PRAGMA schema_version")  # takes the lock, or raises
        return query(db)


def _header(file: Path) -> bytes:
    with file.open("rb") as save:
        return save.read(100)


def _check_pages(db: Save, check: str = "quick_check") -> None:
    if db.execute(f"PRAGMA {check}(1)").fetchone()[0] != "ok":
        raise Damaged("some of its pages are unreadable")


def _layout(db: Save) -> set[tuple[str, str | None]]:
    return set(
        db.execute(
            "SELECT part.name, field.name FROM sqlite_master AS part"
            " LEFT JOIN pragma_table_info(part.name) AS field"
        )
    )
