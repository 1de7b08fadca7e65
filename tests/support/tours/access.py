"""Several players, a gamepad's buttons, and large text."""

import pygame

from game.arcade.matches.forms import CUP
from game.arcade.tour import TOUR
from game.context import Place
from game.rules.view import YOU
from game.screens.help.screen import TABS
from support.counting import type_text
from support.matches import at_round, open_match, set_match, stepped, to_your_turn
from support.player import Player
from support.tours import Shots, Size
from support.tours.company import sit
from support.tours.practice import answer, clear_the_final, open_mode
from support.tours.table import saved_game


def shots(size: Size) -> Shots:
    for cards, tour in (
        ("", _players),
        ("8s 6d 8h Tc", _gamepad),
        ("As 9d 6h 7c 5s Td 4c", _large_table),
        ("Tc 8c 7d As 8h 9s 3d 8d 4h 6c 5h Th 3h Kc Qd 2c 9c 4d 5s 7c", _large_company),
        ("", _large_pages),
    ):
        with saved_game(cards, size) as player:
            yield from tour(player)


def add_player(player: Player, name: str) -> None:
    player.click_in_turn("Menu", "Players", "Add a player")
    type_text(player, name)
    player.press_in_turn(pygame.K_RETURN)


def _players(player: Player) -> Shots:
    for name in "Ann", "W" * 24:
        add_player(player, name)
    player.click_in_turn("Menu", "Players", "Rename 1")
    type_text(player, "Zoë Fitzwilliam-Okafor")
    player.click_in_turn("OK", "Play 1")
    yield "players-whose", player
    player.click_in_turn("Menu", "Players", "Remove 2")
    yield "players-remove", player
    player.click_in_turn("Remove")
    yield "players", player
    player.click_in_turn("Play")
    clear_the_final(player, but=1)
    player.click_in_turn("Practice")
    open_mode(player, "The Final")
    answer(player, "+")
    player.wait(2.5)
    yield "players-certificate", player


def _gamepad(player: Player) -> Shots:
    player.pad("Right", "Right", "A")
    yield "pad-betting", player
    player.pad("Start", "LS")
    player.settle()
    yield "pad-hand", player
    player.pad("B", "Down")
    yield "pad-menu", player
    player.pad("B", "Select", "LB")
    yield "pad-help", player


def _large_table(player: Player) -> Shots:
    player.context.change(large_text=True, coach=True)
    player.deal(25)
    player.hover("Hit")
    player.wait(0.3)
    yield "large-hand", player
    player.click_in_turn("Why?")
    yield "large-why", player
    player.click_in_turn("More")
    yield "large-why-more", player
    player.play("S")
    yield "large-correction", player


def _large_company(player: Player) -> Shots:
    player.context.change(large_text=True, coach=True)
    sit(player, [25], ["melon", "orange", "lemon", "plum"])
    player.deal()
    yield "large-company", player
    player.play("S")
    yield "large-company-correction", player
    open_match(player, TOUR[5], "1")
    yield "large-briefing", player
    chips = {"plum": 295, "orange": 360, "lemon": 440, "melon": 600, YOU: 700}
    set_match(player, stepped(at_round(CUP, 10, chips), "70 35 10 310"))
    to_your_turn(player)
    yield "large-last-bet", player


def _large_pages(player: Player) -> Shots:
    player.context.change(large_text=True)
    player.click_in_turn("Chart")
    for moment, target in ("square", "eights against a ten"), ("rule", "Never split fives or tens."):
        player.hover(target)
        player.wait(0.3)
        yield f"large-chart-{moment}", player
    player.click_in_turn("Back")
    player.go_to(Place.HELP)
    for tab in TABS:
        player.click_in_turn(tab)
        player.press_in_turn(*[pygame.K_PAGEDOWN] * 2)
        yield f"large-help-{tab.lower().replace(' ', '-')}", player
    player.click_in_turn("Back", "Practice")
    open_mode(player, "Drill")
    answer(player, "+--")
    player.wait(0.5)
    yield "large-drill-miss", player
    player.click_in_turn("Finish")
    player.wait(1)
    yield "large-misses", player
