"""The share of one core that the game uses at 1280x720, all its threads together."""

import time

from benchmarks.play import run_for, seated
from support.player import Player

SECONDS = 15


def share(player: Player, playing: bool) -> float:
    run_for(player, 2.5, playing=False)
    used, start = time.process_time(), time.perf_counter()
    run_for(player, SECONDS, playing)
    return (time.process_time() - used) / (time.perf_counter() - start)


def run() -> list[tuple[str, str, str, bool]]:
    with seated((1280, 720), "Ts 9d 6h 8c", coach=False) as player:
        player.deal(25)
        still = share(player, playing=False)
        player.click("Coach")
        ring = share(player, playing=False)
        busy = share(player, playing=True)
    rows = (
        ("still", still, 0.02),
        ("with the Coach's ring", ring, 0.05),
        ("in continuous play", busy, 0.2),
    )
    return [
        (f"One core, {what}", f"{used:.1%}", f"at most {most:.0%}", used <= most) for what, used, most in rows
    ]
