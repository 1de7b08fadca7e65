"""A damaged or missing save comes back from its remains and its backups, and says what it lost."""

import os
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from game.arcade.tour import TOUR
from game.records.csv_export import ExportError, export
from game.records.storage.copies import NOTE_NAME
from game.records.storage.folder import SAVE_NAME
from game.records.storage.schema import SUMS
from game.rules.rooms import ROOMS
from support import long_game
from support.paths import DATA
from support.saving import (
    Clock,
    as_if_killed,
    copy_version_1,
    dump,
    full_disk,
    history,
    opened,
    play_randomly,
    rows_in,
    tamper,
)

PAGE = 4096
FACTS = "rounds", "decisions", "scores", "trophies", "skills", "settings"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Killed after 400 rounds. The daily backup is of the first 300."""
    folder, clock = tmp_path_factory.mktemp("played") / "game", Clock()

    def tick(_):
        clock.now += 600

    with opened(folder, seed=1, clock=clock) as session:
        long_game.play(session, 300, Random(1), tick)
        session.practice.record_score(TOUR[0].key, 3)
    with opened(folder, clock=clock) as session:
        session._shuffler.shuffle = Random(2).shuffle
        session._shuffler.choice = Random(2).choice
        session.table.sit_at(ROOMS[3].rules)
        long_game.play(session, 100, Random(2), tick)
        session.practice.record_score(TOUR[1].key, 2)
        session.change(volume=5)
        session.poll()
        return as_if_killed(folder)


def copy_of(played, folder, backup):
    shutil.copytree(played, folder, ignore=None if backup else shutil.ignore_patterns("*daily*"))
    return folder / SAVE_NAME


def spoil(save, page, fill=bytes(PAGE)):
    with save.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(fill)


def root_of(save, table):
    with closing(sqlite3.connect(save)) as db:
        return db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()[0]


def rows_held(save, page):
    """The cells of a table's leaf, or of any page of an index, as the page's own header counts them."""
    header = save.read_bytes()[(page - 1) * PAGE + (100 if page == 1 else 0) :][:5]
    return int.from_bytes(header[3:5]) if header[0] in (0x0D, 0x0A, 0x02) else 0


def lists_a_table(save, page):
    return b"CREATE TABLE" in save.read_bytes()[(page - 1) * PAGE : page * PAGE]


def keys(rows):
    return {(table, *row[: 1 + (table == "skills")]) for table in FACTS for row in rows[table]}


def assert_the_sums_agree(db):
    for rules, *sums in db.execute("SELECT rules, rounds, net, mistakes FROM totals WHERE day = 0"):
        query = "SELECT count(*), total(net), total(mistakes) FROM rounds WHERE ? IN (rules, '*')"
        assert list(db.execute(query, (rules,)).fetchone()) == sums
    answers = "SELECT count(unaided), (SELECT total(answers) FROM accuracy) FROM decisions"
    assert len(set(db.execute(answers).fetchone())) == 1


@pytest.mark.parametrize("backup", [False, True], ids=["alone", "with a backup"])
@pytest.mark.parametrize("seed", range(25))
def test_damage_costs_no_more_than_its_pages_held_or_a_backup_would_lose(played, tmp_path, seed, backup):
    save, random = copy_of(played, tmp_path / "game", backup), Random(seed)
    before = rows_in(save)
    pages = random.sample(range(1, save.stat().st_size // PAGE + 1), random.choice((1, 1, 2, 5)))
    held = sum(rows_held(save, page) for page in pages)
    # A page of the table of contents holds the way to the small tables.
    judged = ("rounds", "decisions", "scores") if any(lists_a_table(save, page) for page in pages) else FACTS
    for page in pages:
        spoil(save, page, random.choice((bytes(PAGE), b"\xff" * PAGE, random.randbytes(PAGE))))
    with opened(save.parent) as session:
        after, notices = session.save.read(dump), session.save.take_notices()
        session.save.read(assert_the_sums_agree)
        play_randomly(session, random, 10)
    lost = keys(before) - keys(after)
    assert len([key for key in lost if key[0] in judged]) <= held
    assert set(after["rounds"]) <= set(before["rounds"])
    if backup:
        [daily] = played.glob("*daily*")
        assert not lost & keys(rows_in(daily))
    if missing := len(before["rounds"]) - len(after["rounds"]):
        assert f"{missing} of 400 rounds" in notices[0]
    with opened(save.parent) as session:
        assert session.save.take_notices() == []


@pytest.mark.parametrize("table", ["sqlite_master", "rounds", "decisions", *SUMS])
def test_a_page_that_only_leads_to_rows_or_sums_them_costs_nothing(played, tmp_path, table):
    save = copy_of(played, tmp_path / "game", backup=False)
    before = rows_in(save)
    spoil(save, 1 if table == "sqlite_master" else root_of(save, table))
    damaged = save.read_bytes()
    with opened(save.parent) as session:
        after, [notice] = session.save.read(dump), session.save.take_notices()
    for name, rows in before.items():
        assert name == "game" or after[name] == [pytest.approx(row) for row in rows], name
    assert after["game"][0][2:] == before["game"][0][2:]  # all but the revision
    [aside] = save.parent.glob("*damaged*")
    assert "with every round" in notice and str(aside) in notice
    assert aside.read_bytes() == damaged


def test_what_was_learnt_and_won_is_worked_out_again_from_the_history(played, tmp_path):
    save = copy_of(played, tmp_path / "game", backup=False)
    with opened(save.parent) as session:
        before = session.practice.learner, set(session.trophies.won)
    for daily in save.parent.glob("*daily*"):
        daily.unlink()
    for page in [root_of(save, table) for table in ("skills", "learner", "trophies")]:
        spoil(save, page)
    with opened(save.parent) as session:
        session.poll()
        assert (session.practice.learner, set(session.trophies.won)) == before


@pytest.mark.parametrize("backup", [False, True])
def test_a_lost_table_is_laid_again_with_the_last_rounds_bank_and_rules(played, tmp_path, backup):
    save = copy_of(played, tmp_path / "game", backup)
    spoil(save, root_of(save, "game"))
    with opened(save.parent) as session:
        rounds, view = history(session), session.table.view
        assert (len(rounds), view.bank, view.rules) == (400, rounds[-1].bank, ROOMS[3].rules)
        assert "lost the cards on the table" in session.save.take_notices()[0]
        long_game.play(session, 1, Random(1))
        assert history(session)[-1].number == 401


@pytest.mark.parametrize("short", [1, 100, 2000, PAGE])
def test_a_file_cut_short_loses_only_the_rows_that_were_cut(played, tmp_path, short):
    save = copy_of(played, tmp_path / "game", backup=False)
    before, held = rows_in(save), rows_held(save, save.stat().st_size // PAGE)
    os.truncate(save, save.stat().st_size - short)
    with opened(save.parent) as session:
        after = session.save.read(dump)
    assert len(keys(before) - keys(after)) <= min(held, 1 + short // 50)
    assert all(set(after[table]) <= set(before[table]) for table in ("rounds", "decisions"))
    assert after["game"][0][2:] == before["game"][0][2:]  # all but the revision


LAST_NUMBER = f"SET id = {2**63 - 1} WHERE id = 1"
EDITS = {  # to the rounds and the bank that are left
    "DROP TABLE scores": (7, 1090),
    "DELETE FROM game": (7, 1150),
    "UPDATE game SET shoe = shoe || ' As'": (7, 1150),
    "UPDATE game SET moves = 'I'": (7, 1150),
    f"UPDATE rounds {LAST_NUMBER}": (6, 1090),
    f"UPDATE decisions {LAST_NUMBER}": (7, 1090),
    "UPDATE game SET bank = 'lots'": (7, 1150),
    "UPDATE game SET bank = bank + 1": (7, 1150),
    "PRAGMA application_id = 1": (7, 1090),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_save_that_was_edited_out_of_shape_keeps_its_history(tmp_path, edit):
    copy_version_1(tmp_path)
    tamper(tmp_path, edit)
    with opened(tmp_path) as session:
        assert (len(history(session)), session.table.view.bank) == EDITS[edit]
        assert "has been mended" in session.save.take_notices()[0]
        assert (session.settings.volume, session.practice.learner.hands) == (35, 7)
        play_randomly(session, Random(1), 20)
        assert rows_in(tmp_path / SAVE_NAME) == session.save.read(dump)


@pytest.mark.parametrize("page", [1, 2, 4, 15])
@pytest.mark.parametrize("version", [1, 2])
def test_a_damaged_save_from_an_earlier_release_is_mended_and_upgraded(tmp_path, version, page):
    save = shutil.copy(DATA / f"save-version-{version}.sqlite", tmp_path / SAVE_NAME)
    rounds, held = len(rows_in(save)["rounds"]), rows_held(save, page) if page > 2 else 0
    spoil(save, page)
    with opened(tmp_path) as session:
        assert rounds - held <= len(history(session)) <= rounds
        assert session.settings.volume == 35 and session.practice.learner.skills


def test_a_damaged_save_of_format_2_still_takes_in_its_moves(tmp_path):
    save = shutil.copytree(DATA / "killed-release-2", tmp_path / "game") / SAVE_NAME
    spoil(save, root_of(save, "totals"))
    with opened(save.parent) as session:
        assert (len(history(session)), len(session.table.view.hands)) == (49, 2)


def test_a_backup_that_an_earlier_release_made_fills_the_gap(tmp_path):
    save = copy_version_1(tmp_path)
    shutil.copy(save, tmp_path / "blackjack-backup-2026-05-28.sqlite")
    spoil(save, root_of(save, "rounds"))
    with opened(tmp_path) as session:
        assert len(history(session)) == 7


@pytest.mark.parametrize(
    "fate", [os.unlink, lambda save: save.write_bytes(b""), lambda save: spoil(save, 30)]
)
def test_after_quitting_the_backup_brings_everything_back(played, tmp_path, fate):
    save = copy_of(played, tmp_path / "game", backup=True)
    with opened(save.parent) as session:
        before = session.save.read(dump)
    fate(save)
    with opened(save.parent) as session:
        [notice] = session.save.take_notices()
        assert session.save.read(dump) == before == rows_in(save)
        assert "from its backup" in notice


def test_a_damaged_backup_gives_way_to_the_one_before(played, tmp_path):
    save = copy_of(played, tmp_path / "game", backup=True)
    with opened(save.parent):
        save.unlink()
    save.unlink()
    spoil(max(save.parent.glob("*daily*")), 30)
    with opened(save.parent) as session:
        assert len(history(session)) == 300


def test_the_backups_alone_are_enough(played, tmp_path):
    save = copy_of(played, tmp_path / "game", backup=True)
    save.unlink()
    save.with_name(NOTE_NAME).unlink()
    with opened(save.parent) as session:
        assert len(history(session)) == 300


@pytest.mark.parametrize("fate", [os.unlink, lambda save: spoil(save, 2)])
@pytest.mark.parametrize("rounds", [0, 3, 300])
def test_a_game_that_was_left_behind_never_comes_back_unasked(played, tmp_path, rounds, fate):
    folder = copy_of(played, tmp_path / "game", backup=True).parent
    with opened(folder) as session:
        if rounds == 300:
            session.restore(next(folder.glob("*daily*")))
        else:
            session.start_over()
            long_game.play(session, rounds, Random(1))
    for backup in folder.glob("*backup*"):
        os.utime(backup, (0, 4e9))
    fate(folder / SAVE_NAME)
    with opened(folder) as session:
        assert len(history(session)) == rounds


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits")
def test_mending_on_a_full_disk_destroys_nothing(played, tmp_path):
    save = copy_of(played, tmp_path / "game", backup=False)
    os.truncate(save, save.stat().st_size - 100)
    damaged = save.read_bytes()
    with full_disk(), opened(save.parent) as session:
        assert len(history(session)) >= 398
        assert not session.save.saving
    assert save.read_bytes() == damaged


def test_a_mended_game_is_never_mistaken_for_its_backup(played, tmp_path):
    save = copy_of(played, tmp_path / "game", backup=True)
    for table in "game", "settings":
        spoil(save, root_of(save, table))
        with opened(save.parent) as session:
            assert len(history(session)) == 400


def test_a_damaged_save_of_release_1_0_still_takes_in_its_wal(tmp_path):
    for ending in "", "-wal":
        shutil.copy(DATA / f"killed-release-1.0.sqlite{ending}", tmp_path / f"{SAVE_NAME}{ending}")
    spoil(
        tmp_path / SAVE_NAME,
        root_of(shutil.copy(DATA / "save-version-1.sqlite", tmp_path / "plain"), "scores_by_mode"),
    )
    with opened(tmp_path) as session:
        assert "mended" in session.save.take_notices()[0]
        assert len(history(session)) == 9


def test_a_ruined_note_and_a_damaged_daily_backup_do_not_stand_in_the_way(played, tmp_path):
    save = copy_of(played, tmp_path / "game", backup=True)
    for _ in range(2):
        spoil(max(save.parent.glob("*daily*")), 30)
        with opened(save.parent):
            pass
    for ruined in save, save.with_name(NOTE_NAME):
        ruined.write_bytes(bytes(ruined.stat().st_size))
    with opened(save.parent) as session:
        assert len(history(session)) == 400


def test_a_missing_save_is_reported_by_the_game_and_the_export(played, tmp_path):
    copy_of(played, tmp_path / "kept", backup=True).unlink()
    with pytest.raises(ExportError, match="bring it back"):
        export(tmp_path / "kept", tmp_path / "rounds.csv")
    copy_of(played, tmp_path / "lost", backup=False).unlink()
    with opened(tmp_path / "lost") as session:
        assert "had no backup" in session.save.take_notices()[0]
