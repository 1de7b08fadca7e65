"""The longest frame while each screen opens for the first time, at 1920x1080."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

import pygame

from game.session import Session
from support.player import Player

RUNS = 5
LONGEST_FRAME_MS, WHOLE_MS = 33, 100
_WATCHED_SECONDS, _CLICK_SECONDS = 0.8, 0.1
# The clicks from the table. The last one opens the screen.
ROUTES = {
    "The menu": ["Menu"],
    "Backups": ["Menu", "Backups"],
    "History": ["Menu", "History"],
    "Progress": ["Progress"],
    "Chart": ["Chart"],
    "Help": ["Help"],
    "Practice": ["Practice"],
    "Drill": ["Practice", "Drill"],
    "The chooser": ["Tables"],
    "The Arcade": ["Arcade"],
    "Trophies": ["Arcade", "Trophies"],
}


def rows(folder: Path, stored: str) -> list[tuple[str, str, str, bool]]:
    longest, whole = {}, {}
    for screen in ROUTES:
        longest[screen], whole[screen] = map(median, zip(*_in_new_processes(folder, screen), strict=True))
    worst = max(longest, key=longest.__getitem__)
    return [
        *(
            (
                f"{screen} opens, {stored}",
                f"{whole[screen]:.0f} ms",
                f"under {WHOLE_MS} ms",
                whole[screen] < WHOLE_MS,
            )
            for screen in ("History", "Progress")
        ),
        (
            f"Longest frame as a screen opens, {stored}",
            f"{longest[worst]:.0f} ms ({worst})",
            f"at most {LONGEST_FRAME_MS} ms",
            longest[worst] <= LONGEST_FRAME_MS,
        ),
    ]


def _in_new_processes(folder: Path, screen: str) -> list[tuple[float, float]]:
    found = []
    for _ in range(RUNS):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            found.append(process.submit(opening_ms, folder, screen).result())
    return found


def opening_ms(folder: Path, screen: str) -> tuple[float, float]:
    """The longest frame, and the time from the click until a frame has the whole screen in it."""
    with closing(Player(size=(1920, 1080), session=Session(folder))) as player:
        player.app.start()
        time.sleep(1)
        *way, last = ROUTES[screen]
        for name in way:
            player.click(name)
            player.wait(1, elapsed=1 / 60)
        for _ in range(2):
            player.hover(last)
        player.frame(player.mouse(pygame.MOUSEBUTTONDOWN, last))
        time.sleep(_CLICK_SECONDS)
        click, loop, start = [player.mouse(pygame.MOUSEBUTTONUP, last)], player.loop, time.perf_counter()
        frames: list[float] = []
        whole: list[float] = []

        def frame(_: object, elapsed: float) -> None:
            began = time.perf_counter()
            player.app.frame([] if frames else click, elapsed)
            frames.append(time.perf_counter() - began)
            if not loop.painting:
                whole.append(time.perf_counter() - start)
            loop.running = began - start < _WATCHED_SECONDS

        loop.run(frame)
        return 1000 * max(frames), 1000 * whole[0]
