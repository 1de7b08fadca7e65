"""How long each screen takes to open for the first time, at 1920x1080."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

import pygame

from game.session import Session
from support.player import Player

LONGEST_MS = 200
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


def row(folder: Path, stored: str) -> tuple[str, str, str, bool]:
    times = {}
    for screen in ROUTES:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            times[screen] = process.submit(opening_ms, folder, screen).result()
    slowest = max(times, key=times.__getitem__)
    measured = f"median {median(times.values()):.0f} ms, slowest {times[slowest]:.0f} ms ({slowest})"
    return (
        f"A screen's first opening, {stored}",
        measured,
        f"within {LONGEST_MS} ms",
        times[slowest] <= LONGEST_MS,
    )


def opening_ms(folder: Path, screen: str) -> float:
    """From the click to the end of the screen's first frame."""
    with closing(Player(size=(1920, 1080), session=Session(folder))) as player:
        player.app.start()
        time.sleep(1)
        *way, last = ROUTES[screen]
        for name in way:
            player.click(name)
            player.wait(1, elapsed=1 / 60)
        player.frame(player.mouse(pygame.MOUSEBUTTONDOWN, last))
        click, start = player.mouse(pygame.MOUSEBUTTONUP, last), time.perf_counter()
        player.frame(click)
        return 1000 * (time.perf_counter() - start)
