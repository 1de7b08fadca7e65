import runpy
import sys
import threading
from decimal import Decimal
from random import Random, SystemRandom

import pytest

from game import worker
from game.coach.chart import Cell, Kind, typical_spot
from game.coach.grading import Verdict, grade
from game.coach.odds_engine.decision_odds import decision_odds
from game.coach.spot import spot_of
from game.context import Place, ProgressTab
from game.records.live_game import load_game
from game.records.rounds import replay
from game.records.settings import CoachStyle, OddsShown, Settings, Speed
from game.rules import Action, IllegalMove
from game.rules.cards import write_cards
from game.rules.events import Shuffled, play_back
from game.rules.house_rules import CHERRY
from game.rules.view import Phase
from game.session import Session
from support.long_game import play_moves
from support.saving import NOON, Clock, dump, history, opened, play_randomly, random_move

SIXTEEN = Cell(Kind.HARD, 16, 10)
SIXTEEN_AGAINST_A_TEN = "Ts Kd 6h 7c 9s"


def test_reopening_after_every_move_finds_the_same_table(tmp_path):
    random, shuffles = Random(4), 0
    with opened(tmp_path, seed=4) as session:
        table = session.table.view, session.save.read(load_game).shoe, session.practice.learner, 0
    for _ in range(250):
        with opened(tmp_path) as session:
            assert (
                session.table.view,
                session.save.read(load_game).shoe,
                session.practice.learner,
                session.table.ring_streak,
            ) == table
            events = random_move(session, random)
            session.poll()
            assert play_back(table[0], events) == session.table.view
            assert session.save.take_notices() == []
            shuffles += any(isinstance(event, Shuffled) for event in events)
            table = (
                session.table.view,
                session.save.read(load_game).shoe,
                session.practice.learner,
                session.table.ring_streak,
            )
    assert shuffles


@pytest.mark.parametrize(
    ("cards", "before", "after", "bank"),
    [("8s 6d 8h Tc 8d 3c 9s 2h Ks Qs 7d", "PP", "DSS", 1100), ("9s Ad 9h Kc", "", "I", 1000)],
    ids=["inside a split", "at the insurance question"],
)
def test_a_round_resumes_with_the_same_cards_to_come(tmp_path, cards, before, after, bank):
    with opened(tmp_path, cards=cards) as session:
        play_moves(session, before)
    with opened(tmp_path) as session:
        for letter in after:
            session.table.act(Action(letter), helped=False)
        assert (session.table.view.phase, session.table.view.bank) == (Phase.BETTING, bank)


@pytest.mark.parametrize("name", ["my saves", "игры 遊び ألعاب", "50% #1 & more"])
def test_any_folder_name_works(tmp_path, name):
    with opened(tmp_path / name / "new", cards="As 9d Kh 7c") as session:
        play_moves(session, "")
    with opened(tmp_path / name / "new") as session:
        assert session.table.view.bank == Decimal("1037.5")
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_seed_repeats_every_shuffle():
    with opened(None, seed=9) as first, opened(None, seed=9) as second:
        play_randomly(first, Random(1), 300)
        play_randomly(second, Random(1), 300)
        assert [past.cards for past in history(first)] == [past.cards for past in history(second)]


def test_seed_and_cards_apply_only_to_a_new_game(tmp_path, monkeypatch):
    with opened(tmp_path, seed=1, cards="2s 3s 4s 5s"):
        pass
    shuffled = []
    monkeypatch.setattr(
        SystemRandom, "shuffle", lambda self, cards: shuffled.append(Random(0).shuffle(cards))
    )
    with opened(tmp_path, seed=2, cards="As 9d Kh 7c") as session:
        play_randomly(session, Random(1), 300)
        assert write_cards(history(session)[0].cards[:4]) == "2s 3s 4s 5s"
    assert shuffled


def test_a_real_game_shuffles_with_the_systems_randomness(monkeypatch):
    monkeypatch.setattr(SystemRandom, "shuffle", lambda self, cards: cards.sort())
    with opened(None) as session:
        session.table.deal(10)
        assert write_cards(session.table.view.hand.cards) == "2c 2c"


def test_bad_cards_are_refused_before_the_disk_is_touched(tmp_path):
    with pytest.raises(ValueError, match="not a card"):
        Session(tmp_path / "new", cards="1x")
    assert not (tmp_path / "new").exists()


def test_an_illegal_move_changes_nothing():
    with opened(None, cards="As 9d Kh 7c " + SIXTEEN_AGAINST_A_TEN) as session:
        play_moves(session, "")
        before = session.table.view, session.save.read(dump)
        for refused in (lambda: session.table.deal(5), lambda: session.table.act(Action.HIT, False)):
            with pytest.raises(IllegalMove):
                refused()
        assert (session.table.view, session.save.read(dump)) == before
        session.table.deal(10)
        assert session.table.clear() == ()


def test_settings_are_saved_at_once(tmp_path):
    chosen = {"volume": 0, "speed": Speed.FAST, "coach_style": CoachStyle.TEST_ME, "window_size": (1000, 700)}
    with opened(tmp_path) as session:
        session.change(**chosen)
        for bad in ({"volume": 101}, {"muted": 1}, {"speed": "fast"}, {"colour": "red"}):
            with pytest.raises(ValueError, match="setting"):
                session.change(**bad)
    with opened(tmp_path) as session:
        assert session.settings == Settings(**chosen)


@pytest.mark.parametrize(
    "place", [*(place for place in Place if place is not Place.MATCH_RESULTS), *ProgressTab, SIXTEEN], ids=str
)
def test_redrawing_a_screen_writes_nothing_to_the_save(sit, tmp_path, place):
    player = sit(f"Ts Kd 3h 7c {SIXTEEN_AGAINST_A_TEN}", folder=tmp_path)
    for moves in ("S", ""):  # one round with a mistake, and one waiting for a move
        play_moves(player.session, moves)
    player.go_to(Place.TABLE)
    player.settle()
    player.go_to(place)
    player.frame()  # a chart is help, once
    player.session.poll()
    save, canvas = player.session.save, player.loop.canvas
    before = save.changes, save.read(dump)
    for _ in range(3):
        canvas.forget_easing()
        canvas.repaint_all()
        player.frame()
    assert player.words
    assert (save.changes, save.read(dump)) == before


def test_a_wrong_move_ends_the_ring_streak_even_with_help(tmp_path):
    with opened(tmp_path, cards="2s Kd 3h 7c 2d 2c") as session:
        session.table.deal(25)
        streaks = []
        for action in (Action.HIT, Action.HIT, Action.STAND):  # on 5, 7 and 9
            session.table.act(action, helped=True)
            streaks.append(session.table.ring_streak)
        assert streaks == [1, 2, 0]


def test_help_survives_a_restart_and_keeps_the_answer_from_the_learner(tmp_path):
    with opened(tmp_path, cards="2s Kd 3h 7c 2d 2c") as session:
        session.table.deal(25)
        session.table.mark_helped()
    with opened(tmp_path) as session:
        session.table.act(Action.HIT, helped=False)
        assert session.table.feedback.helped
        assert (session.practice.learner.hands, session.table.ring_streak, session.table.helped) == (
            0,
            1,
            False,
        )
        session.table.act(Action.HIT, helped=False)
        assert (session.practice.learner.hands, session.table.ring_streak) == (1, 0)


def test_a_mistake_is_priced_after_the_move():
    with opened(None, cards=SIXTEEN_AGAINST_A_TEN) as session:
        session.table.deal(100)
        spot = spot_of(session.table.view)
        session.table.act(Action.DOUBLE, helped=False)
        assert session.table.feedback == (spot, Action.DOUBLE, 100, False, None, None)
        assert session.poll()
        assert session.table.feedback.grade == grade(spot, Action.DOUBLE)
        assert history(session)[0].mistake_cost == pytest.approx(100 * session.table.feedback.grade.cost)
        assert session.practice.learner.skills[SIXTEEN, Action.HIT].missed == 1
        assert not session.poll()
        session.table.deal(10)
        assert session.table.feedback is None


def test_a_cost_that_was_not_ready_is_filled_in_at_the_next_start(tmp_path):
    with opened(tmp_path, cards=SIXTEEN_AGAINST_A_TEN) as session:
        session.table.deal(100)
        session.table.act(Action.DOUBLE, helped=False)
    with opened(tmp_path) as session:
        assert history(session)[0].mistakes == 0
        session.warm_up()
        session.poll()
        assert history(session)[0].mistake_cost == pytest.approx(53.47, abs=0.01)
        assert session.practice.learner.skills[SIXTEEN, Action.HIT].missed == 1


def test_a_close_call_is_no_mistake_and_no_miss():
    with opened(None, cards="Ts 4d 2h 7c Ks") as session:
        play_moves(session, "H")
        assert session.table.feedback.grade == (Verdict.CLOSE, 0)
        assert (
            history(session)[0].mistakes
            == session.practice.learner.skills[Cell(Kind.HARD, 12, 4), Action.STAND].missed
            == 0
        )


@pytest.mark.parametrize(
    ("odds", "verdict"), [(OddsShown.THIS_SHOE, Verdict.CLOSE), (OddsShown.FRESH_SHOE, Verdict.MISTAKE)]
)
def test_a_move_that_this_shoe_favours_is_no_mistake(odds, verdict):
    small_cards = "5s 5h 4s 4h 5d 5c "
    with opened(None, cards=small_cards * 3 + SIXTEEN_AGAINST_A_TEN) as session:
        session.change(odds=odds)
        for moves in "SSSS":
            play_moves(session, moves)
        assert session.table.feedback.spot.cards == (10, 6)
        assert session.table.feedback.grade.verdict is verdict


def test_odds_are_worked_out_on_another_thread(monkeypatch):
    spot, threads = typical_spot(SIXTEEN, CHERRY), set()
    monkeypatch.setattr(
        "game.session.decision_odds",
        lambda *asked: threads.add(threading.get_ident()) or decision_odds(*asked),
    )
    session = Session(None)
    assert session.odds(spot) is None
    session.warm_up()
    while session.odds(spot) is None:
        session.poll()
    session.close()
    assert session.odds(spot) == decision_odds(spot)
    assert threading.get_ident() not in threads


def test_the_worker_forgets_old_answers_and_passes_on_errors(monkeypatch):
    monkeypatch.setattr(worker, "REMEMBERED", 2)
    sums = worker.Worker()
    for text in ("1", "2", "x"):
        sums.ask(int, text)
        sums.work_here()
        sums.collect()
    assert (sums.ask(int, "1"), sums.ask(int, "2")) == (None, 2)
    with pytest.raises(ValueError, match="'x'"):
        sums.ask(int, "x")


@pytest.mark.parametrize(("platform", "microseconds"), [("win32", 1000), ("linux", 200)])
def test_the_thread_switch_is_no_busy_wait_on_windows(monkeypatch, platform, microseconds):
    monkeypatch.setattr(sys, "platform", platform)
    assert int(runpy.run_path(worker.__file__)["SWITCH_SECONDS"] * 1e6) == microseconds


def test_practice_is_saved_and_leaves_the_table_alone(tmp_path):
    clock = Clock()
    with opened(tmp_path, clock=clock) as session:
        game = session.save.read(load_game)
        for action, helped in ((Action.HIT, False), (Action.STAND, False), (Action.STAND, True)):
            session.practice.answer(typical_spot(SIXTEEN, CHERRY), action, "drill", helped)
            session.poll()
        for mode, score in (("rush", 300), ("rush", 900), ("exam", 0.96), ("rush", 500)):
            session.practice.record_score(mode, score)
    with opened(tmp_path) as session:
        assert session.save.read(load_game) == game
        assert session.practice.learner.skills[SIXTEEN, Action.HIT][:2] == (2, 1)
        assert session.practice.best_scores("rush", 2) == [(900, clock.now), (500, clock.now)]


def test_of_equal_scores_the_earlier_ranks_higher():
    clock = Clock()
    with opened(None, clock=clock) as session:
        for clock.now, score in (NOON, 500), (NOON + 1, 900), (NOON + 2, 500), (NOON + 3, 900):
            session.practice.record_score("rush", score)
        assert session.practice.best_scores("rush", 3) == [(900, NOON + 1), (900, NOON + 3), (500, NOON)]


def test_every_round_replays_to_what_was_seen():
    random, seen = Random(3), []
    with opened(None, seed=3) as session:
        while len(seen) < 200:
            random_move(session, random)
            if session.table.view.hands and session.table.view.phase is Phase.BETTING:
                seen.append(session.table.view)
        for past, view in zip(history(session), seen, strict=True):
            start, steps = replay(past)
            shown = play_back(start, [event for step in steps for event in step])
            assert shown._replace(discards=view.discards) == view
            assert (past.hands, past.dealer, past.net, past.bank) == (
                view.hands,
                view.dealer,
                view.net,
                view.bank,
            )
    assert any(view.refill for view in seen)


def test_start_over_keeps_a_backup_and_the_settings(tmp_path):
    with opened(tmp_path / "a") as session:
        session.change(volume=5)
        play_randomly(session, Random(2), 30)
        before = session.table.view, history(session)
        session.start_over()
        [backup] = (tmp_path / "a").glob("*backup*")
        assert "kept in Backups" in session.save.take_notices()[0]
        session.start_over()
    assert len(list((tmp_path / "a").glob("*backup*"))) == 2
    with opened(tmp_path / "a") as session:
        assert (
            session.table.view.bank,
            session.table.view.bet,
            session.practice.learner.hands,
            history(session),
        ) == (
            1000,
            0,
            0,
            [],
        )
        assert session.settings.volume == 5
    backup.rename(tmp_path / "blackjack.sqlite")
    with opened(tmp_path) as session:
        assert (session.table.view, history(session)) == before
