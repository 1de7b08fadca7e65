"""The game's database, which lives in memory, and the keeping of it on the disk.

Each transaction is added to a log before `write` returns. A thread forces the log onto the disk, and writes
the save whole once the table is still. Whatever befalls the file, writing it whole again mends it.
"""

import os
import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from game.records.storage import schema
from game.records.storage.damage_checks import (
    Damaged,
    Newer,
    cause_of,
    has_broken_pages,
    is_damage,
    is_disk_trouble,
    load_copy,
    load_what_is_left,
    patiently,
)
from game.records.storage.folder import (
    SAVE_NAME,
    AlreadyOpen,
    FolderLock,
    check_writable,
    set_aside,
    spare_name,
)
from game.records.storage.save_file import Found, SaveFile, draft_of, flush_folder, write_whole
from game.records.storage.schema import Save, Statement

T = TypeVar("T")

STILL_SECONDS = 2.0
_LONGEST_RETRY_SECONDS = 16.0
_BRIEF_PATIENCE_SECONDS = 0.5  # on Windows, a virus scan keeps a file from being replaced
_FAULTS = (OSError, sqlite3.Error, Damaged, AlreadyOpen)


class State(Enum):
    THROWAWAY = auto()  # there is no folder
    SAVING = auto()  # every move is on the disk, in the file or its log
    BEHIND = auto()  # some moves are only in memory, until the file can be written
    KEPT_OUT = auto()  # the save could not be opened and must not be overwritten


class Store:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._notices: deque[str] = deque()
        self.changes = 0  # grows with every write, and every row found unreadable
        self.state = State.SAVING if folder else State.THROWAWAY
        self._folder = folder or Path()
        self._lock = FolderLock(self._folder)
        self._file = SaveFile(self._folder / SAVE_NAME)
        self._db = schema.connect(None)
        self._db_turn = threading.RLock()  # also for adding to the log
        self._disk_turn = threading.RLock()  # for the slow work; taken before `_db_turn`
        self._writes = self._writes_in_file = 0
        self._written = threading.Event()
        self._closing = False
        self._threads: list[threading.Thread] = []
        self._file_is_damaged = self._pages_are_broken = self._told_of_unreadable = False

    @property
    def saving(self) -> bool:
        """False while progress is not reaching the disk. A throwaway game has nothing to fail at."""
        return self.state in (State.SAVING, State.THROWAWAY)

    @property
    def has_save(self) -> bool:
        """This game is on the disk, so it can be backed up."""
        return self.state is State.SAVING

    def notify(self, notice: str) -> None:
        """Leave word for the player, from any thread."""
        self._notices.append(notice)

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    # Opening and closing

    def open(self, load: Callable[[Save], T]) -> T | None:
        """What `load` finds in the save, or None if a new game must `begin`. Raises AlreadyOpen."""
        if self.state is State.THROWAWAY:
            return None
        with suppress(OSError, sqlite3.Error):  # the first write meets this fault again, and reports it
            self._lock.take()
        if not os.path.lexists(self._file.path):
            return None
        try:
            self._db, format_found = patiently(self._load)
            found = self.read_from_thread(load)
            self._file.adopt()
        except Newer:
            self._keep_out("is from a newer version of Blackjack. It is left untouched, and this game")
        except _FAULTS as error:
            if is_damage(error):
                self._file_is_damaged = True
            elif is_disk_trouble(error):
                self._keep_out(
                    f"cannot be read just now: {cause_of(error)}. "
                    "Your saved game is safe: restart Blackjack to get it back. This game"
                )
            else:
                raise
        else:
            self._take_over(format_found)
            return found
        return None

    def _load(self) -> tuple[Save, int]:
        try:
            return load_copy(self._file.path)
        except Damaged as error:
            left = load_what_is_left(self._file.path, error)
            self._file_is_damaged = True
            return left, schema.latest_version()

    def _take_over(self, format_found: int) -> None:
        try:
            self._lock.take()
            check_writable(self._file.path)
        except _FAULTS as error:
            self._fall_behind(error)
        self._file.outdated_format = format_found if format_found < schema.latest_version() else None
        outdated = self._file.outdated_format or self._file_is_damaged or not self._file.stands_alone
        if self.state is State.BEHIND or outdated:
            self._write_all_now()
        self._start(self._keep_saved, "save")

    def begin(self, db: Save) -> None:
        """Start with this game, because `open` found none."""
        self._use(db)
        if self._has_file:
            self._write_all_now()
            self._start(self._keep_saved, "save")

    def _keep_out(self, reason: str) -> None:
        self.notify(f"The save in {self._folder} {reason} is not being saved.")
        self.state = State.KEPT_OUT
        self._lock.release()

    def _start(self, work: Callable[[], None], name: str) -> None:
        self._threads.append(threading.Thread(target=work, name=name, daemon=True))
        self._threads[-1].start()

    def close(self) -> None:
        if self._closing:
            return
        self._closing = True
        self._written.set()
        for thread in self._threads:
            thread.join()
        if self._threads and self._has_file:
            self.attend()
            self._flush_log()
            with suppress(*_FAULTS):
                patiently(self._write_if_outdated, _BRIEF_PATIENCE_SECONDS)
        self._file.close()
        self._lock.release()
        self._db.close()

    @property
    def _has_file(self) -> bool:
        return self.state in (State.SAVING, State.BEHIND)

    # Reading and writing

    @property
    def busy(self) -> bool:
        """A write would have to wait."""
        if free := self._db_turn.acquire(blocking=False):
            self._db_turn.release()
        return not free

    def read(self, query: Callable[[Save], T]) -> T:
        return self._past_damage(lambda: self.read_from_thread(query))

    def read_from_thread(self, query: Callable[[Save], T]) -> T:
        """Safe on any thread, because a fault is left to the caller."""
        with self._db_turn:
            known = len(self._db.left_out)
            found = query(self._db)
            self.changes += len(self._db.left_out) > known
            if self._db.left_out and not self._told_of_unreadable:
                self._told_of_unreadable = True
                self.notify("Some records in the save cannot be read, so they are left out.")
            return found

    def write(self, statements: Sequence[Statement]) -> None:
        """One transaction."""
        if not self._past_damage(lambda: self._commit(statements)):
            self._write_all_now()
        self._written.set()

    def _commit(self, statements: Sequence[Statement]) -> bool:
        """False if the file has been replaced or removed, so that the log would not be found."""
        with self._db_turn:
            self.changes += 1
            self._writes += 1
            schema.commit(self._db, statements)
            if self.state is State.SAVING:
                try:
                    if self._file.look() is not Found.AS_LEFT:
                        return False
                    self._file.append(statements)
                except OSError as error:
                    self._fall_behind(error)
        return True

    def _use(self, db: Save) -> None:
        with self._db_turn:
            self._db.close()
            self._db = db
            self.changes += 1
            self._writes += 1

    # The file

    def _keep_saved(self) -> None:
        rest = STILL_SECONDS
        while not self._closing:
            if self._written.wait(rest):
                self._written.clear()
                self._flush_log()
                rest = STILL_SECONDS
            else:
                rest = STILL_SECONDS if self.catch_up() else min(2 * rest, _LONGEST_RETRY_SECONDS)

    def _flush_log(self) -> None:
        try:
            with self._disk_turn:
                self._file.flush_log()
        except OSError as error:
            self._fall_behind(error)

    def catch_up(self) -> bool:
        """Bring the file level with the game. False if it cannot be, which is no loss while the log works."""
        try:
            self._write_if_outdated()
        except _FAULTS:
            return False
        return True

    def _write_all_now(self) -> None:
        """Rewrite the whole file now, for changes that the move log cannot record."""
        with self._disk_turn:
            try:
                self._write_whole()
            except _FAULTS as error:
                self._fall_behind(error)

    def _write_if_outdated(self) -> None:
        with self._disk_turn:
            with self._db_turn:
                level = self.state is State.SAVING and self._writes == self._writes_in_file
                if level and self._file.look() is Found.AS_LEFT:
                    return
            self._write_whole()

    def _write_whole(self) -> None:
        """Replace the file with a copy of the database. Gives up if a move makes the copy stale."""
        self._make_way()
        with draft_of(self._file.path) as draft:
            with self._db_turn:
                writes = self._writes
                draft.copy(self._db)
            draft.finish()
            with self._db_turn:
                if writes != self._writes:
                    return
                if self._file.look() is Found.ANOTHER_GAME:
                    raise OSError("another game has just taken its place")
                outdated = self._file.replace_with(draft)
                self._writes_in_file = writes
                if self.state is State.BEHIND:
                    self.notify("Saving works again, and nothing was lost.")
                self.state = State.SAVING
        flush_folder(self._file.path)
        for log in outdated:
            with suppress(OSError):
                log.unlink()

    def _make_way(self) -> None:
        """See to it that writing the file destroys nothing."""
        self._lock.take()
        with self._db_turn:
            file = self._file
            if self._file_is_damaged and os.path.lexists(file.path):
                file.close()
                aside = set_aside(file.path, "damaged")
                self.notify(f"The save was damaged, so a new one has begun. The old one is now {aside}")
                self._file = SaveFile(file.path)  # its log goes with it
            elif file.look() is Found.ANOTHER_GAME:
                file.path = spare_name(self._folder, "backup")
                self.notify(
                    f"The save in {self._folder} now holds a different game, which is left untouched. "
                    f"This game is being saved beside it as {file.path.name}, and is listed in Backups."
                )
            elif file.outdated_format:
                file.keep_copy(spare_name(self._folder, f"version-{file.outdated_format}"))
            self._file_is_damaged, file.outdated_format = False, None

    def _fall_behind(self, error: Exception) -> None:
        with self._db_turn:
            if self.state is State.SAVING:
                self.state = State.BEHIND
                self.notify(
                    f"Progress is not being saved in {self._folder}: {cause_of(error)}. "
                    "Play on, and saving will catch up when it can."
                )

    # Backups

    def back_up(self) -> Path | None:
        """Keep a whole copy of the game as it stands. If that fails, a notice says why."""
        try:
            return self._back_up()
        except _FAULTS as error:
            self.notify(f"No backup could be made: {cause_of(error)}.")
            return None

    def _back_up(self) -> Path:
        with self._disk_turn, self._db_turn:
            self._lock.take()
            backup = spare_name(self._folder, "backup")
            write_whole(self._db, backup)
            return backup

    def switch_to(self, db: Save) -> Path | None:
        """Play another game, and return the backup of this one. On disk trouble, nothing changes."""
        if not self._has_file:
            self._use(db)
            return None
        with self._disk_turn, self._db_turn:
            backup, playing, place = self._back_up(), self._db, self._file.path
            try:
                self._db, self._file.path = db, self._folder / SAVE_NAME
                if self._file.look() is Found.ANOTHER_GAME and not self._file_is_damaged:
                    set_aside(self._file.path, "backup")
                patiently(self._write_whole, _BRIEF_PATIENCE_SECONDS)
            except BaseException:
                self._db, self._file.path = playing, place
                raise
            playing.close()
            self.changes += 1
            self._pages_are_broken = False
            return backup

    # Damage

    def check_in_background(self) -> None:
        def check(file: Path = self._file.path) -> None:
            self._pages_are_broken = has_broken_pages(file, lambda: self._closing)

        if self._has_file:
            self._start(check, "save check")

    def attend(self) -> None:
        """Deal with what the check found."""
        if self._pages_are_broken:
            self._salvage()

    def _past_damage(self, attempt: Callable[[], T]) -> T:
        try:
            return attempt()
        except (sqlite3.Error, Damaged) as error:
            if not is_damage(error):
                raise
        self._salvage()
        return attempt()

    def _salvage(self) -> None:
        """Begin a new save with all that was read at the start, and no history."""
        with self._disk_turn, self._db_turn:
            self._use(schema.without_history(self._db))
            self._pages_are_broken, self._file_is_damaged = False, True
            if self._has_file:
                self._write_all_now()
