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
from support.player import BETWEEN_BURSTS

each_copy = pytest.mark.parametrize("copy", COPIES, ids=lambda copy: copy.label)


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


@each_copy
def test_each_is_saved_under_its_tables_name_and_overwrites_nothing(sit, documents, copy):
    player = save(sit(), copy.button)
    (first,) = documents.iterdir()
    before = first.read_bytes()
    assert pygame.image.load(first).size == copy.pixels
    assert f"{copy.label}-cherry" in first.name
    assert f"The {copy.name} is saved as" in player.words
    player.click(copy.button)
    save(sit(rules=Rules(hole_card=False)), copy.button)
    assert sorted("london" in file.name for file in documents.iterdir()) == [False, False, True]
    assert first.read_bytes() == before


def test_the_wallet_card_folds_to_the_size_of_a_bank_card(sit, documents):
    save(sit(), "Wallet card")
    (file,) = documents.iterdir()
    (pixels_a_metre,) = struct.unpack_from(">I", file.read_bytes().partition(b"pHYs")[2])
    canvas = Canvas(pygame.image.load(file).size)
    card, millimetres = pocket.wallet_card(canvas.box), 1000 * canvas.scale / pixels_a_metre
    assert (card.w / 4 * millimetres, card.h * millimetres) == pytest.approx((54, 85.6))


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
        copy.draw(canvas, rules)
        words = " ".join(canvas.words())
        drawn = [line for line in canvas.words() if line in letters]
        assert " ".join(letters) in " ".join(drawn)
        assert len(drawn) == len(letters) + len(set(letters))
        wanted = room_of(rules).name, "Never take insurance", "Double, ", *rules_in_words(rules).values()
        assert [text for text in wanted if text not in words] == []
        assert canvas.overflows == []
