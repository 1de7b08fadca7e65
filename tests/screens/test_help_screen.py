import pygame
import pytest

from game.coach import odds
from game.coach.chart import INSURANCE, Cell, Kind, typical_spot
from game.coach.grading import HOUSE_EDGE
from game.coach.odds_engine.decision_odds import decision_odds
from game.screens.help import HelpScreen, topics
from game.screens.help.screen import TABS
from support.reference import reference_rows

SAYS = {
    "How to play": ("21, twenty-one or pontoon", "no cash value", "Hit or stand", "Coach"),
    "Rules": ("3:2", "soft 17", "four hands", "insure", "surrender", "cut card", "refilled"),
    "Tips": ("hard 12 to 16 that you are not splitting", "Aces and eights", "Say no to insurance"),
    "At a real table": ("for these rules", "hits soft 17", "6:5", "No strategy here beats the house"),
    "Keys": ("Backspace", "Split P", "Full screen F11"),
}


def test_each_tab_says_its_piece_and_it_all_fits(sit):
    player = sit()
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


def test_the_figures_in_the_tips_are_our_odds():
    captions = [
        prop.caption for topic in topics.TIPS.topics for prop in topic.picture if hasattr(prop, "caption")
    ]
    for total, up in ((14, 5), (15, 10)):
        assert f"Busts {decision_odds(typical_spot(Cell(Kind.HARD, total, up))).dealer_bust:.0%}" in captions
    assert f"Blackjack {decision_odds(typical_spot(INSURANCE)).dealer_blackjack:.0%}" in captions


def test_the_cost_of_six_to_five_follows_from_how_often_a_blackjack_is_paid():
    paid = next(
        float(row["frequency"]) for row in reference_rows("round_outcomes.csv") if row["net"] == "1.5"
    )
    edge = HOUSE_EDGE + paid * (odds("A K", "5").stand - 6 / 5)
    losses = dict(topics.REAL_TABLE.topics[-1].picture[0].amounts)
    assert losses["These rules"] == round(1000 * HOUSE_EDGE)
    assert losses["Blackjack pays 6:5"] == round(1000 * edge)
    assert edge / HOUSE_EDGE == pytest.approx(4, abs=0.25)
