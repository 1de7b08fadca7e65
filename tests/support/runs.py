"""Plays runs with the mouse."""

from itertools import count
from unittest.mock import patch

from game.arcade.deals import Deal
from game.coach.grading import Verdict, grade
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.rules.cards import parse_cards
from game.rules.moves import Action
from game.ui.table.rail import MOVE_NAMES
from support.player import Player


def wrong_move(player: Player) -> Action:
    spot = spot_of(player.scene.play.run.view)
    moves = sorted(spot.legal, key=lambda move: (move is not Action.STAND, move.value))
    mistakes = (move for move in moves if grade(spot, move).verdict is Verdict.MISTAKE)
    assert len(moves) > 1, "a scored decision offers a choice"
    return next(mistakes, chart_move(spot))  # in a close call, no move is wrong


def to_a_decision(player: Player, scored: bool = False) -> bool:
    """Deal, and play any teaching hands if it must be `scored`. False if the results come first."""
    while play := getattr(player.scene, "play", None):
        if play.deciding and (play.run.scored or not scored):
            player.wait(0.7)
            return True
        if play.deciding:
            player.wait(0.7)
            answer(player)
        elif play.paused or (play.between_rounds and play.waits):
            player.wait(0.7)
            player.click("deal")
        else:
            player.frame(elapsed=0.1)
    return False


def arrange(player: Player, cards: str, lesson: str = "") -> None:
    """Deal these opening cards next, from a shoe whose next cards have the values of any that follow."""
    table, wanted = player.session.runs.table, parse_cards(cards)
    deal, draws = Deal(wanted[:3], lesson), [card.value for card in wanted[3:]]
    for seed in count():
        run = table.run._replace(seed=str(seed))
        if [card.value for card in run.cards(len(run.rounds), deal).shoe.cards[4 : 4 + len(draws)]] == draws:
            break
    table.run = run
    with patch.object(type(run.course), "deal", return_value=deal):
        player.wait(0.7)
        player.click("deal")
    to_a_decision(player)


def answer(player: Player, right: bool = True) -> None:
    move = chart_move(spot_of(player.scene.play.run.view)) if right else wrong_move(player)
    player.click(MOVE_NAMES[move])


def finish(player: Player, misses: tuple[int, ...] = ()) -> None:
    """To the results, missing the scored decisions in these places."""
    while to_a_decision(player, scored=True):
        answer(player, len(player.scene.play.run.marks) not in misses)


def to_the_news(player: Player) -> None:
    """Play Survival by the chart, until its ribbon has unrolled."""
    play = player.scene.play
    while not play.news:
        if play.deciding:
            player.wait(0.7)
            answer(player)
        player.frame(elapsed=0.1)
    player.wait(0.6)
