from functools import partial

import pygame
import pytest

from game.arcade.tour import TOUR
from game.coach.chart import UPCARDS, Cell, Kind
from game.coach.spot import lone_hand
from game.coach.strategy import chart_move, edge_in_play, play_for
from game.rules.cards import RANKS
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.rooms import ROOMS_BY_ID
from game.screens.help import HelpScreen
from game.screens.help.how_to_play import how_to_play
from game.screens.help.real_table import real_table
from game.screens.help.screen import TABS
from game.screens.help.table_rules import table_rules
from game.screens.help.tips import tips
from support.odd_tables import at_every_table

SAYS = {
    "How to play": ("21, twenty-one or pontoon", "no cash value", "Beat the dealer", "Coach", "top bar"),
    "Rules": ("Blackjack pays", "soft 17", "insure", "surrender", "cut card", "refilled"),
    "Tips": (
        "hard 12 to 16 that you are not splitting",
        "aces and eights",
        "Say no to insurance",
        "The Final asks every hand of the Chart, and 97% right at the first asking earns a certificate.",
    ),
    "Company": ("Plays her hunches.", "Take up to three seats", "In 500,000 rounds"),
    "At a real table": ("Tap the felt", "Read the sign", "Buy in", "6:5", "side bets", "Dealt face down"),
    "Counting": ("2 to 6 count +1", "round down", "Press K", "ask a counter to leave"),
    "Arcade": ("The Tour", "three lives", "Today’s Cup", "bet more than the gap", "There are 24", "Press A"),
    "Keys": (
        "Backspace",
        "Split P",
        "where allowed R",
        "why W",
        "five more - +",
        "Full screen F11",
        "The Arcade A",
        "back to one O",
        "send it away G",
        "Choose a table L",
    ),
}


PAGES = partial(how_to_play, table_name="Marina"), partial(table_rules, table_name="Marina"), tips


def topics(rules, pages=PAGES):
    return [topic for page in pages for topic in (*page(rules).upper, *page(rules).lower)]


def text(rules):
    return " ".join(f"{topic.heading}. {topic.words}" for topic in topics(rules))


def test_in_a_run_the_rules_are_those_of_its_room(sit):
    player = sit()
    player.go_to(TOUR[-1])
    player.press_in_turn(pygame.K_F1)
    player.click_in_turn("Rules")
    assert "Blackjack pays 6:5" in player.words
    assert "These are the rules here: The Neon Trap" in player.words


@at_every_table
def test_each_tab_says_its_piece_and_it_all_fits(sit, rules):
    player = sit(rules=rules)
    player.click("Help")
    for tab in TABS:
        player.click(tab)
        player.wait(0.6)
        assert [words for words in SAYS[tab] if words not in player.words] == []
        assert player.loop.canvas.overflows == []
        assert player.loop.canvas.next_frame == float("inf")
    player.click("Back")
    assert player.context.stack.at_table


def test_f1_opens_and_closes_it_and_the_arrows_turn_the_pages(sit):
    player = sit()
    player.key(pygame.K_F1)
    assert isinstance(player.scene, HelpScreen)
    player.key(pygame.K_RIGHT)
    assert "Card values" in player.words
    for _ in range(2):
        player.key(pygame.K_LEFT)
    assert "Backspace" in player.words
    player.key(pygame.K_F1)
    assert player.context.stack.at_table


def test_play_keys_do_not_reach_the_table_beneath(sit):
    player = sit("Ts 7d 4h 9c")
    player.deal(25)
    before = player.session.table.view
    player.key(pygame.K_F1)
    player.key(pygame.K_h)
    assert player.session.table.view == before


@pytest.mark.parametrize(
    ("room", "says", "never"),
    [
        (
            "cherry",
            (
                "But hit 12 against a 2 or a 3.",
                "Always split aces and eights. Never split tens or fives.",
                "Double 11 unless the dealer shows an ace.",
                "Double 10 unless the dealer shows a ten or an ace.",
                "Blackjack pays 3:2",
                "up to four hands",
                "you cannot surrender",
                "three quarters",
            ),
            ("Late surrender", "hits soft 17", "But stand"),
        ),
        (
            "strip",
            (
                "also hits soft 17",
                "can split again",
                "half the bet back",
                "17 against an ace",
                "11 against any card",
            ),
            ("always stands", "cannot surrender", "Always split"),
        ),
        (
            "riviera",
            (
                "No hole card",
                "9, 10 and 11",
                "split, once",
                "aces against an ace and eights against a ten or",
            ),
            ("peek", "dealer hides", "hidden", "Any two cards"),
        ),
        (
            "saloon",
            ("One deck", "halfway", "but not after a split", "stand on sevens against a ten"),
            ("Six",),
        ),
        ("neon", ("Blackjack pays 6:5", "in steps of 5"), ("3:2",)),
    ],
)
def test_it_tells_of_this_table_and_no_other(room, says, never):
    words = text(ROOMS_BY_ID[room].rules)
    assert [claim for claim in says if claim not in words] == []
    assert [claim for claim in never if claim in words] == []


@at_every_table
def test_the_tips_pictures_show_the_charts_move(rules):
    def values(group):
        return tuple(min(RANKS.index(name[0]) + 1, 10) for name in group.names.split() if name != "back")

    hands = [topic.picture for topic in topics(rules, [tips]) if len(topic.picture) == 3]
    assert len(hands) == 4 + rules.surrender
    for hand, _, dealer in hands:
        assert ("back" in dealer.names) == rules.hole_card
        if hand.caption != "No insurance":
            assert chart_move(lone_hand(values(hand), *values(dealer), rules)).name == hand.caption.upper()
    assert all(
        play_for(Cell(Kind.PAIR, card, up), rules).move is not Action.SPLIT
        for card in (5, 10)
        for up in UPCARDS
    )


def test_it_is_written_for_a_beginner():
    rules = ROOMS_BY_ID["strip"].rules
    for page in PAGES:
        first = next(
            topic for topic in topics(rules, [page]) if "soft" in topic.words or "hard" in topic.words
        )
        assert "soft. Any other" in first.words
    assert "aim for 21" not in text(rules).lower()
    assert "2 to 6 is weak" in text(rules)
    assert "7 to an ace is strong" in text(rules)


def test_the_losses_at_a_real_table_are_our_own_edges():
    losses = dict(real_table(CHERRY).lower[-1].picture[0].edges)
    assert losses == {
        "The main bet": 0.00426,
        "At 6:5": pytest.approx(edge_in_play(Rules(blackjack_pays="6:5"))),
        "Insurance": pytest.approx((215 - 2 * 96) / 311),
    }
