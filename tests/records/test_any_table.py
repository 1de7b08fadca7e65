"""Saves and replays under any rules."""

import csv
from decimal import Decimal
from random import Random

import pytest

from game.coach import strategy
from game.records.csv_export import export
from game.records.live_game import load_game
from game.records.rounds import replay
from game.rules import Action
from game.rules.cards import write_cards
from game.rules.events import TrayShuffled, play_back
from game.rules.house_rules import CHERRY, CHOICES, Rules
from game.rules.moves import legal_actions
from game.rules.rooms import ROOMS_BY_ID
from game.rules.view import Phase
from simulations.kills import check_books
from support.long_game import play_moves
from support.saving import history, opened, random_move, tamper

OWN = Rules(decks=2, surrender=True, blackjack_pays="6:5")


def random_rules(random):
    settings = {name: random.choice(values) for name, values in CHOICES.items()}
    return Rules(**settings | {"surrender": settings["surrender"] and settings["hole_card"]})


def assert_resumes(session):
    assert session.save.read(load_game).view == session.table.view


def assert_replays(past):
    start, steps = replay(past)
    end = play_back(start, [event for step in steps for event in step])
    assert (end.rules, end.hands, end.dealer) == (past.rules, past.hands, past.dealer)
    assert (end.net, end.insurance_net, end.bank) == (past.net, past.insurance_net, past.bank)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_across_random_tables_resumes_after_every_move_and_replays(tmp_path, seed):
    random = Random(seed)
    tables = [random_rules(random) for _ in range(2)]
    with opened(tmp_path, seed=seed, rules=tables[0]) as session:
        for _ in range(400):
            if session.table.view.phase is Phase.BETTING and random.random() < 0.04:
                session.table.sit_at(random.choice(tables))
            else:
                random_move(session, random)
            session.poll()
            assert_resumes(session)
        view, rounds = session.table.view, history(session)
    assert {past.rules for past in rounds} == set(tables)
    for past in rounds:
        assert_replays(past)
    with opened(tmp_path) as session:
        assert (session.table.view, history(session), session.save.take_notices()) == (view, rounds, [])
        session.save.read(check_books)


def test_a_single_deck_that_runs_dry_resumes_before_and_after_the_tray_is_shuffled(tmp_path):
    # Seven rounds use every high card. Then four split hands draw to the low ones until the deck is gone.
    high = "7s Ks 7h Kh 7d Kd 7c Kc 8s Qs 8h Qh 8d Qd 8c Qc 9s Js 9h Jh 9d Jd 9c Jc Ts Th Td Tc"
    low = "6s 5s 6h 5h 6d 6c 3c 3h As 5d Ad 4c 3d Ac 2h 5c 4d 2d 2c 3s 2s Ah 4h 4s"
    with opened(tmp_path, seed=6, cards=f"{high} {low}", rules=Rules(decks=1)) as session:
        for _ in range(7):
            play_moves(session, "S")
        session.table.deal(10)
        view = session.table.view
    dry = []
    while view.phase is not Phase.BETTING:
        with opened(tmp_path) as session:
            assert session.table.view == view
            move = Action.SPLIT if Action.SPLIT in legal_actions(view) else Action.HIT
            dry.append(any(isinstance(event, TrayShuffled) for event in session.table.act(move, helped=True)))
            view = session.table.view
    assert True in dry[1:-1]
    with opened(tmp_path) as session:
        assert session.table.view == view
        assert_replays(history(session)[-1])
        for _ in range(20):
            random_move(session, Random(1))
            assert_resumes(session)


def test_a_change_of_table_is_saved_with_its_shoe(tmp_path):
    with opened(tmp_path, cards="As 9d Kh 7c") as session:
        session.table.deal(10)
        session.table.sit_at(ROOMS_BY_ID["downtown"].rules)
        game = session.save.read(load_game)
    with opened(tmp_path) as session:
        assert (session.table.rules.decks, session.table.view.bank) == (2, 1015)
        assert session.save.read(load_game).shoe == game.shoe


@pytest.fixture
def derived(monkeypatch):
    """The rules of each derivation, in a process that knows no strategy yet."""
    calls, real = [], strategy.joined
    monkeypatch.setattr(strategy, "joined", lambda columns: calls.append(columns[0].rules) or real(columns))
    monkeypatch.setattr(strategy, "_known", {})
    return calls


def test_a_table_of_ones_own_is_derived_once(tmp_path, derived):
    with opened(tmp_path, rules=OWN):
        strategy._known.clear()
    with opened(tmp_path) as session:
        assert strategy.known_strategy(OWN)
        session.table.sit_at(CHERRY)
        strategy._known.clear()
    with opened(tmp_path) as session:
        assert session.derive(OWN) == 1
    assert derived == [OWN]


def test_an_altered_strategy_is_derived_again_before_the_first_frame(tmp_path, derived):
    with opened(tmp_path, rules=OWN):
        chart = strategy._known.pop(OWN).chart
    tamper(tmp_path, "UPDATE strategies SET strategy = replace(strategy, 'SS', 'HH')")
    with opened(tmp_path):
        assert (strategy.known_strategy(OWN).chart, derived) == (chart, [OWN, OWN])


def test_six_to_five_and_surrender_are_stored_exactly(tmp_path):
    with opened(tmp_path, cards="As 9d Kh 7c  Ts Kd 6h 7d  Th Ad 6s 7h", rules=OWN) as session:
        for moves in "", "R", "IR":
            play_moves(session, moves, bet=15)
        session.table.sit_at(ROOMS_BY_ID["strip"].rules)
    with opened(tmp_path) as session:
        assert [past.net for past in history(session)] == [18, Decimal("-7.5"), -15]
    export(tmp_path, file := tmp_path / "rounds.csv")
    assert [
        (row["net"], row["bank"], row["results"], row["table"])
        for row in csv.DictReader(file.read_text().splitlines())
    ] == [
        ("18", "1018", "blackjack", "custom"),
        ("-7.5", "1010.5", "surrender", "custom"),
        ("-15", "995.5", "surrender", "custom"),
    ]


def test_a_dealer_with_one_card_is_stored_and_replayed():
    with opened(None, cards="Ts 9d 6h Kc", rules=ROOMS_BY_ID["london"].rules) as session:
        play_moves(session, "H")
        [past] = history(session)
    assert write_cards(past.dealer) == "9d"
    assert_replays(past)
