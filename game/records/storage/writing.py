"""The two ways to write a save: one transaction in place, or the whole file at once."""

import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from game.records.storage import schema
from game.records.storage.faults import Damaged, as_damage
from game.records.storage.folder import SIDE_FILES, beside, check_writable, spare_name
from game.records.storage.reading import JOURNAL_KIND, moves_log, recovered
from game.records.storage.schema import Save, Statement

_ROLLBACK_JOURNAL = b"\1\1"


def commit(file: Path, token: str, new_token: str, statements: Iterable[Statement]) -> bool:
    """False, with nothing changed, if the file is not the one that was left with this token."""
    check_writable(file)
    with suppress(Damaged), as_damage(), closing(schema.connect(file, "mode=rw")) as db, db:
        db.executescript(
            "PRAGMA fullfsync = ON; BEGIN IMMEDIATE"
        )  # on macOS, fsync stops at the drive's cache
        swap = "UPDATE game SET token = ?, last_token = token WHERE token = ?"
        if not db.execute(swap, (new_token, token)).rowcount:
            return False
        for sql, values in statements:
            db.execute(sql, values)
        return True
    return False


def as_file(db: Save) -> bytes:
    """A copy of a format 1 save would otherwise ask for a write-ahead log."""
    contents = db.serialize()
    if contents[JOURNAL_KIND] == _ROLLBACK_JOURNAL:
        return contents
    return contents[: JOURNAL_KIND.start] + _ROLLBACK_JOURNAL + contents[JOURNAL_KIND.stop :]


def write_whole(contents: bytes, file: Path, draft_name: str = "blackjack.draft") -> None:
    """The file appears complete or not at all."""
    check_writable(file)
    file = Path(os.path.realpath(file))
    draft, outdated = file.with_name(draft_name), [beside(file, ending) for ending in SIDE_FILES]
    try:
        with draft.open("wb") as output:
            output.write(contents)
            output.flush()
            _force_onto_disk(output.fileno())
        if file.exists():
            shutil.copymode(file, draft)
            outdated.append(moves_log(file))
        if (wal := beside(file, "-wal")).exists() and not (file.exists() and recovered(file)):
            wal.rename(beside(spare_name(file.parent, "damaged"), "-wal"))  # some other file's moves
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows and some file systems cannot be asked to make a new name last
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    for log in outdated:
        with suppress(OSError):
            log.unlink()


def _force_onto_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    os.fsync(descriptor)
