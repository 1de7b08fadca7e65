"""How many frames are on time while the table moves, the flip included."""

import statistics
from itertools import product

from benchmarks.play import TABLES, run_for, seated
from support.tours.table import play_to_the_cut

SECONDS = 32
ON_TIME = {(1920, 1080): 0.99, (3840, 2160): 0.97}


def run() -> list[tuple[str, str, str, bool]]:
    rows = []
    for (size, target), full in product(ON_TIME.items(), TABLES):
        with seated(size, full=full) as player:
            times = run_for(player, SECONDS * 0.75, playing=True)
            play_to_the_cut(player)
            times += run_for(player, SECONDS * 0.25, playing=True)
        on_time = sum(one <= 1 / 60 for one in times) / len(times)
        measured = f"{on_time:.1%}; median {1000 * statistics.median(times):.1f} ms"
        rows.append(
            (
                "Frames within 1/60 s, {}x{}, {}".format(*size, TABLES[full]),
                measured,
                f"{target:.0%}",
                on_time >= target,
            )
        )
    return rows
