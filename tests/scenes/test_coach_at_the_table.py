import pygame
import pytest

from game.coach import advise
from game.context import Place
from game.modes.coaching import LONG_RUN
from game.records.settings import CoachStyle, OddsShown
from game.rules.view import Phase
from game.ui import theme
from game.ui.table.rail import MOVE_NAMES


def ringed(player):
    """The buttons with the Coach's yellow just beneath them."""
    picture, scale = player.picture, player.loop.canvas.scale
    return [
        name
        for name, control in player.controls.items()
        if name in MOVE_NAMES.values()
        and picture.get_at((control.box.cx * scale, (control.box.bottom + 6) * scale))
        == pygame.Color(theme.COACH)
    ]


def coached(sit, cards, **settings):
    player = sit(cards)
    player.context.change(coach=True, **settings)
    player.deal(100)
    return player


@pytest.mark.parametrize(
    ("cards", "move", "title"),
    [
        ("Ts Td 6h 7c", "Hit", "Hit 16 against a ten"),
        ("Ts 5d 6h 7c", "Stand", "Stand"),
        ("6s 6d 5h 7c", "Double", "Double 11 against a 6"),
        ("8s Td 8h 7c", "Split", "Split eights against a ten"),
        ("Ts Ad 6h 7c", "No insurance", "No insurance"),
    ],
)
def test_the_ring_marks_the_chart_s_move_and_the_coach_names_it(sit, cards, move, title):
    player = coached(sit, cards)
    assert ringed(player) == [move]
    assert title in player.words
    player.click_in_turn("Why?")
    assert advise(player.session.table.view).reason in player.words


def test_with_the_switch_off_the_table_is_silent_but_the_decision_is_graded(sit):
    player = sit("Ts 6d Th 7c 5s")
    player.deal(100)
    assert not ringed(player)
    assert "busts" not in player.words
    player.play("H")
    assert "Better" not in player.words
    assert "chips better" not in player.words
    assert player.session.table.feedback.grade.cost > 1
    assert not player.session.table.feedback.helped


def test_the_odds_are_in_chips_for_this_bet_and_can_be_hidden(sit):
    player = coached(sit, "Ts Td 6h 7c")
    player.click_in_turn("Why?")
    assert all(words in player.words for words in ("−53.5", "−54.1"))
    assert "Dealer busts" not in player.words
    assert "You bust if" not in player.words
    player.context.change(odds=OddsShown.HIDDEN)
    player.click((800, 300))
    assert "−53.5" not in player.words
    assert advise(player.session.table.view).reason in player.words
    assert ringed(player) == ["Hit"]


def test_the_ring_does_not_wait_for_the_odds(sit, monkeypatch):
    monkeypatch.setattr("game.session.Session.odds", lambda *args: None)
    assert ringed(coached(sit, "8s Td 8h 7c")) == ["Split"]


def test_a_close_call_keeps_the_ring_on_the_chart_and_is_no_mistake(sit):
    player = coached(sit, "Ts 4d 2h 7c Ks")
    assert ringed(player) == ["Stand"]
    assert "close call" in player.words
    player.play("H")
    assert "no mistake" in player.words
    assert "chips better" not in player.words


def test_test_me_shows_nothing_and_then_the_better_move_with_its_cost(sit):
    player = coached(sit, "As 9d 7h Tc", coach_style=CoachStyle.TEST_ME, why_pinned=True)
    assert not ringed(player)
    assert "busts" not in player.words
    player.play("S")
    assert "Better: hit soft 18 against a 9" in player.words
    assert "Hit was 8.4 chips better" in player.words
    assert not player.session.table.feedback.helped


def test_a_right_move_that_lost_is_still_right(sit):
    player = coached(sit, "Ts Td 6h 7c Ks", coach_style=CoachStyle.TEST_ME)
    player.play("H")
    assert "you lose 100" in player.words
    assert "Right: hit 16 against a ten" in player.words


def test_a_hint_shows_the_ring_and_marks_only_that_decision_as_helped(sit):
    player = coached(sit, "2s 9d 3h Tc 2d 2c", coach_style=CoachStyle.TEST_ME)
    player.click("Hint")
    player.settle()
    assert ringed(player) == ["Hit"]
    player.play("H")
    assert player.session.table.feedback.helped
    assert not ringed(player)
    player.play("H")
    assert not player.session.table.feedback.helped


def test_a_glimpse_of_the_ring_counts_as_help(sit):
    player = sit("Ts Td 6h 7c")
    player.deal(10)
    player.key(pygame.K_c)
    player.key(pygame.K_c)
    player.play("H")
    assert player.session.table.feedback.helped


@pytest.mark.parametrize(
    "keys", ["\x1bcc\x1b", "\x1b\t\t\t\r\x1b"], ids=["ring beneath the menu", "practice"]
)
def test_so_does_the_answer_seen_from_another_screen(sit, keys):
    player = sit("Ts Td 6h 7c")
    player.deal(10)
    for key in keys:
        player.key(ord(key))
    player.play("H")
    assert player.session.table.feedback.helped


def test_the_hint_key_only_hurries_a_card_in_the_air(sit):
    player = coached(sit, "Ts 9d 4h 8c 2c", coach_style=CoachStyle.TEST_ME)
    player.key(pygame.K_h)
    player.key(pygame.K_t)
    player.settle()
    assert not player.session.table.helped
    assert not ringed(player)


def test_test_me_is_suggested_once_after_a_long_run(sit):
    player = sit()
    session = player.session
    player.context.change(coach=True)
    while session.table.ring_streak < LONG_RUN or session.table.view.phase is not Phase.BETTING:
        if session.table.view.phase is Phase.BETTING:
            session.table.deal(10)
        else:
            session.table.act(advise(session.table.view).action, helped=True)
    player.go_to(Place.TABLE)
    player.settle()
    assert "Ready to play without the ring?" in player.words
    player.deal()
    player.play_by_the_chart()
    assert "Ready to play" not in player.words
