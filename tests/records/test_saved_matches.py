"""Matches in the save, and what format 2's runs became."""

import shutil
from datetime import date, datetime

import pytest

from game.arcade.matches.match import Move
from game.arcade.today import cup_of
from game.arcade.tour import TOUR
from game.records.match_table import Stage
from game.records.score_names import named
from game.records.scores import all_scores
from game.records.shoe_reports import longest_streak
from game.records.storage.folder import SAVE_NAME
from game.rules.view import YOU
from support.matches import by_the_chart, wrong_move
from support.paths import DATA
from support.saving import Clock, as_if_killed, dump, opened, tamper

DAY = date(2026, 3, 14)


def step(table, choose=by_the_chart):
    if table.match.turn is None:
        table.next_round()
    elif table.match.turn != YOU:
        table.catch_up()
    elif isinstance(chosen := choose(table.match.position), Move):
        table.act(chosen.action, chosen.helped)
    else:
        table.bet(chosen)


def play_until(table, test=lambda match: False, choose=by_the_chart):
    while not (table.match.decided or test(table.match)):
        step(table, choose)
    return table


def hand_is_open(match):
    return match.turn == YOU and match.view.turn


def test_the_files_left_by_a_kill_hold_the_match_at_every_step(tmp_path):
    with opened(tmp_path / "live", seed=1) as session:
        table = session.matches.open(TOUR[1])
        for number in range(12):
            step(table)
            with opened(as_if_killed(tmp_path / "live", f"killed {number}")) as reopened:
                assert reopened.matches.table.match == table.match


def test_a_match_touches_neither_the_bank_nor_the_shoe_nor_history():
    with opened(None, seed=1) as session:
        before = session.save.read(dump)
        play_until(session.matches.open(TOUR[2]))
        session.poll()
        after = session.save.read(dump)
        assert session.table.view.bank == 1000 and session.table.view.dealt == 0
        assert all(before[name] == after[name] for name in ("rounds", "totals", "results"))


def test_only_decisions_before_a_last_or_knockout_round_count_towards_mastery():
    with opened(None, seed=1) as session:
        match = play_until(session.matches.open(TOUR[0])).match
        session.poll()
        earlier = sum(not position.decisive for position, _ in match.decisions)
        assert 0 < earlier == session.practice.learner.hands < len(match.decisions)


def test_a_match_that_was_left_is_kept_but_not_reopened(tmp_path):
    with opened(tmp_path, seed=1) as session:
        match = play_until(session.matches.open(TOUR[0]), hand_is_open).match
        session.matches.leave()
    with opened(tmp_path) as session:
        assert session.matches.table is None and session.matches.waiting() == {TOUR[0].key: Stage.HAND_OPEN}
        assert session.matches.open(TOUR[0]).match == match


def test_the_result_is_saved_with_the_step_that_decides_it_and_only_once(monkeypatch):
    with opened(None, seed=1) as session:
        table, writes, write = session.matches.open(TOUR[1]), [], session.save.write
        monkeypatch.setattr(
            session.save, "write", lambda statements: (writes.append(str(statements)), write(statements))
        )
        play_until(
            table,
            choose=lambda position: (
                by_the_chart(position) if position.view.turn else position.stakes.mine.most
            ),
        )
        table.catch_up()
        table.give_up()
        [scored] = [statements for statements in writes if "INTO scores" in statements]
        assert "'decided'" in scored and not table.match.gave_up


def test_giving_up_after_your_last_move_leaves_the_result_to_the_cards():
    with opened(None, seed=1) as session:
        for _ in range(20):
            table = session.matches.open(TOUR[0])
            play_until(
                table,
                lambda match: (
                    match.round == 6
                    and match.turn == "lemon"
                    and match.view.turn
                    and match.view.seats[0].yours
                ),
            )
            if not table.match.decided:
                break
            table.mark_told()
        assert not table.match.decided
        table.give_up()
        assert table.match.over and not table.match.gave_up


def test_help_marks_every_open_hand_and_no_bet(tmp_path):
    with opened(tmp_path, seed=1) as session:
        play_until(session.matches.open(TOUR[0]), hand_is_open)
        play_until(session.matches.open(cup_of(DAY)), lambda match: match.turn == YOU)
        session.mark_helped()
        assert not session.matches.table.helped
    with opened(tmp_path) as session:
        table = session.matches.open(TOUR[0])
        step(table)
        assert table.match.helped and not table.helped


def test_a_cup_begun_before_midnight_is_the_one_that_opens_until_it_is_finished():
    clock = Clock(datetime(2026, 3, 14, 23, 55).timestamp())
    with opened(None, clock=clock) as session:
        matches = session.matches
        play_until(matches.open(matches.todays_cup(DAY)), hand_is_open)
        matches.leave()
        clock.now += 3 * 86400
        later = date(2026, 3, 17)
        assert matches.todays_cup(later) == cup_of(DAY)
        table = play_until(matches.open(matches.todays_cup(later)))
        table.mark_told()
        assert matches.todays_cup(later) == cup_of(later)
        assert session.practice.bests() == {"cup:2026-03-14": table.match.place, "cup:2026-03-14:flawless": 1}


def test_only_the_first_try_at_a_days_cup_counts():
    def wrongly(position):
        return Move(wrong_move(position.view)) if position.view.turn else 10

    with opened(None) as session:
        first = play_until(session.matches.open(cup_of(DAY)), choose=wrongly)
        first.mark_told()
        session.poll()
        before = session.practice.bests(), session.practice.learner, session.save.read(longest_streak)
        assert play_until(session.matches.open(cup_of(DAY), rematch=True)).again
        session.poll()
        assert (
            session.practice.bests(),
            session.practice.learner,
            session.save.read(longest_streak),
        ) == before
        assert session.matches.open(cup_of(DAY)).match == first.match


def test_right_decisions_in_a_row_carry_from_match_to_match():
    with opened(None, seed=1) as session:
        made = sum(len(play_until(session.matches.open(fixture)).match.decisions) for fixture in TOUR[:2])
        assert session.save.read(longest_streak) == made


@pytest.mark.parametrize(
    "damage",
    [
        "match = 'x'",
        "match = '[]'",
        "match = replace(match, 'lemon', 'kiwi')",
        "match = replace(match, 'casual', 'divine')",
        "match = replace(match, '/ ', '/ 7 ')",
        "match = replace(match, '/ ', '/ / ')",
        "match = replace(match, '/ ', 'H ')",
        "stage = 'decided'",
        "stage = 7",
    ],
)
def test_a_match_that_cannot_be_read_starts_afresh(tmp_path, damage):
    with opened(tmp_path, seed=1) as session:
        play_until(session.matches.open(TOUR[0]), hand_is_open)
    tamper(tmp_path, f"UPDATE matches SET {damage}")
    with opened(tmp_path) as session:
        assert session.matches.table is None
        assert session.matches.open(TOUR[0]).match.round == 0


@pytest.fixture
def old_arcade(tmp_path):
    shutil.copy(DATA / "arcade-version-2.sqlite", tmp_path / SAVE_NAME)
    return tmp_path


def test_nothing_earned_in_the_runs_is_lost(old_arcade):
    with opened(old_arcade) as session:
        session.poll()
        tour = session.matches.tour()
        assert [step for step, fixture in enumerate(TOUR) if tour.is_open(fixture)] == [0, 1, 12, 13]
        assert (tour.cherries(TOUR[0]), tour.all_cherries, tour.finished) == (3, 3, False)
        assert {"today", "streak-25"} <= set(session.trophies.won) and session.trophies.may_wear(
            "card_back:midnight"
        )
        assert (session.matches.table, session.matches.waiting()) == (None, {})
        assert session.save.read(lambda db: db.execute("SELECT count(*) FROM decisions").fetchone()) == (125,)
        assert [named(mode, score.score, str)[:2] for mode, score in session.save.read(all_scores)] == [
            ("Rush, three lives, clocks off", "4 right"),
            ("Rush, three lives", "12 right"),
            ("The shoe of 14 Mar 2026", "0 missed"),
            ("The shoe of 14 Mar 2026", "26 right"),
            ("The London Duel", "0 cherries"),
            ("London Club, run 1", "0 points"),
            ("The Cherry Duel", "3 cherries"),
            ("The Cherry Room, run 1", "6,600 points"),
        ]


@pytest.mark.parametrize(("finished", "ending"), [(24, True), (23, False)])
def test_an_ending_once_reached_can_still_be_seen(old_arcade, finished, ending):
    rows = ", ".join(f"('{fixture.key}', 0, 1780000000)" for fixture in TOUR[:finished])
    tamper(old_arcade, f"INSERT INTO scores (mode, score, time) VALUES {rows}")
    with opened(old_arcade) as session:
        assert session.matches.tour().finished is ending
        assert all(map(session.matches.tour().is_open, TOUR))


@pytest.mark.parametrize(
    "mode", ["", "rush@decks=9", "cup:2026-02-30", "today:2026-13-01", "lesson:?", "tour:x:1"]
)
def test_an_unknown_score_is_listed_under_its_stored_name(mode):
    assert named(mode, 7, str)[:2] == (mode, "7")
