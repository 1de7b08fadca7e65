"""What the backups hold, and whether one of them is ahead of the save."""

from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.arcade.tour import TourProgress
from game.records.practice_record import certificates
from game.records.scores import bests
from game.records.storage import reading
from game.records.storage.copies import Backup, backups_of, game_last_played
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
        whole(rounds),
        chips(bank),
        TourProgress(best).all_cherries,
        whole(decisions),
        lessons,
        certificates(db),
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
    """A copy of the game last played here, with play in it that the save lacks."""
    if save.folder is None:
        return None
    now = save.read(reading.label_of)
    for game in dict.fromkeys((game_last_played(save.folder), now.game)):
        for backup, label in backups_of(save.folder, game).items():
            went_another_way = game != now.game or not save.read(partial(reading.has_played, other=label))
            if went_another_way or label.revision > now.revision:
                contents = contents_of(backup.file)
                if isinstance(contents, Contents) and (
                    went_another_way or contents != save.read(read_contents)
                ):
                    return backup, contents
    return None
