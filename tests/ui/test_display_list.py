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


def test_two_stamps_that_change_places_repaint_only_themselves():
    red, blue = square("red", 10, 10), square("blue", 14, 14)
    assert changed_regions([FELT, red, blue], [FELT, blue, red], WINDOW) == [Rect(10, 10, 16, 16)]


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
