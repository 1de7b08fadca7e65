"""The backups that make themselves."""

import shutil
from datetime import date
from random import Random

from game.records.backups import contents_of
from game.records.storage.copies import list_backups
from game.records.storage.folder import SAVE_NAME
from support import long_game
from support.saving import NOON, Clock, as_if_killed, opened

DAY = long_game.DAY


def sitting(folder, day, rounds=1):
    with opened(folder, clock=Clock(NOON + day * DAY)) as session:
        session.warm_up()
        long_game.play(session, rounds, Random(day))


def dailies(folder):
    return {file.name: contents_of(file).rounds for file in folder.glob("*daily*")}


def name(day):
    return f"blackjack-daily-{date.fromtimestamp(NOON + day * DAY)}.sqlite"


def test_one_is_kept_for_each_of_the_last_five_days_played(tmp_path):
    with opened(tmp_path) as session:
        own = session.save.back_up()
    assert dailies(tmp_path) == {}
    for day in 0, 1, 1, 5, 9, 30, 31, 31, 90:
        sitting(tmp_path, day)
    sitting(tmp_path, 91, rounds=0)
    assert dailies(tmp_path) == {name(5): 4, name(9): 5, name(30): 6, name(31): 8, name(90): 9}
    assert own.exists()


def test_a_start_makes_the_one_that_a_killed_sitting_did_not(tmp_path):
    with opened(tmp_path / "game", clock=Clock()) as session:
        long_game.play(session, 3, Random(1))
        killed = as_if_killed(tmp_path / "game")
    with opened(killed, clock=Clock(NOON + DAY)) as session:
        session.warm_up()
        assert dailies(killed) == {name(0): 3}


def test_a_clock_that_was_ahead_does_not_crowd_out_newer_ones(tmp_path):
    for day in *range(365, 370), *range(5):
        sitting(tmp_path, day)
    assert dailies(tmp_path) == {name(day): 6 + day for day in range(5)}


def test_the_only_copy_of_a_game_is_never_replaced_or_deleted(tmp_path):
    sitting(tmp_path / "other", 0)
    sitting(tmp_path, 0, rounds=40)
    shutil.copy(tmp_path / "other" / SAVE_NAME, tmp_path)
    for day in range(7):
        sitting(tmp_path, day)
    assert sorted(dailies(tmp_path).values()) == [4, 5, 6, 7, 8, 40]


def test_those_of_a_game_that_was_started_over_give_way_to_its_own_backup(tmp_path):
    sitting(tmp_path, 0, rounds=40)
    with opened(tmp_path) as session:
        session.start_over()
    for day in range(5):
        sitting(tmp_path, day)
    assert sorted(contents_of(backup.file).rounds for backup in list_backups(tmp_path)) == [1, 2, 3, 4, 5, 40]
