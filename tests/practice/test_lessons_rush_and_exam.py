"""Lessons, Rush and Exam, without a screen."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from math import hypot
from random import Random
from statistics import fmean, mean

import pytest

from game.arcade.rush import Rush, RushForm, difficulty
from game.coach.chart import Kind
from game.coach.mistake_costs import case_of
from game.coach.strategy import edge_in_play, strategy_for
from game.practice import exam, lessons
from game.practice.learner import Learner, Skill
from game.practice.lessons import lessons_for
from game.practice.questions import Answer, doubt
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS
from simulations.exam import exams, with_classic_slips
from simulations.learner import by_the_tips, cost_if_forgotten

LESSONS, HOUSE_EDGE = lessons_for(CHERRY), edge_in_play(CHERRY)


def paper_for(seed, learner=None, rules=CHERRY):
    return exam.set_paper(Random(seed), rules, learner or Learner())


def knowing_half():
    """Shown right against the small cards, and missed against a 9."""
    learner, strategy = Learner(), strategy_for(CHERRY)
    for case in strategy.costs:
        if case.cell.up in (2, 3, 4, 5, 6, 9):
            learner = learner.answered(Skill(case.cell, strategy.move(case)), case.cell.up != 9, 0)
    return learner


def wrong_move(question):
    return min(question.spot.legal - {question.move}, key=lambda action: action.value)


def test_lessons_are_in_order_of_chips_saved():
    savings = [lesson.saves for lesson in LESSONS]
    assert savings == sorted(savings, reverse=True)
    assert savings[-1] > 0


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_a_lesson_asks_only_what_it_teaches_and_its_sentences_hold(room):
    for lesson in lessons_for(room.rules):
        for question in lessons.begin(lesson, Random(0)).waiting:
            assert question.cell in lesson.cells or lesson.key == "surrender"
            assert question.spot.rules == room.rules
            assert not strategy_for(room.rules).is_close_call(question.spot)
            for sentence in lesson.sentences:
                if sentence.is_about(question.cell) and sentence.move is question.move:
                    assert any(
                        question.cell.up in other.ups
                        for other in lesson.sentences
                        if other.is_about(question.cell) and other.move is question.move
                    )


def test_hard_and_soft_are_explained_before_they_are_used():
    for word, meaning in ("hard", "A hard hand has no ace"), ("soft", "A hand is soft while"):
        assert meaning in next(lesson.idea for lesson in LESSONS if word in lesson.idea)


def test_a_lesson_repeats_a_miss_and_takes_a_star_for_it():
    attempt = lessons.begin(LESSONS[0], Random(0))
    hands, shown = len(attempt.waiting), []
    while attempt.waiting:
        question = attempt.waiting[0]
        shown.append(attempt.shown)
        attempt = attempt.answered(
            Answer(question, wrong_move(question) if len(shown) == 4 else question.move)
        )
    assert shown == [True, True] + [False] * (hands - 1)
    assert attempt.answers[-1].question == attempt.answers[3].question
    assert attempt.stars == 2
    assert attempt.marks == [True] * 3 + [False] + [True] * (hands - 4)


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_a_lesson_deals_a_hand_for_each_of_its_rules_and_none_twice(room):
    for lesson in lessons_for(room.rules)[:-1]:
        questions = lessons.begin(lesson, Random(0)).waiting
        assert len({question.cell for question in questions}) == len(questions)
        for rule in lesson.sentences:
            about = [question for question in questions if rule.is_about(question.cell)]
            made = [
                question for question in about if question.cell.up in rule.ups and question.move is rule.move
            ]
            assert made or (about and not rule.ups), (lesson.key, rule.text)


def rush_after(marks, form=RushForm.SIXTY_SECONDS):
    rush, random = Rush(form=form, rules=CHERRY, clocks=True), Random(0)
    for mark in marks:
        question = rush.next_question(Learner(), 0, random)
        rush = rush.answered(Answer(question, question.move if mark == "+" else wrong_move(question)))
    return rush


def test_the_multiplier_climbs_with_the_combo_and_a_miss_resets_it():
    assert (rush_after("++++").score, rush_after("++++").multiplier) == (400, 2)
    assert rush_after("+++++-+").score == 400 + 200 + 100
    assert rush_after("+++++-+").tally.best_run == 5
    assert rush_after("+" * 40).multiplier == 5


def test_nothing_scores_after_sixty_seconds():
    rush = rush_after("+").after(59.9, asking=True)
    assert not rush.over
    rush = rush.after(1, asking=False)
    assert (rush.over, rush.spent) == (True, 60)
    assert rush.answered(rush.answers[0]) == rush


def test_with_three_lives_the_hands_get_harder_and_the_clock_shrinks():
    rush = rush_after("+" * 100 + "---+", RushForm.THREE_LIVES)
    hardness = [difficulty(answer.question.case, CHERRY) for answer in rush.answers]
    assert (set(hardness[:16]), set(hardness[32:])) == ({0, 1}, {2, 3})
    assert (rush.over, rush.score, rush.limit, replace(rush, answers=()).limit) == (True, 100, 2, 10)


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_every_paper_is_fifty_different_cases_across_the_chart(room):
    learners = Learner(), knowing_half()
    for seed in range(20):
        paper = paper_for(seed, learners[seed % 2], room.rules)
        cases = [case_of(question.spot) for question in paper.questions]
        assert len(set(cases)) == exam.HANDS == 50
        assert set(cases) <= set(paper.chances)
        assert max(paper.chances.values()) <= 1
        assert Counter(case.cell.kind for case in cases) == {
            Kind.HARD: 24,
            Kind.SOFT: 13,
            Kind.PAIR: 12,
            Kind.INSURANCE: 1,
        }


def test_a_paper_leans_on_what_was_missed_and_then_on_what_is_not_yet_shown():
    usual, leaning = exam.chances(CHERRY), exam.chances_for(knowing_half(), CHERRY)
    shown, unseen, missed = (
        sum(leaning[case] for case in usual if case.cell.up == up)
        / sum(usual[case] for case in usual if case.cell.up == up)
        for up in (5, 8, 9)
    )
    assert 0 < shown < 0.5 < 1 < unseen < missed


def test_six_fixed_slips_cannot_hide_from_one_exam_after_another():
    careers = [[score for score, _ in islice(exams(with_classic_slips, seed), 5)] for seed in range(20)]
    first, *_, last = (scores.count(exam.HANDS) for scores in zip(*careers, strict=True))
    assert first >= 5, "these slips often hide from one paper"
    assert last <= 1


def test_a_perfect_paper_gets_the_charts_edge_and_admits_it_is_a_sample():
    paper = paper_for(0)
    edge = exam.edge_faced([Answer(question, question.move) for question in paper.questions], paper)
    assert edge.low == edge.estimate == HOUSE_EDGE < edge.high


@pytest.mark.parametrize("learner", [Learner, knowing_half])
def test_the_estimate_is_right_on_average_and_its_range_usually_holds_the_truth(learner):
    truth, known = HOUSE_EDGE + sum(cost_if_forgotten().values()), learner()
    edges = [
        exam.edge_faced([Answer(q, by_the_tips(case_of(q.spot))) for q in paper.questions], paper)
        for paper in (paper_for(seed, known) for seed in range(300))
    ]
    assert mean(edge.estimate for edge in edges) == pytest.approx(truth, abs=0.0005)
    assert mean(edge.low <= truth <= edge.high for edge in edges) >= 0.9


def added_by(answer, paper):
    return exam.edge_faced([answer], paper).estimate - HOUSE_EDGE


def test_a_poor_papers_range_reaches_two_standard_errors_up():
    paper = paper_for(0)
    answers = [Answer(question, wrong_move(question)) for question in paper.questions]
    edge = exam.edge_faced(answers, paper)
    assert edge.high - edge.estimate == pytest.approx(2 * hypot(*(added_by(a, paper) for a in answers)))


def test_a_perfect_papers_range_allows_for_three_likely_misses():
    paper, costs = paper_for(0), strategy_for(CHERRY).costs
    cases = [case_of(question.spot) for seed in range(100) for question in paper_for(seed).questions]
    slips = [costs[case].frequency * costs[case].margin / paper.chances[case] for case in cases]
    likely_miss = fmean(slips, [doubt(costs[case]) for case in cases])
    edge = exam.edge_faced([Answer(question, question.move) for question in paper.questions], paper)
    assert edge.high - edge.estimate == pytest.approx(3 * likely_miss, rel=0.1)
