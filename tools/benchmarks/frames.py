"""How long frames take while the table moves, the flip included."""

import statistics
import time

from benchmarks.play import run_for, seated
from game.arcade.survival import Survival
from support.tours.table import play_to_the_cut

SECONDS = 60


def frame_times(size: tuple[int, int]) -> tuple[list[float], float]:
    """Sorted frame times, and the median time of one opaque blit of the whole window, in milliseconds."""
    with seated(size) as player:
        times = run_for(player, SECONDS * 0.75, playing=True)
        play_to_the_cut(player)
        times += run_for(player, SECONDS * 0.25, playing=True)
        window = player.loop.window.surface
        picture, blits = window.copy(), []
        for _ in range(200):
            start = time.perf_counter()
            window.blit(picture, (0, 0))
            blits.append(time.perf_counter() - start)
    return sorted(1000 * one for one in times), 1000 * statistics.median(blits)


def in_a_run() -> tuple[str, str, str, bool]:
    with seated((1920, 1080)) as player:
        player.go_to(Survival())
        run_for(player, 1, playing=False)
        times = sorted(1000 * one for one in run_for(player, SECONDS, playing=True))
    median, slow, worst = statistics.median(times), times[len(times) * 99 // 100], times[-1]
    return (
        "Frames in a run, 1920x1080",
        f"median {median:.1f} ms, 99th percentile {slow:.1f} ms, worst {worst:.1f} ms",
        "as above",
        slow < 8 and worst <= 17,
    )


def run() -> list[tuple[str, str, str, bool]]:
    times, blit = frame_times((1920, 1080))
    median, slow, worst = statistics.median(times), times[len(times) * 99 // 100], times[-1]
    large, _ = frame_times((3840, 2160))
    on_time = sum(one <= 1000 / 60 for one in large) / len(large)
    spread = f"median {statistics.median(large):.1f} ms, worst {large[-1]:.0f} ms"
    return [
        (
            "Median frame, 1920x1080",
            f"{median:.2f} ms, {median / blit:.1f} blits of {blit:.2f} ms",
            "at most 10 blits",
            median <= 10 * blit,
        ),
        ("99th percentile frame, 1920x1080", f"{slow:.1f} ms", "under 8 ms", slow < 8),
        (
            "Slowest frame, 1920x1080",
            f"{worst:.1f} ms of {len(times):,} frames",
            "at most 17 ms",
            worst <= 17,
        ),
        in_a_run(),
        ("Frames within 1/60 s, 3840x2160", f"{on_time:.1%}; {spread}", "99%", on_time >= 0.99),
    ]
