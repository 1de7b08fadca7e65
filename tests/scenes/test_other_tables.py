"""Each rule of another table, as the player meets it on the felt."""

from contextlib import closing

import pygame
import pytest

from game.context import Place
from game.records.settings import OddsShown
from game.rules import events as ev
from game.rules.house_rules import Rules
from game.rules.rooms import ROOMS, ROOMS_BY_ID
from game.rules.view import Phase
from game.ui.art import shoe
from game.ui.art.outfit import zoomed
from game.ui.canvas import Canvas
from game.ui.table.layout import layout_for
from game.ui.table.shoe import draw_loaded_shoe
from support.tours.table import change_table, run_dry, wait_for

MOVES = "Hit", "Stand", "Double", "Split", "Surrender"


def at(sit, room, cards, bet=(100,), **settings):
    player = sit(cards, rules=ROOMS_BY_ID[room].rules)
    player.context.change(**settings)
    player.deal(*bet)
    return player


def awake(player):
    return [name for name in MOVES if name in player.controls and not player.controls[name].why_not]


def heard(player, monkeypatch):
    sounds = []
    monkeypatch.setattr(player.context.playback, "_play", sounds.append)
    return sounds


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_surrender_has_a_button_only_where_it_is_offered(sit, room):
    player = at(sit, room.id, "Ts 9d 6h 9c")
    assert ("Surrender" in player.controls) == room.rules.surrender
    player.key(pygame.K_r)
    assert player.session.table.view.hands[0].surrendered == room.rules.surrender


def test_a_surrender_has_its_own_moment(sit, monkeypatch):
    player = at(sit, "boardwalk", "Ts Td 6h 9c", coach=True)
    sounds = heard(player, monkeypatch)
    player.play("R")
    for words in "Half your bet comes back", "Surrendered · you lose 50", "950", "Right: surrender 16":
        assert words in player.words
    assert "Dealer wins" not in player.words
    assert "surrender" in sounds
    assert "lose" not in sounds


def test_the_dealer_s_hit_on_soft_17_is_explained(sit):
    player = at(sit, "downtown", "Ts 6d 9h Ac 3s")
    player.click("Stand")
    wait_for(player, ev.DealerDrew, 0.5)
    assert "At this table the dealer hits it" in player.words
    player.settle()
    assert "Dealer’s 20 beats 19" in player.words


@pytest.mark.parametrize(
    ("second", "result"), [("9c", "Pays 3 to 2 · you win 150"), ("Ac", "Two blackjacks")]
)
def test_with_no_hole_card_a_blackjack_waits_for_the_second_card(sit, second, result):
    player = sit(f"As Td Kh {second}", rules=Rules(hole_card=False))
    player.context.change(coach=True)
    player.click("Chip 100")
    player.click("Deal")
    said = set()
    while len(player.context.playback.shown.dealer) < 2:
        said |= set(player.lines)
        player.frame(elapsed=0.05)
    assert "One card to come" in said
    assert not said & {"Blackjack", "Three to two!", "Push"}
    player.settle()
    assert result in player.words


def test_with_no_hole_card_insurance_waits_for_the_second_card(sit):
    player = at(sit, "london", "Ts Ad 9h Kc")
    assert "if the dealer’s next card is a ten" in player.words
    player.play("I")
    assert "Insurance 50" in player.lines
    player.play("S")
    assert "Insurance pays" in player.lines
    assert "Dealer’s blackjack · you break even" in player.lines


def test_six_to_five_is_never_called_three_to_two(sit):
    player = at(sit, "neon", "As 9d Kh 9c", coach=True)
    assert "Pays 6 to 5 · you win 120" in player.lines
    assert "Six to five" in player.lines


def test_an_odd_bet_is_rounded_down_on_moving_to_six_to_five(sit):
    player = sit("Ts 9d Th Ac")
    player.session.table.deal(37)
    player.go_to(Place.TABLE)
    player.play("S")
    assert "Next bet 37" in player.lines
    player.click("Chip 10")
    player.settle()
    change_table(player, "The Neon Trap")
    player.settle()
    assert "Bet 45" in player.lines
    player.click("Undo")
    assert player.scene.next_bet.amount % 5 == 0
    assert player.controls["Deal"].why_not is None


@pytest.mark.parametrize(
    ("room", "cards", "moves", "button", "reason"),
    [
        ("saloon", "5s 6d 4h Tc", "", "Double", "This table doubles on 10 and 11 only"),
        ("saloon", "8s 6d 8h Tc 3c", "P", "Double", "This table has no double after a split"),
        ("riviera", "8s 6d 8h 8c", "P", "Split", "Two hands at most"),
        ("strip", "2s 6d 3h Tc 4c", "H", "Surrender", "Surrender is for your first move only"),
    ],
)
def test_a_refusal_names_the_rule(sit, room, cards, moves, button, reason):
    player = at(sit, room, cards)
    player.play(moves)
    player.click(button)
    assert reason in player.lines


def test_an_ace_that_may_split_again_can_only_stand_or_split(sit):
    player = at(sit, "strip", "As 6d Ah Tc Ad")
    player.play("P")
    assert awake(player) == ["Stand", "Split"]


def test_the_shoe_is_as_long_as_its_decks_and_stays_in_the_window(sit):
    ends = []
    for decks in 1, 2, 4, 6, 8:
        player = sit(rules=Rules(decks=decks))
        canvas, view = player.loop.canvas, player.session.table.view
        painters = {picture: args[1] for picture, args in canvas.pictures.painted_by(zoomed).items()}
        (body,), (mark,) = (
            [stamp for stamp in canvas._stamps if painters.get(stamp[0]) is art]
            for art in (shoe.shoe, shoe.mark)
        )
        whole = canvas.picture(zoomed, 1, shoe.shoe, (view.rules.shoe_size,))
        assert whole is body[0]
        solid = whole.get_bounding_rect(250).right - whole.width / 2
        ends.append(layout_for(canvas.box).shoe[0] + solid / canvas.scale)
        front, back = (shoe.card_offset(cards)[0] for cards in (0, view.rules.shoe_size))
        picture, (x, *_), _, (margin, _) = mark
        marked = (x - margin + picture.width / 2) / canvas.scale - layout_for(canvas.box).shoe[0]
        assert (marked - front) / (back - front) == pytest.approx(view.cut / view.rules.shoe_size, abs=0.06)
    assert ends == sorted(set(ends))
    assert ends[-1] < 1600


@pytest.mark.parametrize("holds", [52, 416])
def test_the_shoe_shows_the_cards_that_are_left_and_no_more_with_few_pictures(sit, holds):
    sit()
    canvas, surface, at = Canvas((1600, 900)), pygame.Surface((1600, 900)), pygame.Vector2(400, 300)

    def paper_at(place):
        return surface.get_at(at + shoe.card_offset(place)).b > 150

    for left in range(holds + 1):
        canvas.begin(0)
        draw_loaded_shoe(canvas, tuple(at), 1, holds, left, None)
        canvas.present(surface)
        assert left < 12 or any(paper_at(place) for place in range(left - 6, left))
        assert not any(paper_at(place) for place in range(left + 6, holds))
    assert len(canvas.pictures.painted_by(zoomed)) < 4 + holds / 30


def test_a_new_table_begins_with_a_shuffle(sit):
    player = sit()
    change_table(player, "Downtown")
    wait_for(player, ev.Shuffled, 0.5)
    assert "A fresh shoe of two decks" in player.lines


def test_a_dry_shoe_takes_in_the_tray_and_fresh_odds_stand_in():
    with closing(run_dry((960, 540))) as player:
        player.context.change(coach=True, why_pinned=True, odds=OddsShown.THIS_SHOE)
        player.loop.redraw()
        player.settle()
        assert "Average chips won on a bet of 10" in player.lines
        player.click("Hit")
        wait_for(player, ev.TrayShuffled, 0.5)
        assert "The shoe is empty" in player.lines
        player.settle()
        assert player.context.playback.shown.phase is Phase.BETTING


def test_as_at_a_real_table_the_totals_wait_for_the_result(sit):
    player = sit("Ts 9d 4h Tc 3s")
    player.key(pygame.K_ESCAPE)
    player.click("As at a real table")
    player.click("Clocks")
    assert not player.session.settings.clocks
    player.click("Back to the table")
    player.settle()
    player.deal(25)
    assert not {"14", "9"} & set(player.lines)
    player.play("H")
    assert "17" not in player.lines
    player.play("S")
    assert {"17", "19"} <= set(player.lines)
