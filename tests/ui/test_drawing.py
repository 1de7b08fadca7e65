"""What reaches the window: only what changed, all of it right, and all of it readable."""

from decimal import Decimal
from itertools import combinations

import pygame
import pytest

from game.context import Place
from game.rules.cards import DECK
from game.rules.view import Hand, Seat, View
from game.ui import theme
from game.ui.art.cards import INDEX_SHARE, RATIO, card
from game.ui.geometry import Box
from game.ui.picture_cache import PictureCache
from game.ui.table.layout import layout_for
from game.ui.table.spreads import DEALER, spreads
from game.ui.widgets import Tone
from support.colours import contrast


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_repainting_only_what_changed_gives_the_whole_frame(sit):
    player = sit("8s Td 8h 6c Ks 3s 9d Qd")
    for name in ("Coach", "Chip 25", "Deal", "Split", "Stand", "Menu", "Back to the table", "Double", "Undo"):
        player.click(name)
        while True:
            for _ in range(8):
                player.frame(elapsed=0.07)
                assert pixels(player.picture) == pixels(player.loop.canvas.snapshot())
            if not player.context.playback.busy:
                break


def test_a_waiting_table_draws_nothing_and_the_coach_and_the_ring_redraw_only_themselves(sit):
    player = sit("Ts 9d 6h 8c")
    player.deal(25)
    assert player.loop.canvas.next_frame == float("inf")
    player.click("Coach")
    player.wait(1)
    before = player.picture
    player.wait(0.7)
    changed = pygame.mask.from_threshold(player.picture, 0, (1, 1, 1), before)
    changed.invert()
    canvas = player.loop.canvas
    alive = player.controls["Hit"].box.inset(-40), Box.around(layout_for(canvas.box).coach, 460, 300)
    areas = [pygame.Rect([side * canvas.scale for side in box]) for box in alive]
    within = [[area.contains(rect) for area in areas] for rect in changed.get_bounding_rects()]
    assert {tuple(where) for where in within} == {(True, False), (False, True)}


def test_with_reduced_motion_even_the_ring_is_still(sit):
    player = sit("Ts 9d 6h 8c")
    player.context.change(coach=True, reduced_motion=True)
    player.deal(25)
    assert player.loop.canvas.next_frame == float("inf")


def test_the_game_plays_the_same_at_any_frame_rate(sit):
    seen = []
    for elapsed in 1 / 240, 1 / 60, 1 / 10:
        player = sit("Ts 9d 6h 8c")
        player.click("Chip 25")
        player.click("Deal")
        player.wait(0.9, elapsed)
        seen.append(player.context.playback.shown)
    assert seen[0] == seen[1] == seen[2]
    assert len(seen[0].hand.cards) == 1


def test_a_screen_that_changes_by_itself_is_drawn(sit):
    player = sit()
    player.settle()
    player.go_to(Place.MENU)
    player.frame()
    assert "Sight and sound" in player.words


def test_a_move_takes_no_head_start_from_the_idle_time_before_its_press(sit):
    player = sit("2s Td 3h 9c 4s")
    player.deal(10)
    player.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_h, mod=0), elapsed=0.09)
    assert len(player.session.table.view.hand.cards) == 3
    assert player.scene.moment().t < 0.05


def test_a_fault_in_painting_ahead_reaches_the_frame_that_needs_the_picture():
    pictures = PictureCache(1, budget=0)
    pictures.prefetch(card, [("no such card", 100, 0)])
    with pytest.raises(Exception, match="no such card"):
        pictures.get(card, "no such card", 100, 0)


def test_a_stall_does_not_fast_forward(sit):
    player = sit()
    player.click("Chip 25")
    player.click("Deal")
    player.frame(elapsed=60)
    assert not player.context.playback.shown.dealer


def test_after_a_resize_the_picture_is_as_if_it_had_opened_at_that_size(sit):
    pictures = []
    for first in (960, 540), (1024, 768):
        player = sit("Ts 9d 6h 8c", size=first)
        player.click("Chip 25")
        player.key(pygame.K_SPACE)
        player.frame(pygame.Event(pygame.WINDOWLEAVE))
        player.resize((1024, 768))
        player.settle()
        pictures.append(pixels(player.picture))
    assert pictures[0] == pictures[1]


def test_clicks_land_where_a_point_is_two_pixels(sit, monkeypatch):
    monkeypatch.setattr("game.ui.window.Window.surface", pygame.Surface((1920, 1080)))
    player = sit(size=(960, 540))
    assert player.loop.canvas.pixels == (1920, 1080)
    player.click("Max")
    assert "Bet 1,000" in player.words


@pytest.mark.parametrize("window", [Box(0, 0, 1600, 900), Box(0, 0, 2133, 900), Box(0, 0, 1600, 1200)])
@pytest.mark.parametrize(("hands", "cards"), [(4, 8), (4, 2), (3, 10), (2, 12), (1, 15), (1, 21)])
def test_crowded_hands_keep_every_rank_in_sight(window, hands, cards):
    hand = Hand(DECK[:cards], Decimal(10))
    found = spreads(
        layout_for(window), View(Decimal(0), 230, seats=(Seat(hands=(hand,) * hands),), dealer=DECK[:10])
    )
    for seat in found.values():
        assert window.holds((seat.box.x, seat.box.y))
        assert window.holds((seat.box.right, seat.box.bottom))
        for (_, under), (_, over) in combinations(seat.cards, 2):
            beside = over.x - under.x >= under.width * INDEX_SHARE
            assert beside or over.y - under.y >= under.width * RATIO / 3, "a second row clears the ranks"
            assert under.width * RATIO * 0.6 >= 80, "pixels high in the smallest window"
    for left, right in combinations([seat for place, seat in found.items() if place != DEALER], 2):
        assert left.box.right < min(right.box.x, right.chips[0] - right.chip_size / 2)


def test_text_colours_have_a_contrast_of_at_least_four_and_a_half():
    inks = theme.IVORY, theme.SOFT, theme.MUTED, theme.GOLD, theme.GAIN, theme.LOSS, theme.COACH
    pairs = [
        (ink, ground) for ink in inks for ground in (theme.DARKEST, theme.PANEL, theme.RAISED, theme.PLAQUE)
    ]
    pairs += [(theme.IVORY, ground) for ground in (theme.FELT, *(tone.value for tone in Tone))]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_the_picture_cache_keeps_to_its_budget_and_spares_what_is_on_screen():
    def square(scale, name):
        return pygame.Surface((10, 10))

    pictures = PictureCache(1, budget=300)
    made = [pictures.get(square, name) for name in range(6)]
    pictures.trim([made[0]])
    assert sorted(pictures.painted_by(square).values()) == [(0,), (4,), (5,)]
