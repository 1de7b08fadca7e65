"""The share of one core that the game uses at 1280x720, all its threads together."""

import time

from benchmarks.play import TABLES, run_for, seated
from support.player import Player

RESTING, PLAYING = 6, 20  # seconds


def share(player: Player, playing: bool) -> float:
    run_for(player, 2, playing=False)
    used, start = time.process_time(), time.perf_counter()
    run_for(player, PLAYING if playing else RESTING, playing)
    return (time.process_time() - used) / (time.perf_counter() - start)


def run() -> list[tuple[str, str, str, bool]]:
    rows = []
    for full, table in TABLES.items():
        with seated((1280, 720), "Ts 9d 6h 8c 7c 9h 5d", coach=False, full=full) as player:
            player.deal(25)
            still = share(player, playing=False)
            player.click("Coach")
            ring = share(player, playing=False)
            busy = share(player, playing=True)
        for what, used, most in (
            ("still", still, 0.02),
            ("with the Coach's ring", ring, 0.05),
            ("in continuous play", busy, 0.2),
        ):
            rows.append((f"One core, {what}, {table}", f"{used:.1%}", f"at most {most:.0%}", used <= most))
    return rows
