from pathlib import Path

import pygame
import pytest

from game.coach.advice import advice_for
from game.coach.chart import CELLS, Cell, Kind, typical_spot
from game.coach.strategy import play_for
from game.records.settings import OddsShown
from game.screens.chart import ChartScreen, printout
from game.screens.shared.chart_colours import ON_PAPER, ON_SCREEN
from game.screens.shared.chart_grid import grid_in
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from support.colours import contrast

GRID = grid_in(Box(0, 0, 1500, 500))


def open_chart(player):
    player.click("Chart")
    player.wait(0.4)
    assert isinstance(player.scene, ChartScreen)
    return player


def point_at(player, name):
    player.hover(name)
    player.frame()  # the worker's turn
    return player.words


@pytest.fixture
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "Mes documents é"
    folder.mkdir()
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: folder)
    return folder


def test_every_cell_has_a_square_with_its_play():
    for cell in CELLS:
        if (cell.kind, cell.total) != (Kind.SOFT, 12):
            assert cell in GRID.square_of(cell).cells
            assert play_for(GRID.square_of(cell).cell) is play_for(cell)


@pytest.mark.parametrize("palette", [ON_SCREEN, ON_PAPER])
def test_every_letter_stands_out_from_its_square(palette):
    for paint in palette.values():
        assert contrast(paint.fill, paint.ink) >= 4.5, paint


def test_pointing_at_a_square_gives_its_reason_and_numbers(sit):
    words = point_at(open_chart(sit()), "eights against a ten")
    assert "Split eights against a ten" in words
    assert "damage control" in words
    assert "Split −47.5" in words
    assert "Dealer busts 23%" in words
    assert "Your hand" not in words


def test_every_reason_fits_in_the_smallest_window(sit):
    player = open_chart(sit())
    reasons = {advice_for(typical_spot(square.cell)).reason: square.name for square in GRID.squares.values()}
    for reason, name in reasons.items():
        assert reason in point_at(player, name)
        assert player.loop.canvas.overflows == []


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
    assert player.focused == "Save to print"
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


def test_it_saves_a_page_to_print_and_overwrites_nothing(sit, documents):
    player = open_chart(sit())
    player.click("Save to print")
    (first,) = documents.iterdir()
    assert pygame.image.load(first).size == printout.A4_LANDSCAPE
    assert "The chart is saved as" in player.words
    player.click("Save to print")
    assert len(list(documents.iterdir())) == 2


def test_a_full_disk_gets_a_notice_and_leaves_no_file(sit, documents, monkeypatch):
    def full(file, data):
        raise OSError(28, "No space left on device")

    player = open_chart(sit())
    monkeypatch.setattr(Path, "write_bytes", full)
    player.click("Save to print")
    assert "No space left on device" in player.words
    assert list(documents.iterdir()) == []


def test_the_printed_page_has_every_square_and_nothing_overflows(sit):
    sit()
    canvas = Canvas(printout.A4_LANDSCAPE)
    printout.draw_sheet(canvas)
    assert " ".join(square.letters for square in GRID.squares.values()) in " ".join(canvas.words())
    assert canvas.overflows == []
