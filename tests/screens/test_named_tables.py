"""Several tables of the player's own, each under a name that they type."""

import pygame
import pytest

from game.context import Place
from game.records.names import LONGEST_NAME
from game.records.settings import load_settings
from game.records.storage import schema
from game.rules import Rules
from game.rules.rooms import ROOMS
from support.counting import type_text
from support.tours.practice import clear_the_final

FOUR, TWO = Rules(decks=4), Rules(decks=2)


def sit_at_a_new_table(player, decks, name):
    player.click_in_turn("Tables", "Custom")
    player.click_in_turn(*["Custom"] * bool(player.session.settings.tables), decks, "Sit down")
    type_text(player, name)
    player.press_in_turn(pygame.K_RETURN)
    player.settle()


def test_a_second_table_leaves_the_first_and_each_has_its_name_everywhere(sit, tmp_path):
    player = sit(folder=tmp_path)
    for decks, name in ("4", "Marina, main floor"), ("2", "High limit"):
        sit_at_a_new_table(player, decks, name)
        player.deal(10)
        player.play_by_the_chart()
    assert not player.session.settings.muted  # by the M that was typed
    player.session.close()
    player = sit(folder=tmp_path)
    assert player.session.settings.table_names == {FOUR: "Marina, main floor", TWO: "High limit"}
    clear_the_final(player, but=0)
    for way in (
        ["Chart"],
        ["Practice", "Plan a trip"],
        ["Menu", "History"],
        ["Menu", "Help"],
        ["Menu", "Help", "Rules"],
        ["Practice", "Test", "Long: the Final"],
    ):
        player.click_in_turn(*way)
        assert any("High limit" in line for line in player.lines), way
        player.context.stack.back_to_table()
    assert player.lines.count("High limit") == 1
    player.click_in_turn("Progress", "All tables")
    assert {"Marina, main floor", "High limit"} <= set(player.controls)


def test_a_name_can_be_changed_or_forgotten_but_not_empty_or_taken(sit):
    player = sit()
    player.context.change(tables=((FOUR.key, "Marina"), (TWO.key, "Pier")))
    player.click_in_turn("Tables", "Your tables", "Pier", "Rename")
    for typed, fault in (
        ("MARINA", "That name is taken"),
        (" ", "cannot be empty"),
        ("x" * 30, "24 characters"),
    ):
        player.key(pygame.K_DELETE)
        type_text(player, typed)
        if len(typed) < LONGEST_NAME:
            player.press_in_turn(pygame.K_RETURN)
        assert fault in player.words
    player.press_in_turn(pygame.K_BACKSPACE, pygame.K_RETURN)
    player.click_in_turn("Marina", "Forget", "Forget it")
    assert player.session.settings.table_names == {TWO: "x" * 23} and "Marina" not in player.words


@pytest.mark.parametrize(
    "name", ["W" * 24, "../<b>&{0}%s\"'", "\u200b", "東京 🎲 قمار", "a\u0301\u200db", "\x00\n"]
)
def test_a_name_of_any_kind_stays_text_and_fits(sit, name):
    player = sit(rules=FOUR)
    player.context.change(tables=((FOUR.key, name),))
    clear_the_final(player, but=0)
    ways = (
        ["Chart"],
        ["Tables", "Custom"],
        ["Practice", "Plan a trip"],
        ["Practice", "Test", "Long: the Final"],
        ["Progress", "Mastery"],
        ["Menu", "Help"],
        ["Menu", "Help", "Rules"],
    )
    for way in ways:
        player.click_in_turn(*way)
        assert not player.loop.canvas.overflows, way
        player.go_to(Place.TABLE)


def test_more_than_eight_have_pages(sit):
    player = sit()
    tables = [Rules(decks=decks, max_hands=hands) for decks in (1, 2, 4, 6, 8) for hands in (2, 3)]
    player.context.change(tables=tuple((rules.key, f"No. {n}") for n, rules in enumerate(tables)))
    player.click_in_turn("Tables", "Your tables", "More")
    assert "No. 9" in player.controls and "No. 0" not in player.controls


@pytest.mark.parametrize("last_set", [TWO, *(room.rules for room in ROOMS)], ids=lambda rules: rules.key)
def test_an_older_saves_tables_each_get_a_name(last_set):
    db = schema.empty_save(2)
    db.execute("INSERT INTO settings VALUES ('your_table', ?)", (f'"{last_set.key}"',))
    db.executemany("INSERT INTO strategies VALUES (?, '', 0)", [(FOUR.key,), (TWO.key,)])
    db.commit()
    schema.migrate(db)
    assert load_settings(db).table_names == {TWO: "Your table", FOUR: "Your table 2"}
