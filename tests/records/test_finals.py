"""Results of the Final in the save, those of format 2 among them."""

import shutil
from random import Random

import pytest

from game.coach import strategy
from game.records.practice_record import certificates
from game.records.storage.folder import SAVE_NAME
from game.rules.house_rules import CHERRY, Rules
from game.rules.rooms import ROOMS_BY_ID
from support.paths import DATA
from support.saving import opened, tamper
from support.tours.practice import answer_for

STRIP = ROOMS_BY_ID["strip"].rules


def play(session, rules=CHERRY, misses=0, hands=10_000):
    """Miss this many hands, and play the rest right."""
    practice, random = session.practice, Random(0)
    final = practice.final_at(rules)
    for _ in range(hands):
        final = practice.answer_in_final(final, answer_for(final, final.next_question(random), misses))
        session.poll()
        if final.complete:
            break
    return final


@pytest.fixture
def released(tmp_path):
    shutil.copy(DATA / "finals-version-2.sqlite", tmp_path / SAVE_NAME)
    return tmp_path


@pytest.mark.parametrize(("misses", "passed"), [(9, True), (10, False)])
def test_only_a_result_at_the_mark_earns_a_certificate_and_the_trophy(tmp_path, misses, passed):
    with opened(tmp_path) as session:
        play(session, misses=misses)
    with opened(tmp_path) as session:
        session.poll()
        assert session.practice.final_result(CHERRY)[:2] == (314 - misses, 314)
        assert bool(session.practice.final_passed(CHERRY)) is passed
        assert session.save.read(certificates) == passed
        assert ("final" in session.trophies.won) is passed
        assert not session.practice.final_at(CHERRY).hands


def test_starting_again_outlasts_a_restart_and_is_no_result(tmp_path):
    with opened(tmp_path) as session:
        assert play(session, misses=10, hands=40).out_of_reach
        session.practice.give_up_final(CHERRY)
        final = play(session, hands=3)
    with opened(tmp_path) as session:
        assert session.practice.final_at(CHERRY) == final
        assert (final.hands, session.practice.final_misses(CHERRY)) == (3, [])
        assert session.practice.final_result(CHERRY) is None


def test_an_old_result_is_judged_against_the_hands_that_it_was_asked(released):
    with opened(released) as session:
        practice = session.practice
        assert practice.final_passed(CHERRY)[:2] == (273, 281)
        assert practice.final_result(STRIP)[:2] == (282, 291)
        assert not practice.final_passed(STRIP)
        assert not practice.final_at(STRIP).hands
        assert len(practice.record_at(STRIP).misses.skills) == 9
        assert session.save.read(certificates) == 1


def test_an_old_attempt_under_way_carries_on(released):
    with opened(released) as session:
        final = session.practice.final_at(CHERRY)
        assert (final.hands, final.first_time, len(final.missed), final.left) == (20, 16, 2, 314 - 18)
        play(session)
        assert session.practice.final_passed(CHERRY)[:2] == (312, 314)


@pytest.mark.parametrize("held", [True, False])
def test_an_old_result_below_the_mark_keeps_its_trophy_but_wins_none(released, held):
    tamper(released, "DELETE FROM scores WHERE mode = 'final'")
    if not held:
        tamper(released, "DELETE FROM trophies")
    with opened(released) as session:
        session.poll()
        assert session.save.read(certificates) == 0
        assert ("final" in session.trophies.won) is held


def test_certificates_are_counted_without_deriving_a_strategy(released, monkeypatch):
    unknown = Rules(decks=4, hits_soft_17=True, surrender=True, max_hands=3)
    monkeypatch.setattr(strategy, "_known", {})
    monkeypatch.setattr(strategy, "derive", None)
    tamper(
        released,
        f"UPDATE scores SET mode = 'final@{unknown.key}' WHERE mode GLOB 'final@*';"
        f"UPDATE decisions SET rules = '{unknown.key}' WHERE rules != ''",
    )
    with opened(released) as session:
        assert session.practice.final_result(unknown)[:2] == (282, 291)
        assert session.save.read(certificates) == 1


@pytest.mark.parametrize(
    "damage", ["out_of = 0", "out_of = 'x'", "score = 9e9", "last_decision = 'x'", "mode = 'final@?'"]
)
def test_an_unreadable_result_is_no_certificate_and_stops_nothing(released, damage):
    with opened(released):
        pass
    tamper(released, f"UPDATE scores SET {damage} WHERE mode = 'final'")
    with opened(released) as session:
        session.poll()
        assert not session.practice.record_at(CHERRY).passed
        assert session.save.read(certificates) == 0


def test_a_new_attempt_is_kept_though_the_last_ones_answers_were_lost(released):
    with opened(released):
        pass
    tamper(released, "DELETE FROM decisions WHERE id > 400")
    with opened(released) as session:
        assert play(session, hands=3) == session.practice.final_at(CHERRY)
