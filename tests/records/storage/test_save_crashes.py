import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from random import Random

import pytest

from game.records.csv_export import export
from game.records.storage import store
from game.records.storage.faults import AlreadyOpen
from game.records.storage.folder import LOCK_NAME, SAVE_NAME
from game.rules import Action
from game.session import Session
from simulations import kills
from support.paths import ROOT
from support.saving import dump, opened, play_randomly, rows_in, tamper


def test_a_second_copy_is_refused_until_the_first_is_killed(tmp_path):
    script = """if True:
        import pathlib, sys
        from game.session import Session
        session = Session(pathlib.Path(sys.argv[1]), cards="As 9d Kh 7c As 9d Kh 7c")
        while True:
            session.table.deal(10)
            print(session.table.view.bank, session.save.saving, flush=True)
            input()
    """
    command, pipe = [sys.executable, "-c", script, tmp_path], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT) as first:
        try:
            assert first.stdout.readline() == "1015 True\n"
            with pytest.raises(AlreadyOpen, match="already open"):
                Session(tmp_path)
            assert export(tmp_path, tmp_path / "rounds.csv") == 1
            print(file=first.stdin, flush=True)
            assert first.stdout.readline() == "1030 True\n"
        finally:
            first.kill()
    with opened(tmp_path) as session:
        assert (session.table.view.bank, session.save.saving, session.save.take_notices()) == (1030, True, [])


def test_a_lock_file_full_of_rubbish_does_not_block(tmp_path):
    (tmp_path / LOCK_NAME).write_text("12345\n" * 100)
    with opened(tmp_path) as session:
        assert session.save.saving


def test_an_exception_inside_a_move_leaves_the_save_intact(tmp_path, monkeypatch):
    with opened(tmp_path, cards="Ts Kd Qh 7c") as session:
        session.table.deal(25)
        before = session.table.view, session.save.read(dump)
        monkeypatch.setattr("game.records.live_table.save_round", lambda *_: ("SELECT nonsense", ()))
        with pytest.raises(sqlite3.OperationalError, match="nonsense"):
            session.table.act(Action.STAND, helped=False)
    with opened(tmp_path) as session:
        assert (session.table.view, session.save.read(dump)) == before


def test_a_move_is_in_the_file_before_it_is_shown(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "LONGEST_WAIT", 60)
    with closing(Session(tmp_path, cards="Ts Kd Qh 7c")) as session:
        session.table.deal(25)
        session.table.act(Action.STAND, helped=False)
        assert len(rows_in(tmp_path / SAVE_NAME)["rounds"]) == 1


def test_a_stalled_disk_holds_up_a_move_only_briefly_and_loses_nothing(tmp_path, monkeypatch):
    assert store.LONGEST_WAIT <= 0.25
    disk_answers, commit = threading.Event(), store.commit
    with closing(Session(tmp_path, cards="Ts Kd Qh 7c")) as session:
        monkeypatch.setattr(store, "commit", lambda *work: disk_answers.wait(60) and commit(*work))
        session.table.deal(25)
        session.table.act(Action.STAND, helped=False)
        assert rows_in(tmp_path / SAVE_NAME)["rounds"] == []
        disk_answers.set()
    assert len(rows_in(tmp_path / SAVE_NAME)["rounds"]) == 1


def test_a_bug_on_the_saves_thread_is_not_swallowed(tmp_path, monkeypatch):
    with closing(Session(tmp_path)) as session, monkeypatch.context() as patch:
        patch.setattr(store, "LONGEST_WAIT", 60)
        patch.setattr(store, "commit", lambda *_: 1 / 0)
        session.table.deal(25)
        with pytest.raises(ZeroDivisionError):
            session.change(volume=1)


@pytest.mark.parametrize("ending", kills.ENDINGS)
def test_a_kill_leaves_the_table_before_or_after_a_move(tmp_path, ending):
    random = Random(1)
    assert {kills.kill_once(tmp_path, random, ending) for _ in range(4)} <= {"before", "after"}


def test_the_kill_test_notices_half_a_move(tmp_path):
    with opened(tmp_path) as session:
        play_randomly(session, Random(1), 20)
    tamper(tmp_path, "DELETE FROM rounds WHERE id = (SELECT max(id) FROM rounds)")
    with pytest.raises(kills.BrokenSave, match="the rounds"):
        kills.inspect(tmp_path, [])
