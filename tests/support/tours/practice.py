"""Practice: the hub, and each mode from its first hand to its results."""

from collections.abc import Callable, Iterator
from contextlib import closing

import pygame

from game.context import Place
from game.practice.drill import Reviews
from game.practice.final import Final
from game.practice.lessons import lessons_for
from game.practice.questions import Answer, Question
from game.rules.house_rules import CHERRY
from game.rules.moves import Action
from game.rules.rooms import ROOMS_BY_ID
from game.screens.practice.drill import open_drill
from game.screens.practice.flash_cards import FlashCards, Stage
from game.ui.table.rail import MOVE_NAMES
from support.player import BETWEEN_BURSTS, MOVE_KEYS, Player
from support.tours import Shots, Size

_WAYS = {
    "Exam": ("Test", "Short: the Exam"),
    "The Final": ("Test", "Long: the Final"),
    "Different here": ("Drill", "Different here"),
}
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
        assert isinstance(quiz, FlashCards)
        if player.controls["deal"].label == "Next" and not player.controls["deal"].why_not:
            pass_time(player, BETWEEN_BURSTS)
            player.click("Next")
        player.loop.now += BETWEEN_BURSTS
        while quiz.stage is not Stage.ASKING:
            player.loop.now += 0.1
            quiz.step(0.1)
        name = MOVE_NAMES[quiz.question.move if mark == "+" else _wrong_move(quiz.question)]
        player.frame(*(player.mouse(kind, name) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))


def open_mode(player: Player, mode: str) -> None:
    """From the hub, or from the page of tests."""
    if mode == "Rush":
        player.go_to(Place.RUSH)
        return
    *ways, last = _WAYS.get(mode, (mode,))
    player.click_in_turn(*(way for way in ways if way in player.controls))
    player.click(last)


def clear_the_final(player: Player, but: int, misses: int = 0) -> None:
    """Away from the screen, make these misses, and answer rightly until only so many hands are left."""
    practice = player.session.practice
    final = practice.final_at(player.session.table.rules)
    while final.left > but:
        question = final.next_question(player.context.random)
        final = practice.answer_in_final(final, answer_for(final, question, misses))
    player.session.poll()


def answer_for(final: Final, question: Question, misses: int) -> Answer:
    """Wrong at the first asking, until so many hands have been missed."""
    miss = len(final.missed) < len(final.answered(question.case, False).missed) <= misses
    return Answer(question, _wrong_move(question) if miss else question.move)


def _wrong_move(question: Question) -> Action:
    return next(action for action in Action if action in question.spot.legal - {question.move})


def shots(size: Size) -> Shots:
    at_home = _hub("empty"), _lessons, _drill, _rush, _exam, _hub("full")
    away = _hub("strip"), _different, _real_table, _untimed_rush, _final_not_passed, _final, _hub("passed")
    for rules, scripts in (CHERRY, at_home), (ROOMS_BY_ID["strip"].rules, away):
        with closing(Player(size=size, rules=rules)) as player:
            player.click("Practice")
            for script in scripts:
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
    player.go_to(Place.RUSH)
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
    open_mode(player, "Exam")
    answer(player, "+++-++" * 3)
    yield "exam", 0.6
    answer(player, "++++++-+" * 4)
    yield "exam-result", 2
    player.click("Done")
    yield "test", 0.7
    player.click("Back")


def _different(player: Player) -> Moments:
    player.click("Lessons")
    player.click("Know when to give up")
    yield "lessons-surrender", 0.2
    player.click("Start")
    yield "lesson-surrender", 0.8
    player.click("Back")
    player.wait(0.7)
    player.click("Back")
    open_mode(player, "Different here")
    player.key(MOVE_KEYS[Action.HIT])
    yield "drill-too-soon", 0.2
    answer(player, "+-")
    yield "drill-different", 0.4
    player.click("Back")
    player.context.stack.push(open_drill(player.context, Reviews.DUE))
    yield "reviews", 0.6
    answer(player, "+")
    yield "reviews-done", 2
    player.click("Done")


def _real_table(player: Player) -> Moments:
    player.click("As at a real table")
    player.click("Drill")
    while len(player.scene.question.spot.cards) < 5:
        answer(player, "+")
        pass_time(player, 1)
    yield "real-table", 0.6
    player.click("Hint")
    yield "real-table-hint", 0.4
    answer(player, "-")
    yield "real-table-miss", 0.4
    player.click("Finish")
    yield "real-table-result", 1.2
    player.click("Done")


def _untimed_rush(player: Player) -> Moments:
    player.context.change(clocks=False)
    player.go_to(Place.RUSH)
    yield "rush-untimed-ready", 0.2
    player.click("Start")
    answer(player, "+" * 6)
    yield "rush-untimed", 0.6
    player.click("Back")
    yield "rush-leaving", 0.4
    player.click("Leave")


def _final_not_passed(player: Player) -> Moments:
    open_mode(player, "The Final")
    yield "final-start", 0.6
    player.click("Back")
    clear_the_final(player, but=120, misses=9)
    player.wait(0.7)
    open_mode(player, "The Final")
    answer(player, "++-")
    yield "final-last-straw", 1
    player.click("Next")
    yield "final-out-of-reach", 1
    player.click("Finish anyway")
    yield "final-for-practice", 0.6
    player.click("Back")
    clear_the_final(player, but=0)
    player.click_in_turn("Back")
    yield "hub-not-passed", 0.7
    open_mode(player, "The Final")
    yield "final-not-passed", 1
    player.click("Drill the misses")
    yield "drill-misses", 0.6
    player.click("Back")
    player.wait(0.7)


def _final(player: Player) -> Moments:
    clear_the_final(player, but=190)
    open_mode(player, "The Final")
    answer(player, "+++-")
    yield "final-miss", 0.4
    answer(player, "+" * 3)
    yield "final", 1.4
    answer(player, "+" * 17 + "-")
    pass_time(player, 1)
    player.click("Next")
    yield "final-sitting", 1.2
    player.click("Stop for now")
    clear_the_final(player, but=1)
    player.wait(0.7)
    player.click_in_turn("Back")
    player.click("Continue")
    answer(player, "+")
    yield "certificate", 2.5
    player.click("Done")
