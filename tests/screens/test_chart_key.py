import pytest

from game.coach.chart import Play
from game.screens.shared.chart_key import KEY_HEIGHT, draw_key
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from support.player import lines_on


@pytest.mark.parametrize(
    ("width", "says"),
    [
        (800, ["S", "Stand", "Ds", "Double, or stand if you can’t"]),
        (350, ["S", "Stand", "Ds", "Double, else stand"]),
        (250, ["Ds", "Double, else stand"]),
    ],
)
def test_a_narrow_key_shortens_its_words_and_then_leaves_out_the_obvious(sit, width, says):
    sit()
    canvas = Canvas((1600, 900))
    draw_key(canvas, Box(0, 0, width, KEY_HEIGHT), {Play.STAND, Play.DOUBLE_OR_STAND})
    assert lines_on(canvas) == says
