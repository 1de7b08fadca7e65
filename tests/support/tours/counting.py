"""The counting course, the count in free play, the Chart's indices and the trip planner."""

from collections.abc import Iterator
from contextlib import closing

import pygame

from game.context import Place
from game.practice.counting.steps import Step
from game.records.settings import Counting
from game.rules.rooms import ROOMS_BY_ID
from support.counting import begin, give_the_count, guess, hurry, play_counted_round, type_text
from support.player import Player
from support.tours import Shots, Size
from support.tours.practice import answer, pass_time

RICH = "2s 5d 3h 4c 2d 3c 6s 6h 5h  Ts 3d 2h 9c"  # a round of small cards, and then 12 against a 3


def shots(size: Size) -> Shots:
    for script, cards, room in (_course, "", "strip"), (_shoe, "", "cherry"), (_free_play, RICH, "downtown"):
        with closing(Player(cards, size=size, rules=ROOMS_BY_ID[room].rules)) as player:
            for name in script(player):
                player.wait(0.4)
                yield f"counting-{name}", player


def _course(player: Player) -> Iterator[str]:
    for step in Step:
        player.go_to(step)
        yield f"step-{step.number}"
        player.context.stack.pop()
    for step, marks in (Step.TAGS, "+" * 11), (Step.TRAY, "+"), (Step.BETS, "+" * 10), (Step.INDICES, "++"):
        begin(player, step)
        guess(player, marks)
        pass_time(player, 1.5)
        yield step.name.lower()
        guess(player, "-")
        yield f"{step.name.lower()}-miss"
        if step is Step.TRAY:
            guess(player, "+" * 9 + "-")
            yield "true-count-miss"
        if step is not Step.BETS:
            guess(player, "+" * (29 - len(player.scene.answers) - 1) + "-+")
            pass_time(player, 1.5)
            yield f"{step.name.lower()}-result"
        player.context.stack.back_to_table()
    begin(player, Step.DECK)
    yield "deck"
    player.press_in_turn(*[pygame.K_SPACE] * 6)
    yield "deck-turning"
    guess(player, "+", seconds_a_pair=2)
    yield "deck-slow"
    guess(player, "+-")
    player.click("Finish")
    yield "deck-result"
    player.context.stack.back_to_table()
    yield from _chart_and_trip(player)


def _chart_and_trip(player: Player) -> Iterator[str]:
    player.click_in_turn("Chart", "By the count")
    player.hover("Index 6")
    yield "chart"
    player.click_in_turn("Back", "Practice", "Plan a trip")
    yield "trip"
    player.click_in_turn("Back", "Drill")
    answer(player, "++++-+++++" * 10)
    player.click_in_turn("Back", "Plan a trip", "Compare another table", "Bet 2 down", "Yours")
    yield "trip-two-tables"
    player.click("Bank")
    type_text(player, "2,5")
    player.key(pygame.K_RETURN)
    yield "trip-refused"


def _shoe(player: Player) -> Iterator[str]:
    player.go_to(Place.COUNTED_SHOE)
    yield "shoe"
    table, seen = player.session.counted, set()
    while not table.over:
        play_counted_round(player, bet=50 if table.shoe.hands == 0 else None)
        if table.check_is_due and "check" not in seen:
            seen.add("check")
            yield "shoe-check"
            player.click("−16")
            yield "shoe-check-wrong"
            player.click_in_turn("Go on")
        give_the_count(player)
        if table.short_paid and "short" not in seen:
            seen.add("short")
            yield "shoe-paid-short"
            player.click_in_turn("Paid short!")
            yield "shoe-caught"
    player.click_in_turn("Report")
    yield "shoe-report"
    player.click("Replay 1")
    pass_time(player, 14)
    yield "shoe-replay"


def _free_play(player: Player) -> Iterator[str]:
    player.key(pygame.K_k)
    yield "free-shown"
    player.context.change(coach=True)
    player.deal(25)
    player.play("H H H S")
    player.deal()
    yield "free-ring"
    player.play("H")
    yield "free-missed"
    player.play_by_the_chart()
    player.click("Menu")
    yield "free-menu"
    player.context.stack.pop()
    player.context.change(count=Counting.ASKED)
    while not player.context.stack.visible[1:]:
        player.deal()
        player.play_by_the_chart()
        hurry(player)
    yield "free-asked"
