"""The full table: several seats, rivals, and the worst crowds."""

import pygame

from game.context import Place
from game.records.settings import CoachStyle
from game.rules import events as ev
from support.player import Player
from support.tours import Shots, Size
from support.tours.table import play_to_the_cut, saved_game, wait_for


def shots(size: Size) -> Shots:
    for tour in _in_company, _three_seats, _crowd:
        yield from tour(size)


def sit(player: Player, bets: list[int], company: list[str]) -> None:
    """The nearest chairs are filled first."""
    player.session.table.seat(bets, company)
    player.scene.mode.bets.reseat(player.session.table.view)
    player.context.playback.show(player.session.table.view)
    player.settle()


def _in_company(size: Size) -> Shots:
    with saved_game("Tc 8c 7d Js 8h 9s 3d 8d 4h 6c 5h Th 3h Kc Qd 2c 9c 4d 5s 7c", size) as player:
        player.click_in_turn("Chip 25", "Company")
        yield "company-invited", player
        player.click_in_turn("Chair 0")
        yield "company-chooser", player
        player.click_in_turn("Done")
        sit(player, [25], ["melon", "orange", "lemon", "plum"])
        player.click("Deal")
        for _ in range(7):
            wait_for(player, ev.PlayerDrew, 0.3)
            player.wait(0.2)
        yield "company-dealing", player
        player.settle()
        yield "company-your-turn", player
        player.click_in_turn("Coach")
        yield "company-coach", player
        player.click_in_turn("Why?")
        yield "company-why", player
        player.click("Stand")
        wait_for(player, ev.PlayerDrew, 0.5)
        yield "company-rival-plays", player
        wait_for(player, ev.HandSettled, 0.5)
        yield "company-result", player
        player.settle()
        yield "company-correction", player
        play_to_the_cut(player)
        player.deal()
        player.play_by_the_chart()
        yield "company-report-card", player


def _three_seats(size: Size) -> Shots:
    with saved_game("5h Kd 8h As Ac 4s 9h 8d Kh 7c 9c 3c Td 6d 2s", size) as player:
        sit(player, [25], ["plum"])
        player.press_in_turn(pygame.K_o, pygame.K_o, pygame.K_LEFT, pygame.K_2, pygame.K_4)
        yield "seats-betting", player
        player.context.change(coach=True, coach_style=CoachStyle.TEST_ME)
        player.deal()
        yield "seats-insurance", player
        player.play("I S")
        yield "seats-second-hand", player
        player.play("P D")
        yield "seats-split", player
        player.play("S")
        yield "seats-settled", player


# Five seats, three of them split, and the moves up to a long hand in the middle one.
CROWD = (
    "8c 2c 2s 9h 7h 7s 8d 2d 2h 9d Th Tc "
    "8h 8s 2c 9c 3d Td 4s 6h 4c 7d "
    "2d 2h 3c 3d 3h 4s  3s 3c 4d 4h  3d 3h 4c 5s  3s 4d 4h 5c "
    "2s 3c 3d 4s 5h  3h As Ac Ad Ah 2c"
)
CROWD_MOVES = "P P P " + "H H H S " * 4 + "P P H H H S H H H H"


def _crowd(size: Size) -> Shots:
    with saved_game(CROWD, size) as player:
        player.context.change(coach=True)
        sit(player, [25, 25, 25], ["melon", "orange"])
        player.deal()
        player.play(CROWD_MOVES)
        yield "crowd", player
        player.play_by_the_chart()
        yield "crowd-settled", player
        player.go_to(Place.HISTORY)
        player.wait(0.7)
        yield "crowd-in-history", player
        player.click_in_turn("Replay", "Step", "Step", "Step")
        yield "crowd-replayed", player
