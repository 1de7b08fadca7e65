"""Matches of each form, their moments and their results."""

from contextlib import closing
from datetime import date, timedelta

from game.arcade.matches import news
from game.arcade.matches.forms import CUP, KNOCKOUT
from game.arcade.matches.match import Move
from game.arcade.today import cup_of
from game.arcade.tour import TOUR
from game.rules.view import YOU
from support.matches import (
    at_round,
    by_the_chart,
    finish,
    open_match,
    play_until,
    set_match,
    stepped,
    take_turn,
    to_your_turn,
    wrong_move,
)
from support.player import Player
from support.tours import Shots, Size


def shots(size: Size) -> Shots:
    with closing(Player(size=size)) as player:
        for part in _first_duel, _briefings, _last_round, _knockout, _today:
            yield from part(player)


def wait_for_news(player: Player, kind: type[news.News]) -> None:
    while not (isinstance((moment := player.context.playback.moment()).event, kind) and moment.t > 0.3):
        assert player.loop.stack.at_table
        player.pass_time(0.1, seen=False)
    player.frame()


def _first_duel(player: Player) -> Shots:
    open_match(player, TOUR[0], "1")
    yield "match-briefing", player
    play_until(player, lambda match: match.round == 1)
    yield "match-lesson", player
    play_until(player, lambda match: match.round == 4)
    yield "match-lesson-four", player
    player.click_in_turn("Ask Coach")
    yield "match-advice", player
    player.click_in_turn("Menu", "Give up")
    yield "match-give-up", player
    player.click_in_turn("Give up")
    yield "match-results-given-up", player


def _briefings(player: Player) -> Shots:
    for step in 2, 3, 6, 16, 18, 23:
        open_match(player, TOUR[step], "1")
        yield f"match-briefing-{step}", player


def _last_round(player: Player) -> Shots:
    player.context.change(coach=True)
    chips = {"plum": 295, "orange": 360, "lemon": 440, "melon": 600, YOU: 700}
    set_match(
        player, stepped(at_round(CUP, 10, chips, "Tc 9c Ts Kd 7h 9s 9d Jd 9h 9d 4c Td Ks Kh"), "70 35 10 310")
    )
    to_your_turn(player)
    yield "match-last-bet", player
    player.click_in_turn("Ask")
    yield "match-last-bet-taken", player
    player.click("Bet")
    to_your_turn(player)
    yield "match-hand", player
    player.click("Double")
    wait_for_news(player, news.WonTheMatch)
    yield "match-won", player
    finish(player)
    assert "You win the Cup!" in player.lines
    yield "match-results-won", player
    set_match(
        player, stepped(at_round(CUP, 10, {"melon": 1200, YOU: 1000}, "Tc 7h 5s Qd 5c 9d 3c"), "100 200 S")
    )
    to_your_turn(player)
    yield "match-off-the-chart", player
    player.click("Stand")
    finish(player)
    set_match(player, stepped(at_round(CUP, 10, chips | {"melon": 4000}), "70 35 10 310"))
    to_your_turn(player)
    yield "match-out-of-reach", player
    finish(player)


def _knockout(player: Player) -> Shots:
    chips = {"melon": 700, "plum": 1130, YOU: 990, "lemon": 985}
    set_match(
        player,
        stepped(
            at_round(KNOCKOUT, 2, chips, "Tc 9c Ts Kd Th 7s 7d Qd 7c 9d  Td Qs Qh Kh 9h Jh Js 9s 8h Jc Kc"),
            "235 15",
        ),
    )
    to_your_turn(player)
    yield "match-in-danger", player
    take_turn(player, lambda _: 300)
    to_your_turn(player)
    take_turn(player)
    wait_for_news(player, news.TookTheLead)
    yield "match-lead", player
    wait_for_news(player, news.CutIsDue)
    yield "match-knockout-round", player
    to_your_turn(player)
    yield "match-knockout-bet", player
    take_turn(player)
    to_your_turn(player)
    take_turn(player, lambda position: Move(wrong_move(position.view)))
    play_until(player, lambda match: match.turn is None)
    yield "match-correction", player
    play_until(player, lambda match: match.round == 4)
    yield "match-one-out", player


def _today(player: Player) -> Shots:
    day = date(2026, 3, 14)
    for days, place in (1, 1), (2, 4), (4, 2), (9, 5), (10, 1):
        player.session.practice.record_score(cup_of(day - timedelta(days)).key, place)
    player.context.change(coach=False)
    player.go_to(cup_of(day))
    player.wait(0.7)
    yield "today-briefing", player

    def rashly(position):
        if not position.view.turn:
            return position.stakes.mine.most
        return Move(wrong_move(position.view)) if position.round < 4 else by_the_chart(position)

    finish(player, rashly)
    yield "today-results", player
