"""Practice: the hub, and each mode from its first hand to its results."""

from collections.abc import Callable, Iterator
from contextlib import closing

import pygame

from game.practice.lessons import lessons_for
from game.rules.house_rules import CHERRY
from game.rules.moves import Action
from game.screens.practice.quiz import Quiz, Stage
from game.ui.table.rail import MOVE_NAMES
from support.player import BETWEEN_BURSTS, Player
from support.tours import Shots, Size

Moments = Iterator[tuple[str, float]]  # a picture's name, and how long to wait for it


def pass_time(player: Player, seconds: float) -> None:
    """Step the scene without drawing it, then draw one frame."""
    for _ in range(round(seconds * 20)):
        player.loop.now += 0.05
        player.scene.step(0.05)
    player.loop.redraw()
    player.frame()


def answer(player: Player, marks: str) -> None:
    """Click the right move for each "+" and a wrong one for each "-". The last verdict stays up."""
    for mark in marks:
        quiz = player.scene
        assert isinstance(quiz, Quiz)
        if player.controls["deal"].label == "Next hand" and not player.controls["deal"].why_not:
            pass_time(player, BETWEEN_BURSTS)
            player.click("Next hand")
        player.loop.now += BETWEEN_BURSTS
        while quiz.stage is not Stage.ASKING:
            player.loop.now += 0.1
            quiz.step(0.1)
        spot, move = quiz.question.spot, quiz.question.move
        wrong = next(action for action in Action if action in spot.legal - {move})
        name = MOVE_NAMES[move if mark == "+" else wrong]
        player.frame(*(player.mouse(kind, name) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))


def shots(size: Size) -> Shots:
    with closing(Player(size=size)) as player:
        player.click("Practice")
        for script in (_hub("empty"), _lessons, _drill, _rush, _exam, _hub("full")):
            for name, wait in script(player):
                pass_time(player, wait)
                player.wait(0.2)
                yield f"practice-{name}", player


def _hub(name: str) -> Callable[[Player], Moments]:
    return lambda player: iter([(f"hub-{name}", 0.2)])


def _lessons(player: Player) -> Moments:
    player.click("Lessons")
    yield "lessons", 0.2
    player.click("Start")
    pass_time(player, 0.4)
    yield "lesson-shown", 0.4
    answer(player, "+++")
    yield "lesson-own", 1
    answer(player, "-")
    yield "lesson-miss", 0.4
    answer(player, "+++++")
    yield "lesson-result", 2
    player.click("Next lesson")
    for lesson in (lessons_for(CHERRY)[5], lessons_for(CHERRY)[6], lessons_for(CHERRY)[7]):
        player.click(lesson.title)
        yield f"lessons-{lesson.key}", 0.2
    player.click("Start")
    pass_time(player, 0.4)
    yield "lesson-insurance", 0.4
    player.click("Back")
    player.click(lessons_for(CHERRY)[3].title)
    player.click("Start")
    pass_time(player, 0.4)
    yield "lesson-soft", 0.4
    answer(player, "+" * 8)
    yield "lesson-perfect", 2
    player.click("Back")
    player.wait(0.5)
    player.click("Back")


def _drill(player: Player) -> Moments:
    player.click("Drill")
    yield "drill-first", 0.5
    answer(player, "++-+++++")
    yield "drill-right", 0
    player.click("Soft")
    answer(player, "+-")
    yield "drill-miss", 0.4
    player.click("Finish")
    yield "drill-result", 1.2
    player.click("Drill miss 1")
    yield "drill-cell", 0.5
    player.click("Back")
    player.click("Done")


def _rush(player: Player) -> Moments:
    player.click("Rush")
    yield "rush-ready", 0.2
    player.click("Start")
    yield "rush-countdown", 0.1
    pass_time(player, 2)
    answer(player, "+" * 10)
    yield "rush-combo", 0.3
    pass_time(player, 44)
    answer(player, "-")
    yield "rush-miss", 0.4
    player.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    yield "rush-paused", 0
    player.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    yield "rush-result", 20
    player.click("Done")


def _exam(player: Player) -> Moments:
    player.click("Exam")
    answer(player, "+++-++" * 3)
    yield "exam", 0.6
    answer(player, "++++++-+" * 4)
    yield "exam-result", 2
    player.click("Done")
