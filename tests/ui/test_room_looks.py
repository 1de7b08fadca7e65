from itertools import combinations

import pygame
import pytest

from game.rules.house_rules import CHERRY, Rules
from game.rules.rooms import ROOMS, ROOMS_BY_ID
from game.ui import theme
from game.ui.art import felt
from game.ui.art.looks import Look
from game.ui.art.outfit import zoomed
from game.ui.table.room import look_of, printed_rules
from support.colours import contrast
from support.tours.tables import WORDIEST


def test_every_room_and_your_table_has_a_look_of_its_own():
    assert [look_of(rules) for rules in (*(room.rules for room in ROOMS), Rules(decks=4))] == list(Look)
    for one, other in combinations(Look, 2):
        first, second = (pygame.Vector3(*bytes.fromhex(look.cloth.middle[1:])) for look in (one, other))
        assert first.distance_to(second) > 35, (one, other)


@pytest.mark.parametrize("look", Look)
def test_words_can_be_read_on_every_felt(look):
    assert contrast(theme.IVORY, look.cloth.middle) >= 4.5
    assert contrast(theme.FELT_INK, look.cloth.shaded) >= 4.5


def test_the_felt_prints_the_tables_own_rules():
    insurance = "  ·  Insurance pays 2 to 1"
    assert printed_rules(CHERRY) == ("Blackjack pays 3 to 2", "Dealer stands on all 17s" + insurance, ())
    neon, london = ROOMS_BY_ID["neon"].rules, ROOMS_BY_ID["london"].rules
    assert printed_rules(neon) == ("Blackjack pays 6 to 5", "Dealer hits soft 17" + insurance, ())
    assert printed_rules(london)[2] == ("No hole card",)
    assert [line.count("·") for line in printed_rules(WORDIEST)[2]] == [2, 2]


@pytest.mark.parametrize("across", [960, 961])
def test_the_rails_halves_meet_and_reach_both_sides(sit, across):
    sit()
    picture = felt.table(0.6, (across, 540), Look.DOWNTOWN)
    assert len({tuple(picture.get_at((x, 520))) for x in range(across)}) == 1


def test_the_table_on_screen_is_that_of_its_rules(sit):
    player = sit(rules=ROOMS_BY_ID["riviera"].rules)
    pictures = player.loop.canvas.pictures
    for painter in felt.table, felt.crest, felt.bet_circle, felt.emblem:
        assert {arguments[-1] for arguments in pictures.painted_by(painter).values()} == {Look.RIVIERA}
    mottoes = [args for _, painter, args in pictures.painted_by(zoomed).values() if painter is felt.motto]
    assert [look for *_, look, _wings in mottoes] == [Look.RIVIERA]
