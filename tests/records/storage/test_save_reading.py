"""A bad row, a busy file or a bug must not cost a save that is otherwise whole."""

import sqlite3
from functools import partial
from random import Random

import pytest

from game.records import live_game, rounds
from game.records.rounds import Which, judged_moves
from game.records.stats import progress
from game.records.stats.progress import load_answers, load_progress
from game.records.storage import faults
from game.screens.history.round_list import RoundList
from support.saving import copy_version_1, habits, held, history, opened, play_randomly, tamper

LEFT_OUT = "Some records in the save cannot be read, so they are left out."


@pytest.fixture
def save(tmp_path):
    return copy_version_1(tmp_path)


def listed(session, which, length):
    """The numbers that History shows, page by page."""
    pages, numbers = RoundList(session, which), []
    pages.fit(length)
    while len(numbers) < pages.count:
        pages.choose(len(numbers))
        pages.fit(length)
        numbers += [pages[pages.chosen][0].number] * (len(numbers) < pages.count)
    return numbers


@pytest.mark.parametrize(
    "change",
    [
        *("dealer = 'Xx'", "dealer = '9d'", "dealer = ''", "cards = x'00'", "moves = 'Z'", "net = 0.3"),
        *("hands = '[]'", "hands = '7'", "hands = '[7]'", "time = 'noon'", "edge = 9e999", "bet = 'all'"),
        """hands = '[["9s",25,"lose",-25]]'""",
        """hands = '[["9s 9h",25,"draw",0]]'""",
    ],
)
def test_an_unreadable_round_is_left_out_of_history(save, change):
    tamper(save.parent, f"UPDATE rounds SET {change} WHERE id IN (1, 3, 7)")
    with opened(save.parent) as session:
        assert listed(session, Which.MISTAKES, 2) == [2]
        assert listed(session, Which.ALL, 2) == [6, 5, 4, 2]
        assert session.save.read(load_progress).totals.rounds == 7
        assert (len(session.practice.best_scores("rush")), session.save.take_notices()) == (2, [LEFT_OUT])
    assert not list(save.parent.glob("*damaged*"))


def test_a_gap_in_the_rounds_shows_none_twice(save):
    tamper(save.parent, "UPDATE rounds SET id = 20 WHERE id = 7")
    with opened(save.parent) as session:
        assert listed(session, Which.ALL, 3) == [20, 6, 5, 4, 3, 2, 1]


def counts(session):
    found = session.save.read(load_progress)
    return {
        "moves": len(session.save.read(partial(judged_moves, number=6))),
        "scores": len(session.practice.best_scores("rush")),
        "cells": len(session.practice.learner.skills),
        "cells answered": len(session.save.read(partial(load_answers, day=20260528))),
        "rounds": found.totals.rounds,
        "habits": len(habits(session)),
        "accuracy": len(found.accuracy),
        "dealer hands": found.rates[1].tries,
    }


@pytest.mark.parametrize(
    ("change", "fewer"),
    [
        ("decisions SET cards = '10 10 10' WHERE round = 6 AND step = 1", {"moves": 2}),
        ("decisions SET move = 'N' WHERE round = 6 AND step = 1", {"moves": 2}),
        ("decisions SET time = 'noon' WHERE verdict IS NULL", {}),
        ("decisions SET cell = 'hard 99 4' WHERE cell = 'hard 12 4'", {"cells answered": 3}),
        ("scores SET score = 'lots' WHERE id = 1", {"scores": 1}),
        ("skills SET state = '{' WHERE cell = 'soft 18 9'", {"cells": 5}),
        ("learner SET answers = -1", {}),
        ("totals SET wagered_squares = -1", {"rounds": 0}),
        ("rounds SET bank = 'lots'", {"rounds": 0}),
        ("habits SET bets = 0 WHERE move = 'I'", {"habits": 2}),
        ("accuracy SET mistakes = 99", {"accuracy": 0}),
        ("upcards SET up = 11 WHERE up = 6", {"dealer hands": 2}),
    ],
)
def test_any_other_unreadable_row_costs_only_itself(save, change, fewer):
    with opened(save.parent) as session:
        view, whole = session.table.view, counts(session)
    tamper(save.parent, f"UPDATE {change}")
    with opened(save.parent) as session:
        assert (session.table.view, session.practice.learner.hands, counts(session)) == (
            view,
            7,
            whole | fewer,
        )
        assert session.save.take_notices() == [LEFT_OUT]


def test_a_round_number_that_is_taken_is_not_used_again(save):
    tamper(save.parent, "UPDATE game SET round = 2")
    with opened(save.parent) as session:
        play_randomly(session, Random(1), 20)
        assert [past.number for past in history(session)][6:9] == [7, 8, 9]


def raising(error):
    def bug(*_):
        raise error

    return bug


@pytest.mark.parametrize("error", [AttributeError, TypeError, KeyError, sqlite3.OperationalError])
def test_a_bug_is_not_taken_for_damage(save, monkeypatch, error):
    with monkeypatch.context() as patch:
        patch.setattr(progress, "rates", raising(error))
        patch.setattr(rounds, "parse_cards", raising(error))
        with opened(save.parent) as session:
            with pytest.raises(error):
                session.save.read(load_progress)
            with pytest.raises(error):
                history(session)
        patch.setattr(live_game, "play_out", raising(error))
        with pytest.raises(error):
            opened(save.parent)
    with opened(save.parent) as session:
        assert (len(history(session)), session.save.take_notices()) == (7, [])


def test_a_save_that_is_briefly_busy_is_waited_for(save, monkeypatch):
    with opened(save.parent):
        pass
    with held(save) as other:
        monkeypatch.setattr(faults.time, "sleep", lambda _: other.close())
        with opened(save.parent) as session:
            assert (session.table.view.bank, session.save.has_save, session.save.take_notices()) == (
                1090,
                True,
                [],
            )


def test_only_a_game_on_the_disk_has_a_save_to_back_up(tmp_path):
    with opened(None) as throwaway, opened(tmp_path) as saved:
        assert (throwaway.save.has_save, saved.save.has_save) == (False, True)
        saved.start_over()
    assert len(list(tmp_path.glob("*backup*"))) == 1
