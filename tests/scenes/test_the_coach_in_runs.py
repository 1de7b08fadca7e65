"""What the Coach says and teaches in a run."""

from collections import Counter

import pygame
import pytest

from game.arcade.survival import Survival
from game.arcade.tour import TOUR
from game.coach.advice import advice_for
from game.records.settings import CoachStyle
from game.rules.moves import Action
from game.ui.art import lettering
from game.ui.table.chip_flights import AMOUNT
from support.runs import answer, arrange, finish, to_a_decision, to_the_news


def said(player):
    player.frame()
    coach = player.scene.flow.coach
    return f"{coach._speech.title} / {coach._text} / {coach._speech.cost}"


def facing(sit, course, cards, lesson=""):
    player = sit()
    player.go_to(course)
    arrange(player, cards, lesson)
    return player, player.scene.play


def play_out(player):
    player.settle()
    while player.scene.play.deciding:
        player.wait(1.1)
        answer(player)
        player.settle()


def test_a_wrong_move_in_a_teaching_hand_is_corrected_and_not_scored(sit):
    player, play = facing(sit, TOUR[0], "Qs Jd 4s", "A lesson.")
    player.click("Stand")
    player.settle()
    assert said(player).startswith("Next time, hit 14 against a ten / Standing on 14 wins only if")
    assert "only practice" in player.words and not player.loop.canvas.overflows
    assert not play.run.marks and play.run.cherries == 3


def test_a_slip_in_a_teaching_hand_is_told_while_it_goes_on_and_at_its_end(sit):
    player, _ = facing(sit, TOUR[1], "2s 4d 7h 2c", "A lesson.")
    player.click("Hit")
    player.settle()
    assert "Last move: you hit 9 against a 4. Double was better." in said(player)
    play_out(player)
    assert said(player).startswith("Next time, double 9 against a 4")


def test_a_lesson_is_not_said_beside_a_hand_that_has_moved_on(sit):
    player, play = facing(sit, TOUR[0], "3s 9d 5h 8c Qh", "No card can bust 11 or less.")
    for _ in range(2):
        answer(player)
        while player.context.playback.busy:
            assert "No card can bust" not in said(player)
        player.wait(0.7)
    assert play.run.view.hands[0].bust
    assert said(player).startswith("Right: you hit 16 against a 9 / Right plays lose too")


def test_the_next_lesson_waits_for_its_own_cards(sit):
    player, play = facing(sit, TOUR[0], "Ts 6d 9h", "A lesson.")
    play_out(player)
    player.wait(0.7)
    player.click("Deal")
    assert play.run.lesson and play.run.lesson not in said(player)
    player.settle()
    assert not play.between_rounds and "A lesson." not in said(player)


def test_the_reason_for_a_hand_that_timed_out_is_not_said_of_a_later_total(sit):
    player, play = facing(sit, TOUR[2], "2d Kd 3c Kc Th")
    player.wait(10)
    player.settle()
    gist = advice_for(play.run.misses[0].spot).gist
    assert play.deciding and "No card can bust you" in gist
    assert said(player) == "Out of time, so I hit 5 against a ten / That counted as a miss. / "
    play_out(player)
    assert said(player).startswith("Out of time, so I hit 5") and gist not in said(player)


def test_the_reason_for_a_miss_waits_until_no_decision_is_open(sit):
    player, _ = facing(sit, TOUR[4], "Ts 6d 3h 2c")
    player.click("Hit")
    player.settle()
    assert said(player).startswith("You hit 13 against a 6 / Stand was the move then.")
    assert "bust" not in said(player)
    play_out(player)
    assert said(player).startswith("Better: stand on 13 against a 6 / Hitting 13 busts")


def test_the_results_say_plainly_that_time_ran_out(sit):
    player, _ = facing(sit, TOUR[2], "2d Kd 3c Kc Th")
    player.wait(10)
    finish(player)
    player.wait(3)
    assert {"You ran out of time on 5 against a ten", "Answer: hit"} <= set(player.lines)
    assert "Better:" not in player.words


def test_the_coach_varies_and_notices_how_a_run_is_going(sit):
    player, heard = sit(), []
    player.go_to(TOUR[4])
    while to_a_decision(player):
        heard.append(said(player))
        answer(player, len(player.scene.play.run.marks) != 5)
        heard.append(said(player))
    for words in "Half way", "count double", "multiplier rises", "Shake it off", "answer a miss":
        assert any(words in speech for speech in heard), words
    assert max(Counter(heard).values()) <= 3


def test_the_last_life_ends_the_hand_with_no_more_to_decide(sit):
    player, play = facing(sit, Survival(), "Ts 6d 9h")
    player.click("Double")
    to_a_decision(player)
    answer(player, right=False)
    play_out(player)
    arrange(player, "2s 5d 9h 2c")
    player.click("Hit")
    assert play.run.over and play.run.rounds[-1].moves[1].action is Action.STAND
    while player.context.playback.busy:
        assert "That was your last life" in said(player)
        assert "Hit" not in player.controls or player.controls["Hit"].why_not
    to_the_news(player)
    assert "Out of lives" in player.lines and "Results" in player.controls
    query = "SELECT move FROM decisions"
    assert player.session.save.read(lambda db: db.execute(query).fetchall())[-1] == ("H",)


@pytest.mark.parametrize("course", [TOUR[0], TOUR[21]], ids=lambda course: course.key)
def test_a_run_with_a_cherry_skips_its_teaching_hands_and_still_resumes(sit, course):
    player = sit()
    for cherries in 0, 1:
        player.session.practice.record_score(course.key, cherries)
        player.go_to(course)
        assert ("we skip the teaching hands" in said(player)) == bool(cherries)
        to_a_decision(player)
        run = player.scene.play.run
        assert run.scored == bool(cherries) and player.session.runs.saved(course) == run
        finish(player, misses=(0, 1, 2, 3, 4, 5))


def test_in_free_play_a_correction_names_the_total_that_it_was_for(sit):
    player = sit("5s 6d 6h 7c 2s")
    player.context.change(coach=True, coach_style=CoachStyle.TEST_ME)
    player.deal(25)
    player.click("Hit")
    player.settle()
    assert "Back at 11: Hitting wastes" in said(player)


def test_in_free_play_advice_does_not_outlast_a_second_quick_hit(sit):
    player = sit("2s Td 3h 7c Ks Qh")
    player.context.change(coach=True, coach_style=CoachStyle.RING)
    player.deal(25)
    assert "No card can bust you" in said(player)
    player.key(pygame.K_h)
    player.wait(0.3)
    player.key(pygame.K_h)
    assert player.session.table.view.hands[0].bust
    while player.context.playback.busy:
        player.frame()
        assert "No card can bust you" not in player.words


def test_a_timeout_names_the_move_when_its_rule_names_only_another(sit):
    player, _ = facing(sit, TOUR[2], "7d 9d 7c Kc Th")
    player.wait(10)
    player.settle()
    assert "against 2 to 7. Here, that means Hit." in said(player)


def test_chips_won_in_a_run_get_no_gold_figure_that_would_pass_for_points(sit):
    player, play = facing(sit, TOUR[2], "Td 9d Tc 8c")
    player.click("Stand")
    seen = set()
    while player.context.playback.busy:
        player.frame(elapsed=0.05)
        drawn = player.loop.canvas.pictures.painted_by(lettering.gilded).values()
        seen |= {text for text, style, _ in drawn if style == AMOUNT and text in player.lines}
    assert play.run.view.net > 0 and not seen
