"""Measure the game against its speed targets, in a real window under Xvfb. Linux only."""

import argparse
import importlib
import multiprocessing
import os
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import bootstrap

if __name__ == "__main__":
    bootstrap.prepare()

from benchmarks.launch import describe_starts
from support.virtual_screen import virtual_screen

PARTS = ("frames", "processor", "start", "memory", "odds", "saves")
DISTURBED = 0.05
Row = tuple[str, str, str, bool]  # what, measured, target, and whether the target is met


def measure(part: str) -> list[Row]:
    rows: list[Row] = importlib.import_module(f"benchmarks.{part}").run()
    return rows


def processor_ticks() -> tuple[int, int]:
    """Time spent working, and time that a virtual machine's host gave to others. That spoils any timing."""
    user, nice, system, *_, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    return user + nice + system, stolen


def report(parts: list[str]) -> bool:
    all_met = True
    print("| What | Measured | Target | Met |\n|---|---|---|---|")
    for part in parts:
        # A fresh process each, so that one part's caches and memory do not colour the next.
        before = processor_ticks()
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            for what, measured, target, met in process.submit(measure, part).result():
                print(f"| {what} | {measured} | {target} | {'yes' if met else 'NO'} |", flush=True)
                all_met &= met
        worked, withheld = (late - early for early, late in zip(before, processor_ticks(), strict=True))
        if withheld > DISTURBED * worked:
            print(f"({part}: the host withheld {withheld / (worked + withheld):.0%} of the processor's time)")
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument(
        "--launch", nargs="+", metavar="COMMAND", help="only time this way of starting the game"
    )
    flags = parser.parse_args()
    if not shutil.which("Xvfb"):
        parser.error("Xvfb was not found; on Debian or Ubuntu, install the xvfb package")
    if flags.launch:
        if not shutil.which(flags.launch[0]):
            parser.error(f"{flags.launch[0]} was not found")
        print(describe_starts(flags.launch))
        return 0
    with virtual_screen(3840, 2160) as display:
        for name in [name for name in os.environ if name.startswith("SDL_")]:
            del os.environ[name]  # measure what a player gets
        os.environ.update(display, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's starts reuse compiled code
        return 0 if report(flags.only) else 1


if __name__ == "__main__":
    sys.exit(main())
