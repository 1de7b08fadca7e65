from random import Random

import pygame
import pytest

from game.coach import strategy
from game.coach.corrections import correction_for
from game.context import Place
from game.records.rounds import judged_moves
from game.rules import Action
from game.rules.cards import write_cards
from game.rules.house_rules import CHERRY, Rules
from game.rules.rooms import ROOMS_BY_ID
from game.screens.history.replay import ReplayScreen
from support.long_game import play_moves
from support.saving import dump, habits, history, opened, play_randomly, tamper

SPLIT_THEN_A_SLIP = "8s 6d 8h Tc 3d Kc 9c Qd  Ts Kd 3h 7c 2s  9s 5d 7h Tc"


def open_history(player):
    player.click("Menu")
    player.click("History")
    player.wait(0.3)


@pytest.fixture
def player(sit):
    """Two rounds finished and a third in play, with History open."""
    player = sit(SPLIT_THEN_A_SLIP)
    for moves in ("PDS", "HS", ""):
        play_moves(player.session, moves)
    player.go_to(Place.TABLE)
    open_history(player)
    return player


@pytest.fixture
def veteran(sit):
    player = sit()
    play_randomly(player.session, Random(1), 300)
    player.go_to(Place.TABLE)
    open_history(player)
    return player


def shown(player):
    return player.scene.replayer.playback.shown


def rows(player):
    return [int(name.split()[1]) for name in player.controls if name.startswith("Round")]


def test_an_empty_history_leads_back_to_the_table(sit):
    player = sit()
    open_history(player)
    assert "No rounds yet" in player.words
    player.key(pygame.K_DOWN)
    player.wheel(1)
    player.click("Play a round")
    assert "Deal" in player.controls


def test_rounds_are_listed_with_their_moves_results_and_mistakes(player):
    assert rows(player) == [2, 1]
    assert "Stood on 15 against a ten" in player.words
    assert "Better: hit" in player.words
    player.click("Round 1")
    for words in ("Split Double Stand", "+75", "2 hands", "Doubled 11 against a 6"):
        assert words in player.words
    assert "Better" not in player.words
    player.click("With mistakes")
    assert rows(player) == [2]


def test_a_grade_that_comes_late_marks_its_round(sit):
    player = sit("Ts Kd 3h 7c")
    player.deal(25)
    player.go_to(Place.HISTORY)
    player.click("With mistakes")
    assert "No mistakes so far" in player.words
    player.session.table.act(Action.STAND, helped=False)
    player.wait(0.2)
    assert rows(player) == [1]


def test_every_round_can_be_reached_by_mouse(veteran):
    count = len(history(veteran.session))
    seen = set(rows(veteran))
    while veteran.controls["Older"].why_not is None:
        veteran.click("Older")
        seen |= set(rows(veteran))
        assert not veteran.loop.canvas.overflows
    assert seen == set(range(1, count + 1))
    assert "These are the oldest" in veteran.words
    veteran.wheel(-1)
    assert rows(veteran)[-1] == 3
    track = veteran.controls["Scroll"].box
    veteran.drag("Scroll", (track.cx, track.y - 50))
    assert rows(veteran)[0] == count


def test_the_keyboard_alone_finds_and_replays_a_round(veteran):
    for key in (pygame.K_PAGEDOWN, pygame.K_END, pygame.K_UP, pygame.K_UP, pygame.K_RETURN):
        veteran.key(key)
    assert "Replay of round 3" in veteran.words
    veteran.key(pygame.K_ESCAPE)
    veteran.resize((1024, 768))
    veteran.key(pygame.K_HOME)
    assert veteran.focused == f"Round {len(history(veteran.session))}"


def test_a_replay_ends_as_the_round_did_and_leaves_the_game_alone(player):
    player.session.mark_helped()  # as the replay's ring will
    before = player.session.table.view, player.context.playback.shown, player.session.save.read(dump)
    player.click("Round 1")
    player.click("Replay")
    player.wait(20)
    past = history(player.session)[0]
    assert (shown(player).hands, shown(player).dealer, shown(player).bank) == (past.hands, past.dealer, 1075)
    assert "No mistakes" in player.words
    player.click("Back")
    player.click("Back")
    assert (
        player.session.table.view,
        player.context.playback.shown,
        player.session.save.read(dump),
    ) == before
    assert "Hit" in player.controls


def test_a_replay_pauses_and_steps(player):
    player.click("Replay")
    player.wait(0.6)
    player.click("Pause")
    player.wait(1)
    paused = shown(player)
    player.wait(3)
    assert shown(player) == paused
    assert paused.dealt < 12
    player.context.change(reduced_motion=True)  # which stills the Coach
    player.wait(0.3)
    assert player.loop.canvas.next_frame > player.loop.now + 60
    player.context.change(reduced_motion=False)

    for button, cards, says in (
        ("Step", "Ts 3h", "Right: hit 13"),
        ("Step", "Ts 3h 2s", "Better: hit 15"),
        ("Step back", "Ts 3h", "Right: hit 13"),
    ):
        player.click(button)
        player.wait(4)
        assert (write_cards(shown(player).hand.cards), shown(player).hole_down) == (cards, True)
        assert says in player.words

    player.key(pygame.K_SPACE)
    player.wait(12)
    assert (shown(player).net, player.controls["Step"].why_not) == (-25, "At the end")
    player.click("Restart")
    assert shown(player).net == 0


def test_a_round_that_cannot_be_replayed_says_so(sit, tmp_path):
    with opened(tmp_path, cards="Ts Kd Qh 7c As 9d Kh 7c") as session:
        for moves in ("S", ""):
            play_moves(session, moves)
    tamper(tmp_path, "UPDATE rounds SET moves = 'I' WHERE id = 2")
    player = sit(folder=tmp_path)
    open_history(player)
    player.click("Replay")
    assert not isinstance(player.scene, ReplayScreen)
    assert "cannot be replayed" in player.loop.notices.texts[0]


def test_the_export_button_writes_a_new_file_each_time(player, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    player.click("Export")
    player.key(pygame.K_e)
    player.frame()
    files = sorted(tmp_path.iterdir())
    assert [len(file.read_text().splitlines()) for file in files] == [3, 3]
    assert set(player.loop.notices.texts) == {f"Exported 2 rounds to {file}" for file in files}


def test_a_round_keeps_its_own_table_and_its_mistake_is_answered(sit):
    strip = ROOMS_BY_ID["strip"].rules
    player = sit("As Ad 7h 9c", rules=strip)
    play_moves(player.session, "NR", bet=600)
    player.session.table.sit_at(CHERRY)
    player.go_to(Place.TABLE)
    open_history(player)
    move = player.session.save.read(lambda db: judged_moves(db, 1))[1]
    correction = correction_for(move.spot, Action.SURRENDER)
    for words in "The Strip", "Gave up soft 18 against an ace", correction:
        assert words in player.words
    assert player.loop.canvas.overflows == []
    player.click("Replay")
    for _ in range(2):
        player.click("Step")
        player.wait(4)
    assert (shown(player).rules, "Surrender" in player.controls) == (strip, True)
    assert "playing on does better. Ouch! Hit was 204 chips better on average." in player.words
    assert correction_for(move.spot, Action.SURRENDER, figures=False) in player.words
    assert player.loop.canvas.overflows == []
    player.key(pygame.K_r)
    assert player.scene.replayer.reached == 0


def test_a_dealer_with_one_card_is_shown_and_replayed(sit):
    player = sit("Ts 9d 6h Kc", rules=ROOMS_BY_ID["london"].rules)
    play_moves(player.session, "H")
    player.go_to(Place.TABLE)
    open_history(player)
    assert "London Club Dealer 9" in player.words
    player.click("Replay")
    player.wait(10)
    assert (write_cards(shown(player).dealer), shown(player).net) == ("9d", -25)


def test_a_move_is_never_judged_again(sit, tmp_path):
    with opened(tmp_path, cards="Ts Kd 3h 7c") as session:
        play_moves(session, "S")
    # As if the chart had said "double" then, and says "stand" now.
    then = "SET right_move = 'D'"
    tamper(tmp_path, f"UPDATE decisions {then}, up = 6; UPDATE habits {then}")
    player = sit(folder=tmp_path)
    open_history(player)
    assert "Better: double" in player.words
    assert "When this was played, the chart’s move was to double." in player.words
    assert (habits(player.session), player.session.save.take_notices()) == ([], [])
    assert not player.loop.notices.texts


def test_a_strategy_that_was_lost_is_derived_off_the_frame(sit, tmp_path, monkeypatch):
    own = Rules(decks=2, surrender=True)
    with opened(tmp_path, cards="Ts Kd 3h 7c", rules=own) as session:
        play_moves(session, "S")
        session.table.sit_at(CHERRY)
    tamper(tmp_path, "DELETE FROM strategies")
    monkeypatch.setattr(strategy, "_known", {})
    monkeypatch.delattr(strategy, "derive")  # the way that a frame would
    player = sit(folder=tmp_path)
    player.go_to(Place.HISTORY)
    assert "being worked out" in player.controls["Replay"].why_not
    player.wait(0.3)
    player.click("Replay")
    player.wait(5)
    assert "Better: hit 13" in player.words
