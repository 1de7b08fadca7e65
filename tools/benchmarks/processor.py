"""The share of one core that the game uses at 1280x720, all its threads together."""

import time

from benchmarks.play import run_for, seated
from game.arcade.survival import Survival
from support.player import Player

SECONDS = 20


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
        player.go_to(Survival())
        in_a_run = share(player, playing=True)
    rows = (
        ("still", still, 0.01),
        ("with the Coach's ring", ring, 0.03),
        ("in continuous play", busy, 0.15),
        ("in a run", in_a_run, 0.15),
    )
    return [
        (f"One core, {what}", f"{used:.1%}", f"at most {most:.0%}", used <= most) for what, used, most in rows
    ]
