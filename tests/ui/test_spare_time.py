"""What may show a frame late, so that new pictures are painted between frames."""

from functools import partial

import pygame
import pytest

from game.ui.art import chips, coach
from game.ui.canvas import Canvas


@pytest.fixture
def canvas(sit):
    sit()  # for a window
    canvas = Canvas((960, 540))
    canvas.may_wait = True
    return canvas


def show(canvas, words):
    canvas.begin(0)
    if words:
        canvas.when_ready("label", partial(canvas.text, words, (100, 100)))
    canvas.present(pygame.Surface(canvas.pixels))
    shown = canvas.words()
    canvas.use_spare_time()
    return shown


def test_new_words_come_in_the_next_frame_and_the_old_ones_stay_until_then(canvas):
    assert show(canvas, "Hit") == ["Hit"]
    assert show(canvas, "Stand") == ["Hit"]
    assert canvas.next_frame == 0
    assert show(canvas, "Stand") == ["Stand"]
    assert show(canvas, "Hit") == ["Hit"]


def test_words_that_had_gone_do_not_come_back_while_new_ones_are_painted(canvas):
    assert [show(canvas, words) for words in ("Hit", "", "Stand", "Stand")] == [["Hit"], [], [], ["Stand"]]


def test_a_round_in_real_time_never_blinks_and_ends_on_the_same_picture(sit):
    def played(painting_time):
        player = sit("8s 6d 8h Qc 3s Js Kc Qd")
        player.context.change(coach=True)
        player.settle()
        player.loop.painting_time = painting_time
        canvas = player.loop.canvas
        for control in "Chip 100", "Deal", "Split", "Double", "Stand":
            player.click(control)
            for _ in range(150):
                player.frame(elapsed=1 / 30)
                bodies, stacks = map(canvas.pictures.painted_by, (coach.body, chips.stack))
                assert sum(picture in bodies for picture, *_ in canvas._stamps) == 2
                assert sum(picture in stacks for picture, *_ in canvas._stamps) >= 4
        player.wait(3)
        player.frame(elapsed=0.1)
        player.loop.redraw()
        player.frame(elapsed=0)
        return pygame.image.tobytes(player.picture, "RGB")

    assert played(8) == played(float("inf"))
