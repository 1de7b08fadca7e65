"""The other saves in a game's folder: which game each holds, and the backups that make themselves."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.records.storage.faults import FAULTS
from game.records.storage.folder import SAVE_NAME, spare_name
from game.records.storage.reading import Label, has_played, label_of, load, read
from game.records.storage.schema import Save
from game.records.storage.stored_values import seconds
from game.records.storage.writing import write_whole

Reader = Callable[[Callable[[Save], Any]], Any]  # asks the game being played

DAYS_KEPT = 5
# The name of the game being played, for when its save is lost; then a line for each copy rescued elsewhere.
NOTE_NAME = "blackjack.game"
_DAILY = "blackjack-daily-"
_PLAY = "rounds", "decisions", "scores"


class Backup(NamedTuple):
    file: Path
    kept: datetime  # local time

    @property
    def daily(self) -> bool:
        return self.file.name.startswith(_DAILY)


def list_backups(folder: Path) -> list[Backup]:
    """Newest first. A save that the player or a sync tool has put there under any name counts too."""
    backups = []
    for file in {*folder.glob("*.sqlite"), *map(Path, _note(folder)[1:])} - {folder / SAVE_NAME}:
        with suppress(OSError, ValueError):
            if file.is_file() and not file.name.startswith("blackjack-damaged"):
                backups.append(Backup(file, datetime.fromtimestamp(seconds(file.stat().st_mtime))))
    # Of two from the same moment, the later has the higher number at the end of its name.
    return sorted(backups, key=lambda one: (one.kept, len(one.file.name), one.file.name), reverse=True)


def labelled_backups(folder: Path) -> dict[Backup, Label]:
    """Those that say which game they hold, the latest state first."""
    labels = {}
    for backup in list_backups(folder):
        with suppress(*FAULTS):
            labels[backup] = read(backup.file, label_of)
    return dict(sorted(labels.items(), key=lambda found: -found[1].revision))


def game_last_played(folder: Path) -> str | None:
    if noted := _note(folder)[0]:
        return noted
    dailies = [
        (backup.kept, label.game) for backup, label in labelled_backups(folder).items() if backup.daily
    ]
    return max(dailies)[1] if dailies else None


def backups_of(folder: Path, game: str | None) -> dict[Backup, Label]:
    """The latest state first."""
    return {backup: label for backup, label in labelled_backups(folder).items() if label.game == game}


def note_game(folder: Path, game: str) -> None:
    noted, *rescued = _note(folder)
    if noted != game:
        with suppress(OSError):
            write_whole("\n".join([game, *rescued, ""]).encode(errors="replace"), folder / NOTE_NAME)


def note_rescue(folder: Path, file: Path) -> bool:
    """False if the next start will not know of it. Adding to a file takes no new block of a full disk."""
    if _note(folder)[0]:
        with suppress(OSError):
            with (folder / NOTE_NAME).open("a", encoding="utf-8", errors="replace") as note:
                print(file, file=note)
            return True
    return False


def _note(folder: Path) -> list[str]:
    """The first line is empty if there is no note, or it is ruined."""
    with suppress(OSError, UnicodeDecodeError):
        lines = (folder / NOTE_NAME).read_text(encoding="utf-8-sig").splitlines()
        if lines and lines[0].isprintable():
            return lines
    return [""]


def day_last_played(db: Save) -> str | None:
    """Such as 2026-01-31, or None for a game that has not begun."""
    latest = (f"SELECT * FROM (SELECT time FROM {table} ORDER BY id DESC LIMIT 1)" for table in _PLAY)
    times = [
        seconds(time) for (time,) in db.execute(f"SELECT * FROM ({' UNION '.join(latest)}) WHERE time < 1e15")
    ]
    return datetime.fromtimestamp(max(times)).date().isoformat() if times else None


def keep_daily(folder: Path, game: Reader, contents: Callable[[], bytes]) -> None:
    """Bring the day's backup up to date. One goes only if another file holds all that it did."""
    now = game(label_of)
    if (day := game(day_last_played)) is None:
        return
    earlier = {
        backup.file: label.revision
        for backup, label in backups_of(folder, now.game).items()
        if backup.daily and label.revision <= now.revision and game(partial(has_played, other=label))
    }
    for file, revision in earlier.items():
        if revision == now.revision:
            with suppress(*FAULTS):
                load(file).close()
                return  # it is up to date, and sound
    todays = next((file for file in earlier if day in file.name), None)
    write_whole(contents(), todays or spare_name(folder, "daily", day=day))
    _prune(folder, now.game)


def _prune(folder: Path, game: str) -> None:
    labels = labelled_backups(folder)

    def worth(backup: Backup) -> tuple[int, datetime]:
        """This game's go by their revisions, which a wrong clock cannot upset."""
        return labels[backup].revision if labels[backup].game == game else -1, backup.kept

    for backup in sorted((backup for backup in labels if backup.daily), key=worth)[:-DAYS_KEPT]:
        old = labels.pop(backup)
        later = (one for one, new in labels.items() if new.game == old.game and new.revision >= old.revision)
        if any(read(one.file, partial(has_played, other=old)) for one in later):
            backup.file.unlink()
