"""The company at the table: fruit from a fruit machine, drawn in the Coach's style."""

from pygame import Surface

from game.ui.art import svg
from game.ui.art.fruit import banana, grapes, lemon, melon, orange, plum
from game.ui.art.fruit.faces import Feeling

__all__ = ["NAMES", "Feeling", "fruit"]

# Each is drawn round a body 50 tall, and keeps within 34 of its centre across and 38 up and down.
_DRAWINGS = {
    "orange": orange.shapes,
    "lemon": lemon.shapes,
    "plum": plum.shapes,
    "melon": melon.shapes,
    "grapes": grapes.shapes,
    "banana": banana.shapes,
}
NAMES = tuple(_DRAWINGS)
_SHADOW = svg.radial("dark", (0, 0), 33, (0.3, "#00000088"), (1, "#00000000")) + svg.group(
    "translate(0 25.5) scale(1 0.24)", svg.circle(0, 0, 33, "url(#dark)")
)


def fruit(scale: float, name: str, size: float, feeling: Feeling, blinking: bool = False) -> Surface:
    """Centred on the body, which is `size` tall."""
    return svg.render(scale * size / 50, 71, 78, _SHADOW + _DRAWINGS[name](feeling, blinking))
