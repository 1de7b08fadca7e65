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
FILE_MB = 50
UPGRADE_SECONDS = 5
WRITTEN_MB, WRITTEN_OVER = 1, 5  # a round, over so many rounds

Row = tuple[str, str, str, bool]


def run() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        long_game.write_save(full := Path(scratch, "full"), ROUNDS)
        long_game.write_as_format_1(full / SAVE_NAME, old := Path(scratch, "old"))
        return [start(full), opening.row(full, f"{ROUNDS:,} rounds"), size(full), written(full), upgrade(old)]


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
    began = time.perf_counter()
    with closing(Session(folder)) as session:
        session.poll()  # grants the trophies already earned
        seconds = time.perf_counter() - began
        whole = session.save.has_save and session.save.read(read_contents).rounds == ROUNDS
    met = whole and seconds < UPGRADE_SECONDS
    return f"Upgrade a save of {ROUNDS:,} rounds", f"{seconds:.1f} s", f"under {UPGRADE_SECONDS} s", met


def start(folder: Path) -> Row:
    seconds = median(launch([sys.executable, str(ROOT / "main.py")], folder) for _ in range(RUNS))
    return f"Start with {ROUNDS:,} rounds", f"{seconds:.2f} s", "under 1 s", seconds < 1


def size(folder: Path) -> Row:
    mb = (folder / SAVE_NAME).stat().st_size / 1e6
    return f"Save file, {ROUNDS:,} rounds", f"{mb:.1f} MB", f"under {FILE_MB} MB", mb < FILE_MB
