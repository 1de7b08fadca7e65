"""What 100,000 stored rounds cost. Playing them takes a minute or two."""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import opening
from benchmarks.launch import RUNS, launch
from bootstrap import ROOT
from game.records.backups import read_contents
from game.records.storage.folder import SAVE_NAME
from game.records.storage.store import LOOK_EVERY
from game.session import Session
from support import long_game

ROUNDS = 100_000
START_RATIO = 1.2
FILE_MB = 50
UPGRADE_SECONDS = 5
WRITTEN_MB, WRITTEN_OVER = 1, 10  # a round, over so many rounds

Row = tuple[str, str, str, bool]


def run() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        long_game.write_save(empty, 0)
        long_game.write_save(full, ROUNDS)
        long_game.write_as_format_1(full / SAVE_NAME, old := Path(scratch, "old"))
        return [*measure(empty, full), written(full), upgrade(old)]


def written(folder: Path) -> Row:
    """Everything that the process hands to the system, with a pause after each round."""

    def so_far() -> int:
        return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])

    with closing(Session(folder)) as session:

        def pause(_: int) -> None:
            time.sleep(LOOK_EVERY)
            session.poll()

        before = so_far()
        long_game.play(session, WRITTEN_OVER, Random(1), pause)
        session.save.catch_up()
        mb = (so_far() - before) / WRITTEN_OVER / 1e6
    return f"Written a round, {ROUNDS:,} rounds", f"{mb:.2f} MB", f"under {WRITTEN_MB} MB", mb < WRITTEN_MB


def upgrade(folder: Path) -> Row:
    """From opening a format 1 save until its copy and the upgraded file are both on the disk."""
    start = time.perf_counter()
    with closing(Session(folder)) as session:
        session.poll()  # grants the trophies already earned
        seconds = time.perf_counter() - start
        whole = session.save.has_save and session.save.read(read_contents).rounds == ROUNDS
    met = whole and seconds < UPGRADE_SECONDS
    return f"Upgrade a save of {ROUNDS:,} rounds", f"{seconds:.1f} s", f"under {UPGRADE_SECONDS} s", met


def measure(empty: Path, full: Path) -> list[Row]:
    size = (full / SAVE_NAME).stat().st_size / 1e6
    # In turns, so that a busy spell on the machine slows both alike.
    starts = [(_start(empty), _start(full)) for _ in range(RUNS)]
    ratio = median(late for _, late in starts) / median(early for early, _ in starts)
    rounds = f"{ROUNDS:,} rounds"
    return [
        (
            f"Start with {rounds}",
            f"{ratio:.2f}× an empty save's",
            f"at most {START_RATIO}×",
            ratio <= START_RATIO,
        ),
        *opening.rows(full, rounds),
        (f"Save file, {rounds}", f"{size:.1f} MB", f"under {FILE_MB} MB", size < FILE_MB),
    ]


def _start(folder: Path) -> float:
    return launch([sys.executable, str(ROOT / "main.py")], folder)
