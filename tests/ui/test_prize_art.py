from itertools import combinations

import pygame
import pytest

from game.arcade.trophies import CARD_BACKS, HATS, TROPHIES
from game.ui import theme
from game.ui.art import cards, coach
from game.ui.art.coach import Mood
from game.ui.art.outfit import PLAIN, Outfit
from game.ui.art.trophies import trophy

REAL_HATS = [hat.id for hat in HATS[1:]]


@pytest.fixture(autouse=True)
def _display(sit):
    sit()


def on_panel(picture):
    ground = pygame.Surface(picture.size)
    ground.fill(theme.PANEL)
    ground.blit(picture)
    return ground


def share_unlike(one, other, by=30):
    alike = pygame.mask.from_threshold(on_panel(one), "black", (by, by, by, 255), on_panel(other))
    return 1 - alike.count() / (one.width * one.height)


def is_whole(picture):
    return picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(32))


def test_the_plain_outfit_is_the_first_of_each_prize():
    assert Outfit(CARD_BACKS[0].id, HATS[0].id) == PLAIN


@pytest.mark.parametrize(("won", "by", "least"), [(True, 30, 0.15), (False, 10, 0.05)])
def test_every_trophy_differs_from_every_other_when_small(won, by, least):
    pictures = {id: trophy(1, id, 90, won) for id, *_ in TROPHIES}
    alike = [
        (a, b) for a, b in combinations(pictures, 2) if share_unlike(pictures[a], pictures[b], by) < least
    ]
    assert alike == []


def test_a_locked_trophy_keeps_its_outline_and_loses_its_colour():
    for id, *_ in TROPHIES:
        won, locked = trophy(1, id, 260, True), trophy(1, id, 260, False)
        assert won.size == (260, 260)
        assert is_whole(won), id
        assert pygame.mask.from_surface(won).count() == pygame.mask.from_surface(locked).count()
        slate = pygame.mask.from_threshold(on_panel(locked), theme.LINE, (42, 46, 50, 255))
        assert slate.count() == 260 * 260, id


def test_small_backs_differ_from_each_other_and_none_looks_like_the_cut_card():
    backs = [cards.back_preview(1, back.id, 60, 0) for back in CARD_BACKS]
    cut = cards.card(1, cards.CUT, 60, 0)
    assert min(share_unlike(*two) for two in combinations([*backs, cut], 2)) > 0.25

    def red(picture):
        return pygame.mask.from_threshold(on_panel(picture), theme.CHERRY, (50, 50, 50, 255)).count()

    assert max(map(red, backs)) < red(cut) / 6


def test_each_hat_differs_on_a_small_coach():
    portraits = [coach.hat_preview(1, hat.id, 50, Mood.CALM) for hat in HATS]
    assert min(share_unlike(*two) for two in combinations(portraits, 2)) > 0.04


@pytest.mark.parametrize("hat", REAL_HATS)
def test_a_hat_is_never_cut_off_and_leaves_the_eyes_free(hat):
    outfit = Outfit(hat=hat)
    for lean in (0, 5, 9):
        assert is_whole(coach.cherries(1, 200, Mood.POINTING, lean, outfit=outfit))
    for side in (-1, 1):
        picture = coach.hat(1, 4, side, outfit=outfit)
        assert is_whole(picture)
        eyes = pygame.Rect(
            picture.width / 2 - 4 * 14, picture.height / 2 + 4 * (coach.HAT_HEIGHT - 11), 4 * 28, 4 * 5
        )
        assert not picture.subsurface(eyes).get_bounding_rect(32)
