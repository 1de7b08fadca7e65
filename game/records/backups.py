"""The other games in the save's folder, which the player can go back to."""

import sqlite3
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from game.arcade.tour import cherries_won
from game.records.live_game import load_game
from game.records.rounds import Which, count_rounds
from game.records.scores import bests
from game.records.storage.damage_checks import Damaged, Newer, as_written, reading
from game.records.storage.folder import SAVE_NAME
from game.records.storage.schema import Save, latest_version, version_of
from game.records.storage.stored_values import chips, seconds


class Backup(NamedTuple):
    file: Path
    kept: datetime  # local time


class Contents(NamedTuple):
    rounds: int
    bank: Decimal
    cherries: int = 0  # an older save has none


def list_backups(folder: Path) -> list[Backup]:
    """Newest first. A save that the player or a sync tool has put there under any name counts too."""
    files = [file for file in folder.glob("*.sqlite") if file.name != SAVE_NAME and file.is_file()]
    times = {file: file.stat().st_mtime for file in files if not file.name.startswith("blackjack-damaged")}
    # Of two from the same moment, the later has the higher number at the end of its name.
    newest_first = sorted(times, key=lambda file: (times[file], len(file.name), file.name), reverse=True)
    return [Backup(file, datetime.fromtimestamp(seconds(times[file]))) for file in newest_first]


def read_contents(db: Save) -> Contents:
    return Contents(count_rounds(db, Which.ALL), load_game(db).table.bank, cherries_won(bests(db)))


def _older_contents(db: Save) -> Contents:
    """Without upgrading it, which takes a second for a long game."""
    [(rounds, bank)] = db.execute("SELECT (SELECT count(*) FROM rounds), bank FROM game WHERE id = 1")
    return Contents(rounds, chips(bank))


def contents_of(file: Path) -> Contents | str:
    """A summary of the backup, or a short message saying why it cannot be restored."""
    try:
        with as_written(file) as db:
            if version_of(db) < latest_version():
                return _older_contents(db)
        with reading(file) as db:
            return read_contents(db)
    except Newer:
        return "From a newer version of Blackjack"
    except (OSError, sqlite3.Error, Damaged, ValueError):
        return "This file cannot be read"
