"""Things that a new player could misread, or try in vain."""

from itertools import pairwise

import pygame
import pytest

from game.rules.house_rules import Rules
from game.rules.view import HandAt, Phase
from game.ui.art.cards import RATIO
from game.ui.table.layout import layout_for
from game.ui.table.spreads import DEALER, spreads


def places(player):
    return spreads(layout_for(player.loop.canvas.box), player.session.table.view)


def test_the_player_s_own_stacks_bet(sit):
    player = sit()
    player.click("Own 25")
    player.drag("Own 50", layout_for(player.loop.canvas.box).circle)
    assert "Bet 75" in player.lines
    player.drag("Own 10", "Own 25")
    assert "Bet 75" in player.lines


@pytest.mark.parametrize(
    ("cards", "moves", "tag"),
    [
        ("Ts Ad Kh 7c", "I S", "20 beats 18 · you win 62.5 in all"),
        ("Ts Ad 9h Kc", "I", "Dealer’s blackjack · you break even"),
        ("Ts Ad 7h 8c", "I S", "Dealer’s 19 beats 17 · you lose 187.5 in all"),
    ],
)
def test_an_insured_round_gives_one_figure(sit, cards, moves, tag):
    player = sit(cards)
    player.deal(100, 25)
    player.play(moves)
    assert tag in player.lines
    assert [line for line in player.lines if "125" in line] == ["Next bet 125"]


def test_an_insured_blackjack_says_why_it_pays_less(sit):
    player = sit("As Ad Kh 7c", rules=Rules(blackjack_pays="6:5"))
    player.deal(50)
    player.play("I")
    assert "Pays 6 to 5, less insurance · you win 35 in all" in player.lines


def flick(player, name):
    """The pointer arrives and clicks within one frame, as on a touch screen."""
    kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    player.frame(*(player.mouse(kind, name) for kind in kinds))


def enter_on(player, name):
    while player.focused != name:
        player.key(pygame.K_TAB)
    player.key(pygame.K_RETURN)


@pytest.mark.parametrize("press", [flick, enter_on, lambda player, name: [flick(player, name) for _ in "12"]])
@pytest.mark.parametrize(
    ("name", "reason"),
    [("Deal", "Finish this round first"), ("Max", "Already the most"), ("Clear", "No bet yet")],
)
def test_a_press_that_worked_is_not_refused_afterwards(sit, name, reason, press):
    player = sit("Ts 9d 6h 9c")
    player.click("Chip 25")
    press(player, name)
    for _ in range(25):
        assert reason not in player.lines
        player.frame(elapsed=0.1)
    player.click(name)
    assert reason in player.lines


@pytest.mark.parametrize(
    ("press", "cue"),
    [
        (lambda p: p.click("Stand"), "Wait a moment, then click"),
        (lambda p: p.key(pygame.K_s), "Wait a moment, then press"),
    ],
)
def test_mashing_a_lit_move_is_told_to_wait(sit, press, cue):
    player = sit("Ts 9d Th 9c")
    player.click("Chip 25")
    player.click("Deal")
    for _ in range(6):
        player.wait(0.3)
        press(player)
    assert player.session.table.view.phase is Phase.PLAYER_TURN
    assert cue in player.lines
    player.wait(0.7)
    assert cue not in player.lines
    press(player)
    assert player.session.table.view.phase is Phase.BETTING


@pytest.mark.parametrize("moves", ["P P", "P P P", "P P P S"])
def test_split_hands_have_even_clear_gaps(sit, moves):
    player = sit("8s 6d 8h Tc 8d 8c 9s 2h")
    player.deal(25)
    player.play(moves)
    boxes = [seat.box for place, seat in places(player).items() if place != DEALER]
    gaps = [following.x - one.right for one, following in pairwise(boxes)]
    assert min(gaps) >= 30
    assert max(gaps) - min(gaps) < 1


def test_a_double_s_card_lies_clear_of_the_others(sit):
    player = sit("5s 9d 6h Tc 2d")
    player.deal(25)
    player.play("D")
    _, (_, second), (_, sideways) = places(player)[HandAt()].cards
    assert sideways.x - sideways.width * RATIO / 2 > second.x + second.width / 2


def test_the_largest_bet_is_a_heap(sit):
    player = sit()
    player.click("Max")
    assert player.scene.next_bet.chips == (500, 100, 100, 100, 100, 100)


def test_split_aces_are_said_to_get_one_card(sit):
    player = sit("As 7d Ah Tc 9s 5d")
    player.deal(25)
    player.play("P")
    assert "Split aces get one card each" in player.lines


@pytest.mark.parametrize("size", [(960, 540), (1024, 768), (2560, 1080)])
def test_neither_a_notice_nor_the_dealer_s_total_can_meet_the_bubble(sit, size):
    player = sit("Ts 2d 9h 2c 2s 2h As Ah Ad Ac 3s 3h", size=size)
    player.deal(25)
    player.play("S")
    window, dealer = player.loop.canvas.box, places(player)[DEALER]
    bubble = layout_for(window).bubble
    assert bubble.right < dealer.badge[0] - dealer.badge_radius
    assert bubble.right < player.scene.notice_space(window).x
