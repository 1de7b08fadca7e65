"""The chooser, Your table, and every room's felt."""

from contextlib import closing

import pygame

from game.coach import strategy
from game.rules.house_rules import Rules
from game.rules.rooms import ROOMS
from support.counting import type_text
from support.player import Player
from support.tours import Shots, Size

WORDIEST = Rules(
    decks=8, doubling="9-11", double_after_split=False, max_hands=3, resplit_aces=True, surrender=True
)


def shots(size: Size) -> Shots:
    with closing(Player(size=size)) as player:
        yield from _rooms(player)
        yield from _your_table(player)


def _rooms(player: Player) -> Shots:
    player.click_in_turn("Tables")
    player.wait(0.5)
    yield "tables", player
    for room in *ROOMS[1:], ROOMS[0]:
        player.click_in_turn(room.name)
        yield f"tables-{room.id}", player
        player.click_in_turn("Sit down")
        player.settle()
        yield f"room-{room.id}", player
        player.click_in_turn("Tables")


def _your_table(player: Player) -> Shots:
    player.click_in_turn("Your table")
    yield "your-table", player
    strategy._known.pop(Rules(decks=1), None)  # or a table derived earlier would show no progress
    player.click("1")
    yield "your-table-working", player
    player.wait(0.5)
    yield "your-table-player-edge", player
    player.context.change(your_table=WORDIEST.key)
    player.click_in_turn("Back", "Back", "Tables", "Your table")
    yield "your-table-many-changes", player
    player.click_in_turn("Sit down")
    type_text(player, "Grand Metropole, pit two")
    yield "your-table-naming", player
    player.key(pygame.K_RETURN)
    player.settle()
    player.key(pygame.K_c)
    player.deal(25)
    yield "room-custom", player
    player.click_in_turn("Tables", "Riviera")
    yield "tables-mid-round", player
    player.click_in_turn("Your tables")
    yield "your-tables", player
    player.click_in_turn("A new table", "No hole card")
    yield "your-table-surrender-gave-way", player
