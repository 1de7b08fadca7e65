"""Keeps the count as a player would, through the real screens."""

import pygame

from game.coach.count import count_for_a_bet, count_in, units_at, write_count
from game.coach.indices import index_plays, move_by_count
from game.coach.spot import spot_of
from game.modes.count_check import CountCheck
from game.practice.counting.counted_shoe import UNIT
from game.practice.counting.steps import Step
from game.practice.questions import Question
from game.rules.view import Phase
from game.screens.practice.flash_cards import Stage
from game.ui.table.rail import MOVE_NAMES
from support.player import BETWEEN_BURSTS, Player
from support.tours.practice import pass_time


def begin(player: Player, step: Step) -> None:
    player.go_to(step)
    player.wait(BETWEEN_BURSTS)
    player.click("Start")


def turn_the_deck(player: Player, seconds_a_pair: float = 0.5) -> None:
    while player.controls["deal"].label in ("Start", "Turn"):
        player.key(pygame.K_SPACE)
        pass_time(player, seconds_a_pair)


def guess(player: Player, marks: str, seconds_a_pair: float = 0.5) -> None:
    """The right answer for each "+", and a wrong one for each "-". The last verdict stays up."""
    cards = player.scene
    for mark in marks:
        if cards.missed:
            pass_time(player, BETWEEN_BURSTS)
            player.click("Next")
        while cards.stage is not Stage.ASKING:
            pass_time(player, 0.9)
        player.loop.now += BETWEEN_BURSTS
        turn_the_deck(player, seconds_a_pair)
        question = cards.question
        offered = sorted(question.spot.legal, key=str) if isinstance(question, Question) else question.options
        choice = question.move if mark == "+" else next(one for one in offered if one not in question.allowed)
        player.click(MOVE_NAMES.get(choice, choice))


def hurry(player: Player) -> None:
    player.context.playback.finish()
    player.scene.catch_up()
    player.loop.now += 2
    player.wait(0.1)


def play_counted_round(player: Player, bet: int | None = None) -> None:
    """Bet and play by the count, and stop when the round has been paid."""
    table = player.session.counted
    player.scene.bets.chosen.start_from(bet or UNIT * units_at(count_for_a_bet(table.view).true))
    player.click("Deal")
    hurry(player)
    while table.view.phase is not Phase.BETTING:
        move = move_by_count(spot_of(table.view), count_in(table.view).true, index_plays(table.rules)).move
        player.click(f"Move {move.name.lower()}")
        hurry(player)


def give_the_count(player: Player, out_by: int = 0) -> bool:
    """False if it is not being asked for."""
    if not isinstance(player.scene, CountCheck):
        return False
    player.click(write_count(count_in(player.session.playing.view).running + out_by))
    player.wait(BETWEEN_BURSTS)
    player.click("Go on")
    player.wait(BETWEEN_BURSTS)
    return True


def type_text(player: Player, text: str) -> None:
    """As a keyboard sends it: each key, and then its letter."""
    for letter in text:
        key = pygame.Event(pygame.KEYDOWN, key=ord(letter.lower()[0]), mod=0)
        player.frame(key, pygame.Event(pygame.TEXTINPUT, text=letter))
