"""Resident memory at 1920x1080 with five seats, over many rounds and many resizes. Reads Linux's /proc."""

import re
from pathlib import Path
from random import Random
from statistics import median

import pygame

from benchmarks.play import next_control, seated
from game.records.settings import Speed
from game.ui.repeated_presses import BURST_SECONDS
from support.player import Player

SIZE = 1920, 1080
ROUNDS, RESIZES = 270, 50
READINGS, READ_EVERY = 11, 1  # rounds
FLAT_MB = 5  # growth after the first third, by when the caches are full


def megabytes(field: str = "VmRSS") -> float:
    return int(re.findall(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def play(player: Player, rounds: int) -> None:
    while rounds:
        control = next_control(player)
        rounds -= control == "Deal"
        player.wait(BURST_SECONDS + 0.1)
        player.click(control)
        while player.context.playback.busy:
            player.context.playback.hurry()
            player.frame(*pygame.event.get(), elapsed=0.1)


def typical_size(player: Player) -> float:
    """One reading swings by several megabytes, with what the allocator happens to have given back."""
    sizes = []
    for _ in range(READINGS):
        play(player, READ_EVERY)
        sizes.append(megabytes())
    return median(sizes)


def resize(player: Player, times: int, random: Random) -> None:
    for _ in range(times - 1):
        player.resize((random.randint(960, SIZE[0]), random.randint(540, SIZE[1])))
    player.resize(SIZE)
    play(player, 10)


def run() -> list[tuple[str, str, str, bool]]:
    random, readings = Random(1), []
    with seated(SIZE, full=True) as player:
        player.context.change(speed=Speed.FAST)
        for rounds in ROUNDS // 3, ROUNDS * 2 // 3:
            play(player, rounds - READINGS * READ_EVERY)
            readings.append(typical_size(player))
        for times in RESIZES // 3, RESIZES * 2 // 3:
            resize(player, times, random)
            readings.append(typical_size(player))
    peak = megabytes("VmHWM")
    spans = zip((f"{ROUNDS:,} rounds", f"{RESIZES} resizes"), readings[::2], readings[1::2], strict=True)
    return [
        ("Memory at its peak, 1920x1080", f"{peak:.0f} MB", "under 250 MB", peak < 250),
        *(
            (f"Memory over {what}", f"{early:.0f} MB, then {late:.0f} MB", "flat", late - early < FLAT_MB)
            for what, early, late in spans
        ),
    ]
