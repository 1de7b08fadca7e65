from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.display_list import changed_regions, paint

WINDOW = Rect(0, 0, 60, 60)


def square(colour, x, y, size=12):
    picture = Surface((size, size))
    picture.fill(colour)
    return picture, (x, y, size, size), 200, (0, 0)


FELT = (*square("darkgreen", 0, 0, 60)[:2], 255, (0, 0))


def test_of_two_stamps_that_change_places_only_one_is_repainted():
    red, blue = square("red", 10, 10), square("blue", 14, 14)
    assert changed_regions([FELT, red, blue], [FELT, blue, red], WINDOW) == [Rect(14, 14, 12, 12)]


def test_a_stamp_that_comes_to_the_top_leaves_those_it_passed_alone():
    moved, *others = (square("red", x, 20) for x in (0, 15, 30, 45))
    assert changed_regions([FELT, moved, *others], [FELT, *others, moved], WINDOW) == [Rect(0, 20, 12, 12)]


def test_two_changes_that_touch_at_a_corner_do_not_repaint_the_space_round_them():
    stamps = [square("red", 0, 0, 300), square("blue", 290, 290, 300)]
    regions = changed_regions([], stamps, Rect(0, 0, 600, 600))
    assert sorted(map(tuple, regions)) == [(0, 0, 300, 300), (290, 290, 300, 300)]


def test_repainting_the_changed_regions_gives_the_whole_new_picture():
    random = Random(1)
    stamps = [square(tuple(random.randbytes(3)), *random.sample(range(50), 2)) for _ in range(8)]
    shown, old = Surface(WINDOW.size), []
    for _ in range(500):
        new, whole = [FELT, *random.choices(stamps, k=random.randint(0, 6))], Surface(WINDOW.size)
        paint(shown, new, changed_regions(old, new, WINDOW))
        paint(whole, new, [WINDOW])
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")
        old = new
