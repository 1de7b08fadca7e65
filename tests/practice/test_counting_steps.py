"""The counting course without a screen, and what a player's own mistakes would cost."""

import math
from dataclasses import replace
from random import Random

import pytest

from game.coach.count import count_of, write_count
from game.coach.indices import index_plays
from game.coach.strategy import strategy_for
from game.practice import exam, final
from game.practice.counting.steps import Step, plan_for
from game.practice.learner import Learner
from game.practice.own_mistakes import cost_a_round
from game.practice.plan import Judged
from game.practice.questions import Question
from game.practice.trip_plan import BANK, HOURS, PLAYERS, TripPlan
from game.rules import Action
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS_BY_ID

FLASH_CARDS = list(Step)[:-1]
at_several_tables = pytest.mark.parametrize(
    "rules",
    [ROOMS_BY_ID[id].rules for id in ("cherry", "boardwalk", "downtown", "saloon")],
    ids=lambda rules: rules.key,
)


def offered(question):
    return sorted(question.spot.legal, key=str) if isinstance(question, Question) else question.options


def sat(plan, choose, seed=0, **answered):
    random = Random(seed)
    while not plan.over and len(plan.answers) < 60:
        question = plan.next_question(Learner(), 0, random)
        plan = plan.answered(Judged(question, choose(question), **answered))
    return plan


def step_plan(step, rules=CHERRY, seed=0):
    return plan_for(step, rules, index_plays(rules), Random(seed))


@at_several_tables
@pytest.mark.parametrize("step", FLASH_CARDS)
def test_right_answers_pass_and_neither_one_key_nor_random_keys_do(step, rules):
    for seed in range(4):
        done = sat(step_plan(step, rules, seed), lambda question: question.move, seed)
        questions = [answer.question for answer in done.answers]
        assert done.over and done.result >= step.mark
        assert all(question.move in offered(question) for question in questions)
        for key in {choice for question in questions for choice in offered(question)}:
            assert sum(key in question.allowed for question in questions) < step.mark
        pick = Random(seed).choice
        assert (
            sat(step_plan(step, rules, seed), lambda question, pick=pick: pick(offered(question))).result
            < step.mark
        )


def test_no_key_comes_near_passing_the_exam_or_the_final():
    paper, attempt, random, asked = (
        exam.set_paper(Random(1), CHERRY, Learner()),
        final.Final(CHERRY),
        Random(1),
        [],
    )
    while not attempt.complete:
        asked.append(attempt.next_question(random))
        attempt = attempt.answered(asked[-1].case, True)
    for questions in paper.questions, asked:
        assert max(sum(question.move is key for question in questions) for key in Action) < 0.6 * len(
            questions
        )
        assert sum(1 / len(question.spot.legal) for question in questions) < 0.6 * len(questions)


def test_an_answer_with_a_hint_is_not_right():
    assert sat(step_plan(Step.TAGS), lambda question: question.move, helped=True).result == 0


def test_a_deck_has_cards_held_back_and_must_be_counted_in_time():
    slow = sat(step_plan(Step.DECK), lambda question: question.move, seconds=30.5)
    assert (slow.over, slow.result) == (False, 0)
    assert sat(step_plan(Step.DECK), lambda question: question.move, seconds=30).result == 5
    for question, *_ in slow.answers:
        assert 45 <= len(set(question.cards)) <= 49 and write_count(count_of(question.cards)) == question.move
    assert replace(slow, stopped=True).over


@at_several_tables
def test_the_exact_true_count_and_the_judged_one_are_both_right(rules):
    for question, *_ in sat(step_plan(Step.TRAY, rules), lambda question: question.move).answers[10:]:
        running, left = int(question.given[1].replace("−", "-")), rules.decks - question.tray.cards / 52
        step = 0.25 if rules.decks <= 2 else 0.5
        for decks in left, round(left / step) * step:
            assert write_count(math.floor(round(running / decks, 9))) in question.allowed


@at_several_tables
def test_every_index_play_is_asked(rules):
    done = sat(step_plan(Step.INDICES, rules), lambda question: question.move)
    assert {answer.question.by_count.play for answer in done.answers if answer.question.by_count} == set(
        index_plays(rules)
    )


def test_a_players_cost_goes_by_how_often_a_table_deals_each_hand():
    stakes = strategy_for(CHERRY).costs
    assert cost_a_round(tuple((case, 0.0) for case in stakes), CHERRY) == 0 == cost_a_round((), CHERRY)
    missed = {case: stake.margin * (case.cell.up == 10) for case, stake in stakes.items()}
    answers = tuple(pair for pair in missed.items() for _ in range(90 if pair[1] else 30))
    truth = sum(stakes[case].frequency * cost for case, cost in missed.items())
    assert cost_a_round(answers, CHERRY) == pytest.approx(truth, rel=0.05)


@pytest.mark.parametrize(
    ("dial", "text", "read"),
    [
        (BANK, "1,250", 1250),
        (HOURS, "2.5", 2.5),
        (HOURS, "2,5", None),
        (BANK, "1e3", None),
        (BANK, "nan", None),
        (BANK, "", None),
        (BANK, "-5", None),
        (BANK, "9" * 16, None),
        (PLAYERS, "2.5", None),
    ],
)
def test_what_is_typed_into_the_planner(dial, text, read):
    assert dial.read(text) == read and (dial.why_not(text) is None) == (read is not None)


def test_the_planner_refuses_a_trip_too_long_or_a_bet_too_large():
    assert "stops at 10,000" in TripPlan(CHERRY, hours=200, players=1).why_not
    assert "cover one bet" in TripPlan(CHERRY, bet=500).why_not
