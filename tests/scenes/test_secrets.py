"""The rules run ahead of the screen, and nothing on screen may give that away."""

from zlib import crc32

import pygame
import pytest

from game.records.settings import CoachStyle, OddsShown
from game.rules import events as ev

COACHES = {
    "ring": {},
    "why pinned": {"why_pinned": True, "odds": OddsShown.THIS_SHOE},
    "test me": {"coach_style": CoachStyle.TEST_ME, "why_pinned": True},
}


def film(player, moves, last):
    """Every frame from Deal until the `last` kind of event has played, or the hole card begins to turn."""
    frames, left, playback, reached = [], list(moves), player.context.playback, False
    player.click("Chip 25")
    player.click("Deal")
    idle = 0
    while not isinstance(event := playback.moment().event, ev.HoleTurned):
        if reached and not isinstance(event, last):
            break
        reached = isinstance(event, last)
        frames.append(crc32(player.surface.get_buffer()))
        idle = 0 if playback.busy else idle + 1
        if idle > 13:
            kinds, move = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP), left.pop(0)
            player.frame(*(player.mouse(kind, move) for kind in kinds))
        else:
            player.frame(elapsed=0.05)
    assert not left
    return frames


@pytest.mark.parametrize("coach", COACHES)
@pytest.mark.parametrize(
    ("cards", "holes", "moves", "last"),
    [
        ("Ts 6d 9h {} 5d", ("Tc", "5c"), ["Stand"], ev.HoleTurned),
        ("Ts Kd 4h {} 5d", ("Tc", "7c"), ["Hit", "Stand"], ev.HoleTurned),
        ("As 9d Kh {}", ("Tc", "5c"), [], ev.HoleTurned),
        # With a blackjack beneath, the card turns where play would begin.
        ("Ts Kd 9h {}", ("Ac", "5c"), [], ev.Peeked),
        ("Ts Ad 9h {}", ("Kc", "5c"), ["Insure"], ev.Peeked),
        ("Ts Ad 9h {}", ("Kc", "5c"), ["No insurance"], ev.Peeked),
    ],
)
def test_the_hole_card_changes_no_pixel_until_it_is_turned(sit, coach, cards, holes, moves, last):
    films = []
    for hole in holes:
        player = sit(cards.format(hole))
        player.context.change(coach=True, **COACHES[coach])
        films.append(film(player, moves, last))
    assert len(set(films[0])) > 20
    assert films[0] == films[1]


@pytest.mark.parametrize("coach", [False, True])
def test_the_bank_and_the_result_wait_for_the_last_card(sit, coach):
    player = sit("Ts 6d 9h Tc Kd")
    player.context.change(coach=coach)
    player.deal(100)
    player.click("Stand")
    assert player.session.table.view.bank == 1100
    while len(player.context.playback.shown.dealer) < 3:
        assert "900 play chips" in player.words
        assert not any(words in player.words.lower() for words in ("you win", "dealer busts", "agreed"))
        assert not {"You win", "BUST", "26"} & set(player.lines)
        player.frame(elapsed=0.05)
    player.settle()
    assert {"You win", "BUST", "26"} <= set(player.lines)


@pytest.mark.parametrize("card", ["2d", "5d", "Kd"])
def test_the_buttons_do_not_tell_what_a_card_in_the_air_will_do(sit, card):
    player = sit(f"Ts 7d 6h Tc {card}")
    player.deal(25)
    player.click("Hit")
    awake = set()
    while isinstance(player.context.playback.moment().event, ev.PlayerDrew):
        moves = "Hit", "Stand", "Double", "Split"
        awake.add(tuple(move for move in moves if not player.controls[move].why_not))
        player.frame()
    assert awake == {("Hit", "Stand")}
