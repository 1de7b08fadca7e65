"""Time any way of starting the game, from launch until its first frame is on screen. Needs Xvfb."""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from support.virtual_screen import virtual_screen

WIDTH, HEIGHT = 1280, 720
RUNS = 5
PATIENCE = 60


@contextmanager
def watched_screen(folder: str) -> Iterator[tuple[dict[str, str], mmap.mmap]]:
    """A black screen: its environment variables, and a live file that ends with its pixels."""
    with (
        virtual_screen(WIDTH, HEIGHT, "-fbdir", folder, "-nocursor") as display,
        Path(folder, "Xvfb_screen0").open("rb") as file,
    ):
        yield display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def is_lit(screen: mmap.mmap) -> bool:
    centre = len(screen) - 4 * WIDTH * (HEIGHT // 2) + 4 * (WIDTH // 2)
    return any(screen[centre : centre + 3])


def launch(command: list[str], save: Path | None = None) -> float:
    with tempfile.TemporaryDirectory() as folder, watched_screen(folder) as (display, screen):
        flags = ["--data-dir", str(save or folder), "--size", f"{WIDTH}x{HEIGHT}"]
        start = time.perf_counter()
        with subprocess.Popen([*command, *flags], env=os.environ | display) as game:
            try:
                while not is_lit(screen):
                    if game.poll() is not None or time.perf_counter() > start + PATIENCE:
                        sys.exit("The game drew nothing.")
                    time.sleep(0.002)
                return time.perf_counter() - start
            finally:
                game.kill()


def describe_starts(command: list[str]) -> str:
    times = [launch(command) for _ in range(RUNS)]
    return (
        f"median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f} in {RUNS} starts"
    )
