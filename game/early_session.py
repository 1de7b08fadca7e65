"""Opens a saved game on a thread, so that a long history is read while the window's libraries load."""

import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from game.records.storage.folder import SAVE_NAME
from game.session import Session
from game.worker import SWITCH_SECONDS


@contextmanager
def opened_early(folder: Path | None, open_session: Callable[[], Session]) -> Iterator[Callable[[], Session]]:
    """Yields `open_session`, begun already if there is a save. A session that nobody takes is closed."""
    if not (folder and os.path.lexists(folder / SAVE_NAME)):
        yield open_session  # a game that cannot start leaves no new save behind
        return
    sys.setswitchinterval(SWITCH_SECONDS)
    with ThreadPoolExecutor(1, "opening") as thread:
        untaken = [thread.submit(open_session)]
        try:
            yield lambda: untaken.pop().result()
        finally:
            if untaken and not untaken[0].exception():
                untaken[0].result().close()
