"""The other saves in a game's folder: which game each holds, and the backups that make themselves."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.records.storage.faults import FAULTS
from game.records.storage.folder import SAVE_NAME, spare_name
from game.records.storage.reading import Label, label_of, read
from game.records.storage.schema import Save
from game.records.storage.stored_values import seconds
from game.records.storage.writing import write_whole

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
    dailies = sorted(
        (backup.kept, label.game) for backup, label in labelled_backups(folder).items() if backup.daily
    )
    return next(iter(_note(folder)), None) or (dailies[-1][1] if dailies else None)


def note_game(folder: Path, game: str) -> None:
    if _note(folder)[:1] != [game]:
        _add_to_note(folder, game, "w")


def note_rescue(folder: Path, file: Path) -> None:
    """Adding to a file takes no new block, so it can work on a full disk."""
    _add_to_note(folder, str(file), "a")


def _add_to_note(folder: Path, line: str, mode: str) -> None:
    with suppress(OSError), (folder / NOTE_NAME).open(mode, encoding="utf-8", errors="replace") as note:
        print(line, file=note)


def _note(folder: Path) -> list[str]:
    with suppress(OSError):
        return (folder / NOTE_NAME).read_text(encoding="utf-8-sig", errors="replace").splitlines()
    return []


def day_last_played(db: Save) -> str | None:
    """Such as 2026-01-31, or None for a game that has not begun."""
    latest = (f"SELECT * FROM (SELECT time FROM {table} ORDER BY id DESC LIMIT 1)" for table in _PLAY)
    times = [
        seconds(time) for (time,) in db.execute(f"SELECT * FROM ({' UNION '.join(latest)}) WHERE time < 1e15")
    ]
    return datetime.fromtimestamp(max(times)).date().isoformat() if times else None


def keep_daily(folder: Path, now: Label, day: str, contents: Callable[[], bytes]) -> None:
    """Bring that day's backup up to date. One goes only if another file holds all that it did."""
    labels = labelled_backups(folder)
    ours = {one.file: label for one, label in labels.items() if one.daily and label.game == now.game}
    if any(label.revision == now.revision for label in ours.values()):
        return
    outdated = (file for file, label in ours.items() if day in file.name and label.revision < now.revision)
    write_whole(contents(), next(outdated, None) or spare_name(folder, "daily", day=day))
    labels = labelled_backups(folder)

    def worth(backup: Backup) -> tuple[int, datetime]:
        """This game's go by their revisions, which a wrong clock cannot upset."""
        return labels[backup].revision if labels[backup].game == now.game else -1, backup.kept

    for backup in sorted((backup for backup in labels if backup.daily), key=worth)[:-DAYS_KEPT]:
        game, revision, *_ = labels.pop(backup)
        if any(other.game == game and other.revision >= revision for other in labels.values()):
            backup.file.unlink()
