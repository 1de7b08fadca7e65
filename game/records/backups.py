"""What the backups hold, and whether one of them is ahead of the save."""

from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from game.arcade.tour import cherries_won
from game.records.practice_record import certificates
from game.records.scores import bests
from game.records.storage import reading
from game.records.storage.copies import Backup, labelled_backups
from game.records.storage.faults import FAULTS, Newer
from game.records.storage.schema import Save, version_of
from game.records.storage.store import Store
from game.records.storage.stored_values import chips, whole


class Contents(NamedTuple):
    rounds: int
    bank: Decimal
    cherries: int
    decisions: int  # at the table and in Practice
    lessons: int
    certificates: int


def read_contents(db: Save) -> Contents:
    """In any format, since upgrading a long game takes a second."""
    reading.label_of(db)
    if version_of(db) < 3:
        db.execute("CREATE TEMP VIEW scores AS SELECT *, NULL out_of, NULL last_decision FROM main.scores")
    [(rounds, bank, decisions)] = db.execute(
        "SELECT (SELECT coalesce(max(rounds), 0) FROM totals WHERE day = 0), bank,"
        " (SELECT coalesce(max(id), 0) FROM decisions) FROM game WHERE id = 1"
    )
    best = bests(db)
    lessons = sum(mode.startswith("lesson:") for mode in best)
    return Contents(
        whole(rounds), chips(bank), cherries_won(best), whole(decisions), lessons, certificates(db)
    )


def contents_of(file: Path) -> Contents | str:
    """A summary of the backup, or a short message saying why it cannot be restored."""
    try:
        return reading.read(file, read_contents)
    except Newer:
        return "From a newer version of Blackjack"
    except (*FAULTS, ValueError):
        return "This file cannot be read"


def later_state(save: Store) -> tuple[Backup, Contents] | None:
    """A backup of this very game in which more has been played."""
    if save.folder is None:
        return None
    now = save.read(reading.label_of)
    for backup, label in labelled_backups(save.folder).items():
        if label.game == now.game and label.revision > now.revision:
            contents = contents_of(backup.file)
            if isinstance(contents, Contents) and contents != save.read(read_contents):
                return backup, contents
    return None
