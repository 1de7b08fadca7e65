"""A card back or a hat as it is shown off, whatever is being worn."""

from pygame import Surface

from game.ui.art.cards import RATIO, back_preview
from game.ui.art.coach import Mood, hat_preview
from game.ui.canvas import Canvas

_HAT_ROOM = 0.8  # a hat stands above the portrait's own square


def prize_picture(key: str, canvas: Canvas, size: float) -> Surface:
    """The picture of a prize, whose `key` is a setting and its value, as in "hat:beret"."""
    setting, _, id = key.partition(":")
    if setting == "hat":
        return canvas.picture(hat_preview, id, size * _HAT_ROOM, Mood.PLEASED)
    return canvas.picture(back_preview, id, 0.86 * size / RATIO, 0)
