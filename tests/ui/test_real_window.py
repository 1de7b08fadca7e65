import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from support.paths import ROOT
from support.virtual_screen import virtual_screen

WIDTH, HEIGHT = 1280, 720

# Compares the X server's own pixels with the game's, all through a round and a visit to the menu.
SCRIPT = f"""
import sys, pygame
from support.player import Player
player = Player("8s Td 8h 6c Ks 3s 9d Qd", size=({WIDTH}, {HEIGHT}))
for name in "Coach", "Chip 25", "Deal", "Split", "Stand", "Menu", "Back to the table", "Double", "Undo":
    player.click(name)
    for _ in range(40):
        player.frame(*pygame.event.get(), elapsed=0.1)
        shown = open(sys.argv[1], "rb").read()[-4 * {WIDTH * HEIGHT}:]
        drawn = pygame.image.tobytes(player.picture, "BGRA")
        assert all(shown[part::4] == drawn[part::4] for part in range(3)), name
"""


pytestmark = pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")


def test_under_x11_the_game_keeps_opengl_out_of_its_flips():
    script = (
        "import os; from game.ui.window import Window; window = Window()\n"
        "print(os.environ['SDL_FRAMEBUFFER_ACCELERATION'], 'libGL' in open('/proc/self/maps').read())"
    )
    with virtual_screen(WIDTH, HEIGHT) as display:
        assert "SDL_FRAMEBUFFER_ACCELERATION" not in display
        said = subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | display, text=True
        )
    assert said.split()[-2:] == ["0", "False"]


def test_sending_only_what_changed_leaves_the_whole_frame_on_the_screen(tmp_path):
    with virtual_screen(WIDTH, HEIGHT, "-fbdir", str(tmp_path), "-nocursor") as display:
        env = os.environ | display | {"PYTHONPATH": str(ROOT / "tests")}
        command = [sys.executable, "-c", SCRIPT, str(tmp_path / "Xvfb_screen0")]
        result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def driver_and_pixels(**desktop):
    script = (
        "import pygame; from game.ui.window import Window; window = Window((960, 540))\n"
        "print(pygame.display.get_driver(), *window.pixels)"
    )
    env = {name: value for name, value in (os.environ | desktop).items() if name != "SDL_VIDEODRIVER"}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env, text=True, timeout=60)
    return said.splitlines()[-1]


@pytest.mark.skipif(not shutil.which("weston"), reason="needs Weston")
def test_a_scaled_wayland_desktop_gets_true_pixels_though_x11_is_there_too():
    command = ["weston", "--backend=headless-backend.so", "--scale=2", "--socket=scaled", "--no-config"]
    # A socket's path must be short, and pytest's folders are not.
    with tempfile.TemporaryDirectory() as folder, virtual_screen(WIDTH, HEIGHT) as x11:
        desktop = {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "scaled"}
        with subprocess.Popen(command, env=os.environ | {"XDG_RUNTIME_DIR": folder}) as weston:
            try:
                while weston.poll() is None and not Path(folder, "scaled").exists():
                    time.sleep(0.02)
                assert driver_and_pixels(**x11, **desktop) == "wayland 1920 1080"
            finally:
                weston.terminate()


def test_x11_serves_when_wayland_does_not_answer(tmp_path):
    with virtual_screen(WIDTH, HEIGHT) as x11:
        assert (
            driver_and_pixels(**x11, XDG_RUNTIME_DIR=str(tmp_path), WAYLAND_DISPLAY="gone") == "x11 960 540"
        )
