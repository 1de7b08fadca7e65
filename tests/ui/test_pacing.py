"""When the loop wakes, by a clock that the test winds."""

from itertools import pairwise
from types import SimpleNamespace

import pytest

from game.context import Place
from game.ui.loop import STEP


def frame_times(loop, monkeypatch, oversleep, work):
    """When each frame of an animation begins, if each takes its seconds of `work`."""
    now, began = 0.0, []

    def sleep(seconds):
        nonlocal now
        now += seconds and seconds + oversleep

    def frame(events, elapsed):
        nonlocal now
        began.append(now)
        now += work[len(began) - 1]
        loop.redraw()
        loop.running = len(began) < len(work)

    monkeypatch.setattr("game.ui.loop.time", SimpleNamespace(perf_counter=lambda: now, sleep=sleep))
    loop.run(frame)
    return began


@pytest.mark.parametrize("oversleep", [0, 0.0016, 0.008])
def test_late_wake_ups_do_not_add_up(sit, monkeypatch, oversleep):
    began = frame_times(sit().loop, monkeypatch, oversleep, [0.004] * 601)
    assert began[-1] == pytest.approx(10 + oversleep)


def test_frames_missed_in_a_stall_are_not_made_up(sit, monkeypatch):
    began = frame_times(sit().loop, monkeypatch, 0, [0.004, 0.5, 0.004, 0.004, 0.004])
    assert [b - a for a, b in pairwise(began)] == pytest.approx([STEP, 0.5, STEP, STEP])


def test_a_screens_fade_starts_after_its_first_frame_however_slow(sit, monkeypatch):
    player, now, steps = sit(), 0.0, []

    def frame(events, elapsed):
        nonlocal now
        player.app.frame(events, elapsed)
        now += 0 if steps else 0.15
        steps.append(elapsed)
        player.loop.running = len(steps) < 2

    monkeypatch.setattr("game.ui.loop.time", SimpleNamespace(perf_counter=lambda: now, sleep=lambda _: None))
    player.go_to(Place.CHART)
    player.loop.run(frame)
    assert steps[1] <= STEP
