"""Trophies, the streak and the report card, as the save keeps them."""

from game.arcade.tour import TOUR
from game.practice.plan import Tally
from game.records.storage.folder import SAVE_NAME
from game.rules.house_rules import Rules
from support.long_game import play_moves, write_as_format_1
from support.saving import NOON, Clock, as_if_fair, opened, tamper
from support.tours.trophies import play_out_the_shoe

BLACKJACK = "As 9d Kh 7c"


def test_a_trophy_keeps_its_first_date_and_its_notice_across_a_restart(tmp_path):
    with opened(tmp_path, cards=f"{BLACKJACK} Ah 9c Kd 7s", clock=(clock := Clock())) as session:
        as_if_fair(session)
        play_moves(session, "")
        clock.now += 9999
        play_moves(session, "")
    with opened(tmp_path) as session:
        assert (session.trophies.won, session.trophies.untold) == ({"blackjack": NOON}, ["blackjack"])
        session.trophies.tell("blackjack")
    with opened(tmp_path) as session:
        session.poll()
        assert (session.trophies.won, session.trophies.untold) == ({"blackjack": NOON}, [])


def test_an_end_just_after_the_round_loses_no_trophy(tmp_path):
    with opened(tmp_path, cards=BLACKJACK) as session:
        as_if_fair(session)
        session.table.deal(10)
    with opened(tmp_path) as session:
        session.poll()
        assert list(session.trophies.won) == ["blackjack"]


def test_a_rare_hand_reached_by_a_mistake_wins_nothing():
    for up, won in ("9d", ["three-sevens"]), ("5d", []):
        with opened(None, cards=f"7s {up} 7h Tc 7d") as session:
            as_if_fair(session)
            play_moves(session, "H")
            assert list(session.trophies.won) == won


def test_an_unreadable_trophy_or_streak_stops_nothing(tmp_path):
    with opened(tmp_path):
        pass
    tamper(
        tmp_path,
        "INSERT INTO trophies VALUES ('rush', 'x', 0), ('?', 1, 0); REPLACE INTO streak VALUES (1, 'x', -1)",
    )
    with opened(tmp_path) as session:
        session.poll()
        assert (session.trophies.won, session.trophies.untold, session.table.right_in_a_row) == ({}, [], 0)


def test_help_ends_a_streak_and_a_close_call_or_a_restart_does_not(tmp_path):
    stand = "Ts 9d Th 8c"
    with opened(tmp_path, cards=f"{stand} Td 9s Tc 8d 7s Kd 5h 8s 4d") as session:
        play_moves(session, "S")
        play_moves(session, "S", helped=True)
        assert session.table.right_in_a_row == 0
        play_moves(session, "HS")  # 7, 5, 4 against a ten
        assert session.table.feedback.grade.verdict.value == "close"
    with opened(tmp_path) as session:
        assert session.table.right_in_a_row == 2


def test_one_mistake_or_one_hint_spoils_a_perfect_shoe():
    for blemish in {}, {"wrong": (7,)}, {"helped": (7,)}:
        with opened(None, seed=1) as session:
            play_out_the_shoe(session, **blemish)
            assert ("perfect-shoe" in session.trophies.won) == (not blemish)


def test_the_report_covers_one_whole_shoe_across_a_restart(tmp_path):
    with opened(tmp_path, seed=1) as session:
        play_out_the_shoe(session, wrong=(1, 2, 3))
        made = play_out_the_shoe(session, helped=(0, 1), rounds=5)
        assert session.table.report is None
    with opened(tmp_path) as session:
        made += play_out_the_shoe(session)
        assert session.table.report[1:] == (Tally(made, made, made - 2), 0, "")


def test_the_report_names_the_rule_missed_most_and_the_cost():
    with opened(None, seed=1, cards="Ts 6d Th Tc Td Ks 9d 3h Tc Kh 9s 4h Td") as session:
        cost = 0
        for move in "HSS":  # hit 20, and then stand twice on a stiff hand
            play_moves(session, move, bet=10)
            cost += 10 * session.table.feedback.grade.cost
        made = play_out_the_shoe(session)
        report = session.table.report
    assert (report.tally[:3], round(report.cost, 6)) == ((made + 3, made, made), round(cost, 6))
    assert "13 to 16" in report.most_missed


def test_an_older_save_is_granted_its_trophies_once_with_one_notice(tmp_path):
    with opened(tmp_path / "new", seed=1, cards=BLACKJACK, clock=Clock()) as session:
        as_if_fair(session)
        play_out_the_shoe(session)
        session.practice.record_score("exam", 50)
        session.poll()
        won, streak = session.trophies.won, session.table.right_in_a_row
    assert {"blackjack", "perfect-shoe", "streak-25", "exam"} <= set(won)
    write_as_format_1(tmp_path / "new" / SAVE_NAME, tmp_path / "old")
    for notices in 1, 0:
        with opened(tmp_path / "old", clock=Clock()) as session:
            session.poll()
            assert (session.trophies.won, session.table.right_in_a_row) == (won, streak)
            assert (len(session.save.take_notices()), session.trophies.untold) == (notices, [])


def test_a_prize_comes_off_in_a_game_that_has_not_won_it(tmp_path):
    with opened(tmp_path) as session:
        before = session.save.back_up()
        for switch in session.start_over, lambda: session.restore(before):
            for run in TOUR[:2]:
                session.practice.record_score(run.key, 3)
            session.poll()
            assert session.trophies.untold == ["card_back:midnight"]
            session.change(card_back="midnight")
            earned = session.save.back_up()
            assert session.restore(earned) and session.settings.card_back == "midnight"
            switch()
            assert session.settings.card_back == "cherry"


def test_stacked_cards_win_no_rare_hand_even_after_a_restart(tmp_path):
    with opened(tmp_path, seed=1, cards=f"{BLACKJACK} As 9c Js 7s") as session:
        play_moves(session, "")
    with opened(tmp_path) as session:
        play_moves(session, "")
        assert session.table.view.hands[0].blackjack and session.trophies.won == {}
        while "blackjack" not in session.trophies.won:
            play_out_the_shoe(session, rounds=1)
            assert session.table.view.hands[0].blackjack == ("blackjack" in session.trophies.won)


def test_a_later_shoe_is_fair_from_its_first_card():
    with opened(None, seed=1, cards=BLACKJACK) as session:
        session.table.deal(10)
        copy = "INSERT INTO rounds SELECT * FROM second"
        renumber = "CREATE TEMP TABLE second AS SELECT * FROM rounds", "UPDATE second SET id = 2"
        session.save.write([(sql, {}) for sql in (*renumber, copy)])
        session.poll()
        assert list(session.trophies.won) == ["blackjack"]


def test_short_shoes_add_up_to_a_perfect_one_and_a_mistake_starts_the_count_again():
    with opened(None, seed=1, rules=Rules(decks=1)) as session:
        assert sum(play_out_the_shoe(session) for _ in range(2)) < 30
        play_out_the_shoe(session, wrong=(0, 1))
        made = 0
        while made < 30:
            assert "perfect-shoe" not in session.trophies.won
            made += play_out_the_shoe(session)
        assert "perfect-shoe" in session.trophies.won
