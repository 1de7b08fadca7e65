"""The table, played through the real loop with the mouse and the keyboard."""

from decimal import Decimal

import pygame
import pytest

from game.records.settings import Speed
from game.rules import events as ev
from game.rules.view import Phase
from game.ui.art.chips import chips_for
from game.ui.commands import KEYS, commands_of
from game.ui.table.layout import layout_for
from support.tours.table import FOUR_DOUBLES, play_to_the_cut, wait_for

WIN = "Ts 9d Th 8c"


def stake(player):
    return player.scene.next_bet.amount


def double_click(player, name, gap):
    at = player.controls[name].box.centre
    player.click(at)
    player.wait(gap, 0.02)
    player.click(at)
    player.settle()


class TestBetting:
    def test_a_new_game_opens_on_the_table_with_a_thousand_chips_and_no_bet(self, sit):
        player = sit()
        assert "1,000 play chips" in player.words
        assert "Click a chip to bet" in player.words
        player.hover("Deal")
        assert "Bet at least 10" in player.words
        assert not player.session.settings.coach

    def test_two_quick_clicks_add_two_chips_even_over_a_result(self, sit):
        player = sit(WIN)
        double_click(player, "Chip 25", 0.06)
        assert "Bet 50" in player.words
        assert "1,000 play chips" in player.words
        player.deal()
        player.play("S")
        double_click(player, "Chip 10", 0.06)
        assert "Bet 70" in player.words

    def test_a_chip_can_be_dragged_to_the_felt_or_let_go(self, sit):
        player = sit()
        player.drag("Chip 100", layout_for(player.loop.canvas.box).circle)
        player.drag("Chip 500", "Deal")
        assert stake(player) == 100

    def test_undo_clear_and_max(self, sit):
        player = sit()
        steps = ("Chip 50", "Chip 10", "Undo", "Max", "Undo", "Clear", "Undo", "Undo")
        assert [player.click(name) or stake(player) for name in steps] == [50, 60, 50, 1000, 50, 0, 50, 0]

    def test_a_chip_that_would_pass_the_limit_is_disabled_and_says_why(self, sit):
        player = sit()
        for chip in (500, 100, 500):
            player.click(f"Chip {chip}")
        assert stake(player) == 600
        assert "The table limit is 1,000" in player.words

    def test_the_opening_bet_is_put_back_not_the_doubled_one(self, sit):
        player = sit("6s 6d 5h Tc Ks Qd")
        player.deal(25)
        player.play("D")
        assert "Next bet 25" in player.words
        player.deal()
        assert player.session.table.view.bet == 25

    def test_the_result_stays_until_the_player_moves_on(self, sit):
        player = sit(WIN)
        player.deal(25)
        player.play("S")
        player.wait(20)
        assert all(
            words in player.words for words in ("You win", "20 beats 17 · you win 25", "1,025 play chips")
        )
        player.click("Clear")
        player.settle()
        assert "you win" not in player.words.lower()

    @pytest.mark.parametrize("amount", ["10", "15", "30", "35", "37.5", "12.5", "999", "1500", "2000"])
    def test_a_stack_shows_the_true_amount(self, amount):
        assert sum(chips_for(Decimal(amount))) == float(amount)


class TestRounds:
    def test_four_hands_each_settled_with_its_amount(self, sit):
        player = sit(FOUR_DOUBLES[0])
        player.deal(50, 25)
        player.play(FOUR_DOUBLES[1] + " D")
        for words in ("Win 150 ", "Lose 150", "Push", "You win 150", "1,150 play chips"):
            assert words in player.words

    def test_insurance_is_settled_apart(self, sit):
        player = sit("Ts Ad 9h 7c")
        player.deal(25)
        assert "A side bet of 12.5" in player.words
        player.play("I S")
        assert all(
            words in player.words
            for words in ("Insurance lost", "you win 12.5 in all", "You win 12.5", "1,012.5")
        )

    def test_the_table_says_why_insurance_is_not_asked_and_that_the_refill_is_free(self, sit):
        player = sit("Ts Ad 9h 9c")
        player.click("Max")
        player.deal()
        assert "Too few chips for insurance" in player.words
        player.play("S")
        assert "free refill" in player.words and "Too few chips" not in player.words
        assert "1,000 play chips" in player.words

    def test_soft_totals_and_disabled_buttons_are_spelt_out(self, sit):
        player = sit("As 6d 6h Tc")
        player.deal(10)
        assert "soft 17" in player.lines
        player.hover("Split")
        assert "Not a pair" in player.words
        player.click("Split")
        assert len(player.session.table.view.hands) == 1

    def test_a_whole_round_by_keyboard(self, sit):
        player = sit("8s Ad 8h 6c 3s Ts 2h 9d")
        for key in ["2", "1", "\x08", "\r", "n", "p", "d", "h", "s"]:
            player.key(ord(key))
            player.settle()
        assert player.session.table.view.bank == 1075

    def test_keys_work_in_french_and_russian_layouts(self, sit):
        player = sit()
        player.frame(pygame.Event(pygame.KEYDOWN, key=ord("é"), scancode=pygame.KSCAN_2, mod=0))
        assert stake(player) == 25
        player.frame(pygame.Event(pygame.KEYDOWN, key=ord("ч"), scancode=pygame.KSCAN_X, mod=0))
        assert stake(player) == 1000

    @pytest.mark.parametrize(("held", "meant"), [(0, pygame.K_MINUS), (pygame.KMOD_LSHIFT, pygame.K_6)])
    def test_a_french_keyboard_has_both_its_minus_and_its_six(self, held, meant):
        press = pygame.Event(pygame.KEYDOWN, key=pygame.K_MINUS, scancode=pygame.KSCAN_6, mod=held)
        assert commands_of(press) == tuple(command for command, keys in KEYS.items() if meant in keys)

    def test_tab_and_enter_press_the_focused_button(self, sit):
        player = sit()
        for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN):
            player.key(key)
        assert stake(player) == 75

    def test_the_cut_card_comes_out_and_the_shuffle_follows_that_round(self, sit):
        player = sit()
        play_to_the_cut(player)
        player.deal()
        player.play_by_the_chart()
        assert "Shuffle before the next deal" in player.words
        player.click("Deal")
        wait_for(player, ev.Shuffled, 0.5)
        assert "Shuffling" in player.words
        player.settle()
        assert sum(player.session.table.view.discards) == 0

    @pytest.mark.parametrize(
        ("cards", "moves", "fanfare"),
        [
            ("As 9d Kh 7c", "", "blackjack"),
            (WIN, "S", "win"),
            ("Ts Td Th Tc", "S", "push"),
            ("Ts 9d Th Tc 2s 2d Kd", "P D S", "lose"),
        ],
    )
    def test_the_fanfare_follows_the_whole_round(self, sit, monkeypatch, cards, moves, fanfare):
        heard = []
        monkeypatch.setattr("game.ui.sound.Sound.play", lambda self, name, take=None: heard.append(name))
        player = sit(cards)
        player.deal(25)
        player.play(moves)
        assert [name for name in heard if name in ("blackjack", "win", "push", "lose")] == [fanfare]


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.FAST])
@pytest.mark.parametrize("gap", [0.04, 0.2, 0.36])
class TestDoubleClicks:
    def test_on_deal_stakes_once_and_does_not_hit(self, sit, speed, gap):
        player = sit("2s 9d 3h 8c")
        player.context.change(speed=speed)
        player.click("Chip 25")
        double_click(player, "Deal", gap)
        assert (player.session.table.view.bank, len(player.session.table.view.hand.cards)) == (975, 2)

    def test_on_stand_after_a_split_stands_one_hand(self, sit, speed, gap):
        player = sit("8s 6d 8h Tc Ks 9s")
        player.context.change(speed=speed)
        player.deal(25)
        player.play("P")
        double_click(player, "Stand", gap)
        assert (player.session.table.view.phase, player.session.table.view.turn.hand) == (
            Phase.PLAYER_TURN,
            1,
        )


class TestInput:
    def test_a_key_while_cards_move_hurries_them_and_does_nothing_else(self, sit):
        player = sit("2s 9d 3h 8c")
        player.click("Chip 25")
        player.click("Deal")
        player.key(pygame.K_h)
        player.wait(0.3)
        assert not player.context.playback.busy
        assert len(player.session.table.view.hand.cards) == 2

    def test_clicking_on_to_hurry_does_not_raise_the_next_bet(self, sit):
        player = sit(WIN)
        player.deal(25)
        chip = player.controls["Chip 25"].box.centre
        player.click("Stand")
        for _ in range(8):
            player.click(chip)
            player.wait(0.5)
        assert (stake(player), "you win 25" in player.words) == (25, True)
        player.wait(1)
        player.click(chip)
        assert stake(player) == 50

    def test_the_coach_switch_and_the_menu_never_wait(self, sit):
        player = sit()
        player.click("Chip 25")
        player.click("Deal")
        player.click("Coach")
        player.click("Menu")
        assert player.session.settings.coach
        assert "Sight and sound" in player.words

    @pytest.mark.parametrize("button", [pygame.BUTTON_RIGHT, pygame.BUTTON_WHEELUP])
    def test_only_the_left_button_presses(self, sit, button):
        player = sit()
        player.frame(
            *(player.mouse(kind, "Max", button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        )
        assert stake(player) == 0

    def test_a_button_needs_the_press_and_the_release_inside_it(self, sit):
        player = sit()
        player.drag("Max", (800, 300))
        player.drag((800, 300), "Max")
        assert stake(player) == 0

    def test_moves_sent_all_in_one_frame_are_safe(self, sit):
        player = sit("Ts 9d 6h 8c Kd")
        player.deal(25)
        keys = (pygame.K_h, pygame.K_h, pygame.K_s, pygame.K_SPACE)
        player.frame(*(pygame.Event(pygame.KEYDOWN, key=key, mod=0) for key in keys))
        player.settle()
        assert player.session.table.view.bank == 975


def test_a_quick_click_on_no_insurance_brings_up_no_tip_for_the_button_that_takes_its_place(sit):
    player = sit("Ts Ad 6h 9c")
    player.deal(25)
    x, y, *_ = player.controls["No insurance"].box.inset(20)
    kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    player.frame(*(player.mouse(kind, (x, y)) for kind in kinds))
    for _ in range(5):
        player.frame(elapsed=0.1)
        assert "No hand" not in player.words
        assert "still moving" not in player.words


def test_a_move_pointed_at_during_the_deal_says_that_the_cards_are_moving(sit):
    player = sit("Ts 9d 6h 9c")
    player.click_in_turn("Chip 25", "Deal")
    player.hover("Hit")
    assert "The cards are still moving" in player.lines


def test_the_circle_says_why_a_bet_was_not_put_back(sit):
    player = sit("Ts Td 6h 9c")
    player.click_in_turn("Chip 500", "Deal")
    player.settle()
    player.click("Stand")
    player.settle()
    assert stake(player) == 0
    assert "Running low." in player.words
