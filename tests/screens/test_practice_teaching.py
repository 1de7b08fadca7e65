"""What Practice says and counts, at any table."""

import re

import pygame
import pytest

from game.coach.advice import advice_for
from game.coach.chart import Cell, Kind
from game.coach.corrections import correction_for
from game.coach.sentences import rule_for
from game.practice.chart_regions import what_is_different
from game.practice.learner import skill_of
from game.practice.lessons import lessons_for
from game.practice.questions import Answer, ask_hand
from game.rules import Action, Rules
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS, ROOMS_BY_ID, room_of
from game.screens.practice import early_presses
from game.screens.practice.results import ResultsScreen
from game.screens.shared.miss_list import MissList
from game.ui.dialog import DialogButton
from game.ui.table.rail import MOVE_NAMES
from support.player import MOVE_KEYS
from support.tours.practice import answer, open_mode, pass_time

STRIP = ROOMS_BY_ID["strip"].rules
WORDIEST = Rules(decks=1, hits_soft_17=True, surrender=True)
SIXTEEN = Cell(Kind.HARD, 16, 10)


@pytest.fixture
def practise(sit):
    def opened(mode=None, rules=CHERRY, **settings):
        player = sit(rules=rules)
        player.context.change(**settings)
        player.click("Practice")
        if mode:
            open_mode(player, mode)
        player.wait(0.7)
        return player

    return opened


def times(player):
    return player.session.save.read(lambda db: [row[0] for row in db.rows("SELECT seconds FROM decisions")])


def scores(player, mode):
    return [best.score for best in player.session.practice.best_scores(mode)]


# Any table


@pytest.mark.parametrize("mode", ["Drill", "Exam", "The Final", "Different here"])
def test_a_mode_follows_the_table_and_names_it(practise, mode):
    player = practise(mode, STRIP)
    assert player.scene.question.spot.rules == STRIP
    assert "The Strip" in player.words


@pytest.mark.parametrize("rules", [*(room.rules for room in ROOMS), WORDIEST], ids=lambda r: room_of(r).id)
def test_every_lesson_fits(practise, rules):
    player = practise("Lessons", rules)
    for lesson in lessons_for(rules):
        player.click(lesson.title)
        assert lesson.idea in player.words
        assert not player.loop.canvas.overflows
        player.click("Start")
        answer(player, "-")
        assert not player.loop.canvas.overflows
        player.context.stack.pop()


def test_r_surrenders(practise):
    player = practise(rules=STRIP)
    player.go_to(SIXTEEN)
    player.wait(0.7)
    player.scene._ask(ask_hand((10, 6), 10, player.context.random, STRIP))
    player.wait(0.7)
    player.key(pygame.K_r)
    assert [(given.action, given.right) for given in player.scene.answers] == [(Action.SURRENDER, True)]


def test_exam_scores_are_kept_by_table_and_say_how_much_was_tested(practise):
    player = practise("Exam", STRIP)
    answer(player, "+" * 50)
    pass_time(player, 1.5)
    assert re.search(r"It tested (4\d|50) of the chart’s 291 hands", player.words)
    assert player.session.practice.record_at(STRIP).best_exam == 50
    assert player.session.practice.record_at(CHERRY).best_exam is None


@pytest.mark.parametrize("rules", [CHERRY, Rules(blackjack_pays="6:5")])
def test_a_filter_with_nothing_in_it_sleeps_and_says_why(practise, rules):
    player = practise("Drill", rules)
    player.click("Different here")
    assert "No play here differs" in player.words and player.scene.plan.focus is None
    assert player.controls["Reviews"].why_not == "Nothing is due for review"


def test_what_is_different_opens_on_a_difference(practise):
    player = practise("Different here", STRIP)
    assert player.scene.question.cell in what_is_different(STRIP).cells


def test_the_reviews_filter_asks_what_was_missed_and_then_ends(practise):
    player = practise("Drill")
    answer(player, "-")
    missed = player.scene.question.cell
    player.click_in_turn("Back", "Drill", "Reviews")
    assert player.scene.question.cell == missed
    answer(player, "+")
    pass_time(player, 1)
    assert "Today’s reviews are done" in player.words


# Teaching


def test_a_miss_gets_its_correction_and_its_rule_then_and_in_the_review(practise):
    player = practise("Drill")
    answer(player, "-")
    spot, action = player.scene.question.spot, player.scene.answers[-1].action
    for _ in "hand", "review":
        player.wait(0.4)
        assert correction_for(spot, action) in player.words
        assert rule_for(spot, action) in player.words
        player.key(pygame.K_f)


@pytest.mark.parametrize("mark", "+-")
def test_the_last_hands_reason_never_sits_beside_the_next(practise, mark):
    player = practise("Drill")
    answer(player, mark)
    last = player.scene.question
    pass_time(player, 1)
    player.key(pygame.K_SPACE)
    pass_time(player, 1)
    assert player.scene.question != last
    assert advice_for(last.spot).gist not in player.words
    assert "Your move" in player.words
    assert "Why?" not in player.controls


def test_five_hands_with_four_hints_are_five_played(practise):
    player = practise("Drill")
    for _ in range(4):
        player.click("Hint")
        answer(player, "+")
        pass_time(player, 1)
    answer(player, "+")
    player.click("Finish")
    player.wait(0.4)
    assert "5 played 1 right 4 with a hint" in player.words


def test_a_review_shows_the_cards_and_counts_repeats(practise):
    player = practise()
    context = player.context
    forced, sixteen = (ask_hand(cards, 9, context.random, CHERRY) for cards in ((2, 4, 5), (10, 6)))
    answers = [Answer(forced, Action.HIT)] * 2 + [Answer(sixteen, Action.STAND)] * 3
    done = [DialogButton("Done", context.stack.pop)]
    context.stack.push(
        ResultsScreen(
            context, "Drill", CHERRY, MissList(context, answers, CHERRY), lambda canvas, box: None, done
        )
    )
    player.wait(0.4)
    assert "One hand to look at" in player.words
    assert "You chose Stand ×3" in player.words
    assert "2 4 5 vs 9 Hit ×2" in player.words


@pytest.mark.parametrize("by_key", [True, False], ids=["key", "click"])
@pytest.mark.parametrize("mode", ["Drill", "Exam", "The Final"])
def test_an_early_answer_is_never_dropped_in_silence(practise, mode, by_key):
    player = practise()
    open_mode(player, mode)
    move = player.scene.question.move
    for wait in 0, 0.4:  # while the cards fly, and again in the same burst once they have landed
        player.wait(wait)
        player.scene.early.clear()
        player.key(MOVE_KEYS[move]) if by_key else player.click(MOVE_NAMES[move])
        player.frame()
        assert not player.scene.answers
        assert early_presses.TOO_SOON in player.words
    answer(player, "+")
    assert len(player.scene.answers) == 1
    assert early_presses.TOO_SOON not in player.words


def test_continue_opens_the_next_step_and_the_hub_says_when_reviews_are_done(practise):
    player = practise()
    player.key(pygame.K_SPACE)
    player.click("Start")
    answer(player, "+" * 8)
    pass_time(player, 1)
    player.go_to(Cell(Kind.SOFT, 18, 9))
    answer(player, "-")
    player.context.stack.back_to_table()
    player.click("Practice")
    player.wait(0.7)
    assert "Review 1 hand" in player.words
    player.click("Continue")
    answer(player, "+")
    pass_time(player, 1)
    player.click("Done")
    player.wait(0.4)
    assert "Today’s reviews are done" in player.words
    assert "Lesson 2: Let the dealer bust" in player.words


# As at a real table


def test_a_real_table_names_no_total_until_the_answer(practise):
    player = practise("As at a real table", why_pinned=True)
    player.go_to(SIXTEEN)
    player.wait(0.7)
    assert "16" not in player.words
    player.click("Hint")
    player.wait(0.3)
    assert "16" not in player.words
    answer(player, "-")
    assert "16" in player.lines


@pytest.mark.parametrize("mode", ["Drill", "Exam", "The Final"])
def test_a_real_table_deals_long_hands_without_badges(practise, mode):
    player = practise(mode, real_table_practice=True)
    for _ in range(20):
        if len(player.scene.question.spot.cards) > 3:
            break
        answer(player, "+")
        pass_time(player, 1)
    spot = player.scene.question.spot
    assert len(spot.cards) > 3
    assert not {str(spot.total.points), f"soft {spot.total.points}"} & set(player.lines)


# Clocks


def test_an_answer_is_timed_only_while_its_cards_can_be_read(practise):
    player = practise()
    player.click("Drill")
    player.wait(1.3)
    player.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    player.wait(3)
    player.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    player.key(pygame.K_F1)
    player.wait(3)
    player.key(pygame.K_ESCAPE)
    player.wait(1)
    player.key(MOVE_KEYS[player.scene.question.move])
    assert times(player) == [pytest.approx(2, abs=0.15)]


@pytest.mark.parametrize("clocks", [True, False])
def test_a_long_think_is_slow_only_with_the_clocks_on(practise, clocks):
    player = practise("Drill", clocks=clocks)
    pass_time(player, 6)
    spot = player.scene.question.spot
    answer(player, "+")
    player.wait(0.2)
    assert player.session.practice.learner.recall(skill_of(spot)).slow is clocks
    assert ("slow" in player.words) is clocks
    assert (times(player) == [None]) is not clocks


def test_escape_closes_why_before_it_leaves_the_lesson(practise):
    player = practise("Lessons")
    player.click("Start")
    player.wait(2)
    lesson = player.scene
    player.click("Why?")
    player.key(pygame.K_ESCAPE)
    assert (player.scene, "Why?" in player.controls) == (lesson, True)
    player.key(pygame.K_ESCAPE)
    assert player.scene is not lesson
