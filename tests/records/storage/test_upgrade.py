"""What each release saved opens whole. `tests/data/as-released/` holds what that release made of it."""

import csv
import hashlib
import json
import shutil
import sqlite3
import threading
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from pathlib import Path

import pytest

from game.coach.chart import Cell, Kind
from game.practice.learner import Mastery, main_skill
from game.records.backups import contents_of
from game.records.csv_export import export
from game.records.rounds import replay
from game.records.stats.mastery import mastery_of
from game.records.stats.progress import load_progress
from game.records.stats.scope import Scope
from game.records.storage import schema
from game.records.storage.folder import SAVE_NAME
from game.rules import Action
from game.rules.cards import write_cards
from game.rules.house_rules import CHERRY
from support import long_game
from support.paths import DATA
from support.saving import NOON, copy_version_1, dump, history, opened, rows_in, tamper

RICHEST = "insurance-release-1.0"
SAVES = "save-version-1", "killed-release-1.0", RICHEST
KILLED_2 = "killed-release-2"
ELEVEN = Cell(Kind.HARD, 11, 9)


def put(name, folder):
    folder.mkdir(exist_ok=True)
    if name == KILLED_2:
        return Path(shutil.copytree(DATA / name, folder, dirs_exist_ok=True))
    for file in DATA.glob(f"{name}.sqlite*"):
        shutil.copy(file, folder / file.name.replace(f"{name}.sqlite", SAVE_NAME))
    return folder


def released(name):
    return json.loads((DATA / "as-released" / f"{name}.json").read_text())


@contextmanager
def graded(folder):
    with opened(folder) as session:
        session.warm_up()
        session.poll()
        yield session


def exported(file, zone=None):
    rows = list(csv.DictReader(file.read_text().splitlines()))
    return [
        {"bets": row["bet"]}  # earlier releases had one seat
        | row
        | {"time": datetime.fromisoformat(row["time"]).replace(tzinfo=zone).timestamp()}
        | {part: Decimal(row[part]) for part in ("edge", "mistake_cost", "luck")}
        for row in rows
    ]


def test_a_killed_game_of_format_2_opens_with_every_row_that_its_release_had(tmp_path):
    """The figures are each table's rows, its columns, and a digest of those."""
    export(put(KILLED_2, tmp_path), file := tmp_path / "rounds.csv")
    assert exported(file) == exported(DATA / "as-released" / f"{KILLED_2}.csv", UTC)
    assert len(rows_in(tmp_path / SAVE_NAME)["rounds"]) == 40
    with opened(tmp_path) as session:
        rows = session.save.read(dump)
        for table, (count, columns, digest) in released(KILLED_2).items():
            if table == "runs":  # they are closed, and test_saved_matches.py follows what they earned
                continue
            old = [row[:columns] for row in rows[table]]
            assert (len(old), hashlib.sha256(repr(old).encode()).hexdigest()[:16]) == (count, digest), table
        session.poll()
        assert (len(history(session)), len(session.table.view.hands), session.trophies.cherries) == (49, 2, 3)
        assert session.practice.final_passed(CHERRY) and session.save.take_notices() == []
    assert not list(tmp_path.glob("*.moves"))


@pytest.mark.parametrize("name", SAVES)
def test_the_export_has_the_same_values_before_and_after(name, tmp_path):
    wanted = [row | {"table": "cherry"} for row in exported(DATA / "as-released" / f"{name}.csv", UTC)]
    put(name, tmp_path)
    for _ in "before", "after":
        export(tmp_path, file := tmp_path / "rounds.csv")
        assert exported(file) == wanted
        assert file.read_text().splitlines()[0].endswith(",dealer_total,table,bets")
        with graded(tmp_path):
            pass


@pytest.mark.parametrize("name", SAVES)
def test_the_table_settings_and_scores_are_as_they_were(name, tmp_path):
    was = released(name)
    with graded(put(name, tmp_path)) as session:
        view = session.table.view
        hands = [write_cards(hand.cards) for hand in view.hands]
        assert [view.phase.name, view.bank, view.dealt, view.cut, hands, write_cards(view.dealer)] == was[
            "table"
        ]
        settings = json.loads(json.dumps(asdict(session.settings), default=lambda choice: choice.value))
        assert {name: settings[name] for name in was["settings"]} == was["settings"]
        for mode, scores in was["scores"].items():
            assert list(map(list, session.practice.best_scores(mode))) == scores
        assert {view.rules, *(replay(past).start.rules for past in history(session))} == {CHERRY}
        [notice] = session.save.take_notices()
        assert notice.startswith("Your play so far has earned")


@pytest.mark.parametrize("name", SAVES)
def test_progress_has_the_same_figures(name, tmp_path):
    with graded(put(name, tmp_path)) as session:
        for day, was in released(name)["progress"].items():
            found, cherry = (
                session.save.read(partial(load_progress, scope=Scope(int(day), rules)))
                for rules in (None, CHERRY)
            )
            totals = {key: float(figure) for key, figure in found.totals._asdict().items()}
            assert totals == was["totals"] | {"wagered_pairs": 0}
            assert list(map(list, found.bank)) == was["bank"]
            assert list(map(list, found.accuracy)) == was["accuracy"]
            assert [[*rate[:3], pytest.approx(rate.expected)] for rate in found.rates] == was["rates"]
            assert cherry._replace(bank=found.bank) == found
            assert cherry.bank[-1][:2] == (found.totals.rounds, found.totals.net)
            habits = session.save.read(dump)["habits"]
            for cell, move, _, chips in was["habits"]:
                costs = [row[6] for row in habits if (row[0], row[2], row[4]) == (int(day), cell, move)]
                assert sum(costs) == pytest.approx(chips)


@pytest.mark.parametrize("name", SAVES)
def test_every_answer_is_kept_and_a_square_with_one_right_move_keeps_its_record(name, tmp_path):
    was = released(name)
    with graded(put(name, tmp_path)) as session:
        learner = session.practice.learner
    seen, missed = Counter(), Counter()
    for (cell, _), recall in learner.skills.items():
        seen[cell.key] += recall.seen
        missed[cell.key] += recall.missed
    assert learner.hands == was["answers"]
    assert {key: (seen[key], missed[key]) for key in seen} == {
        key: (recall["seen"], recall["missed"]) for key, recall in was["cells"].items()
    }
    for (cell, _), recall in learner.skills.items():
        if recall.seen == seen[cell.key]:
            assert json.loads(recall.to_json()) == was["cells"][cell.key]


def test_three_hits_on_a_three_card_eleven_no_longer_master_the_double(tmp_path):
    assert released(RICHEST)["cells"][ELEVEN.key]["streak"] == 3
    with opened(put(RICHEST, tmp_path)) as session:
        learner = session.practice.learner
    assert mastery_of([ELEVEN], learner, CHERRY) is Mastery.UNSEEN
    assert learner.skills[ELEVEN, Action.HIT].mastery is Mastery.MASTERED


def test_what_was_learnt_before_the_history_was_lost_to_damage_is_kept(tmp_path):
    state = '{"seen":9,"missed":1,"streak":8,"hand":221}'
    tamper(put(RICHEST, tmp_path), f"UPDATE recall SET state = '{state}' WHERE cell = '{ELEVEN.key}'")
    with opened(tmp_path) as session:
        assert session.practice.learner.recall(main_skill(ELEVEN, CHERRY)).to_json() == state


@pytest.mark.parametrize(
    "rubbish", ["'?'", "CAST(x'ff00fe' AS TEXT)", "x'ff'", "-9e999", "9223372036854775807"]
)
@pytest.mark.parametrize("table", ["decisions", "rounds", "recall", "totals", "upcards", "accuracy"])
def test_one_bad_row_does_not_stop_the_upgrade(tmp_path, table, rubbish):
    with closing(sqlite3.connect(put(RICHEST, tmp_path) / SAVE_NAME)) as db:
        columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
        whole = schema.copy_to_memory(db)
    key = columns[0]
    # The decision is one that has to be judged and filed again.
    which = f"cell = '{ELEVEN.key}'" if "cell" in columns else "true"
    for column in columns[key in ("id", "day") :]:
        db = schema.copy_to_memory(whole)
        row = f"{key} = (SELECT max({key}) FROM {table} WHERE {which})"
        if table == "decisions":
            db.execute(f"UPDATE decisions SET verdict = 'mistake', cost = 1 WHERE {row}")
        db.execute(f"UPDATE OR IGNORE {table} SET {column} = {rubbish} WHERE {row}")
        schema.migrate(db)
        after, before = dump(db), dump(whole)
        assert [len(after[name]) for name in ("rounds", "decisions")] == [
            len(before[name]) for name in ("rounds", "decisions")
        ]
        assert len(after["skills"]) >= len(before["recall"])


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


@pytest.mark.parametrize("name", [*SAVES, KILLED_2])
def test_a_kill_at_any_line_of_the_upgrade_loses_nothing(name, tmp_path):
    folder = put(name, tmp_path / "game")
    states = [files_in(folder)]

    def note_the_disk(frame, event, argument):
        if Path(frame.f_code.co_filename).name not in ("store.py", "writing.py"):
            return None
        if (files := files_in(folder)) != states[-1]:
            states.append(files)
        return note_the_disk

    tracer = threading.gettrace()
    threading.settrace(note_the_disk)
    try:
        upgraded = opened(folder)
    finally:
        threading.settrace(tracer)
    with upgraded as session:
        wanted, states = session.save.read(dump), states[:]
    assert len(states) > 6  # each of the two files is begun, written and renamed
    for number, files in enumerate(states):
        (left := tmp_path / str(number)).mkdir()
        for file, contents in files.items():
            (left / file).write_bytes(contents)
        with opened(left) as session:
            assert (session.save.read(dump), session.save.take_notices()) == (wanted, [])
        assert {contents_of(copy).rounds for copy in left.glob("*version-*")} == {len(wanted["rounds"])}


def test_backups_lists_an_older_save_without_upgrading_it(tmp_path, monkeypatch):
    monkeypatch.delattr(schema, "migrate")
    assert contents_of(copy_version_1(tmp_path)) == (7, 1090, 0, 16, 8, 0)


def test_a_game_written_as_format_1_comes_back_the_same(tmp_path):
    """So the benchmark's old save is a fair one, and upgrading gives what playing would have."""
    long_game.write_save(tmp_path / "new", 300, until=NOON)
    long_game.write_as_format_1(tmp_path / "new" / SAVE_NAME, tmp_path / "old")
    with opened(tmp_path / "new") as new, opened(tmp_path / "old") as old:
        played, upgraded = new.save.read(dump), old.save.read(dump)
        old.poll()  # which goes through the history
        assert old.trophies.won == new.trophies.won != {}
        assert old.save.read(dump)["streak"] == played.pop("streak")
        played["game"], upgraded["game"] = (
            [(*row[:-2], row[-1])] for [row] in (played["game"], upgraded["game"])
        )  # no name
        del played["trophies"]  # an upgrade gives them no notices, and dates the prizes today
    assert list((tmp_path / "old").glob("*version-1*"))
    for table, rows in played.items():
        assert upgraded[table] == [pytest.approx(row) for row in rows], table
