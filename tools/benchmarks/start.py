"""From launching `main.py` until its first frame is on the screen."""

import statistics
import sys

from benchmarks.launch import RUNS, launch
from bootstrap import ROOT


def run() -> list[tuple[str, str, str, bool]]:
    seconds = statistics.median(launch([sys.executable, str(ROOT / "main.py")]) for _ in range(RUNS))
    return [("Start to first frame", f"{seconds:.2f} s", "under 1 s", seconds < 1)]
