"""Every moment of every tour, checked in one pass, since taking a tour is slow."""

import os
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game.ui import picture_cache
from game.ui.art import coach, svg
from support import mac_window, tours
from support.gamepad import out_of_reach
from support.lazy_drawing import SharedPictures
from support.mac_window import SIZE


@pytest.fixture
def painted(monkeypatch):
    """The card backs and the hats that have been painted."""
    picture_cache._PAINTER.submit(int).result()  # earlier tests may have left pictures waiting to be painted
    monkeypatch.setattr(picture_cache, "_paint", SharedPictures())
    backs, hats = set(), set()
    asset, hat_shapes, hat_preview = svg.asset, coach.hat_shapes, coach.hat_preview

    def noted_asset(name):
        if "back" in name:
            backs.add(name.removeprefix("cards/back-"))
        return asset(name)

    def unnoted_preview(*arguments):
        """Help shows some prizes on purpose."""
        before = set(hats)
        picture = hat_preview(*arguments)
        hats.intersection_update(before)
        return picture

    monkeypatch.setattr(svg, "asset", noted_asset)
    monkeypatch.setattr(coach, "hat_shapes", lambda hat, side: hats.add(hat) or hat_shapes(hat, side))
    monkeypatch.setattr(coach, "hat_preview", unnoted_preview)
    return backs, hats


def pictures_on_a_mac(group):
    command = [sys.executable, "-m", "support.mac_window", group]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as mac:
        while pixels := mac.stdout.read(4 * SIZE[0] * SIZE[1]):
            yield pygame.image.frombuffer(pixels, SIZE, "RGBA")
    assert mac.returncode == 0


def pixels_unlike(picture, mac_picture):
    on_a_mac = pygame.Surface(SIZE, 0, picture)  # what has no alpha shows black
    on_a_mac.blit(mac_picture)
    # SDL rounds a blend onto alpha a little differently.
    return SIZE[0] * SIZE[1] - pygame.mask.from_threshold(on_a_mac, 0, (9, 9, 9), picture).count()


@pytest.mark.parametrize("group", tours.GROUPS)
def test_text_fits_controls_have_names_and_can_be_reached_a_mac_shows_the_same_and_only_the_outfit_is_worn(
    monkeypatch, painted, group
):
    worn, (backs, hats), faults = mac_window.prepare(group, monkeypatch), painted, {}
    with closing(pictures_on_a_mac(group)) as on_a_mac, closing(tours.shots_of(group, SIZE)) as shots:
        for (name, player), mac_picture in zip(shots, on_a_mac, strict=True):
            faults |= {
                (name, "text that does not fit"): player.loop.canvas.overflows,
                (name, "controls with no name"): [one.id for one in player.controls.values() if not one.name],
                (name, "controls out of a gamepad’s reach"): out_of_reach(player),
                (name, "pixels unlike on a Mac"): pixels_unlike(player.picture, mac_picture),
            }
            if group in mac_window.IN_AN_OUTFIT:
                faults[name, "backs not worn"] = backs - {outfit.card_back for outfit in worn}
                faults[name, "hats not worn"] = hats - {outfit.hat for outfit in worn}
    assert faults
    assert {what: found for what, found in faults.items() if found} == {}
    if group in mac_window.IN_AN_OUTFIT:
        assert (backs, hats) == tuple(map(set, zip(*worn, strict=True)))
