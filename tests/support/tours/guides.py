"""The Chart and Help."""

from contextlib import closing

import pygame

from game.records.settings import OddsShown
from game.rules.house_rules import Rules
from game.rules.rooms import ROOMS_BY_ID
from game.screens.help.screen import TABS
from support.player import Player
from support.tours import Shots, Size


def shots(size: Size) -> Shots:
    with closing(Player("4s Kd 5h 9c 7d", size=size)) as player:
        yield from _chart(player)
        yield from _help(player, "help")
    tables = {name: ROOMS_BY_ID[name].rules for name in ("strip", "riviera")}
    for name, rules in {**tables, "one-deck": Rules(decks=1, hits_soft_17=True, surrender=True)}.items():
        with closing(Player(size=size, rules=rules)) as player:
            player.click("Chart")
            player.wait(0.3)
            for moment, target in ("pair", "eights against an ace"), ("rule", "Never split fives or tens."):
                player.hover(target)
                player.wait(0.3)
                yield f"chart-{name}-{moment}", player
            yield from _help(player, f"help-{name}")


def _help(player: Player, name: str) -> Shots:
    player.key(pygame.K_F1)
    for tab in TABS:
        player.click(tab)
        player.wait(0.6)
        yield f"{name}-{tab.lower().replace(' ', '-')}", player


def _chart(player: Player) -> Shots:
    player.click("Chart")
    player.hover("eights against a ten")
    player.wait(0.3)
    yield "chart", player
    player.click("Back")
    player.deal(25)
    player.play("H")
    player.click("Chart")
    player.wait(0.3)
    yield "chart-live-hand", player
    player.hover("insurance")
    player.key(pygame.K_TAB)
    player.wait(0.3)
    yield "chart-insurance", player
    player.context.change(odds=OddsShown.HIDDEN)
    player.key(pygame.K_UP)
    player.wait(0.3)
    yield "chart-odds-hidden", player
