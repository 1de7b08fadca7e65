"""The moves made since the save was last written whole, one transaction to a line.

A log is named after a random mark in its save's header. Each new log and each new file gets a new mark, so
no other file can lead to the log, not even an older copy of the same game.
"""

import json
import os
import secrets
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from game.records.storage import schema
from game.records.storage.schema import Statement

# The mark is SQLite's file change counter. Any value is valid, and a program that edits the file changes it.
_MARK_AT, _MARK_BYTES = 24, 4
_MARKS = range(2**16, 2**31)  # a counter that SQLite itself keeps is lower


def read_mark(save: BinaryIO) -> int:
    save.seek(_MARK_AT)
    return int.from_bytes(save.read(_MARK_BYTES))


def write_new_mark(save: BinaryIO) -> int:
    mark = secrets.choice(_MARKS)
    save.seek(_MARK_AT)
    save.write(mark.to_bytes(_MARK_BYTES))
    return mark


def is_random(mark: int) -> bool:
    """False for a file that another program or an earlier release wrote, which a second file may match."""
    return mark in _MARKS


def log_for(file: Path, mark: int) -> Path:
    return Path(os.path.realpath(file)).with_name(f"blackjack-{mark:08x}.moves")


def line_for(statements: Sequence[Statement]) -> bytes:
    return json.dumps(statements, separators=(",", ":")).encode() + b"\n"


def replay(log: bytes, db: schema.Save) -> None:
    """A last line that a crash cut short is dropped. Any other bad line ends the log, and is noted."""
    for line in log.split(b"\n")[:-1]:
        try:
            schema.commit(db, json.loads(line))
        except (ValueError, TypeError, OverflowError, sqlite3.Error):
            db.left_out.add(("moves", line))
            return
