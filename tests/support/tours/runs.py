"""Runs of the Tour, Survival and Today's shoe, and their results."""

from datetime import date

from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe
from game.arcade.tour import TOUR
from game.context import Place
from support.player import Player
from support.runs import answer, arrange, finish, to_a_decision, to_the_news
from support.tours import Shots, Size


def shots(size: Size) -> Shots:
    player = Player(size=size)
    for part in _first_run, _lessons, _neon_trap, _spoiled, _looked_up, _survival, _today:
        yield from part(player)
    player.close()


def _first_run(player: Player) -> Shots:
    player.go_to(TOUR[0])
    player.wait(0.5)
    yield "run-start", player
    to_a_decision(player)
    yield "run-teaching", player
    while player.scene.play.run.combo < 8:
        to_a_decision(player, scored=True)
        answer(player)
    player.wait(0.2)
    yield "run-points", player
    to_a_decision(player)
    answer(player, right=False)
    player.settle()
    yield "run-miss", player
    finish(player)
    player.wait(3)
    yield "run-results", player


def _lessons(player: Player) -> Shots:
    for course in TOUR[12], TOUR[15]:
        player.go_to(course)
        to_a_decision(player)
        yield f"run-teaching-{course.room.id}", player
    answer(player, right=False)
    player.settle()
    yield "run-teaching-slip", player
    player.go_to(TOUR[2])
    arrange(player, "2d Kd 3c Kc")
    player.wait(11)
    yield "run-out-of-time-goes-on", player
    player.go_to(TOUR[0])
    player.wait(0.5)
    yield "run-start-again", player


def _neon_trap(player: Player) -> Shots:
    course = next(run for run in TOUR if run.rules.blackjack_pays == "6:5" and run.step == 2)
    player.session.practice.record_score(course.points_key, 100)
    player.go_to(course)
    to_a_decision(player, scored=True)
    player.wait(2)
    yield "run-clock", player
    player.click("Pause")
    player.wait(0.3)
    yield "run-paused", player
    player.click_in_turn("Menu")
    yield "run-menu", player
    player.click_in_turn("Back to the table")
    to_a_decision(player)
    player.wait(7)
    yield "run-out-of-time", player
    finish(player, misses=tuple(range(2, 18, 2)))
    player.wait(3)
    yield "run-results-neon", player


def _spoiled(player: Player) -> Shots:
    player.go_to(TOUR[0])
    to_a_decision(player, scored=True)
    answer(player, right=False)
    player.settle()
    yield "run-spoiled", player


def _looked_up(player: Player) -> Shots:
    player.go_to(TOUR[3])
    player.wait(0.5)
    yield "run-start-untaught", player
    to_a_decision(player, scored=True)
    for place in Place.ARCADE, Place.CHART, TOUR[3]:
        player.go_to(place)
    to_a_decision(player)
    yield "run-looked-up", player
    player.session.practice.record_score("exam", 50)
    while "Full marks" not in player.words and to_a_decision(player):
        answer(player)
        player.settle()
    yield "run-trophy", player


def _survival(player: Player) -> Shots:
    for score in 31, 12, 4:
        player.session.practice.record_score("survival", score)
    player.go_to(Survival())
    player.wait(0.5)
    yield "survival-start", player
    to_a_decision(player)
    answer(player, right=False)
    to_the_news(player)
    yield "survival-life-lost", player
    to_a_decision(player)
    yield "survival", player
    to_the_news(player)
    yield "survival-level", player
    while not player.scene.play.run.lost:
        to_a_decision(player)
        answer(player, right=False)
    player.wait(0.4)
    yield "survival-last-life", player
    finish(player)
    player.wait(3)
    yield "survival-results", player


def _today(player: Player) -> Shots:
    player.go_to(TodaysShoe(date(2026, 3, 14)))
    player.wait(0.5)
    yield "today-start", player
    to_a_decision(player)
    answer(player, right=False)
    player.settle()
    player.wait(0.5)
    yield "today", player
    finish(player, misses=(6, 13))
    player.wait(3)
    yield "today-results", player
