"""Several seats and company, played through the real loop."""

from contextlib import closing

import pygame
import pytest

from game.arcade.company import company_of
from game.coach import advise
from game.context import Place
from game.records.csv_export import export
from game.records.settings import CoachStyle
from game.rules import events as ev
from game.rules.view import HandAt, Phase
from game.scenes.player_turn import PlayerTurn
from game.ui.art import lettering, shapes
from game.ui.art.cards import card
from game.ui.art.chips import tray
from game.ui.art.outfit import zoomed
from game.ui.canvas import Canvas
from game.ui.table.renderer import draw_table
from support.player import Player
from support.saving import as_if_killed, history
from support.tours.company import sit as take_seats
from support.tours.table import FOUR_DOUBLES, wait_for

TWO_ALIKE = "Ts Th 9d 6s 6h 8c"


def bets(player):
    return player.scene.mode.bets.amounts


def test_a_new_game_is_one_seat_alone_and_two_clicks_from_a_deal(sit):
    player = sit("Ts 9d 6h 8c")
    player.deal(25)
    view = player.session.table.view
    assert (len(view.seats), view.phase) == (1, Phase.PLAYER_TURN)


def test_three_seats_by_keys_alone(sit):
    player = sit()
    player.press_in_turn(pygame.K_2, pygame.K_o, pygame.K_o)
    assert bets(player) == [25, 25, 25]
    player.press_in_turn(pygame.K_LEFT, pygame.K_1, pygame.K_LEFT, pygame.K_3, pygame.K_SPACE)
    assert [seat.bet for seat in player.session.table.view.seats] == [35, 25, 75]


def test_three_seats_by_mouse_alone_and_back_to_one(sit):
    player = sit()
    player.click_in_turn("Chip 25", "Add a seat", "Add a seat", "Seat 3", "Chip 100")
    player.drag("Chip 10", "Seat 1")
    assert bets(player) == [35, 25, 125]
    player.click_in_turn("One seat")
    assert bets(player) == [35]


def test_the_bank_covers_the_sum_and_every_seat_needs_a_bet(sit):
    player = sit()
    player.click_in_turn("Chip 500", "Add a seat")
    assert (bets(player), player.controls["Deal"].why_not) == ([500, 0], "Bet at least 10 on each seat")
    player.click_in_turn("Max")
    assert (bets(player), player.controls["Chip 10"].why_not) == ([500, 500], "Not enough chips")


def test_bets_are_put_back_only_if_the_bank_covers_their_sum(sit):
    player = sit("Ts Th Td 6s 6h Tc")
    take_seats(player, [300, 300], [])
    player.deal()
    player.play("S S")
    assert bets(player) == [0, 0]


def test_company_is_invited_and_sent_away_together_or_one_by_one(sit):
    player = sit()
    player.press_in_turn(pygame.K_g)
    first, *rest = company_of(player.session.table.view)
    assert len(rest) == 3
    player.click_in_turn("Chair 0", first.capitalize(), "Done")
    assert company_of(player.session.table.view) == rest and "Invite someone" in player.words
    player.press_in_turn(pygame.K_g)
    assert len(player.session.table.view.seats) == 1


def test_nobody_comes_or_goes_during_a_round(sit):
    player = sit(TWO_ALIKE)
    take_seats(player, [10, 10], [])
    player.deal()
    before = player.session.table.view
    player.press_in_turn(pygame.K_g, pygame.K_o)
    player.click("Chair 0")
    assert player.session.table.view == before and isinstance(player.scene, PlayerTurn)
    assert "Undo" not in player.controls


@pytest.mark.parametrize("gap", [0.1, 0.3, 0.5])
@pytest.mark.parametrize("by_key", [False, True])
def test_presses_meant_for_one_hand_never_reach_its_twin(sit, gap, by_key):
    player = sit(TWO_ALIKE)
    take_seats(player, [10, 10], [])
    player.deal()
    for _ in range(6):
        player.key(pygame.K_s) if by_key else player.click("Stand")
        player.wait(gap)
    assert player.session.table.view.turn == HandAt(3)


def test_the_coach_rings_and_grades_each_hand_at_its_own_bet(sit):
    player = sit("Ts 6h 6d 6s 5h Tc 9c 9d")
    take_seats(player, [10, 100], [])
    player.context.change(coach=True)
    player.deal()
    assert "Stand on 16 against a 6" in player.words
    player.play("S")
    assert "Double 11 against a 6" in player.words
    player.play("H S")
    graded = [(made.bet, made.grade.cost > 0) for made in player.session.table.round_feedback]
    assert graded == [(10, False), (100, True), (100, False)]


def test_a_rival_takes_about_half_a_second_a_move_and_can_be_hurried(sit):
    def seconds(hurried):
        player = sit("Ts 2c 9d 9h 3c 8c 2d 3d 2h 5s")
        take_seats(player, [10], ["orange", "grapes"])
        take_seats(player, [10], ["grapes"])
        player.deal()
        player.click("Stand")
        began = player.loop.now
        if hurried:
            player.click((800, 300))
        while player.context.playback.shown.phase is Phase.PLAYER_TURN:
            player.frame()
        return player.loop.now - began

    assert 0.4 < seconds(False) / 5 < 0.6  # four hits and a stand
    assert seconds(True) < 0.6


def test_every_seat_resumes_after_a_kill_and_shows_in_history_replay_and_export(tmp_path):
    cards = "Tc 8c 7d Js 9s 3d 8d 4h 6c Th"
    with closing(Player(cards, folder=tmp_path / "game")) as player:
        take_seats(player, [25, 50], ["melon", "lemon"])
        player.deal()
        player.play("H")
        view, killed = player.session.table.view, as_if_killed(tmp_path / "game")
    with closing(Player(folder=killed)) as player:
        assert player.session.table.view == view and "Melon" in player.words
        player.play_by_the_chart()
        ended, [past] = player.session.table.view, history(player.session)
        assert (past.hands, past.net, past.bet) == (ended.hands, ended.net, 75)
        player.go_to(Place.HISTORY)
        player.wait(0.7)
        assert "With Lemon and Melon." in player.words and "bets of 25 and 50" in player.words
        player.click("Replay")
        while not player.scene.replayer.at_end or player.scene.replayer.playback.busy:
            player.frame(elapsed=0.1)
        assert player.scene.replayer.playback.shown == ended
    assert export(killed, tmp_path / "rounds.csv") == 1
    assert (tmp_path / "rounds.csv").read_text(encoding="utf-8").splitlines()[1].endswith(",25 | 50")


@pytest.mark.parametrize("gap", [0.3, 0.8, 1.3])
def test_clicking_the_felt_to_hurry_never_presses_max_as_it_appears(sit, gap):
    player = sit(TWO_ALIKE)
    take_seats(player, [25, 25], [])
    spot = player.controls["Max"].box.centre
    player.deal()
    player.play("S")
    player.click("Stand")
    for _ in range(8):
        player.click(spot)
        player.wait(gap)
    assert "Max" in player.controls and bets(player) == [25, 25]


def test_rivals_who_give_up_their_chairs_come_back(sit):
    player = sit()
    player.press_in_turn(pygame.K_g)
    company = company_of(player.session.table.view)
    player.press_in_turn(pygame.K_o, pygame.K_o)
    assert len(company_of(player.session.table.view)) == 2 and "will sit again" in player.words
    player.press_in_turn(pygame.K_o)
    assert sorted(company_of(player.session.table.view)) == sorted(company)


def test_test_me_asks_the_insurance_question_and_explains_a_mistake_on_the_seat_before(sit):
    player = sit("Ts 9h Ad 7s 9d 8c Kd")
    take_seats(player, [10, 20], [])
    player.context.change(coach=True, coach_style=CoachStyle.TEST_ME)
    player.deal()
    assert "Insure all your seats?" in player.lines and "Your move" not in player.lines
    player.play("N H")
    player.click_in_turn("Why?")
    assert "On your last seat, you hit 17 against an ace" in player.lines and "on a bet of 10" in player.words
    player.play("S")
    assert "You lose 30" in player.lines


@pytest.mark.parametrize("company", [[], ["plum", "lemon", "melon", "grapes"]])
def test_no_card_or_chip_moves_in_a_pause_that_is_not_drawn(sit, company):
    player, pauses = sit(), 0
    take_seats(player, [10], company)
    canvas = Canvas((960, 540))
    canvas.reduced_motion = True  # or the gloves would glide, in frames that they ask for themselves

    def felt(moment):
        canvas.begin(0)
        draw_table(canvas, moment, moment.before.bank, {})
        return canvas._stamps

    for _ in range(3):
        player.click("Deal")
        while player.context.playback.busy or player.session.table.view.turn:
            if (moment := player.context.playback.moment()).still_for > 0.1:
                felt(moment)  # which starts any easing
                assert felt(moment) == felt(player.context.playback.moment(moment.still_for - 0.01))
                pauses += 1
            if not player.context.playback.busy:
                player.wait(0.7)
                player.click(f"Move {advise(player.session.table.view).action.name.lower()}")
            player.frame(elapsed=0.1)
        player.wait(1.6)
    assert pauses


def test_the_sleeping_coach_wakes_at_a_click(sit):
    player = sit()
    player.click_in_turn("Wake the coach")
    assert player.session.settings.coach and "Wake the coach" not in player.controls


def test_a_correction_gives_its_reason_in_the_band(sit):
    player = sit("7d Ts 9s 4h Th Tc")
    take_seats(player, [25, 25], [])
    player.context.change(coach=True, coach_style=CoachStyle.TEST_ME)
    player.deal()
    player.play("S S")
    assert "Cost 19.3 chips on average" in player.words and "worth two bets" in player.words


class TestFaultsAtTheTable:
    @pytest.mark.parametrize("by_key", [False, True])
    def test_steady_tapping_deals_once_deal_has_been_lit_for_a_second(self, sit, by_key):
        player = sit("Ts 9d Th 8c  9s 9d 9h 8c")
        player.deal(25)
        player.click("Stand")
        lit_at = None
        while player.scene.mode.deals == 1:
            player.key(pygame.K_SPACE) if by_key else player.click("Deal")
            player.wait(0.2)
            lit_at = lit_at or (not player.controls["Deal"].why_not and player.loop.now)
            assert player.loop.now < 20
        assert 0.9 < player.loop.now - lit_at < 1.6
        assert player.session.table.view.bet == 25

    def test_a_chip_pressed_during_the_payout_finishes_it_and_joins_the_next_bet(self, sit):
        player = sit("Ts 9d Th 8c")
        player.deal(25)
        player.click("Stand")
        wait_for(player, ev.HandSettled, 0.1)
        player.click("Chip 10")
        assert (bets(player), player.context.playback.shown.bank) == ([35], 1025)

    def test_a_chip_held_as_the_payout_ends_is_not_dropped(self, sit):
        player = sit("Ts 9d Th 8c")
        player.deal(25)
        player.click("Stand")
        wait_for(player, ev.HandSettled, 0.9)
        player.frame(player.mouse(pygame.MOUSEBUTTONDOWN, "Chip 10"))
        player.wait(0.3)
        player.frame(player.mouse(pygame.MOUSEBUTTONUP, "Chip 10"))
        assert bets(player) == [35]

    @pytest.mark.parametrize(
        ("cards", "result", "faces"),
        [
            ("6s 6d 5h Tc Td", "You win", ["PLEASED", "SHRUGGING"]),
            ("6s Td 4h Tc", "Dealer wins", ["SHRUGGING", "WINCING"]),
        ],
    )
    def test_the_result_has_its_moment_and_then_the_correction_comes(self, sit, cards, result, faces):
        player = sit(cards)
        player.context.change(coach=True)
        player.deal(10)
        player.click("Stand")
        wait_for(player, ev.HandSettled, 0.5)
        assert result in player.words and "Better" not in player.words
        first = player.scene.flow.coach._mood
        player.settle()
        assert "Better" in player.words
        assert [first.name, player.scene.flow.coach._mood.name] == faces

    def test_a_long_correction_leaves_the_tray_in_sight(self, sit):
        player = sit("8s 6d 8h Tc 8d 5c 2d Th 9h 4s 3c")
        player.context.change(coach=True)
        player.deal(100, 25)
        player.play("P P H H S S")
        canvas = player.loop.canvas
        trays = [picture for picture, args in canvas.pictures.painted_by(zoomed).items() if args[1] is tray]
        [(place, area)] = [(n, stamp[1]) for n, stamp in enumerate(canvas._stamps) if stamp[0] in trays]
        panels = canvas.pictures.painted_by(shapes.panel)
        assert "You also hit 13" in player.words
        assert not [
            stamp
            for stamp in canvas._stamps[place:]
            if stamp[0] in panels and pygame.Rect(area).colliderect(stamp[1])
        ]

    def test_a_split_hands_tag_is_clear_of_its_cards(self, sit):
        player = sit(FOUR_DOUBLES[0])
        player.deal(25)
        player.play(FOUR_DOUBLES[1] + " D")
        canvas = player.loop.canvas
        faces, words = canvas.pictures.painted_by(card), canvas.pictures.painted_by(lettering.words)
        cards = [stamp[1] for stamp in canvas._stamps if stamp[0] in faces]
        tags = [
            pygame.Rect(s[1])
            for s in canvas._stamps
            if words.get(s[0], [""])[0] in ("Win 50", "Lose 50", "Push")
        ]
        assert len(tags) == 4 and not any(tag.inflate(12, 12).collidelistall(cards) for tag in tags)

    def test_a_blackjack_against_an_ace_is_asked_about_even_money(self, sit):
        player = sit("As Ad Kh 7c")
        player.context.change(coach=True)
        player.deal(50)
        assert "Even money? Win 50 for sure, or wait for 75" in player.words
        assert "nsurance" not in player.words.replace("Insurance pays", "")
        player.click("Even money")
        player.settle()
        assert "Even money · you win 50" in player.words
