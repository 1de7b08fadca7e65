"""What 100,000 stored rounds cost. Playing them takes a minute or two."""

import multiprocessing
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

import pygame

from benchmarks.launch import RUNS, launch
from bootstrap import ROOT
from game.records.storage.folder import SAVE_NAME
from game.session import Session
from support import long_game
from support.player import Player

ROUNDS = 100_000
START_RATIO = 1.2
OPENING_MS = 100
OPENINGS = 7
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
        *(_opening_row(full, screen) for screen in ("History", "Progress")),
        (f"Save file, {rounds}", f"{size:.1f} MB", f"under {FILE_MB} MB", size < FILE_MB),
    ]


def _start(folder: Path) -> float:
    return launch([sys.executable, str(ROOT / "main.py")], folder)


def _opening_row(folder: Path, screen: str) -> Row:
    # A new process each time, so that every opening is a first one.
    times = []
    for _ in range(OPENINGS):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            times.append(process.submit(_opening_ms, folder, screen).result())
    ms = median(times)
    return f"{screen} opens, {ROUNDS:,} rounds", f"{ms:.0f} ms", f"under {OPENING_MS} ms", ms < OPENING_MS


def _opening_ms(folder: Path, screen: str) -> float:
    """From the click in the menu to the flip, the first time: importing and drawing the art are included."""
    with closing(Player(size=(1920, 1080), session=Session(folder))) as player:
        player.session.warm_up()
        time.sleep(1)
        player.click("Menu")
        player.wait(0.3)
        player.frame(player.mouse(pygame.MOUSEBUTTONDOWN, screen))
        release = player.mouse(pygame.MOUSEBUTTONUP, screen)
        start = time.perf_counter()
        player.frame(release)
        seconds = time.perf_counter() - start
        if f"{ROUNDS:,}" not in player.words:
            raise RuntimeError(f"{screen} did not show its {ROUNDS:,} rounds")
        return seconds * 1000
