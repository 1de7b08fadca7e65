from itertools import pairwise

import pygame
import pytest

from game.coach.advice import advice_for
from game.coach.chart import CELLS, Cell, Kind, typical_spot
from game.coach.sentences import rule_for, sentences_for
from game.coach.squares import printed_rows, squares_for
from game.coach.strategy import play_for
from game.records.settings import OddsShown
from game.rules.house_rules import CHERRY, Rules
from game.rules.rooms import ROOMS_BY_ID
from game.rules.rule_words import rules_in_words
from game.screens.chart import ChartScreen
from game.screens.chart.layout import chart_layout
from game.screens.shared.chart_colours import ON_PAPER, ON_SCREEN
from game.screens.shared.chart_grid import grid_in
from game.ui.geometry import Box
from support.colours import contrast
from support.odd_tables import at_every_table
from support.tours.table import run_dry

BOX = Box(0, 0, 1500, 500)
GRID = grid_in(BOX, CHERRY)
STRIP = ROOMS_BY_ID["strip"].rules


def open_chart(player):
    player.click("Chart")
    player.wait(0.4)
    assert isinstance(player.scene, ChartScreen)
    return player


def point_at(player, name):
    player.hover(name)
    player.frame()  # the worker's turn
    return player.words


@at_every_table
def test_every_cell_has_a_square_with_its_play(rules):
    grid = grid_in(BOX, rules)
    assert [square.cells for square in grid.squares.values()] == list(squares_for(rules))
    for cell in CELLS:
        if (cell.kind, cell.total) != (Kind.SOFT, 12):
            assert grid.square_of(cell).play is play_for(cell, rules)


def test_a_total_that_plays_unlike_its_neighbours_gets_its_own_row():
    middle = [str(total) for total in range(9, 17)]
    assert list(printed_rows(CHERRY)[Kind.HARD]) == ["4–8", *middle, "17+"]
    odd = Rules(decks=1, hits_soft_17=True, surrender=True)
    assert list(printed_rows(odd)[Kind.HARD]) == ["4–7", "8", *middle, "17", "18+"]


@pytest.mark.parametrize("palette", [ON_SCREEN, ON_PAPER])
def test_every_letter_stands_out_from_its_square(palette):
    for paint in palette.values():
        assert contrast(paint.fill, paint.ink) >= 4.5, paint


def test_pointing_at_a_square_gives_its_reason_and_numbers(sit):
    words = point_at(open_chart(sit()), "eights against a ten")
    assert "Split eights against a ten" in words
    assert "damage control" in words
    assert "Split −47.5" in words
    assert "Rule: Always split aces and eights." in words
    assert "Dealer busts" not in words
    assert "You bust if" not in words
    assert "Your hand" not in words


@at_every_table
def test_the_table_its_sentences_and_every_reason_fit_in_the_smallest_window(sit, rules):
    player = open_chart(sit(rules=rules))
    assert f"Basic strategy: {player.context.name_of(rules)}" in player.lines
    assert set(rules_in_words(rules).values()) <= set(player.lines)
    assert " ".join(sentence.text for sentence in sentences_for(rules)) in player.words
    squares = grid_in(BOX, rules).squares.values()
    # Against these upcards come the surrenders and the longest reasons. The Cherry Room gets them all.
    spots = {
        it.name: typical_spot(it.cell, rules) for it in squares if rules == CHERRY or it.cell.up in (1, 10)
    }
    texts = {f"Rule: {rule_for(spot)} {advice_for(spot).reason}": name for name, spot in spots.items()}
    for text, name in texts.items():
        assert text in point_at(player, name)
        assert player.loop.canvas.overflows == []


def test_a_square_that_differs_is_marked_and_says_what_the_cherry_room_does(sit):
    player = open_chart(sit(rules=STRIP, size=(1600, 900)))
    picture, grid = player.picture, chart_layout(player.loop.canvas.box, STRIP, None).grid
    marked = {
        square.name
        for square in grid.squares.values()
        if picture.get_at((round(square.box.x + 2), round(square.box.y + 2))) == pygame.Color("white")
    }
    assert marked == {
        square.name for square in grid.squares.values() if square.play is not play_for(square.cell, CHERRY)
    }
    assert f"{len(marked)} hands unlike the Cherry Room’s" in player.lines
    words = point_at(player, "eights against an ace")
    assert "In the Cherry Room: Split" in words
    assert "Surrender −50.0" in words
    assert "As in the Cherry Room" in point_at(player, "eights against a 9")


@pytest.mark.parametrize(
    ("room", "letters"), [("cherry", set()), ("boardwalk", {"R"}), ("strip", {"R", "Rs", "Rp"})]
)
def test_the_key_has_only_the_tables_plays(sit, room, letters):
    lines = open_chart(sit(rules=ROOMS_BY_ID[room].rules)).lines
    assert {before for before, line in pairwise(lines) if line.startswith("Surrender,")} == letters


@pytest.mark.parametrize("odds", list(OddsShown))
def test_the_reason_waits_for_the_worker(sit, odds):
    player = sit()
    player.context.change(odds=odds)
    open_chart(player)
    player.hover("eights against a ten")
    assert "Rule: Always split aces and eights." in player.words
    assert "damage control" not in player.words
    player.frame()
    assert "damage control" in player.words


def test_pointing_at_a_sentence_lights_its_squares_and_a_click_drills_them(sit):
    player = open_chart(sit(size=(1600, 900)))

    def colours():
        boxes = (player.controls[name].box for name in ("9 against a 2", "10 against a 2"))
        return [player.picture.get_at((round(box.cx), round(box.y + 5))) for box in boxes]

    nine, ten = colours()
    assert "Double 9 against a 6" in point_at(player, "Double 9 against 3 to 6.")
    assert colours()[0] == nine
    assert colours()[1] != ten
    player.hover("Back")
    assert colours() == [nine, ten]
    player.click("Double 9 against 3 to 6.")
    assert player.scene.question.cell[:2] == (Kind.HARD, 9)


def test_every_sentence_can_be_drilled(sit):
    player = sit(rules=STRIP)
    open_chart(player)
    for sentence in sentences_for(STRIP):
        player.click(sentence.text)
        assert player.scene.question.cell in sentence.cells
        player.context.stack.pop()
        player.wait(0.7)


def test_the_keyboard_alone_moves_among_the_squares(sit):
    player = open_chart(sit())
    player.key(pygame.K_TAB)
    assert "Hit 12 against a 2" in player.words
    for key in (pygame.K_UP, pygame.K_RIGHT):
        player.key(key)
    assert "Double 11 against a 3" in player.words
    for _ in range(9):
        player.key(pygame.K_RIGHT)
    assert "Hit soft 16 against a 2" in player.words
    player.key(pygame.K_TAB)
    assert player.focused == "Double soft 15 and 16 against 4 to 6."
    player.key(pygame.K_DOWN)
    assert "Rule: Double soft 17 and 18 against 3 to 6." in player.words
    player.key(pygame.K_TAB)
    assert player.focused == "Basic"
    player.key(pygame.K_ESCAPE)
    assert player.context.stack.at_table


def test_opening_it_mid_hand_shows_that_hand_and_counts_as_help(sit):
    player = sit("4s Kd 5h 9c 7d")
    player.deal(25)
    player.play("H")
    assert not player.session.table.helped
    words = open_chart(player).words
    assert "Your hand: 16" in words
    assert "Close call" in words
    assert "Your hand: 16" not in point_at(player, "9 against a 3")
    assert "Your hand: 16" in point_at(player, "16 against a ten")
    player.click("Back")
    player.settle()
    player.play("S")
    assert player.session.table.feedback.helped


def test_the_live_square_is_ringed_in_the_coachs_yellow(sit):
    player = sit("Ts 7d 4h 9c", size=(1600, 900))
    player.deal(25)
    point_at(open_chart(player), "9 against a 3")
    box = player.controls["14 against a 7"].box
    assert player.picture.get_at((round(box.cx), round(box.bottom + 3))) == pygame.Color("#ffd60a")


def test_opening_it_between_rounds_is_not_help(sit):
    player = open_chart(sit("Ts 7d 4h 9c"))
    player.click("Back")
    player.settle()
    player.deal(25)
    assert not player.session.table.helped


def test_the_insurance_question_and_aces_that_cannot_be_split(sit):
    player = sit("As Ad Ah 9c")
    player.click("Max")
    player.deal()
    assert "too few chips to split" in open_chart(player).words
    player = sit("9s Ad 7h 9c")
    player.deal(25)
    assert "Dealer blackjack 31.1%" in open_chart(player).words


@pytest.mark.parametrize(("up", "name", "letter"), [("2d", "a 2", "H"), ("6d", "a 6", "D")])
def test_aces_that_cannot_be_split_get_a_square_of_their_own(sit, up, name, letter):
    player = sit(f"As {up} Ah 9c", size=(1600, 900))
    player.click("Max")
    player.deal()
    assert f"A,A that cannot be split: {letter}" in open_chart(player).words
    assert "Split aces" in point_at(player, f"aces against {name}")
    box = player.controls[f"soft 12 against {name}"].box
    assert player.picture.get_at((round(box.cx), round(box.bottom + 3))) == pygame.Color("#ffd60a")
    assert "Your hand: soft 12" in point_at(player, f"soft 12 against {name}")
    player.click(f"soft 12 against {name}")
    assert player.scene.question.cell == Cell(Kind.SOFT, 12, int(up[0]))


def test_the_odds_setting_is_followed(sit):
    player = sit("Ts 7d 4h 9c")
    player.deal(25)
    player.context.change(odds=OddsShown.THIS_SHOE)
    assert "this shoe" in open_chart(player).words
    assert "fresh shoe" in point_at(player, "9 against a 3")
    player.context.change(odds=OddsShown.HIDDEN)
    words = point_at(player, "9 against a 4")
    assert "Double 9 against a 4" in words
    assert "Average result" not in words


def test_fresh_shoe_odds_stand_in_when_too_few_cards_are_left():
    player = run_dry((960, 540))
    player.context.change(odds=OddsShown.THIS_SHOE)
    assert player.session.table.unseen is None
    assert "From a fresh shoe" in open_chart(player).words


def test_the_chart_does_not_give_away_the_hole_card(sit):
    pictures = []
    for rest in ("9c 2c", "2c 9c"):
        player = sit(f"Ts Kd 4h {rest}")
        player.context.change(odds=OddsShown.THIS_SHOE)
        player.deal(25)
        pictures.append(pygame.image.tobytes(open_chart(player).picture, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_click_on_a_square_drills_it(sit):
    player = open_chart(sit())
    player.click("soft 18 against a 9")
    assert player.scene.question.cell == Cell(Kind.SOFT, 18, 9)
    assert not isinstance(player.scene, ChartScreen)


def test_a_double_click_in_the_menu_opens_the_chart_at_the_live_hand(sit):
    player = sit("Ts 7d 4h 9c")
    player.deal(25)
    player.key(pygame.K_ESCAPE)
    at = player.controls["Chart"].box.centre
    player.click(at)
    player.click(at)
    assert isinstance(player.scene, ChartScreen)
    assert player.scene.hover in GRID.squares
    assert "Your hand: 14" in player.words


def test_a_still_chart_asks_for_no_frames(sit):
    assert open_chart(sit()).loop.canvas.next_frame == float("inf")
