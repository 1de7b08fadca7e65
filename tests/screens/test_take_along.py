import struct
from pathlib import Path

import pygame
import pytest

from game.coach.squares import squares_for
from game.coach.strategy import play_for
from game.rules.house_rules import Rules
from game.rules.rooms import room_of
from game.rules.rule_words import rules_in_words
from game.screens.chart import pocket
from game.screens.chart.take_along import COPIES
from game.screens.shared.chart_grid import LETTERS
from game.ui.canvas import Canvas
from support.odd_tables import at_every_table
from support.player import BETWEEN_BURSTS, lines_on
from support.tours.practice import clear_the_final

each_copy = pytest.mark.parametrize("copy", COPIES, ids=lambda copy: copy.file_stem)


@pytest.fixture
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "Mes documents é"
    folder.mkdir()
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: folder)
    return folder


def save(player, button):
    player.click("Chart")
    player.wait(BETWEEN_BURSTS)
    player.click(button)
    return player


def pixels_a_mm(file):
    across, down, in_metres = struct.unpack_from(">IIB", file.read_bytes().partition(b"pHYs")[2])
    assert (down, in_metres) == (across, 1)
    return across / 1000


@pytest.mark.parametrize("button", ["Save to print", "Wallet card", "Save as a picture"])
def test_each_page_prints_within_half_inch_margins_on_a4_and_us_letter(sit, documents, button):
    player = sit()
    if button == "Save as a picture":
        clear_the_final(player, but=0)
        player.click_in_turn("Practice", "Test", "Long: the Final", button)
    else:
        save(player, button)
    (file,) = documents.iterdir()
    width, height = (pixels / pixels_a_mm(file) for pixels in pygame.image.load(file).size)
    for long, short in (297, 210), (279.4, 215.9):
        assert 0.8 * long < width <= round(long - 25.4, 1)
        assert 0.8 * short < height <= round(short - 25.4, 1)


@each_copy
def test_each_is_saved_under_its_tables_name_and_overwrites_nothing(sit, documents, copy):
    player = save(sit(), copy.label)
    (first,) = documents.iterdir()
    before = first.read_bytes()
    assert pygame.image.load(first).size == copy.pixels
    assert f"{copy.file_stem}-cherry" in first.name
    assert f"The {copy.name} is saved as" in player.words
    player.click(copy.label)
    save(sit(rules=Rules(hole_card=False)), copy.label)
    assert sorted("london" in file.name for file in documents.iterdir()) == [False, False, True]
    assert first.read_bytes() == before


def test_the_wallet_card_folds_to_the_size_of_a_bank_card(sit, documents):
    save(sit(), "Wallet card")
    (file,) = documents.iterdir()
    canvas = Canvas(pygame.image.load(file).size)
    (card, indices), millimetres = pocket.wallet_cards(canvas.box), canvas.scale / pixels_a_mm(file)
    for size in (card.w / 4, card.h), (indices.w, indices.h):
        assert [side * millimetres for side in size] == pytest.approx([54, 85.6])
    picture = pygame.image.load(file)
    ink = pygame.mask.from_threshold(picture, "white", (2, 2, 2, 255))
    ink.invert()
    first, *rest = ink.get_bounding_rects()
    assert picture.get_rect().inflate(-20, -20).contains(first.unionall(rest)), "it runs off the page"


def test_a_full_disk_gets_a_notice_and_leaves_no_file(sit, documents, monkeypatch):
    def full(file, data):
        raise OSError(28, "No space left on device")

    player = sit()
    monkeypatch.setattr(Path, "write_bytes", full)
    assert "No space left on device" in save(player, "Save to print").words
    assert list(documents.iterdir()) == []


@at_every_table
def test_each_has_all_nine_rules_every_square_and_a_whole_key(sit, rules):
    sit()
    letters = [LETTERS[play_for(cells[0], rules)] for cells in squares_for(rules)][:-1]
    for copy in COPIES:
        canvas = Canvas(copy.pixels)
        copy.draw(canvas, room_of(rules))
        words = " ".join(lines_on(canvas))
        drawn = [line for line in lines_on(canvas) if line in letters]
        assert " ".join(letters) in " ".join(drawn)
        assert len(drawn) == len(letters) + len(set(letters))
        wanted = room_of(rules).name, "Never take insurance", "Double, ", *rules_in_words(rules).values()
        assert [text for text in wanted if text not in words] == []
        assert canvas.overflows == []
