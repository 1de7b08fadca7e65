import shutil
from contextlib import closing
from datetime import date

import pytest

from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe
from game.arcade.tour import TOUR
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.rules.moves import legal_actions
from game.session import Session


def step(table):
    if legal_actions(table.view):
        table.act(chart_move(spot_of(table.view)), clocks=True)
    else:
        table.deal()


def test_the_files_left_by_a_kill_hold_the_run_as_it_stood(tmp_path):
    with closing(Session(tmp_path / "live", background=False)) as session:
        table = session.runs.open(TOUR[5])
        for _ in range(9):
            step(table)
        shutil.copytree(
            tmp_path / "live", tmp_path / "killed", ignore=shutil.ignore_patterns("*lock*", "*-shm")
        )
    with closing(Session(tmp_path / "killed", background=False)) as reopened:
        assert reopened.runs.table.run == table.run


def test_a_run_that_was_left_is_kept_but_not_reopened(tmp_path):
    with closing(Session(tmp_path, background=False)) as session:
        step(table := session.runs.open(Survival()))
        session.runs.leave()
    with closing(Session(tmp_path, background=False)) as reopened:
        assert reopened.runs.table is None and reopened.runs.saved(Survival()) == table.run


def test_the_last_move_and_the_scores_are_one_write(monkeypatch):
    with closing(Session(None, seed=1, background=False)) as session:
        table, writes, write = session.runs.open(TOUR[1]), [], session.save.write
        monkeypatch.setattr(session.save, "write", lambda sql: (writes.append(sql), write(sql)))
        while not table.run.over:
            assert session.practice.bests() == {}
            writes.clear()
            step(table)
        assert len(writes) == 1 and session.runs.saved(TOUR[1]) is None
        assert session.practice.bests() == {TOUR[1].key: 3, TOUR[1].points_key: table.run.score}


def test_a_clock_set_back_loses_neither_days_shoe():
    now = [1_800_000_000.0]
    later, earlier = TodaysShoe(date(2027, 1, 15)), TodaysShoe(date(2027, 1, 14))
    with closing(Session(None, clock=lambda: now[0], background=False)) as session:
        finished = session.runs.open(later)
        while not finished.run.over:
            step(finished)
        now[0] -= 86400
        step(begun := session.runs.open(earlier))
        assert (session.runs.saved(later), session.runs.saved(earlier)) == (finished.run, begun.run)
        assert not begun.again and session.runs.open(later).again


@pytest.mark.parametrize(
    "rounds", ["", '[["Ts 5d 6h","","SSS"]]', '[["Ts 5d 6h","","P"]]', '[["Ts 5d 6h","",""],["","",""]]']
)
def test_a_run_that_cannot_be_read_starts_afresh(tmp_path, rounds):
    with closing(Session(tmp_path, background=False)) as session:
        step(session.runs.open(Survival()))
        session.runs.leave()
        text = f'{{"seed":"a","timed":true,"rounds":{rounds}}}'
        session.save.write([("UPDATE runs SET run = :text, on_screen = 1", {"text": text})])
    with closing(Session(tmp_path, background=False)) as reopened:
        assert reopened.runs.table is None and not reopened.runs.open(Survival()).run.rounds
