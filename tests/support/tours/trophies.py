"""The Trophies screen, the notices, and the report card."""

from contextlib import closing

from game.arcade.tour import TOUR
from game.coach import advise
from game.context import Place
from game.records.settings import CoachStyle
from game.rules.moves import Action, legal_actions
from game.rules.view import Phase
from game.ui.trophy_notice import SECONDS
from support.player import Player
from support.saving import as_if_fair
from support.tours import Shots, Size


def play_out_the_shoe(session, wrong=(), helped=(), rounds=1000):
    """By the chart, apart from the decisions numbered in `wrong`. Returns how many were made."""
    table, made = session.table, 0
    for _ in range(rounds):
        table.deal(10)
        while (view := table.view).phase is not Phase.BETTING:
            right = advise(view).action
            other = next(
                a
                for a in (Action.STAND, Action.HIT, Action.INSURE)
                if a in legal_actions(view) and a is not right
            )
            table.act(other if made in wrong else right, made in helped)
            made += 1
        session.poll()
        if table.view.cut_out:
            break
    return made


def shots(size: Size) -> Shots:
    with closing(Player("As 9d Js 7c", size=size)) as player:
        as_if_fair(player.session)
        player.go_to(Place.TROPHIES)
        player.wait(0.5)
        yield "trophies-none", player
        player.click("Back")
        player.wait(0.7)
        player.deal(10)
        yield "trophy-notice", player
        player.wait(2 * SECONDS + 0.5)
        yield "trophy-notice-hat", player
        player.wait(SECONDS)
        player.context.change(coach=True, coach_style=CoachStyle.TEST_ME)
        play_out_the_shoe(player.session, wrong=(2, 5, 9), helped=(0, 1))
        player.go_to(Place.TABLE)
        player.wait(1.5)
        yield "report-card", player
        player.wait(4 * SECONDS)
        player.deal()
        for run in TOUR[:5]:
            player.session.practice.record_score(run.key, 3)
        player.session.practice.record_score("rush", 3200)
        player.go_to(Place.ARCADE)
        player.wait(0.6)
        player.wait(1)
        yield "trophies-notice", player
        player.wait(5 * SECONDS)
        player.go_to(Place.TROPHIES)
        player.wait(0.7)
        player.click("Boater")
        player.click("Midnight")
        player.hover("Quick draw")
        player.wait(0.5)
        yield "trophies", player
        player.hover("Crown")
        player.wait(0.5)
        yield "trophies-locked-hat", player
