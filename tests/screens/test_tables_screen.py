import pygame
import pytest

from game.coach import strategy
from game.coach.strategy import edge_in_play, known_strategy
from game.rules.events import Shuffled
from game.rules.house_rules import CHERRY, CHOICES, Rules
from game.rules.rooms import ROOMS, ROOMS_BY_ID
from game.rules.rule_words import rules_in_words
from game.screens.tables import TablesScreen, wording


@pytest.fixture
def nothing_derived(monkeypatch):
    monkeypatch.setattr(strategy, "_known", {})


def test_the_name_the_menu_and_a_key_each_open_the_chooser(sit):
    player = sit()
    for way in (["Tables"], ["Menu", "Tables"]):
        player.click_in_turn(*way)
        assert isinstance(player.scene, TablesScreen)
        player.click_in_turn("Back")
        assert player.loop.stack.at_table
    player.press_in_turn(pygame.K_l)
    assert isinstance(player.scene, TablesScreen)


def test_each_room_shows_its_rules_its_edge_and_its_cost(sit):
    player = sit()
    player.click_in_turn("Tables")
    for room in ROOMS:
        player.click_in_turn(room.name)
        edge = edge_in_play(room.rules)
        assert {*rules_in_words(room.rules).values(), f"{edge:.2%}"} <= set(player.lines)
        assert f"100 rounds at a bet of 25 cost you {edge * 2500:.1f} chips" in player.words
    assert player.lines.count("You are here") == 1
    assert player.session.table.rules == CHERRY


def test_sitting_down_leaves_the_old_cards_behind_and_shuffles_in_the_new_room(sit):
    player, boardwalk = sit("Ts 9d Kh 8c"), ROOMS_BY_ID["boardwalk"].rules
    player.deal(25)
    player.play("S")
    player.click_in_turn("Tables", "Boardwalk")
    player.click("Sit down")
    moment = player.context.playback.moment()
    assert isinstance(moment.event, Shuffled)
    assert (moment.before.hands, moment.after.rules) == ((), boardwalk)
    player.settle()
    assert player.context.playback.shown == player.session.table.view
    assert player.session.table.view.bank == 1025
    assert {"Boardwalk", "Surrender"} <= set(player.lines)


def test_the_waiting_bet_can_be_dealt_at_six_to_five(sit):
    player = sit()
    player.click("Chip 25")
    player.scene.next_bet.change((25, 1, 1))
    player.click_in_turn("Tables", "The Neon Trap", "Sit down")
    player.settle()
    player.deal()
    assert player.session.table.view.bet == 25


def test_staying_keeps_the_shoe(sit):
    player = sit("Ts 9d Kh 8c")
    player.deal(25)
    player.play("S")
    before = player.session.table.view
    player.click_in_turn("Tables", "Stay here")
    assert player.loop.stack.at_table
    assert player.session.table.view == before


def test_the_keyboard_chooses_and_sits(sit):
    player = sit()
    player.press_in_turn(pygame.K_l, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_RETURN)
    assert player.loop.stack.at_table
    assert player.session.table.rules == ROOMS_BY_ID["london"].rules


def test_in_mid_round_one_may_look_but_not_sit(sit):
    player = sit("Ts 9d 6h 8c")
    player.deal(25)
    player.click_in_turn("Tables", "Riviera", "Sit down")
    player.press_in_turn(pygame.K_UP, pygame.K_RETURN)
    assert "Finish this round first" in player.lines
    assert player.session.table.rules == CHERRY
    assert not player.session.table.helped
    player.click_in_turn("Your table")
    assert player.session.table.helped


def test_your_table_offers_every_choice():
    assert list(wording.SIGN) == list(CHOICES)
    for name, values in CHOICES.items():
        assert len({wording.option_label(name, value) for value in values}) == len(values)


@pytest.mark.parametrize(("room", "edge"), [("cherry", "0.43%"), ("saloon", "0.57%"), ("neon", "2.00%")])
def test_the_chooser_and_help_give_a_room_the_same_edge(sit, room, edge):
    player = sit(rules=ROOMS_BY_ID[room].rules)
    player.click_in_turn("Tables")
    assert {edge, f"House edge {edge}"} <= set(player.lines)
    player.click_in_turn("Back", "Help", "Tips")
    assert f"this table still keeps {edge} of all you bet" in player.words
    player.click_in_turn("At a real table")
    assert "The main bet 0.43%" in player.words


def test_settings_that_are_a_rooms_say_so(sit):
    player = sit()
    player.click_in_turn("Tables", "Your table", "Hits", "2")
    assert "These are the rules of Downtown." in player.words
    assert {"0.45%", "Edge +0.21% · 3 hands"} <= set(player.lines)
    player.click_in_turn("Reset to the Cherry Room")
    assert "The chart is the same as the Cherry Room’s" in player.lines


def test_pointing_at_an_option_shows_its_effect(sit):
    player = sit()
    player.click_in_turn("Tables", "Your table")
    player.hover("6 to 5")
    assert "Edge +1.36%" in player.lines
    assert player.scene.rules == CHERRY


def test_a_table_that_favours_the_player_is_derived_before_it_can_be_sat_at(sit, nothing_derived):
    player, generous = sit(), Rules(decks=1)
    player.context.change(your_table=Rules(decks=2).key)
    player.click_in_turn("Tables", "Your table")
    player.click("1")
    assert known_strategy(generous) is None
    assert "Working out the edge…" in player.lines
    assert player.controls["Sit down"].why_not
    player.wait(0.7)
    assert "Your edge 0.03%" in player.words
    assert "win you 0.9 chips" in player.words
    player.click_in_turn("Sit down", "OK")
    assert player.session.table.rules == generous
    assert "Table 1" in player.lines


def test_closing_abandons_the_derivation(sit, nothing_derived):
    player = sit()
    player.click_in_turn("Tables", "Your table")
    player.click("4")
    player.controls["Back"].press()  # before the worker's next turn
    player.wait(0.7)
    assert known_strategy(Rules(decks=4)) is None


def test_surrender_and_no_hole_card_give_way_to_each_other(sit):
    player = sit()
    player.click_in_turn("Tables", "Your table", "No hole card", "Late")
    assert player.scene.rules == Rules(surrender=True)
    assert "the hole card is back" in player.words
    player.click_in_turn("No hole card")
    assert player.scene.rules == Rules(hole_card=False)
    assert "it went with the hole card" in player.words


@pytest.mark.parametrize(
    ("stored", "rules"),
    [
        ("hole_card=False", Rules(hole_card=False)),
        ("decks=3", CHERRY),
        ("surrender=True hole_card=False", CHERRY),
    ],
)
def test_the_last_settings_come_back_unless_they_are_bad(sit, stored, rules):
    player = sit()
    player.context.change(your_table=stored)
    player.click_in_turn("Tables", "Your table")
    assert player.scene.rules == rules
    player.click_in_turn("Hits")
    assert "hits_soft_17=True" in player.session.settings.your_table


def test_a_second_quick_enter_does_not_deal_in_the_new_room(sit):
    player = sit()
    player.click_in_turn("Chip 25", "Tables", "Downtown")
    player.key(pygame.K_RETURN)
    player.key(pygame.K_RETURN)
    player.settle()
    assert player.session.table.rules == ROOMS_BY_ID["downtown"].rules
    assert not player.session.table.view.hands


def test_a_tiles_figure_cannot_pass_for_an_entry_fee(sit):
    player = sit()
    player.click_in_turn("Tables")
    assert "−10.7 on average" in player.lines
    assert not [line for line in player.lines if line.startswith("costs")]
