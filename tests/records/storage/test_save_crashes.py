import os
import queue
import sqlite3
import subprocess
import sys
import threading
from pathlib import Path
from random import Random

import pytest

from game.records.csv_export import export
from game.records.storage import store
from game.records.storage.folder import LOCK_NAME, AlreadyOpen
from game.rules import Action
from game.session import Session
from simulations import kills
from support.paths import ROOT
from support.saving import dump, opened, play_randomly, tamper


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


def test_every_move_is_forced_onto_the_disk_off_the_frame(tmp_path, monkeypatch):
    flushed, threads = queue.SimpleQueue(), set()
    monkeypatch.setattr(store, "STILL_SECONDS", 600)
    monkeypatch.setattr(sys, "platform", "linux")

    def fsync(file):
        threads.add(threading.get_ident())
        if str(getattr(file, "name", "")).endswith(".moves"):
            flushed.put(Path(file.name).read_bytes().count(b"\n"))

    with opened(tmp_path) as session:
        monkeypatch.setattr(os, "fsync", fsync)
        for moves in range(1, 4):
            session.change(volume=moves)
            assert flushed.get(timeout=60) == moves
        assert threading.get_ident() not in threads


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
