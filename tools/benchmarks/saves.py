"""What 100,000 stored rounds cost. Playing them takes a minute or two."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks import opening
from benchmarks.launch import RUNS, launch
from bootstrap import ROOT
from game.records.storage.folder import SAVE_NAME
from support import long_game

ROUNDS = 100_000
START_RATIO = 1.2
FILE_MB = 50

Row = tuple[str, str, str, bool]


def run() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        long_game.write_save(empty, 0)
        long_game.write_save(full, ROUNDS)
        return measure(empty, full)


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
