"""A hurried press makes no move, and a quick one that was meant is never lost."""

import pygame
import pytest

from game.rules.view import Phase
from support.presses import note_moves, press_each

WIN = "Ts 9d Th 8c"


@pytest.fixture
def made(monkeypatch):
    return note_moves(monkeypatch)


@pytest.mark.parametrize("cards", ["Ts 6d Kh 9c", "Ts Ad Kh 9c"], ids=["a six", "an ace"])
@pytest.mark.parametrize("spot", ["Hit", "Stand", "Double", "Split"])
def test_three_clicks_on_the_rail_to_hurry_the_deal_make_no_move(sit, made, cards, spot):
    player = sit(cards)
    at = player.controls[spot].box.centre
    press_each(player, ["Chip 25", "Deal", at, at, at], 0.3)
    assert not player.context.playback.busy
    assert made == ["deal"]


def test_hit_hit_stand_typed_quickly_stands_on_19(sit, made):
    player = sit("2s Td 3h 9c 4s Ts")
    player.deal(25)
    press_each(player, [pygame.K_h, pygame.K_h, pygame.K_s], 0.25)
    player.settle()
    assert made == ["deal", "H", "H", "S"]
    assert player.session.table.view.hands[0].total.points == 19


@pytest.mark.parametrize(("clicks", "gap", "cards"), [(3, 0.35, 3), (2, 0.3, 2), (2, 0.25, 1)])
def test_each_click_on_hit_takes_a_card_but_a_double_click_takes_one(sit, clicks, gap, cards):
    player = sit("2s Td 3h 9c 2d 2c 3s")
    player.deal(25)
    press_each(player, ["Hit"] * clicks, gap)
    player.settle()
    assert len(player.session.table.view.hand.cards) == 2 + cards


def test_tapping_space_hurries_the_dealer_and_deals_only_after_a_pause(sit, made):
    player = sit("Ts 2d Kh 3c 4d 5s 4c")
    player.deal(25)
    player.click("Stand")
    press_each(player, [pygame.K_SPACE] * 4, 0.4)
    assert not player.context.playback.busy
    assert made == ["deal", "S"]
    press_each(player, [pygame.K_SPACE] * 4, 0.4)
    assert made == ["deal", "S", "deal"]


@pytest.mark.parametrize("late", [0.4, 0.8, 2, 5])
def test_a_late_click_after_stand_does_nothing(sit, made, late):
    player = sit(WIN)
    player.deal(25)
    press_each(player, [player.controls["Stand"].box.centre] * 2, late)
    player.settle()
    assert made == ["deal", "S"]
    assert player.scene.next_bet.amount == 25


@pytest.mark.parametrize("key", [pygame.K_h, pygame.K_s, pygame.K_d], ids=chr)
@pytest.mark.parametrize("gap", [0.1, 0.25])
def test_a_move_left_over_when_a_hand_busts_never_reaches_the_next(sit, made, key, gap):
    player = sit("8s 7d 8h Tc 7c Kd 3c")
    player.deal(25)
    player.play("P")
    press_each(player, [pygame.K_h, key], gap)
    player.settle()
    view = player.session.table.view
    assert made == ["deal", "P", "H"]
    assert (view.phase, view.turn.hand) == (Phase.PLAYER_TURN, 1)
