import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "none"  # no such driver: the game must run with no sound device
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads spin, on cores that other tests need

import pytest
from hypothesis import settings

from support import shortcuts
from support.player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
shortcuts.take()


@pytest.fixture
def sit():
    """Opens the real game with no display: `player = sit("8s 6d 8h Tc")`. Takes Player's arguments."""
    players = []

    def open_game(*args, **kwargs):
        players.append(Player(*args, **kwargs))
        return players[-1]

    yield open_game
    for player in players:
        player.close()
