"""The Arcade's hub, a room's matches, Rush, the stored scores and the Tour's ending."""

from contextlib import closing
from datetime import date, timedelta
from itertools import cycle

import pygame

from game.arcade.today import cup_of
from game.arcade.tour import TOUR
from game.context import ProgressTab
from game.rules.rooms import ROOMS
from support.player import MOVE_KEYS, Player
from support.presses import press_each
from support.tours import Shots, Size


def win_cherries(player: Player, cherries: list[int]) -> None:
    """As if the Tour's first matches had been played for these cherries."""
    for fixture, won in zip(TOUR, cherries, strict=False):
        player.session.practice.record_score(fixture.key, won)
    _skip_notices(player)


def _skip_notices(player: Player) -> None:
    case = player.session.trophies
    case.check(player.session.table.rules)
    for id in list(case.untold):
        case.tell(id)


def shots(size: Size) -> Shots:
    with closing(Player(size=size)) as player:
        yield from _newcomer(player)
        yield from _under_way(player)
        yield from _finished(player)


def _newcomer(player: Player) -> Shots:
    player.key(pygame.K_a)
    player.wait(0.7)
    yield "arcade-new", player
    for room in ROOMS:
        player.click_in_turn(room.name)
        yield f"arcade-room-{room.id}", player
        player.click_in_turn("Back")
    player.click_in_turn("Back")


def _under_way(player: Player) -> Shots:
    win_cherries(player, [3, 3, 2, 3, 0])
    record, today = player.session.practice.record_score, date.fromtimestamp(player.session.clock())
    for score in 38, 12, 7, 104, 25, 31, 19:
        record("rush:lives", score)
    for name, score in (
        ("rush", 14_200),
        ("today:2026-03-14", 25),
        ("tour:strip:2:points", 9250),
        ("exam", 46),
    ):
        record(name, score)
    for days, place in (3, 1), (1, 4), (0, 2):
        record(cup_of(today - timedelta(days)).key, place)
    _skip_notices(player)
    player.click_in_turn("Arcade")
    yield "arcade", player
    player.click_in_turn("Boardwalk")
    yield "arcade-room-under-way", player
    player.go_to(ProgressTab.SCORES)
    player.wait(0.7)
    yield "progress-scores", player
    player.click_in_turn("Back", "Back", "Rush", "Three lives")
    yield "arcade-lives", player
    player.click_in_turn("Start")
    player.wait(11.9)
    yield "arcade-lives-too-late", player
    player.wait(29)
    yield "arcade-lives-results", player
    player.context.change(clocks=False)
    player.click_in_turn("Done")
    yield "arcade-clocks-off", player
    player.click_in_turn("Rush")
    yield "arcade-rush-clocks-off", player
    player.context.change(clocks=True)
    player.click_in_turn("Back", "Rush", "Start")
    player.wait(2)
    press_each(player, [MOVE_KEYS[player.scene.question.move]] * 4, 0.4)
    yield "arcade-rush-too-fast", player
    player.click_in_turn("Back", "Leave", "Back")


def _finished(player: Player) -> Shots:
    win_cherries(player, [won for won, _ in zip(cycle([3, 3, 3, 2, 3, 1, 3, 1]), TOUR)])
    player.context.change(hat="stetson")
    player.click_in_turn("Arcade")
    yield "arcade-finished", player
    player.click_in_turn("See the ending")
    player.wait(1.4)
    yield "tour-end-counting", player
    player.wait(4)
    yield "tour-end", player
    win_cherries(player, [3] * len(TOUR))
    player.context.change(hat="crown", reduced_motion=True)
    player.click_in_turn("Back")
    yield "arcade-every-cherry", player
    player.click_in_turn("See the ending")
    yield "tour-end-perfect", player
