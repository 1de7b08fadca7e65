from itertools import combinations, product

import pygame
import pytest

from game.arcade.trophies import HATS
from game.ui import theme
from game.ui.art import coach
from game.ui.art.coach import Mood
from game.ui.art.fruit import NAMES, Feeling, fruit
from game.ui.art.gloves import Grip, glove


@pytest.fixture(autouse=True)
def _display(sit):
    sit()


def on_felt(picture):
    ground = pygame.Surface((400, 400))
    ground.fill(theme.FELT)
    ground.blit(picture, picture.get_rect(center=(200, 200)))
    return ground


def pixels_unlike(one, other):
    alike = pygame.mask.from_threshold(on_felt(one), "black", (30, 30, 30, 255), on_felt(other))
    return 400 * 400 - alike.count()


def least_difference(pictures):
    return min(pixels_unlike(*two) for two in combinations(pictures, 2))


def is_whole(picture):
    return picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(8))


@pytest.mark.parametrize("name", NAMES)
def test_each_feeling_differs_on_a_small_fruit(name):
    assert least_difference([fruit(0.6, name, 100, feeling) for feeling in Feeling]) > 600


@pytest.mark.parametrize("name", NAMES)
def test_a_fruit_is_whole_and_keeps_to_its_room(name):
    for feeling, (scale, size) in product(Feeling, ((0.6, 100), (1.2, 130))):
        picture = fruit(scale, name, size, feeling)
        assert is_whole(picture), feeling
        assert picture.width <= 1.45 * size * scale
        assert size * scale < picture.get_bounding_rect(200).height < picture.height <= 1.6 * size * scale


def test_every_fruit_blinks_but_the_one_in_shades():
    unblinking = [
        name
        for name in NAMES
        if not pixels_unlike(fruit(1, name, 100, Feeling.CALM), fruit(1, name, 100, Feeling.CALM, True))
    ]
    assert unblinking == ["banana"]


def test_each_grip_differs_in_either_hand():
    assert least_difference([glove(0.6, grip, left, 0) for grip in Grip for left in (True, False)]) > 300


@pytest.mark.parametrize("grip", Grip)
def test_a_glove_is_whole_and_touches_the_centre_at_every_angle(grip):
    for left, angle in product((True, False), range(-45, 46, 15)):
        picture = glove(1, grip, left, angle)
        assert is_whole(picture)
        solid = pygame.mask.from_surface(picture, 200)
        centre = pygame.Vector2(picture.get_rect().center)
        assert solid.overlap(pygame.Mask((8, 8), fill=True), centre - (4, 4))
        assert not solid.get_at(centre + pygame.Vector2(0, 16).rotate(angle))
        assert (solid.centroid() - centre).rotate(-angle).y < -60


@pytest.mark.parametrize("hat", [hat.id for hat in HATS])
def test_the_coach_sleeps_in_any_hat(hat):
    asleep = coach.hat_preview(1, hat, 150, Mood.ASLEEP)
    assert is_whole(asleep)
    assert pixels_unlike(asleep, coach.hat_preview(1, hat, 150, Mood.CALM)) > 300


def test_one_sleeping_cherry_snores_and_the_gloves_rest():
    assert least_difference([coach.face(1, 2, Mood.ASLEEP, (0, 0), False, one) for one in (True, False)]) > 50
    arms = [coach.arm(1, 2, mood, 1) for mood in (Mood.ASLEEP, Mood.CALM)]
    # Its root is cut off, behind the cherry.
    assert arms[0].get_rect().inflate(0, -2).move(-1, 0).contains(arms[0].get_bounding_rect(8))
    assert least_difference(arms) > 100
