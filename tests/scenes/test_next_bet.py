"""The bet in the circle: what is put back, the ways to change it, and what the bank shows meanwhile."""

import pygame
import pytest

from game.ui.art.chips import chips_for
from game.ui.table.layout import layout_for

WIN, LOSE = "Ts 9d Th 8c", "Ts Td 7h Kc"


def stake(player):
    return player.scene.next_bet.amount


def betting(sit, *chips, cards=""):
    player = sit(cards)
    for chip in chips:
        player.click(f"Chip {chip}")
    player.settle()
    return player


@pytest.mark.parametrize(
    ("cards", "bet", "bank", "put_back"),
    [
        (LOSE, 25, "975", 25),
        (LOSE, 495, "505", 495),
        (LOSE, 500, "500", 0),
        (LOSE, 600, "400", 0),
        (LOSE, 995, "1,000", 0),
        (LOSE, 1000, "1,000", 0),
        (WIN, 1000, "2,000", 1000),
    ],
)
def test_the_bet_is_put_back_only_with_ten_chips_to_spare(sit, cards, bet, bank, put_back):
    player = sit(cards)
    player.scene.next_bet.change(chips_for(bet))
    player.deal()
    player.play("S")
    assert stake(player) == put_back
    assert f"{bank} play chips" in player.words


def test_even_a_small_bet_is_not_put_back_after_a_refill(sit):
    player = sit(f"{LOSE} {LOSE}")
    for bet in 985, 10:
        player.scene.next_bet.change(chips_for(bet))
        player.deal()
        player.play("S")
    assert (player.session.table.view.bank, stake(player)) == (1000, 0)


def test_reopening_the_game_sets_up_no_all_in_either(sit, tmp_path):
    player = sit(LOSE, folder=tmp_path)
    player.deal(500)
    player.play("S")
    player.session.close()
    assert stake(sit(folder=tmp_path)) == 0


def right_click(player, name):
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    player.frame(*(player.mouse(kind, name, pygame.BUTTON_RIGHT) for kind in kinds))


@pytest.mark.parametrize(
    "take_off",
    [
        lambda player: player.click("Stack 25"),
        lambda player: right_click(player, "Chip 25"),
        lambda player: player.drag("Stack 25", "Chip 25"),
    ],
    ids=["click", "right-click", "drag"],
)
def test_one_chip_comes_off_at_a_time(sit, take_off):
    player = betting(sit, 100, 25, 25)
    for left in 125, 100:
        take_off(player)
        player.settle()
        assert f"Bet {left}" in player.words
    player.click("Undo")
    assert stake(player) == 125


def test_a_right_click_on_a_chip_larger_than_the_bet_does_nothing(sit):
    player = betting(sit, 25)
    right_click(player, "Chip 100")
    assert stake(player) == 25


@pytest.mark.parametrize(
    "step",
    [
        lambda player, up: player.key(pygame.K_PLUS if up else pygame.K_MINUS),
        lambda player, up: player.key(pygame.K_KP_PLUS if up else pygame.K_KP_MINUS),
        lambda player, up: player.click("Bet more" if up else "Bet less"),
        lambda player, up: player.wheel(-1 if up else 1),
    ],
    ids=["keys", "keypad", "buttons", "wheel"],
)
def test_the_bet_steps_by_five_within_the_limits_so_15_can_be_bet(sit, step):
    player = sit()

    def stepped(ways):
        player.hover(layout_for(player.loop.canvas.box).circle)
        return [step(player, way == "+") or stake(player) for way in ways]

    player.click("Max")
    assert stepped("+-+") == [1000, 995, 1000]
    player.click("Clear")
    assert stepped("-+++---++") == [0, 10, 15, 20, 15, 10, 0, 10, 15]
    player.deal()
    assert player.session.table.view.bet == 15


def test_the_wheel_away_from_the_circle_leaves_the_bet_alone(sit):
    player = betting(sit, 25)
    player.hover((800, 300))
    player.wheel(-3)
    assert stake(player) == 25


def test_the_bank_includes_the_next_bet_until_deal(sit):
    player = betting(sit, 100, 50, 25, cards=f"{WIN} {WIN}")
    assert "1,000 play chips" in player.words
    player.deal()
    assert "825 play chips" in player.words
    player.play("S")
    assert all(words in player.words for words in ("1,175 play chips", "Next bet 175"))
    player.click("Chip 10")
    player.settle()
    assert all(words in player.words for words in ("1,175 play chips", "Bet 185"))
    player.deal()
    assert "990 play chips" in player.words
