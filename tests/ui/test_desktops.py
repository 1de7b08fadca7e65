"""The window and the keyboard, as other desktops have them."""

import os
import sys
from contextlib import closing
from random import Random

import pygame
import pytest
from pygame import Rect

from game.arcade.tour import TOUR
from game.context import Place
from game.ui import commands, sdl, theme
from game.ui.art import lettering
from game.ui.sound import Sound
from game.ui.window_placement import Placement, within_reach
from support.matches import play_unseen
from support.player import Player

MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-2560, -200, 2560, 1440)


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(commands, "on_a_mac", lambda: True)


def test_a_mac_has_its_own_shortcuts(sit, mac):
    player = sit()
    player.key(pygame.K_f, pygame.KMOD_LGUI)
    player.key(pygame.K_c, pygame.KMOD_LGUI)
    assert not player.session.settings.full_screen
    assert not player.session.settings.coach
    player.key(pygame.K_f, pygame.KMOD_LGUI | pygame.KMOD_LCTRL)
    assert player.session.settings.full_screen
    player.key(pygame.K_q, pygame.KMOD_RGUI)
    assert not player.loop.running


def test_after_the_green_button_ctrl_cmd_f_is_left_to_the_macs_menu(sit, mac):
    player = sit()
    player.resize(pygame.display.get_desktop_sizes()[0])  # all that SDL tells of the green button
    player.key(pygame.K_f, pygame.KMOD_LGUI | pygame.KMOD_LCTRL)
    assert not player.loop.window.full_screen
    player.key(pygame.K_F11)  # which that menu does not take
    assert player.loop.window.full_screen
    player.key(pygame.K_f, pygame.KMOD_LGUI | pygame.KMOD_LCTRL)
    assert not player.loop.window.full_screen


def test_elsewhere_those_shortcuts_belong_to_the_desktop(sit, monkeypatch):
    monkeypatch.setattr(commands, "on_a_mac", lambda: False)
    player = sit()
    player.key(pygame.K_q, pygame.KMOD_LGUI)
    player.key(pygame.K_POWER)
    assert player.loop.running


def test_a_macs_keys_go_by_their_own_names(sit, mac):
    player, words = sit(), ""
    player.click("Chip 25")
    for name in "Clear", "Undo":
        player.hover(name)
        player.wait(0.5)
        words += f" {player.words}"
    for name in "Menu", "Help", "Keys":
        player.click(name)
        player.wait(0.5)
        words += f" {player.words}"
        assert not player.loop.canvas.overflows
    for named in "Clear Fn-Delete", "Undo Delete", "Ctrl-Cmd-F", "Take the last chip back Delete", "Return":
        assert named in words
    assert not {"F11", "Backspace", "Enter"} & set(words.split())


@pytest.mark.parametrize(
    ("screen", "size"),
    [
        ((1920, 1080), (1600, 900)),
        ((1366, 768), (1161, 653)),
        ((3840, 2160), (2688, 1512)),
        ((1024, 600), (960, 540)),
    ],
)
def test_the_first_window_fits_the_desktop(screen, size):
    window = within_reach(Placement(), [Rect((0, 0), screen)], 0)
    assert (window.size, window.center) == (size, Rect((0, 0), screen).center)


@pytest.mark.parametrize(
    ("size", "position", "screens", "opens"),
    [
        ((1280, 720), (100, 80), [MAIN], (100, 80, 1280, 720)),
        ((1280, 720), (-2000, -100), [MAIN, LEFT], (-2000, -100, 1280, 720)),
        ((1280, 720), (-2000, -100), [MAIN], (320, 175, 1280, 720)),
        ((1280, 720), (1800, 1000), [MAIN], (640, 320, 1280, 720)),
        ((1280, 720), (10, 0), [MAIN], (10, 31, 1280, 720)),
        ((2500, 1400), (30, 30), [MAIN], (0, 31, 1920, 1009)),
        ((1920, 1080), None, [MAIN], (0, 31, 1920, 1009)),
        ((30, 20), (50, 50), [MAIN], (50, 50, 960, 540)),
        (None, None, [Rect(0, 0, 800, 500)], (0, 31, 960, 540)),
    ],
)
def test_the_window_opens_where_it_was_left_with_its_title_bar_in_reach(size, position, screens, opens):
    assert within_reach(Placement(size, position), screens, 31) == Rect(opens)


def test_the_size_flag_is_exact_and_still_in_reach():
    assert within_reach(Placement(), [MAIN], 31, exact=(2560, 1440)) == Rect(0, 31, 2560, 1440)


def test_the_place_is_remembered_and_maximising_keeps_the_size_beneath(tmp_path, monkeypatch):
    with closing(Player(folder=tmp_path, size=None)) as player:
        player.loop.window.native.position = 20, 40
        player.resize((980, 600))
        monkeypatch.setattr(sdl, "is_maximised", lambda window: True)
        player.loop.window.native.size = 1024, 768
        player.frame(pygame.Event(pygame.QUIT))
    maximised = []
    monkeypatch.setattr(
        pygame, "Window", type("Window", (pygame.Window,), {"maximize": lambda _: maximised.append(True)})
    )
    with closing(Player(folder=tmp_path, size=None)) as player:
        window = player.loop.window.native
        assert (window.position, window.size, maximised) == ((20, 40), (980, 600), [True])


@pytest.mark.parametrize("size", [(30, 20), (1, 1), (2000, 12), (12, 1200)])
def test_a_tiny_window_never_raises_and_can_grow_again(sit, size, tmp_path):
    player = sit("8s 6d 8h Tc 3d 9c", folder=tmp_path)
    player.context.change(coach=True)
    player.loop.window.native.minimum_size = 1, 1
    player.resize(size)
    assert player.picture.size == size
    for key in "2 pss":
        player.key(ord(key))
        player.settle()
    for place in Place:
        if place is Place.MATCH_RESULTS:
            player.go_to(TOUR[2])
            play_unseen(player, None)
        player.go_to(place)
        player.wait(0.5)
        player.context.stack.back_to_table()
    player.resize((960, 540))
    player.click("Max")
    player.settle()
    assert "Bet 950" in player.words


@pytest.mark.parametrize("first", ["focus", "click"])
def test_the_click_that_focuses_the_window_adds_a_chip_but_never_deals_or_plays(sit, first):
    player = sit("Ts 9d 2h 8c 3d")

    def click_from_outside(name):
        player.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
        player.wait(2)
        events = [pygame.Event(pygame.WINDOWFOCUSGAINED), player.mouse(pygame.MOUSEBUTTONDOWN, name)]
        player.frame(
            *(events if first == "focus" else events[::-1]), player.mouse(pygame.MOUSEBUTTONUP, name)
        )
        player.settle()

    click_from_outside("Chip 25")
    click_from_outside("Deal")
    assert "Bet 25" in player.words
    player.deal()
    click_from_outside("Hit")
    assert len(player.session.table.view.hand.cards) == 2
    player.play("H")
    assert len(player.session.table.view.hand.cards) == 3


def test_windows_is_not_asked_to_open_a_sound_device_that_it_lacks(monkeypatch):
    opened = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sdl, "lists_no_sound_device", lambda: True)
    monkeypatch.setattr(pygame.mixer, "init", lambda *_, **options: opened.append(options))
    Sound(Random(1)).start()
    assert opened == []


def test_only_x11_is_told_to_do_without_opengl(sit):
    sit()
    assert "SDL_FRAMEBUFFER_ACCELERATION" not in os.environ


def test_fonts_are_opened_and_closed_inside_the_lock(monkeypatch):
    pygame.font.init()
    locked = []

    class Font(pygame.Font):
        def __del__(self):
            locked.append(lettering._ONE_AT_A_TIME.locked())

    with monkeypatch.context() as patch:
        patch.setattr(pygame, "Font", Font)
        for size in range(200, 300):
            lettering.words(1, "A", theme.BODY.at(size), theme.INK)
    with lettering._ONE_AT_A_TIME:
        lettering._font.cache_clear()
    assert locked == [True] * 100
