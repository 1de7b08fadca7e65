"""The game's database, which is played in memory, and the one thread that keeps it on the disk."""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.records.storage import copies, reading, schema
from game.records.storage.faults import FAULTS, Damaged, Newer, cause_of, is_busy, patiently
from game.records.storage.folder import (
    SAVE_NAME,
    FolderLock,
    check_writable,
    has_side_files,
    is_there,
    set_aside,
    spare_name,
)
from game.records.storage.schema import Save, Statement
from game.records.storage.writing import as_file, commit, write_whole

T = TypeVar("T")

LONGEST_WAIT = 0.25  # seconds that a move waits for the disk
LOOK_EVERY = 2.0  # seconds between looks at a file that is idle or failing
PATIENCE = 1.0  # seconds for which a busy file is tried again


class State(Enum):
    THROWAWAY = auto()  # there is no folder
    SAVING = auto()
    BEHIND = auto()  # some moves are only in memory, until the disk takes them
    KEPT_OUT = auto()  # the save could not be opened and must not be overwritten


class Original(NamedTuple):
    """A save as it was before it was upgraded or mended, and where that is to be kept."""

    file: Path
    contents: bytes


class Opened(NamedTuple):
    """A game to play, and how it stands to the file in the save's place."""

    db: Save
    token: str | None = None  # the file's, if the game came from it
    original: Original | None = None  # if the game is no longer what the file holds


class Store:
    def __init__(self, folder: Path | None, background: bool = True) -> None:
        """Without `background`, the disk's work is finished before each call returns."""
        self.folder = folder
        self.state = State.KEPT_OUT if folder else State.THROWAWAY
        self.trouble = ""  # why the game is not being saved
        self.moves_at_risk = False  # some were made that the disk has not taken
        self.changes = 0  # grows with every write, and every row found unreadable
        self._folder = folder or Path()
        self.lock = FolderLock(self._folder)
        self._notices: deque[str] = deque()
        self._told_of_unreadable = False
        self._db = schema.connect(None)
        self._db_lock = threading.RLock()
        self._waiting: list[Statement] = []  # in memory, and not yet in the file
        self._background = background
        self._thread = ThreadPoolExecutor(1, "save")
        self._job: Future[None] = self._thread.submit(lambda: None)
        self._looked = time.monotonic()
        # Only the thread touches these.
        self._save = self._file = self._folder / SAVE_NAME  # the file is another if the save is not ours
        self._token: str | None = None  # that the file was left with; None if it must be written whole
        self._first_token: str | None = None
        self._original: Original | None = None
        self._sitting, self._tokens = secrets.token_hex(8), count()

    @property
    def saving(self) -> bool:
        """False while progress is not reaching the disk. A throwaway game has nothing to fail at."""
        return self.state in (State.SAVING, State.THROWAWAY)

    @property
    def has_save(self) -> bool:
        """This game is on the disk, so it can be backed up."""
        return self.state is State.SAVING

    @property
    def _has_file(self) -> bool:
        return self.state in (State.SAVING, State.BEHIND)

    def notify(self, notice: str) -> None:
        """Leave word for the player, from any thread."""
        self._notices.append(notice)

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def begin(self, opened: Opened) -> None:
        """Play this game, and keep it in the folder."""
        self.use(opened.db)
        self.state, self._first_token, self._original = State.SAVING, opened.token, opened.original
        self._token = None if opened.original else opened.token
        self._now(self._catch_up)
        last = copies.game_last_played(self._folder)
        if last == self.read(reading.label_of).game or not copies.backups_of(self._folder, last):
            self.note_game()  # otherwise the player is asked which of the two to play

    def use(self, db: Save) -> None:
        """Play this game, with no change to the disk."""
        with self._db_lock:
            self._db.close()
            self._db, self._waiting, self.moves_at_risk = db, [], False
            self.changes += 1

    def close(self) -> None:
        if self._has_file:
            if self._file != self._save:
                self._token = None  # the save may be free again
            self.catch_up()
            self._now(self._keep_daily)
            self.state = State.KEPT_OUT
        self._thread.shutdown()
        self.lock.release()
        self._db.close()

    # Reading and writing

    def read(self, query: Callable[[Save], T]) -> T:
        """Safe on any thread."""
        with self._db_lock:
            known = len(self._db.left_out)
            found = query(self._db)
            self.changes += len(self._db.left_out) > known
            if self._db.left_out and not self._told_of_unreadable:
                self._told_of_unreadable = True
                self.notify("Some records in the save cannot be read, so they are left out.")
            return found

    def write(self, statements: Sequence[Statement]) -> None:
        """One transaction, for a move: it is on the disk when this returns, unless the disk is slow."""
        self.write_soon(statements)
        if self.has_save:
            wait([self._job], LONGEST_WAIT)
        self.moves_at_risk = not self.saving or bool(self._waiting)

    def write_soon(self, statements: Sequence[Statement]) -> None:
        """One transaction that nothing need wait for."""
        with self._db_lock:
            schema.commit(self._db, transaction := [*statements, schema.NEXT_REVISION])
            self.changes += 1
            if self._has_file:
                self._waiting += transaction
        if self.has_save:
            self._soon(self._catch_up)

    def attend(self) -> None:
        """Now and then, see that the file is as it was left, or try again if it was failing."""
        due = not self._background or time.monotonic() > self._looked + LOOK_EVERY
        if self._has_file and self._job.done() and due:
            self._soon(self._catch_up)

    def catch_up(self) -> bool:
        """Finish saving. False if some of the game is still only in memory."""
        if self._has_file:
            self._now(self._catch_up)
        return self.saving

    def _soon(self, work: Callable[[], None]) -> None:
        last, self._job, self._looked = self._job, self._thread.submit(work), time.monotonic()
        if not self._background:
            self._job.result()
        elif last.done():
            last.result()  # a bug on the thread reaches the error screen

    def _now(self, work: Callable[[], T]) -> T:
        return self._thread.submit(work).result()

    # The thread

    def _catch_up(self) -> None:
        try:
            if not self._commit_waiting():
                self._write_whole()
        except FAULTS as error:
            self.trouble = cause_of(error)
            if self.state is State.SAVING:
                self.state = State.BEHIND
                self.notify(
                    f"Progress is not being saved in {self._folder}: {self.trouble}. "
                    "Play on, and saving will catch up when it can."
                )
        else:
            if self.state is State.BEHIND and not self._waiting:
                self.state, self.moves_at_risk = State.SAVING, False
                self.notify("Saving works again, and nothing was lost.")

    def _commit_waiting(self) -> bool:
        """False if the file must be written whole."""
        self.lock.take()
        with self._db_lock:
            statements = list(self._waiting)
        if self._token is None or not is_there(self._file) or has_side_files(self._file):
            return False
        try:
            if not statements:
                return reading.read(self._file, reading.label_of).token == self._token
            token = self._new_token()
            if not patiently(partial(commit, self._file, self._token, token, statements), PATIENCE):
                return False
        except (Damaged, Newer):
            return False
        except FAULTS as error:
            if not is_busy(error):
                raise
            return not statements
        with self._db_lock:
            del self._waiting[: len(statements)]
        self._token = token
        return True

    def _write_whole(self) -> None:
        """In the save's place if that destroys nothing, and otherwise beside it."""
        check_writable(self._save)
        if self._original and not is_there(self._original.file):
            write_whole(self._original.contents, self._original.file)
        why = "now holds a different game or an older copy, and is left untouched"
        for file in dict.fromkeys((self._save, self._file)):
            try:
                if self._make_way(file):
                    return self._replace(file, self._db)
            except FAULTS as error:
                if not is_busy(error):
                    raise
                why = "is being used by another program"
        self._replace(spare_name(self._folder, "backup"), self._db)
        return self.notify(
            f"The save in {self._folder} {why}. "
            f"This game is being saved beside it as {self._file.name}, and is listed in Backups."
        )

    def _make_way(self, file: Path) -> bool:
        """False if the file holds a game that this sitting has not."""
        if not is_there(file):
            return True
        try:
            token = reading.read(file, reading.label_of).token
        except Newer:
            return False
        except Damaged:
            if not (self._original and self._original.contents == file.read_bytes()):
                set_aside(file, "damaged")
            return True
        return token == self._first_token or token.startswith(self._sitting)

    def _replace(self, file: Path, db: Save) -> None:
        with self._db_lock:
            token, included = self._new_token(), len(self._waiting)
            contents = self._contents(db, token)
        patiently(partial(write_whole, contents, file), PATIENCE)
        with self._db_lock:
            del self._waiting[:included]
        self._file, self._token, self._original = file, token, None

    def _contents(self, db: Save | None = None, token: str = "") -> bytes:
        """Every copy has a token of its own, so that none can pass for another."""
        with self._db_lock:
            db = db or self._db
            db.execute("UPDATE game SET token = ?, last_token = ''", (token or self._new_token(),))
            return as_file(db)

    def _new_token(self) -> str:
        return f"{self._sitting}-{next(self._tokens)}"

    # Backups

    def back_up(self, folder: Path | None = None) -> Path:
        """Keep a whole copy of the game, here or in another folder. Raises one of FAULTS."""
        if folder is None:
            self.lock.take()
        file = spare_name(folder or self._folder, "backup")
        self._now(lambda: write_whole(self._contents(), file))
        return file

    def back_up_daily(self) -> None:
        if self.has_save:
            self._soon(self._keep_daily)

    def note_game(self) -> None:
        """This game is the player's choice, whatever was played here before."""
        if self._has_file:
            self._now(lambda: copies.note_game(self._folder, self.read(reading.label_of).game))

    def _keep_daily(self) -> None:
        with suppress(*FAULTS):  # the save itself reports a failing disk
            copies.keep_daily(self._folder, self.read, self._contents)

    def switch_to(self, db: Save) -> Path | None:
        """Play another game, and return the backup of this one. After one of FAULTS, nothing has changed."""
        backup = self.back_up() if self._has_file else None
        if backup:
            self._now(partial(self._put_in_place, db))
        self.use(db)
        self.note_game()
        self.back_up_daily()
        return backup

    def _put_in_place(self, db: Save) -> None:
        if not self._make_way(self._save):
            set_aside(self._save, "backup")
        self._replace(self._save, db)
