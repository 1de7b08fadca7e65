import csv
import re
import sys
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest

from game.records import csv_export
from game.records.csv_export import ExportError, export
from game.records.storage.folder import LOCK_NAME, SAVE_NAME
from game.rules import Action
from support.long_game import play_moves
from support.saving import copy_version_1, history, opened, play_randomly, tamper


def rows_of(file):
    with file.open(encoding="ascii", newline="") as text:
        return list(csv.DictReader(text))


def test_a_round_is_a_row(tmp_path):
    with opened(tmp_path, cards="As 9d Kh 7c  8s Ad 8h 6c 3d Ts 9c") as session:
        play_moves(session, "")
        play_moves(session, "IPDS")
        assert export(tmp_path, tmp_path / "rounds.csv") == 2
    first, second = rows_of(tmp_path / "rounds.csv")
    numbers = ("bet", "net", "bank", "edge", "mistake_cost", "luck")
    assert [first[name] for name in numbers] == ["25", "37.5", "1037.5", "-0.106500", "0.000000", "37.606500"]
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", first["time"])
    words = ("hands", "results", "moves", "dealer", "insurance_net", "net", "mistakes")
    assert [second[name] for name in words] == [
        *("8s 3d Ts | 8h 9c", "win | push", "insure split double stand", "Ad 6c", "-12.5", "37.5", "2")
    ]


def test_the_three_parts_add_up_in_every_row_and_the_bank_follows(tmp_path):
    with opened(tmp_path / "save", seed=8) as session:
        play_randomly(session, Random(8), 900)
        session.exporter.start(tmp_path / "button.csv")
        rounds = len(history(session))
    assert export(tmp_path / "save", tmp_path / "rounds.csv") == rounds > 200
    assert (tmp_path / "button.csv").read_bytes() == (tmp_path / "rounds.csv").read_bytes()
    bank = Decimal(1000)
    for row in rows_of(tmp_path / "rounds.csv"):
        texts = [row[name] for name in ("bet", "net", "edge", "mistake_cost", "luck", "refill", "bank")]
        assert all(re.fullmatch(r"-?\d+(\.\d+)?", text) for text in texts)
        assert all(re.fullmatch(r"-?\d+\.\d{6}", text) and text != "-0.000000" for text in texts[2:5])
        bet, net, edge, cost, luck, refill, after = map(Decimal, texts)
        assert net == edge - cost + luck
        assert edge == Decimal("-0.00426") * bet
        assert cost >= 0
        assert after == (bank := bank + net + refill)


def test_a_cost_that_was_not_ready_is_filled_in(tmp_path):
    with opened(tmp_path, cards="Ts Kd 6h 7c 9s") as session:
        session.table.deal(100)
        session.table.act(Action.DOUBLE, helped=False)
    before = (tmp_path / SAVE_NAME).read_bytes()
    export(tmp_path, tmp_path / "rounds.csv")
    assert float(rows_of(tmp_path / "rounds.csv")[0]["mistake_cost"]) == pytest.approx(53.47, abs=0.01)
    assert (tmp_path / SAVE_NAME).read_bytes() == before


@pytest.mark.parametrize("lands_before", ["reading", "grading"])
def test_a_grade_that_lands_during_an_export_counts_once(tmp_path, monkeypatch, lands_before):
    with opened(tmp_path, cards="Ts Kd 6h 7c 9s") as session:
        session.table.deal(100)
        session.table.act(Action.DOUBLE, helped=False)
        steps = {"reading": (session.exporter, "_batch_after"), "grading": (csv_export, "grade")}
        owner, name = steps[lands_before]
        step = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: (session.poll(), step(*arguments))[1])
        session.exporter.start(tmp_path / "rounds.csv")
        assert history(session)[0].mistakes == 1
    [row] = rows_of(tmp_path / "rounds.csv")
    assert (row["mistakes"], round(float(row["mistake_cost"]), 2)) == ("1", 53.47)


def test_what_is_unreadable_is_left_out_and_counted(tmp_path, monkeypatch):
    copy_version_1(tmp_path)
    tamper(tmp_path, "UPDATE rounds SET dealer = 'Xx' WHERE id IN (3, 4)")
    monkeypatch.setattr(csv_export, "BATCH", 2)
    with opened(tmp_path) as session:
        session.exporter.start(tmp_path / "button.csv")
        [notice] = session.save.take_notices()
    assert notice.startswith("Left out 2 rounds that could not be read. Exported 5 rounds")
    tamper(tmp_path, "UPDATE decisions SET verdict = NULL, cards = '' WHERE round = 6 AND step = 0")
    told = []
    assert export(tmp_path, tmp_path / "rounds.csv", told.append) == 5
    assert told == ["Left out 1 decision and 2 rounds that could not be read."]
    assert [row["round"] for row in rows_of(tmp_path / "rounds.csv")] == ["1", "2", "5", "6", "7"]


def test_the_words_in_the_file_never_change(tmp_path):
    copy_version_1(tmp_path)
    export(tmp_path, tmp_path / "rounds.csv", pytest.fail)
    assert [(row["moves"], row["results"]) for row in rows_of(tmp_path / "rounds.csv")] == [
        *(("", "blackjack"), ("insure", "lose"), ("double", "bust"), ("hit", "bust"), ("stand", "lose")),
        *(("split double stand", "win | win"), ("decline stand", "push")),
    ]


@pytest.mark.parametrize("folder", ["missing", "."])
def test_no_save_never_replaces_an_earlier_export(tmp_path, folder):
    (tmp_path / "rounds.csv").write_text("last week's")
    with pytest.raises(ExportError, match="no save in"):
        export(tmp_path / folder, tmp_path / "rounds.csv")
    assert (tmp_path / "rounds.csv").read_text() == "last week's"


def test_a_save_that_cannot_be_looked_at_is_not_taken_for_no_save(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    copy_version_1(tmp_path)
    monkeypatch.setattr(Path, "exists", lambda path: False)  # as it answers from Python 3.14 on
    monkeypatch.setattr(Path, "lstat", refuse)
    with pytest.raises(ExportError, match="cannot be read"):
        export(tmp_path, tmp_path / "rounds.csv")
    assert list(tmp_path.glob("*.csv")) == []


def test_no_save_gives_a_header_and_makes_no_save(tmp_path):
    assert export(tmp_path / "none", tmp_path / "rounds.csv") == 0
    assert (tmp_path / "rounds.csv").read_text().startswith("round,time,bet,net,bank,")
    assert not (tmp_path / "none").exists()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("PRAGMA user_version = 99", "newer version"),
        ("PRAGMA application_id = 1", "another program"),
    ],
)
def test_a_failed_export_keeps_the_old_file_and_the_save(tmp_path, fault, cause):
    with opened(tmp_path) as session:
        play_randomly(session, Random(1), 40)
    tamper(tmp_path, fault)
    (tmp_path / "rounds.csv").write_text("last week's")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(ExportError, match=cause):
        export(tmp_path, tmp_path / "rounds.csv")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (SAVE_NAME, "part of a save"),
        (f"{SAVE_NAME}-wal", "part of a save"),
        (LOCK_NAME, "part of a save"),
        ("missing/rounds.csv", "no folder"),
        (".", "Could not write"),
    ],
)
def test_a_bad_destination_is_refused(tmp_path, name, cause):
    with opened(tmp_path, cards="As 9d Kh 7c") as session:
        play_moves(session, "")
        with pytest.raises(ExportError, match=cause):
            export(tmp_path, tmp_path / name)
    with opened(tmp_path) as session:
        assert len(history(session)) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_a_link_to_the_save_is_refused(tmp_path):
    with opened(tmp_path):
        (tmp_path / "rounds.csv").symlink_to(tmp_path / SAVE_NAME)
    with pytest.raises(ExportError, match="part of a save"):
        export(tmp_path, tmp_path / "rounds.csv")


def test_naming_the_save_instead_of_its_folder_is_explained(tmp_path):
    with opened(tmp_path), pytest.raises(ExportError, match="not a folder"):
        export(tmp_path / SAVE_NAME, tmp_path / "rounds.csv")
