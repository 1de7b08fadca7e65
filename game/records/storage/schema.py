"""The save format and the path from each version to the next. docs/internals/saves.md describes it."""

import secrets
import sqlite3
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Any

from game.records.storage import format_1, format_2, format_3

Statement = tuple[str, Mapping[str, object]]  # SQL, and the values of its named parameters

APPLICATION_ID = format_1.APPLICATION_ID
NEXT_REVISION: Statement = "UPDATE game SET revision = revision + 1", {}  # a later state has a higher one
ALL_TIME = 0  # in a `day` column, the row that sums every day
ALL_TABLES = "*"  # in a `rules` column, the row that sums every table

# Script n turns version n into version n + 1. A released script is never edited: add another.
MIGRATIONS = [format_1.SCRIPT, format_2.SCRIPT, format_3.SCRIPT]

# Triggers keep these, so they can be worked out again from the rounds and decisions.
SUMS = ("totals", "upcards", "habits", "accuracy", "results")


class Save(sqlite3.Connection):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.left_out: set[tuple[str, object]] = set()  # the table and key of each row found unreadable

    def rows(self, sql: str, **values: object) -> sqlite3.Cursor:
        """A query with named parameters, whose rows are read by column name."""
        cursor = self.cursor()
        cursor.row_factory = sqlite3.Row
        return cursor.execute(sql, values)


def insert(table: str, verb: str = "INSERT", /, **columns: object) -> Statement:
    return f"{verb} INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", columns


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    """Bring a save up to date in one transaction, so that a failure leaves it as it was."""
    to = to or latest_version()
    if scripts := MIGRATIONS[version_of(db) : to]:
        format_2.add_functions(db)
        with db:
            db.executescript(f"BEGIN; {';'.join(scripts)}; PRAGMA user_version = {to};")


def connect(file: Path | None, options: str = "") -> Save:
    """A connection with no implicit transactions. Without a file, the database is in memory."""
    address = f"file:{_escaped(file)}?{options}" if file else ":memory:"
    db = Save(address, uri=True, timeout=0.25, isolation_level=None, check_same_thread=False)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def _escaped(file: Path) -> str:
    # Path.as_uri() turns a Windows network share into a host name, which SQLite refuses.
    path = file.absolute().as_posix().replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    return "//" + path if path.startswith("/") else "///" + path


def empty_save(version: int | None = None) -> Save:
    db = connect(None)
    migrate(db, version)
    return db


def tables_in(db: sqlite3.Connection) -> dict[str, str]:
    """Each table's name, and the statement that makes it."""
    return dict(db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))


def copy_to_memory(db: sqlite3.Connection) -> Save:
    copy = connect(None)
    db.backup(copy)
    return copy


def commit(db: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    """All of the statements or none."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for sql, values in statements:
            db.execute(sql, values)


def new_name() -> Statement:
    """Makes a game one of its own, which no copy made so far belongs to."""
    return "UPDATE game SET name = :name", {"name": secrets.token_hex(8)}


def day_of(time: float) -> int:
    """The player's own calendar day, as in 20260131."""
    day = date.fromtimestamp(time)
    return day.year * 10000 + day.month * 100 + day.day
