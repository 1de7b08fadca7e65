"""Exports the open game on a thread, since a long history takes seconds."""

import sqlite3
import threading
from pathlib import Path

from game.formatting import counted
from game.records.csv_export import Batch, EveryRound, ExportError, read_batch, unreadable, write_rounds
from game.records.storage.store import Store


class Exporter:
    def __init__(self, store: Store, background: bool) -> None:
        self._background = background
        self.busy = False
        self._store = store
        self._thread: threading.Thread | None = None

    def start(self, file: Path) -> None:
        """A notice says how it went."""
        self.wait()
        self.busy = True
        self._thread = threading.Thread(target=self._export, args=(file,), name="export")
        self._thread.start()
        if not self._background:
            self.wait()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _export(self, file: Path) -> None:
        rounds = EveryRound(self._batch_after)
        try:
            count = write_rounds(rounds, file)
            notice = f"Exported {counted(count, 'round')} to {file}"
            notice = f"{rounds.left_out} {notice}".strip()
        except ExportError as error:
            notice = str(error)
        except sqlite3.Error as error:
            notice = str(unreadable(error, "the save"))
        finally:
            self.busy = False
        self._store.notify(notice)

    def _batch_after(self, number: int) -> Batch:
        return self._store.read(lambda db: read_batch(db, number))
