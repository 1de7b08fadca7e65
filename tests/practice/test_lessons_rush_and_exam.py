"""Lessons, Rush and Exam, without a screen."""

from collections import Counter
from math import hypot
from random import Random
from statistics import fmean, mean

import pytest

from game.arcade.rush import Rush
from game.coach.chart import Kind
from game.coach.grading import HOUSE_EDGE
from game.coach.mistake_costs import case_of, is_close_call, mistake_costs
from game.practice import exam, lessons
from game.practice.lessons import LESSONS
from game.practice.questions import Answer, doubt
from simulations.learner import by_the_tips, cost_if_forgotten


def wrong_move(question):
    return min(question.spot.legal - {question.move}, key=lambda action: action.value)


def test_lessons_are_in_order_of_chips_saved():
    savings = [lesson.saves for lesson in LESSONS]
    assert savings == sorted(savings, reverse=True)
    assert savings[-1] > 0


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_asks_only_what_it_teaches(lesson):
    for question in lessons.begin(lesson, Random(0)).waiting:
        assert question.cell in lesson.cells
        assert not is_close_call(question.spot)


def test_a_lesson_repeats_a_miss_and_takes_a_star_for_it():
    attempt = lessons.begin(LESSONS[0], Random(0))
    hands, shown = len(attempt.waiting), []
    while attempt.waiting:
        question = attempt.waiting[0]
        shown.append(attempt.shown)
        attempt = attempt.answered(wrong_move(question) if len(shown) == 4 else question.move)
    assert shown == [True, True] + [False] * (hands - 1)
    assert attempt.answers[-1].question == attempt.answers[3].question
    assert attempt.stars == 2


def rush_after(marks):
    rush, random = Rush(), Random(0)
    for mark in marks:
        question = rush.next_question(random)
        rush = rush.answered(Answer(question, question.move if mark == "+" else wrong_move(question)))
    return rush


def test_the_multiplier_climbs_with_the_combo_and_a_miss_resets_it():
    assert (rush_after("++++").score, rush_after("++++").multiplier) == (400, 2)
    assert rush_after("+++++-+").score == 400 + 200 + 100
    assert rush_after("+++++-+").best_combo == 5
    assert rush_after("+" * 40).multiplier == 5


def test_nothing_scores_after_sixty_seconds():
    rush = rush_after("+").after(59.9)
    assert not rush.over
    rush = rush.after(1)
    assert (rush.over, rush.left) == (True, 0)
    assert rush.answered(rush.answers[0]) == rush


def test_every_paper_is_fifty_different_cases_across_the_chart():
    for seed in range(100):
        cases = [case_of(question.spot) for question in exam.paper(Random(seed))]
        assert len(set(cases)) == exam.HANDS == 50
        assert set(cases) <= set(exam.chances())
        assert Counter(case.cell.kind for case in cases) == {
            Kind.HARD: 24,
            Kind.SOFT: 13,
            Kind.PAIR: 12,
            Kind.INSURANCE: 1,
        }


def test_no_case_is_due_more_than_once_a_paper():
    assert max(exam.chances().values()) <= 1


def test_a_perfect_paper_gets_the_charts_edge_and_admits_it_is_a_sample():
    edge = exam.house_edge([Answer(question, question.move) for question in exam.paper(Random(0))])
    assert edge.low == edge.estimate == HOUSE_EDGE < edge.high


def test_the_estimate_is_right_on_average_and_its_range_usually_holds_the_truth():
    truth = HOUSE_EDGE + sum(cost_if_forgotten().values())
    papers = (exam.paper(Random(seed)) for seed in range(300))
    edges = [exam.house_edge([Answer(q, by_the_tips(case_of(q.spot))) for q in paper]) for paper in papers]
    assert mean(edge.estimate for edge in edges) == pytest.approx(truth, abs=0.0005)
    assert mean(edge.low <= truth <= edge.high for edge in edges) >= 0.9


def added_by(answer):
    return exam.house_edge([answer]).estimate - HOUSE_EDGE


def test_a_poor_papers_range_reaches_two_standard_errors_up():
    answers = [Answer(question, wrong_move(question)) for question in exam.paper(Random(0))]
    edge = exam.house_edge(answers)
    assert edge.high - edge.estimate == pytest.approx(2 * hypot(*map(added_by, answers)))


def test_a_perfect_papers_range_allows_for_three_likely_misses():
    questions = [question for seed in range(100) for question in exam.paper(Random(seed))]
    slips = [min(added_by(Answer(q, move)) for move in q.spot.legal - {q.move}) for q in questions]
    likely_miss = fmean(slips, [doubt(mistake_costs()[case_of(q.spot)]) for q in questions])
    edge = exam.house_edge([Answer(question, question.move) for question in questions[: exam.HANDS]])
    assert edge.high - edge.estimate == pytest.approx(3 * likely_miss, rel=0.1)
